#include "common/disk.hpp"
#include "common/storage.hpp"

#include <chrono>

namespace td::common {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

// The two clocks have no conversion that every standard library has.
template <class To, class From>
typename To::time_point on_clock(From time) {
    return To::now() + std::chrono::duration_cast<typename To::duration>(time - From::clock::now());
}

class DiskStorage final : public Storage {
public:
    // What cannot even be looked at may well be there.
    bool exists(const Path& path) override {
        std::error_code code;
        return fs::status(path, code).type() != fs::file_type::not_found;
    }

    std::vector<Entry> list(const Path& folder) override {
        std::vector<Entry> entries;
        std::error_code code;
        for (fs::directory_iterator entry(folder, code), end; !code && entry != end;
             entry.increment(code)) {
            std::error_code unknown;
            const fs::file_time_type time = entry->last_write_time(unknown);
            const std::time_t written =
                unknown ? 0 : system_clock::to_time_t(on_clock<system_clock>(time));
            entries.push_back({entry->path(), entry->is_directory(unknown), written});
        }
        for (const Entry& entry : entries) {
            if (entry.path.extension() == ".tmp") { // Its name may never be written again.
                clear_temporaries(folder / entry.path.stem().stem());
            }
        }
        return entries;
    }

    Result<Source> read(const Path& path) override {
        if (std::error_code code; fs::is_other(path, code)) { // A pipe could keep it for ever.
            return disk_fault(path, "read", std::make_error_code(std::errc::invalid_seek));
        }
        return read_file(path);
    }

    Status write(const Path& path, std::string_view text, std::time_t written) override {
        clear_temporaries(path);
        Status status = write_file(path, text);
        if (std::error_code ignored; status && written != 0) {
            fs::last_write_time(
                path, on_clock<fs::file_time_type::clock>(system_clock::from_time_t(written)),
                ignored);
        }
        return status;
    }

    Status check_writable(const Path& path) override { return common::check_writable(path); }

    Status rename(const Path& from, const Path& to) override {
        const std::error_code code = os::replace(from, to);
        return code ? disk_fault(from, "moved", code) : Status();
    }

    void remove(const Path& path) override {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    Result<Lock> lock(const Path& path) override {
        Result<FileLock> taken = FileLock::take(path);
        return taken ? Result<Lock>(std::make_shared<FileLock>(std::move(*taken))) : taken.status();
    }
};

} // namespace

Storage& disk() {
    static DiskStorage storage;
    return storage;
}

} // namespace td::common
