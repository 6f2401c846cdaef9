// What writing files safely needs of the operating system. disk.hpp is what the programs use.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace td::common {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

namespace os {

std::error_code last_error();

File create(const std::filesystem::path& path);
File open_to_change(const std::filesystem::path& path);
// The stream on which this process was given the file to write, as by `>> log`, if it was.
File inherited_stream(const std::filesystem::path& path);
bool may_write(const std::filesystem::path& existing);

bool flush_to_disk(std::FILE* file);
// The lock lasts until the file is closed, or its process dies.
bool try_lock(std::FILE* file);
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to);

int process_id();
bool is_running(int process);

} // namespace os
} // namespace td::common
