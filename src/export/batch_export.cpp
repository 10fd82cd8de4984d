#include "export/batch_names.hpp"
#include "export/exporters.hpp"
#include "export/in_order.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

#include <atomic>

namespace blitloom {
namespace {

struct Batch {
    const std::filesystem::path& folder;
    const ExportOptions& options;
    const BatchOptions& batch;
    FileSource source;

    void export_one(const io::BatchEntry& entry, int threads, ExportReport& report) const {
        Map map = load_map(entry.map, source, MissingArt::allow);
        ExportOptions own = options;
        own.threads = threads;
        own.progress = nullptr;
        if (batch.prepare) {
            batch.prepare(map, own);
        }
        // A missing file that is needed is an error, and no longer a warning.
        require_drawable(map);
        report.warnings = map.warnings;
        own.format = options.format.value_or(ImageFormat::png);
        std::filesystem::path path = folder / entry.name;
        path += own.web ? "" : extension(*own.format);
        report.result = io::export_own_map(std::move(map), {.path = path, .named = false}, own);
    }

    [[nodiscard]] ExportReport report_on(const io::BatchEntry& entry, int threads) const {
        ExportReport report{.map = entry.map, .error = entry.error};
        try {
            if (entry.error.empty()) {
                export_one(entry, threads, report);
            }
        } catch (const Error& error) {
            report.error = error.what();
        } catch (const std::bad_alloc&) {
            report.error = io::file_error(ErrorCode::limit_exceeded, io::to_utf8(entry.map), "out of memory").what();
        } catch (const std::exception& error) {
            report.error = io::file_error(ErrorCode::bad_file, io::to_utf8(entry.map), error.what()).what();
        }
        return report;
    }
};

} // namespace

std::vector<ExportReport> export_maps(const std::vector<std::filesystem::path>& inputs,
                                      const std::filesystem::path& folder, const ExportOptions& options,
                                      const BatchOptions& batch) {
    const std::vector<io::BatchEntry> entries = io::list_batch(inputs, batch.source.folder);
    if (entries.empty()) {
        throw io::file_error(ErrorCode::io, inputs.empty() ? "the batch" : io::to_utf8(inputs.front()), "holds no map");
    }
    // What would fail for every map fails once.
    io::check_layout({.format = options.format.value_or(ImageFormat::png),
                      .size = {1, 1},
                      .delays = std::vector<std::int64_t>(options.animate ? 1 : 0),
                      .quality = options.quality});
    io::make_folder(folder);

    Batch job{folder, options, batch, batch.source};
    if (!job.source.cache) {
        job.source.cache = std::make_shared<ArtCache>();
    }
    std::vector<ExportReport> reports(entries.size());
    const std::size_t threads = io::thread_count(options.threads);
    std::atomic<std::size_t> unfinished = entries.size();
    const auto make = [&](std::size_t index, std::size_t /*thread*/) {
        // Each map has one thread, until there are fewer maps than threads.
        reports[index] =
            job.report_on(entries[index], static_cast<int>(std::max<std::size_t>(threads / unfinished, 1)));
        --unfinished;
    };
    const auto take = [&](std::size_t index) {
        if (batch.report) {
            batch.report(reports[index]);
        }
        if (options.progress) {
            options.progress(static_cast<double>(index + 1) / static_cast<double>(entries.size()));
        }
    };
    detail::ThreadPool pool;
    io::run_in_order(pool, {entries.size(), threads, entries.size(), make, take});
    return reports;
}

} // namespace blitloom
