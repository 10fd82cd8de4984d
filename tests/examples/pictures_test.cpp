// Every example runs, and its picture in the manual is one of the frames that it writes.

#include "support/desktop.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

/// Equal for pictures of the same colours, however their files store them.
std::vector<std::uint8_t> colors_of(const std::filesystem::path& path) {
    return encode_png(convert(load_image(path), Format::argb8888));
}

class Example : public testing::TestWithParam<std::string> {};

TEST_P(Example, DrawsItsPictureInTheManual) {
    const TempDir folder;
    const std::string name = GetParam().substr(GetParam().find('_') + 1);
    const bool still = name == "from_c";
    const Outcome outcome = run({EXAMPLE_PROGRAM_DIR "/" + GetParam(), still ? folder / "0.png" : folder.path()});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::HasSubstr(folder.path()));

    std::vector<std::vector<std::uint8_t>> frames;
    for (const std::string& file : folder.names()) {
        frames.push_back(colors_of(folder / file));
    }
    ASSERT_EQ(frames.size(), still ? 1 : 4);
    EXPECT_TRUE(still || frames[0] != frames[1]) << "nothing moves";
    const std::string picture = BLITLOOM_SOURCE_DIR "/docs/images/" + name + ".png";
    EXPECT_TRUE(std::ranges::count(frames, colors_of(picture)) > 0) << picture << " is not one of the frames";
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::Values(EXAMPLE_PROGRAMS), [](const auto& info) { return info.param; });

TEST(Demo, WritesFramesAndSaysWhereWhenThereIsNoDisplay) {
    const auto start = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(2);
    const Outcome outcome = run(on_display("", "x11", {EXAMPLE_PROGRAM_DIR "/blitloom_demo"}));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    ASSERT_THAT(outcome.out, testing::ContainsRegex("no display.*wrote 4 frames to /"));
    const std::size_t slash = outcome.out.find('/');
    const std::filesystem::path folder = outcome.out.substr(slash, outcome.out.size() - slash - 1);
    EXPECT_TRUE(std::filesystem::last_write_time(folder / "3.png") > start);
}

} // namespace
} // namespace blitloom::test
