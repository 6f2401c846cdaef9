#include "modes/campaign/spawner.hpp"

#include "combat/battle.hpp"
#include "modes/campaign/monsters.hpp"
#include "rules/campaign/spec.hpp"

#include <limits>
#include <numeric>

namespace td {
namespace {

bool alike(const Waiting& a, const Waiting& b) {
    return a.kind == b.kind && a.rank == b.rank && a.phase == b.phase && a.progress == b.progress &&
           a.parent == b.parent;
}

EnemyKind draw_kind(Random& random, const std::vector<double>& mix) {
    double left = random.unit() * std::accumulate(mix.begin(), mix.end(), 0.0);
    std::size_t drawn = 0;
    for (std::size_t kind = 0; kind < mix.size() && left >= 0; ++kind) {
        drawn = mix[kind] > 0 ? kind : drawn;
        left -= mix[kind];
    }
    return static_cast<EnemyKind>(drawn);
}

EnemyId enter(Battle& battle, Random& random, const Entrance& now, const Waiting& run) {
    const StageSpec& stage = now.spec.stage(now.loadout.level, now.loadout.stage);
    const PhaseSpec& own = stage.phases[run.phase];
    const EnemyKind kind = run.kind ? *run.kind : draw_kind(random, own.mix);
    const Rank rank = !run.kind && random.unit() < own.elites ? Rank::elite : run.rank;
    // Were a held enemy to keep a lower multiplier, keeping the field full would pay.
    const double difficulty = std::max(own.difficulty, stage.phases[now.phase].difficulty);
    const LevelPlan& plan = now.spec.plan(now.loadout.level);
    Arrival arrival{.boss = is_boss(rank) ? std::optional(plan.boss) : std::nullopt,
                    .path = run.path,
                    .parent = run.parent};
    const double strength = difficulty * plan.pressure;
    const EnemyStats stats =
        field_stats(*battle.book, plan.level, {kind, rank, arrival.boss},
                    {.hp = strength, .attack = strength, .regen = strength, .gold = now.gold},
                    arrival.lineage.scale);
    return battle.spawn(stats, run.progress, arrival);
}

} // namespace

void Spawner::queue_last(const Waiting& run) {
    if (!waiting.empty() && alike(waiting.back(), run)) {
        waiting.back().count += run.count;
    } else {
        waiting.push_back(run);
    }
}

void Spawner::queue_first(const Waiting& run) {
    const auto first = std::ranges::find_if_not(waiting, is_boss, &Waiting::rank);
    if (first != waiting.end() && alike(*first, run)) {
        first->count += run.count;
    } else {
        waiting.insert(first, run);
    }
}

void Spawner::let_in(Battle& battle, const Entrance& now) {
    const SpawnerSpec& limits = now.spec.spawner;
    const StageSpec& stage = now.spec.stage(now.loadout.level, now.loadout.stage);
    const int most = std::min(limits.cap, stage.phases[now.phase].max_enemies);
    const int room = most - static_cast<int>(battle.enemy_count);
    for (int left = std::min(limits.batch, room); left > 0 && !waiting.empty(); --left) {
        Waiting& run = waiting.front();
        origins.push_back({enter(battle, random, now, run), run.phase});
        if (--run.count == 0) {
            waiting.erase(waiting.begin());
        }
        next_batch = now.tick + limits.gap;
    }
}

void Spawner::adopt(EnemyId enemy, EnemyId parent, int phase) {
    if (parent != EnemyId{}) {
        phase = std::ranges::lower_bound(origins, parent, {}, &Origin::enemy)->phase;
    }
    origins.push_back({enemy, phase});
}

int Spawner::forget(EnemyId enemy) {
    const auto origin = std::ranges::lower_bound(origins, enemy, {}, &Origin::enemy);
    const int phase = origin->phase;
    origins.erase(origin);
    return phase;
}

int Spawner::queued() const {
    std::int64_t total = 0;
    for (const Waiting& run : waiting) {
        total = std::min<std::int64_t>(total + run.count, std::numeric_limits<int>::max());
    }
    return static_cast<int>(total);
}

} // namespace td
