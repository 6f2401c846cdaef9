// Enemies' numbers and the making of a round.
#include "world.hpp"

#include <numeric>

namespace td::plain {
namespace {

double sum(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

} // namespace

double draw(std::uint64_t& stream) {
    std::uint64_t z = stream += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return std::ldexp(static_cast<double>((z ^ (z >> 31)) >> 11), -53);
}

EnemyStats stats_of(const World& world, EnemyKind kind, const EnemyScale& level,
                    const EnemyScale& further, std::optional<BossKind> boss) {
    const EnemyBase& base = world.book.enemy_base;
    const BossSpec* const spec = boss ? &world.book.bosses[index(*boss)] : nullptr;
    const EnemyScale& own = boss ? spec->scale : world.book.enemies[index(kind)].scale;
    EnemyStats stats{boss ? spec->kind : kind,
                     base.hp * own.hp * level.hp * further.hp,
                     base.attack * own.attack * level.attack * further.attack,
                     base.speed * own.speed * level.speed * further.speed,
                     base.regen * own.regen * level.regen * further.regen,
                     base.gold * own.gold * level.gold * further.gold};
    if (world.book.combat.conventions.round_stats) {
        stats.max_hp = std::max(1.0, js_round(stats.max_hp));
        stats.attack = js_round(stats.attack * 10) / 10;
        stats.gold = js_round(stats.gold * 10) / 10;
    }
    stats.gold = std::max(base.min_gold, stats.gold);
    stats.defence = world.book.enemy_traits[index(stats.kind)].defence;
    stats.rank = boss ? Rank::boss : Rank::normal;
    return stats;
}

EnemyScale product(const EnemyScale& a, const EnemyScale& b) {
    return {a.hp * b.hp, a.attack * b.attack, a.speed * b.speed, a.regen * b.regen,
            a.gold * b.gold};
}

void start_round(World& world) {
    const RoundsSpec& spec = *world.book.rounds;
    const DifficultySpec& level = world.book.difficulties[world.difficulty];
    world.round += 1;
    world.tally.state = State::playing;

    const auto rows = static_cast<double>(spec.table.size());
    const double scaled = 1 + (world.round - 1) * level.growth;
    const double row = std::min(rows - 1, std::max(0.0, std::floor(scaled - 1 + 0.000001)));
    const double overflow = std::min(spec.max_overflow, std::max(0.0, scaled - rows));
    std::vector<double> counts;
    for (const double listed : spec.table[static_cast<std::size_t>(row)]) {
        const double surge = 1 + overflow * spec.overflow_surge[counts.size()];
        counts.push_back(
            js_round(listed * level.count * power(spec.overflow_growth, overflow) * surge));
    }

    const double w = sum(counts);
    const double soft = spec.soft_count;
    const double c = w <= soft ? w : std::min<double>(spec.max_count, soft * std::sqrt(w / soft));
    const double t = js_round(c);
    if (w > t) {
        for (double& count : counts) {
            count = count == 0 ? 0 : std::max(1.0, std::floor(count * t / w));
        }
        while (sum(counts) > t) {
            *std::ranges::max_element(counts) -= 1;
        }
    }
    const double h = w / c;
    const double g = w <= soft ? h : std::sqrt(std::sqrt(soft / w)) * h;

    world.queue.clear();
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        world.queue.insert(
            world.queue.end(), static_cast<std::size_t>(counts[kind]),
            stats_of(world, static_cast<EnemyKind>(kind), level.scale, {.hp = h, .gold = g}));
    }
    const int n = static_cast<int>(world.queue.size());
    for (int i = n - 1; i >= 1; --i) {
        std::swap(world.queue[i],
                  world.queue[static_cast<std::size_t>(draw(world.random) * (i + 1))]);
    }
    world.interval = n > 1 ? spec.spawn_period / (n - 1) : spec.lone_interval;
    world.timer = 0;
    world.round_scale = product(level.scale, {.hp = h, .gold = g});
    world.emit(RoundStarted{world.round, n});
}

} // namespace td::plain
