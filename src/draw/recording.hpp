#pragma once

#include "draw/paint.hpp"

#include <vector>

namespace blitloom::detail {

/// A frame's draws, sorted into bands of rows as they arrive.
///
/// A draw that touches one or two bands is linked to the draw before it in each, so a band reads its own from the
/// front to the back with no sorting. Taller draws share one list. Either way a draw is stored once.
class Recording {
public:
    /// Entries count from 1, and this ends a chain.
    static constexpr std::uint32_t no_entry = 0;

    struct Entry {
        /// Null for a command.
        const Form* form;
        Point at;
        std::uint32_t command;
        std::uint32_t clip;
        /// The entry behind it in its even band, and in its odd one.
        std::array<std::uint32_t, 2> behind;
    };

    struct Tall {
        std::uint32_t entry;
        std::int32_t first_band;
        std::int32_t last_band;
    };

    struct Clip {
        Box bounds;
        std::size_t first_box;
        std::size_t boxes;
        std::uint64_t shape;
    };

    /// Draws that may be made band by band, and then perhaps a barrier: one that reads the target.
    struct Segment {
        std::size_t first_tall = 0;
        std::size_t end_tall = 0;
        std::uint32_t barrier = no_entry;
        std::int64_t tall_pixels = 0;
        std::int64_t small_pixels = 0;
    };

    /// Forgets everything.
    void start(const ImageView& target, int threads);
    /// Forgets the draws, and keeps the clip.
    void clear();

    /// The clip of the draws that follow. Its boxes are copied when the first of them arrives.
    void set_clip(const Box& bounds, const Shape& shape) {
        next_bounds_ = bounds;
        next_shape_ = shape;
        clip_is_new_ = true;
    }

    void add(const Form& form, Point at, const Area& area) { link(append(&form, at, 0), area); }
    void add(const Command& command, bool barrier);

    [[nodiscard]] std::int32_t bands() const { return bands_; }
    [[nodiscard]] Size band_size() const { return {size_.width, std::min(1 << band_shift_, size_.height)}; }
    [[nodiscard]] Box band_box(std::int32_t band) const {
        return clip({0, std::int64_t{band} << band_shift_}, {size_.width, std::int64_t{band + 1} << band_shift_},
                    {0, 0, size_.width, size_.height})
            .box();
    }

    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    /// The front entry of a band's chain.
    [[nodiscard]] std::uint32_t front(std::size_t segment, std::int32_t band) const {
        return fronts_[segment * static_cast<std::size_t>(bands_) + static_cast<std::size_t>(band)];
    }
    [[nodiscard]] std::span<const Tall> tall(const Segment& segment) const {
        return std::span(tall_).subspan(segment.first_tall, segment.end_tall - segment.first_tall);
    }
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] std::size_t entry_capacity() const { return entries_.capacity(); }
    [[nodiscard]] const Command& command(const Entry& entry) const { return commands_[entry.command]; }
    [[nodiscard]] const Clip& clip_of(const Entry& entry) const { return clips_[entry.clip]; }
    [[nodiscard]] Shape shape(const Clip& clip) const {
        return {std::span(boxes_).subspan(clip.first_box, clip.boxes), clip.shape};
    }
    [[nodiscard]] bool has_shapes() const { return !boxes_.empty(); }
    /// The most words that the grids of one band need to note their hidden tiles.
    [[nodiscard]] std::size_t hidden_words() const { return hidden_words_; }

private:
    std::uint32_t append(const Form* form, Point at, std::uint32_t command) {
        if (clip_is_new_ || entries_.size() == entries_.capacity()) {
            make_room();
        }
        entries_.push_back({form, at, command, clip_, {}});
        return static_cast<std::uint32_t>(entries_.size() - 1);
    }

    void link(std::uint32_t index, const Area& area) {
        const std::int32_t first = area.y() >> band_shift_;
        const std::int32_t last = (area.box().bottom - 1) >> band_shift_;
        const std::int64_t pixels = std::int64_t{area.width()} * area.height();
        if (last - first > 1) {
            return link_tall({index, first, last}, pixels);
        }
        std::uint32_t* fronts = fronts_.data() + fronts_.size() - bands_;
        const std::uint32_t behind_first = fronts[first];
        const std::uint32_t behind_last = fronts[last];
        Entry& entry = entries_.back();
        entry.behind[static_cast<std::size_t>(first & 1)] = behind_first;
        entry.behind[static_cast<std::size_t>(last & 1)] = behind_last;
        fronts[first] = fronts[last] = index;
        segments_.back().small_pixels += pixels;
    }

    void link_tall(const Tall& tall, std::int64_t pixels);
    void make_room();
    void open_segment();

    Size size_;
    int band_shift_ = 0;
    std::int32_t bands_ = 0;

    std::vector<Entry> entries_;
    std::vector<Tall> tall_;
    std::vector<Command> commands_;
    std::vector<Segment> segments_;
    /// For each segment, for each band.
    std::vector<std::uint32_t> fronts_;
    std::size_t hidden_words_ = 0;

    std::vector<Clip> clips_;
    std::vector<Box> boxes_;
    std::uint32_t clip_ = 0;
    Box next_bounds_;
    Shape next_shape_;
    bool clip_is_new_ = true;
    /// The latest clip that had a shape.
    Clip shaped_{};
};

} // namespace blitloom::detail
