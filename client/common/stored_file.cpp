#include "common/stored_file.hpp"

namespace td::common {
namespace {

namespace fs = std::filesystem;

bool is_damage(const Status& problem) {
    return problem.error() == Error::bad_file || problem.error() == Error::limit_reached;
}

bool is_untouchable(const Status& problem) {
    return problem.error() == Error::newer_version || problem.error() == Error::io;
}

} // namespace

fs::path StoredFile::backup_path() const { return fs::path(path_) += ".bak"; }

StoredFile::Found StoredFile::inspect() const {
    Found found;
    if (storage_->exists(path_)) {
        Result<Source> file = storage_->read(path_);
        found.status = file ? check_(*file) : file.status();
        if (found.status) {
            found.file = std::move(*file);
        }
    }
    if (!found.file && !is_untouchable(found.status)) {
        if (Result<Source> backup = storage_->read(backup_path()); backup && check_(*backup)) {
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
    for (int number = 1; aside.empty() || storage_->exists(aside); ++number) {
        aside = fs::path(path_) += ".damaged-" + std::to_string(number);
    }
    if (Status moved = storage_->rename(path_, aside); !moved) {
        return moved;
    }
    found.set_aside = aside;
    return {};
}

StoredFile::Found StoredFile::read() const {
    Found found = inspect();
    // A file is always whole, so only moving one needs the lock. In a read-only folder it stays.
    if (is_damage(found.status)) {
        if (const Result<Storage::Lock> lock = storage_->lock(path_)) {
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
    const Result<Storage::Lock> lock = storage_->lock(path_);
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
    if (Status allowed = storage_->check_writable(path_);
        !allowed) { // Before the backup is touched.
        return allowed;
    }
    const Status kept =
        found.file ? storage_->write(backup_path(), found.file->text) : set_aside(found);
    return kept ? storage_->write(path_, *text) : kept;
}

} // namespace td::common
