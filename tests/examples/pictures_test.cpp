// Every example runs from a script, and draws its picture in the manual.

#include "support/desktop.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

#include <map>

namespace blitloom::test {
namespace {

/// Equal for pictures of the same colours, however their files store them.
std::vector<std::uint8_t> colors_of(const std::filesystem::path& path) {
    return encode_png(convert(load_image(path), Format::argb8888));
}

/// What is done before the picture is taken. Most examples are shown twice enlarged, at their second frame.
std::string script_for(const std::string& name) {
    const std::map<std::string, std::string> special{{"dithering", "resize 800 224\nwait 2"},
                                                     {"first_game", "down right\nwait 76\nresize 640 360\nwait 1"},
                                                     {"qbasic_scroller", "resize 640 400\nwait 4"},
                                                     {"rpg", "press right\npress space\nwait 1\npress space"},
                                                     {"sprite_sheet", "resize 800 224\nwait 2"}};
    return special.contains(name) ? special.at(name) : "resize 800 448\nwait 2";
}

class Example : public testing::TestWithParam<std::string> {};

TEST_P(Example, DrawsItsPictureInTheManual) {
    const TempDir folder;
    const std::string name = GetParam().substr(GetParam().find('_') + 1);
    const std::filesystem::path drawn = folder / "drawn.png";
    std::ofstream(folder / "script") << script_for(name) << "\nsave " << drawn.string();
    std::vector<std::string> words{"env", "BLITLOOM_SCRIPT=" + (folder / "script").string(),
                                   EXAMPLE_PROGRAM_DIR "/" + GetParam()};
    if (name == "from_c") {
        words.push_back(drawn);
    }
    const Outcome outcome = run(words);
    ASSERT_EQ(outcome.status, 0) << outcome.err;

    const std::string picture = BLITLOOM_SOURCE_DIR "/docs/images/" + name + ".png";
    if (std::getenv("BLITLOOM_UPDATE_PICTURES") != nullptr &&
        (!std::filesystem::exists(picture) || colors_of(drawn) != colors_of(picture))) {
        std::filesystem::copy_file(drawn, picture, std::filesystem::copy_options::overwrite_existing);
    }
    EXPECT_TRUE(colors_of(drawn) == colors_of(picture)) << picture << " is not what the example draws";
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::Values(EXAMPLE_PROGRAMS), [](const auto& info) { return info.param; });

TEST(Demo, WritesFramesAndSaysWhereWhenThereIsNoDisplay) {
    const auto start = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(2);
    const Outcome outcome = run(on_display("", "x11", {EXAMPLE_PROGRAM_DIR "/blitloom_demo"}));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    ASSERT_THAT(outcome.out, testing::ContainsRegex("no display.*writing 4 frames to /"));
    const std::size_t slash = outcome.out.find('/');
    const std::filesystem::path folder = outcome.out.substr(slash, outcome.out.size() - slash - 1);
    EXPECT_TRUE(std::filesystem::last_write_time(folder / "3.png") > start);
    EXPECT_TRUE(colors_of(folder / "0.png") != colors_of(folder / "1.png")) << "nothing moves";
}

} // namespace
} // namespace blitloom::test
