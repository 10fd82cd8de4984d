#include <blitloom/dirty_tracker.hpp>

#include <blitloom/error.hpp>

namespace blitloom {

DirtyTracker::DirtyTracker(Size screen, int buffers) : screen_{0, 0, screen.width, screen.height} {
    if (buffers < 1) {
        throw Error(ErrorCode::invalid_argument, "a dirty tracker needs at least one buffer");
    }
    history_.resize(static_cast<std::size_t>(buffers));
    add_all();
}

void DirtyTracker::add(Rect changed) {
    changes_.push_back(intersect(changed, screen_));
}

void DirtyTracker::add(const Region& changed) {
    const Region on_screen = changed & Region{screen_};
    for (const Box& box : on_screen.boxes()) {
        changes_.push_back(box.rect());
    }
}

void DirtyTracker::add_all() {
    changes_.assign(1, screen_);
}

Region DirtyTracker::take() {
    history_.erase(history_.begin());
    history_.emplace_back(changes_);
    changes_.clear();

    Region repaint;
    for (const Region& frame : history_) {
        repaint |= frame;
    }
    return repaint;
}

} // namespace blitloom
