#include "indexing.hpp"

#include "../command.hpp"
#include <blitloom/files.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace blitloom::cli {
namespace {

/// Equal for colours that the VGA shows alike.
std::uint32_t dac_key(Color color) {
    return std::uint32_t{qbasic::narrow(color.r)} << 16U | std::uint32_t{qbasic::narrow(color.g)} << 8U |
           qbasic::narrow(color.b);
}

[[noreturn]] void refuse_pixel(const NamedPicture& picture, Point at, const std::string& cause) {
    throw io::file_error(ErrorCode::format_mismatch, picture.name,
                         "the pixel at (" + std::to_string(at.x) + ", " + std::to_string(at.y) + ") " + cause);
}

/// Calls `visit(at, value, color)` for each pixel.
template <class Visit>
void for_each_color(const NamedPicture& picture, Visit visit) {
    const Image& image = picture.image;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (std::int32_t x = 0; x < image.width(); ++x) {
            const std::uint32_t value = image.pixel({x, y});
            const Color color = image.palette() != nullptr ? (*image.palette())[static_cast<std::uint8_t>(value)]
                                                           : to_color(value, image.format());
            if (color.a != 0 && color.a != UINT8_MAX) {
                refuse_pixel(picture, {x, y}, "is half transparent, which QBasic cannot show");
            }
            visit(Point{x, y}, static_cast<std::uint8_t>(value), color);
        }
    }
}

/// Settles one palette for all pictures.
class SharedPalette {
public:
    SharedPalette(std::span<const NamedPicture> pictures, const Conversion& conversion, const qbasic::ModeInfo& mode)
        : mode_(mode), given_(conversion.palette.has_value()), palette_(qbasic::default_palette(mode.mode)) {
        const auto is_indexed = [](const NamedPicture& picture) { return picture.image.palette() != nullptr; };
        const auto indexed = std::ranges::find_if(pictures, is_indexed);
        if (conversion.palette) {
            start_from(qbasic::load_palette(*conversion.palette).palette);
        } else if (indexed != pictures.end()) {
            start_from(*indexed->image.palette());
        }
        bool has_holes = conversion.transparent.has_value();
        for (const NamedPicture& picture : pictures) {
            for_each_color(picture, [&](Point at, std::uint8_t index, Color color) {
                if (color.a == 0) {
                    has_holes = true;
                } else if (is_indexed(picture)) {
                    keep(picture, at, index, color);
                } else {
                    wanted_.try_emplace(dac_key(color), Wanted{&picture, at, color});
                }
            });
        }
        if (has_holes && conversion.masks == Masks::none) {
            hole_ = conversion.transparent.value_or(0);
        }
        place_true_colors();
    }

    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] std::uint8_t index_of(Color color) const { return wanted_.at(dac_key(color)).index; }
    /// A picture with a solid pixel of this index, or null.
    [[nodiscard]] const NamedPicture* user_of(std::uint8_t index) const { return users_[index]; }

private:
    struct Wanted {
        const NamedPicture* picture;
        Point at;
        Color color;
        std::uint8_t index = 0;
    };

    void start_from(const Palette& colors) {
        for (int index = 0; index < std::min(colors.size(), mode_.colors()); ++index) {
            const Color color = colors[static_cast<std::uint8_t>(index)];
            palette_.set(static_cast<std::uint8_t>(index), {color.r, color.g, color.b});
        }
    }

    [[nodiscard]] std::string mode_has() const {
        return "mode " + std::string(mode_.name) + " has only the colours 0 to " + std::to_string(mode_.colors() - 1);
    }

    void keep(const NamedPicture& picture, Point at, std::uint8_t index, Color color) {
        if (index >= mode_.colors()) {
            refuse_pixel(picture, at, "has index " + std::to_string(index) + ", but " + mode_has());
        }
        if (users_[index] == nullptr) {
            users_[index] = &picture;
            palette_.set(index, given_ ? palette_[index] : color);
        } else if (!given_ && dac_key(color) != dac_key(palette_[index])) {
            refuse_pixel(picture, at,
                         "has index " + std::to_string(index) + ", which is another colour in " + users_[index]->name +
                             ". A file has one palette: name it with --palette to keep the indices all the same");
        }
    }

    /// Gives the colour the first entry that passes the test.
    template <class Test>
    bool place(Wanted& wanted, Test test) {
        for (int entry = 0; entry < mode_.colors(); ++entry) {
            if (const auto index = static_cast<std::uint8_t>(entry); test(index)) {
                wanted.index = index;
                users_[index] = wanted.picture;
                return true;
            }
        }
        return false;
    }

    void place_true_colors() {
        std::vector<Wanted*> missing;
        for (auto& [key, wanted] : wanted_) {
            const auto matches = [this, key = key](std::uint8_t index) { return dac_key(palette_[index]) == key; };
            // Only a given palette leaves a solid colour no choice but the transparent index.
            if (!place(wanted, [&](std::uint8_t index) { return index != hole_ && matches(index); }) &&
                !(given_ && place(wanted, matches))) {
                missing.push_back(&wanted);
            }
        }
        for (Wanted* wanted : missing) {
            if (given_) {
                refuse_pixel(*wanted->picture, wanted->at, "has a colour that is not in the palette");
            }
            // Index 0 is the background and the border, so it changes last.
            const auto is_free = [&](std::uint8_t index) { return index != hole_ && users_[index] == nullptr; };
            if (!place(*wanted, [&](std::uint8_t index) { return index != 0 && is_free(index); }) &&
                !place(*wanted, is_free)) {
                throw io::file_error(ErrorCode::format_mismatch, wanted->picture->name,
                                     "has too many colours: there are " + std::to_string(wanted_.size()) +
                                         (hole_ ? " besides the transparent one" : "") + ", and " + mode_has());
            }
            palette_.set(wanted->index, wanted->color);
        }
    }

    const qbasic::ModeInfo& mode_;
    bool given_;
    Palette palette_;
    /// The index that stands for transparent pixels.
    std::optional<std::uint8_t> hole_;
    std::array<const NamedPicture*, Palette::capacity> users_{};
    std::map<std::uint32_t, Wanted> wanted_;
};

} // namespace

IndexedSet index_pictures(std::span<const NamedPicture> pictures, const Conversion& conversion, qbasic::Mode mode) {
    const int colors = qbasic::info(mode).colors();
    if (conversion.transparent.value_or(0) >= colors) {
        throw UsageError("--transparent needs an index below " + std::to_string(colors) + " in this mode");
    }
    const SharedPalette shared(pictures, conversion, qbasic::info(mode));
    const bool masked = conversion.masks != Masks::none;
    IndexedSet set{{}, {}, shared.palette()};
    std::optional<std::uint8_t> ambiguous;
    for (const NamedPicture& picture : pictures) {
        const bool indexed = picture.image.palette() != nullptr;
        Image image(picture.image.size(), Format::indexed8);
        Image mask(picture.image.size(), Format::indexed8);
        for_each_color(picture, [&](Point at, std::uint8_t index, Color color) {
            if (color.a != 0) {
                image.set_pixel(at, indexed ? index : shared.index_of(color));
            } else if (masked) {
                mask.set_pixel(at, static_cast<std::uint32_t>(colors - 1));
            } else {
                const std::uint8_t hole = conversion.transparent.value_or(indexed && index < colors ? index : 0);
                image.set_pixel(at, hole);
                ambiguous = shared.user_of(hole) != nullptr ? hole : ambiguous;
            }
        });
        set.images.push_back(std::move(image));
        if (masked) {
            set.masks.push_back(std::move(mask));
        }
    }
    if (ambiguous && !conversion.transparent) {
        throw io::file_error(ErrorCode::format_mismatch, shared.user_of(*ambiguous)->name,
                             "has solid pixels of index " + std::to_string(*ambiguous) +
                                 ", which also stands for transparent ones. Keep them apart with --mask or --masks, "
                                 "or choose the index with --transparent");
    }
    return set;
}

} // namespace blitloom::cli
