// What a campaign's levels are put together from.
#pragma once

#include "rules/campaign/spec.hpp"
#include "rules/rule_book.hpp"

namespace td {

// A stretch of a timeline. Its times count from its own start.
struct Part {
    std::string name{};
    double seconds = 0;
    std::vector<PhaseSpec> phases{};
    std::vector<TriggerSpec> triggers{};
    std::vector<double> slots{}; // The times at which a condition sends a wave.
};

// How a level's parts make a stage of one length.
struct StagePlan {
    int rounds = 1;          // Of the parts, before the finale.
    double boss_delay = 0;   // From the start of the last phase.
    double boss_seconds = 0; // About how long the boss takes.
    double shards = 1;
    double ramp_start = 1; // Multiplies a phase's difficulty: this, and
    double ramp = 0;       // this much more for each minute before the phase.
};

// It holds for the levels above too, up to the next that has one.
struct LevelDesign {
    int level = 0;
    std::vector<std::size_t> parts{};
    std::size_t finale = 0;
    std::vector<ConditionKind> conditions{};
};

struct Design {
    RuleData arena{}; // At level 1, with every specialisation on sale and no level's conditions.
    std::vector<Part> parts{};
    std::array<StagePlan, all_stage_lengths.size()> stages{};
    std::vector<LevelDesign> levels{};             // In order. Empty if the bands have the stages.
    std::vector<std::vector<TriggerSpec>> waves{}; // By condition, without their times.

    [[nodiscard]] const LevelDesign& level(int number) const;
};

StageSpec compose_stage(const Design& design, int level, StageLength length);

// arena_of() for a level that the campaign has.
Rules make_arena(const Rules& rules, int level);

} // namespace td
