/// @file
/// The game in progress, or the replay on show, and what the player can do to it.
#pragma once

#include <model/batch.hpp>
#include <model/session.hpp>

namespace td::play {

class App;

class Play {
public:
    explicit Play(App& app) : app_(app) {}

    /// Moves the game on by real time.
    void advance(double seconds);

    void start(const Setup& setup);
    /// Shows a game as it stands, and lets the player go on with it.
    void adopt(Game game);
    void restart();
    /// Drops the session without keeping it.
    void end();
    void refuse_start(const Status& status);

    /// Sends a command, or tells why it is refused.
    void command(const Command& command);
    /// Why the player cannot give a command now; empty if they can.
    [[nodiscard]] std::string refusal(const Command& command) const;
    /// Sends a batch's commands, and tells if the gold covered only some of what was wanted.
    void buy(const Batch& batch);
    [[nodiscard]] std::string refusal(const Batch& batch) const;
    void tap(const Tap& tap);
    /// Builds the picked kind on each of these cells that is free.
    void lay(std::span<const Cell> cells);
    /// Selects every tower of a kind, or every tower.
    void select_all(std::optional<TowerKind> kind);
    /// Sells the selected towers. Asks first, unless it is one tower as it was built.
    void sell();
    /// Takes away the mark of the tower that fell there, or else every mark.
    void dismiss(std::optional<Cell> cell);
    void toggle_pause();
    void pause();
    /// Tells the game a speed that was just chosen, so that a save has it.
    void catch_up();

    void watch(LoadedScript script);
    /// Leaves the game for its own replay.
    void watch_again();
    void seek(double seconds);
    void take_over();

    std::optional<Session> session;

private:
    void begin(Session next);
    void after_step();
    /// Enters a finished game among the records.
    void rank();

    App& app_;
};

} // namespace td::play
