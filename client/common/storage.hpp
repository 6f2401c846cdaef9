// Where a player's files are kept: a disk, or a browser.
#pragma once

#include <td/files.hpp>

#include <ctime>
#include <filesystem>
#include <memory>

namespace td::common {

// Paths are only names here. A folder exists for as long as anything is in it.
class Storage {
public:
    using Path = std::filesystem::path;
    struct Entry {
        Path path{};
        bool is_folder = false;
        std::time_t written = 0;
    };
    // Keeps other running copies from locking the same path for as long as it lives.
    using Lock = std::shared_ptr<const void>;

    virtual ~Storage() = default;

    [[nodiscard]] virtual bool exists(const Path& path) = 0;
    [[nodiscard]] virtual std::vector<Entry> list(const Path& folder) = 0;
    [[nodiscard]] virtual Result<Source> read(const Path& path) = 0;
    // All of it or nothing. `written` is the time that lists then show, if it is not now.
    virtual Status write(const Path& path, std::string_view text, std::time_t written = 0) = 0;
    // Whether a write could succeed, if that can be told without one.
    virtual Status check_writable(const Path& /*path*/) { return {}; }
    virtual Status rename(const Path& from, const Path& to) = 0;
    virtual void remove(const Path& path) = 0; // With all that is in it.
    [[nodiscard]] virtual Result<Lock> lock(const Path& path) = 0;
    // False if all is gone once the program ends.
    [[nodiscard]] virtual bool lasts() { return true; }
};

Storage& disk();

} // namespace td::common
