// The director of endless mode: it queues each round's enemies and lets them in on a timer.
#pragma once

#include "base/random.hpp"
#include "modes/director.hpp"

#include <vector>

namespace td {

struct EndlessDirector {
    static constexpr Mode mode = Mode::endless;

    std::size_t difficulty = 0;
    int round = 0;
    Random random{};
    std::vector<EnemyStats> roster{};   // The numbers of each kind in the round that is queued.
    std::vector<std::uint16_t> queue{}; // Positions in the roster. The last is the next to spawn.
    double timer = 0;
    double interval = 0;
    EnemyScale scale{}; // For the children of those queued, if the rules have any.

    void spawn(Battle& battle, double step);
    void conclude(Battle& battle);

    [[nodiscard]] Quote quote(const Battle& battle, const NextRound& next) const;
    void carry_out(Battle& battle, const NextRound& next);

    [[nodiscard]] const EndlessDirector& state() const { return *this; }
    [[nodiscard]] int queued() const { return static_cast<int>(queue.size()); }
    void reseed(std::uint64_t seed);
    bool operator==(const EndlessDirector&) const = default;
};

} // namespace td
