/// @file
/// The game in progress, or the replay on show, and what the player can do to it.
#pragma once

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
    /// Asks first if the tower is upgraded.
    void sell(Cell cell);
    void toggle_pause();
    void pause();
    /// Tells the game a speed that was just chosen, so that a save has it.
    void catch_up();

    void watch(LoadedScript script);
    void seek(double seconds);
    void take_over();

    std::optional<Session> session;

private:
    void begin(Session next);
    void after_step();

    App& app_;
};

} // namespace td::play
