#include "rules/campaign/design.hpp"

#include <algorithm>

namespace td {
namespace {

class Composer {
public:
    Composer(const Design& design, const LevelDesign& level, const StagePlan& plan)
        : design_(&design), plan_(&plan),
          stage_{.shards = plan.shards, .conditions = level.conditions} {
        std::ranges::copy_if(level.conditions, std::back_inserter(senders_),
                             [&](ConditionKind one) { return !design.waves[index(one)].empty(); });
    }

    void append(const Part& part) {
        for (PhaseSpec phase : part.phases) {
            phase.start += start_;
            phase.difficulty *= plan_->ramp_start + plan_->ramp * phase.start / 60;
            stage_.phases.push_back(std::move(phase));
        }
        for (const TriggerSpec& trigger : part.triggers) {
            send(trigger, trigger.time);
        }
        // Conditions take the slots in turn, and each part begins with the next of them.
        for (std::size_t slot = 0; slot < part.slots.size() && !senders_.empty(); ++slot) {
            const ConditionKind sender = senders_[(acts_ + slot) % senders_.size()];
            const std::vector<TriggerSpec>& waves = design_->waves[index(sender)];
            TriggerSpec wave = waves[slots_++ % waves.size()];
            const auto after =
                std::ranges::upper_bound(part.phases, part.slots[slot], {}, &PhaseSpec::start);
            wave.spike = std::prev(after)->mood == Mood::spike;
            send(wave, part.slots[slot]);
        }
        start_ += part.seconds;
        ++acts_;
    }

    StageSpec finish() && {
        stage_.boss_time = stage_.phases.back().start + plan_->boss_delay;
        stage_.seconds = stage_.boss_time + plan_->boss_seconds;
        return std::move(stage_);
    }

private:
    void send(TriggerSpec wave, double time) {
        wave.time = start_ + time;
        std::vector<TriggerSpec>& all = stage_.triggers;
        all.insert(std::ranges::upper_bound(all, wave.time, {}, &TriggerSpec::time), wave);
    }

    const Design* design_;
    const StagePlan* plan_;
    StageSpec stage_;
    std::vector<ConditionKind> senders_;
    double start_ = 0;
    std::size_t acts_ = 0;
    std::size_t slots_ = 0;
};

} // namespace

const LevelDesign& Design::level(int number) const {
    return *std::prev(std::ranges::upper_bound(levels, number, {}, &LevelDesign::level));
}

StageSpec compose_stage(const Design& design, int level, StageLength length) {
    const LevelDesign& own = design.level(level);
    const StagePlan& plan = design.stages[index(length)];
    Composer composer(design, own, plan);
    for (int round = 0; round < plan.rounds; ++round) {
        for (const std::size_t part : own.parts) {
            composer.append(design.parts[part]);
        }
    }
    composer.append(design.parts[own.finale]);
    return std::move(composer).finish();
}

} // namespace td
