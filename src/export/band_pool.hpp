#pragma once

#include "encoders/band_encoder.hpp"
#include "export/in_order.hpp"
#include "export/parts.hpp"
#include "export/scene.hpp"

namespace blitloom::io {

/// Some rows of a part.
struct Band {
    std::size_t part = 0;
    Rect area{};
};

/// What is kept of a band. A pass sets the field that it needs.
struct BandResult {
    EncodedBand encoded;
    Box content;
};

/// One moment of some bands, and what to do with them.
struct BandPass {
    using Take = std::function<void(const Band&, const BandResult&)>;

    std::span<const Band> bands;
    const Moment& moment;
    const FileLayout& layout;
    std::uint32_t background = 0;
    /// Runs on the thread that drew the pixels, which are those that the encoder has begun.
    std::function<void(const Band& band, const ImageView& pixels, BandEncoder& encoder, BandResult& result)> process;
    /// Runs on the caller's thread, in the order of the bands.
    Take take;
};

/// Draws bands on several threads, and keeps their memory from one pass to the next.
class BandPool {
public:
    explicit BandPool(Scene& scene);

    /// They depend on the picture alone, so that the file is the same at any thread count.
    [[nodiscard]] std::vector<Band> bands_of(std::span<const Part> parts) const;
    void run(const BandPass& pass);

private:
    struct Worker {
        explicit Worker(const Scene& scene) : painter(scene) {}

        BandPainter painter;
        BandEncoder encoder;
    };

    Scene& scene_;
    /// One for each thread, made on first use.
    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<BandResult> results_;
    detail::ThreadPool threads_;
};

} // namespace blitloom::io
