#pragma once

#include "command.hpp"

#include <blitloom/qbasic/mode.hpp>

#include <optional>
#include <string_view>

// The flags that the commands for QBasic files share.
namespace blitloom::cli {

inline Option mode_option(std::string_view help) {
    Option option{"--mode", "M", help};
    for (const qbasic::ModeInfo& mode : qbasic::modes) {
        option.choices.push_back(mode.name);
    }
    return option;
}

inline std::optional<qbasic::Mode> mode_from(const Arguments& arguments) {
    return qbasic::find_mode(arguments.text("--mode").value_or(""));
}

inline Option palette_bits_option() {
    return {"--palette-bits", "N", "Whether the palette's levels run to 63 (6) or to 255 (8)", "", {"6", "8"}};
}

inline std::optional<int> palette_bits_from(const Arguments& arguments) {
    return arguments.integer("--palette-bits", 6, 8);
}

inline Option skip_option() {
    return {"--skip", "N", "Ignore the first N bytes of the data, where a game keeps values of its own"};
}

inline std::size_t skip_from(const Arguments& arguments) {
    return static_cast<std::size_t>(arguments.integer("--skip", 0, UINT16_MAX).value_or(0));
}

} // namespace blitloom::cli
