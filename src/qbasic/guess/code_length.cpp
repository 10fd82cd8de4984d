#include "qbasic/guess/code_length.hpp"

#include "qbasic/packing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

namespace blitloom::qbasic::detail {
namespace {

/// About this many bytes of a picture are measured.
constexpr std::size_t sample_bytes = 4096;

/// The outcomes of one yes-or-no question.
struct Tally {
    std::array<std::uint32_t, 2> counts{};

    bool add(bool yes) {
        ++counts[yes ? 1 : 0];
        return yes;
    }

    /// What they cost a coder that learns the odds as it goes: their entropy, and half a bit for each doubling of
    /// their number.
    [[nodiscard]] double bits() const {
        const double total = counts[0] + counts[1];
        if (total == 0) {
            return 0;
        }
        double sum = 1 + std::log2(total) / 2;
        for (const double count : counts) {
            sum += count > 0 ? count * std::log2(total / count) : 0;
        }
        return sum;
    }
};

/// Codes a pixel as a repeat of one of its neighbours, by odds that depend on which of those are equal, or else as a
/// new colour, by the colours seen so far. It knows nothing of where bytes begin. So a picture that is cut into too
/// many pixels costs more, as one does whose pixels are lumped together.
class PixelCoder {
public:
    /// Pixels that may be read on each side of a row.
    static constexpr std::size_t margin = 2;

    explicit PixelCoder(int colors)
        : colors_(static_cast<std::size_t>(colors)), seen_(colors_), after_(colors_ * colors_), after_total_(colors_) {}

    void add_row(const std::uint8_t* row, const std::uint8_t* above, std::size_t width) {
        for (const std::uint8_t* end = row + width; row != end; ++row, ++above) {
            const std::uint8_t west = row[-1];
            const unsigned shape = (west == above[0] ? 1U : 0) | (west == above[-1] ? 2U : 0) |
                                   (above[0] == above[1] ? 4U : 0) | (above[0] == above[-1] ? 8U : 0) |
                                   (west == row[-2] ? 16U : 0) | (above[-1] == above[1] ? 32U : 0);
            if (!repeats_[shape][0].add(*row == west) && colors_ > 2) {
                add_change(*row, {west, above[0], row[-2], above[1]}, shape);
            }
        }
    }

    [[nodiscard]] double bits() const {
        double sum = new_color_bits_;
        for (const auto& questions : repeats_) {
            for (const Tally& tally : questions) {
                sum += tally.bits();
            }
        }
        return sum;
    }

private:
    void add_change(std::uint8_t color, const std::array<std::uint8_t, 4>& neighbours, unsigned shape) {
        const std::uint8_t west = neighbours[0];
        std::uint16_t* after_west = &after_[west * colors_];
        const float prior = 4 / static_cast<float>(colors_);
        float all = static_cast<float>(seen_total_ - seen_[west]) + 4 - prior;
        float all_after = after_total_[west];
        std::size_t left = colors_ - 1;
        for (std::size_t i = 1; i < neighbours.size() && left > 1; ++i) {
            const std::uint8_t other = neighbours[i];
            if (std::find(neighbours.data(), &neighbours[i], other) == &neighbours[i]) {
                if (repeats_[shape][i].add(color == other)) {
                    return;
                }
                all -= static_cast<float>(seen_[other]) + prior;
                all_after -= after_west[other];
                --left;
            }
        }
        constexpr float trust = 8;
        const float odds = (static_cast<float>(seen_[color]) + prior) / all;
        new_color_bits_ -= std::log2((static_cast<float>(after_west[color]) + trust * odds) / (all_after + trust));
        ++seen_[color];
        ++seen_total_;
        ++after_west[color];
        ++after_total_[west];
    }

    std::size_t colors_;
    std::array<std::array<Tally, 4>, 64> repeats_{};
    /// Of new colours alone: all of them, and those after each colour.
    std::vector<std::uint32_t> seen_;
    std::uint32_t seen_total_ = 0;
    std::vector<std::uint16_t> after_;
    std::vector<std::uint16_t> after_total_;
    double new_color_bits_ = 0;
};

/// Unpacks a row between margins that repeat its ends. No row gives index 0.
const std::uint8_t* row_with_margins(const std::uint8_t* bytes, std::int32_t width, const ModeInfo& layout,
                                     std::vector<std::uint8_t>& buffer) {
    buffer.assign(static_cast<std::size_t>(width) + 2 * PixelCoder::margin, 0);
    std::uint8_t* row = buffer.data() + PixelCoder::margin;
    if (bytes != nullptr) {
        unpack(bytes, array_steps(width, layout), layout, {row, {width, 1}, width, Format::indexed8});
        row[-1] = row[0];
        row[width] = row[width - 1];
    }
    return row;
}

bool padding_is_dirty(const PackedRow& row, const ModeInfo& layout) {
    const Steps steps = array_steps(row.width, layout);
    int last_bytes = 0;
    for (std::size_t end = steps.plane; end <= steps.row; end += steps.plane) {
        last_bytes |= row.bytes[end - 1];
    }
    return (last_bytes & ((1 << (-(row.width * layout.bits) & 7)) - 1)) != 0;
}

} // namespace

double picture_bits(std::span<const PackedRow> rows, const ModeInfo& layout) {
    // A row that repeats the last costs one answer, and is kept out of the sample.
    std::array<Tally, 2> repeated{};
    std::vector<PackedRow> fresh;
    std::size_t fresh_bytes = 0;
    bool last_repeated = false;
    for (const PackedRow& row : rows) {
        const std::size_t length = array_steps(row.width, layout).row;
        last_repeated = repeated[last_repeated ? 1 : 0].add(
            row.above != nullptr ? std::memcmp(row.bytes, row.above, length) == 0
                                 : std::all_of(row.bytes, row.bytes + length, std::logical_not()));
        if (!last_repeated) {
            fresh.push_back(row);
            fresh_bytes += length;
        }
    }
    PixelCoder coder(layout.colors());

    double bits = 0;
    std::size_t sampled = 0;
    std::vector<std::uint8_t> buffers[2];
    // An odd step meets even and odd rows alike, which differ in a dithered picture.
    for (std::size_t i = 0; i < fresh.size(); i += fresh_bytes / sample_bytes | 1U) {
        const PackedRow& row = fresh[i];
        const std::uint8_t* above = row_with_margins(row.above, row.width, layout, buffers[0]);
        const std::uint8_t* pixels = row_with_margins(row.bytes, row.width, layout, buffers[1]);
        std::fill_n(buffers[1].begin(), PixelCoder::margin, above[0]);
        coder.add_row(pixels, above, static_cast<std::size_t>(row.width));
        // Bits after the last pixel would have to be stored as they are.
        bits += padding_is_dirty(row, layout) ? 8 * layout.planes : 0;
        sampled += array_steps(row.width, layout).row;
    }
    bits = std::min(bits + coder.bits(), 8.0 * static_cast<double>(sampled));
    const double scale = sampled > 0 ? static_cast<double>(fresh_bytes) / static_cast<double>(sampled) : 0;
    return bits * scale + repeated[0].bits() + repeated[1].bits();
}

double planar_bits(std::span<const PackedRow> rows, const ModeInfo& layout) {
    std::vector<PackedRow> byte_rows(rows.begin(), rows.end());
    for (PackedRow& row : byte_rows) {
        row.width = static_cast<std::int32_t>(array_steps(row.width, layout).row);
    }
    return std::min(picture_bits(rows, layout), picture_bits(byte_rows, {.bits = 8, .planes = 1}));
}

bool has_own_colors(std::span<const PackedRow> rows, const ModeInfo& layout) {
    const int half = layout.bits / 2;
    std::size_t bytes = 0;
    for (const PackedRow& row : rows) {
        bytes += plane_bytes(row.width, layout);
    }
    std::size_t own = 0;
    std::size_t solid = 0;
    std::vector<std::uint8_t> buffers[2];
    for (std::size_t i = 0; i < rows.size() && half > 0; i += bytes / (4 * sample_bytes) | 1U) {
        const std::uint8_t* above = row_with_margins(rows[i].above, rows[i].width, layout, buffers[0]);
        const std::uint8_t* row = row_with_margins(rows[i].bytes, rows[i].width, layout, buffers[1]);
        for (std::int32_t x = 1; x < rows[i].width; ++x) {
            const bool is_own = row[x] >> half != (row[x] & ((1 << half) - 1));
            own += is_own ? 1 : 0;
            solid += is_own && row[x] == row[x - 1] && row[x] == above[x] ? 1 : 0;
        }
    }
    return solid >= 4 && solid >= own / 6;
}

bool has_checkered_halves(std::span<const PackedRow> rows) {
    std::size_t changes = 0;
    std::size_t swaps = 0;
    for (std::size_t i = 0; i < rows.size(); i += rows.size() / 64 | 1U) {
        for (std::int32_t x = 0; rows[i].above != nullptr && x < rows[i].width; ++x) {
            const bool changed = rows[i].bytes[x] != rows[i].above[x];
            changes += changed ? 1 : 0;
            swaps += changed && rows[i].bytes[x] == std::rotl(rows[i].above[x], 4) ? 1 : 0;
        }
    }
    return swaps >= 8 && 5 * swaps > changes;
}

bool has_dirty_padding(std::span<const PackedRow> rows, const ModeInfo& layout) {
    const auto dirty = std::ranges::count_if(rows, [&](const PackedRow& row) { return padding_is_dirty(row, layout); });
    return dirty > std::ssize(rows) / 16;
}

double data_bits(Bytes bytes) {
    // Cut into pieces, each is a row of bytes, and "above" a byte is the one a word earlier.
    constexpr std::size_t piece = 64;
    constexpr std::size_t lead = 3;
    std::vector<std::uint8_t> padded(lead + bytes.size());
    std::ranges::copy(bytes, padded.begin() + lead);
    Tally blank;
    std::vector<Bytes> fresh;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        const Bytes part = Bytes(padded).subspan(lead + at, std::min(piece, bytes.size() - at));
        if (!blank.add(std::ranges::all_of(part, std::logical_not()))) {
            fresh.push_back(part);
        }
    }
    if (fresh.empty()) {
        return blank.bits();
    }
    PixelCoder coder(256);
    double count = 0;
    double sampled = 0;
    for (std::size_t i = 0; i < fresh.size(); i += fresh.size() * piece / sample_bytes | 1U) {
        coder.add_row(fresh[i].data(), fresh[i].data() - 2, fresh[i].size());
        sampled += static_cast<double>(fresh[i].size());
        ++count;
    }
    return std::min(coder.bits(), 8 * sampled) * static_cast<double>(fresh.size()) / count + blank.bits();
}

} // namespace blitloom::qbasic::detail
