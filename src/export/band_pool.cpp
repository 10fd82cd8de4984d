#include "export/band_pool.hpp"

#include <algorithm>

namespace blitloom::io {

BandPool::BandPool(Scene& scene)
    : scene_(scene), workers_(thread_count(scene.options.threads)), results_(4 * workers_.size()) {}

std::vector<Band> BandPool::bands_of(std::span<const Part> parts) const {
    // When scaling down, a band is thinner, so that a small picture of a large map has work for every thread.
    constexpr double most_source_rows = 512;
    const auto most_rows = static_cast<std::int32_t>(std::max(1.0, most_source_rows * scene_.down.scale()));
    std::vector<Band> bands;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Rect area = parts[i].area;
        const std::int32_t rows = std::min(rows_per_band(area.width, scene_.layout.band_format()), most_rows);
        for (std::int32_t y = area.y; y < area.bottom(); y += rows) {
            bands.push_back({i, intersect({area.x, y, area.width, rows}, area)});
        }
    }
    return bands;
}

void BandPool::run(const BandPass& pass) {
    scene_.map.set_time(pass.moment.time);
    const auto make = [&](std::size_t job, std::size_t thread) {
        std::unique_ptr<Worker>& worker = workers_[thread];
        if (!worker) {
            worker = std::make_unique<Worker>(scene_);
        }
        const Rect area = pass.bands[job].area;
        const ImageView pixels = worker->encoder.begin(pass.layout, area.size());
        worker->painter.paint(pixels, area.position(), pass.moment, pass.background);
        pass.process(pass.bands[job], pixels, worker->encoder, results_[job % results_.size()]);
    };
    const auto take = [&](std::size_t job) { pass.take(pass.bands[job], results_[job % results_.size()]); };
    run_in_order(threads_, {pass.bands.size(), workers_.size(), results_.size(), make, take});
}

} // namespace blitloom::io
