// COLOR, PALETTE and the VGA's colour ports.
#include "qbasic/screen/state.hpp"

#include <blitloom/qbasic/palettes.hpp>

#include <string>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;

constexpr int mask_port = 0x3c6;
constexpr int read_port = 0x3c7;
constexpr int write_port = 0x3c8;
constexpr int data_port = 0x3c9;

Palette& own_palette(ScreenState& state) {
    Palette* palette = state.own.palette();
    if (palette == nullptr) {
        throw Error(ErrorCode::invalid_argument, "a QBasic screen that borrows its pixels has no palette to change");
    }
    return *palette;
}

/// The modes of 200 lines keep the CGA's bright colours at 16 to 23.
std::uint8_t entry_for(Mode mode, std::int32_t number) {
    return static_cast<std::uint8_t>(info(mode).screen.height == 200 && number >= 8 ? number + 8 : number);
}

detail::Dac& dac_of(ScreenState& state) {
    if (!state.dac) {
        state.dac.emplace();
        for (std::int32_t number = 0; number < 64 && !has_rgb_palette(state.mode); ++number) {
            if (const std::optional<Color> color = display_color(state.mode, number)) {
                state.dac->entries.set(entry_for(state.mode, number), *color);
            }
        }
        for (std::uint8_t index = 0; index <= state.highest_index && !has_rgb_palette(state.mode); ++index) {
            const Color color = default_palette(state.mode)[index];
            state.dac->entry_of.at(index) = entry_for(state.mode, color_number(state.mode, color).value_or(index));
        }
    }
    return *state.dac;
}

bool is_own_entry(const ScreenState& state, std::uint8_t entry) {
    return has_rgb_palette(state.mode) && entry <= state.highest_index;
}

void write_entry(ScreenState& state, std::uint8_t entry, Color color) {
    Palette& palette = own_palette(state);
    (is_own_entry(state, entry) ? palette : dac_of(state).entries).set(entry, color);
    for (std::uint8_t index = 0; index <= state.highest_index && !has_rgb_palette(state.mode); ++index) {
        if (dac_of(state).entry_of.at(index) == entry) {
            palette.set(index, color);
        }
    }
}

[[noreturn]] void refuse_port(int port) {
    throw Error(ErrorCode::invalid_argument,
                "port " + std::to_string(port) + " is not one of the VGA's colour ports, or not for that use");
}

} // namespace

void Screen::set_palette(int index, std::int32_t number) {
    ScreenState& state = *state_;
    const std::optional<Color> color = display_color(state.mode, number);
    require(index >= 0 && index <= state.highest_index && (color || number == -1));
    const auto which = static_cast<std::uint8_t>(index);
    if (color && has_rgb_palette(state.mode)) {
        own_palette(state).set(which, *color);
    } else if (color) {
        own_palette(state).set(which, dac_of(state).entries[entry_for(state.mode, number)]);
        dac_of(state).entry_of.at(which) = entry_for(state.mode, number);
    }
}

void Screen::palette_using(std::span<const std::int32_t> numbers) {
    require(numbers.size() > state_->highest_index);
    numbers = numbers.first(state_->highest_index + 1U);
    require(std::ranges::all_of(numbers,
                                [&](std::int32_t number) { return number == -1 || display_color(mode(), number); }));
    for (int index = 0; const std::int32_t number : numbers) {
        set_palette(index++, number);
    }
}

void Screen::reset_palette() {
    own_palette(*state_) = default_palette(mode());
    state_->dac.reset();
}

void Screen::color(std::optional<int> first, std::optional<int> second) {
    ScreenState& state = *state_;
    require(state.mode != Mode::screen2 && state.mode != Mode::screen3 && first.value_or(0) >= 0 &&
            second.value_or(0) >= 0);
    if (state.mode == Mode::screen1) {
        require(first.value_or(0) <= UINT8_MAX && second.value_or(0) <= UINT8_MAX);
        set_palette(0, first ? *first % 16 : -1);
        // Green, red and brown, or else cyan, magenta and white.
        for (int index = 1; index <= 3 && second; ++index) {
            set_palette(index, 2 * index + *second % 2);
        }
    } else if (state.mode == Mode::screen4) {
        require(first.value_or(0) < 16 && !second);
        if (first) {
            own_palette(state).set(1, default_palette(Mode::screen7)[static_cast<std::uint8_t>(*first)]);
        }
    } else {
        require(first.value_or(0) <= state.highest_index && !(second && has_rgb_palette(state.mode)));
        set_palette(0, second.value_or(-1));
        state.foreground = state.index_of(first);
    }
}

void Screen::out(int port, int value) {
    require(value >= 0 && value <= UINT8_MAX);
    detail::Dac& dac = dac_of(*state_);
    if (port == write_port || port == read_port) {
        (port == write_port ? dac.write_step : dac.read_step) = 3 * value;
    } else if (port == data_port) {
        dac.levels.at(static_cast<std::size_t>(dac.write_step % 3)) = widen(static_cast<std::uint8_t>(value % 64));
        if (dac.write_step % 3 == 2) {
            write_entry(*state_, static_cast<std::uint8_t>(dac.write_step / 3),
                        {dac.levels[0], dac.levels[1], dac.levels[2]});
        }
        dac.write_step = (dac.write_step + 1) % (3 * Palette::capacity);
    } else if (port != mask_port || value != UINT8_MAX) {
        refuse_port(port);
    }
}

int Screen::inp(int port) {
    if (port != data_port) {
        refuse_port(port);
    }
    detail::Dac& dac = dac_of(*state_);
    const auto entry = static_cast<std::uint8_t>(dac.read_step / 3);
    const Color color = (is_own_entry(*state_, entry) ? own_palette(*state_) : dac.entries)[entry];
    const int level = narrow(std::array{color.r, color.g, color.b}.at(static_cast<std::size_t>(dac.read_step % 3)));
    dac.read_step = (dac.read_step + 1) % (3 * Palette::capacity);
    return level;
}

} // namespace blitloom::qbasic
