#include "suggest.hpp"

#include <blitloom/files.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace blitloom::cli {
namespace {

/// The fewest letters to insert, delete, replace or swap with a neighbour.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::u32string bare_name(std::string_view word) {
    constexpr std::size_t longest_compared = 64;
    return io::fold_case(word.substr(std::min(word.find_first_not_of('-'), word.size()), longest_compared));
}

} // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    const std::u32string typed = bare_name(word);
    const std::size_t tolerance = std::max<std::size_t>(1, typed.size() / 3);
    std::size_t least = tolerance + 1;
    std::string_view best;
    for (const std::string_view name : known) {
        const std::u32string candidate = bare_name(name);
        const bool is_part = typed.size() >= 3 && candidate.find(typed) != std::u32string::npos;
        const std::size_t distance = std::min(edit_distance(typed, candidate), is_part ? tolerance : SIZE_MAX);
        if (distance < least) {
            least = distance;
            best = name;
        }
    }
    return best.empty() ? "" : "; did you mean '" + std::string(best) + "'?";
}

} // namespace blitloom::cli
