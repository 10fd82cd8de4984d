#pragma once

#include <benchmark/benchmark.h>

#include <optional>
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

/// Keeps each case's medians and its fastest peer, over any number of runs of Google Benchmark.
class Medians final : public benchmark::BenchmarkReporter {
public:
    /// `json` is null, or receives all the runs as one document.
    explicit Medians(std::ostream* json);

    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;

    /// Ends the JSON, and returns the cases that were timed for blitloom.
    [[nodiscard]] std::vector<Row> finish();

private:
    std::optional<benchmark::JSONReporter> json_;
    /// Takes the complaint about each case that the filter leaves out.
    std::ostream unheard_{nullptr};
    bool started_ = false;
    std::vector<Row> rows_;
};

/// The rows of each group that have a peer.
[[nodiscard]] std::vector<std::vector<Row>> grouped(const std::vector<Row>& rows);
[[nodiscard]] double mean_ratio(const std::vector<Row>& rows);

/// As Markdown.
void write_tables(const std::vector<Row>& rows, std::ostream& out);
/// One more line of the second table, for rows that have a peer.
void write_summary(const std::string& name, const std::vector<Row>& rows, std::ostream& out);
/// As SVG.
void write_chart(const std::vector<Row>& rows, std::ostream& out);

} // namespace bench
