/// @file
/// The stored games: the slots, unfinished games and replays.
#pragma once

#include <model/store.hpp>

#include <functional>

namespace td::play {

class App;

/// What the menus offer to go on with.
struct Shelf {
    std::optional<Shelved> slot{};
    std::optional<Shelved> battle{};
    std::vector<Shelved> unfinished{};
    std::vector<Shelved> replays{};
    std::optional<Owner> relative{}; ///< Rules like these, which have games while these have none.
    std::optional<Shelved> waves{};
    Records wave_records{};
    std::map<std::string, int> stars{}; ///< The most won in each built-in game, by its name.
};

class Library {
public:
    explicit Library(App& app) : app_(app) {}

    void save();
    void load(Mode mode);
    void resume(const Shelved& unfinished);
    void open_replay(const Shelved& replay);
    /// Asks whether to go on with copies of the games of Shelf::relative.
    void inherit();

    /// Keeps the session if a round has begun since it last was. Call it after real `seconds`.
    void keep_if_due(double seconds);
    /// Files the session as an unfinished game, and as a replay.
    Status keep_session(bool with_replay);
    /// Keeps the session before it ends. If it or its reward would be lost, asks the player
    /// instead, and calls `again` if they leave all the same.
    bool may_leave(const std::function<void()>& again);
    void stock_shelf();

    Shelf shelf;

private:
    void write_slot(bool anyway);
    bool open_save(const common::StoredFile& file, const std::function<void()>& retry);

    App& app_;
    bool leaving_anyway_ = false;
};

} // namespace td::play
