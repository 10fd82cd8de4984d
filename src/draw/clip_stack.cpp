#include "draw/clip_stack.hpp"

#include <blitloom/error.hpp>

#include "geometry/clip.hpp"

#include <algorithm>

namespace blitloom::detail {

void ClipStack::reset(const Box& target) {
    whole_ = current_ = {target};
    pushed_.clear();
}

void ClipStack::replace(const Box& box) {
    current_ = outer();
    const Box limit = clip(box, current_.bounds).box();
    current_.bounds = limit;
    if (current_.id == 0) {
        return;
    }
    Box bounds;
    int parts = 0;
    for (const Box& whole : from_row(list().boxes, limit.top)) {
        if (whole.top >= limit.bottom) {
            break;
        }
        const Box part = clip(whole, limit).box();
        if (!part.empty()) {
            bounds = parts++ == 0 ? part
                                  : Box{std::min(bounds.left, part.left), bounds.top,
                                        std::max(bounds.right, part.right), part.bottom};
        }
    }
    current_.bounds = bounds;
    if (parts <= 1) {
        current_ = {bounds, current_.end, current_.end};
    }
}

void ClipStack::replace(Boxes boxes) {
    const Level around = outer();
    combine(boxes, Boxes(&around.bounds, around.bounds.empty() ? 0 : 1), SetOperation::intersect, result_);
    if (around.id != 0) {
        combine(result_, list_of(around).boxes, SetOperation::intersect, scratch_);
        result_.assign(scratch_.begin(), scratch_.end());
    }
    if (result_.size() <= 1) {
        current_ = {bounds_of(result_), around.end, around.end};
        return;
    }
    pool_.resize(around.end + result_.size());
    std::copy(result_.begin(), result_.end(), &pool_[around.end]);
    current_ = {bounds_of(result_), around.end, pool_.size(), ++last_id_, pushed_.size()};
}

void ClipStack::push() {
    pushed_.push_back({current_, ++last_id_});
}

void ClipStack::pop() {
    if (pushed_.empty()) {
        throw Error(ErrorCode::invalid_argument, "pop_clip() has no push_clip() to undo");
    }
    pop_through(last_push());
}

void ClipStack::pop_through(std::uint64_t push) {
    const auto found = std::lower_bound(pushed_.begin(), pushed_.end(), push,
                                        [](const Pushed& open, std::uint64_t name) { return open.name < name; });
    if (found != pushed_.end() && found->name == push) {
        current_ = found->level;
        pushed_.erase(found, pushed_.end());
    }
}

} // namespace blitloom::detail
