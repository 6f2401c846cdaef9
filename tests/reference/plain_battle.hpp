// A campaign battle on the plain version's combat.
#pragma once

#include <td/script.hpp>

#include <memory>
#include <string>

namespace td::plain {

// The plain version has no director. It is told, tick by tick, what libtd's director spawned and
// how it tuned the towers, so as a baseline it has less to do than libtd has.
class PlainBattle {
public:
    // The script must be a campaign battle from its start.
    PlainBattle(const Rules& rules, const Script& script);
    PlainBattle(PlainBattle&&) noexcept;
    ~PlainBattle();

    // Plays the whole battle, anew on each call.
    void play();
    // After play(): the first thing that differs from this game by a single bit, or "".
    [[nodiscard]] std::string difference(const Game& game) const;

private:
    struct Recording;
    std::unique_ptr<Recording> recording_;
};

} // namespace td::plain
