#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include <blitloom/files.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(OutputFile, ShowsNothingUntilItIsCommitted) {
    const TempDir folder;
    folder.write("out", "old");
    for (const bool commits : {false, true}) {
        {
            io::OutputFile file(folder / "out");
            file.write("new");
            EXPECT_EQ(folder.read("out"), "old");
            if (commits) {
                file.commit();
            }
        }
        EXPECT_EQ(folder.read("out"), commits ? "new" : "old");
        EXPECT_THAT(folder.names(), ElementsAre("out"));
    }
}

TEST(OutputFile, SaysWhyItCannotBeWritten) {
    const TempDir folder;
    const auto refusal = [](const fs::path& path) { return error_of([&] { io::write_file(path, "new"); }); };
    EXPECT_THAT(refusal(folder / "absent/out"), HasSubstr("out: cannot write: No such file"));
    EXPECT_THAT(refusal(folder.path()), HasSubstr("Is a directory"));
}

TEST(OutputFile, LeavesNothingIfTheTargetCannotBeReplacedInTheEnd) {
    const TempDir folder;
    io::OutputFile file(folder / "out");
    folder.write("out/taken", "");
    EXPECT_THROW(file.commit(), Error);
    EXPECT_THAT(folder.names(), ElementsAre("out"));
}

TEST(OutputFile, IsNeverAnInputByAnyName) {
    const TempDir folder;
    const fs::path inputs[] = {folder / "absent", folder.write("art/in", "")};
    fs::create_hard_link(inputs[1], folder / "hard");
    for (const char* name : {"art/../art/in", "hard"}) {
        EXPECT_THAT(error_of([&] { io::refuse_input_as_output(folder / name, inputs); }),
                    HasSubstr("overwrite the input"));
    }
    EXPECT_NO_THROW(io::refuse_input_as_output(folder.write("other", ""), inputs));
}

} // namespace
} // namespace blitloom::test
