#include "job.hpp"

#include <blend2d/blend2d.h>

namespace bench {
namespace {

BLImage wrap(const blitloom::ConstImageView& pixels, BLFormat format) {
    BLImage image;
    image.create_from_data(pixels.width(), pixels.height(), format, const_cast<std::uint8_t*>(pixels.row(0)),
                           pixels.stride());
    return image;
}

class Blend2dDrawer {
public:
    /// One thread is the caller's own: it queues the frame, and then draws it in bands.
    Blend2dDrawer(const Job& job, const blitloom::ImageView& screen, std::uint32_t threads)
        : job_(job), screen_(wrap(screen, BL_FORMAT_PRGB32)) {
        BLContextCreateInfo info{};
        info.thread_count = threads;
        info.command_queue_limit = 1U << 18U;
        context_.begin(screen_, info);
        const BLRgba32 color(job.color.r, job.color.g, job.color.b, job.color.a);
        context_.set_fill_style(color);
        context_.set_stroke_style(color);
        context_.set_stroke_width(job.figure == Figure::wide_line ? wide_line_width : 1);
        if (job.figure == Figure::text) {
            sheet_ = wrap(job.sheet.view(), BL_FORMAT_A8);
        }
        if (BLFontFace face; !job.font_file.empty() && face.create_from_file(job.font_file.c_str()) == BL_SUCCESS) {
            font_.create_from_face(face, job.font_size);
            shaped_.resize(job.items.size());
            for (std::size_t i = 0; i < shaped_.size(); ++i) {
                shaped_[i].set_utf8_text(job.items[i].text.c_str());
                font_.shape(shaped_[i]);
            }
        }
    }

    void draw_items() {
        for (std::size_t i = 0; i < job_.items.size(); ++i) {
            draw(i);
        }
        context_.flush(BL_CONTEXT_FLUSH_SYNC);
    }

    void draw_from_sheet() {
        for (const GlyphCopy& copy : job_.copies) {
            const Rect area = job_.glyph_areas[copy.glyph];
            context_.fill_mask(BLPointI(copy.to.x, copy.to.y), sheet_,
                               BLRectI(area.x, area.y, area.width, area.height));
        }
        context_.flush(BL_CONTEXT_FLUSH_SYNC);
    }

private:
    void draw(std::size_t index) {
        const auto& [points, box, text] = job_.items[index];
        const Point at = points[0];
        const std::int32_t radius = box.width / 2;
        if (job_.figure == Figure::points) {
            context_.fill_rect(BLRectI(at.x, at.y, 1, 1));
        } else if (job_.figure == Figure::line || job_.figure == Figure::wide_line) {
            context_.stroke_line(at.x + 0.5, at.y + 0.5, points[1].x + 0.5, points[1].y + 0.5);
        } else if (job_.figure == Figure::rect) {
            // Four fills are faster than its stroke.
            context_.fill_rect(BLRectI(box.x, box.y, box.width, 1));
            context_.fill_rect(BLRectI(box.x, box.y + 1, 1, box.height - 2));
            context_.fill_rect(BLRectI(box.x + box.width - 1, box.y + 1, 1, box.height - 2));
            context_.fill_rect(BLRectI(box.x, box.y + box.height - 1, box.width, 1));
        } else if (job_.figure == Figure::circle) {
            context_.stroke_circle(at.x + 0.5, at.y + 0.5, radius);
        } else if (job_.figure == Figure::disc) {
            context_.fill_circle(at.x + 0.5, at.y + 0.5, radius + 0.5);
        } else if (job_.figure == Figure::polygon) {
            context_.fill_polygon(reinterpret_cast<const BLPointI*>(points.data()), points.size());
        } else {
            context_.fill_glyph_run(BLPointI(at.x, at.y + box.height * 3 / 4), font_, shaped_[index].glyph_run());
        }
    }

    const Job& job_;
    BLImage screen_;
    BLImage sheet_;
    BLFont font_;
    std::vector<BLGlyphBuffer> shaped_;
    BLContext context_;
};

} // namespace
} // namespace bench

void add_peer(const bench::Job& job, const blitloom::ImageView& screen, std::vector<bench::Engine>& engines) {
    for (const std::uint32_t threads : {0U, 1U}) {
        const auto drawer = std::make_shared<bench::Blend2dDrawer>(job, screen, threads);
        const std::string name = threads == 0 ? "blend2d" : "blend2d-batched";
        if (job.figure != bench::Figure::text || !job.font_file.empty()) {
            engines.push_back({name, [drawer] { drawer->draw_items(); }});
        }
        if (job.figure == bench::Figure::text) {
            engines.push_back({name + "-sheet", [drawer] { drawer->draw_from_sheet(); }});
        }
    }
}
