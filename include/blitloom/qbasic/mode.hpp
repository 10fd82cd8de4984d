#pragma once

#include <blitloom/geometry.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace blitloom::qbasic {

/// What a SCREEN statement selects. It decides how pixels are laid out in bytes.
enum class Mode : std::uint8_t {
    screen1,
    screen2,
    /// Hercules.
    screen3,
    /// Olivetti.
    screen4,
    screen7,
    screen8,
    screen9,
    /// SCREEN 9 on an EGA with 64 KB, which has two planes.
    screen9_64k,
    screen10,
    screen11,
    screen12,
    screen13,
    /// SCREEN 3, 4 and 5 of the Tandy 1000 and the PCjr.
    tandy3,
    tandy4,
    tandy5,
};

struct ModeInfo {
    Mode mode{};
    /// As `--mode` spells it.
    std::string_view name{};
    Size screen{};
    /// Of one pixel in one plane.
    int bits = 0;
    int planes = 0;
    /// Video memory holds row y in bank y % banks.
    int banks = 0;
    /// Where video memory starts.
    std::uint16_t segment = 0;

    [[nodiscard]] constexpr int colors() const { return 1 << (bits * planes); }
};

inline constexpr std::array<ModeInfo, 15> modes{{
    {Mode::screen1, "1", {320, 200}, 2, 1, 2, 0xb800},
    {Mode::screen2, "2", {640, 200}, 1, 1, 2, 0xb800},
    {Mode::screen3, "3", {720, 348}, 1, 1, 4, 0xb000},
    {Mode::screen4, "4", {640, 400}, 1, 1, 4, 0xb800},
    {Mode::screen7, "7", {320, 200}, 1, 4, 1, 0xa000},
    {Mode::screen8, "8", {640, 200}, 1, 4, 1, 0xa000},
    {Mode::screen9, "9", {640, 350}, 1, 4, 1, 0xa000},
    {Mode::screen9_64k, "9-64k", {640, 350}, 1, 2, 1, 0xa000},
    {Mode::screen10, "10", {640, 350}, 1, 2, 1, 0xa000},
    {Mode::screen11, "11", {640, 480}, 1, 1, 1, 0xa000},
    {Mode::screen12, "12", {640, 480}, 1, 4, 1, 0xa000},
    {Mode::screen13, "13", {320, 200}, 8, 1, 1, 0xa000},
    {Mode::tandy3, "tandy3", {160, 200}, 4, 1, 2, 0xb800},
    {Mode::tandy4, "tandy4", {320, 200}, 2, 1, 2, 0xb800},
    {Mode::tandy5, "tandy5", {320, 200}, 4, 1, 4, 0xb800},
}};

[[nodiscard]] constexpr const ModeInfo& info(Mode mode) {
    return modes.at(static_cast<std::size_t>(mode));
}

/// The mode of a name such as "13" or "tandy5".
[[nodiscard]] constexpr std::optional<Mode> find_mode(std::string_view name) {
    for (const ModeInfo& entry : modes) {
        if (entry.name == name) {
            return entry.mode;
        }
    }
    return std::nullopt;
}

/// Whether a GET array reads the same in both modes, as it does in 7, 8, 9 and 12.
[[nodiscard]] constexpr bool same_layout(Mode a, Mode b) {
    return info(a).bits == info(b).bits && info(a).planes == info(b).planes;
}

} // namespace blitloom::qbasic
