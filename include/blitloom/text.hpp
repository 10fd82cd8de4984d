#pragma once

// Fonts, and how Painter::draw_text() lays text out. Text is UTF-8 and runs from left to right, one glyph for each code
// point. Scripts that need shaping or reordering, such as Arabic and Devanagari, are not supported.

#include <blitloom/api.h>
#include <blitloom/shapes.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom {

namespace detail {
class FontData;
}

/// The picture of one character.
struct Glyph {
    /// It may be empty. Unless the font is `colored`, only its alpha counts.
    Sprite picture{};
    /// From the pen, which is at the top of the line, to the picture's corner.
    Point offset{};
    /// How far the pen then moves.
    std::int32_t advance = 0;
};

enum class GlyphKind : std::uint8_t {
    /// Pixels that are at least half opaque are drawn in the ink, and the rest not at all.
    hard,
    /// The ink is blended by each pixel's alpha.
    smooth,
    /// The glyphs have colours of their own, which the ink tints.
    colored,
};

/// All that a font is made of, for a format of your own. See also Font::from_sheet() and load_font().
struct FontSource {
    /// From one line to the next.
    std::int32_t line_height = 0;
    /// From the top of a line down to where the letters stand.
    std::int32_t baseline = 0;
    /// How far glyphs reach above or below their line. Rows past that are cut off.
    std::int32_t overhang = 0;
    GlyphKind kind = GlyphKind::hard;
    /// Gives nothing for a character that the font lacks. Glyphs are asked for on first use, and kept. The two
    /// functions are called by one thread at a time.
    std::function<std::optional<Glyph>(char32_t)> glyph{};
    /// What to add to the advance between two characters. It may be null.
    std::function<std::int32_t(char32_t left, char32_t right)> kerning{};
};

/// How a picture is cut into glyphs.
struct GlyphSheet {
    Size cell{8, 8};
    /// The characters of the cells, row by row, in UTF-8. The default is code page 437 for a sheet of 256 cells, and
    /// for any other the code points from the space on.
    std::string_view characters{};
    /// The background. A sheet with neither a key nor a clear pixel takes its commonest colour as that.
    std::optional<Key> key{};
    /// Gives each glyph the width of its pixels and one more, and blank ones half a cell.
    bool proportional = false;
};

/// Glyphs at one size. It never changes and may be shared between threads, and copies share its memory.
///
/// A character that it lacks is drawn as the other case of that letter, or else as U+FFFD or "?".
class BLITLOOM_API Font {
public:
    /// The most pixels that a line, a side of a glyph, an offset or an advance may measure, after any scaling.
    static constexpr std::int32_t max_size = 4096;

    /// The built-in 8x8 font.
    Font() = default;
    explicit Font(FontSource source);
    /// The built-in fonts, which have all of code page 437 and Latin-1.
    [[nodiscard]] static Font builtin_8x8() { return {}; }
    [[nodiscard]] static Font builtin_8x16();
    /// A sheet in one colour gives glyphs that take the ink. One in several keeps its colours.
    [[nodiscard]] static Font from_sheet(const ConstImageView& pixels, const GlyphSheet& sheet = {});

    /// A new font whose glyphs are these, stretched by any factors. Keep it: it prepares its glyphs afresh.
    [[nodiscard]] Font stretched(Vec2 factor) const;

    [[nodiscard]] std::int32_t line_height() const;
    [[nodiscard]] std::int32_t baseline() const;
    [[nodiscard]] GlyphKind kind() const;
    /// Nothing if the font lacks the character.
    [[nodiscard]] std::optional<Glyph> glyph(char32_t character) const;
    [[nodiscard]] std::int32_t kerning(char32_t left, char32_t right) const;

private:
    friend class detail::FontData;

    std::shared_ptr<const detail::FontData> data_;
};

/// `justify` widens the spaces of wrapped lines to fill the box, and is otherwise `left`.
enum class Align : std::uint8_t { left, center, right, justify };
/// `baseline` is that of the first line. In a box it is `top`.
enum class VerticalAlign : std::uint8_t { top, middle, bottom, baseline };

struct TextStyle {
    Font font{};
    Ink ink = white;
    /// Whole-number magnification, from 1 to 64. The distances below are in the target's pixels, whatever the scale.
    std::int32_t scale = 1;
    /// These two thicken and slant the font's own glyphs.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;

    Align align = Align::left;
    VerticalAlign vertical_align = VerticalAlign::top;
    /// Whether lines are broken to fit the width of a box.
    bool wrap = true;
    bool kerning = true;
    /// Added between characters, and between lines. At most Font::max_size either way.
    std::int32_t letter_spacing = 0;
    std::int32_t line_spacing = 0;

    /// Under the text, from the back: a rectangle behind each line, a shadow and an outline.
    std::optional<Ink> background{};
    std::optional<Ink> shadow{};
    Point shadow_offset{1, 1};
    std::optional<Ink> outline{};
    /// From 1 to 64.
    std::int32_t outline_width = 1;

    /// With `copy` or a raster operation, every font is drawn as a hard one.
    Blend blend = Blend::normal;
    /// Draws only the characters that start within so many bytes, each where the whole text has it. For dialogue that
    /// appears letter by letter.
    std::size_t reveal = std::numeric_limits<std::size_t>::max();
};

/// As a width to wrap to: no wrapping.
inline constexpr std::int32_t any_width = std::numeric_limits<std::int32_t>::max();

/// The widest line by the height of all the lines, in a box of that width. It counts advances, so a shadow, an outline
/// or a slant may reach past it. An empty text has one line.
[[nodiscard]] BLITLOOM_API Size measure_text(std::string_view text, const TextStyle& style = {},
                                             std::int32_t width = any_width);

/// The lines that a box of that width shows, as parts of `text`.
[[nodiscard]] BLITLOOM_API std::vector<std::string_view> wrap_text(std::string_view text, const TextStyle& style,
                                                                   std::int32_t width);

/// The UTF-8 for bytes as a PC's screen shows them. Every byte becomes one glyph, so 1 is a face and 10 is no new line.
[[nodiscard]] BLITLOOM_API std::string from_code_page_437(std::string_view bytes);

} // namespace blitloom
