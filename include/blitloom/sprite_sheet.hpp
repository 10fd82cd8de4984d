#pragma once

// The pictures of something that moves, with their names and timetables. <blitloom/sheet_file.hpp> loads them.
//
//     const SpriteSheet hero = load_sheet("hero.aseprite");
//     draw_frame(canvas, hero.frame_at("walk", milliseconds), feet, {.flip = Flip::horizontal});

#include <blitloom/animation.hpp>
#include <blitloom/painter.hpp>
#include <blitloom/sheet_grid.hpp>

#include <map>
#include <string>
#include <string_view>

namespace blitloom {

struct SheetFrame {
    std::string name{};
    /// Upright, and perhaps with its clear margins trimmed away.
    Sprite sprite{};
    /// Where the sprite lies in the whole frame, and that frame's size. SpriteSheet fills in a size that is empty.
    Point offset{};
    Size size{};
    /// The point of the whole frame that goes where it is drawn, and that stays there when it is flipped, stretched
    /// or rotated. With none, the frame is placed like any sprite, by its top-left corner.
    std::optional<Vec2> pivot{};
    /// In milliseconds.
    std::int32_t duration = 100;
};

/// What to draw a frame's sprite with.
struct FramePlacement {
    Point position{};
    DrawOptions options{};
};

/// Turns a draw of the whole frame, with its pivot at `at`, into a draw of its sprite. `options.size` is that of the
/// whole frame, and `options.pivot` and `options.transform` count from `at`.
[[nodiscard]] BLITLOOM_API FramePlacement place_frame(const SheetFrame& frame, Point at,
                                                      const DrawOptions& options = {});
/// Makes that draw.
BLITLOOM_API void draw_frame(Painter& painter, const SheetFrame& frame, Point at, const DrawOptions& options);
BLITLOOM_API void draw_frame(Painter& painter, const SheetFrame& frame, Point at, Flip flip = Flip::none);

/// A named rectangle in a frame, such as a hit box or a panel, from frame `first_frame` on.
struct Slice {
    std::uint32_t first_frame = 0;
    /// In the whole frame. It is empty while the slice is hidden.
    Rect bounds{};
    /// The middle of a nine-slice panel, and a point. Both count from the corner of `bounds`.
    std::optional<Rect> center{};
    std::optional<Point> pivot{};
};

/// Frames, numbered from 0, with animations and slices by name. Copies share the pixels. Any number of threads may
/// read one.
class BLITLOOM_API SpriteSheet {
public:
    template <class Value>
    using ByName = std::map<std::string, Value, std::less<>>;

    static constexpr std::uint32_t max_frames = 1U << 16U;

    SpriteSheet() = default;
    /// Cuts one copy of a picture into frames, row by row. Throws if not even one fits.
    SpriteSheet(const ConstImageView& picture, const SheetOptions& grid);

    [[nodiscard]] std::span<const SheetFrame> frames() const { return frames_; }
    /// These throw if there is no such frame. Of two with one name, the first is found.
    [[nodiscard]] const SheetFrame& frame(std::size_t index) const;
    [[nodiscard]] const SheetFrame& frame(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint32_t> find_frame(std::string_view name) const;

    /// What Aseprite calls tags.
    [[nodiscard]] const ByName<Animation>& animations() const { return animations_; }
    /// Throws if there is none of that name.
    [[nodiscard]] const Animation& animation(std::string_view name) const;
    /// The frame that an animation shows this long after its start.
    [[nodiscard]] const SheetFrame& frame_at(std::string_view animation, std::int64_t milliseconds) const;
    /// The same for all the frames, round and round.
    [[nodiscard]] const SheetFrame& frame_at(std::int64_t milliseconds) const;

    /// Each slice's states, in order of `first_frame`.
    [[nodiscard]] const ByName<std::vector<Slice>>& slices() const { return slices_; }
    /// A slice as it is in one frame, or nothing if it is absent or hidden there.
    [[nodiscard]] std::optional<Slice> slice(std::string_view name, std::uint32_t frame = 0) const;

    /// Returns its number. Throws for a pivot that is not finite.
    std::uint32_t add_frame(SheetFrame frame);
    /// Replaces any of that name. Throws if it shows a frame that the sheet does not have.
    void set_animation(std::string name, Animation animation);
    void set_slice(std::string name, std::vector<Slice> states);
    /// Gives one frame, or every frame, this pivot or none.
    void set_pivot(std::size_t frame, std::optional<Vec2> pivot);
    void set_pivot(std::optional<Vec2> pivot);

private:
    std::vector<SheetFrame> frames_;
    ByName<std::uint32_t> numbers_;
    Animation all_frames_;
    ByName<Animation> animations_;
    ByName<std::vector<Slice>> slices_;
};

} // namespace blitloom
