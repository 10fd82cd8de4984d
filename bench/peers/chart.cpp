// A line of dots for each group, on a logarithmic axis.

#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bench {

void write_chart(const std::vector<Row>& rows, std::ostream& out) {
    const std::vector<std::vector<Row>> groups = grouped(rows);
    const auto x_of = [](double ratio) { return 100 + 100 * (std::log2(std::clamp(ratio, 0.5, 32.0)) + 1); };
    const std::size_t bottom = 50 + 44 * groups.size();
    out << fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="730" height="{0}" font-family="sans-serif" )"
                       R"(font-size="14" text-anchor="middle"><rect width="730" height="{0}" fill="white"/>)"
                       R"(<text x="365" y="24">Times as fast as the fastest peer: each row, and the group's )"
                       "geometric mean</text>\n",
                       bottom + 30);
    for (const double ratio : {0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0}) {
        out << fmt::format(R"(<path d="M{0} 40V{1}" stroke="{2}"/><text x="{0}" y="{3}">{4}x</text>)"
                           "\n",
                           x_of(ratio), bottom, ratio == 1 ? "#333" : "#ddd", bottom + 18, ratio);
    }
    std::size_t y = 74;
    for (const std::vector<Row>& group : groups) {
        out << fmt::format(R"(<text x="85" y="{}" text-anchor="end">{}</text>)", y + 5, group[0].group);
        for (const Row& row : group) {
            out << fmt::format(R"(<circle cx="{:.1f}" cy="{}" r="5" fill="#2a6fb0" opacity=".45"/>)", x_of(row.ratio()),
                               y);
        }
        const double mean = mean_ratio(group);
        out << fmt::format(R"(<path d="M{0:.1f} {1}v20" stroke="#c2410c" stroke-width="3"/>)"
                           R"(<text x="{0:.1f}" y="{2}" fill="#c2410c">{3:.1f}x</text>)"
                           "\n",
                           x_of(mean), y - 10, y - 14, mean);
        y += 44;
    }
    out << "</svg>\n";
}

} // namespace bench
