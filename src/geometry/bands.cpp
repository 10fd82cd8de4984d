#include "geometry/bands.hpp"

#include <algorithm>
#include <limits>

namespace blitloom::detail {
namespace {

/// Past every edge.
constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

bool keeps(SetOperation operation, bool in_a, bool in_b) {
    if (operation == SetOperation::unite) {
        return in_a || in_b;
    }
    return in_a && in_b == (operation == SetOperation::intersect);
}

/// Edge 2n is the left of span n, and edge 2n + 1 its right.
std::int64_t edge(Boxes band, std::size_t index) {
    if (index == 2 * band.size()) {
        return never;
    }
    return index % 2 == 0 ? band[index / 2].left : band[index / 2].right;
}

void combine_spans(Boxes a, Boxes b, SetOperation operation, Box rows, BandWriter& writer) {
    std::size_t passed_a = 0;
    std::size_t passed_b = 0;
    for (std::int64_t x = std::min(edge(a, 0), edge(b, 0)); x != never;) {
        passed_a += edge(a, passed_a) == x ? 1U : 0U;
        passed_b += edge(b, passed_b) == x ? 1U : 0U;
        const std::int64_t next = std::min(edge(a, passed_a), edge(b, passed_b));
        if (keeps(operation, passed_a % 2 == 1, passed_b % 2 == 1)) {
            writer.add({saturate(x), rows.top, saturate(next), rows.bottom});
        }
        x = next;
    }
    writer.end_band();
}

/// One operand of the sweep from the top down.
class BandCursor {
public:
    explicit BandCursor(Boxes boxes) : rest_(boxes), band_(first_band(boxes)) {}

    /// Its spans on row y, which is not above the row that was asked for last.
    Boxes spans_at(std::int64_t y) {
        if (!band_.empty() && band_[0].bottom <= y) {
            rest_ = rest_.subspan(band_.size());
            band_ = first_band(rest_);
        }
        return !band_.empty() && band_[0].top <= y ? band_ : Boxes{};
    }

    [[nodiscard]] std::int64_t next_change(std::int64_t y) const {
        if (band_.empty()) {
            return never;
        }
        return band_[0].top > y ? band_[0].top : band_[0].bottom;
    }

private:
    Boxes rest_;
    Boxes band_;
};

} // namespace

void BandWriter::add(Box box) {
    if (out_.size() > open_ && out_.back().right == box.left) {
        out_.back().right = box.right;
    } else {
        out_.push_back(box);
    }
}

void BandWriter::end_band() {
    const std::span<Box> above = std::span(out_).subspan(previous_, open_ - previous_);
    const Boxes band = std::span(out_).subspan(open_);
    if (band.empty()) {
        return;
    }
    const auto continues = [](const Box& upper, const Box& lower) {
        return upper.bottom == lower.top && upper.left == lower.left && upper.right == lower.right;
    };
    if (std::equal(above.begin(), above.end(), band.begin(), band.end(), continues)) {
        for (Box& box : above) {
            box.bottom = band[0].bottom;
        }
        out_.resize(open_);
    } else {
        previous_ = open_;
        open_ = out_.size();
    }
}

void combine(Boxes a, Boxes b, SetOperation operation, std::vector<Box>& out) {
    BandWriter writer(out);
    BandCursor cursor_a(a);
    BandCursor cursor_b(b);
    for (std::int64_t y = std::numeric_limits<std::int32_t>::min(); y != never;) {
        const Boxes spans_a = cursor_a.spans_at(y);
        const Boxes spans_b = cursor_b.spans_at(y);
        const std::int64_t next = std::min(cursor_a.next_change(y), cursor_b.next_change(y));
        if (keeps(operation, !spans_a.empty(), !spans_b.empty()) || keeps(operation, !spans_a.empty(), false)) {
            combine_spans(spans_a, spans_b, operation, {0, saturate(y), 0, saturate(next)}, writer);
        }
        y = next;
    }
}

Boxes first_band(Boxes boxes) {
    const auto end = std::find_if(boxes.begin(), boxes.end(), [&](const Box& box) { return box.top != boxes[0].top; });
    return {boxes.begin(), end};
}

Boxes from_row(Boxes boxes, std::int32_t y) {
    return {std::partition_point(boxes.begin(), boxes.end(), [y](const Box& box) { return box.bottom <= y; }),
            boxes.end()};
}

Box bounds_of(Boxes boxes) {
    if (boxes.empty()) {
        return {};
    }
    Box bounds{boxes.front().left, boxes.front().top, boxes.front().right, boxes.back().bottom};
    for (const Box& box : boxes) {
        bounds.left = std::min(bounds.left, box.left);
        bounds.right = std::max(bounds.right, box.right);
    }
    return bounds;
}

} // namespace blitloom::detail
