#pragma once

#include "win32/api.hpp"

#include <blitloom/ddraw.hpp>
#include <blitloom/window.hpp>

#include <chrono>
#include <memory>
#include <optional>

namespace blitloom::win32 {

using Clock = std::chrono::steady_clock;

inline constexpr int refresh_rate = 60;
inline constexpr Clock::duration refresh_period = Clock::duration(std::chrono::seconds(1)) / refresh_rate;

struct DisplayMode {
    Size size;
    Format format = Format::xrgb8888;

    friend bool operator==(const DisplayMode&, const DisplayMode&) = default;
};

/// The format of a display of 8, 15, 16, 24 or 32 bits.
std::optional<Format> format_of_depth(DWORD depth);

/// The true-colour format, without alpha, that has so many bits and these masks.
std::optional<Format> format_of_masks(DWORD depth, DWORD red, DWORD green, DWORD blue);
/// The bits of a true-colour pixel that a colour sets.
DWORD mask_of(Color color, Format format);

/// Windows' 20 fixed colours at both ends, with 3 bits of red and green and 2 of blue between them.
const Palette& default_palette();

/// The monitor that the game believes in. It is a surface in memory, which the game's windows and its primary share,
/// as they do on Windows. A real window, the host, shows the game's part of it.
///
/// On a real monitor every change shows by itself. Here showing costs a copy, so changes are gathered, and shown when
/// the game flips, waits or looks at its messages or the clock. A game that does none of that is shown as it draws.
class Screen {
public:
    Screen();

    [[nodiscard]] DisplayMode desktop_mode() const { return desktop_mode_; }
    [[nodiscard]] DisplayMode mode() const { return mode_; }
    /// Counts the changes of mode, each of which loses the surfaces in video memory.
    [[nodiscard]] int mode_changes() const { return mode_changes_; }
    void set_mode(DisplayMode mode);

    /// The game's windows, as clippers see them.
    [[nodiscard]] ddraw::WindowStack& stack() { return stack_; }

    /// Makes a surface of the present mode the screen's memory. It takes over the picture.
    void set_surface(std::shared_ptr<ddraw::Surface> surface);
    [[nodiscard]] bool is(const ddraw::Surface& surface) const { return &surface == surface_.get(); }
    /// The primary's palette, or null.
    [[nodiscard]] const Palette* colors() const { return surface_ ? surface_->colors() : nullptr; }
    /// With the colours that they show in.
    [[nodiscard]] ImageView pixels();
    /// The pixels of any surface, as GDI sees them: one of 8 bits that has no palette has the screen's.
    [[nodiscard]] ImageView pixels_of(const ddraw::Surface& surface);

    /// Chooses what the host shows. A full screen is enlarged, and an empty area shows nothing.
    void set_view(Rect area, bool full_screen);
    [[nodiscard]] Rect view() const { return intersect(view_, {0, 0, mode_.size.width, mode_.size.height}); }
    void set_title(std::string title);
    void set_cursor_visible(bool visible);
    /// Null until something has been shown.
    [[nodiscard]] Window* host() { return host_ ? &*host_ : nullptr; }

    /// The pixels or their colours have changed.
    void changed();
    /// Shows any changes, unless a frame was shown only just now.
    void present_if_due();
    /// Shows any changes.
    void present();

    /// How far the imaginary beam is through its frame. The vertical blank starts at 0.
    [[nodiscard]] static Clock::duration beam() { return Clock::now().time_since_epoch() % refresh_period; }
    /// Shows any changes, and sleeps until the next vertical blank.
    void wait_for_blank();
    /// Shows a page that has been flipped to, no sooner than so many blanks after the last. As on real cards, a game
    /// that has just waited for the blank does not wait again.
    void present_flip(int blanks);

private:
    void prepare_host(Size frame);

    DisplayMode desktop_mode_;
    DisplayMode mode_;
    int mode_changes_ = 0;
    ddraw::WindowStack stack_;
    /// Null until it is needed.
    std::shared_ptr<ddraw::Surface> surface_;

    Rect view_;
    bool full_screen_ = false;
    std::string title_;
    bool cursor_visible_ = true;
    std::optional<Window> host_;
    /// The frame size and the scale that the host was last sized for.
    std::pair<Size, int> host_shape_;

    /// The time of the oldest change that has not been shown.
    std::optional<Clock::time_point> changed_at_;
    Clock::time_point shown_at_;
    /// The blank that the last flip counted as.
    Clock::time_point flipped_at_;
};

inline Screen& screen() {
    return global<Screen>();
}

} // namespace blitloom::win32
