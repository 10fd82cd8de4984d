// A web map is a pyramid of tiles. Only the last level is drawn; each tile above is its four children at half size.
// Tiles are made in Z order, in which the four children of any tile come together, so only one unfinished tile of each
// level is in memory. Threads take blocks of 4 x 4 tiles, and the caller's thread joins the blocks.

#include "export/exporters.hpp"
#include "export/in_order.hpp"
#include "export/scale_kernels.hpp"
#include "export/web_site.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>

namespace blitloom::io {
namespace {

constexpr Size web_tile_size{web_tile_side, web_tile_side};
constexpr std::int32_t levels_in_block = 2;

/// Writes tiles, and makes from them those of the levels above.
class Pyramid {
public:
    Pyramid(const Scene& scene, Rect kept, WebSite& site, std::int32_t top_level)
        : scene_(scene), kept_(kept), site_(site), top_level_(top_level),
          unfinished_(static_cast<std::size_t>(site.last_level())) {}

    /// Draws and writes a tile of the last level, unless it is blank.
    void draw(TileId tile, BandPainter& painter) {
        const Rect area = site_.area_of(tile);
        const FileLayout layout = layout_of(tile, scene_.layout.palette);
        const ImageView pixels = tile_memory_.image(web_tile_size, layout.band_format());
        if (area.size() != web_tile_size) {
            Canvas(pixels).clear();
        }
        painter.paint(pixels.view({0, 0, area.width, area.height}), {kept_.x + area.x, kept_.y + area.y},
                      scene_.moments.front(), scene_.background);
        const Palette* palette = layout.palette ? &*layout.palette : nullptr;
        write(tile, {pixels.row(0), pixels.size(), pixels.stride(), pixels.format(), palette}, layout);
    }

    /// Takes a tile that is written already into the level above it. Tiles come in Z order.
    void add(TileId tile, const ConstImageView& pixels) {
        if (tile.level == top_level_) {
            top_ = convert(pixels, Format::argb8888);
            return;
        }
        Unfinished& parent = unfinished_[static_cast<std::size_t>(tile.level - 1)];
        if (parent.tile != tile.parent()) {
            finish(parent);
            parent.tile = tile.parent();
            parent.pixels = parent.memory.image(web_tile_size, Format::argb8888);
            Canvas(parent.pixels).clear();
        }
        constexpr std::int32_t half = web_tile_side / 2;
        halve(pixels, parent.pixels.view({tile.x % 2 * half, tile.y % 2 * half, half, half}));
    }

    /// Writes what is unfinished, and returns the tile of the top level, which is empty if that is blank.
    Image finish() {
        std::for_each(unfinished_.rbegin(), unfinished_.rend(), [this](Unfinished& level) { finish(level); });
        return std::exchange(top_, {});
    }

private:
    struct Unfinished {
        std::optional<TileId> tile;
        ImageView pixels;
        Scratch memory;
    };

    [[nodiscard]] FileLayout layout_of(TileId tile, std::optional<Palette> palette) const {
        const Rect area = site_.area_of(tile);
        const std::int32_t side = web_tile_side << (site_.last_level() - tile.level);
        const bool opaque = scene_.layout_of({kept_.x + area.x, kept_.y + area.y, area.width, area.height}).opaque;
        return {.size = web_tile_size,
                .palette = std::move(palette),
                .opaque = opaque && area.size() == Size{side, side},
                .stamped = true};
    }

    void finish(Unfinished& level) {
        if (const std::optional<TileId> tile = std::exchange(level.tile, std::nullopt)) {
            write(*tile, level.pixels, layout_of(*tile, std::nullopt));
        }
    }

    void write(TileId tile, const ConstImageView& pixels, const FileLayout& layout) {
        if (content_of(pixels).empty()) {
            return;
        }
        file_.clear();
        const auto collect = [this](std::span<const std::uint8_t> bytes) {
            file_.insert(file_.end(), bytes.begin(), bytes.end());
        };
        write_frame(pixels, layout, encoder_, *open_writer(layout, collect));
        site_.write_tile(tile, file_);
        add(tile, pixels);
    }

    void halve(const ConstImageView& from, const ImageView& to) {
        // Indices become colours a strip at a time, which stays in the first cache.
        constexpr std::int32_t strip_rows = 16;
        for (std::int32_t top = 0; top < from.height(); top += strip_rows) {
            ConstImageView strip = from.view({0, top, from.width(), strip_rows});
            if (strip.format() != Format::argb8888) {
                const ImageView colors = strip_memory_.image(strip.size(), Format::argb8888);
                Canvas(colors).draw(strip, {0, 0}, {.blend = Blend::copy});
                strip = colors;
            }
            for (std::int32_t y = 0; y < strip_rows; y += 2) {
                scale_kernels().halve(to.row<std::uint32_t>((top + y) / 2), static_cast<std::size_t>(to.width()),
                                      strip.row<std::uint32_t>(y), strip.row<std::uint32_t>(y + 1));
            }
        }
    }

    const Scene& scene_;
    Rect kept_;
    WebSite& site_;
    std::int32_t top_level_;
    /// By level.
    std::vector<Unfinished> unfinished_;
    Image top_;
    BandEncoder encoder_;
    Scratch tile_memory_;
    Scratch strip_memory_;
    std::vector<std::uint8_t> file_;
};

/// Visits the tiles of `level` that lie within a tile and on the picture, in Z order.
void for_each_tile(const WebSite& site, TileId within, std::int32_t level, const std::function<void(TileId)>& visit) {
    if (site.area_of(within).empty()) {
        return;
    }
    if (within.level == level) {
        visit(within);
        return;
    }
    for (std::int32_t child = 0; child < 4; ++child) {
        for_each_tile(site, {within.level + 1, 2 * within.x + child % 2, 2 * within.y + child / 2}, level, visit);
    }
}

} // namespace

std::vector<std::filesystem::path> write_web_map(Scene& scene, Rect kept, const std::filesystem::path& folder,
                                                 const std::function<void(double)>& progress) {
    WebSite site(folder, kept.size(), scene);
    scene.map.set_time(scene.moments.front().time);
    const std::int32_t block_level = std::max(site.last_level() - levels_in_block, 0);
    std::vector<TileId> blocks;
    for_each_tile(site, {}, block_level, [&](TileId block) { blocks.push_back(block); });

    struct Worker {
        Worker(const Scene& shared, Rect area, WebSite& to, std::int32_t top_level)
            : painter(shared), pyramid(shared, area, to, top_level) {}

        BandPainter painter;
        Pyramid pyramid;
    };
    std::vector<std::unique_ptr<Worker>> workers(thread_count(scene.options.threads));
    std::vector<Image> block_tops(2 * workers.size());
    Pyramid above_blocks(scene, kept, site, 0);
    const auto make = [&](std::size_t job, std::size_t thread) {
        std::unique_ptr<Worker>& worker = workers[thread];
        if (!worker) {
            worker = std::make_unique<Worker>(scene, kept, site, block_level);
        }
        const Rect area = site.area_of(blocks[job]);
        if (!worker->painter.is_blank({kept.x + area.x, kept.y + area.y, area.width, area.height})) {
            for_each_tile(site, blocks[job], site.last_level(),
                          [&](TileId tile) { worker->pyramid.draw(tile, worker->painter); });
        }
        block_tops[job % block_tops.size()] = worker->pyramid.finish();
    };
    const auto take = [&](std::size_t job) {
        if (const Image& top = block_tops[job % block_tops.size()]; !top.empty()) {
            above_blocks.add(blocks[job], top);
        }
        progress(static_cast<double>(job + 1) / static_cast<double>(blocks.size()));
    };
    detail::ThreadPool threads;
    run_in_order(threads, {blocks.size(), workers.size(), block_tops.size(), make, take});
    above_blocks.finish();
    return {site.finish(scene.map.sources.empty() ? "Map" : to_utf8(scene.map.sources.front().stem()))};
}

} // namespace blitloom::io
