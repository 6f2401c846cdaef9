#include "json/folder.hpp"
#include "json/memory.hpp"
#include "json/reader.hpp"

#include <td/files.hpp>
#include <td/limits.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace td {
namespace {

namespace fs = std::filesystem;

using json::name_of;
using json::unreadable;

Status refusal(const fs::path& path, std::string cause, Error error = Error::io) {
    return {error, std::vector<Fault>{{.file = name_of(path), .cause = std::move(cause)}}};
}

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, FileCloser> open_to_read(const fs::path& path) {
#ifdef _WIN32
    return {_wfopen(path.c_str(), L"rb"), {}};
#else
    return {std::fopen(path.c_str(), "rb"), {}};
#endif
}

Result<Source> read_whole(const fs::path& path) {
    std::error_code code;
    if (fs::is_directory(path, code)) {
        return refusal(path, "is a folder, not a file");
    }
    const std::uintmax_t expected = fs::file_size(path, code);
    if (!code && expected > limits::file_bytes) {
        return refusal(path, json::too_large(), Error::limit_reached);
    }
    const auto file = open_to_read(path);
    if (!file) {
        return unreadable(path, {errno, std::generic_category()});
    }
    Source source{.name = name_of(path)};
    source.text.reserve(code ? 0 : static_cast<std::size_t>(expected));
    std::array<char, 16384> block{};
    while (std::feof(file.get()) == 0) {
        const std::size_t size = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            return unreadable(path, std::make_error_code(std::errc::io_error));
        }
        if (source.text.size() + size > limits::file_bytes) { // A pipe has no size to ask for.
            return refusal(path, json::too_large(), Error::limit_reached);
        }
        source.text.append(block.data(), size);
    }
    return source;
}

} // namespace

Result<Source> read_file(const fs::path& path) {
    return json::while_reading(name_of(path), [&] { return read_whole(path); });
}

Result<std::vector<Source>> read_rule_folder(const fs::path& folder) {
    std::error_code code;
    std::vector<fs::path> paths{folder};
    if (!fs::is_regular_file(folder, code)) {
        Result<json::Listing> listing = json::list_folder(folder);
        if (!listing) {
            return listing.status();
        }
        paths = std::move(listing->files);
        std::erase_if(paths, std::not_fn(json::is_json_file));
    }
    std::vector<Source> sources;
    for (const fs::path& path : paths) {
        if (fs::is_other(path, code)) { // Reading it could wait for ever.
            return refusal(path, "is a pipe or a device, not a rule file");
        }
        Result<Source> source = read_file(path);
        if (!source) {
            return source.status();
        }
        sources.push_back(std::move(*source));
    }
    return sources;
}

} // namespace td
