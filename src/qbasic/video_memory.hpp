#pragma once

#include "qbasic/packing.hpp"

#include <blitloom/qbasic/bsave.hpp>

#include <optional>

namespace blitloom::qbasic::detail {

inline constexpr std::size_t bank_bytes = 8192;

/// Where a row starts in one plane of video memory.
[[nodiscard]] constexpr std::size_t row_address(std::int32_t y, const ModeInfo& mode) {
    return static_cast<std::size_t>(y % mode.banks) * bank_bytes +
           static_cast<std::size_t>(y / mode.banks) * plane_bytes(mode.screen.width, mode);
}

/// The bytes of one plane, from the start of the first row to the end of the last.
[[nodiscard]] constexpr std::size_t screen_bytes(const ModeInfo& mode) {
    return row_address(mode.screen.height - 1, mode) + plane_bytes(mode.screen.width, mode);
}

/// Whether the length is that of a whole screen, give or take the rounding that programs do.
[[nodiscard]] constexpr bool is_whole_screen(std::size_t length, const ModeInfo& mode) {
    return length + 1 >= screen_bytes(mode) && length <= screen_bytes(mode) + screen_bytes(mode) / 24;
}

/// Whether a copy of one plane reads the same in both modes.
[[nodiscard]] constexpr bool same_screen(const ModeInfo& a, const ModeInfo& b) {
    return a.bits == b.bits && a.screen == b.screen && a.banks == b.banks;
}

/// How far into the mode's screen the memory was saved from, if it was from there at all.
[[nodiscard]] inline std::optional<std::size_t> screen_offset(const Bsave& memory, const ModeInfo& mode) {
    // A Hercules card has its second page at B800.
    const std::size_t segment = mode.mode == Mode::screen3 && memory.segment >= 0xb800 ? 0xb800 : mode.segment;
    const std::size_t address = std::size_t{memory.segment} * 16 + memory.offset;
    if (memory.segment < segment || address - segment * 16 >= screen_bytes(mode)) {
        return std::nullopt;
    }
    return address - segment * 16;
}

/// A SCREEN 13 picture may have been saved with its palette before or after it.
struct ScreenFile {
    Bsave pixels;
    /// Where those start in the file's data.
    std::size_t start = 0;
    std::optional<Palette> palette{};
};

[[nodiscard]] ScreenFile split_screen_file(const Bsave& memory, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
