#include "win32/screen/screen.hpp"

#include <ctime>
#include <thread>

namespace blitloom::win32 {
namespace {

constexpr int longest_screen_side = 16384;

[[noreturn]] void stop(const char* cause) {
    std::fprintf(stderr, "blitloom: %s\n", cause);
    std::exit(EXIT_FAILURE);
}

/// Clock::now(), or up to a few milliseconds earlier. The exact time takes as long to read as a small blit to draw.
Clock::time_point rough_now() {
#ifdef CLOCK_MONOTONIC_COARSE
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return Clock::time_point(std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec));
#else
    return Clock::now();
#endif
}

DisplayMode chosen_desktop() {
    const char* const text = std::getenv("BLITLOOM_DESKTOP");
    if (text == nullptr || *text == 0) {
        return {{1920, 1080}};
    }
    Size size;
    DWORD depth = 0;
    char rest = 0;
    if (std::sscanf(text, "%5dx%5dx%2u%c", &size.width, &size.height, &depth, &rest) == 3 && !size.empty() &&
        std::max(size.width, size.height) <= longest_screen_side) {
        if (const std::optional<Format> format = format_of_depth(depth)) {
            return {size, *format};
        }
    }
    stop("BLITLOOM_DESKTOP must be like 1024x768x16: sides of up to 16384, and 8, 15, 16, 24 or 32 bits");
}

} // namespace

std::optional<Format> format_of_depth(DWORD depth) {
    switch (depth) {
    case 8:
        return Format::indexed8;
    case 15:
        return Format::rgb555;
    case 16:
        return Format::rgb565;
    case 24:
        return Format::rgb888;
    case 32:
        return Format::xrgb8888;
    default:
        return std::nullopt;
    }
}

DWORD mask_of(Color color, Format format) {
    return to_pixel(color, format) & format_info(format).key_bits;
}

std::optional<Format> format_of_masks(DWORD depth, DWORD red, DWORD green, DWORD blue) {
    for (const Format format : {Format::rgb555, Format::rgb565, Format::rgb888, Format::xrgb8888, Format::xbgr8888}) {
        if (static_cast<DWORD>(8 * bytes_per_pixel(format)) == depth && mask_of({255, 0, 0}, format) == red &&
            mask_of({0, 255, 0}, format) == green && mask_of({0, 0, 255}, format) == blue) {
            return format;
        }
    }
    return std::nullopt;
}

const Palette& default_palette() {
    struct Default {
        Default() {
            constexpr std::uint32_t fixed[] = {0x000000, 0x800000, 0x008000, 0x808000, 0x000080, 0x800080, 0x008080,
                                               0xc0c0c0, 0xc0dcc0, 0xa6caf0, 0xfffbf0, 0xa0a0a4, 0x808080, 0xff0000,
                                               0x00ff00, 0xffff00, 0x0000ff, 0xff00ff, 0x00ffff, 0xffffff};
            for (std::uint32_t i = 0; i < 256; ++i) {
                const std::uint32_t mixed = (i & 0x07U) << 21U | (i & 0x38U) << 10U | (i & 0xc0U);
                colors.set(static_cast<std::uint8_t>(i), Color::rgb(i < 10    ? fixed[i]
                                                                    : i < 246 ? mixed
                                                                              : fixed[i - 236]));
            }
        }

        Palette colors;
    };
    return global<Default>().colors;
}

Screen::Screen() : desktop_mode_(chosen_desktop()), mode_(desktop_mode_), stack_(mode_.size) {}

void Screen::set_mode(DisplayMode mode) {
    if (mode != mode_) {
        mode_ = mode;
        ++mode_changes_;
        stack_.resize(mode.size);
        surface_ = nullptr;
        changed_at_.reset();
    }
}

void Screen::set_surface(std::shared_ptr<ddraw::Surface> surface) {
    if (surface_) {
        Canvas(pixels_of(*surface)).draw(pixels(), {0, 0}, {.blend = Blend::copy});
    }
    surface_ = std::move(surface);
}

ImageView Screen::pixels() {
    if (!surface_) {
        surface_ = std::make_shared<ddraw::Surface>(ddraw::SurfaceDesc{mode_.size, mode_.format});
    }
    return pixels_of(*surface_);
}

ImageView Screen::pixels_of(const ddraw::Surface& surface) {
    const Palette* palette = surface.colors();
    if (palette == nullptr && surface.format() == Format::indexed8) {
        palette = colors() != nullptr ? colors() : &default_palette();
    }
    // GDI draws while the surface is locked on its behalf, or on the screen, which keeps no prepared sprites.
    const ConstImageView view = surface.pixels();
    return {const_cast<std::uint8_t*>(view.row(0)), view.size(), view.stride(), view.format(), palette};
}

void Screen::set_view(Rect area, bool full_screen) {
    view_ = area;
    full_screen_ = full_screen;
    changed_at_ = rough_now();
}

void Screen::set_title(std::string title) {
    title_ = std::move(title);
    if (host_) {
        host_->set_title(title_);
    }
}

void Screen::set_cursor_visible(bool visible) {
    if (std::exchange(cursor_visible_, visible) != visible && host_) {
        host_->set_cursor_visible(visible);
    }
}

void Screen::changed() {
    // Waiting a few frames gives the game time to finish the picture.
    if (!changed_at_) {
        changed_at_ = rough_now();
    } else if (rough_now() - *changed_at_ > 3 * refresh_period) {
        present();
    }
}

void Screen::present_if_due() {
    if (changed_at_ && Clock::now() - shown_at_ >= refresh_period / 2) {
        present();
    }
}

void Screen::present() {
    if (!std::exchange(changed_at_, std::nullopt) || view().empty()) {
        return;
    }
    try {
        prepare_host(view().size());
        host()->show(pixels().view(view()));
    } catch (const Error& error) {
        stop(error.what());
    }
    shown_at_ = Clock::now();
}

void Screen::prepare_host(Size frame) {
    const int scale = full_screen_ ? 0 : 1;
    if (!host_) {
        host_.emplace(
            title_, frame,
            WindowOptions{
                .scale = scale, .scaling = Scaling::fit, .frame_rate = 0, .text_input = true, .controllers = false});
        host_->set_cursor_visible(cursor_visible_);
    } else if (host_shape_ != std::pair(frame, scale)) {
        host_->resize(frame, scale);
    }
    host_shape_ = {frame, scale};
}

void Screen::wait_for_blank() {
    const Clock::time_point blank = Clock::now() + (refresh_period - beam());
    present();
    std::this_thread::sleep_until(blank);
}

void Screen::present_flip(int blanks) {
    if (blanks == 0) {
        present_if_due();
        return;
    }
    flipped_at_ = std::max(flipped_at_ + blanks * refresh_period, Clock::now() - beam());
    std::this_thread::sleep_until(flipped_at_);
    present();
}

} // namespace blitloom::win32
