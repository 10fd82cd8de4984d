#include "driver.hpp"

#include <blend2d/blend2d.h>

#include <numbers>

namespace bench {
namespace {

/// Blend2D is fastest when both sides are premultiplied, and every pixel that is drawn here is opaque or is so.
BLImage wrap(const blitloom::ConstImageView& pixels) {
    BLImage image;
    image.create_from_data(pixels.width(), pixels.height(), BL_FORMAT_PRGB32, const_cast<std::uint8_t*>(pixels.row(0)),
                           pixels.stride());
    return image;
}

class Blend2dPen {
public:
    /// One thread is the caller's own: it queues the frame, and then draws it in bands.
    Blend2dPen(const Scene& scene, const blitloom::ImageView& screen, std::uint32_t threads)
        : scene_(scene), screen_(wrap(screen)) {
        BLContextCreateInfo info{};
        info.thread_count = threads;
        info.command_queue_limit = 1U << 18U;
        context_.begin(screen_, info);
        context_.set_pattern_quality(BL_PATTERN_QUALITY_NEAREST);
        for (const Art& art : scene.art) {
            art_.push_back(wrap(art.premultiplied));
        }
    }

    void fill(const Rect& area, std::uint32_t pixel) {
        use(BL_COMP_OP_SRC_COPY);
        context_.fill_rect(rect(area), BLRgba32(pixel));
    }

    void blit(std::size_t art, Point from, const Rect& area) {
        use(scene_.art[art].cover == Cover::solid ? BL_COMP_OP_SRC_COPY : BL_COMP_OP_SRC_OVER);
        context_.blit_image(BLPointI(area.x, area.y), art_[art], BLRectI(from.x, from.y, area.width, area.height));
    }

    void stretch(std::size_t art, const Rect& area) { context_.blit_image(rect(area), art_[art]); }

    void turn(std::size_t art, const Rect& area, double degrees) {
        const double half = area.width / 2.0;
        context_.set_transform(
            BLMatrix2D::make_rotation(degrees * std::numbers::pi / 180, area.x + half, area.y + half));
        context_.blit_image(BLPoint(-half, -half), art_[art]);
    }

    static bool follows_clip() { return false; }
    void finish() { context_.flush(BL_CONTEXT_FLUSH_SYNC); }

private:
    static BLRectI rect(const Rect& area) { return {area.x, area.y, area.width, area.height}; }

    void use(BLCompOp operation) {
        if (operation != operation_) {
            context_.set_comp_op(operation_ = operation);
        }
    }

    const Scene& scene_;
    BLImage screen_;
    std::vector<BLImage> art_;
    BLContext context_;
    BLCompOp operation_ = BL_COMP_OP_SRC_OVER;
};

} // namespace
} // namespace bench

void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants) {
    using namespace bench;
    if (scene.format == Format::xrgb8888) {
        entrants.push_back(entrant<Driver<Blend2dPen>>("blend2d", scene, 0U));
        entrants.push_back(entrant<Driver<Blend2dPen>>("blend2d-batched", scene, 1U));
    }
}
