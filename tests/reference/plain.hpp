// The rules written literally: vectors of structs and nested loops. It shares libtd's data, its
// power function and its paths' points, and none of its logic. Keep it plain, and never make it
// slower than plain.
#pragma once

#include <td/game.hpp>

#include <memory>
#include <string>

namespace td::plain {

struct World;

// Plays every mode but the campaign. Arguments must be ones that libtd does not call invalid.
class PlainGame {
public:
    PlainGame(const Rules& rules, const Setup& setup);
    PlainGame(PlainGame&&) noexcept;
    ~PlainGame();

    void step(double dt, double speed);
    void tick();
    Error apply(const Command& command);
    void set_events(bool on); // They are off at first.
    void spawn(const EnemyStats& stats, double progress, std::optional<BossKind> boss);

    // The first thing in which the two states differ by a single bit, or "" if there is none.
    [[nodiscard]] std::string difference(const Game& game) const;
    // The same for the events of the last step.
    [[nodiscard]] std::string event_difference(const Game& game) const;

private:
    std::unique_ptr<World> world_;
};

} // namespace td::plain
