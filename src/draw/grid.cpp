// From a Grid to the GridDraws of its visible cells.

#include "draw/grid.hpp"

#include <blitloom/painter.hpp>

#include "draw/draw_sprite.hpp"
#include "draw/image_draw.hpp"
#include "draw/misuse.hpp"
#include "draw/prepare.hpp"
#include "geometry/divide.hpp"

#include <algorithm>

namespace blitloom {
namespace detail {
namespace {

/// Farther than any draw can reach back from, and safe to add to.
constexpr std::int64_t far_away = std::int64_t{1} << 62;
/// The most cells that a Canvas looks up at a time.
constexpr std::int64_t cells_on_stack = 2048;

/// One axis of a grid on the target.
struct GridAxis {
    GridAxis(std::int64_t at, std::int32_t cell_count, std::int32_t cell_length, bool repeats)
        : cells(cell_count), cell(cell_length), wraps(repeats),
          start(wraps ? at % (cells * cell) : std::clamp(at, -far_away, far_away)) {}

    [[nodiscard]] std::int64_t first_pixel() const { return wraps ? -far_away : start; }
    [[nodiscard]] std::int64_t end_pixel() const { return wraps ? far_away : start + cells * cell; }
    /// Cells are counted from `start`, as if the grid had no ends.
    [[nodiscard]] std::int64_t cell_at(std::int64_t pixel) const { return divide_down(pixel - start, cell); }
    /// The grid's own index of such a cell. It lies outside the grid unless that wraps.
    [[nodiscard]] std::int64_t index(std::int64_t place) const {
        return wraps ? place - divide_down(place, cells) * cells : place;
    }

    std::int64_t cells;
    std::int64_t cell;
    bool wraps;
    std::int64_t start;
};

class GridPlanner {
public:
    GridPlanner(Context& context, const Grid& grid, Offset at, const DrawOptions& options, const LineOffsets& lines)
        : context_(context), grid_(grid), options_(options), lines_(lines),
          across_(at.x, grid.size.width, grid.cell_size.width, grid.wrap_x),
          down_(at.y, grid.size.height, grid.cell_size.height, grid.wrap_y), by_forms_(keeps_form(options)),
          effect_(by_forms_ ? effect_of(context.target, factor_of(options, context.target.format), options.blend)
                            : Effect{}) {
        tiles_[0] = {nullptr, TileKind::empty};
    }

    /// Splits the area until its cells fit in one table, and the rows of a tile that is drawn alone move together.
    void draw(const Box& bounds) {
        const auto [least, most] = line_offsets_in(bounds);
        const Area area = clip({across_.first_pixel() + least.x, down_.first_pixel() + least.y},
                               {across_.end_pixel() + most.x, down_.end_pixel() + most.y}, bounds);
        if (area.empty()) {
            return;
        }
        const Box& box = area.box();
        const Offset first{across_.cell_at(std::int64_t{box.left} - most.x),
                           down_.cell_at(std::int64_t{box.top} - most.y)};
        const Offset last{across_.cell_at(box.right - std::int64_t{1} - least.x),
                          down_.cell_at(box.bottom - std::int64_t{1} - least.y)};
        const Size size{saturate(last.x - first.x + 1), saturate(last.y - first.y + 1)};
        const bool together = least == most;
        // Wherever it is scrolled, so that every frame takes the same memory.
        const std::int64_t unmoved = (area.width() / across_.cell + 2) * (area.height() / down_.cell + 2);
        const std::int64_t count = std::int64_t{size.width} * size.height;
        if (!by_forms_ && together) {
            draw_one_by_one(area, first, size, least);
        } else if (by_forms_ && count <= std::max(cells_on_stack, context_.recording != nullptr ? 2 * unmoved : 0)) {
            submit_table(area, first, size, together ? std::optional(least) : std::nullopt, std::max(count, unmoved));
        } else if (together && size.height == 1) {
            const std::int32_t middle = box.left + area.width() / 2;
            draw({box.left, box.top, middle, box.bottom});
            draw({middle, box.top, box.right, box.bottom});
        } else {
            const std::int32_t middle = together
                                            ? saturate(down_.start + (first.y + size.height / 2) * down_.cell + least.y)
                                            : box.top + area.height() / 2;
            draw({box.left, box.top, box.right, middle});
            draw({box.left, middle, box.right, box.bottom});
        }
    }

private:
    struct Tile {
        const Form* form;
        TileKind kind;
    };

    /// The least and the most along each axis.
    [[nodiscard]] std::pair<Point, Point> line_offsets_in(const Box& box) const {
        Point least = lines_.at(box.top);
        Point most = least;
        for (std::int32_t y = box.top; y < box.bottom && !lines_.offsets.empty(); ++y) {
            const Point offset = lines_.at(y);
            least = {std::min(least.x, offset.x), std::min(least.y, offset.y)};
            most = {std::max(most.x, offset.x), std::max(most.y, offset.y)};
        }
        return {least, most};
    }

    /// Calls `visit(place in the window, cell)` for each cell of a window on the grid. Those outside it are empty.
    template <class Visit>
    [[gnu::always_inline]] void each_cell(Offset first, Size size, Visit visit) const {
        std::ptrdiff_t place = 0;
        for (std::int32_t y = 0; y < size.height; ++y) {
            const std::int64_t row = down_.index(first.y + y);
            for (std::int64_t x = 0, run = 0; x < size.width; x += run) {
                const std::int64_t column = across_.index(first.x + x);
                const bool inside = row >= 0 && row < down_.cells && column >= 0 && column < across_.cells;
                run = std::min(size.width - x, column < 0 ? -column : (inside ? across_.cells - column : size.width));
                const Cell* cells = inside ? grid_.cells.data() + row * across_.cells + column : nullptr;
                for (std::int64_t i = 0; i < run; ++i) {
                    visit(place++, inside ? cells[i] : Cell{});
                }
            }
        }
    }

    /// Null for a cell that draws nothing.
    [[nodiscard]] const Sprite* sprite_of(Cell cell) const {
        const std::size_t index = std::size_t{cell.tile()} - 1;
        return index < grid_.tiles.size() && !grid_.tiles[index].empty() ? &grid_.tiles[index] : nullptr;
    }

    [[gnu::noinline]] Tile look_up(Cell cell) {
        const Sprite* sprite = sprite_of(cell);
        if (sprite == nullptr) {
            return {nullptr, TileKind::empty};
        }
        const Form& form = form_of(*SpriteData::of(*sprite), form_key(context_.target.format, effect_, cell.flip()));
        if (form.trimmed.empty()) {
            return {nullptr, TileKind::empty};
        }
        keep_alive(context_, SpriteData::of(*sprite));
        const bool fills_cell = form.trimmed == Rect{0, 0, grid_.cell_size.width, grid_.cell_size.height};
        return {&form, fills_cell ? static_cast<TileKind>(form.kind) : TileKind::irregular};
    }

    /// `moved` is the one offset of all its lines, if they have one. On a list the table takes `room` cells.
    [[gnu::noinline]] void submit_table(const Area& area, Offset first, Size size, std::optional<Point> moved,
                                        std::int64_t room) {
        std::array<const Form*, cells_on_stack> stack_forms;
        std::array<TileKind, cells_on_stack> stack_kinds;
        const Form** forms = stack_forms.data();
        TileKind* kinds = stack_kinds.data();
        if (Recording* recording = context_.recording) {
            forms = recording->arena().allocate<const Form*>(static_cast<std::size_t>(room));
            kinds = recording->arena().allocate<TileKind>(static_cast<std::size_t>(room));
        }
        each_cell(first, size, [&](std::ptrdiff_t place, Cell cell) {
            const std::size_t slot = (cell.bits() + (cell.bits() >> 23U)) % tiles_.size();
            if (cells_[slot] != cell) [[unlikely]] {
                tiles_[slot] = look_up(cell);
                cells_[slot] = cell;
            }
            forms[place] = tiles_[slot].form;
            kinds[place] = tiles_[slot].kind;
        });

        GridDraw draw;
        draw.forms = forms;
        draw.kinds = kinds;
        draw.size = size;
        draw.cell_size = grid_.cell_size;
        draw.at = corner_of(first, moved.value_or(Point{}));
        draw.effect = effect_;
        if (!moved) {
            const auto skipped = static_cast<std::size_t>(std::max<std::int64_t>(area.y() - lines_.first, 0));
            const std::span<const Point> rest = lines_.offsets.subspan(std::min(skipped, lines_.offsets.size()));
            draw.lines = {keep(context_, rest.first(std::min(rest.size(), static_cast<std::size_t>(area.height())))),
                          lines_.first + static_cast<std::int64_t>(skipped)};
        }
        const GridDraw* kept = keep(context_, std::span<const GridDraw>(&draw, 1)).data();
        submit(context_, {.area = area, .drawable = kept, .grid = moved ? kept : nullptr});
    }

    /// For options that forms cannot stand for.
    void draw_one_by_one(const Area& area, Offset first, Size size, Point moved) {
        DrawOptions own = options_;
        each_cell(first, size, [&](std::ptrdiff_t place, Cell cell) {
            if (const Sprite* sprite = sprite_of(cell)) {
                const Offset at = corner_of({first.x + place % size.width, first.y + place / size.width}, moved);
                own.flip = cell.flip();
                draw_sprite_pixels(context_, *sprite, at, own,
                                   clip(at, {at.x + across_.cell, at.y + down_.cell}, area.box()).box());
            }
        });
    }

    [[nodiscard]] Offset corner_of(Offset cell, Point moved) const {
        return {across_.start + cell.x * across_.cell + moved.x, down_.start + cell.y * down_.cell + moved.y};
    }

    Context& context_;
    const Grid& grid_;
    const DrawOptions& options_;
    const LineOffsets& lines_;
    const GridAxis across_;
    const GridAxis down_;
    const bool by_forms_;
    const Effect effect_;

    /// A cache of look_up(). Every slot starts with the empty cell, which is only ever looked for in the first.
    std::array<Cell, 512> cells_{};
    std::array<Tile, 512> tiles_;
};

void check_grid(Format target, const Grid& grid, const DrawOptions& options) {
    if (options.flip != Flip::none || options.size || options.angle != 0 || options.transform) {
        refuse(ErrorCode::invalid_argument, "a grid cannot be flipped, stretched or transformed as a whole");
    }
    check_options(target, options);
    if (grid.size.empty()) {
        return;
    }
    if (grid.cell_size.empty()) {
        refuse(ErrorCode::invalid_argument, "a grid's cells have no size");
    }
    if (grid.cells.size() < static_cast<std::uint64_t>(std::int64_t{grid.size.width} * grid.size.height)) {
        refuse(ErrorCode::invalid_argument, "a grid has fewer cells than its size says");
    }
}

/// Every tile must suit the draw, whether or not a visible cell shows it. One of each sort is checked.
void check_tiles(const Context& context, std::span<const Sprite> tiles, const DrawOptions& options) {
    const Format target = context.target.format;
    if (options.target_key) {
        static_cast<void>(key_match(*options.target_key, target, context.image.palette()));
    }
    std::uint32_t checked = 0;
    for (const Sprite& tile : tiles) {
        const Format format = SpriteData::format_of(tile);
        const bool has_palette = SpriteData::has_palette(tile);
        const std::uint32_t sort = (has_palette ? 2U : 1U) << (2 * static_cast<unsigned>(format));
        if ((checked & sort) == 0 && !tile.empty()) {
            checked |= sort;
            check_source(target, format, has_palette, options);
            // This checks the key.
            static_cast<void>(source_of(SpriteData::of(tile)->pixels, options));
        }
    }
}

} // namespace

void draw_grid(Context& context, const Grid& grid, Offset at, const DrawOptions& options, const LineOffsets& lines) {
    check_grid(context.target.format, grid, options);
    if (!grid.size.empty()) {
        GridPlanner(context, grid, at, options, lines).draw(context.bounds);
    }
}

} // namespace detail

void Painter::draw(const Grid& grid, Offset at, const DrawOptions& options) {
    detail::check_tiles(context_, grid.tiles, options);
    detail::draw_grid(context_, grid, at, options);
}

} // namespace blitloom
