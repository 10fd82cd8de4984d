#include <blitloom/draw_list.hpp>

#include <blitloom/error.hpp>

#include "draw/band_renderer.hpp"
#include "draw/thread_pool.hpp"

#include <algorithm>

namespace blitloom {
namespace detail {

/// A recording, and the threads that draw it.
class Frame final : ThreadPool::Job {
public:
    Frame(const ImageView& target, int threads)
        : threads_(threads > 0 ? threads : static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U))) {
        if (threads < 0) {
            throw Error(ErrorCode::invalid_argument, "a draw list cannot have a negative number of threads");
        }
        start(target);
    }

    void start(const ImageView& target) { recording.start(target, threads_); }

    void draw(const ImageView& target) {
        renderers_.resize(std::max(renderers_.size(), static_cast<std::size_t>(std::min(threads_, recording.bands()))));
        for (BandRenderer& renderer : renderers_) {
            renderer.prepare(recording, target);
        }
        for (segment_ = 0; segment_ < recording.segments().size(); ++segment_) {
            const Recording::Segment& segment = recording.segments()[segment_];
            const std::int64_t bytes = (segment.small_pixels + segment.tall_pixels) * bytes_per_pixel(target.format());
            next_band_ = 0;
            if (renderers_.size() > 1 && bytes >= bytes_worth_sharing) {
                pool_.run(*this, renderers_.size());
            } else if (bytes > 0) {
                work(0);
            }
            if (segment.barrier) {
                renderers_[0].draw_barrier(*segment.barrier);
            }
        }
    }

    Recording recording;

private:
    /// Less is drawn before another thread would have begun.
    static constexpr std::int64_t bytes_worth_sharing = 256 << 10;

    void work(std::size_t worker) override {
        for (std::int32_t band = next_band_++; band < recording.bands(); band = next_band_++) {
            renderers_[worker].draw_band(segment_, band);
        }
    }

    int threads_;
    std::vector<BandRenderer> renderers_;
    std::size_t segment_ = 0;
    alignas(cache_line) std::atomic<std::int32_t> next_band_ = 0;
    ThreadPool pool_;
};

} // namespace detail

DrawList::DrawList(const ImageView& target, const DrawListOptions& options)
    : DrawList(target, std::make_unique<detail::Frame>(target, options.threads)) {}

DrawList::DrawList(const ImageView& target, std::unique_ptr<detail::Frame> frame)
    : Painter(target, &frame->recording), frame_(std::move(frame)) {}

DrawList::DrawList(DrawList&& other) noexcept = default;
DrawList& DrawList::operator=(DrawList&& other) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::run() {
    try {
        frame_->draw(target());
    } catch (...) {
        frame_->recording.clear();
        throw;
    }
    frame_->recording.clear();
}

void DrawList::reset(const ImageView& target) {
    frame_->start(target);
    retarget(target);
}

} // namespace blitloom
