#include "driver.hpp"

#include <blend2d/blend2d.h>

#include <cstdlib>
#include <string_view>

namespace bench {
namespace {

/// Blend2D is fastest when both sides are premultiplied, and every pixel that is drawn here is opaque or is so.
BLImage wrap(const blitloom::ConstImageView& pixels) {
    BLImage image;
    image.create_from_data(pixels.width(), pixels.height(),
                           pixels.format() == Format::alpha8 ? BL_FORMAT_A8 : BL_FORMAT_PRGB32,
                           const_cast<std::uint8_t*>(pixels.row(0)), pixels.stride());
    return image;
}

BLCompOp operator_for(blitloom::Blend blend) {
    switch (blend) {
    case blitloom::Blend::add:
        return BL_COMP_OP_PLUS;
    case blitloom::Blend::multiply:
        return BL_COMP_OP_MULTIPLY;
    case blitloom::Blend::screen:
        return BL_COMP_OP_SCREEN;
    case blitloom::Blend::darken:
        return BL_COMP_OP_DARKEN;
    case blitloom::Blend::difference:
        return BL_COMP_OP_DIFFERENCE;
    default:
        return BL_COMP_OP_SRC_OVER;
    }
}

bool draws_masks(const Scene& scene) {
    return !scene.art.empty() && scene.art[0].source.format() == Format::alpha8;
}

class Blend2dPen {
public:
    /// One thread is the caller's own: it queues the frame, and then draws it in bands.
    Blend2dPen(const Scene& scene, const blitloom::ImageView& screen, std::uint32_t threads)
        : scene_(scene), screen_(wrap(screen)), blend_(operator_for(scene.blend)), masks_(draws_masks(scene)) {
        BLContextCreateInfo info{};
        info.thread_count = threads;
        info.command_queue_limit = 1U << 18U;
        if (const char* cap = std::getenv("BLITLOOM_ISA"); cap != nullptr && std::string_view(cap) == "avx2") {
            info.flags = BL_CONTEXT_CREATE_FLAG_ISOLATED_JIT_RUNTIME | BL_CONTEXT_CREATE_FLAG_OVERRIDE_CPU_FEATURES;
            info.cpu_features = 2 * BL_RUNTIME_CPU_FEATURE_X86_AVX2 - 1;
        }
        context_.begin(screen_, info);
        context_.set_pattern_quality(scene.filter == blitloom::Filter::nearest ? BL_PATTERN_QUALITY_NEAREST
                                                                               : BL_PATTERN_QUALITY_BILINEAR);
        context_.set_global_alpha(scene.opacity / 255.0);
        context_.set_fill_style(BLRgba32(scene.tint.r, scene.tint.g, scene.tint.b));
        for (const Art& art : scene.art) {
            art_.push_back(wrap(masks_ ? art.source : art.premultiplied));
        }
    }

    void fill(const Rect& area, std::uint32_t pixel) {
        use(scene_.opacity == 255 ? BL_COMP_OP_SRC_COPY : BL_COMP_OP_SRC_OVER);
        context_.fill_rect(rect(area), BLRgba32(pixel));
    }

    void blit(std::size_t art, Point from, const Rect& area) {
        const BLRectI part(from.x, from.y, area.width, area.height);
        use(scene_.art[art].cover == Cover::solid && !scene_.has_effect() ? BL_COMP_OP_SRC_COPY : blend_);
        masks_ ? context_.fill_mask(BLPointI(area.x, area.y), art_[art], part)
               : context_.blit_image(BLPointI(area.x, area.y), art_[art], part);
    }

    void stretch(std::size_t art, const Rect& area) { context_.blit_image(rect(area), art_[art]); }

    void rotate(std::size_t art, Point corner, const blitloom::Transform& t) {
        context_.set_transform(BLMatrix2D(t.xx, t.yx, t.xy, t.yy, t.dx + corner.x, t.dy + corner.y));
        context_.blit_image(BLPoint(0, 0), art_[art]);
    }

    void present() {
        use(BL_COMP_OP_SRC_COPY);
        stretch(0, {0, 0, scene_.size.width, scene_.size.height});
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
    const BLCompOp blend_;
    const bool masks_;
    std::vector<BLImage> art_;
    BLContext context_;
    BLCompOp operation_ = BL_COMP_OP_SRC_OVER;
};

} // namespace
} // namespace bench

void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants) {
    using namespace bench;
    // It has no tint but for masks, and no other format to convert from.
    const bool converts = scene.operation == Operation::present && scene.art[0].source.format() != scene.format;
    if (scene.format == Format::xrgb8888 && !converts && (scene.tint == blitloom::white || draws_masks(scene))) {
        entrants.push_back(entrant<Driver<Blend2dPen>>("blend2d", scene, 0U));
        entrants.push_back(entrant<Driver<Blend2dPen>>("blend2d-batched", scene, 1U));
    }
}
