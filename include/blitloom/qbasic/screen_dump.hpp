#pragma once

#include <blitloom/api.h>
#include <blitloom/image.hpp>
#include <blitloom/qbasic/bsave.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <span>
#include <vector>

namespace blitloom::qbasic {

/// The picture in a copy of video memory, with the mode's default palette. A planar mode takes one copy for each
/// plane, plane 0 first; planes that are left out are blank.
///
/// In SCREEN 13 the picture is as many whole rows as there are. In other modes it is the whole screen, with index 0
/// where the memory ends early. Throws if there is not one row, or more copies than planes.
[[nodiscard]] BLITLOOM_API Image decode_screen(std::span<const Bsave> planes, Mode mode);

/// What BLOAD needs to show a picture: one copy of video memory for each plane. Throws unless the picture is indexed
/// and the size of the screen, with no index that the mode lacks. In SCREEN 13 it may have fewer rows.
[[nodiscard]] BLITLOOM_API std::vector<Bsave> encode_screen(const ConstImageView& picture, Mode mode);

} // namespace blitloom::qbasic
