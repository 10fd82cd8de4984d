#include "art.hpp"

namespace blitloom::qbasic {
namespace {

using testing::Contains;

TEST(Bsave, TrustsTheLengthWhateverFollows) {
    const Bytes header{0xfd, 0x34, 0x12, 8, 0, 3, 0};
    for (const Bytes& trailer : {Bytes{}, Bytes{0x1a}, header + Bytes{0x1a}, Bytes(118, 0)}) {
        const Bsave memory = decode_bsave(header + Bytes{1, 0x1a, 0x1a} + trailer, "x");
        EXPECT_EQ(memory.segment, 0x1234);
        EXPECT_EQ(memory.offset, 8);
        EXPECT_EQ(memory.data, (Bytes{1, 0x1a, 0x1a}));
    }
    EXPECT_EQ(decode_bsave(bsave_file(Bytes(65536, 1)), "x").data.size(), 65536U);
}

TEST(Bsave, WritesPixelPlussSegmentAndAtMost65535Bytes) {
    EXPECT_EQ(encode_bsave({.data = {1, 2}}), (Bytes{0xfd, 0xac, 0x5f, 0, 0, 2, 0, 1, 2}));
    EXPECT_EQ(encode_bsave({.data = Bytes(65535)}).size(), 65542U);
    EXPECT_THAT(error_of([] { return encode_bsave({.data = Bytes(65536)}); }), HasSubstr("64 KB"));
}

TEST(Bsave, RefusalsNameTheFileAndTheCause) {
    const auto error = [](const Bytes& file) { return error_of([&] { return decode_bsave(file, "A.PUT"); }); };
    EXPECT_EQ(error({}), "A.PUT: is empty");
    EXPECT_THAT(error({'B', 'M'}), HasSubstr("not a BSAVE file"));
    EXPECT_THAT(error({0xfd, 0, 0}), HasSubstr("truncated"));
    EXPECT_THAT(error({0xfd, 0, 0, 0, 0, 9, 0, 1, 2}), HasSubstr("promises 9 bytes, and 2 follow"));
    EXPECT_THAT(error({0xfd, 0, 0, 0, 0, 0, 0, 1}), HasSubstr("holds no data"));
}

TEST(SpriteFile, FillsAShortImageAndSaysSo) {
    const Pictures pictures = SpriteFile({.data = {24, 0, 2, 0, 1, 2, 3, 4}}, "x").read(Mode::screen13);
    EXPECT_EQ(indices_of(pictures.images.at(0)), (Bytes{1, 2, 3, 4, 0, 0}));
    EXPECT_THAT(pictures.warnings, Contains(HasSubstr("2 bytes short")));
}

TEST(SpriteFile, RefusesAHeaderFarBeyondItsData) {
    const SpriteFile file({.data = {0xf8, 0xff, 0xff, 0xff, 1, 2}}, "x");
    EXPECT_THAT(error_of([&] { return file.read(Mode::screen13); }), HasSubstr("8191x65535"));
}

TEST(SpriteFile, AGivenModeYieldsWhateverCanBeRead) {
    const Pictures small = SpriteFile({.data = Bytes{16, 0, 12, 0} + Bytes(16 * 12 * 2, 3)}, "x").read(Mode::screen13);
    EXPECT_EQ(small.images.at(0).size(), (Size{2, 12}));
    EXPECT_THAT(small.warnings, Contains(HasSubstr("360 spare bytes")));
    const Pictures cut = SpriteFile({.data = {16, 0, 4, 0, 1, 2}}, "x").read(Mode::screen13);
    EXPECT_EQ(indices_of(cut.images.at(0)), (Bytes{1, 2, 0, 0, 0, 0, 0, 0}));
}

TEST(SpriteFile, ReportsSpareBytes) {
    const Bytes array{16, 0, 1, 0, 1, 2};
    const Pictures zeros = SpriteFile({.data = array + Bytes(5)}, "x").read(Mode::screen13);
    EXPECT_THAT(zeros.oddities, Contains(HasSubstr("5 spare bytes")));
    EXPECT_TRUE(zeros.warnings.empty());
    const Pictures junk = SpriteFile({.data = array + Bytes(5, 0x77)}, "x").read(Mode::screen13);
    EXPECT_EQ(junk.images.size(), 1U);
    EXPECT_THAT(junk.warnings, Contains(HasSubstr("not all zero")));
}

TEST(ScreenDump, RowsLieWhereEachAdapterKeepsThem) {
    struct Case {
        Mode mode;
        /// Of row 5.
        std::size_t address;
        std::uint8_t byte;
    };
    using enum Mode;
    for (const auto& [mode, address, byte] : {Case{screen1, 8192 + 160, 0x40},
                                              {screen2, 8192 + 160, 0x80},
                                              {screen3, 8192 + 90, 0x80},
                                              {screen4, 8192 + 80, 0x80},
                                              {tandy3, 8192 + 160, 0x10},
                                              {tandy5, 8192 + 160, 0x10},
                                              {screen7, 200, 0x80},
                                              {screen9, 400, 0x80},
                                              {screen11, 400, 0x80},
                                              {screen13, 1600, 1}}) {
        Image picture(info(mode).screen, Format::indexed8);
        picture.set_pixel({0, 5}, 1);
        const Bsave plane = encode_screen(picture, mode).at(0);
        Bytes expected(plane.data.size());
        expected.at(address) = byte;
        EXPECT_TRUE(plane.data == expected) << info(mode).name;
    }
}

TEST(ScreenDump, EveryModeComesBack) {
    for (const ModeInfo& mode : modes) {
        const Image picture = discs(mode.screen, mode.mode);
        const std::vector<Bsave> planes = encode_screen(picture, mode.mode);
        EXPECT_EQ(std::ssize(planes), mode.planes);
        EXPECT_TRUE(indices_of(decode_screen(planes, mode.mode)) == indices_of(picture)) << mode.name;
    }
}

TEST(ScreenDump, ShortOnes) {
    const Bsave vga{0xa000, 0, Bytes(1000, 9)};
    EXPECT_EQ(decode_screen({&vga, 1}, Mode::screen13).size(), (Size{320, 3}));
    const Pictures even_rows = SpriteFile({0xb800, 0, Bytes(8000, 0xff)}, "x").read(Mode::screen1);
    EXPECT_EQ(indices_of(even_rows.images.at(0).view({319, 197, 1, 3})), (Bytes{0, 3, 0}));
    EXPECT_THAT(even_rows.warnings, Contains(HasSubstr("filled with index 0")));
    EXPECT_THAT(error_of([] { return encode_screen(image_of({2, 2}, {}), Mode::screen1); }), HasSubstr("320x200"));
}

} // namespace
} // namespace blitloom::qbasic
