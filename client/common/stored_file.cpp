#include "common/stored_file.hpp"

#include "common/disk.hpp"
#include "common/paths.hpp"

#include <vector>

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

// Under the lock nobody is writing, so a temporary file is what a kill left behind.
void sweep_temporaries(const fs::path& path) {
    const std::string prefix = to_text(path.filename()) + '.';
    std::error_code code;
    std::vector<fs::path> stale;
    for (fs::directory_iterator entry(path.parent_path(), code), end; !code && entry != end;
         entry.increment(code)) {
        const std::string name = to_text(entry->path().filename());
        if (name.starts_with(prefix) && name.ends_with(".tmp")) {
            stale.push_back(entry->path());
        }
    }
    for (const fs::path& temporary : stale) {
        fs::remove(temporary, code);
    }
}

} // namespace

fs::path StoredFile::backup_path() const { return fs::path(path_) += ".bak"; }

StoredFile::Found StoredFile::inspect() const {
    Found found;
    if (!is_absent(path_)) {
        Result<Source> file = read_file(path_);
        found.status = file ? check_(*file) : file.status();
        if (found.status) {
            found.file = std::move(*file);
        }
    }
    if (!found.file && !is_untouchable(found.status)) {
        if (Result<Source> backup = read_file(backup_path()); backup && check_(*backup)) {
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
    sweep_temporaries(path_);
    const Status kept = found.file ? write_file(backup_path(), found.file->text) : set_aside(found);
    return kept ? write_file(path_, *text) : kept;
}

} // namespace td::common
