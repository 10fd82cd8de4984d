#include "viewer/panels.hpp"

#include <blitloom/files.hpp>
#include <blitloom/font_file.hpp>

#include <cmath>

namespace blitloom::viewer {
namespace {

constexpr Color panel_color = Color::rgb(0x1c1c22);
constexpr Color box_color{0x1c, 0x1c, 0x22, 0xe0};
constexpr Color hover_color = Color::rgb(0x34343e);
constexpr Color text_color = Color::rgb(0xe6e6ea);
constexpr Color dim_color = Color::rgb(0x8a8a96);
constexpr Color accent_color = Color::rgb(0xffc857);

/// At a scale of 1.
constexpr int margin = 8;
constexpr int letter_width = 8;
constexpr int column_width = 216;
constexpr Size least_window{480, 240};

constexpr KeyHelp common_keys[] = {{"Drag", "scroll, or arrows"}, {"Wheel", "zoom, or + -"}, {"F", "fit everything"},
                                   {"S", "screenshot"},           {"R", "reload"},           {"H", "hide the panels"}};

std::optional<Font> system_font() {
    try {
        const std::optional<SystemFont> found = find_system_font("sans-serif");
        return found ? std::optional(load_font(found->path, {.size = 14, .face = found->face})) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The built-in font, and for names in other scripts the system's, which is looked for only when one is met.
const Font& panel_font() {
    static const Font own = Font::builtin_8x16();
    const auto glyph_of = [](char32_t character) {
        std::optional<Glyph> glyph = own.glyph(character);
        if (!glyph && character > U'\u00ff' && character != U'\ufffd') {
            static const std::optional<Font> system = system_font();
            if (glyph = system ? system->glyph(character) : std::nullopt; glyph) {
                glyph->offset.y += own.baseline() - system->baseline();
            }
        }
        return glyph;
    };
    static const Font font({own.line_height(), own.baseline(), 2, GlyphKind::smooth, glyph_of});
    return font;
}

} // namespace

void Panels::lay_out(const Scene& scene, Size window, double density) {
    window_ = window;
    scale_ = std::clamp(static_cast<int>(std::lround(density)), 1, 4);
    line_height_ = 18 * scale_;
    column_ = list_ = help_ = {};
    if (!visible_ || window.width < least_window.width * scale_ || window.height < least_window.height * scale_) {
        return;
    }
    column_ = {0, 0, column_width * scale_, window.height};
    layer_count_ = static_cast<std::int64_t>(scene.layer_count());
    keys_ = scene.keys();
    keys_.insert(keys_.end(), std::begin(common_keys), std::end(common_keys));

    // In a low window the keys give way, so that the layers keep a few lines. Each list has a heading.
    const int lines = (window.height - 2 * margin * scale_) / line_height_;
    const int least_list = layer_count_ > 0 ? saturate(std::min<std::int64_t>(layer_count_, 5)) + 2 : 0;
    keys_.resize(std::min(keys_.size(), static_cast<std::size_t>(lines - least_list - 1)));
    const int help_lines = static_cast<int>(keys_.size()) + 1;
    const int list_lines = layer_count_ > 0 ? lines - help_lines - 2 : 0;
    list_ = {0, margin * scale_ + line_height_, column_.width, list_lines * line_height_};
    help_ = {0, window.height - margin * scale_ - help_lines * line_height_, column_.width, help_lines * line_height_};
    first_layer_ = std::min(first_layer_, std::max<std::int64_t>(layer_count_ - list_lines, 0));
}

Rect Panels::room() const {
    return {column_.width, 0, window_.width - column_.width, window_.height};
}

std::optional<std::size_t> Panels::layer_at(Point pointer) const {
    if (!list_.contains(pointer)) {
        return std::nullopt;
    }
    const std::int64_t index = first_layer_ + (pointer.y - list_.y) / line_height_;
    return index < layer_count_ ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
}

void Panels::follow_keys(const Scene& scene) {
    for (std::size_t index = 0; index < scene.layer_count(); ++index) {
        if (scene.layer(index).key == '1') {
            first_layer_ = static_cast<std::int64_t>(index);
        }
    }
}

void Panels::draw(Painter& painter, const Scene& scene, const View& view, std::optional<Point> pointer,
                  const std::string& message) const {
    if (column_.empty()) {
        return;
    }
    painter.fill(column_, panel_color);
    {
        const ClipScope clip(painter, column_);
        draw_layers(painter, scene, pointer);
        draw_keys(painter);
    }
    if (pointer && inspects(*pointer)) {
        draw_findings(painter, scene.inspect(view, *pointer, window_));
    }
    if (!message.empty()) {
        draw_message(painter, io::printable(message));
    }
}

void Panels::draw_layers(Painter& painter, const Scene& scene, std::optional<Point> pointer) const {
    if (list_.empty()) {
        return;
    }
    const std::int64_t end = std::min(layer_count_, first_layer_ + list_.height / line_height_);
    const std::string range = std::to_string(first_layer_ + 1) + "-" + std::to_string(end) + " of ";
    const bool all_listed = end - first_layer_ == layer_count_;
    write(painter, {margin * scale_, list_.y - line_height_},
          all_listed ? "LAYERS" : "LAYERS " + range + std::to_string(layer_count_), dim_color);
    for (auto index = static_cast<std::size_t>(first_layer_); index < static_cast<std::size_t>(end); ++index) {
        const LayerRow row = scene.layer(index);
        const int y = list_.y + saturate(static_cast<std::int64_t>(index) - first_layer_) * line_height_;
        if (pointer && layer_at(*pointer) == index) {
            painter.fill({0, y, list_.width, line_height_}, hover_color);
        }
        if (row.key != 0) {
            write(painter, {margin * scale_, y}, {&row.key, 1}, accent_color);
        }
        const Color color = row.checked && row.shown ? text_color : dim_color;
        const int x = (margin + (2 + std::min(row.depth, 8)) * letter_width) * scale_;
        painter.draw_rect({x, y + 3 * scale_, 11 * scale_, 11 * scale_}, color, {.width = scale_});
        if (row.checked) {
            painter.fill({x + 3 * scale_, y + 6 * scale_, 5 * scale_, 5 * scale_}, color);
        }
        write(painter, {x + 2 * letter_width * scale_, y}, io::printable(row.name), color);
    }
}

void Panels::draw_keys(Painter& painter) const {
    Point at{margin * scale_, help_.y};
    write(painter, at, "KEYS", dim_color);
    for (const KeyHelp& key : keys_) {
        at.y += line_height_;
        write(painter, at, key.keys, accent_color);
        write(painter, {at.x + 6 * letter_width * scale_, at.y}, std::string(key.action) + (key.lit ? ": on" : ""),
              key.lit ? text_color : dim_color);
    }
}

void Panels::draw_findings(Painter& painter, std::span<const Finding> findings) const {
    if (findings.empty()) {
        return;
    }
    const int gap = margin * scale_;
    const int side = 16 * scale_;
    findings = findings.first(std::min(findings.size(), static_cast<std::size_t>(window_.height / 3 / line_height_)));
    const auto indent_of = [&](const Finding& finding) { return finding.picture.empty() ? 0 : side + gap; };
    int width = 0;
    for (const Finding& finding : findings) {
        width = std::max(width, indent_of(finding) + width_of(io::printable(finding.text)));
    }
    const int height = static_cast<int>(findings.size()) * line_height_ + gap;
    painter.fill({column_.width, window_.height - height, width + 2 * gap, height}, box_color);
    Point at{column_.width + gap, window_.height - height + gap / 2};
    for (const Finding& finding : findings) {
        if (const Size size = flipped(finding.picture.size(), finding.flip); !size.empty()) {
            const std::int64_t longer = std::max(size.width, size.height);
            const auto fitted = [&](std::int64_t length) { return std::max(1, saturate(length * side / longer)); };
            painter.draw(finding.picture, at,
                         {.flip = finding.flip, .size = Size{fitted(size.width), fitted(size.height)}});
        }
        write(painter, {at.x + indent_of(finding), at.y}, io::printable(finding.text), text_color);
        at.y += line_height_;
    }
}

void Panels::draw_message(Painter& painter, const std::string& message) const {
    const int gap = margin * scale_;
    const TextStyle style{.font = panel_font(), .ink = accent_color, .scale = scale_};
    const int width = room().width - 2 * gap;
    const Size size = measure_text(message, style, width);
    painter.fill({column_.width, 0, size.width + 2 * gap, size.height + gap}, box_color);
    painter.draw_text_box(message, {column_.width + gap, gap / 2, width, size.height}, style);
}

void Panels::write(Painter& painter, Point at, std::string_view text, Color color) const {
    painter.draw_text(text, {at.x, at.y + scale_}, {.font = panel_font(), .ink = color, .scale = scale_});
}

int Panels::width_of(std::string_view text) const {
    return measure_text(text, {.font = panel_font(), .scale = scale_}).width;
}

} // namespace blitloom::viewer
