#pragma once

// Input that is written down, and the Display that plays it. docs/window.md has the commands.

#include "window/display.hpp"

#include <filesystem>

namespace blitloom::windowing {

/// One thing that a script does: save the window's pixels if there is a path, and otherwise send the event.
struct ScriptStep {
    std::int64_t frame = 0;
    /// A mouse position is in the frame's pixels already.
    Event event{};
    std::filesystem::path save_as{};
};

/// The steps in order of time, of which the last closes the window. Errors give `name` and the line.
[[nodiscard]] std::vector<ScriptStep> parse_script(std::string_view text, std::string_view name);

[[nodiscard]] std::unique_ptr<Display> open_scripted_display(std::vector<ScriptStep> steps, Size frame,
                                                             const WindowOptions& options);

} // namespace blitloom::windowing
