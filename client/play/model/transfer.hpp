/// @file
/// Takes the player's files in and out, on a platform where they cannot reach the data folder.
#pragma once

#include <model/store.hpp>

namespace td::play {

class App;

/// The platform's part.
class Courier {
public:
    virtual ~Courier() = default;
    /// Hands the player a file.
    virtual void deliver(const Source& file) = 0;
    /// Lets them choose files, which later go to Transfer::take.
    virtual void fetch() = 0;
    /// Starts the program anew on these rule files, which load. None is the standard rules.
    virtual void play_by(std::vector<Source> rule_files) = 0;
};

class Transfer {
public:
    /// What is stored now.
    struct Stock {
        std::vector<std::filesystem::path>
            files{}; ///< The slots, the profile, and what was set aside.
        std::vector<Shelved> unfinished{};
        std::vector<Shelved> replays{};
    };

    Transfer(App& app, Courier* courier) : app_(app), courier_(courier) {}

    [[nodiscard]] bool offered() const { return courier_ != nullptr; }
    /// Shows the list of files.
    void open();

    void export_game();
    void export_recording();
    void export_file(const std::filesystem::path& file);

    void choose_files() { courier_->fetch(); }
    /// Opens a save, a replay or a profile, or any number of rule files.
    void take(std::vector<Source> files);
    void play_by(const std::vector<Source>& rule_files);

    Stock stock;

private:
    /// The built-in game that a save or a replay belongs to; null for the launch's rules.
    [[nodiscard]] const BuiltInGame* game_for(const Source& file) const;
    void take_save(const Source& file);
    void take_replay(const Source& file);
    void take_profile(const Source& file);
    void refuse(const Status& status);

    App& app_;
    Courier* courier_;
};

} // namespace td::play
