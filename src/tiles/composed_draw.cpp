// Resolving, building and drawing the blocks of a ComposedView.

#include "tiles/composed_view.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace blitloom::detail {
namespace {

/// What things cost, in nanoseconds of a typical processor. Only their proportions matter.
namespace cost {
constexpr double resolving_a_layer = 14;
constexpr double trying_a_cell = 3;
constexpr double finding_a_piece = 12;
constexpr double building_a_byte = 0.3;
constexpr double drawing_a_piece = 35;
constexpr double drawing_a_loose_pixel = 9;
constexpr double a_pending_block = 15;
} // namespace cost

/// A low estimate of the cost of drawing the layers one by one.
double direct_cost(const ComposedView::Request& request) {
    const Context& context = context_of(request.painter);
    const Box64 target = Box64::of(context.bounds.rect());
    const Box64& shown = request.projection != nullptr ? target : request.in_clip;
    const double pixels = static_cast<double>(shown.width()) * static_cast<double>(shown.height());
    const double per_pixel = request.projection != nullptr
                                 ? 0.15
                                 : 0.01 * static_cast<double>(std::max<std::ptrdiff_t>(context.target.pixel_bytes, 2));
    double total = 0;
    for (const LayerDraw& layer : request.layers) {
        // The first is taken to be full, and the rest to be sparse.
        const double fullness = total == 0 ? 1 : 0.25;
        const Size cell = layer.map().lattice.layout().cell_size;
        const double per_cell = 4.0 / cell.width / cell.height;
        // A tile that is drawn alone costs more, and the more so the more cells it covers.
        const Box64& tile = cell_layer_of(layer).tile_bounds();
        const Offset step = layer.map().lattice.period();
        const double overdraw = static_cast<double>(tile.width() * tile.height()) /
                                static_cast<double>(step.x * step.y * (layer.map().lattice.interleaved() ? 2 : 1));
        const double weight = cell_layer_of(layer).all_suit_grid() ? 1 : 1 + std::min(overdraw, total == 0 ? 4.0 : 2.0);
        total += 400 + pixels * (per_pixel + per_cell) * fullness * weight;
    }
    return total;
}

/// The tiles of one block that has no picture.
struct PieceDraw final : Drawable {
    struct Item {
        const Form* form;
        Offset at;
        Effect effect;
    };

    /// From the back to the front.
    std::span<const Item> items;

    void paint(const RenderTarget& target, const Area& part) const override {
        for (const Item& item : items) {
            if (const Area area = clip_form(*item.form, item.at, part.box()); !area.empty()) {
                detail::paint(target, *item.form, item.at, area, item.effect);
            }
        }
    }
};

/// The loose pixels of one row of blocks.
struct LooseDraw final : Drawable {
    struct Item {
        Point at;
        std::uint32_t pixel;
        std::uint32_t style;
    };

    std::span<const Item> items;
    std::span<const LayerStyle> styles;

    void paint(const RenderTarget& target, const Area& part) const override {
        for (const Item& item : items) {
            if (const Area area = clip(Rect{item.at.x, item.at.y, 1, 1}, part.box()); !area.empty()) {
                const Effect& effect = styles[item.style].effect;
                if (effect.plain() && target.pixel_bytes == 4 && target.clip == nullptr) {
                    target.kernels->pixel_over(item.pixel, target.at(area.x(), area.y()));
                    continue;
                }
                const BoundKernel how{(*target.format_kernels)[effect.if_blended].block, effect.operands};
                detail::paint(target, Direct{how, reinterpret_cast<const std::uint8_t*>(&item.pixel), 0, 4}, area,
                              area);
            }
        }
    }
};

void draw_pieces(Context& context, std::span<const Piece> pieces, const PieceArt& art, Offset corner, Size block) {
    thread_local std::vector<PieceDraw::Item> items;
    items.clear();
    for (std::size_t index = pieces.size(); index-- > 0;) {
        const Piece& piece = pieces[index];
        keep_alive(context, SpriteData::of(art.sprite(piece)));
        items.push_back(
            {&art.form(piece), {corner.x + piece.at.x, corner.y + piece.at.y}, art.styles[piece.style].effect});
    }
    PieceDraw draw;
    draw.items = keep(context, std::span<const PieceDraw::Item>(items));
    submit(context, clip(corner, {corner.x + block.width, corner.y + block.height}, context.bounds), draw);
}

constexpr std::size_t most_pieces = 256;

} // namespace

/// Finds the tiles that show in a block, from the front to the back, as far as the first that hides all of it.
class ComposedView::Resolver {
public:
    Resolver(const ComposedView& view, const Request& request, const PieceArt& art)
        : view_(view), request_(request), art_(art),
          lattice_(request.layers[0].map().lattice), whole_{0, 0, view.block_.width, view.block_.height} {}

    /// Nothing if there are too many.
    std::optional<std::span<const Piece>> pieces_in(Offset block, double& allowance) {
        count_ = 0;
        const Box64 pixels = whole_.moved({block.x * whole_.right, block.y * whole_.bottom});
        for (std::size_t index = request_.layers.size(); index-- > 0;) {
            const Offset shift = view_.sources_[index].shift;
            const std::size_t before = count_;
            const bool hides_rest = add_layer(index, pixels.moved({-shift.x, -shift.y}), allowance);
            if (count_ == most_pieces) {
                return std::nullopt;
            }
            std::reverse(pieces_.begin() + static_cast<std::ptrdiff_t>(before),
                         pieces_.begin() + static_cast<std::ptrdiff_t>(count_));
            if (hides_rest) {
                break;
            }
        }
        return std::span(pieces_).first(count_);
    }

private:
    /// Adds them in drawing order. `pixels` are the layer's own.
    bool add_layer(std::size_t index, const Box64& pixels, double& allowance) {
        const TileLayer& layer = tile_layer_of(request_.layers[index]);
        const CellLayer& cells = LayerAccess::cells(layer);
        CellStore::Reader read(cells.store(), layer.wrap_x, layer.wrap_y);
        const std::size_t first = count_;
        bool hides_rest = false;
        double spent = cost::resolving_a_layer;
        lattice_.walk(points_touching(pixels, cells.tile_bounds()), read.limit(), [&](Offset place, Offset anchor) {
            spent += cost::trying_a_cell;
            const Cell cell = read(place);
            if (cell.empty() || count_ == most_pieces) {
                return;
            }
            spent += cost::finding_a_piece;
            const std::uint32_t slot = art_.tiles.slot_index(cell.tile());
            const UsedTile& tile = *art_.tiles.slots()[slot].tile;
            const Offset corner = corner_in_cell(cell, tile);
            const Piece piece{{saturate(anchor.x + corner.x - pixels.left), saturate(anchor.y + corner.y - pixels.top)},
                              slot,
                              cell.flip(),
                              static_cast<std::uint8_t>(index)};
            const Coverage coverage = coverage_of(piece, tile);
            hides_rest = hides_rest || coverage == Coverage::all;
            count_ = coverage == Coverage::all ? first : count_;
            if (coverage != Coverage::none) {
                pieces_[count_++] = piece;
            }
        });
        allowance -= spent;
        return hides_rest;
    }

    /// `all` if it hides the whole block. For an animated tile, it holds in every frame.
    [[nodiscard]] Coverage coverage_of(const Piece& piece, const UsedTile& tile) const {
        const Size size = flipped(tile.size_in_cell, piece.flip);
        if ((Box64::of({piece.at.x, piece.at.y, size.width, size.height}) & whole_).empty()) {
            return Coverage::none;
        }
        if (tile.frames.size() > 1) {
            return Coverage::some;
        }
        const Form& form = art_.form(piece);
        const Box64 drawn = Box64::of(form.trimmed).moved({piece.at.x, piece.at.y}) & whole_;
        const bool hides =
            drawn == whole_ && form.kind == Form::Kind::solid && art_.styles[piece.style].effect.occludes;
        return drawn.empty() ? Coverage::none : (hides ? Coverage::all : Coverage::some);
    }

    const ComposedView& view_;
    const Request& request_;
    const PieceArt& art_;
    const Lattice& lattice_;
    Box64 whole_;
    std::array<Piece, most_pieces> pieces_;
    std::size_t count_ = 0;
};

/// Calls `visit(position, block)` until it returns false, and returns whether it never did.
template <class Visit>
bool ComposedView::for_each_pending(const Box64& blocks, const Visit& visit) {
    for (std::int64_t y = blocks.top; y < blocks.bottom; ++y) {
        const std::uint8_t* const row =
            pending_.data() + (y - window_.top) * window_.width() + (blocks.left - window_.left);
        const std::uint8_t* const end = row + blocks.width();
        for (const std::uint8_t* next = row; next != end; ++next) {
            next = *next != 0
                       ? next
                       : static_cast<const std::uint8_t*>(std::memchr(next, 1, static_cast<std::size_t>(end - next)));
            if (next == nullptr) {
                break;
            }
            if (!visit(static_cast<std::size_t>(next - pending_.data()), Offset{blocks.left + (next - row), y})) {
                return false;
            }
        }
    }
    return true;
}

bool ComposedView::resolve(const Request& request, const Box64& blocks, const PieceArt& art) {
    Resolver resolver(*this, request, art);
    return for_each_pending(blocks, [&](std::size_t position, Offset block) {
        if (recipes_[position] != BlockStore::none || allowance_ <= 0) {
            return recipes_[position] != BlockStore::none;
        }
        const std::optional<std::span<const Piece>> pieces = resolver.pieces_in(block, allowance_);
        std::uint32_t recipe = pieces ? store_.intern(*pieces, art.tiles) : BlockStore::none;
        if (pieces && recipe == BlockStore::none && make_room()) {
            recipe = store_.intern(*pieces, art.tiles);
        }
        recipes_[position] = recipe;
        if (recipe == BlockStore::none) {
            rest();
        }
        return recipe != BlockStore::none;
    });
}

double ComposedView::build(const Box64& blocks, const PieceArt& art, double most_left) {
    if (!store_.can_build()) {
        make_room();
    }
    const double per_block = cost::building_a_byte * block_.width * block_.height * bytes_per_pixel(format_);
    double left = 0;
    double left_for_good = 0;
    for_each_pending(blocks, [&](std::size_t position, Offset) {
        const BlockStore::Recipe& recipe = store_.current(recipes_[position], art.tiles);
        has_animations_ = has_animations_ || recipe.animated;
        if (recipe.state == BlockStore::State::unbuilt && allowance_ > 0 && store_.can_build()) {
            store_.build(recipes_[position], art);
            allowance_ -= per_block + cost::drawing_a_piece * recipe.pieces;
        }
        show(position, recipe);
        if (pending_[position] != 0) {
            const bool built = recipe.state == BlockStore::State::built;
            const double own = cost::a_pending_block +
                               (built ? cost::drawing_a_loose_pixel * static_cast<double>(recipe.picture.loose.size())
                                      : cost::drawing_a_piece * recipe.pieces);
            left += own;
            left_for_good += recipe.state != BlockStore::State::unbuilt ? own : 0;
        }
        return left <= most_left || (allowance_ > 0 && left_for_good <= most_left);
    });
    if (left_for_good > most_left) {
        rest();
    }
    return left;
}

bool ComposedView::fill_and_draw(const Request& request, bool drew_last) {
    // Once blocks are drawn, they may spend some of what they save.
    const double direct = direct_cost(request) * request.effort;
    allowance_ = std::min(allowance_, 0.0) + direct * (drew_last ? 0.6 : 0.2);
    const PieceArt art{request.layers[0].map().tiles, styles_, format_, backdrop_};
    const Box64 blocks = cells_of(request.in_clip, block_);
    const double most_left = request.projection != nullptr ? 0 : 0.5 * direct;
    if (!resolve(request, blocks, art) || build(blocks, art, most_left) > most_left) {
        return false;
    }
    keep_alive(context_of(request.painter), store_.pool());
    request.projection != nullptr ? draw_sampled(request, blocks) : draw_blocks(request, blocks, art);
    return true;
}

void ComposedView::draw_blocks(const Request& request, const Box64& blocks, const PieceArt& art) {
    Context& context = context_of(request.painter);
    const auto corner_of = [&](Offset block) {
        return Offset{request.origin.x + block.x * block_.width, request.origin.y + block.y * block_.height};
    };
    const auto first = static_cast<std::size_t>((blocks.top - window_.top) * window_.width());
    const auto count = static_cast<std::size_t>(blocks.height() * window_.width());
    GridDraw grid;
    grid.forms = keep(context, std::span<const Form* const>(forms_).subspan(first, count)).data();
    grid.kinds = keep(context, std::span<const TileKind>(kinds_).subspan(first, count)).data();
    grid.size = {saturate(window_.width()), saturate(blocks.height())};
    grid.cell_size = block_;
    grid.at = corner_of({window_.left, blocks.top});
    const GridDraw* kept = keep(context, std::span<const GridDraw>(&grid, 1)).data();
    const Area area =
        clip(corner_of({blocks.left, blocks.top}), corner_of({blocks.right, blocks.bottom}), context.bounds);
    submit(context, {.area = area, .drawable = kept, .grid = kept});
    draw_pending(request, blocks, art);
}

void ComposedView::draw_pending(const Request& request, const Box64& blocks, const PieceArt& art) {
    Context& context = context_of(request.painter);
    thread_local std::vector<LooseDraw::Item> loose;
    LooseDraw draw;
    draw.styles = keep(context, art.styles);
    for (std::int64_t y = blocks.top; y < blocks.bottom; ++y) {
        const std::int64_t top = request.origin.y + y * block_.height;
        loose.clear();
        for_each_pending({blocks.left, y, blocks.right, y + 1}, [&](std::size_t position, Offset block) {
            const BlockStore::Recipe& recipe = store_.current(recipes_[position], art.tiles);
            const std::int64_t left = request.origin.x + block.x * block_.width;
            if (recipe.state != BlockStore::State::built) {
                draw_pieces(context, store_.pieces(recipe), art, {left, top}, block_);
            }
            for (const LoosePixel& one : recipe.picture.loose) {
                loose.push_back({{saturate(left + one.x), saturate(top + one.y)}, one.pixel, one.style});
            }
            return true;
        });
        if (!loose.empty()) {
            draw.items = keep(context, std::span<const LooseDraw::Item>(loose));
            submit(context, clip({0, top}, {context.bounds.right, top + block_.height}, context.bounds), draw);
        }
    }
}

void ComposedView::draw_sampled(const Request& request, const Box64& blocks) {
    thread_local std::vector<const std::uint32_t*> table;
    table.clear();
    bool all_solid = true;
    bool has_empty = false;
    for (std::int64_t y = blocks.top; y < blocks.bottom; ++y) {
        const auto first = static_cast<std::size_t>((y - window_.top) * window_.width() + (blocks.left - window_.left));
        for (std::size_t position = first; position < first + static_cast<std::size_t>(blocks.width()); ++position) {
            const Form* form = forms_[position];
            table.push_back(form != nullptr ? reinterpret_cast<const std::uint32_t*>(form->pixels()) : nullptr);
            all_solid = all_solid && kinds_[position] == TileKind::solid;
            has_empty = has_empty || form == nullptr;
        }
    }
    const LayerPainter painter(
        request.painter, request.projection,
        {.layer = request.layers[0].layer, .origin = request.origin, .subpixel = request.layers[0].subpixel});
    if (const Area area = painter.showing(request.in_clip, painter.context().bounds); !area.empty()) {
        const TexelGrid grid{keep(painter.context(), std::span<const std::uint32_t* const>(table)).data(),
                             blocks.rect().size(), block_, block_.width, has_empty};
        painter.draw_sampled(grid, {blocks.left * block_.width, blocks.top * block_.height}, all_solid, area);
    }
}

} // namespace blitloom::detail
