#include "engine/core/files.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fh {
namespace {

class Descriptor {
public:
    Descriptor(const Path& path, int flags)
        : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) close(number_);
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

bool write_to_disk(const Descriptor& file, ByteView contents) {
    while (!contents.empty()) {
        const ssize_t written = write(file.number(), contents.data(), contents.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) contents = contents.subspan(written);
    }
    return fsync(file.number()) == 0;
}

/// Leaves the contents in a new file named `draft`, or sets errno.
bool write_draft(const Path& draft, ByteView contents) {
    // A file with no name leaves nothing behind if we are killed. Not every file system has them.
    const Descriptor nameless(draft.parent_path(), O_WRONLY | O_TMPFILE);
    if (nameless.is_open()) {
        if (!write_to_disk(nameless, contents)) return false;
        const std::string self = fmt::format("/proc/self/fd/{}", nameless.number());
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0)
            return true;
    }
    const Descriptor named(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    return named.is_open() && write_to_disk(named, contents);
}

}  // namespace

Result<Bytes> read_file(const Path& path, std::size_t at_most) {
    const auto unreadable = [&](const char* cause) {
        return fail(ErrorCode::Unreadable, "cannot read '{}': {}", path.string(), cause);
    };
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    if (!file.is_open() && errno == ENOENT)
        return fail(ErrorCode::Missing, "there is no file '{}'", path.string());
    struct stat status{};
    if (!file.is_open() || fstat(file.number(), &status) != 0)
        return unreadable(std::strerror(errno));
    if (S_ISDIR(status.st_mode)) return unreadable("it is a folder");
    if (!S_ISREG(status.st_mode)) return unreadable("it is not a regular file");

    Bytes contents(std::min(static_cast<std::size_t>(status.st_size), at_most));
    for (std::size_t done = 0; done < contents.size();) {
        const ssize_t count = read(file.number(), &contents[done], contents.size() - done);
        if (count == 0) return unreadable("it shrank while it was being read");
        if (count < 0 && errno != EINTR) return unreadable(std::strerror(errno));
        if (count > 0) done += count;
    }
    return contents;
}

Result<> write_file(const Path& path, ByteView contents) {
    const auto failed = [&](std::string_view cause) {
        return fail(ErrorCode::WriteFailed, "cannot write '{}': {}", path.string(), cause);
    };
    std::error_code error;
    const Path target = std::filesystem::weakly_canonical(Path(".") / path, error);
    if (error) return failed(error.message());
    struct stat earlier{};
    const bool replacing = stat(target.c_str(), &earlier) == 0;
    if (replacing && !S_ISREG(earlier.st_mode)) return failed("it is not a regular file");
    if (replacing && access(target.c_str(), W_OK) != 0) return failed(std::strerror(errno));

    static std::atomic<int> drafts = 0;
    const Path draft = target.parent_path() / fmt::format(".draft-{}-{}", getpid(), drafts++);
    const bool drafted = write_draft(draft, contents);
    // Some file systems keep no permissions, which is no reason to lose the write.
    if (drafted && replacing) chmod(draft.c_str(), earlier.st_mode & 0777);
    if (!drafted || rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        return failed(std::strerror(cause));
    }
    // The new name survives a power cut only once its folder is on the disk.
    const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
    if (folder.is_open()) fsync(folder.number());
    return {};
}

Result<> write_file(const Path& path, std::string_view text) {
    return write_file(path, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

Result<> make_folder(const Path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (!error) return {};
    return fail(ErrorCode::WriteFailed, "cannot make the folder '{}': {}", path.string(),
                error.message());
}

bool holds_nothing(const Path& path) {
    std::error_code error;
    return !std::filesystem::exists(path, error) || std::filesystem::file_size(path, error) == 0;
}

Result<> check_replaceable_by(const Path& path, FunctionRef<Result<>()> read) {
    std::error_code error;
    if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), error)) {
        return fail(ErrorCode::WriteFailed, "cannot write '{}': there is no folder '{}'",
                    path.string(), path.parent_path().string());
    }
    if (holds_nothing(path)) return {};
    const Result<> earlier = read();
    if (earlier) return {};
    return fail(ErrorCode::WriteFailed, "{}; it is left as it is, so choose another name to write",
                earlier.error().message);
}

Result<TemporaryFolder> TemporaryFolder::make() {
    std::error_code error;
    std::string name = std::filesystem::temp_directory_path(error) / "farhearth-XXXXXX";
    if (!error && mkdtemp(name.data())) return TemporaryFolder(name);
    return fail(ErrorCode::WriteFailed, "cannot make a temporary folder: {}",
                error ? error.message() : std::generic_category().message(errno));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

Path data_folder() {
    const Path program = std::filesystem::read_symlink("/proc/self/exe");
    return program.parent_path().parent_path() / "share" / "farhearth";
}

Path user_folder(UserFolder kind) {
    const auto base = [](const char* variable, const char* under_home) {
        const char* set = std::getenv(variable);
        if (set && Path(set).is_absolute()) return Path(set);
        const char* home = std::getenv("HOME");
        return Path(home ? home : ".") / under_home;
    };
    if (kind == UserFolder::Data) return base("XDG_DATA_HOME", ".local/share");
    if (kind == UserFolder::Config) return base("XDG_CONFIG_HOME", ".config");
    return base("XDG_CACHE_HOME", ".cache");
}

}  // namespace fh
