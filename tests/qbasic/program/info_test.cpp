#include "fixture.hpp"

namespace blitloom::qbasic {
namespace {

using Info = Program;

TEST_F(Info, SpriteFile) {
    const Bytes array = plain_array(discs({45, 30}, Mode::screen12), Mode::screen12);
    dir.write("A.PUT", bsave_file(array + array + Bytes(6)));
    dir.write("a.pal", Bytes(48));
    EXPECT_THAT(succeeds({"info", "A.PUT"}).out,
                AllOf(HasSubstr("kind: sprites\n"), HasSubstr("mode: 12\n"), HasSubstr("modes 12 9 7 8"),
                      HasSubstr("palette: a.pal\n"), HasSubstr("width 45, height 30 (2 times)"),
                      HasSubstr("6 spare bytes")));
    EXPECT_THAT(succeeds({"info", "A.PUT", "--json"}).out,
                AllOf(HasSubstr(R"("mode":"12","doubt":null,"candidates":[{"modes":["12","9","7","8"])"),
                      HasSubstr(R"("images":[{"width":45,"height":30},{"width":45,"height":30}])")));
}

TEST_F(Info, AmbiguousFileHasNoModeUntilOneIsGiven) {
    write_set("A.PUT", {image_of({8, 8}, {})});
    EXPECT_THAT(succeeds({"info", "A.PUT", "--json"}).out, AllOf(HasSubstr(R"("mode":null)"), HasSubstr(R"(["13"])")));
    EXPECT_THAT(succeeds({"info", "A.PUT", "--mode", "2"}).out, HasSubstr("images:\n  width 64, height 8\n"));
}

TEST_F(Info, TiledFilesWithNamesThatStayText) {
    save_png("t.png", hero);
    dir.write("t.tsx", R"(<tileset name="t" tilewidth="8" tileheight="10"><image source="t.png"/></tileset>)");
    dir.write("m.tmx", "\xef\xbb\xbf"
                       R"(<map orientation="isometric" width="2" height="1" tilewidth="8" tileheight="4">
                          <tileset firstgid="1" source="t.tsx"/><group name="g">
                          <layer name="&quot;&#233;\&#10;&#155;" width="2" height="1"><data encoding="csv">1,2</data>
                          </layer></group></map>)");
    dir.write("w.world", R"({"type": "world", "maps": [{"fileName": "m.tmx", "x": 0, "y": 0}]})");
    EXPECT_THAT(succeeds({"info", "m.tmx", "--json"}).out,
                AllOf(HasSubstr(R"("kind":"map","orientation":"isometric")"),
                      HasSubstr(R"({"name":"\"\u00e9\\\n\u009b","kind":"tiles","inside":"g")")));
    EXPECT_THAT(succeeds({"info", "m.tmx"}).out, HasSubstr("name \"\xc3\xa9\\\\x0a\\xc2\\x9b, kind tiles"));
    EXPECT_THAT(succeeds({"info", "t.tsx", "w.world"}).out,
                AllOf(HasSubstr("kind: tileset\nname: t\ntiles: 6\n"), HasSubstr("kind: world\n")));
}

TEST_F(Info, OtherFilesOneLineEachAndABadOneStopsNothing) {
    save_png("a.png", hero);
    dir.write("\xff.dat", bsave_file(Bytes(1536)));
    dir.write("notes", "hello");
    const test::Outcome outcome = test::run_blitloom({"info", "--json", "a.png", "notes", "\xff.dat"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("notes: is no BSAVE file"));
    EXPECT_EQ(outcome.out, R"({"file":"a.png","kind":"image","width":24,"height":20,"format":"indexed8","colors":256})"
                           "\n"
                           R"({"file":"\ufffd.dat","kind":"palette","form":"bsave-integers","colors":256,"bits":6})"
                           "\n");
}

} // namespace
} // namespace blitloom::qbasic
