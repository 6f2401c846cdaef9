// Which files a folder of JSON is made of.
#pragma once

#include <td/result.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace td::json {

// In UTF-8, with forward slashes. Faults call a file by this.
std::string name_of(const std::filesystem::path& path);

// Hidden names are what editors, archivers and version control leave behind.
bool is_hidden(const std::filesystem::path& path);
// Whether it is named *.json or *.jsonc, and is no schema.
bool is_json_file(const std::filesystem::path& path);

struct Listing {
    std::vector<std::filesystem::path> folders{}; // Each as it really is, with links resolved.
    std::vector<std::filesystem::path> files{};   // All else, in the order of their names.
};

// All that is not hidden, at any depth. It follows links, but enters no folder twice and none that
// lies above the link.
Result<Listing> list_folder(const std::filesystem::path& folder);

// "file: cannot be read: cause".
Status unreadable(const std::filesystem::path& path, const std::error_code& cause);

} // namespace td::json
