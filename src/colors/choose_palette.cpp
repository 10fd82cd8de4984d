// Counts the colours, splits them into clusters along the axis on which they vary most, and then lets each colour move
// to the cluster that has become nearest (k-means).

#include "colors/color_cube.hpp"

#include <blitloom/error.hpp>
#include <blitloom/palette_tools.hpp>

#include <cmath>

namespace blitloom {
namespace {

/// Counts argb8888 pixels in bins. There is a bin for each colour until there are too many; then the lowest bit of
/// every channel stops counting, and so on. A bin still knows the exact mean of its pixels.
class Histogram {
public:
    struct Bin {
        std::uint32_t key = 0;
        std::uint64_t count = 0;
        /// Of each byte of the pixel, from the lowest.
        std::array<std::uint64_t, 4> sums{};

        [[nodiscard]] std::uint32_t mean() const {
            std::uint32_t pixel = 0;
            for (std::size_t c = 0; c < sums.size(); ++c) {
                pixel |= static_cast<std::uint32_t>((sums[c] + count / 2) / count) << (8 * c);
            }
            return pixel;
        }
    };

    void add(std::span<const std::uint32_t> pixels) {
        for (std::size_t x = 0; x < pixels.size();) {
            const std::uint32_t pixel = pixels[x];
            const std::size_t start = x;
            while (++x < pixels.size() && pixels[x] == pixel) {
            }
            const std::uint64_t run = x - start;
            add({pixel,
                 run,
                 {run * (pixel & 255U), run * (pixel >> 8U & 255U), run * (pixel >> 16U & 255U),
                  run * (pixel >> 24U)}});
            while (bins_.size() > max_bins) {
                coarsen();
            }
        }
    }

    [[nodiscard]] std::span<const Bin> bins() const { return bins_; }
    [[nodiscard]] bool exact() const { return mask_ == ~0U; }

private:
    static constexpr std::size_t max_bins = 32768;

    void add(const Bin& more) {
        const std::uint32_t key = more.key & mask_;
        auto slot = static_cast<std::uint16_t>(key * 0x9e3779b1U >> 16U);
        while (slots_[slot] != 0 && bins_[slots_[slot] - 1U].key != key) {
            ++slot;
        }
        if (slots_[slot] == 0) {
            bins_.push_back({.key = key});
            slots_[slot] = static_cast<std::uint16_t>(bins_.size());
        }
        Bin& bin = bins_[slots_[slot] - 1U];
        bin.count += more.count;
        for (std::size_t c = 0; c < bin.sums.size(); ++c) {
            bin.sums[c] += more.sums[c];
        }
    }

    void coarsen() {
        mask_ = mask_ << 1U & 0xfefefefeU;
        std::ranges::fill(slots_, 0);
        std::vector<Bin> finer;
        finer.swap(bins_);
        for (const Bin& bin : finer) {
            add(bin);
        }
    }

    std::uint32_t mask_ = ~0U;
    std::vector<Bin> bins_;
    /// A hash table of places in `bins_`, counted from 1.
    std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(65536);
};

struct Sample {
    colors::Rgb color;
    double weight;
};

/// The sums that give the mean and the variance of some samples.
struct Moments {
    double weight = 0;
    std::array<double, 3> sums{};
    std::array<double, 3> squares{};

    void add(const Sample& sample) {
        weight += sample.weight;
        for (std::size_t c = 0; c < 3; ++c) {
            sums[c] += sample.weight * sample.color[c];
            squares[c] += sample.weight * sample.color[c] * sample.color[c];
        }
    }
    [[nodiscard]] double squared_error(std::size_t c) const { return squares[c] - sums[c] * sums[c] / weight; }
    [[nodiscard]] Color mean() const {
        const auto level = [&](std::size_t c) { return static_cast<std::uint8_t>(std::lround(sums[c] / weight)); };
        return {level(0), level(1), level(2)};
    }
};

struct Cluster {
    explicit Cluster(std::span<Sample> members) : samples(members) {
        for (const Sample& sample : samples) {
            moments.add(sample);
        }
        for (std::size_t c = 0; c < 3; ++c) {
            error += moments.squared_error(c);
            widest_axis = moments.squared_error(c) > moments.squared_error(widest_axis) ? c : widest_axis;
        }
    }

    std::span<Sample> samples;
    Moments moments;
    double error = 0;
    std::size_t widest_axis = 0;
};

/// Halves the cluster with the largest error at its mean, until there are enough or none has two colours.
std::vector<Color> split_into_clusters(std::span<Sample> samples, std::size_t most) {
    std::vector<Cluster> clusters{Cluster(samples)};
    while (clusters.size() < most) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error <= 0) {
            break;
        }
        const std::span<Sample> all = worst.samples;
        const double middle = worst.moments.sums[worst.widest_axis] / worst.moments.weight;
        const auto is_low = [&](const Sample& sample) { return sample.color[worst.widest_axis] <= middle; };
        const auto low = static_cast<std::size_t>(std::partition(all.begin(), all.end(), is_low) - all.begin());
        if (low == 0 || low == all.size()) {
            worst.error = 0;
            continue;
        }
        worst = Cluster(all.first(low));
        clusters.emplace_back(all.subspan(low));
    }
    std::vector<Color> means(clusters.size());
    std::ranges::transform(clusters, means.begin(), [](const Cluster& cluster) { return cluster.moments.mean(); });
    return means;
}

void move_to_means(std::vector<Color>& entries, std::span<const Sample> samples) {
    colors::ColorCube cube{Palette(entries)};
    std::vector<Moments> members(entries.size());
    for (const Sample& sample : samples) {
        members[cube.nearest(sample.color)].add(sample);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i] = members[i].weight > 0 ? members[i].mean() : entries[i];
    }
}

Palette approximate_palette(const Histogram& histogram, std::size_t most) {
    std::vector<Sample> samples;
    for (const Histogram::Bin& bin : histogram.bins()) {
        if (const Color color = unpremultiply(bin.mean()); color.a >= 128) {
            samples.push_back({colors::rgb_of(color), static_cast<double>(bin.count)});
        }
    }
    const bool needs_clear = samples.size() < histogram.bins().size();
    most -= needs_clear ? 1 : 0;
    std::vector<Color> entries;
    if (most > 0 && !samples.empty()) {
        entries = split_into_clusters(samples, most);
        for (int round = 0; round < 2; ++round) {
            move_to_means(entries, samples);
        }
    }
    if (needs_clear) {
        entries.insert(entries.begin(), Color{0, 0, 0, 0});
    }
    return Palette(entries);
}

} // namespace

Palette choose_palette(std::span<const ConstImageView> images, int most) {
    if (most < 1 || most > Palette::capacity) {
        throw Error(ErrorCode::invalid_argument, "a palette has from 1 to 256 colours");
    }
    Histogram histogram;
    for (const ConstImageView& image : images) {
        colors::for_each_argb_row(image, [&](std::int32_t, std::span<const std::uint32_t> row) { histogram.add(row); });
    }
    if (!histogram.exact() || std::ssize(histogram.bins()) > most) {
        return approximate_palette(histogram, static_cast<std::size_t>(most));
    }
    std::vector<Color> entries;
    for (const Histogram::Bin& bin : histogram.bins()) {
        entries.push_back(unpremultiply(bin.key));
    }
    std::ranges::stable_sort(entries, {}, &Color::a);
    return Palette(entries);
}

Palette choose_palette(const ConstImageView& image, int most) {
    return choose_palette(std::span(&image, 1), most);
}

} // namespace blitloom
