#include "export/export_fixture.hpp"

#include <blitloom/files.hpp>

#include <set>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

class WebMap : public Export {
protected:
    void write(const Map& map, ExportOptions options = {}) {
        options.web = true;
        export_map(map, folder / "site", options);
    }

    [[nodiscard]] std::set<std::string> files() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "site")) {
            if (!entry.is_directory()) {
                names.insert(entry.path().lexically_relative(folder / "site").generic_string());
            }
        }
        return names;
    }

    /// Each pixel is the rounded mean of four, and what lies outside counts as clear.
    static Image halved(const Image& image) {
        Image half({(image.width() + 1) / 2, (image.height() + 1) / 2}, Format::argb8888);
        for (std::int32_t i = 0; i < half.width() * half.height(); ++i) {
            const Point at{i % half.width(), i / half.width()};
            std::array<std::uint32_t, 4> sums{2, 2, 2, 2};
            for (int corner = 0; corner < 4; ++corner) {
                const std::uint32_t pixel = argb_at(image, 2 * at.x + corner % 2, 2 * at.y + corner / 2);
                for (unsigned channel = 0; channel < 4; ++channel) {
                    sums[channel] += pixel >> (8 * channel) & 255U;
                }
            }
            half.set_pixel(at, sums[0] / 4 | sums[1] / 4 << 8U | sums[2] / 4 << 16U | sums[3] / 4 << 24U);
        }
        return half;
    }

    /// The site has exactly the tiles of this picture's pyramid that are not blank.
    void expect_pyramid(Image picture, int last_level) const {
        std::set<std::string> wanted{"index.html"};
        for (int level = last_level; level >= 0; --level, picture = halved(picture)) {
            for (int y = 0; 256 * y < picture.height(); ++y) {
                for (int x = 0; 256 * x < picture.width(); ++x) {
                    const Rect area = intersect({256 * x, 256 * y, 256, 256}, picture.rect());
                    if (shows(picture.view(area), area.size(), [](int, int) { return 0U; })) {
                        continue;
                    }
                    const std::string name =
                        std::to_string(level) + '/' + std::to_string(x) + '/' + std::to_string(y) + ".png";
                    wanted.insert(name);
                    EXPECT_TRUE(is_crop(load_image(folder / "site" / name), picture, {area.x, area.y, 256, 256}))
                        << name;
                }
            }
        }
        EXPECT_EQ(files(), wanted);
    }
};

TEST_F(WebMap, IsThePyramidOfThePictureWithoutItsBlankTiles) {
    Map world;
    for (const Point at : {Point{-70, -9}, Point{930, 10}, Point{1500, 240}}) {
        world.root().add_map("", noise_map({6, 5}, true), at);
    }
    write(world, {.threads = 3});
    expect_pyramid(drawn_at_once(world, world.bounds()), 3);
}

TEST_F(WebMap, FollowsTheOptionsAndReplacesAnEarlierSiteWhole) {
    const Map map = noise_map({70, 9}, false);
    write(map);
    const ExportOptions options{.background = white, .scale = {0.5, 0.5}, .region = Rect{3, 2, 270, 30}};
    write(map, options);
    expect_pyramid(still(map, options), 1);
}

TEST_F(WebMap, LeavesTheUsersOwnFilesAlone) {
    const Map map = noise_map({40, 4}, true);
    folder.write("site/notes.txt", "mine");
    folder.write("site/7/0/0.png", "mine");
    write(map);
    EXPECT_EQ(folder.read("site/7/0/0.png"), "mine");
    for (const std::string name : {"site/index.html", "site/1/1/0.png"}) {
        const std::string edited = ' ' + folder.read(name);
        folder.write(name, edited);
        EXPECT_THAT(error_of([&] { write(map); }), HasSubstr("is in the way"));
        EXPECT_EQ(folder.read(name), edited);
        write(map, {.overwrite = true});
        EXPECT_EQ(folder.read(name), edited.substr(1));
    }
    EXPECT_EQ(folder.read("site/notes.txt"), "mine");
}

TEST_F(WebMap, ThePageKeepsTheNameAsTextAndNeedsNoNetwork) {
    Map map = noise_map({1, 1}, true);
    map.sources = {io::from_utf8("<b onclick='x'>&\"caf\xc3\xa9.tmx")};
    write(map);
    const std::string page = folder.read("site/index.html");
    EXPECT_THAT(page, HasSubstr("<title>&#60;b onclick=&#39;x&#39;&#62;&#38;&#34;caf\xc3\xa9</title>"));
    EXPECT_THAT(page, testing::Not(testing::AnyOf(HasSubstr("<b "), HasSubstr("://"))));
}

} // namespace
} // namespace blitloom::test
