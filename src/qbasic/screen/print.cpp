// PRINT and its cursor. As on a graphics card, there are only pixels: a character replaces its whole cell.
#include "qbasic/screen/state.hpp"

#include <blitloom/files.hpp>
#include <blitloom/text.hpp>

#include <string>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;
using detail::TextCursor;

TextCursor cursor_for(Size cell, Size screen) {
    // The last row of a Hercules card lacks two lines.
    const std::int32_t lines = screen.height + (cell.width == 9 ? 2 : 0);
    const Size grid{std::max(screen.width / cell.width, 1), std::max(lines / cell.height, 1)};
    return {.cell = cell, .grid = grid, .bottom = std::max(grid.height - 1, 1)};
}

Rect rows_area(const TextCursor& text, int top, int bottom) {
    return {0, (top - 1) * text.cell.height, text.grid.width * text.cell.width, (bottom - top + 1) * text.cell.height};
}

void end_row(ScreenState& state) {
    TextCursor& text = state.text;
    text.column = 1;
    if (text.row < text.bottom) {
        ++text.row;
        return;
    }
    // The last row of the screen stays, and text that ends there goes on above it.
    text.row = text.bottom;
    const Rect moving = intersect(rows_area(text, text.top + 1, text.bottom), state.pixels().rect());
    state.canvas.draw(state.pixels().view(moving), rows_area(text, text.top, text.top).position(),
                      {.blend = Blend::copy});
    state.canvas.fill(rows_area(text, text.bottom, text.bottom), 0U);
}

/// The characters must fit on the cursor's row.
void draw_cells(ScreenState& state, std::string_view bytes) {
    TextCursor& text = state.text;
    const auto count = static_cast<int>(bytes.size());
    const Rect cells{(text.column - 1) * text.cell.width, (text.row - 1) * text.cell.height, count * text.cell.width,
                     text.cell.height};
    state.canvas.fill(cells, 0U);
    // A cell of 14 lines shows the middle of the font of 16.
    const ClipScope inside(state.canvas, cells);
    state.canvas.draw_text(from_code_page_437(bytes), {cells.x, cells.y - (text.cell.height == 14 ? 1 : 0)},
                           {.font = text.cell.height == 8 ? Font::builtin_8x8() : Font::builtin_8x16(),
                            .ink = state.foreground,
                            .letter_spacing = text.cell.width - 8});
    text.column += count;
}

void write(ScreenState& state, std::string_view bytes) {
    while (!bytes.empty()) {
        if (state.text.column > state.text.grid.width) {
            end_row(state);
        }
        const int room = state.text.grid.width - state.text.column + 1;
        const std::string_view part = bytes.substr(0, static_cast<std::size_t>(room));
        draw_cells(state, part);
        bytes.remove_prefix(part.size());
    }
}

void write_spaces(ScreenState& state, int count) {
    write(state, std::string(static_cast<std::size_t>(count), ' '));
}

/// One cell on or back, round the ends of rows but not out of those that scroll.
void step_cursor(TextCursor& text, int by) {
    const int width = text.grid.width;
    const int cell = (std::min(text.row, text.bottom) - 1) * width + std::min(text.column, width) - 1 + by;
    if (cell >= (text.top - 1) * width && cell < text.bottom * width) {
        text.row = cell / width + 1;
        text.column = cell % width + 1;
    }
}

constexpr std::string_view control_codes = "\a\t\n\v\f\r\x1c\x1d\x1e\x1f";

void obey_control_code(ScreenState& state, char code) {
    TextCursor& text = state.text;
    if (code == '\t') {
        write_spaces(state, 8 - (text.column - 1) % 8);
    } else if (code == '\n' || code == '\r') {
        end_row(state);
    } else if (code == '\v') {
        text.row = text.top;
        text.column = 1;
    } else if (code == '\f') {
        clear_text_rows(state, text.top, text.bottom);
    } else if (code != '\a') {
        // Right, left, up and down.
        step_cursor(text,
                    std::array{1, -1, -text.grid.width, text.grid.width}.at(static_cast<std::size_t>(code - '\x1c')));
    }
}

/// The code points of the 256 bytes.
const std::u32string& code_page() {
    static const std::u32string codes = [] {
        std::string bytes;
        for (int byte = 0; byte < 256; ++byte) {
            bytes += static_cast<char>(byte);
        }
        std::u32string all;
        const std::string text = from_code_page_437(bytes);
        for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(io::first_character(rest).length)) {
            all += io::first_character(rest).code;
        }
        return all;
    }();
    return codes;
}

} // namespace

TextCursor detail::text_cursor_for(Mode mode, Size screen) {
    const std::int32_t lines = info(mode).screen.height;
    return cursor_for({mode == Mode::screen3 ? 9 : 8, lines == 200 ? 8 : lines < 400 ? 14 : 16}, screen);
}

void detail::clear_text_rows(ScreenState& state, int top, int bottom) {
    state.canvas.fill(rows_area(state.text, top, bottom), 0U);
    state.text.row = top;
    state.text.column = 1;
}

void Screen::print(std::string_view text) {
    ScreenState& state = *state_;
    const detail::WholeScreen whole(state);
    const TextCursor& cursor = state.text;
    const auto width = std::ranges::count_if(text, [](unsigned char c) { return c >= ' '; });
    if (cursor.column > 1 && cursor.row < cursor.grid.height && cursor.column - 1 + width > cursor.grid.width &&
        text.find_first_of("\r\n") == std::string_view::npos) {
        end_row(state);
    }
    while (!text.empty()) {
        const std::string_view plain = text.substr(0, text.find_first_of(control_codes));
        write(state, plain);
        if (plain.size() < text.size()) {
            obey_control_code(state, text[plain.size()]);
        }
        text.remove_prefix(std::min(plain.size() + 1, text.size()));
    }
}

void Screen::print(std::u8string_view text) {
    std::string bytes;
    for (std::string_view rest(reinterpret_cast<const char*>(text.data()), text.size()); !rest.empty();) {
        const io::Character character = io::first_character(rest);
        const std::size_t byte = character.code < 0x80 ? character.code : code_page().find(character.code);
        bytes += character.valid && byte != std::u32string::npos ? static_cast<char>(byte) : '?';
        rest.remove_prefix(character.length);
    }
    print(bytes);
}

void Screen::print_line(std::string_view text) {
    print(text);
    print("\n");
}

void Screen::next_zone() {
    constexpr int zone = 14;
    const int next = (state_->text.column - 1) / zone + 1;
    if (next < state_->text.grid.width / zone) {
        tab(next * zone + 1);
    } else {
        print("\n");
    }
}

void Screen::tab(int column) {
    ScreenState& state = *state_;
    const detail::WholeScreen whole(state);
    const int wanted = (std::max(column, 1) - 1) % state.text.grid.width + 1;
    if (wanted < state.text.column) {
        end_row(state);
    }
    write_spaces(state, wanted - state.text.column);
}

void Screen::locate(std::optional<int> row, std::optional<int> column) {
    TextCursor& text = state_->text;
    const int new_row = row.value_or(text.row);
    const int new_column = column.value_or(std::min(text.column, text.grid.width));
    require(new_row >= text.top && new_row <= (text.confined ? text.bottom : text.grid.height) && new_column >= 1 &&
            new_column <= text.grid.width);
    text.row = new_row;
    text.column = new_column;
}

int Screen::row() const {
    const TextCursor& text = state_->text;
    return text.column > text.grid.width && text.row < text.bottom ? text.row + 1 : text.row;
}

int Screen::column() const {
    return state_->text.column > state_->text.grid.width ? 1 : state_->text.column;
}

Size Screen::text_size() const {
    return state_->text.grid;
}

void Screen::set_text_rows(int rows) {
    ScreenState& state = *state_;
    const TextCursor usual = detail::text_cursor_for(state.mode, pixels().size());
    const TextCursor small = cursor_for({8, 8}, pixels().size());
    const bool has_small = info(state.mode).segment == 0xa000;
    require(rows == usual.grid.height || (has_small && rows == small.grid.height));
    if (rows != state.text.grid.height) {
        state.text = rows == usual.grid.height ? usual : small;
        cls(0);
    }
}

void Screen::view_print(int top, int bottom) {
    TextCursor& text = state_->text;
    require(top >= 1 && top <= bottom && bottom <= text.grid.height);
    text = {text.cell, text.grid, top, 1, top, bottom, true};
}

void Screen::view_print() {
    TextCursor& text = state_->text;
    text = {text.cell, text.grid, text.row, text.column, 1, std::max(text.grid.height - 1, 1), false};
}

} // namespace blitloom::qbasic
