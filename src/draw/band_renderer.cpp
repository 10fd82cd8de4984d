#include "draw/band_renderer.hpp"

#include "draw/grid_occlusion.hpp"
#include "draw/overlap.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace blitloom::detail {
namespace {

std::int64_t area_of(const Box& box) {
    return std::int64_t{box.right - box.left} * (box.bottom - box.top);
}

/// The first few layers of small draws hide next to nothing, so the rest must repay testing them all.
bool has_heavy_overdraw(const Recording::Segment& segment, const ImageView& target) {
    constexpr double layers_that_show = 3;
    // A test costs about as much as writing this many bytes.
    constexpr double test_bytes = 1200;
    const auto screen = static_cast<double>(area_of(Box::of(target.rect())));
    const double hidden = static_cast<double>(segment.small_pixels) - layers_that_show * screen;
    const auto draws = static_cast<double>(segment.small_draws);
    // Far deeper, the band is wholly covered before most of them are looked at.
    return hidden * bytes_per_pixel(target.format()) > draws * test_bytes || hidden > 20 * screen;
}

} // namespace

void BandRenderer::prepare(const Recording& recording, const ImageView& target) {
    recording_ = &recording;
    target_ = &target;
    kernels_ = &kernels();
    const Size band = recording.band_size();
    if (piece_capacity_ < recording.capacity()) {
        pieces_.reset(new Piece[recording.capacity()]); // NOLINT(modernize-make-unique): it would clear them
        piece_capacity_ = recording.capacity();
    }
    occlusion_.reserve(band);
    // cover_solid_tiles() uses the line after the last.
    const std::size_t hidden = recording.hidden_words() + static_cast<std::size_t>(BitPlane::columns_for(band.width));
    hidden_.resize(std::max(hidden_.size(), hidden));
    if (recording.clip_boxes() > 0) {
        mask_.reserve(recording.segments().size() > 1 ? target.size() : band);
    }
}

ClipMask* BandRenderer::clip_mask(const Recording::Clip& clip, const Box& window) {
    if (clip.list == 0) {
        return nullptr;
    }
    mask_.use(recording_->list_of(clip), window);
    return &mask_;
}

const BitPlane& BandRenderer::covered() {
    if (!std::exchange(tracking_, true)) {
        occlusion_.start(band_);
    }
    return occlusion_.plane();
}

bool BandRenderer::worth_tracking(const Area& area) const {
    return heavy_overdraw_ || area_of(area.box()) * 16 >= area_of(band_);
}

void BandRenderer::keep(const Recording::Entry& entry, const Box& limit, const std::uint64_t* hidden) {
    *pieces_end_++ = {&entry, hidden, limit.left, limit.top, limit.right, limit.bottom};
}

bool BandRenderer::cull(const Recording::Entry& entry, const Area& area, Cull job) {
    job.covered = covered().at(area.x(), area.y());
    job.column_stride = covered().column_stride;
    job.shift = area.x() & 63;
    job.size = area.rect().size();
    if (ClipMask* mask = clip_mask(recording_->clip_of(entry), band_)) {
        job.clip = mask->at(area);
    }
    if (const Box seen = kernels_->cull(job); !seen.empty()) {
        keep(entry, {area.x() + seen.left, area.y() + seen.top, area.x() + seen.right, area.y() + seen.bottom});
    }
    return !occlusion_.complete();
}

/// No branch here depends on where the sprite is or on whether it shows, so none is mispredicted.
[[gnu::always_inline]] inline bool BandRenderer::visit_small_sprite(const Recording::Entry& entry, bool occludes) {
    static constexpr std::array<std::uint64_t, OcclusionMask::margin + BitPlane::spare_rows> nothing{};
    if (!tracking_) {
        keep(entry, band_);
        return true;
    }
    const Form& form = *entry.form;
    const Point at{entry.at.x + form.trimmed.x, entry.at.y + form.trimmed.y};
    const BitPlane& plane = occlusion_.plane();
    const std::uint64_t rows = kernels_->cull_small(form, occludes ? form.opaque : nothing.data(), plane.at(at.x, at.y),
                                                    plane.column_stride, at.x & 63);
    keep(entry, {0, at.y + std::countr_zero(rows | 1ULL << 63U), band_.right,
                 at.y + static_cast<std::int32_t>(std::bit_width(rows | 1U))});
    pieces_end_ -= rows == 0 ? 1 : 0;
    return !occlusion_.complete();
}

bool BandRenderer::visit_sprite(const Recording::Entry& entry, bool rearmost) {
    const Form& form = *entry.form;
    const Offset at{entry.at.x, entry.at.y};
    const Recording::Clip& clip_of = recording_->clip_of(entry);
    const Area area = clip_form(form, at, clip(clip_of.bounds, band_).box());
    const bool occludes = recording_->style_of(entry).effect.occludes;
    const bool hides_band = occludes && form.kind == Form::Kind::solid && area.box() == band_ && clip_of.list == 0;
    if (!tracking_ && (rearmost || hides_band || !occludes || !worth_tracking(area))) {
        keep(entry, area.box());
        return !hides_band;
    }
    if (form.kind == Form::Kind::solid) {
        return cull(entry, area, {.occludes = occludes});
    }
    const auto [x, y] = inset(form, at, area);
    return cull(entry, area,
                {.visible = MaskView::of(form.plane(form.visible), x, y),
                 .opaque = MaskView::of(form.plane(form.opaque), x, y),
                 .occludes = occludes});
}

bool BandRenderer::visit_grid(const Recording::Entry& entry, const Area& area, bool rearmost) {
    const Recording::Recorded& recorded = recording_->recorded(entry);
    const GridDraw& grid = *recorded.command.grid;
    keep(entry, area.box(), tracking_ ? hidden_end_ : nullptr);
    if (tracking_) {
        hidden_end_ = find_hidden_tiles(grid, area, covered(), hidden_end_);
    }
    if (rearmost || !grid.effect.occludes || recording_->clip_of(entry).list != 0) {
        return true;
    }
    if (area.box() == band_ && all_solid(grid, area)) {
        return false;
    }
    // Over two layers or fewer, finding the tiles that are hidden takes longer than drawing them.
    if (recorded.pixels_behind < 3 * area_of(Box::of(target_->rect())) || !worth_tracking(area)) {
        return true;
    }
    cover_solid_tiles(grid, area, covered(), hidden_end_);
    return !occlusion_.complete();
}

bool BandRenderer::visit_command(const Recording::Entry& entry, bool rearmost) {
    const Command& command = recording_->recorded(entry).command;
    __builtin_prefetch(command.drawable);
    const Area area = clip(command.area.box(), band_);
    if (command.grid != nullptr) {
        return visit_grid(entry, area, rearmost);
    }
    const bool hides_band = command.occludes && area.box() == band_ && recording_->clip_of(entry).list == 0;
    if (!tracking_ && (rearmost || hides_band || !command.occludes || !worth_tracking(area))) {
        keep(entry, area.box());
        return !hides_band;
    }
    return cull(entry, area, {.occludes = command.occludes});
}

[[gnu::always_inline]] inline bool BandRenderer::visit(const Recording::Entry& entry, bool rearmost) {
    if (entry.form == nullptr) {
        return visit_command(entry, rearmost);
    }
    const bool small = std::max(entry.form->trimmed.width, entry.form->trimmed.height) <= OcclusionMask::margin;
    const Recording::Style& style = recording_->style_of(entry);
    return small && style.clip == Recording::no_clip ? visit_small_sprite(entry, style.effect.occludes)
                                                     : visit_sprite(entry, rearmost);
}

void BandRenderer::find_pieces(const Recording::Segment& segment, std::int32_t band) {
    const Recording& recording = *recording_;
    // Entries lie far apart, and perhaps in another core's cache, so each is asked for some time before its visit.
    constexpr std::size_t ahead = 16;
    std::array<const Recording::Entry*, ahead> waiting;
    std::size_t count = 0;
    for (std::uint32_t end = segment.end; end > segment.first;) {
        const std::uint32_t base = (end - 1) & ~63U;
        const std::uint32_t begin = std::max(base, segment.first);
        std::uint64_t found = kernels_->find_in_band(recording.first_bands() + base, recording.last_bands() + base,
                                                     static_cast<std::uint8_t>(band));
        found &= low_bits(static_cast<std::int32_t>(end - begin)) << (begin - base);
        for (; found != 0; ++count) {
            const auto bit = static_cast<std::uint32_t>(63 - std::countl_zero(found));
            found ^= std::uint64_t{1} << bit;
            const Recording::Entry* entry = &recording.entry(base + bit);
            __builtin_prefetch(entry);
            __builtin_prefetch(&entry->style);
            if (count >= ahead && !visit(*waiting[count % ahead], false)) {
                return;
            }
            waiting[count % ahead] = entry;
        }
        end = begin;
    }
    for (std::size_t next = count - std::min(count, ahead); next < count; ++next) {
        if (!visit(*waiting[next % ahead], next + 1 == count)) {
            return;
        }
    }
}

void BandRenderer::draw_band(std::size_t segment, std::int32_t band) {
    band_ = recording_->band_box(band);
    heavy_overdraw_ = has_heavy_overdraw(recording_->segments()[segment], *target_);
    tracking_ = heavy_overdraw_;
    if (tracking_) {
        occlusion_.start(band_);
    }
    pieces_end_ = pieces_.get();
    hidden_end_ = hidden_.data();
    find_pieces(recording_->segments()[segment], band);

    RenderTarget target(*kernels_, *target_);
    std::uint32_t style_index = 0;
    Recording::Style style{{}, Recording::no_clip};
    for (const Piece* piece = pieces_end_; piece != pieces_.get();) {
        --piece;
        __builtin_prefetch(piece[-std::min<std::ptrdiff_t>(piece - pieces_.get(), 4)].entry);
        const Recording::Entry& entry = *piece->entry;
        const Box limit{piece->left, piece->top, piece->right, piece->bottom};
        if (entry.style != style_index) {
            style_index = entry.style;
            style = recording_->style_of(entry);
            target.clip = clip_mask(recording_->clip_of(entry), band_);
        }
        if (entry.form != nullptr) {
            const Offset at{entry.at.x, entry.at.y};
            const Area area = clip_form(*entry.form, at, limit);
            paint(target, *entry.form, at, area, style.effect);
        } else if (const Command& command = recording_->recorded(entry).command; piece->hidden != nullptr) {
            command.grid->paint_shown(target, clip(limit, band_), piece->hidden);
        } else {
            paint(target, command, clip(limit, band_));
        }
    }
}

void BandRenderer::draw_barrier(const Recording::Entry& entry) {
    const Command& command = recording_->recorded(entry).command;
    RenderTarget target(*kernels_, *target_);
    target.clip = clip_mask(recording_->clip_of(entry), command.area.box());
    paint_overlapping(target, command, scratch_);
}

} // namespace blitloom::detail
