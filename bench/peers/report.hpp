#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace bench {

/// Median times in nanoseconds, with 0 for what was not timed.
struct Row {
    std::string group{};
    std::string name{};
    double ours = 0;
    double two_threads = 0;
    double floor = 0;
    double peer = 0;
    std::string peer_name{};

    [[nodiscard]] double ratio() const { return peer / ours; }
};

/// Keeps each case's medians, and its fastest peer.
class Medians final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;

    /// Those of the cases GROUP/CASE that were timed for blitloom, in that order.
    [[nodiscard]] std::vector<Row> rows(const std::vector<std::string>& cases) const;

private:
    std::map<std::string, Row> rows_;
};

/// The rows of each group that have a peer.
[[nodiscard]] std::vector<std::vector<Row>> grouped(const std::vector<Row>& rows);
[[nodiscard]] double mean_ratio(const std::vector<Row>& rows);

/// As Markdown.
void write_tables(const std::vector<Row>& rows, std::ostream& out);
/// As SVG.
void write_chart(const std::vector<Row>& rows, std::ostream& out);

} // namespace bench
