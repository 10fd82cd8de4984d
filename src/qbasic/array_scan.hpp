#pragma once

#include "qbasic/array_layout.hpp"

// Finds GET arrays wherever they lie in a file's data. Programs keep them in slots of a fixed size, after values of
// their own, or at offsets that only their source knows, with zeros or stale pixels in between.
//
// Any two words can pass for a header, so each possible array is given a score, in bits of evidence: from its rows,
// which end as GET ends them and resemble their neighbours, and from its place among the others. The result is the
// set of convincing arrays, with no overlap, that has the highest total.
namespace blitloom::qbasic::detail {

/// The arrays of walk_set() where those account for the data, and otherwise the better of that and a search.
[[nodiscard]] ArraySet find_arrays(Bytes data, const ModeInfo& mode);

/// Whether every second byte is 0, as in a level map of small INTEGERs.
[[nodiscard]] bool is_list_of_integers(Bytes data);

} // namespace blitloom::qbasic::detail
