#include <blitloom/draw_list.hpp>

#include <blitloom/error.hpp>

#include "draw/band_renderer.hpp"
#include "draw/thread_pool.hpp"
#include "os/os.hpp"

#include <algorithm>

namespace blitloom {
namespace detail {

/// A recording, and the threads that draw it.
class Frame {
public:
    Frame(const ImageView& target, int threads) : threads_(threads > 0 ? threads : os::usable_cores()) {
        if (threads < 0) {
            throw Error(ErrorCode::invalid_argument, "a draw list cannot have a negative number of threads");
        }
        start(target);
    }

    void start(const ImageView& target) {
        recording.start(target);
        divide(std::int64_t{target.width()} * target.height() * bytes_per_pixel(target.format()));
    }

    /// Forgets the draws. The next frame is likely to be as large as this one.
    void clear() {
        recording.clear();
        divide(bytes_drawn_);
    }

    void draw(const ImageView& target) {
        recording.finish();
        bytes_drawn_ = 0;
        const auto workers = static_cast<std::size_t>(std::clamp(recording.bands(), 1, threads_));
        renderers_.resize(std::max(renderers_.size(), workers));
        for (BandRenderer& renderer : renderers_) {
            renderer.prepare(recording, target);
        }
        for (segment_ = 0; segment_ < recording.segments().size(); ++segment_) {
            const Recording::Segment& segment = recording.segments()[segment_];
            const std::int64_t bytes = (segment.small_pixels + segment.tall_pixels) * bytes_per_pixel(target.format());
            bytes_drawn_ += bytes;
            if (workers > 1 && bytes >= bytes_worth_sharing) {
                std::for_each_n(taken_.begin(), recording.bands(),
                                [](auto& band) { band.store(false, std::memory_order_relaxed); });
                pool_.run([this, workers](std::size_t worker) { share_bands(worker, workers); }, workers);
            } else if (bytes > 0) {
                for (std::int32_t band = 0; band < recording.bands(); ++band) {
                    renderers_[0].draw_band(segment_, band);
                }
            }
            if (segment.barrier) {
                renderers_[0].draw_barrier(*segment.barrier);
            }
        }
    }

    Recording recording;

private:
    /// Less is drawn sooner than another thread can be woken and waited for.
    static constexpr std::int64_t bytes_worth_sharing = 1200 << 10;

    /// Threads need more and smaller bands than one thread likes.
    void divide(std::int64_t bytes) { recording.divide(bytes >= bytes_worth_sharing ? threads_ : 1); }

    /// Each worker starts on a part of the screen that is its own in every frame, and so is in its own cache. When it
    /// runs into a band that another has taken, it helps with the others' parts from their far ends.
    void share_bands(std::size_t worker, std::size_t workers) {
        const auto bands = static_cast<std::size_t>(recording.bands());
        const auto take = [&](std::size_t band) {
            if (taken_[band].load(std::memory_order_relaxed) ||
                taken_[band].exchange(true, std::memory_order_relaxed)) {
                return false;
            }
            renderers_[worker].draw_band(segment_, static_cast<std::int32_t>(band));
            return true;
        };
        const std::size_t first = bands * worker / workers;
        for (std::size_t band = first; band < bands * (worker + 1) / workers && take(band);) {
            ++band;
        }
        for (std::size_t back = 1; back <= bands; ++back) {
            take((first + bands - back) % bands);
        }
    }

    int threads_;
    std::int64_t bytes_drawn_ = 0;
    std::vector<BandRenderer> renderers_;
    std::size_t segment_ = 0;
    alignas(cache_line) std::array<std::atomic<bool>, Recording::most_bands> taken_{};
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
        frame_->clear();
        throw;
    }
    frame_->clear();
}

void DrawList::reset(const ImageView& target) {
    frame_->start(target);
    retarget(target);
}

} // namespace blitloom
