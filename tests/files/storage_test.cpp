// Nothing that a player stored is lost, whatever happens to the disk or the process.
#include "common/disk.hpp"
#include "common/paths.hpp"
#include "common/stored_file.hpp"
#include "support.hpp"

#include <csignal>
#include <cstdlib>
#include <set>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace td::files_test {
namespace {

namespace fs = std::filesystem;
using common::StoredFile;

std::string save_with(double gold) { return save(*Game::create(standard(), {.gold = gold})); }

// Runs `work` in a process of its own, which exits with 0 if it returns true.
template <class Work>
pid_t start_process(Work work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    return child;
}

int wait_for(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

// Past this size a write fails, as on a full disk, or the process is killed in the middle of it.
void limit_file_size(rlim_t bytes, bool kill) {
    const rlimit size{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, kill ? SIG_DFL : SIG_IGN);
}

class Storage : public testing::Test {
protected:
    void TearDown() override {
        std::error_code code;
        fs::permissions(folder, fs::perms::owner_all, code);
        fs::remove_all(root);
    }

    [[nodiscard]] std::string text_of(const std::string& name) const {
        const Result<Source> file = read_file(folder / name);
        return file ? file->text : "(none)";
    }

    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> found;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            found.insert(entry.path().filename().string());
        }
        return found;
    }

    fs::path root = fs::temp_directory_path() / ("td-storage-" + std::to_string(getpid()));
    fs::path folder = root / common::to_path("내 저장");
    StoredFile slot{folder / "slot", [](const Source& file) {
                        return load(standard(), file.text, file.name).status();
                    }};
    std::set<std::string> usual_names{"slot", "slot.bak", "slot.lock"};
};

TEST_F(Storage, KeepsTheVersionBefore) {
    EXPECT_TRUE(slot.read().status);
    EXPECT_FALSE(slot.read().file);
    for (const double gold : {1, 2, 3, 3}) {
        ASSERT_TRUE(slot.write(save_with(gold)));
    }
    EXPECT_EQ(slot.read().file->text, save_with(3));
    EXPECT_EQ(text_of("slot.bak"), save_with(2));
    EXPECT_EQ(names(), usual_names);
}

TEST_F(Storage, ADamagedFileIsSetAsideAndTheBackupOffered) {
    ASSERT_TRUE(slot.write(save_with(1)) && slot.write(save_with(2)));
    ASSERT_TRUE(common::write_file(slot.path(), "{\"gol"));
    const StoredFile::Found found = slot.read();
    EXPECT_EQ(found.status.error(), Error::bad_file);
    EXPECT_EQ(found.set_aside, folder / "slot.damaged-1");
    EXPECT_EQ(found.backup->text, save_with(1));
    EXPECT_EQ(slot.read().backup->text, save_with(1));

    ASSERT_TRUE(common::write_file(slot.path(), "worse"));
    ASSERT_TRUE(slot.write(save_with(3)));
    EXPECT_EQ(text_of("slot.damaged-1"), "{\"gol");
    EXPECT_EQ(text_of("slot.damaged-2"), "worse");
    EXPECT_EQ(text_of("slot.bak"), save_with(1));
}

TEST_F(Storage, ALaterReleasesFileIsLeftAlone) {
    ASSERT_TRUE(common::write_file(slot.path(), R"({"version": 3})"));
    EXPECT_EQ(slot.read().status.error(), Error::newer_version);
    EXPECT_EQ(slot.write(save_with(1)).error(), Error::newer_version);
    EXPECT_EQ(text_of("slot"), R"({"version": 3})");
}

TEST_F(Storage, AFullDiskLeavesTheOldFileWhole) {
    ASSERT_TRUE(slot.write(save_with(1)) && slot.write(save_with(2)));
    for (const rlim_t room : {0, 100, 2000}) { // The last has room for the backup alone.
        const pid_t child = start_process([&] {
            limit_file_size(room, false);
            return refused_with(slot.write(save_with(3) + std::string(4000, ' ')), "be written");
        });
        EXPECT_EQ(wait_for(child), 0);
        EXPECT_EQ(text_of("slot"), save_with(2));
        EXPECT_TRUE(load(standard(), text_of("slot.bak")));
        EXPECT_EQ(names(), usual_names);
    }
}

TEST_F(Storage, AKillMidWriteLeavesTheOldFileWhole) {
    ASSERT_TRUE(slot.write(save_with(1)));
    for (const rlim_t bytes : {100, 2000}) {
        const pid_t child = start_process([&] {
            limit_file_size(bytes, true);
            return bool(slot.write(save_with(2) + std::string(4000, ' ')));
        });
        const int status = wait_for(child);
        EXPECT_TRUE(WIFSIGNALED(status));
        EXPECT_EQ(slot.read().file->text, save_with(1));
    }
    EXPECT_TRUE(slot.write(save_with(3)));
    EXPECT_EQ(names(), usual_names);
}

TEST_F(Storage, AReadOnlyFolderIsReportedAndStillRead) {
    ASSERT_TRUE(slot.write(save_with(1)));
    fs::permissions(folder, fs::perms(0555));
    const pid_t child = start_process([&] {
        const uid_t nobody = 65534; // Permissions do not hold root back.
        return (geteuid() != 0 || setuid(nobody) == 0) &&
               refused_with(slot.write(save_with(2)), "be written: Permission denied") &&
               slot.read().file.has_value();
    });
    EXPECT_EQ(wait_for(child), 0);
    EXPECT_EQ(text_of("slot"), save_with(1));
}

TEST_F(Storage, TwoProcessesLoseNoneOfEachOthersChanges) {
    const auto earn_one = [](const std::optional<Source>& file) {
        return save_with((file ? load(standard(), file->text)->game.gold() : 0) + 1);
    };
    const auto earn_forty = [&] {
        bool ok = true;
        for (int i = 0; i < 40; ++i) {
            ok = ok && slot.update(earn_one);
        }
        return ok;
    };
    const pid_t first = start_process(earn_forty);
    const pid_t second = start_process(earn_forty);
    EXPECT_EQ(wait_for(first), 0);
    EXPECT_EQ(wait_for(second), 0);
    EXPECT_EQ(text_of("slot"), save_with(80));
}

TEST_F(Storage, ALockKeepsOthersOutUntilItGoes) {
    if (const Result<common::FileLock> lock = common::FileLock::take(slot.path())) {
        EXPECT_FALSE(common::FileLock::take(slot.path(), 0));
    }
    EXPECT_TRUE(common::FileLock::take(slot.path(), 0));
}

TEST_F(Storage, AFileOverTheLimitIsRefusedUnread) {
    ASSERT_TRUE(common::write_file(slot.path(), ""));
    fs::resize_file(slot.path(), limits::file_bytes + 1);
    EXPECT_EQ(read_file(slot.path()).error(), Error::limit_reached);
    EXPECT_TRUE(refused_with(read_file(folder).status(), "내 저장: is a folder"));
}

TEST_F(Storage, TheDataFolderFollowsXdg) {
    const pid_t child = start_process([] {
        setenv("HOME", "/home/a", 1);
        setenv("XDG_DATA_HOME", "relative", 1);
        const bool usual = common::data_folder() == "/home/a/.local/share/td";
        setenv("XDG_DATA_HOME", "/data", 1);
        return usual && common::data_folder() == "/data/td";
    });
    EXPECT_EQ(wait_for(child), 0);
}

} // namespace
} // namespace td::files_test
