#pragma once

#include "conversion.hpp"
#include "outputs.hpp"

#include <blitloom/qbasic/sprite_file.hpp>

#include <optional>
#include <span>
#include <vector>

namespace blitloom::cli {

/// The BSAVE file that pictures are about to be written over, if there is one. A game relies on more of it than the
/// pixels: on its mode, its address, the places of its images and whatever lies between them. All that is kept.
class OldFile {
public:
    /// `first` is the size of the first new picture, which can settle the mode. Throws if that is neither given nor
    /// clear, unless the conversion overwrites.
    OldFile(std::filesystem::path path, const Conversion& conversion, std::optional<qbasic::Mode> mode, Size first);

    /// Null if there is no such file, or it holds no picture.
    [[nodiscard]] const qbasic::Pictures* pictures() const { return pictures_ ? &*pictures_ : nullptr; }

    /// The file, or those of its planes, with the images in the places of the old ones. Empty if they have none there.
    [[nodiscard]] std::vector<Output> updated(std::span<const Image> images, qbasic::Mode mode,
                                              qbasic::Content content) const;

    /// Throws if writing so many images afresh would lose anything else, unless the conversion overwrites.
    void check_replaceable(std::size_t images) const;

    /// The address for a file that is written afresh.
    [[nodiscard]] qbasic::Bsave header() const;

private:
    std::filesystem::path path_;
    bool overwrite_;
    std::optional<qbasic::SpriteFile> file_;
    std::optional<qbasic::Pictures> pictures_;
};

} // namespace blitloom::cli
