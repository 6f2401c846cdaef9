// A file that holds a player's progress, and must never be lost.
#pragma once

#include "common/storage.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace td::common {

// Beside the file stand "<name>.bak", the version before it, and "<name>.damaged-N", whatever was
// once in its place and could not be opened. Each call locks out other running copies.
class StoredFile {
public:
    // Opens a text only to judge it: `return td::load(rules, file.text, file.name).status();`
    using Check = std::function<Status(const Source& file)>;

    StoredFile(std::filesystem::path path, Check check, Storage& storage = disk())
        : storage_(&storage), path_(std::move(path)), check_(std::move(check)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    struct Found {
        std::optional<Source> file{};      // It passed the check.
        Status status{};                   // Why it did not. No file at all is no fault.
        std::filesystem::path set_aside{}; // Where a damaged file has just been moved.
        std::optional<Source> backup{};    // A sound one to offer, if the file is damaged or gone.
    };
    // A damaged file is set aside. One that a later release wrote, that needs other rules, or that
    // cannot be read now, is left alone.
    [[nodiscard]] Found read() const;

    // Replaces the file and keeps the old one. Refuses to replace one that a later release wrote.
    // To accept a backup, write its text.
    Status write(std::string_view text) const;

    // Reads, changes and writes under one lock, so that another copy's changes are built on and not
    // lost. `change` gets the file, or else a sound backup, or else nothing; it may refuse.
    using Change = std::function<Result<std::string>(const std::optional<Source>& current)>;
    Status update(const Change& change) const;

private:
    [[nodiscard]] Found inspect() const;
    Status set_aside(Found& found) const; // If it could not be opened.
    [[nodiscard]] std::filesystem::path backup_path() const;

    Storage* storage_;
    std::filesystem::path path_;
    Check check_;
};

} // namespace td::common
