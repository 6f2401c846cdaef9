// Sees an enemy get away, and builds in its way.
#pragma once

#include "bots/scene.hpp"
#include "study/roads.hpp"

namespace td::sim {

// Of those that are still healthy, and can still be built ahead of.
std::optional<EnemyView> first_past_halfway(const Scene& scene);

class Rescue {
public:
    explicit Rescue(const Game& game)
        : roads_(std::make_shared<Roads>(game)), last_lines_(game.arena().board().paths().size()) {}

    // Must be called whenever a tower has come or gone.
    void forget() { surveyed_ = false; }
    std::optional<EnemyView> find_runner(const Game& game, const Scene& scene);
    // These need a runner.
    [[nodiscard]] std::optional<Command> build_ahead(const Game& game, const Scene& scene,
                                                     std::span<const Cell> plots) const;
    [[nodiscard]] std::optional<Command> sell_behind(const Scene& scene) const;

private:
    void survey(const Game& game);
    [[nodiscard]] const EnemyView* past_the_last_line(const Game& game, const Scene& scene) const;
    [[nodiscard]] std::vector<double> way_of(const EnemyView& runner) const;

    std::shared_ptr<const Roads> roads_;
    std::vector<double> last_lines_; // By path: the progress with little of the fire still ahead.
    bool surveyed_ = false;
};

} // namespace td::sim
