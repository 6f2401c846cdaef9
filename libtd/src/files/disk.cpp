#include "files/json/reader.hpp"
#include "files/json/text.hpp"

#include <td/files.hpp>
#include <td/limits.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace td {
namespace {

namespace fs = std::filesystem;

std::string name_of(const fs::path& path) {
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

Status refusal(const fs::path& path, std::string cause, Error error = Error::io) {
    return {error, std::vector<Fault>{{.file = name_of(path), .cause = std::move(cause)}}};
}

Status unreadable(const fs::path& path, const std::error_code& code) {
    return refusal(path, "cannot be read: " + code.message());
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

// Hidden names are what editors, archivers and version control leave behind.
bool is_hidden(const fs::path& path) { return name_of(path.filename()).starts_with('.'); }

bool is_rule_file(const fs::path& path) {
    const std::string name = json::folded(name_of(path.filename()));
    return (name.ends_with(".json") || name.ends_with(".jsonc")) && !name.ends_with(".schema.json");
}

} // namespace

Result<Source> read_file(const fs::path& path) {
    std::error_code code;
    if (fs::is_directory(path, code)) {
        return refusal(path, "is a folder, not a file");
    }
    if (const auto size = fs::file_size(path, code); !code && size > limits::file_bytes) {
        return refusal(path, json::too_large(), Error::limit_reached);
    }
    const auto file = open_to_read(path);
    if (!file) {
        return unreadable(path, {errno, std::generic_category()});
    }
    Source source{.name = name_of(path)};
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

Result<std::vector<Source>> read_rule_folder(const fs::path& folder) {
    std::error_code code;
    std::vector<fs::path> paths;
    if (fs::is_regular_file(folder, code)) {
        paths.push_back(folder);
    } else {
        for (fs::recursive_directory_iterator
                 entry(folder, fs::directory_options::follow_directory_symlink, code),
             end;
             !code && entry != end; entry.increment(code)) {
            if (is_hidden(entry->path())) {
                entry.disable_recursion_pending();
            } else if (is_rule_file(entry->path())) {
                paths.push_back(entry->path());
            }
        }
    }
    if (code) {
        return unreadable(folder, code);
    }
    std::ranges::sort(paths, {}, name_of);
    std::vector<Source> sources;
    for (const fs::path& path : paths) {
        Result<Source> source = read_file(path);
        if (!source) {
            return source.status();
        }
        sources.push_back(std::move(*source));
    }
    return sources;
}

} // namespace td
