/* A window, and its keyboard, mouse and controllers. Link blitloom::window. <blitloom/window.hpp> and
 * <blitloom/input.hpp> say more of each part. */
#ifndef BLITLOOM_C_WINDOW_H
#define BLITLOOM_C_WINDOW_H

#include <blitloom/api.h>
#include <blitloom/c/image.h>

#ifdef __cplusplus
extern "C" {
#endif

/* clang-format off */
/** A key by its position, named for what it bears on a US keyboard. The numbers are USB's, and SDL's. */
typedef uint32_t BlitloomScancode;
enum {
    BLITLOOM_SCANCODE_UNKNOWN = 0,
    BLITLOOM_SCANCODE_A = 4, BLITLOOM_SCANCODE_B, BLITLOOM_SCANCODE_C, BLITLOOM_SCANCODE_D, BLITLOOM_SCANCODE_E,
    BLITLOOM_SCANCODE_F, BLITLOOM_SCANCODE_G, BLITLOOM_SCANCODE_H, BLITLOOM_SCANCODE_I, BLITLOOM_SCANCODE_J,
    BLITLOOM_SCANCODE_K, BLITLOOM_SCANCODE_L, BLITLOOM_SCANCODE_M, BLITLOOM_SCANCODE_N, BLITLOOM_SCANCODE_O,
    BLITLOOM_SCANCODE_P, BLITLOOM_SCANCODE_Q, BLITLOOM_SCANCODE_R, BLITLOOM_SCANCODE_S, BLITLOOM_SCANCODE_T,
    BLITLOOM_SCANCODE_U, BLITLOOM_SCANCODE_V, BLITLOOM_SCANCODE_W, BLITLOOM_SCANCODE_X, BLITLOOM_SCANCODE_Y,
    BLITLOOM_SCANCODE_Z,
    BLITLOOM_SCANCODE_DIGIT1 = 30, BLITLOOM_SCANCODE_DIGIT2, BLITLOOM_SCANCODE_DIGIT3, BLITLOOM_SCANCODE_DIGIT4,
    BLITLOOM_SCANCODE_DIGIT5, BLITLOOM_SCANCODE_DIGIT6, BLITLOOM_SCANCODE_DIGIT7, BLITLOOM_SCANCODE_DIGIT8,
    BLITLOOM_SCANCODE_DIGIT9, BLITLOOM_SCANCODE_DIGIT0,
    BLITLOOM_SCANCODE_ENTER = 40, BLITLOOM_SCANCODE_ESCAPE, BLITLOOM_SCANCODE_BACKSPACE, BLITLOOM_SCANCODE_TAB,
    BLITLOOM_SCANCODE_SPACE, BLITLOOM_SCANCODE_MINUS, BLITLOOM_SCANCODE_EQUALS, BLITLOOM_SCANCODE_LEFT_BRACKET,
    BLITLOOM_SCANCODE_RIGHT_BRACKET, BLITLOOM_SCANCODE_BACKSLASH,
    BLITLOOM_SCANCODE_SEMICOLON = 51, BLITLOOM_SCANCODE_APOSTROPHE, BLITLOOM_SCANCODE_GRAVE, BLITLOOM_SCANCODE_COMMA,
    BLITLOOM_SCANCODE_PERIOD, BLITLOOM_SCANCODE_SLASH, BLITLOOM_SCANCODE_CAPS_LOCK,
    BLITLOOM_SCANCODE_F1 = 58, BLITLOOM_SCANCODE_F2, BLITLOOM_SCANCODE_F3, BLITLOOM_SCANCODE_F4, BLITLOOM_SCANCODE_F5,
    BLITLOOM_SCANCODE_F6, BLITLOOM_SCANCODE_F7, BLITLOOM_SCANCODE_F8, BLITLOOM_SCANCODE_F9, BLITLOOM_SCANCODE_F10,
    BLITLOOM_SCANCODE_F11, BLITLOOM_SCANCODE_F12,
    BLITLOOM_SCANCODE_PRINT_SCREEN = 70, BLITLOOM_SCANCODE_SCROLL_LOCK, BLITLOOM_SCANCODE_PAUSE,
    BLITLOOM_SCANCODE_INSERT, BLITLOOM_SCANCODE_HOME, BLITLOOM_SCANCODE_PAGE_UP, BLITLOOM_SCANCODE_DEL,
    BLITLOOM_SCANCODE_END, BLITLOOM_SCANCODE_PAGE_DOWN, BLITLOOM_SCANCODE_RIGHT, BLITLOOM_SCANCODE_LEFT,
    BLITLOOM_SCANCODE_DOWN, BLITLOOM_SCANCODE_UP,
    BLITLOOM_SCANCODE_NUM_LOCK = 83, BLITLOOM_SCANCODE_KEYPAD_DIVIDE, BLITLOOM_SCANCODE_KEYPAD_MULTIPLY,
    BLITLOOM_SCANCODE_KEYPAD_MINUS, BLITLOOM_SCANCODE_KEYPAD_PLUS, BLITLOOM_SCANCODE_KEYPAD_ENTER,
    BLITLOOM_SCANCODE_KEYPAD1 = 89, BLITLOOM_SCANCODE_KEYPAD2, BLITLOOM_SCANCODE_KEYPAD3, BLITLOOM_SCANCODE_KEYPAD4,
    BLITLOOM_SCANCODE_KEYPAD5, BLITLOOM_SCANCODE_KEYPAD6, BLITLOOM_SCANCODE_KEYPAD7, BLITLOOM_SCANCODE_KEYPAD8,
    BLITLOOM_SCANCODE_KEYPAD9, BLITLOOM_SCANCODE_KEYPAD0, BLITLOOM_SCANCODE_KEYPAD_PERIOD,
    BLITLOOM_SCANCODE_ISO_BACKSLASH = 100, BLITLOOM_SCANCODE_MENU,
    BLITLOOM_SCANCODE_LEFT_CONTROL = 224, BLITLOOM_SCANCODE_LEFT_SHIFT, BLITLOOM_SCANCODE_LEFT_ALT,
    BLITLOOM_SCANCODE_LEFT_SUPER, BLITLOOM_SCANCODE_RIGHT_CONTROL, BLITLOOM_SCANCODE_RIGHT_SHIFT,
    BLITLOOM_SCANCODE_RIGHT_ALT, BLITLOOM_SCANCODE_RIGHT_SUPER
};

typedef uint32_t BlitloomMouseButton;
enum { BLITLOOM_MOUSE_LEFT, BLITLOOM_MOUSE_MIDDLE, BLITLOOM_MOUSE_RIGHT, BLITLOOM_MOUSE_BACK, BLITLOOM_MOUSE_FORWARD };

typedef uint32_t BlitloomPadButton;
enum {
    BLITLOOM_PAD_SOUTH, BLITLOOM_PAD_EAST, BLITLOOM_PAD_WEST, BLITLOOM_PAD_NORTH, BLITLOOM_PAD_BACK, BLITLOOM_PAD_GUIDE,
    BLITLOOM_PAD_START, BLITLOOM_PAD_LEFT_STICK, BLITLOOM_PAD_RIGHT_STICK, BLITLOOM_PAD_LEFT_SHOULDER,
    BLITLOOM_PAD_RIGHT_SHOULDER, BLITLOOM_PAD_UP, BLITLOOM_PAD_DOWN, BLITLOOM_PAD_LEFT, BLITLOOM_PAD_RIGHT
};

typedef uint32_t BlitloomPadAxis;
enum {
    BLITLOOM_AXIS_LEFT_X, BLITLOOM_AXIS_LEFT_Y, BLITLOOM_AXIS_RIGHT_X, BLITLOOM_AXIS_RIGHT_Y,
    BLITLOOM_AXIS_LEFT_TRIGGER, BLITLOOM_AXIS_RIGHT_TRIGGER
};
enum { BLITLOOM_ANY_PAD = -1 };

typedef uint32_t BlitloomEventType;
enum {
    BLITLOOM_EVENT_CLOSE, BLITLOOM_EVENT_RESIZE, BLITLOOM_EVENT_FOCUS_GAINED, BLITLOOM_EVENT_FOCUS_LOST,
    BLITLOOM_EVENT_KEY_DOWN, BLITLOOM_EVENT_KEY_UP, BLITLOOM_EVENT_TEXT,
    BLITLOOM_EVENT_MOUSE_MOVE, BLITLOOM_EVENT_MOUSE_DOWN, BLITLOOM_EVENT_MOUSE_UP, BLITLOOM_EVENT_WHEEL,
    BLITLOOM_EVENT_PAD_CONNECTED, BLITLOOM_EVENT_PAD_DISCONNECTED, BLITLOOM_EVENT_PAD_DOWN, BLITLOOM_EVENT_PAD_UP,
    BLITLOOM_EVENT_PAD_AXIS
};
/* clang-format on */

typedef struct BlitloomModifiers {
    bool shift, control, alt, super;
} BlitloomModifiers;

/** The fields that a type does not use are to be ignored. */
typedef struct BlitloomEvent {
    BlitloomEventType type;
    BlitloomModifiers modifiers;
    BlitloomScancode key;
    /** What the key types on the user's layout, as a code point, or 0. */
    uint32_t letter;
    /** The key's ASCII character on every layout, or 0. */
    char shortcut;
    bool repeat;
    /** UTF-8. It lasts until the window's next poll. */
    const char* text;
    /** In the frame's pixels. The wheel's notches are in `motion`. */
    BlitloomPoint position, motion;
    BlitloomMouseButton button;
    int32_t clicks;
    BlitloomSize size;
    int32_t pad;
    BlitloomPadButton pad_button;
    BlitloomPadAxis axis;
    double value;
} BlitloomEvent;

typedef uint32_t BlitloomScaling;
enum { BLITLOOM_SCALING_WHOLE, BLITLOOM_SCALING_FIT, BLITLOOM_SCALING_STRETCH };

/** All zeros are the defaults. */
typedef struct BlitloomWindowOptions {
    /** The window opens at this many times the frame's size. 0 chooses. */
    int32_t scale;
    BlitloomScaling scaling;
    /** Frames a second: 0 is 60, and with a negative number nothing waits. */
    double frame_rate;
    bool fixed_size, fullscreen, escape_closes, text_input, no_controllers;
    /** Runs with no display, on the input that this text describes. */
    const char* script;
} BlitloomWindowOptions;

/** The present frame's time, and the state of the window and the input. */
typedef struct BlitloomWindowState {
    int64_t frame_number, milliseconds;
    double delta_seconds;
    /** The window's pixels, and where the frame lies among them. */
    BlitloomSize size;
    BlitloomRect frame_area;
    double pixel_density;
    bool fullscreen, focused, scripted;
    BlitloomModifiers modifiers;
    BlitloomPoint mouse, wheel;
    /** -1, 0 or 1 along each axis, from the arrows, W, A, S and D, or a controller. */
    BlitloomPoint direction;
    /** What was typed in this frame. It lasts until the next poll. */
    const char* text;
    size_t event_count;
} BlitloomWindowState;

/** `pressed` and `released` are true for the one frame of the change. */
typedef struct BlitloomButtonState {
    bool down, pressed, released;
} BlitloomButtonState;

typedef struct BlitloomWindow BlitloomWindow;

/** `options` may be NULL. With no display, the status is BLITLOOM_IO. */
BLITLOOM_API BlitloomStatus blitloom_window_create(const char* title, int32_t frame_width, int32_t frame_height,
                                                   const BlitloomWindowOptions* options, BlitloomWindow** window);
BLITLOOM_API void blitloom_window_destroy(BlitloomWindow* window);

/** Waits until the next frame is due, and polls. */
BLITLOOM_API BlitloomStatus blitloom_window_next_frame(BlitloomWindow* window, bool* open);
BLITLOOM_API BlitloomStatus blitloom_window_wait_for_frame(BlitloomWindow* window);
/** Gathers input, after waiting at most that long for some. `open` is false when the user has asked to close. */
BLITLOOM_API BlitloomStatus blitloom_window_poll(BlitloomWindow* window, int32_t wait_milliseconds, bool* open);
/** Adds an event of your own to the next poll. Its `text` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_window_post(BlitloomWindow* window, const BlitloomEvent* event);

/** Shows a frame of any size and format. With NULL, it shows what was drawn on the window's own pixels. */
BLITLOOM_API BlitloomStatus blitloom_window_show(BlitloomWindow* window, const BlitloomImage* frame);
/** The window's own pixels, to wrap and draw on. They last until the next poll or change of size. */
BLITLOOM_API BlitloomStatus blitloom_window_pixels(BlitloomWindow* window, BlitloomPixels* pixels);

BLITLOOM_API BlitloomStatus blitloom_window_state(const BlitloomWindow* window, BlitloomWindowState* state);
/** `index` is below the state's `event_count`. */
BLITLOOM_API BlitloomStatus blitloom_window_event(const BlitloomWindow* window, size_t index, BlitloomEvent* event);
BLITLOOM_API BlitloomStatus blitloom_window_key(const BlitloomWindow* window, BlitloomScancode key,
                                                BlitloomButtonState* state);
/** Whether a key with this `shortcut` went down in this frame. */
BLITLOOM_API BlitloomStatus blitloom_window_shortcut(const BlitloomWindow* window, char shortcut, bool* pressed);
BLITLOOM_API BlitloomStatus blitloom_window_mouse_button(const BlitloomWindow* window, BlitloomMouseButton button,
                                                         BlitloomButtonState* state);
BLITLOOM_API BlitloomStatus blitloom_window_pad_connected(const BlitloomWindow* window, int32_t pad, bool* connected);
BLITLOOM_API BlitloomStatus blitloom_window_pad_button(const BlitloomWindow* window, int32_t pad,
                                                       BlitloomPadButton button, BlitloomButtonState* state);
BLITLOOM_API BlitloomStatus blitloom_window_pad_axis(const BlitloomWindow* window, int32_t pad, BlitloomPadAxis axis,
                                                     double* value);

/** Gives the window the size that it would open with. */
BLITLOOM_API BlitloomStatus blitloom_window_resize(BlitloomWindow* window, int32_t frame_width, int32_t frame_height,
                                                   int32_t scale);
BLITLOOM_API BlitloomStatus blitloom_window_set_fullscreen(BlitloomWindow* window, bool fullscreen);
BLITLOOM_API BlitloomStatus blitloom_window_set_scaling(BlitloomWindow* window, BlitloomScaling scaling);
/** As in the options. */
BLITLOOM_API BlitloomStatus blitloom_window_set_frame_rate(BlitloomWindow* window, double frame_rate);
BLITLOOM_API BlitloomStatus blitloom_window_set_title(BlitloomWindow* window, const char* title);
BLITLOOM_API BlitloomStatus blitloom_window_set_cursor_visible(BlitloomWindow* window, bool visible);
BLITLOOM_API BlitloomStatus blitloom_window_set_text_input(BlitloomWindow* window, bool on);
BLITLOOM_API BlitloomStatus blitloom_window_move_mouse(BlitloomWindow* window, int32_t x, int32_t y);

typedef uint32_t BlitloomMessageKind;
enum { BLITLOOM_MESSAGE_INFORMATION, BLITLOOM_MESSAGE_WARNING, BLITLOOM_MESSAGE_ERROR };

typedef struct BlitloomMessage {
    const char* title;
    const char* text;
    /** With none, there is one that says "OK". */
    const char* const* buttons;
    size_t button_count;
    BlitloomMessageKind kind;
} BlitloomMessage;

/** Shows a message box. `window` and `chosen` may be NULL. `chosen` is a button's index, or -1 for none. */
BLITLOOM_API BlitloomStatus blitloom_show_message(BlitloomWindow* window, const BlitloomMessage* message,
                                                  int32_t* chosen);

#ifdef __cplusplus
}
#endif

#endif
