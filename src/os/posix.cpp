#include "os/os.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <bitset>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <system_error>
#include <tuple>
#include <utility>

namespace blitloom::os {
namespace {

namespace fs = std::filesystem;

constexpr mode_t new_file_mode = 0666;

/// Throws the error in errno unless the call succeeded.
void check(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Owns a file descriptor.
class Descriptor {
public:
    /// Takes what open() returned, and throws if that failed.
    explicit Descriptor(int number) : number_(number) { check(number >= 0); }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            ::close(number_);
        }
    }

    [[nodiscard]] int get() const { return number_; }
    /// A network file system may report a failed write this late.
    void close() { check(::close(std::exchange(number_, -1)) == 0); }

private:
    int number_;
};

/// Holds back this thread's signals, Ctrl-C among them, for as long as it lives. A thread started meanwhile never
/// takes one.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigfillset(&held);
        for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
            sigdelset(&held, fault);
        }
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

/// Fills `bytes` unless the file ends first, and returns how many it read.
std::size_t read_all(const Descriptor& file, std::span<std::uint8_t> bytes) {
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) {
            break;
        }
        check(count > 0 || errno == EINTR);
        filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    return filled;
}

void write_all(const Descriptor& file, std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            // A full pipe that its owner made non-blocking. That flag is shared with the owner, so it must stay.
            pollfd room{file.get(), POLLOUT, 0};
            check(::poll(&room, 1, -1) >= 0 || errno == EINTR);
        } else {
            check(errno == EINTR);
        }
    }
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The descriptor that a name such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const fs::path& path) {
    const std::string name = path.filename();
    int number = 0;
    std::error_code absent;
    const bool numeric = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc{};
    return numeric && fs::equivalent(folder_of(path), "/dev/fd", absent) ? std::optional(number) : std::nullopt;
}

/// Follows links to their end, which need not exist yet. The caller has ruled out a loop.
fs::path follow_links(fs::path path) {
    std::error_code not_a_link;
    while (!descriptor_named(path)) {
        const fs::path next = fs::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = path.parent_path() / next;
    }
    return path;
}

/// A pipe or a device, which cannot be replaced.
class DirectOutput final : public Output {
public:
    explicit DirectOutput(int descriptor) : file_(descriptor) {}

    void write(std::span<const std::uint8_t> bytes) override { write_all(file_, bytes); }
    void commit() override { file_.close(); }

private:
    Descriptor file_;
};

/// A file that has no name while it is written, so that however the process ends, nothing is left behind. commit()
/// links it under the target's name. If that is taken, it links it under the spare name and renames that over the
/// target, with signals held in between.
class ReplacingOutput final : public Output {
public:
    ReplacingOutput(fs::path target, const std::string& spare_name)
        : target_(std::move(target)), spare_(folder_of(target_) / spare_name), file_(open_unnamed()) {}

    void write(std::span<const std::uint8_t> bytes) override { write_all(file_, bytes); }

    void commit() override {
        if (link_as(target_)) {
            file_.close();
            return;
        }
        struct stat older {};
        const bool replaces = ::stat(target_.c_str(), &older) == 0;
        const HeldSignals held;
        try {
            give_spare_name(replaces ? older.st_mode & new_file_mode : new_file_mode);
            if (replaces) {
                inherit_permissions(older);
                // Else a power cut could keep the rename and lose the data. Some file systems cannot sync.
                check(::fsync(file_.get()) == 0 || errno == EINVAL || errno == ENOTSUP);
            }
            file_.close();
            check(::rename(spare_.c_str(), target_.c_str()) == 0);
        } catch (...) {
            ::unlink(spare_.c_str());
            throw;
        }
    }

private:
    [[nodiscard]] Descriptor open_unnamed() const {
#ifdef O_TMPFILE
        if (const int number = ::open(folder_of(target_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, new_file_mode);
            number >= 0) {
            return Descriptor(number);
        }
#endif
        // Such as on FAT and NFS.
        const HeldSignals held;
        Descriptor file(::open(spare_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR));
        ::unlink(spare_.c_str());
        return file;
    }

    /// Fails if the name is taken, or the file was not made by O_TMPFILE.
    [[nodiscard]] bool link_as(const fs::path& name) const {
        const std::string open_file = "/proc/self/fd/" + std::to_string(file_.get());
        return ::linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
    }

    void give_spare_name(mode_t mode) {
        if (link_as(spare_)) {
            return;
        }
        Descriptor copy(::open(spare_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        check(::lseek(file_.get(), 0, SEEK_SET) == 0);
        std::vector<std::uint8_t> block(std::size_t{1} << 18U);
        while (const std::size_t count = read_all(file_, block)) {
            write_all(copy, std::span(block).first(count));
        }
        file_ = std::move(copy);
    }

    /// As far as it can: only root may give a file away, and not every file system has owners or modes.
    void inherit_permissions(const struct stat& older) const {
        if (::fchown(file_.get(), older.st_uid, older.st_gid) != 0) {
            std::ignore = ::fchown(file_.get(), static_cast<uid_t>(-1), older.st_gid);
        }
        ::fchmod(file_.get(), older.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }

    fs::path target_;
    fs::path spare_;
    Descriptor file_;
};

std::unique_ptr<Output> output_to_descriptor(int number) {
    return std::make_unique<DirectOutput>(::fcntl(number, F_DUPFD_CLOEXEC, 0));
}

#ifdef __GLIBC__
/// A short run spends up to a quarter of its time on page faults, as it first touches its cells and pictures. So the
/// heap grows once, is kept, and asks for huge pages. It also serves large blocks, which would get fresh pages.
void start_heap_on_huge_pages() {
    constexpr int heap_bytes = 32 << 20;
    constexpr std::size_t huge_page = 2 << 20;
    ::mallopt(M_MMAP_THRESHOLD, heap_bytes);
    ::mallopt(M_TRIM_THRESHOLD, 2 * heap_bytes);
    std::size_t size = heap_bytes - huge_page;
    void* const heap = std::malloc(size);
    void* start = heap;
    if (heap != nullptr && std::align(huge_page, huge_page, start, size) != nullptr) {
        ::madvise(start, size, MADV_HUGEPAGE);
    }
    std::free(heap);
}
#endif

} // namespace

int usable_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::thread start_worker(std::function<void()> work) {
    const HeldSignals held;
    return std::thread(std::move(work));
}

/// Linux may queue a thread behind the busy one that starts or wakes it, and leave another core idle for longer than a
/// frame takes.
void wake_elsewhere([[maybe_unused]] std::span<std::thread> workers, const std::function<void()>& wake) {
#ifdef __GLIBC__
    // Each worker is woken with the caller's core taken from its own, unless that leaves none, and then gets it back.
    const auto allow_this_core = [here = static_cast<std::size_t>(::sched_getcpu())](std::thread& worker,
                                                                                     bool allowed) {
        cpu_set_t cores;
        if (here >= CPU_SETSIZE || ::pthread_getaffinity_np(worker.native_handle(), sizeof(cores), &cores) != 0 ||
            (CPU_ISSET(here, &cores) != 0) == allowed) {
            return false;
        }
        allowed ? CPU_SET(here, &cores) : CPU_CLR(here, &cores);
        return ::pthread_setaffinity_np(worker.native_handle(), sizeof(cores), &cores) == 0;
    };
    std::bitset<CPU_SETSIZE> moved;
    for (std::size_t i = 0; i < std::min(workers.size(), moved.size()); ++i) {
        moved[i] = allow_this_core(workers[i], false);
    }
    wake();
    for (std::size_t i = 0; i < std::min(workers.size(), moved.size()); ++i) {
        std::ignore = moved[i] && allow_this_core(workers[i], true);
    }
#else
    wake();
#endif
}

FileStatus file_status(const fs::path& path, std::error_code& error) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        error.assign(errno, std::generic_category());
        return {};
    }
    error.clear();
    return {.type = S_ISREG(status.st_mode)    ? fs::file_type::regular
                    : S_ISDIR(status.st_mode)  ? fs::file_type::directory
                    : S_ISFIFO(status.st_mode) ? fs::file_type::fifo
                                               : fs::file_type::unknown,
            .size = static_cast<std::uint64_t>(status.st_size),
            .device = static_cast<std::uint64_t>(status.st_dev),
            .number = status.st_ino};
}

std::size_t read_file(const fs::path& path, std::span<std::uint8_t> bytes) {
    return read_all(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)), bytes);
}

std::unique_ptr<Output> open_output(const fs::path& path, const std::string& spare_name) {
    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0) {
        check(errno == ENOENT && path.has_filename());
        return std::make_unique<ReplacingOutput>(path, spare_name);
    }
    const bool exists = ::stat(path.c_str(), &status) == 0;
    check(exists || errno == ENOENT);
    fs::path target = follow_links(path);
    if (const std::optional<int> number = descriptor_named(target)) {
        return output_to_descriptor(*number);
    }
    if (exists && !S_ISREG(status.st_mode)) {
        return std::make_unique<DirectOutput>(::open(target.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    }
    check(!exists || ::faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) == 0);
    return std::make_unique<ReplacingOutput>(std::move(target), spare_name);
}

std::unique_ptr<Output> open_standard_output() {
    return output_to_descriptor(STDOUT_FILENO);
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

void* load_library(const char* name) {
    return ::dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void* find_symbol(void* library, const char* name) {
    return ::dlsym(library, name);
}

std::vector<std::string> start_program(int count, char** arguments) {
    // A file size limit is then a write error with a message, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // A heap for each thread takes 64 MB of address space, which many cores under `ulimit -v` do not have.
    ::mallopt(M_ARENA_MAX, 2);
    start_heap_on_huge_pages();
#endif
    return {arguments + std::min(count, 1), arguments + count};
}

} // namespace blitloom::os
