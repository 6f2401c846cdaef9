// Writing that a crash, a full disk or another program cannot leave half done.
// To read a file, use td::read_file.
#pragma once

#include "common/system_files.hpp"

#include <td/result.hpp>

#include <filesystem>
#include <string_view>

namespace td::common {

// Writes a temporary file, flushes it and renames it: `path` is whole at every moment, old or new.
// Makes missing folders, and refuses a read-only file. A device, a pipe, or a file that the
// program's output was sent to, is added to instead.
Status write_file(const std::filesystem::path& path, std::string_view text);

// Whether write_file may write there. It changes nothing.
Status check_writable(const std::filesystem::path& path);
// Whether write_file adds to it, so that writing twice loses nothing.
bool is_stream(const std::filesystem::path& path);

// Removes the temporary files that a kill left in the folder of `path`. It reads the whole folder,
// so write_file leaves it to its callers.
void clear_temporaries(const std::filesystem::path& path);

// "path: cannot be <verb>: cause", as a refusal.
Status disk_fault(const std::filesystem::path& path, std::string_view verb,
                  const std::error_code& cause);

// Keeps other processes from locking the same path until it is destroyed, or its process dies.
// The lock is on "<path>.lock", so the file itself can be replaced meanwhile.
class FileLock {
public:
    // Gives up after about `patience` seconds; with 0 it tries once.
    static Result<FileLock> take(const std::filesystem::path& path, int patience = 10);

private:
    explicit FileLock(File file) : file_(std::move(file)) {}
    File file_;
};

} // namespace td::common
