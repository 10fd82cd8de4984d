#include "tiles/projection.hpp"

#include "draw/misuse.hpp"

#include <vector>

namespace blitloom::detail {
namespace {

/// No sample lies further from the camera than this, so sums of a few fit in fixed point.
constexpr std::int64_t farthest_sample = std::int64_t{1} << 36;

std::int64_t to_fixed(double value) {
    return round_nearest(value * fixed_one);
}

/// `line` starts at the view's left edge, which is column `left` of a target that is `width` pixels wide.
SampleRow sample_row(const ScanLine& line, std::int32_t left, std::int32_t width) {
    const double longest = std::abs(static_cast<double>(left)) + width + 1;
    const auto near = [&](double start, double step) {
        return std::abs(start) + std::abs(step) * longest < static_cast<double>(farthest_sample);
    };
    if (!line.visible || !near(line.start.x, line.step.x) || !near(line.start.y, line.step.y)) {
        return {};
    }
    const Offset step{to_fixed(line.step.x), to_fixed(line.step.y)};
    return {{to_fixed(line.start.x + sample_point * line.step.x) - left * step.x,
             to_fixed(line.start.y + sample_point * line.step.y) - left * step.y},
            step,
            true};
}

/// Narrows columns to those where `start + x * step` lies from pixel `low` up to pixel `high`.
Columns narrow(Columns columns, std::int64_t start, std::int64_t step, std::int64_t low, std::int64_t high) {
    low = std::clamp(low, -2 * farthest_sample, 2 * farthest_sample) * fixed_one - start;
    high = std::clamp(high, -2 * farthest_sample, 2 * farthest_sample) * fixed_one - start;
    if (step == 0) {
        return low <= 0 && high > 0 ? columns : Columns{};
    }
    const std::int64_t first = step > 0 ? divide_up(low, step) : divide_up(1 - high, -step);
    const std::int64_t end = step > 0 ? divide_up(high, step) : divide_up(1 - low, -step);
    return {std::max(columns.left, saturate(first)), std::min(columns.right, saturate(end))};
}

} // namespace

void check_camera(const Camera& camera) {
    if (!(camera.zoom >= Camera::min_zoom && camera.zoom <= Camera::max_zoom)) {
        refuse(ErrorCode::invalid_argument, "a camera's zoom must lie from 1/65536 to 4096");
    }
    if (!std::isfinite(camera.angle) || !(std::abs(camera.anchor.x) < 0x1p31 && std::abs(camera.anchor.y) < 0x1p31)) {
        refuse(ErrorCode::invalid_argument, "a camera's angle must be finite, and its anchor within 2^31 of the view");
    }
}

Columns SampleRow::within(Columns columns, const Box64& pixels) const {
    if (!visible) {
        return {};
    }
    return narrow(narrow(columns, start.x, step.x, pixels.left, pixels.right), start.y, step.y, pixels.top,
                  pixels.bottom);
}

Projection::Projection(const Camera& camera, Rect view, Context& context)
    : top_(context.bounds.top), affine_(camera.lines.empty()), zoom_(camera.zoom),
      to_target_(plane_to_view(camera).then(
          Transform::translation(view.x + 0.5 - sample_point, view.y + 0.5 - sample_point))) {
    const Transform back = view_to_plane(camera);
    thread_local std::vector<SampleRow> rows;
    rows.clear();
    for (std::int32_t y = top_; y < context.bounds.bottom; ++y) {
        const auto index = static_cast<std::size_t>(std::int64_t{y} - view.y);
        ScanLine line{.visible = false};
        if (affine_) {
            line = {back({0, static_cast<double>(index) + sample_point}), {back.xx, back.yx}};
        } else if (index < camera.lines.size()) {
            line = camera.lines[index];
        }
        rows.push_back(sample_row(line, view.x, context.image.width()));
    }
    rows_ = keep(context, std::span<const SampleRow>(rows));
}

std::optional<Transform> Projection::to_target(std::int32_t y) const {
    if (affine_) {
        return to_target_;
    }
    // Any second axis will do, as only the middle of the row is sampled.
    const Vec2 step{static_cast<double>(row(y).step.x) / fixed_one, static_cast<double>(row(y).step.y) / fixed_one};
    const Vec2 start{static_cast<double>(row(y).start.x) / fixed_one, static_cast<double>(row(y).start.y) / fixed_one};
    return Transform::translation(-0.5, -0.5 - y).then({step.x, step.y, -step.y, step.x, start.x, start.y}).inverse();
}

Box64 Projection::shown_in(const Box& part) const {
    Box64 all;
    const bool ends_suffice = affine_ && row(part.top).visible && row(part.bottom - 1).visible;
    const std::int32_t skip = ends_suffice ? std::max(part.bottom - part.top - 1, 1) : 1;
    for (std::int64_t y = part.top; y < part.bottom; y += skip) {
        if (const SampleRow& line = row(saturate(y)); line.visible) {
            all = all | Box64{-1, -1, 2, 2}.moved(line.pixel(part.left)) |
                  Box64{-1, -1, 2, 2}.moved(line.pixel(part.right - 1));
        }
    }
    return all;
}

Area Projection::showing(const Box64& pixels, const Box& bounds) const {
    const Box64 around = (pixels & Box64{}.grown(farthest_sample)).grown(1);
    Box64 all;
    if (affine_ && !around.empty()) {
        for (const std::int64_t y : {around.top, around.bottom}) {
            for (const std::int64_t x : {around.left, around.right}) {
                const Vec2 corner = to_target_(to_vec2({x, y}));
                all = all | Box64{-1, -1, 2, 2}.moved({round_down(corner.x), round_down(corner.y)});
            }
        }
    }
    for (std::int32_t y = bounds.top; !affine_ && y < bounds.bottom; ++y) {
        const Columns columns = row(y).within({bounds.left, bounds.right}, around);
        all = all | Box64{columns.left, y, columns.right, y + 1};
    }
    return clip({all.left, all.top}, {all.right, all.bottom}, bounds);
}

} // namespace blitloom::detail
