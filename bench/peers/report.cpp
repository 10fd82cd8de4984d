#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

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

Medians::Medians(std::ostream* json) {
    SetErrorStream(&unheard_);
    if (json != nullptr) {
        json_.emplace().SetOutputStream(json);
    }
}

bool Medians::ReportContext(const Context& context) {
    if (std::exchange(started_, true)) {
        return true;
    }
    PrintBasicContext(&std::cerr, context);
    return !json_ || json_->ReportContext(context);
}

void Medians::ReportRuns(const std::vector<Run>& runs) {
    if (json_) {
        json_->ReportRuns(runs);
    }
    for (const Run& run : runs) {
        if (run.aggregate_name != "median" && run.repetitions > 1) {
            continue;
        }
        const std::string& path = run.run_name.function_name;
        const std::string group = path.substr(0, path.find('/'));
        const std::string name = path.substr(group.size() + 1, path.rfind('/') - group.size() - 1);
        const std::string engine = path.substr(path.rfind('/') + 1);
        const auto known =
            std::ranges::find_if(rows_, [&](const Row& row) { return row.group == group && row.name == name; });
        Row& row = known != rows_.end() ? *known : rows_.emplace_back(Row{group, name});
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

std::vector<Row> Medians::finish() {
    if (json_ && started_) {
        json_->Finalize();
    }
    std::erase_if(rows_, [](const Row& row) { return row.ours == 0; });
    return rows_;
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
    for (const std::vector<Row>& group : grouped(rows)) {
        write_summary(group[0].group, group, out);
    }
}

void write_summary(const std::string& name, const std::vector<Row>& rows, std::ostream& out) {
    if (!rows.empty()) {
        const auto [lowest, highest] = std::ranges::minmax_element(rows, {}, &Row::ratio);
        out << fmt::format("| {} | {} | {:.2f}x | {:.2f}x | {:.2f}x |\n", name, rows.size(), mean_ratio(rows),
                           lowest->ratio(), highest->ratio());
    }
}

} // namespace bench
