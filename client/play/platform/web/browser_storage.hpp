/// @file
/// The player's files, as page/storage.js keeps them.
#pragma once

#include <common/storage.hpp>

#include <emscripten/val.h>

namespace td::play {

class BrowserStorage final : public common::Storage {
public:
    explicit BrowserStorage(emscripten::val files) : files_(std::move(files)) {}

    bool exists(const Path& path) override;
    std::vector<Entry> list(const Path& folder) override;
    Result<Source> read(const Path& path) override;
    Status write(const Path& path, std::string_view text, std::time_t written = 0) override;
    Status rename(const Path& from, const Path& to) override;
    void remove(const Path& path) override;
    /// Every change is read and written within one call from the page, and a tab that has lost the
    /// focus is paused, so two tabs take turns by themselves.
    Result<Lock> lock(const Path& /*path*/) override { return Lock(); }
    bool lasts() override { return files_["lasts"].as<bool>(); }

private:
    /// The file itself, or all the files under a folder.
    [[nodiscard]] std::vector<std::string> names_at(const Path& path) const;

    emscripten::val files_;
};

} // namespace td::play
