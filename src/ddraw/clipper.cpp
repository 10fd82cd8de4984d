#include <blitloom/ddraw/clipper.hpp>

#include "ddraw/no_throw.hpp"
#include "ddraw/window_state.hpp"

#include <cstring>
#include <utility>

namespace blitloom::ddraw {
namespace {

/// RGNDATAHEADER, in the machine's byte order like the rectangles after it.
struct RegionHeader {
    std::uint32_t size = sizeof(RegionHeader);
    std::uint32_t type = 1;
    std::uint32_t count = 0;
    std::uint32_t rect_bytes = 0;
    Box bounds{};
};
static_assert(sizeof(RegionHeader) == 32 && sizeof(Box) == 16);

} // namespace

Result Clipper::store(std::optional<Region> list) {
    if (window_ != Window()) {
        return Result::clipper_is_using_hwnd;
    }
    list_ = std::move(list);
    ++revision_;
    return Result::ok;
}

Result Clipper::set_clip_list(std::span<const Box> rects) try { return store(Region::from_boxes(rects)); } catch (...) {
    return result_of_exception();
}

Result Clipper::set_clip_list(std::nullptr_t) {
    return store(std::nullopt);
}

Result Clipper::set_clip_list(std::span<const std::uint8_t> rgndata) try {
    if (window_ != Window()) {
        return Result::clipper_is_using_hwnd;
    }
    RegionHeader header;
    if (rgndata.size() < sizeof header) {
        return Result::invalid_clip_list;
    }
    std::memcpy(&header, rgndata.data(), sizeof header);
    rgndata = rgndata.subspan(sizeof header);
    // Programs leave the byte count and the bounds unset or wrong, and neither is needed.
    if (header.size != sizeof header || header.type != RegionHeader{}.type ||
        header.count > rgndata.size() / sizeof(Box)) {
        return Result::invalid_clip_list;
    }
    std::vector<Box> rects(header.count);
    if (!rects.empty()) {
        std::memcpy(rects.data(), rgndata.data(), rects.size() * sizeof(Box));
    }
    return set_clip_list(rects);
} catch (...) {
    return result_of_exception();
}

Result Clipper::status() const {
    if (window_.state_ != nullptr) {
        return window_.state_->stack != nullptr ? Result::ok : Result::generic;
    }
    return list_ ? Result::ok : Result::no_clip_list;
}

const Region& Clipper::region() const {
    return window_.state_ != nullptr ? window_.visible() : *list_;
}

Clipper::Revision Clipper::revision() const {
    return {revision_, window_.exists() ? window_.state_->stack->revision : 0};
}

Region Clipper::limited(const Box* limit) const {
    return limit != nullptr ? region() & Region::from_boxes({limit, 1}) : region();
}

void Clipper::mark_fetched() {
    if (window_.exists()) {
        fetched_ = window_.visible();
    }
}

Result Clipper::get_clip_list(const Box* limit, std::vector<Box>& rects) try {
    if (failed(status())) {
        return status();
    }
    const Region list = limited(limit);
    rects.assign(list.boxes().begin(), list.boxes().end());
    mark_fetched();
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result Clipper::get_clip_list(const Box* limit, void* rgndata, std::uint32_t& size) try {
    if (failed(status())) {
        return status();
    }
    const Region list = limited(limit);
    const std::span<const Box> rects = list.boxes();
    if (rects.size_bytes() > UINT32_MAX - sizeof(RegionHeader)) {
        return Result::out_of_memory;
    }
    const RegionHeader header{.count = static_cast<std::uint32_t>(rects.size()),
                              .rect_bytes = static_cast<std::uint32_t>(rects.size_bytes()),
                              .bounds = list.bounds()};
    const std::uint32_t room = std::exchange(size, header.size + header.rect_bytes);
    if (rgndata == nullptr) {
        return Result::ok;
    }
    if (room < size) {
        return Result::region_too_small;
    }
    std::memcpy(rgndata, &header, sizeof header);
    if (!rects.empty()) {
        std::memcpy(static_cast<std::uint8_t*>(rgndata) + sizeof header, rects.data(), rects.size_bytes());
    }
    mark_fetched();
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result Clipper::set_hwnd(const Window& window) {
    if (window != Window() && !window.exists()) {
        return Result::invalid_params;
    }
    window_ = window;
    fetched_.reset();
    ++revision_;
    return Result::ok;
}

bool Clipper::is_clip_list_changed() const {
    return window_ != Window() && fetched_ != window_.visible();
}

} // namespace blitloom::ddraw
