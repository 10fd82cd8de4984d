#pragma once

// The draws that can never be right. Each is refused before anything is clipped, so that it is an error off screen too.

#include <blitloom/api.h>
#include <blitloom/draw_options.hpp>
#include <blitloom/error.hpp>

namespace blitloom::detail {

[[noreturn]] BLITLOOM_API void refuse(ErrorCode code, const char* why);

inline void check_flip(Flip flip) {
    if (flip > Flip::anti_transpose) {
        refuse(ErrorCode::invalid_argument, "a draw has an unknown flip");
    }
}

void check_blend(Format target, Blend blend);

/// Whether a target takes these options, whatever the source.
BLITLOOM_API void check_options(Format target, const DrawOptions& options);

/// Whether it takes this source with them. `has_palette` is for the source's own.
BLITLOOM_API void check_source(Format target, Format source, bool has_palette, const DrawOptions& options);

} // namespace blitloom::detail
