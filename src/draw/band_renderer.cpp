#include "draw/band_renderer.hpp"

#include "draw/grid.hpp"
#include "draw/overlap.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace blitloom::detail {
namespace {

std::int64_t pixels_in(const Box& box) {
    return std::int64_t{box.right - box.left} * (box.bottom - box.top);
}

/// The first few layers of small draws hide next to nothing, so the rest must repay testing them all.
bool lies_thick(const Recording::Segment& segment, const ImageView& target) {
    constexpr double layers_that_show = 3;
    // A test costs about as much as writing this many bytes.
    constexpr double test_bytes = 1200;
    const auto screen = static_cast<double>(pixels_in(Box::of(target.rect())));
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
        pieces_ = std::make_unique_for_overwrite<Piece[]>(recording.capacity());
        piece_capacity_ = recording.capacity();
    }
    cover_.reserve(band);
    // cover_solid_tiles() uses the line after the last.
    const std::size_t hidden = recording.hidden_words() + static_cast<std::size_t>(BitPlane::columns_for(band.width));
    hidden_.resize(std::max(hidden_.size(), hidden));
    if (recording.has_shapes()) {
        mask_.reserve(recording.segments().size() > 1 ? target.size() : band);
    }
}

ClipMask* BandRenderer::clip_mask(const Recording::Clip& clip, const Box& window) {
    if (clip.shape == 0) {
        return nullptr;
    }
    mask_.use(recording_->shape(clip), window);
    return &mask_;
}

const BitPlane& BandRenderer::covered() {
    if (!std::exchange(covering_, true)) {
        cover_.start(band_);
    }
    return cover_.plane();
}

bool BandRenderer::worth_covering(const Area& area) const {
    return dense_ || pixels_in(area.box()) * 16 >= pixels_in(band_);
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
    return !cover_.complete();
}

/// No branch here depends on where the sprite is or on whether it shows, so none is mispredicted.
[[gnu::always_inline]] inline bool BandRenderer::look_at_small_sprite(const Recording::Entry& entry) {
    if (!covering_) {
        keep(entry, band_);
        return true;
    }
    const Form& form = *entry.form;
    const Point at{entry.at.x + form.trimmed.x, entry.at.y + form.trimmed.y};
    const BitPlane& plane = cover_.plane();
    const std::uint64_t rows = kernels_->cull_small(form, plane.at(at.x, at.y), plane.column_stride, at.x & 63);
    keep(entry, {0, at.y + std::countr_zero(rows | 1ULL << 63U), band_.right,
                 at.y + static_cast<std::int32_t>(std::bit_width(rows | 1U))});
    pieces_end_ -= rows == 0 ? 1 : 0;
    return !cover_.complete();
}

bool BandRenderer::look_at_sprite(const Recording::Entry& entry, bool last) {
    const Form& form = *entry.form;
    const Offset at{entry.at.x, entry.at.y};
    const Recording::Clip& clip_of = recording_->clip_of(entry);
    const Area area = clip_form(form, at, clip(clip_of.bounds, band_).box());
    const bool hides_band = form.kind == Form::Kind::solid && area.box() == band_ && clip_of.shape == 0;
    if (!covering_ && (last || hides_band || !worth_covering(area))) {
        keep(entry, area.box());
        return !hides_band;
    }
    const auto [x, y] = inset(form, at, area);
    return cull(entry, area,
                {.visible = MaskView::of(form.plane(form.visible), x, y),
                 .opaque = MaskView::of(form.plane(form.opaque), x, y)});
}

bool BandRenderer::look_at_grid(const Recording::Entry& entry, const Area& area, bool last) {
    const Recording::Planned& planned = recording_->planned(entry);
    const auto& tiles = std::get<Tiles>(planned.command.how);
    keep(entry, area.box(), covering_ ? hidden_end_ : nullptr);
    if (covering_) {
        hidden_end_ = find_hidden_tiles(tiles, area, covered(), hidden_end_);
    }
    if (last || !tiles.plain || recording_->clip_of(entry).shape != 0) {
        return true;
    }
    if (area.box() == band_ && all_solid(tiles, target_->format(), area)) {
        return false;
    }
    // Over two layers or fewer, finding the tiles that are hidden takes longer than drawing them.
    if (planned.pixels_behind < 3 * pixels_in(Box::of(target_->rect())) || !worth_covering(area)) {
        return true;
    }
    cover_solid_tiles(tiles, target_->format(), area, covered(), hidden_end_);
    return !cover_.complete();
}

bool BandRenderer::look_at_command(const Recording::Entry& entry, bool last) {
    const Command& command = recording_->planned(entry).command;
    const Area area = clip(command.area.box(), band_);
    if (std::holds_alternative<Tiles>(command.how)) {
        return look_at_grid(entry, area, last);
    }
    const bool hides_band = command.hides && area.box() == band_ && recording_->clip_of(entry).shape == 0;
    if (!covering_ && (last || hides_band || !command.hides || !worth_covering(area))) {
        keep(entry, area.box());
        return !hides_band;
    }
    return cull(entry, area, {.hides = command.hides});
}

[[gnu::always_inline]] inline bool BandRenderer::look_at(const Recording::Entry& entry, bool last) {
    if (entry.form == nullptr) {
        return look_at_command(entry, last);
    }
    const bool small = std::max(entry.form->trimmed.width, entry.form->trimmed.height) <= Cover::margin;
    return small && entry.clip == Recording::no_clip ? look_at_small_sprite(entry) : look_at_sprite(entry, last);
}

void BandRenderer::find_pieces(std::size_t segment, std::int32_t band) {
    const Recording& recording = *recording_;
    const std::uint32_t after = recording.segments()[segment].after;
    std::uint32_t slot = recording.slot_before(recording.end_slot(segment, band));
    // Looks at the band's own draws in front of the one of this order. `ends` tells that none lies behind those.
    const auto look_down_to = [&](std::uint32_t order, bool ends) {
        for (const Recording::Entry* entry = &recording.entry(slot); entry->order > order;) {
            slot = recording.slot_before(slot);
            const Recording::Entry* behind = &recording.entry(slot);
            if (!look_at(*std::exchange(entry, behind), ends && behind->order <= order)) {
                return false;
            }
        }
        return true;
    };

    const std::span<const Recording::Tall> tall = recording.tall(recording.segments()[segment]);
    const auto in_band = [band](const Recording::Tall& draw) {
        return draw.first_band <= band && band <= draw.last_band;
    };
    for (auto next = std::find_if(tall.rbegin(), tall.rend(), in_band);;) {
        const bool ends = next == tall.rend();
        if (!look_down_to(ends ? after : next->entry.order, ends) || ends) {
            return;
        }
        const Recording::Entry& entry = next->entry;
        next = std::find_if(next + 1, tall.rend(), in_band);
        if (!look_at(entry, next == tall.rend() && recording.entry(slot).order <= after)) {
            return;
        }
    }
}

void BandRenderer::draw_band(std::size_t segment, std::int32_t band) {
    band_ = recording_->band_box(band);
    dense_ = lies_thick(recording_->segments()[segment], *target_);
    covering_ = dense_;
    if (covering_) {
        cover_.start(band_);
    }
    pieces_end_ = pieces_.get();
    hidden_end_ = hidden_.data();
    find_pieces(segment, band);

    Stage stage(*kernels_, *target_);
    std::uint32_t clip_index = Recording::no_clip;
    for (const Piece* piece = pieces_end_; piece != pieces_.get();) {
        --piece;
        const Recording::Entry& entry = *piece->entry;
        const Box limit{piece->left, piece->top, piece->right, piece->bottom};
        if (entry.clip != clip_index) {
            clip_index = entry.clip;
            stage.clip = clip_mask(recording_->clip_of(entry), band_);
        }
        if (entry.form != nullptr) {
            const Offset at{entry.at.x, entry.at.y};
            paint(stage, *entry.form, at, clip_form(*entry.form, at, limit));
        } else if (const Command& command = recording_->planned(entry).command; piece->hidden != nullptr) {
            paint(stage, std::get<Tiles>(command.how), clip(limit, band_), piece->hidden);
        } else {
            paint(stage, command, clip(limit, band_));
        }
    }
}

void BandRenderer::draw_barrier(const Recording::Entry& entry) {
    const Command& command = recording_->planned(entry).command;
    paint_overlapping({*kernels_, *target_, clip_mask(recording_->clip_of(entry), command.area.box())}, command,
                      scratch_);
}

} // namespace blitloom::detail
