#include "viewer/scene.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
#include <blitloom/qbasic/sprite_file.hpp>

#include <algorithm>
#include <cmath>

namespace blitloom::viewer {
namespace {

/// The pictures of one reading of a file, laid out in rows like words.
struct Sheet {
    explicit Sheet(qbasic::Pictures read) : pictures(std::move(read)) {
        constexpr std::int32_t gap = 2;
        double area = 0;
        for (const Image& image : pictures.images) {
            area += static_cast<double>(image.width() + gap) * (image.height() + gap);
        }
        const double row_width = std::sqrt(area * 2);
        Point next;
        for (const Image& image : pictures.images) {
            if (next.x > 0 && next.x + image.width() > row_width) {
                next = {0, size.height + gap};
            }
            places.push_back(next);
            size = {std::max(size.width, next.x + image.width()), std::max(size.height, next.y + image.height())};
            next.x += image.width() + gap;
        }
    }

    [[nodiscard]] bool reads_as(qbasic::Mode mode, qbasic::Content content) const {
        return pictures.mode == mode && pictures.content == content;
    }

    qbasic::Pictures pictures;
    std::vector<Point> places;
    Size size;
};

class SpriteScene final : public Scene {
public:
    explicit SpriteScene(const Options& options) : sources_{options.file} {
        const qbasic::SpriteFile file =
            qbasic::SpriteFileOpener().open(options.file, {.file = options.palette, .bits = options.palette_bits});
        const qbasic::Guess guess = file.guess();
        if (options.mode) {
            sheets_.emplace_back(file.read(*options.mode));
        } else if (guess.candidates.empty()) {
            sheets_.emplace_back(file.read());
        } else {
            doubt_ = guess.doubt;
        }
        for (const qbasic::Candidate& candidate : guess.candidates) {
            const bool asked_for = options.mode && std::ranges::any_of(candidate.modes, [&](qbasic::Mode mode) {
                                       return sheets_.front().reads_as(mode, candidate.content);
                                   });
            if (!asked_for) {
                sheets_.emplace_back(file.read(candidate.mode, candidate.content));
            }
        }
        for (const Sheet& one : sheets_) {
            sources_.insert(sources_.end(), one.pictures.plane_files.begin(), one.pictures.plane_files.end());
            if (one.pictures.palette_path) {
                sources_.push_back(*one.pictures.palette_path);
            }
        }
    }

    [[nodiscard]] Rect bounds() const override { return {0, 0, sheet().size.width, sheet().size.height}; }
    [[nodiscard]] std::vector<std::filesystem::path> sources() const override { return sources_; }

    [[nodiscard]] std::string status() const override {
        const qbasic::Pictures& pictures = sheet().pictures;
        const std::string content =
            pictures.content == qbasic::Content::screen ? "a screen" : counted(pictures.images.size(), "image");
        return "mode " + std::string(qbasic::info(pictures.mode).name) + (doubt_.empty() ? " (" : "? (") +
               std::to_string(shown_ + 1) + " of " + std::to_string(sheets_.size()) + "), " + content;
    }

    [[nodiscard]] std::vector<std::string> warnings() const override {
        std::vector<std::string> all = sheet().pictures.warnings;
        if (!doubt_.empty()) {
            all.push_back(doubt_ + "; the M key steps through the plausible modes");
        }
        for (std::string& warning : all) {
            warning.insert(0, io::to_utf8(sources_.front()) + ": ");
        }
        return all;
    }

    void draw(Painter& painter, const View& view) const override {
        for (std::size_t i = 0; i < sheet().places.size(); ++i) {
            const Vec2 corner = view.to_window({1.0 * sheet().places[i].x, 1.0 * sheet().places[i].y});
            const Transform placed{.xx = view.zoom, .yy = view.zoom, .dx = corner.x, .dy = corner.y};
            painter.draw(sheet().pictures.images[i], {0, 0}, {.transform = placed});
        }
    }

    [[nodiscard]] std::vector<Finding> inspect(const View& view, Point pointer, Size /*window*/) const override {
        const Offset pixel = view.pixel_at(pointer);
        for (std::size_t i = 0; i < sheet().places.size(); ++i) {
            const Image& image = sheet().pictures.images[i];
            const Point at{saturate(pixel.x - sheet().places[i].x), saturate(pixel.y - sheet().places[i].y)};
            if (image.rect().contains(at)) {
                const std::string index =
                    image.palette() != nullptr ? "  colour " + std::to_string(image.pixel(at)) : "";
                return {{"image " + std::to_string(i) + " (" + describe(image.size()) + ")  pixel " +
                         std::to_string(at.x) + "," + std::to_string(at.y) + index}};
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<KeyHelp> keys() const override { return {{"M", "next screen mode"}}; }

    bool press(char key, bool shift) override {
        if (key == 'm') {
            shown_ = (shown_ + (shift ? sheets_.size() - 1 : 1)) % sheets_.size();
        }
        return key == 'm';
    }

    void inherit(const Scene& earlier) override {
        if (const auto* from = dynamic_cast<const SpriteScene*>(&earlier)) {
            const qbasic::Pictures& chosen = from->sheet().pictures;
            for (std::size_t i = 0; i < sheets_.size(); ++i) {
                shown_ = sheets_[i].reads_as(chosen.mode, chosen.content) ? i : shown_;
            }
        }
    }

private:
    [[nodiscard]] const Sheet& sheet() const { return sheets_[shown_]; }

    std::vector<std::filesystem::path> sources_;
    /// One for each plausible mode, best first.
    std::vector<Sheet> sheets_;
    std::size_t shown_ = 0;
    std::string doubt_;
};

} // namespace

std::unique_ptr<Scene> open_sprite_scene(const Options& options) {
    return std::make_unique<SpriteScene>(options);
}

} // namespace blitloom::viewer
