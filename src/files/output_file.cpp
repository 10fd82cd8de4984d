#include <blitloom/files.hpp>

#include "os/os.hpp"

#include <atomic>
#include <chrono>
#include <random>
#include <system_error>

namespace blitloom::io {
namespace {

/// The random device is slow, so it is asked once. The time tells apart processes that were forked after that.
std::string unique_file_name() {
    static std::atomic<std::uint32_t> next{std::random_device()()};
    return ".blitloom-" + std::to_string(next++) + '-' +
           std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());
}

/// Makes a call to the system, and puts the file's name in its error.
template <class Call>
auto writing(const std::filesystem::path& name, Call call) try {
    return call();
} catch (const std::system_error& error) {
    throw system_error(name, "write", error.code());
}

} // namespace

OutputFile::OutputFile(std::filesystem::path path)
    : name_(std::move(path)), output_(writing(name_, [&] { return os::open_output(name_, unique_file_name()); })) {}

OutputFile::OutputFile() : name_("standard output"), output_(writing(name_, os::open_standard_output)) {}
OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

OutputFile OutputFile::standard_output() {
    // What was printed before comes first.
    std::fflush(stdout);
    return {};
}

void OutputFile::write(std::span<const std::uint8_t> bytes) {
    writing(name_, [&] { output_->write(bytes); });
}

void OutputFile::write(std::string_view text) {
    write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void OutputFile::commit() {
    writing(name_, [&] { output_->commit(); });
}

void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void write_file(const std::filesystem::path& path, std::string_view text) {
    write_file(path, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

} // namespace blitloom::io
