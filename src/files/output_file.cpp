#include <blitloom/files.hpp>

#include "files/descriptor.hpp"
#include "files/held_signals.hpp"
#include <blitloom/files.hpp>

#include <sys/stat.h>

#include <optional>

#include <fcntl.h>

#include <cerrno>
#include <charconv>
#include <map>
#include <random>
#include <string>
#include <tuple>

namespace blitloom::io {
namespace {

constexpr mode_t new_file_mode = 0666;

std::filesystem::path folder_of(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::filesystem::path spare_name_beside(const std::filesystem::path& file) {
    std::random_device random;
    return folder_of(file) / (".blitloom-" + std::to_string(std::uint64_t{random()} << 32U | random()));
}

/// The descriptor that a name such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
    const std::string name = path.filename();
    int number = 0;
    std::error_code absent;
    const bool numeric = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc{};
    return numeric && std::filesystem::equivalent(folder_of(path), "/dev/fd", absent) ? std::optional(number)
                                                                                      : std::nullopt;
}

/// Follows links to their end, which need not exist yet. The caller has ruled out a loop.
std::filesystem::path follow_links(std::filesystem::path path) {
    std::error_code not_a_link;
    while (!descriptor_named(path)) {
        const std::filesystem::path next = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = path.parent_path() / next;
    }
    return path;
}

bool write_all(const Descriptor& file, std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool copy_all(const Descriptor& from, const Descriptor& to) {
    std::vector<std::uint8_t> block(std::size_t{1} << 18U);
    for (off_t done = 0;;) {
        const ssize_t count = ::pread(from.get(), block.data(), block.size(), done);
        if (count <= 0 || !write_all(to, std::span(block).first(static_cast<std::size_t>(count)))) {
            return count == 0;
        }
        done += count;
    }
}

} // namespace

class OutputFile::Writer {
public:
    explicit Writer(std::filesystem::path path);

    void write(std::span<const std::uint8_t> bytes);
    void commit();

private:
    void open_unnamed();
    void give_name(const std::filesystem::path& name);

    std::filesystem::path path_;
    /// Where the links lead. Empty for a target that is written to directly.
    std::filesystem::path target_;
    std::optional<struct stat> replaced_;
    Descriptor file_;
};

OutputFile::OutputFile(std::filesystem::path path) : writer_(std::make_unique<Writer>(std::move(path))) {}
OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

void OutputFile::write(std::span<const std::uint8_t> bytes) {
    writer_->write(bytes);
}

void OutputFile::commit() {
    writer_->commit();
}

OutputFile::Writer::Writer(std::filesystem::path path) : path_(std::move(path)) {
    struct stat status {};
    const bool exists = ::stat(path_.c_str(), &status) == 0;
    if (!exists && (errno != ENOENT || !path_.has_filename())) {
        throw system_error(path_, "write", errno);
    }
    const std::filesystem::path target = follow_links(path_);
    if (const std::optional<int> number = descriptor_named(target)) {
        file_ = Descriptor(::fcntl(*number, F_DUPFD_CLOEXEC, 0));
    } else if (exists && !S_ISREG(status.st_mode)) {
        file_ = Descriptor(::open(target.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    } else if (!exists || ::faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) == 0) {
        target_ = target;
        replaced_ = exists ? std::optional(status) : std::nullopt;
        open_unnamed();
    }
    if (!file_) {
        throw system_error(path_, "write", errno);
    }
}

void OutputFile::Writer::open_unnamed() {
#ifdef O_TMPFILE
    file_ = Descriptor(::open(folder_of(target_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, new_file_mode));
#endif
    if (!file_) {
        // Such as on FAT and NFS.
        const HeldSignals held;
        const std::filesystem::path name = spare_name_beside(target_);
        file_ = Descriptor(::open(name.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR));
        if (file_) {
            ::unlink(name.c_str());
        }
    }
}

void OutputFile::Writer::write(std::span<const std::uint8_t> bytes) {
    if (!write_all(file_, bytes)) {
        throw system_error(path_, "write", errno);
    }
}

void OutputFile::write(std::string_view text) {
    write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void OutputFile::Writer::give_name(const std::filesystem::path& name) {
    const std::string open_file = "/proc/self/fd/" + std::to_string(file_.get());
    if (::linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        // Only a file made by O_TMPFILE can be linked. Any other is copied.
        const mode_t mode = replaced_ ? replaced_->st_mode & new_file_mode : new_file_mode;
        Descriptor copy(::open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        if (!copy || !copy_all(file_, copy)) {
            throw system_error(path_, "write", errno);
        }
        file_ = std::move(copy);
    }
}

void OutputFile::Writer::commit() {
    if (target_.empty()) {
        if (!file_.close()) {
            throw system_error(path_, "write", errno);
        }
        return;
    }
    const HeldSignals held;
    const std::filesystem::path name = spare_name_beside(target_);
    try {
        give_name(name);
        if (replaced_) {
            // Only root may give a file away, and not every file system has owners or modes.
            if (::fchown(file_.get(), replaced_->st_uid, replaced_->st_gid) != 0) {
                std::ignore = ::fchown(file_.get(), static_cast<uid_t>(-1), replaced_->st_gid);
            }
            ::fchmod(file_.get(), replaced_->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
        }
        if (!file_.close() || ::rename(name.c_str(), target_.c_str()) != 0) {
            throw system_error(path_, "write", errno);
        }
    } catch (...) {
        ::unlink(name.c_str());
        throw;
    }
}

void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void write_file(const std::filesystem::path& path, std::string_view text) {
    write_file(path, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void refuse_inputs_as_outputs(std::span<const std::filesystem::path> outputs,
                              std::span<const std::filesystem::path> inputs) {
    std::map<std::pair<dev_t, ino_t>, const std::filesystem::path*> present;
    struct stat status {};
    for (const std::filesystem::path& output : outputs) {
        if (::stat(output.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
            present[{status.st_dev, status.st_ino}] = &output;
        }
    }
    for (const std::filesystem::path& input : present.empty() ? inputs.first(0) : inputs) {
        if (::stat(input.c_str(), &status) == 0 && present.contains({status.st_dev, status.st_ino})) {
            throw file_error(ErrorCode::io, present[{status.st_dev, status.st_ino}]->native(),
                             "refusing to overwrite the input " + input.native());
        }
    }
}

} // namespace blitloom::io
