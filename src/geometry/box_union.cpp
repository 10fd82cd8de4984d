// The union of many boxes, by one sweep down a segment tree. Merging them in pairs would be simpler, but its
// intermediate results can be quadratic where the final one is small.

#include "geometry/bands.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace blitloom::detail {
namespace {

/// Which gaps between the sorted x edges are covered by the boxes that cross the sweep line.
class CoveredGaps {
public:
    explicit CoveredGaps(std::vector<std::int32_t> edges)
        : edges_(std::move(edges)), leaves_(std::bit_ceil(edges_.size())), nodes_(2 * leaves_) {}

    /// Counts a box in (+1) or out (-1), and tells whether that changed what is covered.
    bool count(const Box& box, int change) {
        const std::size_t before = nodes_[1].covered;
        update(1, 0, leaves_, {index_of(box.left), index_of(box.right)}, change);
        return nodes_[1].covered != before;
    }

    /// Appends the covered spans, left to right, as boxes with no rows. They may touch.
    void list(std::vector<Box>& out) const { list(1, 0, leaves_, out); }

private:
    struct Node {
        int boxes = 0;
        std::size_t covered = 0;
    };

    [[nodiscard]] std::size_t index_of(std::int32_t x) const {
        return static_cast<std::size_t>(std::lower_bound(edges_.begin(), edges_.end(), x) - edges_.begin());
    }

    void update(std::size_t node, std::size_t first, std::size_t size, std::pair<std::size_t, std::size_t> gaps,
                int change) {
        if (gaps.second <= first || first + size <= gaps.first) {
            return;
        }
        if (gaps.first <= first && first + size <= gaps.second) {
            nodes_[node].boxes += change;
        } else {
            update(2 * node, first, size / 2, gaps, change);
            update(2 * node + 1, first + size / 2, size / 2, gaps, change);
        }
        const std::size_t below = size == 1 ? 0 : nodes_[2 * node].covered + nodes_[2 * node + 1].covered;
        nodes_[node].covered = nodes_[node].boxes > 0 ? size : below;
    }

    void list(std::size_t node, std::size_t first, std::size_t size, std::vector<Box>& out) const {
        if (nodes_[node].covered == size) {
            out.push_back({edges_[first], 0, edges_[first + size], 0});
        } else if (nodes_[node].covered > 0) {
            list(2 * node, first, size / 2, out);
            list(2 * node + 1, first + size / 2, size / 2, out);
        }
    }

    std::vector<std::int32_t> edges_;
    std::size_t leaves_;
    std::vector<Node> nodes_;
};

struct Crossing {
    std::int32_t y;
    int change;
    const Box* box;
};

} // namespace

std::vector<Box> unite_all(Boxes boxes) {
    if (boxes.size() == 1 && !boxes[0].empty()) {
        return {boxes[0]};
    }
    std::vector<std::int32_t> edges;
    std::vector<Crossing> crossings;
    for (const Box& box : boxes) {
        if (!box.empty()) {
            edges.insert(edges.end(), {box.left, box.right});
            crossings.insert(crossings.end(), {{box.top, +1, &box}, {box.bottom, -1, &box}});
        }
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    // Boxes come in before others go out, so that handing a span over does not count as a change.
    std::sort(crossings.begin(), crossings.end(), [](const Crossing& a, const Crossing& b) {
        return std::pair(a.y, -a.change) < std::pair(b.y, -b.change);
    });

    std::vector<Box> result;
    BandWriter writer(result);
    CoveredGaps gaps(std::move(edges));
    std::vector<Box> spans;
    std::int32_t top = 0;
    for (auto crossing = crossings.begin(); crossing != crossings.end();) {
        const std::int32_t y = crossing->y;
        bool changed = false;
        for (; crossing != crossings.end() && crossing->y == y; ++crossing) {
            changed |= gaps.count(*crossing->box, crossing->change);
        }
        if (changed) {
            for (const Box& span : spans) {
                writer.add({span.left, top, span.right, y});
            }
            writer.end_band();
            spans.clear();
            gaps.list(spans);
            top = y;
        }
    }
    return result;
}

} // namespace blitloom::detail
