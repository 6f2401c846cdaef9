#include "modes/endless/director.hpp"

#include "combat/building.hpp"
#include "rules/rounds.hpp"

#include <td/limits.hpp>

namespace td {

void EndlessDirector::spawn(Battle& battle, double step) {
    if (battle.tally.state != State::playing) {
        return;
    }
    const RoundsSpec& spec = *battle.book->rounds;
    const int room = limits::enemies - static_cast<int>(battle.enemy_count);
    timer -= step;
    for (int left = std::min({spec.spawns_per_pass, queued(), room}); left > 0 && timer <= 0;
         --left) {
        const EnemyStats& stats = roster[queue.back()];
        queue.pop_back();
        // One that is late enters as far along as it would have walked. 0 - timer is never -0.
        battle.spawn(stats, std::min(spec.max_spawn_lead, (0 - timer) * stats.speed),
                     {.lineage = {.scale = scale}});
        timer += interval;
    }
    timer = std::max(0.0, timer);
}

void EndlessDirector::conclude(Battle& battle) {
    if (battle.enemy_count == 0 && queue.empty() && battle.tally.state == State::playing) {
        pay_income(battle);
        carry_out(battle, NextRound{});
    }
}

Quote EndlessDirector::quote(const Battle& /*battle*/, const NextRound& /*next*/) const {
    return {round < limits::round ? Error::none : Error::limit_reached};
}

void EndlessDirector::carry_out(Battle& battle, const NextRound& /*next*/) {
    round = std::min(round + 1, limits::round);
    const RoundPlan plan = plan_round(*battle.book, round, battle.book->difficulties[difficulty]);
    roster.clear();
    queue.clear();
    for (const RoundGroup& group : plan.groups) {
        queue.insert(queue.end(), group.count, static_cast<std::uint16_t>(roster.size()));
        roster.push_back(group.stats);
    }
    random.shuffle(std::span(queue));
    std::ranges::reverse(queue);
    timer = 0;
    interval = plan.spawn_interval;
    if (battle.book->any_children) {
        scale = times(battle.book->difficulties[difficulty].scale,
                      {.hp = plan.hp_multiplier, .gold = plan.gold_multiplier});
    }
    battle.tally.state = State::playing;
    battle.log.emit(RoundStarted{round, queued()});
}

void EndlessDirector::reseed(std::uint64_t seed) {
    random = {seed};
    std::ranges::sort(queue); // So that nothing of the old order shows through the new.
    random.shuffle(std::span(queue));
}

} // namespace td
