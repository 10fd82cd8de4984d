#include "job.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/font_file.hpp>

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <random>

namespace bench {
namespace {

using namespace blitloom;

constexpr Color opaque{240, 200, 80};
constexpr Color translucent{240, 200, 80, 128};

std::int32_t below(std::mt19937& random, std::int32_t end) {
    return static_cast<std::int32_t>(random() % static_cast<std::uint32_t>(end));
}

std::vector<Rect> circle_runs(Figure figure, std::int32_t radius) {
    Image image({2 * radius + 2, 2 * radius + 1}, Format::indexed8);
    Canvas canvas(image);
    figure == Figure::disc ? canvas.fill_circle({radius, radius}, radius, 1)
                           : canvas.draw_circle({radius, radius}, radius, 1);
    std::vector<Rect> runs;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (std::int32_t x = 0, start = 0; x < image.width(); ++x) {
            if (image.pixel({x, y}) == 0) {
                runs.push_back({start - radius, y - radius, x - start, 1});
                start = x + 1;
            }
        }
    }
    // The region joins equal runs into taller rectangles.
    const Region region(runs);
    runs.clear();
    for (const Box& box : region.boxes()) {
        runs.push_back(box.rect());
    }
    return runs;
}

/// Lines and polygons are turned at random. Ten corners make a star.
Job shapes(const std::string& name, Figure figure, std::int32_t size, int corners, Color color) {
    Job job{fmt::format("shapes/{}-{}", name, size), figure, color};
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp)
    const std::int32_t radius = size / 2;
    for (int i = 0; i < (size > 64 ? 200 : 4000); ++i) {
        const Point center{radius + below(random, screen_size.width - size),
                           radius + below(random, screen_size.height - size)};
        Item item{{}, {center.x - radius, center.y - radius, size, size}};
        const double turn = below(random, 3600) / 3600.0;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * (turn + 1.0 * corner / corners);
            const double reach = corners == 1 ? 0 : (corners == 10 && corner % 2 == 1 ? 0.4 : 1) * radius;
            item.points.push_back({center.x + static_cast<std::int32_t>(std::lround(reach * std::cos(angle))),
                                   center.y + static_cast<std::int32_t>(std::lround(reach * std::sin(angle)))});
        }
        job.items.push_back(std::move(item));
    }
    if (figure == Figure::circle || figure == Figure::disc) {
        job.runs = circle_runs(figure, radius);
    }
    return job;
}

/// Draws ASCII into the job's sheet. Returns how far each glyph's area is from the pen.
std::vector<Point> make_sheet(Job& job) {
    const std::int32_t cell = 2 * job.font.line_height();
    job.sheet = Image({16 * cell, 8 * cell}, Format::alpha8);
    std::vector<Point> offsets;
    for (std::int32_t code = 0; code < 128; ++code) {
        const Glyph glyph = job.font.glyph(static_cast<char32_t>(code)).value_or(Glyph{});
        const Point corner{code % 16 * cell, code / 16 * cell};
        Canvas(job.sheet).draw(glyph.picture, corner);
        std::vector<Rect> pixels;
        for (std::int32_t i = 0; i < cell * cell; ++i) {
            if (const Point at{corner.x + i % cell, corner.y + i / cell}; job.sheet.pixel(at) != 0) {
                pixels.push_back({at.x, at.y, 1, 1});
            }
        }
        const Rect area = Region(pixels).bounds().rect();
        job.glyph_areas.push_back(area);
        offsets.push_back({glyph.offset.x + area.x - corner.x, glyph.offset.y + area.y - corner.y});
    }
    return offsets;
}

Job text(const std::string& name, const Font& font, const std::string& file, float size, std::size_t length) {
    const std::string prose =
        "Beyond the old mill, 37 lanterns swung in the wind. \"Quick, take the key!\" said Jo, and "
        "the heavy gate of Vexford rose by just a few inches. Score: 104,250; lives: 3. ";
    Job job{.name = "text/" + name,
            .figure = Figure::text,
            .color = opaque,
            .font = font,
            .hard_edges = font.kind() == GlyphKind::hard,
            .font_file = file,
            .font_size = size};
    const std::vector<Point> offsets = make_sheet(job);
    std::mt19937 random(2); // NOLINT(cert-msc51-cpp)
    while (job.copies.size() < (size > 20 ? 1000U : 4000U)) {
        const std::string line = prose.substr(random() % (prose.size() - length), length);
        const Size extent = measure_text(line, {.font = font});
        const Point at{below(random, screen_size.width - extent.width),
                       below(random, screen_size.height - extent.height)};
        job.items.push_back({{at}, {at.x, at.y, extent.width, extent.height}, line});
        for (std::size_t i = 0; i < line.size(); ++i) {
            const auto code = static_cast<std::size_t>(static_cast<unsigned char>(line[i]));
            const std::int32_t pen = measure_text(line.substr(0, i + 1), {.font = font}).width -
                                     measure_text(line.substr(i, 1), {.font = font}).width;
            if (!job.glyph_areas[code].empty()) {
                job.copies.push_back({code, {at.x + pen + offsets[code].x, at.y + offsets[code].y}});
            }
        }
    }
    return job;
}

} // namespace

std::vector<Job> make_jobs() {
    const auto file_of = [](const char* family) {
        return has_outline_fonts() ? find_system_font(family).value_or(SystemFont{}).path.string() : "";
    };
    const std::string mono = file_of("monospace");
    const std::string sans = file_of("sans-serif");
    std::vector<Job> jobs{text("8x8-labels", {}, mono, 13, 10), text("8x8-lines", {}, mono, 13, 70),
                          text("8x16-lines", Font::builtin_8x16(), mono, 13, 70)};
    if (!sans.empty()) {
        jobs.push_back(text("hard-48", load_font(sans, {.size = 48, .smooth = false}), sans, 48, 30));
        jobs.push_back(text("smooth-16", load_font(sans, {.size = 16}), sans, 16, 70));
        jobs.push_back(text("smooth-48", load_font(sans, {.size = 48}), sans, 48, 30));
    }
    jobs.push_back(shapes("points", Figure::points, 1, 1, opaque));
    for (const std::int32_t size : {16, 256}) {
        jobs.push_back(shapes("line", Figure::line, size, 2, opaque));
        jobs.push_back(shapes("wide-line", Figure::wide_line, size, 2, opaque));
        jobs.push_back(shapes("rect", Figure::rect, size, 1, opaque));
        jobs.push_back(shapes("circle", Figure::circle, size, 1, opaque));
        jobs.push_back(shapes("disc", Figure::disc, size, 1, opaque));
        jobs.push_back(shapes("blended-disc", Figure::disc, size, 1, translucent));
        jobs.push_back(shapes("triangle", Figure::polygon, size, 3, opaque));
        jobs.push_back(shapes("blended-star", Figure::polygon, size, 10, translucent));
    }
    return jobs;
}

} // namespace bench
