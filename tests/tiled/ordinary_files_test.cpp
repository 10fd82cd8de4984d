#include "map_folder.hpp"

namespace blitloom::test {
namespace {

using OrdinaryMaps = MapFolder;

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// From Latin-1, with a byte order mark.
std::string utf16(const std::string& text, bool big_endian) {
    std::string wide = big_endian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : text) {
        wide += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return wide;
}

TEST_F(OrdinaryMaps, HowTheTextIsSavedMakesNoDifference) {
    std::filesystem::rename(dir / "art.png", dir / "café.png");
    const std::string xml = replaced(tmx(csv("\n1,\n2\n")), "art.png", "café.png");
    const std::string json = replaced(tmj(R"({"type":"tilelayer","data":[1,2]})"), "art.png", "café.png");
    const std::string latin_xml = replaced(xml, "é", "\xe9");
    const std::vector<std::string> forms{
        "\xef\xbb\xbf" + xml,
        "\xef\xbb\xbf" + json,
        "\n  " + replaced(xml, "\n", " \t\r\n") + "\r\n\r\n",
        "\n  " + replaced(json, "\n", " \t\r\n") + "\r\n\r\n",
        R"(<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd"><!-- a -->)" + replaced(xml, "1,", "1<!-- b -->,"),
        "// a\n" + replaced(json, "1,2", "1, /* b */ 2,"),
        replaced(replaced(xml, "\"2\"", "' 2 '"), "é", "&#233;"),
        replaced(json, "é", "\\u00e9"),
        R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + latin_xml,
        R"(<?xml version="1.0" encoding="windows-1252"?>)" + latin_xml,
        utf16(latin_xml, false),
        utf16(R"(<?xml version="1.0" encoding="UTF-16"?>)" + latin_xml, true),
        utf16(replaced(json, "é", "\xe9"), false),
        utf16(replaced(json, "é", "\xe9"), true),
    };
    for (const std::string& form : forms) {
        EXPECT_EQ(picture(form), (Rows{"abee", "cdee"})) << form;
        EXPECT_THAT(load(form).warnings, testing::IsEmpty()) << form;
    }
    EXPECT_THAT(refusal(R"(<?xml version="1.0" encoding="runes"?>)" + latin_xml),
                testing::HasSubstr("the encoding \"runes\" is not supported"));
    EXPECT_THAT(refusal(R"(<?xml version="1.0" encoding="US-ASCII"?>)" + latin_xml),
                testing::HasSubstr("line 2, column 70: the text is not in its declared encoding"));
}

TEST_F(OrdinaryMaps, AnEncodingThatIsNotDeclaredIsAWarning) {
    std::string name = "name='";
    for (int count = 0; count < 300; ++count) {
        name += "地";
    }
    EXPECT_THAT(load(tmx(csv("1,2", name + "'"))).warnings, testing::IsEmpty());
    const Map map = load(tmx(csv("1,2", name + "\xe9'")));
    EXPECT_EQ(whole(map)[0], "abee");
    EXPECT_THAT(map.warnings, testing::ElementsAre(testing::HasSubstr("line 3, column 914: the text is not UTF-8")));
}

TEST_F(OrdinaryMaps, PathsAreFoundAsWindowsFindsThem) {
    dir.write("Art & Co/Трава.PNG", letter_png({"xx", "xx"}));
    dir.write("sets/A.tsx",
              R"(<tileset tilewidth="2" tileheight="2"><image source="..\art &amp; co\трава.png"/></tileset>)");
    const std::string map = tmx(R"(<tileset firstgid="5" source=".\Sets\a.TSX"/>)" + csv("5,1"));
    EXPECT_EQ(picture(map)[0], "xxab");
#ifndef _WIN32 // There, no two names differ only in letter case.
    dir.write("sets/a.tsx", "");
    EXPECT_THAT(refusal(map), testing::HasSubstr("could be sets/A.tsx or sets/a.tsx"));
#endif
}

TEST_F(OrdinaryMaps, UnknownElementsAndMembersAreSkipped) {
    EXPECT_EQ(picture(tmx("<editorsettings><export/></editorsettings>" + csv("1,2", R"(locked="1")")))[0], "abee");
    EXPECT_EQ(picture(tmj(R"({"type":"tilelayer","opacity":null,"extra":{"data":["x"]},"data":[1,2]})"))[0], "abee");
}

} // namespace
} // namespace blitloom::test
