// A trial: one raid against one defence, played in a sandbox.
#pragma once

#include "study/raids.hpp"
#include "study/roads.hpp"

namespace td::sim {

struct Verdict {
    // How many times over the defence would kill the worst squad, if no more than the stress.
    double held = 0;
    double harm = 0;  // Of what got through.
    double floor = 0; // What is left to gain once nothing does.
    std::vector<double> harm_by_path{};
};

class Trials {
public:
    // `step` is the length of a pass, in seconds.
    Trials(const Game& board, std::span<const double> brood_hp, double step);

    // Must be called whenever the defence has changed. It must outlive its trials.
    void defend(const Game& board);
    // The raiders are made `stress` times as tough, so that a strong defence lets some through too.
    // Below 1 only their healing is less, since frailer enemies would call for other towers.
    Verdict run(const Raid& raid, double stress);
    // As the last trial left it.
    [[nodiscard]] const Game& field() const { return field_; }

private:
    // The part of a path on which anything can happen.
    struct Stretch {
        double from = 0;        // Progress.
        double left_at_end = 0; // Distance to the exit.
        double to = 0;          // The same place, as progress.
    };
    [[nodiscard]] double entry_of(const Spawn& spawn) const;
    void send(const Raid& raid, std::size_t raider, double stress);
    // Takes off those that are through, and returns the seconds until another may be.
    double collect(const Raid& raid, double stress, bool all);

    const Game* board_;
    Game field_;
    std::span<const double> brood_hp_;
    double speed_;
    double dt_;
    std::vector<Stretch> stretches_; // By path.
    std::vector<double> through_;    // HP, by squad.
    std::vector<PathId> paths_;      // By squad: where it last got through.
    std::vector<EnemyId> leaving_;
};

} // namespace td::sim
