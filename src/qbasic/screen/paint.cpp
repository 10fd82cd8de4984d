// PAINT. Unlike a flood fill, it works on whole stretches of a row between border pixels, and does not enter a stretch
// that already looks painted. Programs rely on that, and on what their tiles do to it, so the same order is kept here.
#include "qbasic/packing.hpp"
#include "qbasic/screen/state.hpp"

#include <cstring>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;

/// Rows of eight pixels, or of one byte's worth.
Image tile_from(std::string_view bytes, const ModeInfo& mode) {
    const auto planes = static_cast<std::size_t>(mode.planes);
    std::vector<std::uint8_t> padded(bytes.begin(), bytes.end());
    padded.resize((bytes.size() + planes - 1) / planes * planes);
    Image tile({8 / mode.bits, static_cast<std::int32_t>(padded.size() / planes)}, Format::indexed8);
    detail::unpack(padded.data(), {.plane = 1, .row = planes}, mode, tile);
    return tile;
}

bool same_row(const Image& a, std::int32_t a_row, const Image& b) {
    return std::equal(b.view().row(0), b.view().row(0) + b.width(), a.view().row(a_row));
}

/// What is painted, repeated to the width of the viewport so that stretches can be compared and copied whole.
class Pattern {
public:
    Pattern(std::uint8_t color, std::int32_t width, std::vector<std::uint8_t>& memory)
        : width_(static_cast<std::size_t>(width)), rows_(memory) {
        rows_.assign(width_, color);
    }

    /// `corner` is that of the viewport, in the coordinates that the tile is aligned to.
    Pattern(const Image& tile, const Image& background, Point corner, std::int32_t width,
            std::vector<std::uint8_t>& memory)
        : width_(static_cast<std::size_t>(width)), rows_(memory), height_(tile.height()), first_row_(corner.y),
          tile_(&tile), has_background_(!background.empty()) {
        rows_.clear();
        for (std::int32_t y = 0; y < height_ + (has_background_ ? 1 : 0); ++y) {
            const std::uint8_t* row = y < height_ ? tile.view().row(y) : background.view().row(0);
            for (std::int32_t x = 0; x < width; ++x) {
                rows_.push_back(row[(corner.x + x) % tile.width()]);
            }
        }
    }

    [[nodiscard]] bool is_solid() const { return tile_ == nullptr; }

    [[nodiscard]] const std::uint8_t* row(std::int32_t y) const {
        return &rows_[static_cast<std::size_t>(tile_row(y)) * width_];
    }

    /// Whether a stretch of the screen's row y stops the paint.
    [[nodiscard]] bool looks_painted(const std::uint8_t* pixels, std::int32_t y, std::int32_t left,
                                     std::int32_t right) const {
        const auto matches = [&](const std::uint8_t* wanted) {
            return std::memcmp(pixels + left, wanted + left, static_cast<std::size_t>(right - left)) == 0;
        };
        if (is_solid() || !matches(row(y))) {
            return is_solid() && matches(row(y));
        }
        // A tile's blank rows, and those like the background, look the same before they are painted.
        const std::uint8_t* own = tile_->view().row(tile_row(y));
        return !std::all_of(own, own + tile_->width(), std::logical_not()) &&
               !(has_background_ && right - left >= tile_->width() && matches(&rows_[rows_.size() - width_]));
    }

private:
    [[nodiscard]] std::int32_t tile_row(std::int32_t y) const { return is_solid() ? 0 : (first_row_ + y) % height_; }

    std::size_t width_;
    std::vector<std::uint8_t>& rows_;
    std::int32_t height_ = 1;
    std::int32_t first_row_ = 0;
    const Image* tile_ = nullptr;
    bool has_background_ = false;
};

class Painting {
public:
    Painting(const ImageView& area, const Pattern& pattern, std::uint8_t border)
        : area_(area), canvas_(area), pattern_(pattern), border_(border),
          done_(pattern.is_solid() ? 0
                                   : static_cast<std::size_t>(area.width()) * static_cast<std::size_t>(area.height())) {
    }

    void run(Point seed) {
        waiting_.push_back({seed.y, seed.x, seed.x + 1, 0});
        while (!waiting_.empty()) {
            const Stretch found = waiting_.back();
            waiting_.pop_back();
            const std::uint8_t* row = area_.row(found.y);
            const std::int32_t left = stretch_start(row, found.left);
            const std::int32_t right = stretch_end(row, found.right, area_.width());
            if (found.heading == 0) {
                search({found.y + 1, left, right, 1});
                search({found.y - 1, left, right, -1});
            } else {
                // Where the stretch is wider than the one it was reached from, the paint also turns back.
                search({found.y + found.heading, left, right, found.heading});
                search({found.y - found.heading, left, found.left, -found.heading});
                search({found.y - found.heading, found.right, right, -found.heading});
            }
            fill(found.y, left, right);
        }
    }

private:
    /// `right` is excluded, and `heading` is 1 when the paint is on its way down.
    struct Stretch {
        std::int32_t y;
        std::int32_t left;
        std::int32_t right;
        std::int32_t heading;
    };

    [[nodiscard]] std::int32_t stretch_start(const std::uint8_t* row, std::int32_t x) const {
        while (x > 0 && row[x - 1] != border_) {
            --x;
        }
        return x;
    }

    [[nodiscard]] std::int32_t stretch_end(const std::uint8_t* row, std::int32_t x, std::int32_t limit) const {
        const void* found = std::memchr(row + x, border_, static_cast<std::size_t>(limit - x));
        return found != nullptr ? static_cast<std::int32_t>(static_cast<const std::uint8_t*>(found) - row) : limit;
    }

    [[nodiscard]] std::uint8_t* done_at(std::int32_t x, std::int32_t y) {
        return &done_[static_cast<std::size_t>(y) * static_cast<std::size_t>(area_.width()) +
                      static_cast<std::size_t>(x)];
    }

    /// Queues the stretches within a part of a row that are still to be painted.
    void search(const Stretch& part) {
        if (part.y < 0 || part.y >= area_.height()) {
            return;
        }
        const std::uint8_t* row = area_.row(part.y);
        for (std::int32_t x = part.left; x < part.right; ++x) {
            if (row[x] == border_) {
                continue;
            }
            const std::int32_t end = stretch_end(row, x, part.right);
            // Some tiles would send QBasic round in circles for ever.
            const bool done =
                !done_.empty() && std::memchr(done_at(x, part.y), 0, static_cast<std::size_t>(end - x)) == nullptr;
            if (!done && !pattern_.looks_painted(row, part.y, x, end)) {
                waiting_.push_back({part.y, x, end, part.heading});
            }
            x = end;
        }
    }

    void fill(std::int32_t y, std::int32_t left, std::int32_t right) {
        const std::int32_t width = right - left;
        if (pattern_.is_solid()) {
            canvas_.fill({left, y, width, 1}, *pattern_.row(y));
        } else {
            canvas_.draw({pattern_.row(y) + left, {width, 1}, width, Format::indexed8}, {left, y},
                         {.blend = Blend::copy});
            std::fill_n(done_at(left, y), width, 1);
        }
    }

    ImageView area_;
    Canvas canvas_;
    const Pattern& pattern_;
    std::uint8_t border_;
    std::vector<Stretch> waiting_;
    /// For a tile: 1 for each pixel that has been painted.
    std::vector<std::uint8_t> done_;
};

/// The paint runs as it would with no clip, and only then is masked by it.
bool paint_with(ScreenState& state, Point at, const Pattern& pattern, std::uint8_t border) {
    if (!state.viewport.contains(at) || state.pixels().row(at.y)[at.x] == border) {
        return false;
    }
    const ImageView area = state.pixels().view(state.viewport);
    const Point seed{at.x - state.viewport.x, at.y - state.viewport.y};
    if (state.clip) {
        Image copy(area);
        Painting(copy, pattern, border).run(seed);
        state.canvas.draw(copy, state.viewport.position(), {.blend = Blend::copy});
    } else {
        Painting(area, pattern, border).run(seed);
    }
    return true;
}

/// A seed outside the viewport leaves the pen where it was.
void move_pen_to_seed(ScreenState& state, Point seed) {
    state.move_pen(state.viewport.contains(seed) ? seed : state.pen.at);
}

} // namespace

bool detail::paint_solid(ScreenState& state, Point at, std::uint8_t color, std::uint8_t border) {
    return paint_with(state, at, Pattern(color, state.viewport.width, state.scratch), border);
}

void Screen::paint(const Coord& at, Attribute color, Attribute border) {
    ScreenState& state = *state_;
    const Point seed = state.resolve(at);
    move_pen_to_seed(state, seed);
    if (paint_solid(state, seed, state.index_of(color), state.index_of(border.is_given() ? border : color))) {
        state.pen.color = state.index_of(color);
    }
}

void Screen::paint_tile(const Coord& at, std::string_view tile, Attribute border, std::string_view background) {
    ScreenState& state = *state_;
    constexpr std::size_t longest = 256;
    require(!tile.empty() && tile.size() <= longest && background.size() <= longest);
    const Image rows = tile_from(tile, info(state.mode));
    const Image ground = background.empty() ? Image() : tile_from(background, info(state.mode));
    // The paint could not tell where it had been, with three rows running that are like the background.
    for (std::int32_t y = 0, run = 0; y < rows.height() && !ground.empty(); ++y) {
        run = same_row(rows, y, ground) ? run + 1 : 0;
        require(run < std::min(rows.height(), 3));
    }
    const Point seed = state.resolve(at);
    move_pen_to_seed(state, seed);
    const Point corner{state.viewport.x - state.origin.x, state.viewport.y - state.origin.y};
    if (paint_with(state, seed, Pattern(rows, ground, corner, state.viewport.width, state.scratch),
                   state.index_of(border))) {
        state.pen.color = state.foreground;
    }
}

} // namespace blitloom::qbasic
