// Links, pipes and devices.

#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include <blitloom/files.hpp>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <future>

namespace blitloom::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Reads until the last writer closes, and then closes the reader.
std::string drain(int reader) {
    std::string all;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = ::read(reader, block.data(), block.size())) > 0;) {
        all.append(block.data(), static_cast<std::size_t>(count));
    }
    ::close(reader);
    return all;
}

TEST(ReadFile, RefusesAPipeOrADeviceWithoutWaiting) {
    const TempDir folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(error_of([&] { return io::read_file(folder / "pipe"); }), HasSubstr("pipe: is a pipe"));
    EXPECT_THAT(error_of([&] { return io::read_file("/dev/null"); }), HasSubstr("is a device"));
}

TEST(Utf8, BytesThatAreNotUtf8PassUnchanged) {
    EXPECT_EQ(io::from_utf8("H\xf6hle").native(), "H\xf6hle");
    EXPECT_EQ(io::to_utf8("H\xf6hle"), "H\xf6hle");
}

TEST(OutputFile, HasNoNameWhileItIsWritten) {
    const TempDir folder;
    io::OutputFile file(folder / "out");
    file.write("new");
    EXPECT_THAT(folder.names(), testing::IsEmpty());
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
    EXPECT_EQ(io::file_id(folder / "link"), io::file_id(folder / "real/out"));
}

TEST(OutputFile, WritesStraightIntoAPipe) {
    const TempDir folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = ::open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    io::write_file(folder / "pipe", "new");
    EXPECT_EQ(drain(reader), "new");
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(OutputFile, WaitsForAFullNonBlockingStandardOutput) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    ASSERT_EQ(::fcntl(ends[1], F_SETFL, O_NONBLOCK), 0);
    std::string filler;
    while (::write(ends[1], "-", 1) == 1) {
        filler += '-';
    }
    std::fflush(stdout);
    const int own_output = ::dup(STDOUT_FILENO);
    ::dup2(ends[1], STDOUT_FILENO);
    io::OutputFile file = io::OutputFile::standard_output();
    ::dup2(own_output, STDOUT_FILENO);
    ::close(own_output);
    ::close(ends[1]);

    const std::string text(1 << 20, 'x');
    std::future<void> writing = std::async(std::launch::async, [&] {
        io::OutputFile own = std::move(file);
        own.write(text);
        own.commit();
    });
    EXPECT_TRUE(drain(ends[0]) == filler + text);
    EXPECT_NO_THROW(writing.get());
}

TEST(OutputFile, NamesALoopOfLinksAndAFullDisk) {
    const TempDir folder;
    fs::create_symlink("loop", folder / "loop");
    EXPECT_THAT(error_of([&] { io::write_file(folder / "loop", "new"); }), HasSubstr("symbolic links"));
    EXPECT_THAT(error_of([&] { io::write_file("/dev/full", "new"); }), HasSubstr("No space left"));
}

} // namespace
} // namespace blitloom::test
