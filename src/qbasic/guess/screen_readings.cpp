// A file's data, taken for a copy of video memory.
#include "qbasic/guess/readings.hpp"

#include "qbasic/guess/code_length.hpp"
#include "qbasic/video_memory.hpp"

#include <algorithm>
#include <utility>

namespace blitloom::qbasic::detail {
namespace {

/// Takes the data for the rows of a screen, from `start` bytes into it.
Reading measure_screen(Bytes data, std::size_t start, const ModeInfo& mode) {
    const std::size_t step = plane_bytes(mode.screen.width, mode);
    std::vector<PackedRow> rows;
    std::vector<std::uint8_t> outside(data.begin(), data.end());
    for (std::int32_t y = 0; y < mode.screen.height; ++y) {
        const std::size_t address = row_address(y, mode);
        if (address >= start && address - start + step <= data.size()) {
            rows.push_back({&data[address - start], rows.empty() ? nullptr : rows.back().bytes, mode.screen.width});
            std::fill_n(&outside[address - start], step, 0);
        }
    }
    const ModeInfo plane{.bits = mode.bits, .planes = 1};
    const bool planar = mode.bits == 1 && mode.banks == 1;
    return {.bits = (planar ? planar_bits(rows, plane) : picture_bits(rows, plane)) + data_bits(outside),
            .own_colors = has_own_colors(rows, plane)};
}

/// The bytes at even places, or at odd ones.
std::vector<std::uint8_t> every_other(Bytes data, std::size_t first) {
    std::vector<std::uint8_t> half;
    for (std::size_t at = first; at < data.size(); at += 2) {
        half.push_back(data[at]);
    }
    return half;
}

} // namespace

std::optional<Reading> as_screen(const Bsave& file, const ModeInfo& mode) {
    const Bsave memory = split_screen_file(file, mode).pixels;
    const std::optional<std::size_t> offset = screen_offset(memory, mode);
    const std::size_t start = offset.value_or(0);
    const std::size_t length = memory.data.size();
    const std::size_t step = plane_bytes(mode.screen.width, mode);
    const bool whole = is_whole_screen(start + length, mode);
    // Outside video memory, it would be a buffer that a game drew in, or the PCjr's screen in ordinary memory.
    if (length < step || (!offset && (!whole || (mode.mode != Mode::screen13 && mode.banks == 1)))) {
        return std::nullopt;
    }
    // Nobody saves a plane with just the length of SCREEN 13.
    const bool planar = mode.banks == 1 && mode.bits == 1;
    if (planar && length - screen_bytes(info(Mode::screen13)) <= 16) {
        return std::nullopt;
    }
    // A plane's rows go on past the screen, where programs keep a second page or scroll to.
    ModeInfo measured = mode;
    measured.screen.height = planar ? static_cast<std::int32_t>((start + length) / step) : mode.screen.height;
    Reading reading = measure_screen(memory.data, start, measured);
    reading.candidate = {mode.mode, {}, Content::screen, mode.screen, 1};
    for (const auto [other, surprise] : popularity) {
        if (same_screen(info(other), mode)) {
            reading.candidate->modes.push_back(other);
        }
    }
    if (mode.mode == Mode::screen13) {
        const std::size_t rows = (start % step + std::min(length, screen_bytes(mode) - start)) / step;
        reading.candidate->size.height = static_cast<std::int32_t>(rows);
    } else if (mode.banks == 1) {
        reading.flaw = "it has one bit a pixel, and may be one of several planes (see --planes)";
    }
    reading.exact = offset && (whole || length % step == 0);
    reading.surprise = (offset ? 0 : 12) + (whole ? 0 : 10);
    // Few programs save more of a plane than the tallest screen has, so that needs more than a chance lead.
    if (planar && !whole && length > screen_bytes(info(Mode::screen12))) {
        reading.surprise += 64 + reading.bits / 8;
    }
    if (start + length <= static_cast<std::size_t>(mode.banks - 1) * bank_bytes && mode.banks > 2) {
        reading.surprise += 10;
        reading.flaw = "it holds only a part of the screen";
    }
    const Bytes beyond = Bytes(memory.data).subspan(std::min(length, screen_bytes(mode) - start));
    if (reading.flaw.empty() && count_used(beyond) > count_used(memory.data) / 4) {
        reading.flaw = "much of the data is left over";
    }
    // Many games draw in an array as large as SCREEN 13, and save that.
    if (!offset && (mode.mode != Mode::screen13 || reading.bits > 0.7 * data_bits(memory.data))) {
        reading.flaw = "it was not saved from video memory";
        // A whole segment, though, may hold anything.
        reading.flaw_is_slight = mode.mode == Mode::screen13 && length < max_bsave_bytes;
    }
    return reading;
}

void add_foreign_screens(const Bsave& memory, std::vector<Reading>& readings) {
    if (memory.segment < 0xb000 || memory.segment >= 0xc000) {
        return;
    }
    constexpr ModeInfo text{.screen = {80, 103}, .bits = 8, .planes = 1, .banks = 1};
    if (memory.data.size() <= 2 * bank_bytes) {
        readings.push_back({.other = "a text screen",
                            .bits = measure_screen(every_other(memory.data, 0), 0, text).bits +
                                    measure_screen(every_other(memory.data, 1), 0, text).bits,
                            .exact = true});
    }
    const ModeInfo& same_rows = info(Mode::tandy5);
    if (memory.data.size() > 3 * bank_bytes) {
        const std::size_t step = plane_bytes(same_rows.screen.width, same_rows);
        std::vector<std::uint8_t> planar(step * static_cast<std::size_t>(same_rows.screen.height));
        std::vector<std::uint8_t> outside = memory.data;
        outside.resize(std::max(outside.size(), screen_bytes(same_rows)));
        std::vector<PackedRow> rows;
        for (std::int32_t y = 0; y < same_rows.screen.height; ++y) {
            std::uint8_t* row = &planar[static_cast<std::size_t>(y) * step];
            for (std::size_t i = 0; i < step; ++i) {
                row[i / 2 + i % 2 * (step / 2)] = std::exchange(outside[row_address(y, same_rows) + i], 0);
            }
            rows.push_back({row, y == 0 ? nullptr : row - step, 640});
        }
        readings.push_back({.other = "a screen of the Tandy's SCREEN 6, which cannot be read",
                            .bits = picture_bits(rows, {.bits = 1, .planes = 2}) + data_bits(outside),
                            .exact = true});
    }
}

} // namespace blitloom::qbasic::detail
