// A keyed rectangle that is blitted again and again comes from a prepared sprite, which must never be stale.
#include "surfaces.hpp"

#include "ddraw/sprite_cache.hpp"

#include <functional>
#include <random>

namespace blitloom::ddraw {
namespace {

using detail::SpriteCache;

/// Enough for a sprite, even after one has been spoiled.
constexpr int many = 6 * SpriteCache::first_wait;

Pixels after_many_blits(Surface& dest, const Surface& source) {
    for (int i = 0; i < many; ++i) {
        fill(dest, nullptr, dot);
        EXPECT_EQ(dest.blt_fast(0, 0, source, nullptr, FastFlags::src_color_key), ok);
    }
    return pixels_of(dest);
}

TEST(RepeatedBlt, SeesEveryWayOfChangingTheSource) {
    for (const Format format : all_formats) {
        const Surface other = surface_of({5, 0}, format);
        const std::function<void(Surface&)> changes[] = {
            [](Surface& source) {
                store(source, {5, 0});
            },
            [&](Surface& source) { source.blt(nullptr, &other, nullptr); },
            [&](Surface& source) { source.blt_fast_clipped(0, 0, other, nullptr); },
            [](Surface& source) {
                fill(source, at({0, 0, 1, 1}), 5), fill(source, at({1, 0, 2, 1}), 0);
            },
            [](Surface& source) {
                store(*source.back_buffer(), {5, 0}), source.flip();
            },
            [&](Surface& source) {
                source = surface_of({5, 0}, format), source.set_color_key(KeyFlags::src_blt, {0});
            },
        };
        for (const auto& change : changes) {
            Surface source({.size = {2, 1}, .format = format, .back_buffers = 1, .src_key = ColorKey{0}});
            Surface dest({.size = {2, 1}, .format = format});
            store(source, {0, 3});
            ASSERT_EQ(after_many_blits(dest, source), (Pixels{dot, 3}));
            change(source);
            ASSERT_EQ(after_many_blits(dest, source), (Pixels{5, dot}));
            source.set_color_key(KeyFlags::src_blt, {5});
            ASSERT_EQ(after_many_blits(dest, source), (Pixels{dot, 0}));
        }
    }
}

TEST(RepeatedBlt, SeesWritesThroughAViewThatOutlivesItsLock) {
    Surface source({.size = {1, 1}, .format = Format::rgb565, .back_buffers = 1, .src_key = ColorKey{0}});
    Surface dest({.size = {1, 1}, .format = Format::rgb565});
    ImageView kept;
    source.back_buffer()->lock(nullptr, kept);
    source.back_buffer()->unlock();
    source.flip();
    std::uint16_t own = 0;
    const Surface lent({.size = {1, 1}, .format = Format::rgb565, .src_key = ColorKey{0}, .memory = &own, .pitch = 2});
    for (own = 1; own < 4; ++own) {
        kept.set_pixel({0, 0}, own);
        EXPECT_EQ(after_many_blits(dest, source), Pixels{own});
        EXPECT_EQ(after_many_blits(dest, lent), Pixels{own});
    }
}

TEST(RepeatedBlt, GivesThePixelsOfAFirstBlit) {
    std::mt19937 random(1);
    for (const Format from : all_formats) {
        for (const Format to : all_formats) {
            Pixels values(9 * 7);
            std::ranges::generate(values, [&] { return random() % 2 == 0 ? 0xab000000 : random(); });
            Surface source = surface_of(values, from, 7);
            source.set_color_key(KeyFlags::src_blt, {0});
            const BltFx fx{.effects = static_cast<Effects>(random() % 4 * 2)};
            std::ranges::shuffle(values, random);
            Surface dest = surface_of(values, to, 7);
            attach_list(dest, {{0, 0, 3, 3}, {2, 2, 9, 7}});
            const auto blit = [&] {
                return dest.blt(at({-1, 1, 6, 6}), &source, at({2, 1, 9, 6}), BltFlags::key_src | BltFlags::ddfx, &fx);
            };
            const Result result = blit();
            const Pixels first = pixels_of(dest);
            for (int i = 0; i < many; ++i) {
                blit();
            }
            store(dest, values);
            EXPECT_EQ(blit(), result);
            EXPECT_EQ(pixels_of(dest), first) << name(from) << " onto " << name(to);
        }
    }
}

/// Whether a blit has a sprite. If not, it is counted.
bool blit_finds(SpriteCache& cache, const SpriteCache::Blit& blit, std::uint64_t revision,
                const ConstImageView& pixels) {
    const bool found = cache.find(blit, revision) != nullptr;
    if (!found) {
        cache.count_miss(blit, revision, pixels);
    }
    return found;
}

TEST(SpriteCache, PreparesLessAndLessOftenForASourceThatKeepsChanging) {
    const auto cache = std::make_unique<SpriteCache>();
    const Image sheet({4, 4}, Format::rgb565);
    int prepared = 0;
    for (std::uint64_t frame = 0; frame < 50; ++frame) {
        bool found = false;
        for (int i = 0; i < 500; ++i) {
            found = blit_finds(*cache, {1, {0, 0, 4, 4}, 0, Flip::none}, frame, sheet) || found;
        }
        prepared += found ? 1 : 0;
    }
    EXPECT_LE(prepared, 2);
    int blits = 0;
    while (!blit_finds(*cache, {1, {0, 0, 4, 4}, 0, Flip::none}, 50, sheet)) {
        ASSERT_LT(++blits, 100'000) << "a source that has settled gets a sprite again";
    }
}

TEST(SpriteCache, StaysWithinItsMemoryAndMakesRoomForNewArt) {
    const auto cache = std::make_unique<SpriteCache>();
    const Image sheet({700, 700}, Format::indexed8);
    const auto has_sprite = [&](std::uint64_t source) {
        return blit_finds(*cache, {source, {0, 0, 700, 700}, 0, Flip::none}, 0, sheet);
    };
    for (std::uint64_t source = 1; source <= 12; ++source) {
        int blits = 0;
        while (!has_sprite(source)) {
            ASSERT_LT(++blits, 10'000);
        }
    }
    std::size_t kept = 0;
    for (std::uint64_t source = 1; source <= 12; ++source) {
        kept += has_sprite(source) ? 2U * 700 * 700 * 4 : 0;
    }
    EXPECT_LE(kept, SpriteCache::max_bytes);
}

} // namespace
} // namespace blitloom::ddraw
