// The director of endless mode: it queues each round's enemies and lets them in on a timer.
#pragma once

#include "base/random.hpp"

#include <td/types.hpp>

#include <vector>

namespace td {

struct EndlessDirector {
    std::size_t difficulty = 0;
    int round = 0;
    Random random{};
    std::vector<EnemyStats> roster{};   // The numbers of each kind in the round that is queued.
    std::vector<std::uint16_t> queue{}; // Positions in the roster. The last is the next to spawn.
    double timer = 0;
    double interval = 0;
    bool operator==(const EndlessDirector&) const = default;
};

} // namespace td
