#pragma once

#include "draw/arena.hpp"
#include "draw/paint.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace blitloom::detail {

/// A frame's draws, in order, each with the first and the last band of rows that it touches.
///
/// Nothing is sorted. A band finds its own draws by testing 64 at a time, from the front to the back, and stops once
/// it is covered. So recording is little more than a store, and the search is shared among the threads.
///
/// It holds or copies all that the draws refer to, until it is cleared.
class BLITLOOM_API Recording {
public:
    static constexpr std::int32_t most_bands = 256;
    /// The index of the clip that is the whole target.
    static constexpr std::uint32_t no_clip = 0;

    struct Entry {
        /// Null for a command, whose index is then `at.x`.
        const Form* form;
        Point at;
        std::uint32_t style;
    };

    /// What many entries in a row have in common. The first is a plain draw with no clip.
    struct Style {
        Effect effect;
        std::uint32_t clip;
    };

    struct Recorded {
        Command command;
        /// Of the draws before it in its segment.
        std::int64_t pixels_behind;
    };

    struct Clip {
        Box bounds;
        std::size_t first_box;
        std::size_t boxes;
        /// The id of its ClipList.
        std::uint64_t list;
    };

    /// Draws that may be made band by band, and then perhaps a barrier: one that reads the target.
    struct Segment {
        /// Its draws are those from `first` up to `end`.
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::optional<Entry> barrier{};
        /// A small draw touches at most two bands.
        std::int64_t small_draws = 0;
        std::int64_t tall_pixels = 0;
        std::int64_t small_pixels = 0;
    };

    Recording() = default;
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() { release(); }

    /// Forgets everything.
    void start(const ImageView& target);
    /// For an empty recording: makes the bands suit so many threads.
    void divide(int threads);
    /// Forgets the draws, and keeps the clip.
    void clear();
    /// Call it before the segments are read.
    void finish() { segments_.push_back(close_segment()); }

    /// The clip of the draws that follow. Its boxes are copied when the first of them arrives.
    void set_clip(const Box& bounds, const ClipList& list) {
        next_bounds_ = bounds;
        next_list_ = list;
        clip_is_new_ = true;
    }

    void add(const Form& form, Point at, const Area& area) { place(next_entry(&form, at), area); }
    void add(const Form& form, Point at, const Area& area, Effect effect) {
        Entry entry = next_entry(&form, at);
        const std::uint32_t clip = styles_[entry.style].clip;
        if (styles_.back().effect != effect || styles_.back().clip != clip) {
            styles_.push_back({effect, clip});
        }
        entry.style = static_cast<std::uint32_t>(styles_.size() - 1);
        place(entry, area);
    }
    void add(const Command& command);
    /// For a draw that reads the target.
    void add_barrier(const Command& command);

    /// The raw pixel that all of a box will have by now, if the last draw was a fill that says so.
    [[nodiscard]] std::optional<std::uint32_t> backdrop(const Box& box) const;

    /// Keeps a Resource alive. Only its first draw in a frame pays for that.
    template <class T>
    void hold(const std::shared_ptr<T>& resource) {
        if (resource->holder.load(std::memory_order_relaxed) != this) [[unlikely]] {
            hold_first(resource);
        }
    }
    /// A copy, which draws in a row share for as long as the remap is the same.
    [[nodiscard]] const Remap& keep(const Remap& remap);
    [[nodiscard]] Arena& arena() { return arena_; }

    [[nodiscard]] std::int32_t bands() const { return bands_; }
    [[nodiscard]] Size band_size() const { return {size_.width, std::min(1 << band_shift_, size_.height)}; }
    [[nodiscard]] Box band_box(std::int32_t band) const {
        return clip({0, std::int64_t{band} << band_shift_}, {size_.width, std::int64_t{band + 1} << band_shift_},
                    {0, 0, size_.width, size_.height})
            .box();
    }

    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    [[nodiscard]] const Entry& entry(std::uint32_t draw) const { return entries_[draw]; }
    /// For each draw. They may be read 64 at a time from any multiple of 64.
    [[nodiscard]] const std::uint8_t* first_bands() const { return first_bands_.data(); }
    [[nodiscard]] const std::uint8_t* last_bands() const { return last_bands_.data(); }
    /// At least the number of draws. It changes only when a frame has far more than any before it.
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] const Recorded& recorded(const Entry& entry) const {
        return commands_[static_cast<std::size_t>(entry.at.x)];
    }
    [[nodiscard]] const Style& style_of(const Entry& entry) const { return styles_[entry.style]; }
    [[nodiscard]] const Clip& clip_of(const Entry& entry) const { return clips_[style_of(entry).clip]; }
    [[nodiscard]] ClipList list_of(const Clip& clip) const {
        return {std::span(boxes_).subspan(clip.first_box, clip.boxes), clip.list};
    }
    [[nodiscard]] std::size_t clip_boxes() const { return boxes_.size(); }
    /// The most words that the grids of one band need to note their hidden tiles.
    [[nodiscard]] std::size_t hidden_words() const { return hidden_words_; }

private:
    Entry next_entry(const Form* form, Point at) {
        if (clip_is_new_ || draws_ == capacity_) [[unlikely]] {
            make_room();
        }
        return {form, at, plain_style_};
    }

    void place(const Entry entry, const Area& area) {
        const std::int32_t first = area.y() >> band_shift_;
        const std::int32_t last = (area.box().bottom - 1) >> band_shift_;
        const std::int64_t pixels = std::int64_t{area.width()} * area.height();
        if (last - first > 1) [[unlikely]] {
            open_.tall_pixels += pixels;
        } else {
            open_.small_pixels += pixels;
            ++open_.small_draws;
        }
        // A store of a byte may alias anything, so those come last.
        const std::uint32_t draw = draws_++;
        std::uint8_t* const first_band = &first_bands_[draw];
        std::uint8_t* const last_band = &last_bands_[draw];
        // Other threads have read this memory in the last frame, and it takes long to get it back from their caches.
        __builtin_prefetch(&entries_[std::min(draw + 64, capacity_ - 1)], 1);
        entries_[draw] = entry;
        *first_band = static_cast<std::uint8_t>(first);
        *last_band = static_cast<std::uint8_t>(last);
    }

    /// Returns the open segment, and opens the next.
    Segment close_segment();
    Entry store(const Command& command);
    template <class T>
    [[gnu::noinline]] void hold_first(const std::shared_ptr<T>& resource) {
        held_.emplace_back(resource);
        resource->holder.store(this, std::memory_order_relaxed);
    }
    void release();
    void reserve(std::uint32_t draws);
    void make_room();

    Size size_;
    std::int64_t row_bytes_ = 0;
    int band_shift_ = 0;
    std::int32_t bands_ = 0;

    std::uint32_t draws_ = 0;
    std::uint32_t capacity_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::uint8_t> first_bands_;
    std::vector<std::uint8_t> last_bands_;
    std::vector<Recorded> commands_;
    std::vector<Segment> segments_;
    Segment open_;
    std::size_t hidden_words_ = 0;

    std::vector<Clip> clips_;
    std::vector<Box> boxes_;
    std::vector<Style> styles_;
    /// That of a plain draw with the present clip.
    std::uint32_t plain_style_ = 0;
    Box next_bounds_;
    ClipList next_list_;
    bool clip_is_new_ = true;
    /// By depth: the clip list that was copied last. One that comes back after a pop is not copied again.
    std::vector<Clip> copied_lists_;

    std::vector<std::shared_ptr<const Resource>> held_;
    Arena arena_;
    const Remap* last_remap_ = nullptr;
};

} // namespace blitloom::detail
