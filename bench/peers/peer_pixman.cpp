#include "driver.hpp"

#include <pixman.h>

#include <array>
#include <numbers>

namespace bench {
namespace {

enum class Method : std::uint8_t {
    composite,
    /// Solid art goes through pixman_blt().
    blt,
    /// The clip list is the screen's clip region.
    region,
};

using Picture = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

std::uint32_t* words(const blitloom::ConstImageView& image) {
    return const_cast<std::uint32_t*>(image.row<std::uint32_t>(0));
}

int word_stride(const blitloom::ConstImageView& image) {
    return static_cast<int>(image.stride() / 4);
}

Picture wrap(const blitloom::ConstImageView& image) {
    constexpr std::array formats{PIXMAN_a8, PIXMAN_r5g6b5, PIXMAN_x8r8g8b8, PIXMAN_a8r8g8b8};
    return {pixman_image_create_bits(formats[static_cast<std::size_t>(image.format())], image.width(), image.height(),
                                     words(image), static_cast<int>(image.stride())),
            pixman_image_unref};
}

class PixmanPen {
public:
    PixmanPen(const Scene& scene, const blitloom::ImageView& screen, Method method)
        : scene_(scene), pixels_(screen), bits_(8 * bytes_per_pixel(screen.format())), method_(method),
          screen_(wrap(screen)) {
        for (const Art& art : scene.art) {
            pixman_image_t* image =
                art_.emplace_back(wrap(art.cover == Cover::solid ? art.native : art.premultiplied)).get();
            pixman_image_set_filter(image, PIXMAN_FILTER_NEAREST, nullptr, 0);
            if (scene.operation == Operation::stretch) {
                const pixman_fixed_t scale = pixman_int_to_fixed(art.native.width()) / scene.side;
                pixman_transform_t transform;
                pixman_transform_init_scale(&transform, scale, scale);
                pixman_image_set_transform(image, &transform);
            }
        }
        if (method == Method::region) {
            std::vector<pixman_box32_t> boxes;
            for (const Rect& rect : scene.clip) {
                boxes.push_back(box(rect));
            }
            pixman_region32_t region;
            pixman_region32_init_rects(&region, boxes.data(), static_cast<int>(boxes.size()));
            pixman_image_set_clip_region32(screen_.get(), &region);
            pixman_region32_fini(&region);
        }
    }

    void fill(const Rect& area, std::uint32_t pixel) {
        if (method_ != Method::region) {
            pixman_fill(words(pixels_), word_stride(pixels_), bits_, area.x, area.y, area.width, area.height, pixel);
            return;
        }
        const auto channel = [pixel](unsigned shift, unsigned bits) {
            return static_cast<std::uint16_t>(pixel >> shift << (16 - bits));
        };
        const pixman_color_t color = bits_ == 32 ? pixman_color_t{channel(16, 8), channel(8, 8), channel(0, 8), 0xffff}
                                                 : pixman_color_t{channel(11, 5), channel(5, 6), channel(0, 5), 0xffff};
        const pixman_box32_t to = box(area);
        pixman_image_fill_boxes(PIXMAN_OP_SRC, screen_.get(), &color, 1, &to);
    }

    void blit(std::size_t index, Point from, const Rect& area) {
        const Art& art = scene_.art[index];
        if (method_ == Method::blt && art.cover == Cover::solid) {
            pixman_blt(words(art.native), words(pixels_), word_stride(art.native), word_stride(pixels_), bits_, bits_,
                       from.x, from.y, area.x, area.y, area.width, area.height);
        } else {
            pixman_image_composite32(art.cover == Cover::solid ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, art_[index].get(),
                                     nullptr, screen_.get(), from.x, from.y, 0, 0, area.x, area.y, area.width,
                                     area.height);
        }
    }

    void stretch(std::size_t art, const Rect& area) { blit(art, {}, area); }

    void turn(std::size_t art, const Rect& area, double degrees) {
        const double cosine = std::cos(degrees * std::numbers::pi / 180);
        const double sine = std::sin(degrees * std::numbers::pi / 180);
        const double half = area.width / 2.0;
        const auto grown = static_cast<std::int32_t>(std::ceil((std::abs(cosine) + std::abs(sine) - 1) * half));
        const double centre = half + grown;
        const pixman_f_transform exact{{{cosine, sine, half - (cosine + sine) * centre},
                                        {-sine, cosine, half - (cosine - sine) * centre},
                                        {0, 0, 1}}};
        pixman_transform_t transform;
        pixman_transform_from_pixman_f_transform(&transform, &exact);
        pixman_image_set_transform(art_[art].get(), &transform);
        blit(art, {}, {area.x - grown, area.y - grown, area.width + 2 * grown, area.height + 2 * grown});
    }

    [[nodiscard]] bool follows_clip() const { return method_ == Method::region; }
    static void finish() {}

private:
    static pixman_box32_t box(const Rect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }

    const Scene& scene_;
    blitloom::ImageView pixels_;
    int bits_;
    Method method_;
    Picture screen_;
    std::vector<Picture> art_;
};

} // namespace
} // namespace bench

void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants) {
    using namespace bench;
    const auto enter = [&](const char* name, Method method) {
        entrants.push_back(entrant<Driver<PixmanPen>>(name, scene, method));
    };
    const auto solid = [](const Art& art) { return art.cover == Cover::solid; };
    if (scene.format == Format::indexed8) {
        // It can only fill and copy indices, and needs rows of whole words.
        if (scene.operation == Operation::fill || (scene.layers.size() == 1 && scene.side % 4 == 0)) {
            enter("pixman", Method::composite);
        }
        return;
    }
    enter("pixman", Method::composite);
    if (std::ranges::any_of(scene.art, solid)) {
        enter("pixman-blt", Method::blt);
    }
    if (!scene.clip.empty()) {
        enter("pixman-region", Method::region);
    }
}
