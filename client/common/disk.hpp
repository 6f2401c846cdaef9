// Writing that a crash, a full disk or another program cannot leave half done.
// To read a file, use td::read_file.
#pragma once

#include <td/result.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace td::common {

// Writes a temporary file, flushes it and renames it: `path` is whole at every moment, old or new.
// Makes missing folders.
Status write_file(const std::filesystem::path& path, std::string_view text);

// "path: cannot be <verb>: cause", as a refusal.
Status disk_fault(const std::filesystem::path& path, std::string_view verb,
                  const std::error_code& cause);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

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
