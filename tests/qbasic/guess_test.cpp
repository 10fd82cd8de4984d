#include "art.hpp"

namespace blitloom::qbasic {
namespace {

using testing::AllOf;
using testing::Contains;

Guess guess_of(const Bytes& data, std::uint16_t segment = 0x1234) {
    return SpriteFile({segment, 0, data}, "x").guess();
}

TEST(Guess, ArraysAreReadRightOrRefusedAndMostAreRead) {
    std::mt19937 random(4);
    for (const Mode mode : {Mode::screen1, Mode::screen2, Mode::screen12, Mode::screen13, Mode::tandy5}) {
        constexpr int files = 30;
        int read = 0;
        for (int i = 0; i < files; ++i) {
            // Multiples of 8 are the hard ones: every depth then needs the same bytes.
            const Size size{static_cast<int>(16 + random() % 6 * 8 + (i % 3 == 0 ? 3 : 0)), 16 + i};
            const Bytes data = plain_array(discs(size, mode, random()), mode) +
                               (i % 2 == 0 ? plain_array(discs(size, mode, random()), mode) : Bytes(i));
            const Guess guess = guess_of(data);
            if (guess.certain()) {
                EXPECT_THAT(guess.candidates[0].modes, Contains(mode)) << "file " << i;
                ++read;
            }
        }
        EXPECT_GE(read, info(mode).colors() < 16 ? files / 3 : files * 7 / 10) << info(mode).name;
    }
}

TEST(Guess, ModesThatDecodeAlikeAreOneAnswer) {
    const Guess guess = guess_of(plain_array(discs({45, 30}, Mode::screen9), Mode::screen9));
    ASSERT_TRUE(guess.certain());
    EXPECT_EQ(describe(guess.candidates[0]), "mode 12 or 9, 7, 8 (an image of 45x30)");
}

TEST(Guess, Screens) {
    for (const Mode mode : {Mode::screen1, Mode::screen13, Mode::tandy3, Mode::tandy5}) {
        const Image picture = discs(info(mode).screen, mode);
        const Pictures pictures = SpriteFile(encode_screen(picture, mode)[0], "x").read();
        EXPECT_EQ(pictures.content, Content::screen);
        EXPECT_TRUE(indices_of(pictures.images.at(0)) == indices_of(picture)) << info(mode).name;
    }
}

TEST(Guess, OnePlaneOfAScreenIsNoWholePicture) {
    const Bsave plane = encode_screen(discs({640, 350}, Mode::screen9), Mode::screen9)[2];
    EXPECT_FALSE(SpriteFile(plane, "x").guess().certain());
}

TEST(Guess, RefusalListsTheCandidates) {
    const SpriteFile blank({.data = Bytes{64, 0, 8, 0} + Bytes(64)}, "BLANK.PUT");
    EXPECT_THAT(error_of([&] { return blank.read(); }),
                AllOf(HasSubstr("BLANK.PUT"), HasSubstr("--mode"), HasSubstr("mode 13 (an image of 8x8)"),
                      HasSubstr("(an image of 64x8)")));
}

TEST(Guess, LevelMapsWithABelievableHeaderAreRefused) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        const auto width = static_cast<std::uint8_t>(8 + seed % 6 * 8 + seed / 12 * 2);
        const Bytes cells = indices_of(discs({width, 20}, Mode::screen12, seed));
        Bytes integers;
        for (const std::uint8_t cell : cells) {
            integers.insert(integers.end(), {cell, 0});
        }
        EXPECT_FALSE(guess_of(Bytes{width, 0, 20, 0} + integers).certain()) << seed;
        EXPECT_FALSE(guess_of(Bytes{width, 0, 20, 0} + cells).certain()) << seed;
    }
}

TEST(Guess, OtherKindsOfDataAreNamed) {
    std::mt19937 random(5);
    Bytes text;
    for (const std::string_view line = "Press any key to play again, or Escape to quit. "; text.size() < 4000;) {
        text.insert(text.end(), {static_cast<std::uint8_t>(line[text.size() / 2 % line.size()]), 0x1e});
    }
    EXPECT_THAT(guess_of(text, 0xb800).doubt, HasSubstr("text screen"));
    EXPECT_THAT(guess_of(indices_of(noise({900, 1}, Mode::screen13, random))).doubt, HasSubstr("another kind"));
    const Bytes palette = encode_palette(default_palette(Mode::screen13), PaletteForm::bsave_integers);
    EXPECT_TRUE(SpriteFile(decode_bsave(palette, "x"), "x").guess().palette);
}

TEST(Guess, PackedPixelsUnderAPlanarHeaderAreRefused) {
    Bytes data = plain_array(discs({48, 29}, Mode::tandy5), Mode::tandy5);
    data[0] = 48;
    EXPECT_THAT(guess_of(data).doubt, HasSubstr("two pixels in each byte"));
}

TEST(Guess, SmallArtOfFewColoursIsNeverTakenForMode13) {
    std::mt19937 random(7);
    for (int i = 0; i < 240; ++i) {
        const Mode mode = std::array{Mode::screen1, Mode::screen2, Mode::tandy5}.at(i % 3);
        Image art =
            discs({static_cast<int>(8 + random() % 5 * 8), static_cast<int>(8 + random() % 25)}, mode, random());
        // Dithering repeats byte by byte, as wider pixels would.
        for (int at = 0; at < art.width() * art.height() && i % 2 == 0; ++at) {
            const Point place{at % art.width(), at / art.width()};
            art.set_pixel(place, (place.x + place.y) % 2 == 0 ? 1 : art.pixel(place));
        }
        const Guess guess = guess_of(plain_array(art, mode));
        EXPECT_TRUE(!guess.certain() || guess.candidates[0].mode != Mode::screen13) << "file " << i;
    }
}

TEST(Guess, WhatWasSavedFromA000IsAScreenHoweverPlainOrNoisy) {
    std::mt19937 random(8);
    Bytes plain(62000, 16);
    for (std::size_t y = 60; y < 120; ++y) {
        std::fill_n(&plain[y * 320 + 140], 10 + y / 4, 44);
    }
    for (const Bytes& data : {plain, indices_of(noise({320, 200}, Mode::screen13, random)),
                              indices_of(discs({320, 200}, Mode::screen13)) + Bytes(1535)}) {
        const Guess guess = guess_of(data, 0xa000);
        ASSERT_TRUE(guess.certain()) << data.size() << " bytes: " << guess.doubt;
        EXPECT_EQ(guess.candidates[0].mode, Mode::screen13);
    }
    EXPECT_TRUE(guess_of(indices_of(discs({320, 200}, Mode::screen13))).certain()) << "a buffer in ordinary memory";
}

} // namespace
} // namespace blitloom::qbasic
