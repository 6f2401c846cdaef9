#include "common/system_files.hpp"

#include <cerrno>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace td::common::os {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

#ifdef _WIN32

File create(const fs::path& path) { return File(_wfopen(path.c_str(), L"wb")); }
File open_to_change(const fs::path& path) { return File(_wfopen(path.c_str(), L"r+b")); }
File inherited_stream(const fs::path& /*path*/) { return nullptr; } // No path names one here.
bool may_write(const fs::path& existing) { return _waccess(existing.c_str(), 2) == 0; }
bool flush_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool try_lock(std::FILE* file) {
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), 0, 0, 1, 0) != 0;
}

std::error_code replace(const fs::path& from, const fs::path& to) {
    // Virus scanners and indexers hold a new file open for a moment. This waits 4 seconds in all.
    for (DWORD wait = 1;; wait *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return {};
        }
        const DWORD error = GetLastError();
        const bool held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION ||
                          error == ERROR_LOCK_VIOLATION;
        if (!held || wait > 2048) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(wait);
    }
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

bool is_running(int process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return running;
}

#else

namespace {

bool flush_descriptor(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's cache. Not every file system there can go further.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

} // namespace

File create(const fs::path& path) { return File(std::fopen(path.c_str(), "wbe")); }
File open_to_change(const fs::path& path) { return File(std::fopen(path.c_str(), "r+be")); }

File inherited_stream(const fs::path& path) {
    struct stat wanted{};
    if (stat(path.c_str(), &wanted) != 0) {
        return nullptr;
    }
    std::error_code code;
    for (fs::directory_iterator entry("/dev/fd", code), end; !code && entry != end;
         entry.increment(code)) {
        const auto descriptor =
            static_cast<int>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        struct stat open{};
        if (fstat(descriptor, &open) == 0 && open.st_dev == wanted.st_dev &&
            open.st_ino == wanted.st_ino && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY &&
            (fcntl(descriptor, F_GETFD) & FD_CLOEXEC) == 0) {
            return File(fdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "wb"));
        }
    }
    return nullptr;
}

bool may_write(const fs::path& existing) { return access(existing.c_str(), W_OK) == 0; }
bool flush_to_disk(std::FILE* file) { return flush_descriptor(fileno(file)); }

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
        flush_descriptor(folder);
        close(folder);
    }
    return {};
}

int process_id() { return getpid(); }
bool is_running(int process) { return kill(process, 0) == 0 || errno != ESRCH; }

#endif

} // namespace td::common::os
