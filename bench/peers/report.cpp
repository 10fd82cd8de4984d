#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

std::string duration(double nanoseconds) {
    if (nanoseconds < 999.5) {
        return fmt::format("{:.3g} ns", nanoseconds);
    }
    return nanoseconds < 999.5e3 ? fmt::format("{:.3g} µs", nanoseconds / 1e3)
                                 : fmt::format("{:.3g} ms", nanoseconds / 1e6);
}

std::string times(double time, double base) {
    return time > 0 && base > 0 ? fmt::format("{:.2f}x", time / base) : "";
}

} // namespace

bool Medians::ReportContext(const Context& context) {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
}

void Medians::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (run.aggregate_name != "median" && run.repetitions > 1) {
            continue;
        }
        const std::string& name = run.run_name.function_name;
        const std::string engine = name.substr(name.rfind('/') + 1);
        Row& row = rows_[name.substr(0, name.rfind('/'))];
        const double time = run.GetAdjustedRealTime();
        if (engine == "blitloom") {
            row.ours = time;
        } else if (engine == "blitloom-2t") {
            row.two_threads = time;
        } else if (engine == "floor") {
            row.floor = time;
        } else if (row.peer == 0 || time < row.peer) {
            row.peer = time;
            row.peer_name = engine;
        }
    }
}

std::vector<Row> Medians::rows(const std::vector<std::string>& cases) const {
    std::vector<Row> found;
    for (const std::string& name : cases) {
        if (const auto row = rows_.find(name); row != rows_.end() && row->second.ours > 0) {
            found.push_back(row->second);
            found.back().group = name.substr(0, name.find('/'));
            found.back().name = name.substr(name.find('/') + 1);
        }
    }
    return found;
}

std::vector<std::vector<Row>> grouped(const std::vector<Row>& rows) {
    std::vector<std::vector<Row>> groups;
    for (const Row& row : rows) {
        if (row.peer > 0) {
            if (groups.empty() || groups.back()[0].group != row.group) {
                groups.emplace_back();
            }
            groups.back().push_back(row);
        }
    }
    return groups;
}

double mean_ratio(const std::vector<Row>& rows) {
    double sum = 0;
    for (const Row& row : rows) {
        sum += std::log(row.ratio());
    }
    return std::exp(sum / static_cast<double>(rows.size()));
}

void write_tables(const std::vector<Row>& rows, std::ostream& out) {
    out << "| Case | blitloom | Fastest peer | Ratio | Two threads | Times the floor |\n"
           "|---|--:|---|--:|--:|--:|\n";
    for (const Row& row : rows) {
        out << fmt::format("| {}/{} | {} | {} | {} | {} | {} |\n", row.group, row.name, duration(row.ours),
                           row.peer > 0 ? row.peer_name + ", " + duration(row.peer) : "", times(row.peer, row.ours),
                           times(row.ours, row.two_threads), times(row.ours, row.floor));
    }

    out << "\n| Group | Rows | Geometric mean | Lowest | Highest |\n|---|--:|--:|--:|--:|\n";
    const auto summarise = [&](const std::string& name, const std::vector<Row>& group) {
        const auto [lowest, highest] = std::ranges::minmax_element(group, {}, &Row::ratio);
        out << fmt::format("| {} | {} | {:.2f}x | {:.2f}x | {:.2f}x |\n", name, group.size(), mean_ratio(group),
                           lowest->ratio(), highest->ratio());
    };
    std::vector<Row> all;
    for (const std::vector<Row>& group : grouped(rows)) {
        summarise(group[0].group, group);
        all.insert(all.end(), group.begin(), group.end());
    }
    if (!all.empty()) {
        summarise("all", all);
    }
}

} // namespace bench
