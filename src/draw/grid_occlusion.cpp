#include "draw/grid_occlusion.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace blitloom::detail {

std::size_t hidden_words(const GridDraw& grid, Size area) {
    return static_cast<std::size_t>(area.width / 64 + 2) *
           static_cast<std::size_t>(area.height / grid.cell_size.height + 2);
}

std::uint64_t* find_hidden_tiles(const GridDraw& grid, const Area& area, const ConstBitPlane& covered,
                                 std::uint64_t* out) {
    grid.each_row(area, grid.at.y, [&](std::int32_t, const Area& row) {
        for (std::int32_t i = 0; i < line_words(area); ++i) {
            const std::uint64_t* words = covered.at((first_word(area) + i) * 64, row.y());
            *out++ = std::accumulate(words, words + row.height(), ~std::uint64_t{0}, std::bit_and());
        }
    });
    return out;
}

bool all_solid(const GridDraw& grid, const Area& area) {
    const GridDraw::Range columns = grid.columns_in(area, grid.at.x);
    bool solid = true;
    grid.each_row(area, grid.at.y,
                  [&](std::int32_t row, const Area&) { solid = solid && grid.all_solid(row, columns); });
    return solid;
}

void cover_solid_tiles(const GridDraw& grid, const Area& area, const BitPlane& covered, std::uint64_t* line) {
    const GridDraw::Range columns = grid.columns_in(area, grid.at.x);
    const auto edge = [&](std::ptrdiff_t column) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(
            grid.at.x + std::int64_t{column} * grid.cell_size.width, area.x(), area.box().right));
    };
    grid.each_row(area, grid.at.y, [&](std::int32_t row, const Area& part) {
        std::fill_n(line, line_words(area), 0);
        const TileKind* const kinds = grid.kinds + grid.first_of(row);
        const TileKind* const end = kinds + columns.second;
        for (const TileKind* next = kinds + columns.first; next != end;) {
            const TileKind* const run = std::find(next, end, TileKind::solid);
            next = std::find_if(run, end, [](TileKind kind) { return kind != TileKind::solid; });
            for_each_word(edge(run - kinds), edge(next - kinds),
                          [&](std::int32_t word, std::uint64_t bits) { line[word - first_word(area)] |= bits; });
        }
        for (std::int32_t i = 0; i < line_words(area); ++i) {
            if (const std::uint64_t bits = line[i]; bits != 0) {
                std::uint64_t* words = covered.at((first_word(area) + i) * 64, part.y());
                std::for_each_n(words, part.height(), [bits](std::uint64_t& word) { word |= bits; });
            }
        }
    });
}

} // namespace blitloom::detail
