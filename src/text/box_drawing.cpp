#include "text/builtin_font.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// Each character is followed by the number of lines in its left, upper, right and lower arm.
constexpr std::u32string_view junctions = U"─1010│0101┌0011┐1001└0110┘1100├0111┤1101┬1011┴1110┼1111"
                                          U"═2020║0202╔0022╗2002╚0220╝2200╠0222╣2202╦2022╩2220╬2222"
                                          U"╒0021╕2001╘0120╛2100╞0121╡2101╤2021╧2120╪2121"
                                          U"╓0012╖1002╙0210╜1200╟0212╢1202╥1012╨1210╫1212";

class Junction {
public:
    Junction(std::u32string_view arms, std::int32_t height) : arms_(arms), height_(height) {}

    /// A double arm is a thick one with its middle taken out. Single arms then go on top.
    [[nodiscard]] CellRows draw() {
        for (std::size_t arm = 0; arm < 4; ++arm) {
            if (lines(arm) == 2) {
                paint_arm(arm, 1, crosses_double(arm) ? 1 : 0, true);
            }
        }
        for (std::size_t arm = 0; arm < 4; ++arm) {
            if (lines(arm) == 2) {
                paint_arm(arm, 0, 0, false);
            }
        }
        for (std::size_t arm = 0; arm < 4; ++arm) {
            if (lines(arm) == 1) {
                const bool stops_short = lines(arm + 1) == 2 && lines(arm + 3) == 2 && lines(arm + 2) == 0;
                paint_arm(arm, 0, stops_short ? -1 : (crosses_double(arm) ? 1 : 0), true);
            }
        }
        return rows_;
    }

private:
    [[nodiscard]] int lines(std::size_t arm) const { return static_cast<int>(arms_[arm % 4] - U'0'); }
    [[nodiscard]] bool crosses_double(std::size_t arm) const { return lines(arm + 1) == 2 || lines(arm + 3) == 2; }

    /// From the edge of the cell to so many pixels past its centre.
    void paint_arm(std::size_t arm, int half_width, int past_center, bool set) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < 8; ++x) {
                const Point from_center{x - 3, y - (height_ / 2 - 1)};
                const int along = (arm % 2 == 0 ? from_center.x : from_center.y) * (arm < 2 ? 1 : -1);
                const int across = arm % 2 == 0 ? from_center.y : from_center.x;
                if (along <= past_center && across >= -half_width && across <= half_width) {
                    std::uint8_t& row = rows_[static_cast<std::size_t>(y)];
                    row = static_cast<std::uint8_t>(set ? row | 1 << x : row & ~(1 << x));
                }
            }
        }
    }

    std::u32string_view arms_;
    std::int32_t height_;
    CellRows rows_{};
};

struct Pattern {
    char32_t character;
    /// Its even and odd rows, or the rows of its upper and lower half.
    std::uint8_t first;
    std::uint8_t second;
    bool by_halves = false;
};

constexpr std::array<Pattern, 8> patterns{{{U'█', 0xff, 0xff},
                                           {U'▌', 0x0f, 0x0f},
                                           {U'▐', 0xf0, 0xf0},
                                           {U'░', 0x11, 0x44},
                                           {U'▒', 0x55, 0xaa},
                                           {U'▓', 0xee, 0xbb},
                                           {U'▀', 0xff, 0x00, true},
                                           {U'▄', 0x00, 0xff, true}}};

} // namespace

std::optional<CellRows> box_drawing(char32_t character, std::int32_t height) {
    if (const std::size_t at = junctions.find(character); at != std::u32string_view::npos && character > U'9') {
        return Junction(junctions.substr(at + 1, 4), height).draw();
    }
    const auto pattern = std::ranges::find(patterns, character, &Pattern::character);
    if (pattern == patterns.end()) {
        return std::nullopt;
    }
    CellRows rows{};
    for (std::int32_t y = 0; y < height; ++y) {
        const bool first = pattern->by_halves ? y < height / 2 : y % 2 == 0;
        rows[static_cast<std::size_t>(y)] = first ? pattern->first : pattern->second;
    }
    return rows;
}

} // namespace blitloom::detail
