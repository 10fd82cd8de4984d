#include "map_folder.hpp"
#include "support/process.hpp"

namespace blitloom::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using MapInfo = MapFolder;

TEST_F(MapInfo, DescribesAMapWhoseArtIsMissingAndHeedsTheArtPathAndTheRoot) {
    const std::string map =
        dir.write("job/level.tmx", tmx(R"(<tileset firstgid="5" source="gone.tsx"/>)" + csv("1,2")));
    const Outcome lacking = run_blitloom({"info", map, "--json"});
    EXPECT_EQ(lacking.status, 0);
    EXPECT_THAT(lacking.out, AllOf(HasSubstr(R"("name":"gone","tiles":null)"), HasSubstr(R"("drawable":false)"),
                                   HasSubstr("art.png: cannot read"), HasSubstr("gone.tsx: cannot read")));
    EXPECT_THAT(run_blitloom({"info", map, "--art-path", dir.path(), "--root", dir / "job"}).out,
                HasSubstr("drawable: yes"));

    const Outcome outside = run_blitloom({"info", dir / "art.png", map, "--root", dir / "job"});
    EXPECT_EQ(outside.status, 1);
    EXPECT_THAT(outside.err, HasSubstr("no such file inside the root"));
    EXPECT_THAT(outside.out, HasSubstr("kind: map"));
    EXPECT_THAT(run_blitloom({"info", map, "--root", ""}).err, HasSubstr("--root"));
}

} // namespace
} // namespace blitloom::test
