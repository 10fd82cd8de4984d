#include "documents/node.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

/// Owns the text that its document borrows.
struct Parsed {
    explicit Parsed(const std::string& text)
        : bytes(text.begin(), text.end()), document(io::parse_document("f", bytes)), root(*document) {}

    std::vector<std::uint8_t> bytes;
    std::unique_ptr<io::Document> document;
    io::Node root;
};

std::string refusal_of(const std::string& text) {
    return error_of([&] { return Parsed(text).bytes; });
}

TEST(Documents, JsonValuesKeepTheirTextAndTheirPlace) {
    const Parsed json("{\"a\":-1.50e1,\"b\" : [1,null,true],\n \"c\\n\":\"x\\u00e9\", \"d\":null, \"e\":{\"f\":7}}");
    EXPECT_EQ(json.root.text("a"), "-1.50e1");
    EXPECT_EQ(json.root.integer("a"), -15);
    EXPECT_EQ(json.root.child("b").first().next().next().content(), "true");
    EXPECT_EQ(json.root.text("c\n"), "xé");
    EXPECT_FALSE(json.root.child("d"));
    EXPECT_EQ(json.root.child("e").source(), "{\"f\":7}");
    EXPECT_THAT(error_of([&] { return json.root.number("c\n"); }), HasSubstr("line 2, column 8: "));
    // Backwards as well as forwards.
    EXPECT_STREQ(json.root.child("e").child("f").error("x").what(), "f: line 2, column 38: x");
    EXPECT_STREQ(json.root.child("b").first().error("x").what(), "f: line 1, column 21: x");
    EXPECT_STREQ(json.root.child("c\n").error("x").what(), "f: line 2, column 8: x");
}

TEST(Documents, JsonMayHaveCommentsAndTrailingCommasButNotInsideStrings) {
    const Parsed json(R"(/* a */ {"url":"http://x,]\"", // b
        "data":[1, /* c */ 2,], "list":[{},],})");
    EXPECT_EQ(json.root.text("url"), "http://x,]\"");
    EXPECT_EQ(json.root.child("data").content(), "1,         2 ");
    EXPECT_EQ(json.root.list("", "list").size(), 1U);
}

TEST(Documents, BadJsonNamesThePlaceAndTheCause) {
    EXPECT_THAT(refusal_of("{\n\"a\": tru }"), testing::StartsWith("f: line 2, column 9: bad JSON: invalid literal"));
    EXPECT_THAT(refusal_of("{\"a\":1 \"b\":2}"), HasSubstr("column 10: bad JSON: unexpected string"));
    EXPECT_THAT(refusal_of("{\"a\":\"caf\xe9\" }"), HasSubstr("UTF-8"));
    EXPECT_THAT(refusal_of("{\"a\":1e999}"), HasSubstr("bad JSON: number overflow"));
    EXPECT_THAT(refusal_of("{\"a\":\"b"), HasSubstr("ends too soon"));
    EXPECT_THAT(refusal_of("{\"data\":[1,2"), HasSubstr("ends too soon"));
    EXPECT_THAT(refusal_of("{} x"), HasSubstr("bad JSON"));
}

TEST(Documents, OnlyJsonRoundsAFraction) {
    EXPECT_EQ(Parsed(R"({"a":15.9999})").root.integer("a"), 16);
    EXPECT_THAT(error_of([] { return Parsed(R"(<a b="1.5"/>)").root.integer("b"); }), HasSubstr("not a whole number"));
}

TEST(Documents, PaddingAtTheEndIsIgnored) {
    for (const std::string text : {R"({"a":1})", R"(<b a="1"/>)"}) {
        EXPECT_EQ(Parsed(text + "\r\n\x1a" + std::string(9, '\0')).root.integer("a"), 1);
    }
}

TEST(Documents, NumbersAreReadAsTheCompilerReadsThem) {
    const std::pair<const char*, double> cases[] = {{"0.1", 0.1},        {"-123456.789012345", -123456.789012345},
                                                    {" +2.5e3\n", 2500}, {".5", 0.5},
                                                    {"7.", 7},           {"0.30000000000000004", 0.30000000000000004}};
    for (const auto& [text, value] : cases) {
        EXPECT_EQ(parse_number(text), value) << text;
    }
    for (const char* text : {"", "-", ".", "1.2.3", "1,5", "1 2", "0x10", "inf", "nan", "1e999"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace blitloom::test
