#pragma once

#include "conversion.hpp"
#include "indexing.hpp"
#include "outputs.hpp"

#include <blitloom/qbasic/sprite_file.hpp>

#include <optional>
#include <span>

namespace blitloom::cli {

/// The palette that the output will be shown in. Other sprites share one that is there, so pictures are matched to it,
/// and it changes only with --overwrite.
class GamePalette {
public:
    /// `old` is what the output holds now, or null.
    GamePalette(const Conversion& conversion, qbasic::Mode mode, const qbasic::Pictures* old);

    /// `previous` are the images that the pictures replace, if any.
    [[nodiscard]] IndexedSet index(std::span<const NamedPicture> pictures, std::span<const Image> previous) const;

    /// The palette file that the set needs, unless its colours are there already.
    [[nodiscard]] std::optional<Output> file_for(const IndexedSet& set) const;

private:
    [[nodiscard]] std::string owner() const;

    const Conversion& job_;
    qbasic::Mode mode_;
    /// The colours that the output would have now, and where those come from.
    Palette current_;
    qbasic::ColorSource source_ = qbasic::ColorSource::mode;
    std::filesystem::path path_;
    std::optional<qbasic::PaletteFile> file_;
    /// Whether the output already holds pictures.
    bool exists_;
};

} // namespace blitloom::cli
