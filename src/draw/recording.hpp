#pragma once

#include "draw/arena.hpp"
#include "draw/paint.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace blitloom::detail {

/// A frame's draws, sorted into bands of rows as they arrive.
///
/// A draw that touches one or two bands is stored in each, so a band reads its own from the front to the back with no
/// sorting. The bands take their pages from one pool. Taller draws share one list.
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
        /// Draws count from 1.
        std::uint32_t order;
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

    struct Tall {
        Entry entry;
        std::int32_t first_band;
        std::int32_t last_band;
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
        std::size_t first_tall = 0;
        std::size_t end_tall = 0;
        /// The order of the last draw before it.
        std::uint32_t after = 0;
        std::optional<Entry> barrier{};
        std::int64_t small_draws = 0;
        std::int64_t tall_pixels = 0;
        std::int64_t small_pixels = 0;
    };

    Recording() = default;
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() { release(); }

    /// Forgets everything.
    void start(const ImageView& target, int threads);
    /// Forgets the draws, and keeps the clip.
    void clear();

    /// The clip of the draws that follow. Its boxes are copied when the first of them arrives.
    void set_clip(const Box& bounds, const ClipList& list) {
        next_bounds_ = bounds;
        next_list_ = list;
        clip_is_new_ = true;
    }

    void add(const Form& form, Point at, const Area& area) { place(next_entry(&form, at), area); }
    void add(const Form& form, Point at, const Area& area, const Effect& effect) {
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
    /// Where a band's entries end, as the segment left them.
    [[nodiscard]] std::uint32_t end_slot(std::size_t segment, std::int32_t band) const {
        return ends_[segment * static_cast<std::size_t>(bands_) + static_cast<std::size_t>(band)];
    }
    /// The band's slot before this one. Before its first comes an entry of order 0.
    [[nodiscard]] std::uint32_t slot_before(std::uint32_t slot) const {
        return slot % page_slots == 0 ? page_links_[slot / page_slots] : slot - 1;
    }
    [[nodiscard]] const Entry& entry(std::uint32_t slot) const { return pool_[slot]; }
    [[nodiscard]] std::span<const Tall> tall(const Segment& segment) const {
        return std::span(tall_).subspan(segment.first_tall, segment.end_tall - segment.first_tall);
    }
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
    [[nodiscard]] bool has_clip_lists() const { return !boxes_.empty(); }
    /// The most words that the grids of one band need to note their hidden tiles.
    [[nodiscard]] std::size_t hidden_words() const { return hidden_words_; }

private:
    static constexpr std::uint32_t page_slots = 64;

    Entry next_entry(const Form* form, Point at) {
        if (clip_is_new_ || draws_ == capacity_) [[unlikely]] {
            make_room();
        }
        return {form, at, ++draws_, plain_style_};
    }

    void place(const Entry entry, const Area& area) {
        const std::int32_t first = area.y() >> band_shift_;
        const std::int32_t last = (area.box().bottom - 1) >> band_shift_;
        const std::int64_t pixels = std::int64_t{area.width()} * area.height();
        if (last - first > 1) [[unlikely]] {
            return place_tall({entry, first, last}, pixels);
        }
        // Whether there are two bands is as good as random, so nothing here branches on it.
        std::uint32_t* const ends = ends_.data() + ends_.size() - bands_;
        const std::uint32_t upper = ends[first];
        const std::uint32_t lower = ends[last];
        pool_[upper] = entry;
        pool_[lower] = entry;
        ends[first] = upper + 1;
        ends[last] = lower + 1;
        segments_.back().small_pixels += pixels;
        ++segments_.back().small_draws;
        if ((upper + 1) % page_slots == 0 || (lower + 1) % page_slots == 0) [[unlikely]] {
            turn_pages(ends[first], ends[last]);
        }
    }

    Entry store(const Command& command);
    template <class T>
    [[gnu::noinline]] void hold_first(const std::shared_ptr<T>& resource) {
        held_.emplace_back(resource);
        resource->holder.store(this, std::memory_order_relaxed);
    }
    void release();
    void place_tall(const Tall& tall, std::int64_t pixels);
    /// Each end that has reached that of its page moves to a new one.
    void turn_pages(std::uint32_t& upper, std::uint32_t& lower);
    /// Returns its first slot.
    std::uint32_t add_page(std::uint32_t slot_before);
    void reserve(std::uint32_t draws);
    void make_room();

    Size size_;
    int band_shift_ = 0;
    std::int32_t bands_ = 0;

    std::uint32_t draws_ = 0;
    std::uint32_t capacity_ = 0;
    /// Pages past the links are left over from earlier frames.
    std::vector<Entry> pool_;
    /// For each page, the slot before its first.
    std::vector<std::uint32_t> page_links_;
    std::vector<Tall> tall_;
    std::vector<Recorded> commands_;
    std::vector<Segment> segments_;
    /// For each segment, for each band.
    std::vector<std::uint32_t> ends_;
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
