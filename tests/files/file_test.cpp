#include "documents/path_resolver.hpp"
#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include <blitloom/files.hpp>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace blitloom::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(ReadFile, ReadsOnlyRegularFilesWithinTheLimit) {
    const TempDir folder;
    const auto refusal = [](const std::filesystem::path& path) {
        return error_of([&] { return io::read_file(path, 3); });
    };
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(io::read_file(folder.write("fits", "abc"), 3), testing::ElementsAre('a', 'b', 'c'));
    EXPECT_THAT(refusal(folder.write("big", "abcd")), HasSubstr("big: is too large"));
    EXPECT_THAT(refusal(folder / "pipe"), HasSubstr("pipe: is a pipe"));
    EXPECT_THAT(refusal(folder.path()), HasSubstr("is a folder"));
    EXPECT_THAT(refusal("/dev/null"), HasSubstr("is a device"));
    EXPECT_THAT(refusal(folder / "absent"), HasSubstr("absent: cannot read: No such file"));
}

TEST(Printable, LeavesTextAndEscapesAllElse) {
    EXPECT_EQ(io::printable("Höhle & 地図\\x"), "Höhle & 地図\\x");
    EXPECT_EQ(io::printable("a\x1b[2J\n\x7f"), "a\\x1b[2J\\x0a\\x7f");
    EXPECT_EQ(io::printable("\xc2\x9b|\xff|\xc0\xaf|\xe5\x9c"), "\\xc2\\x9b|\\xff|\\xc0\\xaf|\\xe5\\x9c");
    EXPECT_EQ(io::printable(std::string{'\xe2', '\x80', '\xae'}), "\\xe2\\x80\\xae");
}

TEST(FoldCase, IgnoresCaseInAnyScriptAndNothingElse) {
    EXPECT_EQ(io::fold_case("Höhle Карта"), io::fold_case("HÖHLE кАРТА"));
    EXPECT_EQ(io::fold_case("HÖHLE ệ ガ"), io::fold_case("ho\u0308hle e\u0323\u0302 \u30ab\u3099"));
    EXPECT_NE(io::fold_case("Höhle"), io::fold_case("Hohle"));
}

TEST(PathResolver, FindsWhatWindowsWouldFind) {
    const TempDir folder;
    const std::filesystem::path art = folder.write("Art & Co/Bäume.PNG", "");
    folder.write("maps/level.tmx", "");
    io::PathResolver resolver;
    for (const char* reference :
         {"../Art & Co/Bäume.PNG", "..\\art & co\\BÄUME.png", ".\\..\\MAPS\\..\\ART & CO/bäume.png"}) {
        EXPECT_TRUE(std::filesystem::equivalent(resolver.resolve(folder / "maps", reference), art)) << reference;
    }
    EXPECT_EQ(resolver.resolve(folder.path(), "no\\such.png"), folder / "no/such.png");
}

TEST(PathResolver, NamesBothOfTwoCandidatesUnlessOneIsExact) {
    const TempDir folder;
    folder.write("Tiles.png", "");
    folder.write("TILES.png", "");
    io::PathResolver resolver;
    EXPECT_EQ(resolver.resolve(folder.path(), "Tiles.png"), folder / "Tiles.png");
    EXPECT_THAT(error_of([&] { return resolver.resolve(folder.path(), "tiles.png"); }),
                AllOf(HasSubstr("Tiles.png"), HasSubstr("TILES.png")));
}

} // namespace
} // namespace blitloom::test
