#include "draw/band_renderer.hpp"

#include "draw/grid.hpp"
#include "draw/overlap.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// So that a vector at a column's last row stays inside that column.
std::ptrdiff_t coverage_stride(std::int32_t rows) {
    return rows + BitPlane::spare_rows;
}

std::int64_t pixels_in(const Box& box) {
    return std::int64_t{box.right - box.left} * (box.bottom - box.top);
}

} // namespace

void BandRenderer::prepare(const Recording& recording, const ImageView& target) {
    recording_ = &recording;
    target_ = &target;
    kernels_ = &kernels();
    const Size band = recording.band_size();
    pieces_.reserve(recording.entry_capacity());
    covered_.resize(BitPlane::words_for({band.width, saturate(coverage_stride(band.height))}));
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

BitPlane BandRenderer::coverage() {
    if (!any_covered_) {
        std::fill(covered_.begin(), covered_.end(), 0);
        any_covered_ = true;
        full_columns_ = full_rows_ = 0;
    }
    return {covered_.data(), coverage_stride(band_.bottom - band_.top), {0, band_.top}};
}

bool BandRenderer::all_covered() {
    const BitPlane plane = coverage();
    for (; full_columns_ < BitPlane::columns_for(band_.right); ++full_columns_, full_rows_ = 0) {
        const std::uint64_t full = low_bits(std::min(band_.right - full_columns_ * 64, 64));
        const std::uint64_t* words = plane.at(full_columns_ * 64, band_.top);
        for (; full_rows_ < band_.bottom - band_.top; ++full_rows_) {
            if (words[full_rows_] != full) {
                return false;
            }
        }
    }
    return true;
}

bool BandRenderer::is_large(const Area& area) const {
    return pixels_in(area.box()) * 32 >= pixels_in(band_);
}

bool BandRenderer::worth_covering(const Area& area) const {
    return dense_ || is_large(area);
}

[[gnu::always_inline]] inline bool BandRenderer::cull(const Recording::Entry& entry, const Area& area, Cull job) {
    const BitPlane plane = coverage();
    job.covered = plane.at(area.x(), area.y());
    job.column_stride = plane.column_stride;
    job.shift = area.x() & 63;
    job.size = area.rect().size();
    if (ClipMask* mask = clip_mask(recording_->clip_of(entry), band_)) {
        job.clip = mask->at(area);
    }
    const Box seen = kernels_->cull(job);
    if (seen.empty()) {
        return true;
    }
    const Offset corner{area.x(), area.y()};
    pieces_.push_back(
        {&entry,
         clip({corner.x + seen.left, corner.y + seen.top}, {corner.x + seen.right, corner.y + seen.bottom}, area.box()),
         nullptr});
    return !all_covered();
}

[[gnu::always_inline]] inline bool BandRenderer::look_at_sprite(const Recording::Entry& entry, bool last) {
    const Form& form = *entry.form;
    const Offset at{entry.at.x, entry.at.y};
    const Box& bounds = recording_->clip_of(entry).bounds;
    const Area area = clip_form(
        form, at, {bounds.left, std::max(bounds.top, band_.top), bounds.right, std::min(bounds.bottom, band_.bottom)});
    if (!any_covered_ && (last || !worth_covering(area))) {
        pieces_.push_back({&entry, area, nullptr});
        return true;
    }
    const auto [x, y] = inset(form, at, area);
    return cull(entry, area,
                {.visible = MaskView::of(form.plane(form.visible), x, y),
                 .opaque = MaskView::of(form.plane(form.opaque), x, y)});
}

bool BandRenderer::look_at_grid(const Recording::Entry& entry, const Area& area, bool last) {
    const auto& tiles = std::get<Tiles>(recording_->command(entry).how);
    pieces_.push_back({&entry, area, any_covered_ ? hidden_end_ : nullptr});
    if (any_covered_) {
        hidden_end_ = find_hidden_tiles(tiles, area, coverage(), hidden_end_);
    }
    if (last || !tiles.plain || recording_->clip_of(entry).shape != 0 || !worth_covering(area)) {
        return true;
    }
    const bool covered_before = any_covered_;
    any_covered_ = cover_solid_tiles(tiles, target_->format(), area, coverage(), hidden_end_) || covered_before;
    return !any_covered_ || !all_covered();
}

bool BandRenderer::look_at_command(const Recording::Entry& entry, bool last) {
    const Command& command = recording_->command(entry);
    const Area area = clip(command.area.box(), band_);
    if (std::holds_alternative<Tiles>(command.how)) {
        return look_at_grid(entry, area, last);
    }
    const bool hides_band = command.hides && area.box() == band_ && recording_->clip_of(entry).shape == 0;
    if (!any_covered_ && (last || hides_band || !command.hides || !worth_covering(area))) {
        pieces_.push_back({&entry, area, nullptr});
        return !hides_band;
    }
    return cull(entry, area, {.hides = command.hides});
}

[[gnu::always_inline]] inline bool BandRenderer::look_at(const Recording::Entry& entry, bool last) {
    return entry.form != nullptr ? look_at_sprite(entry, last) : look_at_command(entry, last);
}

void BandRenderer::find_pieces(std::size_t segment, std::int32_t band) {
    const std::span<const Recording::Entry> entries = recording_->entries();
    const auto parity = static_cast<std::size_t>(band & 1);
    std::span<const Recording::Tall> tall = recording_->tall(recording_->segments()[segment]);
    const auto next_tall = [&] {
        for (; !tall.empty(); tall = tall.first(tall.size() - 1)) {
            if (tall.back().first_band <= band && band <= tall.back().last_band) {
                const std::uint32_t entry = tall.back().entry;
                tall = tall.first(tall.size() - 1);
                return entry;
            }
        }
        return Recording::no_entry;
    };

    // The two lists are merged, from the front.
    std::uint32_t chained = recording_->front(segment, band);
    std::uint32_t listed = next_tall();
    while ((chained | listed) != Recording::no_entry) {
        const Recording::Entry& entry = entries[std::max(chained, listed)];
        if (chained > listed) {
            chained = entry.behind[parity];
            __builtin_prefetch(&entries[chained]);
        } else {
            listed = next_tall();
        }
        if (!look_at(entry, (chained | listed) == Recording::no_entry)) {
            return;
        }
    }
}

void BandRenderer::draw_band(std::size_t segment, std::int32_t band) {
    band_ = recording_->band_box(band);
    dense_ = recording_->segments()[segment].small_pixels >= 2 * pixels_in(Box::of(target_->rect()));
    any_covered_ = false;
    hidden_end_ = hidden_.data();
    pieces_.clear();
    find_pieces(segment, band);

    Stage stage(*kernels_, *target_);
    for (auto piece = pieces_.crbegin(); piece != pieces_.crend(); ++piece) {
        const Recording::Entry& entry = *piece->entry;
        stage.clip = clip_mask(recording_->clip_of(entry), band_);
        if (entry.form != nullptr) {
            paint(stage, *entry.form, {entry.at.x, entry.at.y}, piece->area);
        } else if (piece->hidden != nullptr) {
            paint(stage, std::get<Tiles>(recording_->command(entry).how), piece->area, piece->hidden);
        } else {
            paint(stage, recording_->command(entry), piece->area);
        }
    }
}

void BandRenderer::draw_barrier(const Recording::Entry& entry) {
    const Command& command = recording_->command(entry);
    paint_overlapping({*kernels_, *target_, clip_mask(recording_->clip_of(entry), command.area.box())}, command,
                      scratch_);
}

} // namespace blitloom::detail
