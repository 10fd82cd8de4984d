#include "apps/render_fixture.hpp"

#include <set>

namespace blitloom::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class RenderBatch : public Render {
protected:
    /// A map at any depth, whose art is found through --art-path.
    std::string write_map(const std::string& name, const std::string& cells, const std::string& layer = "ground") {
        return folder.write(name, map_of(tileset + layer_of(cells, "name='" + layer + "'")));
    }

    Outcome render(std::vector<std::string> words) {
        words.insert(words.begin(), "render");
        words.insert(words.end(), {folder / "out", "-t", "1", "--art-path", folder.path()});
        return run_blitloom(words);
    }

    /// "NAME=PIXELS" for each file, which is then removed.
    std::set<std::string> take_pictures() {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "out")) {
            if (!entry.is_directory()) {
                found.insert(entry.path().lexically_relative(folder / "out").string() + '=' +
                             spelled(load_image(entry.path())));
            }
        }
        std::filesystem::remove_all(folder / "out");
        return found;
    }
};

TEST_F(RenderBatch, DrawsEveryMapInATreeAndNothingElse) {
    write_map("levels/one.TMX", "1,0,0,0");
    write_map("levels/cave/two.v2.tmx", "0,2,0,0", "secret");
    write_map("levels/cave/old.xml", "0,0,3,0");
    write_map("levels/.git/three.tmx", "1,1,1,1");
    folder.write("levels/package.json", R"({"name": "game"})");
    folder.write("levels/tiles.json", R"({"type": "tileset", "tilewidth": 2, "tileheight": 2})");
    std::filesystem::create_directory_symlink(folder / "levels", folder / "levels/loop");
    const Outcome outcome = render({folder / "levels", "--format", "bmp", "--hide-layer=secret", "--hide-layer=none"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "blitloom: warning: no layer is named 'none'\n");
    EXPECT_THAT(take_pictures(), ElementsAre("cave/old.bmp=..B.", "cave/two.v2.bmp=....", "one.bmp=R..."));
}

TEST_F(RenderBatch, GivesEachMapANameOfItsOwn) {
    const std::string twice = write_map("c/other.tmx", "0,0,0,1");
    EXPECT_EQ(render({write_map("a/map.tmx", "1,0,0,0"), write_map("b/map.tmx", "2,0,0,0"), twice, twice,
                      write_map("c/other.xml", "0,0,0,2"), write_map("c/up.tmx", "3,0,0,0"),
                      write_map("c/UP.tmx", "3,3,0,0")})
                  .err,
              "");
    EXPECT_THAT(take_pictures(), ElementsAre("UP~2.png=BB..", "a/map.png=R...", "b/map.png=G...", "other.tmx.png=...R",
                                             "other.xml.png=...G", "up.png=B..."));
    EXPECT_EQ(render({write_map("level.tmx", "1,0,0,0"), write_map("level1.tmx", "2,0,0,0"), "--frames=11"}).err, "");
    EXPECT_EQ(take_pictures().size(), 22);
}

TEST_F(RenderBatch, ABadMapSetsTheStatusAndStopsNothing) {
    write_map("levels/a.tmx", "1,0,0,0");
    write_map("levels/b.tmx", "99,0,0,0");
    folder.write("levels/c.tmx", "<map");
    write_map("levels/d.tmx", "0,0,0,2");
    const Outcome outcome = render({folder / "levels", folder / "gone.tmx"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("b.tmx.*c.tmx.*gone.tmx.*3 of 5 maps failed"));
    EXPECT_THAT(take_pictures(), ElementsAre("a.png=R...", "d.png=...G"));

    std::filesystem::create_directory(folder / "empty");
    EXPECT_THAT(render({folder / "empty"}).err, HasSubstr("empty: holds no map"));
}

TEST_F(RenderBatch, ReplacesItsOwnPicturesAndNoOthers) {
    write_map("levels/a.tmx", "1,0,0,0");
    write_map("levels/b.tmx", "2,0,0,0");
    ASSERT_EQ(render({folder / "levels"}).status, 0);
    write_map("levels/a.tmx", "3,0,0,0");
    std::filesystem::copy(folder / "art.png", folder / "out/b.png", std::filesystem::copy_options::overwrite_existing);
    const Outcome outcome = render({folder / "levels"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("b.png: is in the way"), HasSubstr("--overwrite")));
    EXPECT_EQ(folder.read("out/b.png"), folder.read("art.png"));
    EXPECT_EQ(spelled(load_image(folder / "out/a.png")), "B...");
    EXPECT_EQ(render({folder / "levels", "--overwrite"}).status, 0);
    EXPECT_THAT(take_pictures(), ElementsAre("a.png=B...", "b.png=G..."));
}

TEST_F(RenderBatch, MakesAWebMapOfEach) {
    ASSERT_EQ(render({write_map("a.tmx", "1,0,0,0"), write_map("b.tmx", "2,0,0,0"), "--web"}).err, "");
    EXPECT_THAT(folder.read("out/b/index.html"), HasSubstr("<title>b</title>"));
    EXPECT_EQ(argb_at(load_image(folder / "out/b/0/0/0.png"), 0, 0), colors[1]);
}

} // namespace
} // namespace blitloom::test
