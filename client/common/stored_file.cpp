#include "common/stored_file.hpp"

#include "common/disk.hpp"
#include "common/paths.hpp"

namespace td::common {
namespace {

namespace fs = std::filesystem;

bool is_absent(const fs::path& path) {
    std::error_code code;
    return fs::status(path, code).type() == fs::file_type::not_found;
}

bool is_damage(const Status& problem) {
    return problem.error() == Error::bad_file || problem.error() == Error::limit_reached;
}

bool is_untouchable(const Status& problem) {
    return problem.error() == Error::newer_version || problem.error() == Error::io;
}

// Reading a pipe could wait for ever.
Result<Source> read_stored(const fs::path& path) {
    std::error_code code;
    if (fs::is_other(path, code)) {
        return disk_fault(path, "read", std::make_error_code(std::errc::invalid_seek));
    }
    return read_file(path);
}

} // namespace

fs::path StoredFile::backup_path() const { return fs::path(path_) += ".bak"; }

StoredFile::Found StoredFile::inspect() const {
    Found found;
    if (!is_absent(path_)) {
        Result<Source> file = read_stored(path_);
        found.status = file ? check_(*file) : file.status();
        if (found.status) {
            found.file = std::move(*file);
        }
    }
    if (!found.file && !is_untouchable(found.status)) {
        if (Result<Source> backup = read_stored(backup_path()); backup && check_(*backup)) {
            found.backup = std::move(*backup);
        }
    }
    return found;
}

Status StoredFile::set_aside(Found& found) const {
    if (found.status) {
        return {};
    }
    fs::path aside;
    std::error_code code;
    for (int number = 1; aside.empty() || fs::exists(aside, code); ++number) {
        aside = fs::path(path_) += ".damaged-" + std::to_string(number);
    }
    fs::rename(path_, aside, code);
    if (code) {
        return disk_fault(path_, "set aside", code);
    }
    found.set_aside = aside;
    return {};
}

StoredFile::Found StoredFile::read() const {
    Found found = inspect();
    // A file is always whole, so only moving one needs the lock. In a read-only folder it stays.
    if (is_damage(found.status)) {
        if (const Result<FileLock> lock = FileLock::take(path_)) {
            found = inspect();
            if (is_damage(found.status)) {
                static_cast<void>(set_aside(found));
            }
        }
    }
    return found;
}

Status StoredFile::write(std::string_view text) const {
    return update([&](const std::optional<Source>&) { return std::string(text); });
}

Status StoredFile::update(const Change& change) const {
    const Result<FileLock> lock = FileLock::take(path_);
    if (!lock) {
        return lock.status();
    }
    Found found = inspect();
    if (is_untouchable(found.status)) {
        return found.status;
    }
    const Result<std::string> text = change(found.file ? found.file : found.backup);
    if (!text || (found.file && found.file->text == *text)) {
        return text.status();
    }
    if (Status allowed = check_writable(path_); !allowed) { // Before the backup is touched.
        return allowed;
    }
    clear_temporaries(path_);
    clear_temporaries(backup_path());
    const Status kept = found.file ? write_file(backup_path(), found.file->text) : set_aside(found);
    return kept ? write_file(path_, *text) : kept;
}

} // namespace td::common
