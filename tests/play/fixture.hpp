// A client without a window, on a data folder of its own.
#pragma once

#include "play/driver.hpp"

#include <platform/desktop/system.hpp>

#include <common/disk.hpp>

#include <gtest/gtest.h>

#include <random>

namespace td::play {

struct Folder {
    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("td-play-test-" + std::to_string(std::random_device{}()));
    Folder() = default;
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        const Result<Source> file = read_file(path / name);
        return file ? file->text : "";
    }
    void write(const std::string& name, std::string_view text) const {
        ASSERT_TRUE(common::write_file(path / name, text));
    }
};

struct CountingArt : Art {
    void reset() override { ++resets; }
    int resets = 0;
};

struct Program {
    explicit Program(const Launch& launch) : running(launch, art, load_font()) {}
    CountingArt art;
    Client running;
};

/// One running copy of the game.
struct Copy : Program, Driver {
    explicit Copy(const Launch& launch) : Program(launch), Driver(running) {}
    explicit Copy(const Folder& folder, const Rules& rules = standard_rules())
        : Copy(Launch{rules, folder.path}) {}
};

inline Rules rules_from(std::string json) {
    const Source file{"test.json", std::move(json)};
    Result<Rules> rules = load_rules({&file, 1});
    if (!rules) {
        throw std::runtime_error(std::string(rules.reason()));
    }
    return *rules;
}

inline Rules rules_in(const std::string& name) {
    Result<Rules> rules =
        load_rules(std::filesystem::path(TD_SOURCE_DIR) / "tests/play/rules" / name);
    if (!rules) {
        throw std::runtime_error(std::string(rules.reason()));
    }
    return *rules;
}

} // namespace td::play
