#include "common/disk.hpp"

#include "common/paths.hpp"

#include <cerrno>
#include <chrono>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace td::common {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

#ifdef _WIN32
File create(const fs::path& path) { return File(_wfopen(path.c_str(), L"wb")); }
bool flush_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
unsigned long process_id() { return GetCurrentProcessId(); }

bool try_lock(std::FILE* file) {
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), 0, 0, 1, 0) != 0;
}

std::error_code replace(const fs::path& from, const fs::path& to) {
    const bool moved =
        MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    return {moved ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}
#else
File create(const fs::path& path) { return File(std::fopen(path.c_str(), "wbe")); }
bool flush_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
pid_t process_id() { return getpid(); }

// A file system without locks must not keep anyone from saving.
bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::error_code replace(const fs::path& from, const fs::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) {
        return last_error();
    }
    // The new name outlasts a power cut only once its folder is flushed too.
    if (const int folder = open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}
#endif

std::error_code write_through(const fs::path& path, std::string_view text) {
    const File file = create(path);
    const bool written =
        file && (text.empty() || std::fwrite(text.data(), text.size(), 1, file.get()) == 1) &&
        std::fflush(file.get()) == 0 && flush_to_disk(file.get());
    return written ? std::error_code() : last_error();
}

std::error_code make_parent(const fs::path& path) {
    std::error_code code;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), code);
    }
    return code;
}

std::error_code write_whole(const fs::path& path, std::string_view text) {
    std::error_code code;
    const fs::file_status old = fs::status(path, code);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return write_through(path, text); // A device or a pipe is not ours to replace.
    }
    // Through a symbolic link, the file that it points to is replaced.
    const fs::path target = fs::exists(old) ? fs::canonical(path, code) : fs::absolute(path, code);
    code = code ? code : make_parent(target);
    if (code) {
        return code;
    }
    const fs::path temporary = fs::path(target) += '.' + std::to_string(process_id()) + ".tmp";
    code = write_through(temporary, text);
    std::error_code ignored;
    if (!code && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    code = code ? code : replace(temporary, target);
    if (code) {
        fs::remove(temporary, ignored);
    }
    return code;
}

} // namespace

Status disk_fault(const fs::path& path, std::string_view verb, const std::error_code& cause) {
    return {Error::io, std::vector<Fault>{
                           {.file = to_text(path),
                            .cause = "cannot be " + std::string(verb) + ": " + cause.message()}}};
}

Status write_file(const fs::path& path, std::string_view text) {
    const std::error_code code = write_whole(path, text);
    return code ? disk_fault(path, "written", code) : Status();
}

Result<FileLock> FileLock::take(const fs::path& path, int patience) {
    if (const std::error_code code = make_parent(path)) {
        return disk_fault(path, "written", code);
    }
    File file = create(fs::path(path) += ".lock");
    if (!file) {
        return disk_fault(path, "written", last_error());
    }
    for (int tries_left = patience * 500; !try_lock(file.get()); --tries_left) {
        if (tries_left == 0) {
            return Status(Error::io, to_text(path) + ": another running copy is using it");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return FileLock(std::move(file));
}

} // namespace td::common
