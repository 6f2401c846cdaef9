#include "common/disk.hpp"

#include "common/paths.hpp"

#include <charconv>
#include <chrono>
#include <thread>
#include <vector>

namespace td::common {
namespace {

namespace fs = std::filesystem;

// A temporary file is NAME.td.PID.tmp. Release 1.0 left out the mark, and then only its NAME tells
// it from a file of the user's.
constexpr std::string_view temporary_mark = ".td";

fs::path temporary_for(const fs::path& target) {
    return fs::path(target) +=
           std::string(temporary_mark) + '.' + std::to_string(os::process_id()) + ".tmp";
}

bool is_abandoned(const fs::path& file, const fs::path& target) {
    const std::string digits = to_text(file.stem().extension()).erase(0, 1);
    const char* end = digits.data() + digits.size();
    const fs::path name = file.stem().stem();
    int process = 0;
    if (file.extension() != ".tmp" || std::from_chars(digits.data(), end, process).ptr != end ||
        process <= 0 || (name.extension() != temporary_mark && name != target.filename())) {
        return false;
    }
    // A process on another machine that shares the folder shows only by its lock.
    std::error_code code;
    const File open = fs::is_regular_file(file, code) ? os::open_to_change(file) : nullptr;
    return open && !os::is_running(process) && os::try_lock(open.get());
}

std::error_code write_through(const File& file, std::string_view text) {
    const bool written =
        file && (text.empty() || std::fwrite(text.data(), text.size(), 1, file.get()) == 1) &&
        std::fflush(file.get()) == 0 && os::flush_to_disk(file.get());
    return written ? std::error_code() : os::last_error();
}

std::error_code write_temporary(const fs::path& temporary, std::string_view text) {
    const File file = os::create(temporary);
    if (file) {
        os::try_lock(file.get());
    }
    return write_through(file, text);
}

std::error_code make_parent(const fs::path& path) {
    std::error_code code;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), code);
    }
    return code;
}

// Renaming over a file asks only its folder, and root is never stopped.
Status check_replaceable(const fs::path& path) {
    constexpr fs::perms anyone =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code code;
    const fs::file_status old = fs::status(path, code);
    if (fs::is_directory(old)) {
        return disk_fault(path, "written", std::make_error_code(std::errc::is_a_directory));
    }
    if (fs::is_regular_file(old) &&
        ((old.permissions() & anyone) == fs::perms::none || !os::may_write(path))) {
        return {Error::io, std::vector<Fault>{{.file = to_text(path),
                                               .cause = "cannot be written: it is read-only"}}};
    }
    return {};
}

std::error_code write_whole(const fs::path& path, std::string_view text) {
    std::error_code code;
    const fs::file_status old = fs::status(path, code);
    const fs::path target = real_path(path);
    code = make_parent(target);
    if (code) {
        return code;
    }
    const fs::path temporary = temporary_for(target);
    code = write_temporary(temporary, text);
    std::error_code ignored;
    if (!code && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    code = code ? code : os::replace(temporary, target);
    if (code) {
        fs::remove(temporary, ignored);
    }
    return code;
}

} // namespace

Status disk_fault(const fs::path& path, std::string_view verb, const std::error_code& cause) {
    return {Error::io, std::vector<Fault>{
                           {.file = to_text(path),
                            .cause = "cannot be " + std::string(verb) + ": " + cause.message()}}};
}

bool is_stream(const fs::path& path) {
    std::error_code code;
    return fs::is_other(path, code) || os::inherited_stream(path);
}

Status write_file(const fs::path& path, std::string_view text) {
    std::error_code code;
    if (const File stream = os::inherited_stream(path)) {
        code = write_through(stream, text);
    } else if (fs::is_other(path, code)) {
        code = write_through(os::create(path), text);
    } else if (Status allowed = check_replaceable(path); !allowed) {
        return allowed;
    } else {
        code = write_whole(path, text);
    }
    return code ? disk_fault(path, "written", code) : Status();
}

Status check_writable(const fs::path& path) {
    if (is_stream(path)) {
        return {};
    }
    if (Status allowed = check_replaceable(path); !allowed) {
        return allowed;
    }
    // Only trying tells. The trial goes into the deepest folder that there is already.
    const fs::path target = real_path(path);
    fs::path folder = target.parent_path();
    std::error_code code;
    while (folder.has_relative_path() && !fs::exists(folder, code)) {
        folder = folder.parent_path();
    }
    const fs::path trial = temporary_for(folder / target.filename());
    if (!os::create(trial)) {
        return disk_fault(path, "written", os::last_error());
    }
    fs::remove(trial, code);
    return {};
}

void clear_temporaries(const fs::path& path) {
    const fs::path target = real_path(path);
    std::error_code code;
    std::vector<fs::path> abandoned;
    for (fs::directory_iterator entry(target.parent_path(), code), end; !code && entry != end;
         entry.increment(code)) {
        if (is_abandoned(entry->path(), target)) {
            abandoned.push_back(entry->path());
        }
    }
    for (const fs::path& temporary : abandoned) {
        fs::remove(temporary, code);
    }
}

Result<FileLock> FileLock::take(const fs::path& path, int patience) {
    if (const std::error_code code = make_parent(path)) {
        return disk_fault(path, "written", code);
    }
    File file = os::create(fs::path(path) += ".lock");
    if (!file) {
        return disk_fault(path, "written", os::last_error());
    }
    for (int tries_left = patience * 500; !os::try_lock(file.get()); --tries_left) {
        if (tries_left == 0) {
            return Status(Error::io, to_text(path) + ": another running copy is using it");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return FileLock(std::move(file));
}

} // namespace td::common
