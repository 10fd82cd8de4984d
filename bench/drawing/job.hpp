#pragma once

// One row of the benchmark: many shapes or lines of text of one kind, on one screen.
//
// A peer that lacks a shape is given it ready-made, as the rectangles, points or triangles that it draws fastest. It is
// also given each glyph's place. None of that is timed, while blitloom works it all out in every draw.

#include <blitloom/text.hpp>

#include <functional>
#include <string>
#include <vector>

namespace bench {

using blitloom::Point;
using blitloom::Rect;

enum class Figure { points, line, wide_line, rect, circle, disc, polygon, text };

inline constexpr std::int32_t wide_line_width = 5;

struct Item {
    /// The ends of a line, the corners of a polygon, or the place of a point, a circle or a text.
    std::vector<Point> points;
    /// Around it.
    Rect box;
    std::string text{};
};

struct GlyphCopy {
    /// Into Job::glyph_areas.
    std::size_t glyph;
    Point to;
};

struct Job {
    std::string name;
    Figure figure;
    blitloom::Color color;
    std::vector<Item> items{};
    /// A circle at (0, 0), as runs of pixels.
    std::vector<Rect> runs{};

    blitloom::Font font{};
    bool hard_edges = false;
    /// The font's glyphs, trimmed to their pixels, as alpha8.
    blitloom::Image sheet{};
    std::vector<Rect> glyph_areas{};
    std::vector<GlyphCopy> copies{};
    /// The outline font that it is, or one whose letters are as wide.
    std::string font_file{};
    float font_size = 0;

    /// What the times are for: each glyph, or each item.
    [[nodiscard]] int draws() const { return static_cast<int>(copies.empty() ? items.size() : copies.size()); }
};

struct Engine {
    std::string name;
    std::function<void()> draw;
};

inline constexpr blitloom::Size screen_size{1280, 720};

[[nodiscard]] std::vector<Job> make_jobs();
/// A Canvas, a DrawList and the C interface, in that order.
void add_ours(const Job& job, const blitloom::ImageView& screen, std::vector<Engine>& engines);

} // namespace bench

/// What each peer's module exports. The screen is xrgb8888.
extern "C" void add_peer(const bench::Job& job, const blitloom::ImageView& screen, std::vector<bench::Engine>& engines);
