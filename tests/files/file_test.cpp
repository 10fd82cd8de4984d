#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include <blitloom/files.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

TEST(ReadFile, ReadsOnlyRegularFilesWithinTheLimit) {
    const TempDir folder;
    const auto refusal = [](const std::filesystem::path& path) {
        return error_of([&] { return io::read_file(path, 3); });
    };
    EXPECT_THAT(io::read_file(folder.write("fits", "abc"), 3), testing::ElementsAre('a', 'b', 'c'));
    EXPECT_THAT(refusal(folder.write("big", "abcd")), HasSubstr("big: is too large"));
    EXPECT_THAT(refusal(folder.path()), HasSubstr("is a folder"));
    EXPECT_THAT(refusal(folder / "absent"), HasSubstr("absent: cannot read: No such file"));
}

TEST(Extension, MatchesWholeAndInAnyLetterCase) {
    EXPECT_TRUE(io::has_extension("art/HERO.PnG", {".gif", ".png"}));
    EXPECT_FALSE(io::has_extension("art.png/hero", {".png"}));
    EXPECT_FALSE(io::has_extension("hero.png.bak", {".png"}));
}

TEST(Utf8, ANameInAnyScriptComesBackFromTheFileSystem) {
    const TempDir folder;
    const std::string name = "Höhle 地図 😀.png";
    io::write_file(folder / io::from_utf8(name), "abc");
    EXPECT_EQ(std::filesystem::directory_iterator(folder.path())->path().filename().u16string(), u"Höhle 地図 😀.png");
    EXPECT_EQ(io::to_utf8(std::u16string(u"Höhle 地図 😀.png")), name);
    EXPECT_THAT(error_of([&] { return io::read_file(folder / io::from_utf8(name), 2); }), HasSubstr(name));
}

TEST(FileId, TellsFilesApartAndNotTheirNames) {
    const TempDir folder;
    const std::optional<io::FileId> id = io::file_id(folder.write("art/a", "same"));
    ASSERT_TRUE(id);
    EXPECT_EQ(io::file_id(folder / "art/../art/a"), id);
    EXPECT_NE(io::file_id(folder.write("art/b", "same")), id);
    EXPECT_FALSE(io::file_id(folder / "absent"));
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

} // namespace
} // namespace blitloom::test
