// Keeping the window of a ComposedView up to date. composed_draw.cpp fills and draws it.

#include "tiles/composed_view.hpp"

#include "draw/blending.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace blitloom::detail {
namespace {

/// A whole number of steps between cells where that is possible, since only then do blocks repeat as the cells do.
Size block_size_for(const Lattice& lattice, Format format) {
    constexpr std::int64_t longest = 64;
    constexpr std::int64_t usual = 32;
    const Offset step = lattice.period();
    const std::int64_t line = 64 / std::gcd(64, bytes_per_pixel(format));
    const std::int64_t width = std::lcm(step.x, line);
    const std::int64_t height = step.y * divide_up(16, step.y);
    return {saturate(width <= longest ? width : std::max(usual, line)), saturate(height <= longest ? height : usual)};
}

/// Moves the values of a table so that the one at `by` comes to its corner, and fills what is uncovered.
template <class T>
void scroll_table(std::vector<T>& table, std::ptrdiff_t width, Offset by, T blank) {
    const auto size = static_cast<std::ptrdiff_t>(table.size());
    const auto distance = static_cast<std::ptrdiff_t>(by.y * width + by.x);
    const auto across = static_cast<std::ptrdiff_t>(std::abs(by.x));
    const auto down = static_cast<std::ptrdiff_t>(std::abs(by.y)) * width;
    T* const first = table.data();
    distance > 0 ? std::copy(first + distance, first + size, first)
                 : std::copy_backward(first, first + size + distance, first + size);
    std::fill_n(by.y > 0 ? first + size - down : first, down, blank);
    for (std::ptrdiff_t row = 0; across != 0 && row < size; row += width) {
        std::fill_n(first + row + (by.x > 0 ? width - across : 0), across, blank);
    }
}

} // namespace

bool can_compose(const LayerDraw& layer) {
    if (layer.layer->kind() != LayerKind::tiles || layer.line_offsets != 0 || !layer.sprites.empty() ||
        !is_color_blend(layer.blend)) {
        return false;
    }
    // Finding the tiles of a block must be quick, and their distances from it small.
    const Box64& tile = cell_layer_of(layer).tile_bounds();
    constexpr std::int64_t farthest = 1 << 20;
    return !cell_layer_of(layer).has_resampled() && (tile & Box64{}.grown(farthest)) == tile &&
           layer.map().lattice.walk_length(tile) <= 1024;
}

bool worth_composing(std::span<const LayerDraw> layers) {
    return layers.size() > 1 || !cell_layer_of(layers[0]).all_suit_grid();
}

ComposedView::Source ComposedView::source_of(const LayerDraw& layer, const LayerDraw& first) {
    const TileLayer& tiles = tile_layer_of(layer);
    const Offset origin = near_origin(tiles, layer.origin);
    const Offset first_origin = near_origin(tile_layer_of(first), first.origin);
    const Box64& area = cell_layer_of(layer).store().area();
    return {cell_layer_of(layer).serial(),
            {origin.x - first_origin.x, origin.y - first_origin.y},
            layer.tint,
            layer.opacity,
            layer.blend,
            layer.variant(),
            {tiles.wrap_x ? area.left : 0, tiles.wrap_y ? area.top : 0, tiles.wrap_x ? area.right : 0,
             tiles.wrap_y ? area.bottom : 0},
            layer.map().tiles.art_version()};
}

std::size_t ComposedView::steady_layers(std::span<const LayerDraw> layers) {
    constexpr std::uint64_t draws_left_out = 4096;
    const std::size_t count = std::min(layers.size(), ++draws_ < limited_until_ ? layer_limit_ : most_layers);
    for (std::size_t index = 0; index < std::min(count, sources_.size()); ++index) {
        const Source source = source_of(layers[index], layers[0]);
        if (source == sources_[index]) {
            continue;
        }
        // One change may be the only one. A layer that changes before the last change has settled is on the move.
        if (index == 0 || source.serial != sources_[index].serial || started_) {
            break;
        }
        limited_until_ = draws_ + draws_left_out;
        return layer_limit_ = index;
    }
    return count;
}

bool ComposedView::follow_layers(const Request& request, Format format) {
    bool same = std::exchange(format_, format) == format && sources_.size() == request.layers.size();
    sources_.resize(request.layers.size());
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const Source source = source_of(request.layers[index], request.layers[0]);
        same = std::exchange(sources_[index], source) == source && same;
    }
    if (!same) {
        started_ = false;
        resting_until_ = 0;
        edits_.resize(sources_.size());
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            edits_[index] = cell_layer_of(request.layers[index]).watch_edits();
        }
    }
    return same;
}

bool ComposedView::follow_edits(const Request& request) {
    bool known = true;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const CellLayer& cells = cell_layer_of(request.layers[index]);
        const std::uint64_t made = cells.watch_edits();
        for (std::uint64_t edit = std::exchange(edits_[index], made); known && edit < made; ++edit) {
            const Rect* places = cells.edited_places(edit);
            known = places != nullptr && sources_[index].period == Box64{};
            if (known && started_) {
                forget(cells_of(cells.bounds(Box64::of(*places)).moved(sources_[index].shift), block_));
            }
        }
    }
    return known;
}

bool ComposedView::follow_backdrop(std::optional<std::uint32_t> given) {
    // Blocks would not last on a colour that keeps changing.
    constexpr std::uint64_t draws_without = 512;
    if (std::exchange(last_backdrop_, given) != given && started_) {
        no_backdrop_until_ = draws_ + draws_without;
    }
    const std::optional<std::uint32_t> wanted = draws_ < no_backdrop_until_ ? std::nullopt : given;
    const bool spoilt = std::exchange(backdrop_, wanted) != wanted && has_gaps_;
    if (spoilt) {
        started_ = has_gaps_ = false;
        resting_until_ = 0;
    }
    return !spoilt;
}

void ComposedView::start(const Request& request, Size window) {
    const auto positions = static_cast<std::size_t>(window.width) * static_cast<std::size_t>(window.height);
    started_ = false;
    store_.reset(block_, format_, positions);
    RenderTarget target = context_of(request.painter).target;
    target.format = format_;
    styles_.clear();
    for (const LayerDraw& layer : request.layers) {
        styles_.push_back({effect_of(target, factor_of(layer.options(), format_), layer.blend), layer.variant()});
    }
    window_ = {0, 0, window.width, window.height};
    recipes_.resize(positions);
    forms_.resize(positions);
    kinds_.resize(positions);
    pending_.resize(positions);
    has_animations_ = has_gaps_ = window_valid_ = false;
    started_ = true;
}

void ComposedView::forget(const Box64& blocks) {
    const Box64 part = (blocks & window_).moved({-window_.left, -window_.top});
    for (std::int64_t y = part.top; !part.empty() && y < part.bottom; ++y) {
        const auto first = static_cast<std::ptrdiff_t>(y * window_.width() + part.left);
        std::fill_n(recipes_.begin() + first, part.width(), BlockStore::none);
        std::fill_n(forms_.begin() + first, part.width(), nullptr);
        std::fill_n(kinds_.begin() + first, part.width(), TileKind::empty);
        std::fill_n(pending_.begin() + first, part.width(), 1);
    }
}

void ComposedView::move_window(const Box64& wanted) {
    const Offset by{std::min<std::int64_t>(wanted.left - window_.left, 0) +
                        std::max<std::int64_t>(wanted.right - window_.right, 0),
                    std::min<std::int64_t>(wanted.top - window_.top, 0) +
                        std::max<std::int64_t>(wanted.bottom - window_.bottom, 0)};
    window_ = window_.moved(by);
    const auto width = static_cast<std::ptrdiff_t>(window_.width());
    if (!std::exchange(window_valid_, true) || std::abs(by.x) >= width || std::abs(by.y) >= window_.height()) {
        forget(window_);
    } else if (by != Offset{}) {
        scroll_table(recipes_, width, by, BlockStore::none);
        scroll_table<const Form*>(forms_, width, by, nullptr);
        scroll_table(kinds_, width, by, TileKind::empty);
        scroll_table<std::uint8_t>(pending_, width, by, 1);
    }
}

void ComposedView::show(std::size_t position, const BlockStore::Recipe& recipe) {
    has_gaps_ = has_gaps_ || (recipe.state != BlockStore::State::unbuilt && !recipe.picture.opaque);
    forms_[position] = recipe.picture.form;
    kinds_[position] = recipe.picture.kind;
    pending_[position] = recipe.state == BlockStore::State::built && recipe.picture.loose.empty() ? 0 : 1;
}

void ComposedView::follow_animations(const TileCache& tiles) {
    if (std::exchange(frame_version_, tiles.frame_version()) == tiles.frame_version() || !has_animations_) {
        return;
    }
    for (std::size_t position = 0; position < recipes_.size(); ++position) {
        if (recipes_[position] != BlockStore::none) {
            show(position, store_.current(recipes_[position], tiles));
        }
    }
}

bool ComposedView::make_room() {
    constexpr std::uint64_t draws_between = 32;
    if (draws_ < next_collection_) {
        return false;
    }
    next_collection_ = draws_ + draws_between;
    allowance_ -= 10 * static_cast<double>(recipes_.size());
    if (!store_.collect_garbage(recipes_)) {
        std::ranges::fill(forms_, nullptr);
        std::ranges::fill(kinds_, TileKind::empty);
        std::ranges::fill(pending_, 1);
    }
    return true;
}

bool ComposedView::draw(const Request& request) {
    const Context& context = context_of(request.painter);
    // A Projection samples texels, and the format of a block must hold them.
    const Format format = request.projection != nullptr ? working_format(context.target.format) : context.target.format;
    const Box64 before = std::exchange(last_view_, request.in_view);
    const bool was_drawn = std::exchange(drew_last_, false);
    const bool knows_backdrop = context.recording != nullptr && request.projection == nullptr;
    const bool backdrop_holds =
        follow_backdrop(knows_backdrop ? context.recording->backdrop(context.bounds) : std::nullopt);
    // What may last for one frame only is not worth any work: a first frame, a jump or a change to everything.
    if (!follow_layers(request, format) || !follow_edits(request) || !backdrop_holds ||
        !mostly_overlap(before, request.in_view) || draws_ < resting_until_) {
        window_valid_ = false;
        return false;
    }

    const LayerDraw& first = request.layers[0];
    block_ = block_size_for(first.map().lattice, format);
    const Size needed{saturate(request.in_view.width() / block_.width + 2),
                      saturate(request.in_view.height() / block_.height + 2)};
    const std::int64_t room = window_.width() * window_.height();
    if (!started_ || needed.width > window_.width() || needed.height > window_.height() ||
        room > 8 * std::int64_t{needed.width} * needed.height) {
        // A view that has grown once, as it does in a zoom, is likely to grow again.
        const auto spare = [&](std::int32_t blocks) { return started_ ? blocks + blocks / 2 : blocks; };
        start(request, {spare(needed.width), spare(needed.height)});
    }
    move_window(cells_of(request.in_view, block_));
    follow_animations(first.map().tiles);
    return drew_last_ = fill_and_draw(request, was_drawn);
}

} // namespace blitloom::detail
