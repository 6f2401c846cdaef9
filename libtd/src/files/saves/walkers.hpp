// Holds a save's enemies against their paths, and its towers against the mazes.
#pragma once

#include "combat/state.hpp"
#include "files/saves/opening.hpp"
#include "map/flow_field.hpp"

namespace td {

class WalkerCheck {
public:
    WalkerCheck(Opening& opening, const json::Node& node, std::span<const TowerState> towers);

    // Under other rules, one that has no place on its path starts again.
    void check(const json::Object& object, EnemyState& enemy);

private:
    [[nodiscard]] bool on_a_way(const MazeStep& step, PathId path, double progress) const;

    Opening* opening_;
    MazeGrid grid_;
    std::vector<FlowField> flows_; // By path.
};

} // namespace td
