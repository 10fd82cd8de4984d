#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include <blitloom/files.hpp>

#include "files/descriptor.hpp"

#include <fcntl.h>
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
            EXPECT_THAT(folder.names(), ElementsAre("out"));
            if (commits) {
                file.commit();
            }
        }
        EXPECT_EQ(folder.read("out"), commits ? "new" : "old");
        EXPECT_THAT(folder.names(), ElementsAre("out"));
    }
}

TEST(OutputFile, FollowsALinkAndKeepsPermissions) {
    const TempDir folder;
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real/out", "old"), mode);
    fs::create_symlink("real/out", folder / "link");
    io::write_file(folder / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("real/out"), "new");
    EXPECT_EQ(fs::status(folder / "real/out").permissions(), mode);
}

TEST(OutputFile, WritesStraightIntoAPipe) {
    const TempDir folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    const io::Descriptor reader(::open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK));
    io::write_file(folder / "pipe", "new");
    std::string got(3, ' ');
    EXPECT_EQ(::read(reader.get(), got.data(), got.size()), 3);
    EXPECT_EQ(got, "new");
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(OutputFile, SaysWhyItCannotBeWritten) {
    const TempDir folder;
    const auto refusal = [](const fs::path& path) { return error_of([&] { io::write_file(path, "new"); }); };
    fs::create_symlink("loop", folder / "loop");
    EXPECT_THAT(refusal(folder / "absent/out"), HasSubstr("out: cannot write: No such file"));
    EXPECT_THAT(refusal(folder.path()), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal(folder / "loop"), HasSubstr("symbolic links"));
    EXPECT_THAT(refusal("/dev/full"), HasSubstr("No space left"));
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
    fs::create_symlink("art/in", folder / "soft");
    fs::create_hard_link(inputs[1], folder / "hard");
    for (const char* name : {"art/../art/in", "soft", "hard"}) {
        EXPECT_THAT(error_of([&] { io::refuse_input_as_output(folder / name, inputs); }),
                    HasSubstr("overwrite the input"));
    }
    EXPECT_NO_THROW(io::refuse_input_as_output(folder.write("other", ""), inputs));
}

} // namespace
} // namespace blitloom::test
