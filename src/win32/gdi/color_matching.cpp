#include "win32/gdi/color_matching.hpp"

#include "win32/api.hpp"

#include <algorithm>
#include <list>
#include <tuple>

namespace blitloom::win32 {
namespace {

/// The values for the last few keys, the most recent first.
template <class Key, class Value, std::size_t most>
class Recent {
public:
    /// `wanted` need only compare with a Key, and convert to one.
    template <class Wanted, class Make>
    Value& find(const Wanted& wanted, Make make) {
        const auto found = std::ranges::find_if(entries_, [&](const auto& entry) { return entry.first == wanted; });
        if (found != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, found);
            // Equal palettes compare at once when they also share their memory.
            found->first = wanted;
        } else {
            entries_.emplace_front(wanted, make());
            if (entries_.size() > most) {
                entries_.pop_back();
            }
        }
        return entries_.front().second;
    }

private:
    std::list<std::pair<Key, Value>> entries_;
};

} // namespace

ColorMatcher& matcher_for(const Palette& palette) {
    return global<Recent<Palette, ColorMatcher, 8>>().find(palette, [&] { return ColorMatcher(palette); });
}

const Remap& remap_for(const Palette& from, const Palette& to) {
    return global<Recent<std::tuple<Palette, Palette>, Remap, 256>>().find(std::tie(from, to),
                                                                           [&] { return remap_between(from, to); });
}

const Palette& monochrome_palette(Color black_becomes, Color white_becomes) {
    return global<Recent<std::pair<Color, Color>, Palette, 8>>().find(std::pair(black_becomes, white_becomes), [&] {
        Palette colors{black_becomes};
        colors.set(255, white_becomes);
        return colors;
    });
}

} // namespace blitloom::win32
