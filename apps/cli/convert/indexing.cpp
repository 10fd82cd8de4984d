#include "indexing.hpp"

#include "../command.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
#include <blitloom/palette_tools.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace blitloom::cli {
namespace {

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

/// Settles one palette for all pictures, and the index of each true colour in it.
class SharedPalette {
public:
    SharedPalette(std::span<const NamedPicture> pictures, const Indexing& how, const Conversion& conversion)
        : how_(how), mode_(qbasic::info(how.mode)), palette_(how.palette) {
        const auto indexed = std::ranges::find_if(pictures, [&](const auto& one) { return keeps_indices(one); });
        if (how.rule == ColorRule::assign && how.adopt_unused && indexed != pictures.end()) {
            adopt(*indexed->image.palette());
        }
        bool has_holes = conversion.transparent.has_value();
        for (const NamedPicture& picture : pictures) {
            const bool keeps = keeps_indices(picture);
            for_each_color(picture, [&](Point at, std::uint8_t index, Color color) {
                if (color.a == 0) {
                    has_holes = true;
                } else if (keeps) {
                    keep(picture, at, index, color);
                } else {
                    wanted_.try_emplace(premultiply(color), Wanted{&picture, at, color});
                }
            });
        }
        if (has_holes && conversion.masks == Masks::none) {
            hole_ = conversion.transparent.value_or(0);
        }
        place_true_colors();
    }

    [[nodiscard]] bool keeps_indices(const NamedPicture& picture) const {
        bool keeps = picture.image.palette() != nullptr;
        if (keeps && how_.rule == ColorRule::match_all) {
            for_each_color(picture, [&](Point, std::uint8_t index, Color color) {
                keeps = keeps && (color.a == 0 || (index < mode_.colors() && look_alike(color, palette_[index])));
            });
        }
        return keeps;
    }

    /// `before` is the index that the pixel had, if any, which it keeps if that is as good.
    [[nodiscard]] std::uint8_t index_of(Color color, const std::uint8_t* before) const {
        const std::uint8_t index = wanted_.at(premultiply(color)).index;
        return before != nullptr && *before != hole_ && palette_[*before] == palette_[index] ? *before : index;
    }

    [[nodiscard]] const Palette& palette() const { return palette_; }
    /// A picture with a solid pixel of this index, or null.
    [[nodiscard]] const NamedPicture* user_of(std::uint8_t index) const { return users_[index]; }

private:
    struct Wanted {
        const NamedPicture* picture;
        Point at;
        Color color;
        std::uint8_t index = 0;
    };

    void adopt(const Palette& colors) {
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
        const bool assigns = how_.rule == ColorRule::assign;
        if (users_[index] == nullptr) {
            users_[index] = &picture;
            palette_.set(index, assigns ? color : palette_[index]);
        } else if (assigns && !look_alike(color, palette_[index])) {
            refuse_pixel(picture, at,
                         "has index " + std::to_string(index) + ", which is another colour in " + users_[index]->name +
                             ". A file has one palette: name it with --palette to keep the indices all the same");
        }
    }

    /// The entry nearest to a colour among those that pass the test.
    template <class Test>
    [[nodiscard]] std::optional<std::uint8_t> nearest(Color color, Test test) const {
        std::vector<Color> colors;
        std::vector<std::uint8_t> indices;
        for (int entry = 0; entry < mode_.colors(); ++entry) {
            if (const auto index = static_cast<std::uint8_t>(entry); test(index)) {
                colors.push_back(palette_[index]);
                indices.push_back(index);
            }
        }
        return colors.empty() ? std::nullopt : std::optional(indices[nearest_index(Palette(colors), color)]);
    }

    /// The colour that PALETTE can set in its place.
    [[nodiscard]] Color displayed(Color color) const {
        const std::optional<std::int32_t> number = qbasic::color_number(how_.mode, color);
        return number && !qbasic::has_rgb_palette(how_.mode) ? qbasic::display_color(how_.mode, *number).value_or(color)
                                                             : color;
    }

    [[nodiscard]] std::optional<std::uint8_t> find(Color color) const {
        for (const Color sought : {color, displayed(color)}) {
            const auto matches = [&](std::uint8_t index) { return look_alike(palette_[index], sought); };
            if (const auto index = nearest(sought, [&](std::uint8_t i) { return i != hole_ && matches(i); })) {
                return index;
            }
            // Only a palette that cannot change leaves a solid colour no choice but the transparent index.
            if (hole_ && how_.rule != ColorRule::assign && matches(*hole_)) {
                return hole_;
            }
        }
        return how_.rule == ColorRule::nearest ? nearest(color, [&](std::uint8_t i) { return i != hole_; })
                                               : std::nullopt;
    }

    /// Takes the free entry that changes least. Index 0 is the background and the border, so it changes last.
    std::uint8_t add(const Wanted& wanted) {
        if (how_.rule != ColorRule::assign) {
            refuse_pixel(*wanted.picture, wanted.at, "has a colour that is not in " + how_.advice);
        }
        const auto is_free = [&](std::uint8_t index) { return index != hole_ && users_[index] == nullptr; };
        std::optional<std::uint8_t> index = nearest(wanted.color, [&](std::uint8_t i) { return i != 0 && is_free(i); });
        if (!index && !is_free(0)) {
            throw io::file_error(ErrorCode::format_mismatch, wanted.picture->name,
                                 "has too many colours: there are " + std::to_string(wanted_.size()) +
                                     (hole_ ? " besides the transparent one" : "") + ", and " + mode_has());
        }
        palette_.set(index.value_or(0), displayed(wanted.color));
        return index.value_or(0);
    }

    void place_true_colors() {
        std::size_t changed = 0;
        const auto place = [&](Wanted& wanted, std::uint8_t index) {
            wanted.index = index;
            users_[index] = wanted.picture;
            changed += look_alike(wanted.color, palette_[index]) ? 0U : 1U;
        };
        // The colours that are there claim their entries before any is given away.
        std::vector<Wanted*> missing;
        for (auto& [key, wanted] : wanted_) {
            if (const std::optional<std::uint8_t> index = find(wanted.color)) {
                place(wanted, *index);
            } else {
                missing.push_back(&wanted);
            }
        }
        for (Wanted* wanted : missing) {
            const std::optional<std::uint8_t> index = find(wanted->color);
            place(*wanted, index ? *index : add(*wanted));
        }
        if (changed > 0) {
            warn("mode " + std::string(mode_.name) + " cannot show " + counted(changed, "colour") +
                 " of the pictures, so the nearest that it can are used");
        }
    }

    const Indexing& how_;
    const qbasic::ModeInfo& mode_;
    Palette palette_;
    /// The index that stands for transparent pixels.
    std::optional<std::uint8_t> hole_;
    std::array<const NamedPicture*, Palette::capacity> users_{};
    std::map<std::uint32_t, Wanted> wanted_;
};

} // namespace

bool look_alike(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 3;
}

IndexedSet index_pictures(std::span<const NamedPicture> pictures, const Indexing& how, const Conversion& conversion) {
    const int colors = qbasic::info(how.mode).colors();
    if (conversion.transparent.value_or(0) >= colors) {
        throw UsageError("--transparent needs an index below " + std::to_string(colors) + " in this mode");
    }
    const SharedPalette shared(pictures, how, conversion);
    const bool masked = conversion.masks != Masks::none;
    IndexedSet set{{}, {}, shared.palette()};
    std::optional<std::uint8_t> ambiguous;
    for (const NamedPicture& picture : pictures) {
        const bool indexed = shared.keeps_indices(picture);
        const Image* previous = set.images.size() < how.previous.size() ? &how.previous[set.images.size()] : nullptr;
        const bool had_one =
            previous != nullptr && previous->size() == picture.image.size() && previous->format() == Format::indexed8;
        Image image(picture.image.size(), Format::indexed8);
        Image mask(picture.image.size(), Format::indexed8);
        for_each_color(picture, [&](Point at, std::uint8_t index, Color color) {
            if (color.a != 0) {
                const std::uint8_t* before = had_one ? previous->view().row(at.y) + at.x : nullptr;
                image.set_pixel(at, indexed ? index : shared.index_of(color, before));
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
