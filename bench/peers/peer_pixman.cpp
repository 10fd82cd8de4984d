#include "driver.hpp"

#include <pixman.h>

#include <array>
#include <cmath>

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
    constexpr std::array formats{PIXMAN_a8,     PIXMAN_r5g6b5,   PIXMAN_x8r8g8b8, PIXMAN_a8r8g8b8, PIXMAN_x1r5g5b5,
                                 PIXMAN_r8g8b8, PIXMAN_x8b8g8r8, PIXMAN_a8b8g8r8, PIXMAN_a8};
    return {pixman_image_create_bits(formats[static_cast<std::size_t>(image.format())], image.width(), image.height(),
                                     words(image), static_cast<int>(image.stride())),
            pixman_image_unref};
}

Picture solid(blitloom::Color color, std::uint8_t opacity) {
    color.a = opacity;
    const std::uint32_t pixel = premultiply(color);
    const auto channel = [pixel](unsigned shift) { return static_cast<std::uint16_t>((pixel >> shift & 255U) * 257); };
    const pixman_color_t wide{channel(16), channel(8), channel(0), channel(24)};
    return {pixman_image_create_solid_fill(&wide), pixman_image_unref};
}

pixman_op_t operator_for(blitloom::Blend blend) {
    switch (blend) {
    case blitloom::Blend::add:
        return PIXMAN_OP_ADD;
    case blitloom::Blend::multiply:
        return PIXMAN_OP_MULTIPLY;
    case blitloom::Blend::screen:
        return PIXMAN_OP_SCREEN;
    case blitloom::Blend::darken:
        return PIXMAN_OP_DARKEN;
    case blitloom::Blend::difference:
        return PIXMAN_OP_DIFFERENCE;
    default:
        return PIXMAN_OP_OVER;
    }
}

const Image& pixels_of(const Art& art, const Scene& scene) {
    if (scene.operation == Operation::present || art.source.format() == Format::alpha8) {
        return art.source;
    }
    return art.cover == Cover::solid ? art.native : art.premultiplied;
}

class PixmanPen {
public:
    PixmanPen(const Scene& scene, const blitloom::ImageView& screen, Method method)
        : scene_(scene), pixels_(screen), bits_(8 * bytes_per_pixel(screen.format())), method_(method),
          screen_(wrap(screen)), blend_(operator_for(scene.blend)) {
        if (scene.tint != blitloom::white || scene.opacity != 255) {
            factor_ = solid(scene.tint, scene.opacity);
        }
        for (const Art& art : scene.art) {
            pixman_image_t* image = art_.emplace_back(wrap(pixels_of(art, scene))).get();
            const bool nearest = scene.filter == blitloom::Filter::nearest;
            pixman_image_set_filter(image, nearest ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, nullptr, 0);
            if (scene.operation == Operation::stretch || scene.operation == Operation::present) {
                const std::int32_t width = scene.operation == Operation::present ? scene.size.width : scene.side;
                const auto scale = static_cast<pixman_fixed_t>(std::lround(65536.0 * art.native.width() / width));
                pixman_transform_t transform;
                pixman_transform_init_scale(&transform, scale, scale);
                pixman_image_set_transform(image, &transform);
                pixman_image_set_repeat(image, nearest ? PIXMAN_REPEAT_NONE : PIXMAN_REPEAT_PAD);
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
        if (scene_.opacity != 255) {
            pixman_image_composite32(PIXMAN_OP_OVER, solid(blitloom::Color::rgb(pixel), scene_.opacity).get(), nullptr,
                                     screen_.get(), 0, 0, 0, 0, area.x, area.y, area.width, area.height);
            return;
        }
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
        } else if (art.source.format() == Format::alpha8) {
            pixman_image_composite32(PIXMAN_OP_OVER, factor_.get(), art_[index].get(), screen_.get(), 0, 0, from.x,
                                     from.y, area.x, area.y, area.width, area.height);
        } else {
            pixman_image_composite32(art.cover == Cover::solid && !scene_.has_effect() ? PIXMAN_OP_SRC : blend_,
                                     art_[index].get(), factor_.get(), screen_.get(), from.x, from.y, 0, 0, area.x,
                                     area.y, area.width, area.height);
        }
    }

    void stretch(std::size_t art, const Rect& area) { blit(art, {}, area); }

    /// It draws the box around the picture.
    void rotate(std::size_t art, Point corner, const blitloom::Transform& t) {
        const double half = scene_.side / 2.0;
        const auto grown = [&](double a, double b) {
            return static_cast<std::int32_t>(std::ceil((std::abs(a) + std::abs(b) - 1) * half));
        };
        const Point more{grown(t.xx, t.xy), grown(t.yx, t.yy)};
        const pixman_f_transform forward{{{t.xx, t.xy, t.dx + more.x}, {t.yx, t.yy, t.dy + more.y}, {0, 0, 1}}};
        pixman_f_transform back;
        pixman_f_transform_invert(&back, &forward);
        pixman_transform_t transform;
        pixman_transform_from_pixman_f_transform(&transform, &back);
        pixman_image_set_transform(art_[art].get(), &transform);
        blit(art, {}, {corner.x - more.x, corner.y - more.y, scene_.side + 2 * more.x, scene_.side + 2 * more.y});
    }

    void present() { blit(0, {}, pixels_.rect()); }

    [[nodiscard]] bool follows_clip() const { return method_ == Method::region; }
    static void finish() {}

private:
    static pixman_box32_t box(const Rect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }

    const Scene& scene_;
    blitloom::ImageView pixels_;
    int bits_;
    Method method_;
    Picture screen_;
    pixman_op_t blend_;
    Picture factor_{nullptr, pixman_image_unref};
    std::vector<Picture> art_;
};

} // namespace
} // namespace bench

void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants) {
    using namespace bench;
    const auto enter = [&](const char* name, Method method) {
        entrants.push_back(entrant<Driver<PixmanPen>>(name, scene, method));
    };
    const auto is_solid = [](const Art& art) { return art.cover == Cover::solid; };
    if (scene.format == Format::indexed8) {
        // It can only fill and copy indices, and needs rows of whole words.
        if (scene.operation == Operation::fill || (scene.layers.size() == 1 && scene.side % 4 == 0)) {
            enter("pixman", Method::composite);
        }
        return;
    }
    const bool presents = scene.operation == Operation::present;
    // It colours masks, but has no tint.
    const bool tints = scene.tint != blitloom::white && scene.art[0].source.format() != Format::alpha8;
    if (tints || (presents && scene.art[0].source.format() == Format::indexed8)) {
        return;
    }
    enter("pixman", Method::composite);
    if (std::ranges::any_of(scene.art, is_solid) && !presents) {
        enter("pixman-blt", Method::blt);
    }
    if (!scene.clip.empty()) {
        enter("pixman-region", Method::region);
    }
}
