#include "draw/misuse.hpp"

#include "draw/blending.hpp"

#include <cmath>

namespace blitloom::detail {

void refuse(ErrorCode code, const char* why) {
    throw Error(code, why);
}

void check_blend(Format target, Blend blend) {
    if (blend > Blend::exclusion) {
        refuse(ErrorCode::invalid_argument, "a draw has an unknown blend");
    }
    if (target == Format::indexed8 && blend != Blend::normal && is_color_blend(blend)) {
        refuse(ErrorCode::format_mismatch, "an indexed target takes no blend of colours");
    }
}

void check_options(Format target, const DrawOptions& options) {
    check_blend(target, options.blend);
    check_flip(options.flip);
    if (options.filter > Filter::bilinear) {
        refuse(ErrorCode::invalid_argument, "a draw has an unknown filter");
    }
    if (target == Format::indexed8 && (options.tint != white || options.opacity != 255 || options.flash.a != 0 ||
                                       options.filter != Filter::nearest)) {
        refuse(ErrorCode::format_mismatch, "an indexed target takes no tint, opacity, flash or filter");
    }
    if (options.angle != 0) {
        const Vec2 pivot = options.pivot.value_or(Vec2{});
        if (!std::isfinite(options.angle) || !std::isfinite(pivot.x) || !std::isfinite(pivot.y)) {
            refuse(ErrorCode::invalid_argument, "a draw's angle and pivot must be finite");
        }
    }
    if (options.transform && !options.transform->finite()) {
        refuse(ErrorCode::invalid_argument, "a draw's transform must be finite");
    }
}

void check_source(Format target, Format source, bool has_palette, const DrawOptions& options) {
    if (source == Format::indexed8) {
        if (target != Format::indexed8 && !has_palette && options.palette == nullptr) {
            refuse(ErrorCode::format_mismatch, "indexed pixels need a palette to be drawn onto true colour");
        }
    } else if (target == Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "true colour cannot be drawn onto an indexed image");
    } else if (options.remap != nullptr || options.palette != nullptr) {
        refuse(ErrorCode::format_mismatch, "a remap or a palette needs an indexed source");
    }
}

} // namespace blitloom::detail
