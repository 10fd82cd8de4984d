#include "tiles/block_cache.hpp"

#include "tiles/composed_view.hpp"

namespace blitloom::detail {
namespace {

constexpr std::size_t most_views = 16;

/// Whether the camera moves two layers by the same whole number of pixels.
bool move_together(const LayerDraw& a, const LayerDraw& b) {
    const auto fraction = [](Vec2 offset) {
        return Vec2{offset.x - std::floor(offset.x), offset.y - std::floor(offset.y)};
    };
    return &a.map() == &b.map() && a.parallax == b.parallax && a.subpixel == b.subpixel &&
           (a.parallax == Vec2{1, 1} || fraction(a.offset) == fraction(b.offset));
}

/// Around all that a run draws, from the origin of its first layer.
Box64 bounds_of(std::span<const LayerDraw> run, Offset origin) {
    Box64 all;
    for (const LayerDraw& draw : run) {
        const TileLayer& layer = tile_layer_of(draw);
        const Offset own = near_origin(layer, draw.origin);
        all = all |
              (layer.wrap_x || layer.wrap_y ? whole_plane
                                            : cell_layer_of(draw).bounds().moved({own.x - origin.x, own.y - origin.y}));
    }
    return all;
}

/// A zoomed view is composed only if it has few more pixels of the map than of the target.
bool suits_blocks(const Box64& pixels, const Box& view) {
    const Rect size = view.rect();
    return std::max(pixels.width(), pixels.height()) < TexelGrid::longest_side / 2 &&
           pixels.width() * pixels.height() <= 5 * std::int64_t{size.width} * size.height + 4096;
}

} // namespace

struct BlockCache::Key {
    /// The serial of the run's first layer.
    std::uint64_t layer = 0;
    /// The first pixel of the view on the target, and the layer's pixels in it.
    const void* target = nullptr;
    Box64 in_view;
};

struct BlockCache::Entry {
    Key key;
    std::uint64_t last_use = 0;
    /// Set under the mutex. Only the thread that set it may touch the view.
    std::atomic<bool> busy = false;
    ComposedView view;
};

BlockCache::BlockCache() = default;
BlockCache::~BlockCache() = default;

BlockCache::Entry* BlockCache::take(const Key& key) {
    // Counted in calls. A view keeps its blocks against newcomers for the first time, and at all for the second.
    constexpr std::uint64_t protected_for = 128;
    constexpr std::uint64_t kept_for = 2048;
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) {
        return nullptr;
    }
    ++clock_;
    Entry* best = nullptr;
    Entry* oldest = nullptr;
    for (const std::unique_ptr<Entry>& entry : entries_) {
        if (entry->busy.load(std::memory_order_acquire)) {
            continue;
        }
        const std::uint64_t idle = clock_ - entry->last_use;
        if (idle > kept_for && entry->view.has_memory()) {
            entry->view = {};
        }
        // A view is known by its place on the target, or else, as when it has two buffers, by what it shows.
        if (entry->key.layer == key.layer &&
            (entry->key.target == key.target || (best == nullptr && mostly_overlap(entry->key.in_view, key.in_view)))) {
            best = entry.get();
        } else if ((idle > protected_for || !entry->view.has_memory()) &&
                   (oldest == nullptr || entry->last_use < oldest->last_use)) {
            oldest = entry.get();
        }
    }
    if (best == nullptr) {
        const bool grows =
            entries_.size() < most_views && (oldest == nullptr || clock_ - oldest->last_use <= protected_for);
        best = grows ? entries_.emplace_back(std::make_unique<Entry>()).get() : oldest;
    }
    if (best != nullptr) {
        best->key = key;
        best->last_use = clock_;
        best->busy.store(true, std::memory_order_relaxed);
    }
    return best;
}

BlockCache::Outcome BlockCache::draw(Painter& painter, const Projection* projection, std::span<const LayerDraw> layers,
                                     const Box& view) {
    const Context& context = context_of(painter);
    std::size_t count = 0;
    while (count < layers.size() && can_compose(layers[count]) && move_together(layers[0], layers[count])) {
        ++count;
    }
    // Texels have 32 bits, and blending in fewer would round otherwise.
    if (count == 0 || !worth_composing(layers.first(count)) ||
        (projection != nullptr && context.target.pixel_bytes != 4)) {
        return {std::max<std::size_t>(count, 1)};
    }
    const Offset origin = near_origin(tile_layer_of(layers[0]), layers[0].origin);
    const Box64 bounds = bounds_of(layers.first(count), origin);
    const auto seen_in = [&](const Box& part) {
        return (projection != nullptr ? projection->shown_in(part) : Box64::of(part.rect()))
            .moved({-origin.x, -origin.y});
    };
    const Box64 in_clip = seen_in(context.bounds) & bounds;
    if (in_clip.empty()) {
        return {count, true};
    }
    // The size of the window must not change as the camera nears the edge of the map.
    const Box64 seen = seen_in(projection != nullptr ? context.bounds : view);
    const Offset size{std::min(seen.width(), bounds.width()), std::min(seen.height(), bounds.height())};
    const Box64 in_view = Box64{0, 0, size.x, size.y}.moved({std::clamp(seen.left, bounds.left, bounds.right - size.x),
                                                             std::clamp(seen.top, bounds.top, bounds.bottom - size.y)});
    Entry* entry = suits_blocks(in_view, view)
                       ? take({cell_layer_of(layers[0]).serial(), context.target.at(view.left, view.top), in_view})
                       : nullptr;
    if (entry == nullptr) {
        return {count};
    }
    const auto release = [](Entry* taken) { taken->busy.store(false, std::memory_order_release); };
    const std::unique_ptr<Entry, decltype(release)> lease(entry, release);
    const std::span<const LayerDraw> run = layers.first(entry->view.steady_layers(layers.first(count)));
    const bool drawn =
        worth_composing(run) && entry->view.draw({painter, projection, run, origin, in_view, in_clip, effort_});
    if (drawn) {
        hits_.fetch_add(1, std::memory_order_relaxed);
    }
    return {run.size(), drawn};
}

} // namespace blitloom::detail
