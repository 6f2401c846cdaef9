#include "rules/rounds.hpp"

#include "base/float_mode.hpp"

#include <td/limits.hpp>

#include <cmath>
#include <numeric>

namespace td {
namespace {

// Above any count of the standard rules, and low enough that the sum over all kinds is finite.
constexpr double largest_raw_count = 1e304;

double total_of(const std::vector<double>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

// How many of each kind there would be if all growth went into numbers.
std::vector<double> raw_counts(const RoundsSpec& spec, int round,
                               const DifficultySpec& difficulty) {
    const auto rows = static_cast<double>(spec.table.size());
    const double scaled = 1 + (round - 1) * difficulty.growth;
    const double row = std::clamp(std::floor(scaled - 1 + 0.000001), 0.0, rows - 1);
    const double overflow = std::clamp(scaled - rows, 0.0, spec.max_overflow);
    const double growth = held_finite(power(spec.overflow_growth, overflow));

    std::vector<double> counts = spec.table[static_cast<std::size_t>(row)];
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const double surge = 1 + overflow * spec.overflow_surge[kind];
        const double count = counts[kind] * difficulty.count * growth * surge;
        counts[kind] = round_half_up(std::min(count, largest_raw_count));
    }
    return counts;
}

// Scales the counts down to `target` or a little under. The shortfall is not made up.
void thin_out(std::vector<double>& counts, double total, double target) {
    for (double& count : counts) {
        const double share =
            std::isfinite(count * target) ? count * target / total : count / total * target;
        count = count > 0 ? std::max(1.0, std::floor(share)) : 0;
    }
    for (auto excess = static_cast<int>(total_of(counts) - target); excess > 0; --excess) {
        *std::ranges::max_element(counts) -= 1;
    }
}

} // namespace

EnemyStats enemy_stats(const RuleBook& book, EnemyKind kind, const DifficultySpec& difficulty,
                       const EnemyScale& further, std::optional<BossKind> boss) {
    const EnemyBase& base = book.enemy_base;
    kind = boss ? book.bosses[index(*boss)].kind : kind;
    const EnemyScale& own =
        boss ? book.bosses[index(*boss)].scale : book.enemies[index(kind)].scale;
    const auto scaled = [&](double value, double EnemyScale::* multiplier) {
        return held_finite(value * own.*multiplier * difficulty.scale.*multiplier *
                           further.*multiplier);
    };
    // An enemy without HP would never be seen to fall.
    EnemyStats stats{.kind = kind,
                     .max_hp = std::max(1e-9, scaled(base.hp, &EnemyScale::hp)),
                     .attack = scaled(base.attack, &EnemyScale::attack),
                     .speed = scaled(base.speed, &EnemyScale::speed),
                     .regen = scaled(base.regen, &EnemyScale::regen),
                     .gold = scaled(base.gold, &EnemyScale::gold),
                     .defence = book.traits(kind).defence,
                     .rank = boss ? Rank::boss : Rank::normal};
    if (book.combat.conventions.round_stats) {
        stats.max_hp = std::max(1.0, round_half_up(stats.max_hp));
        stats.attack = held_finite(round_to(stats.attack, 10));
        stats.gold = held_finite(round_to(stats.gold, 10));
    }
    stats.gold = std::max(base.min_gold, stats.gold);
    return stats;
}

EnemyScale times(const EnemyScale& a, const EnemyScale& b) {
    return {held_finite(a.hp * b.hp), held_finite(a.attack * b.attack),
            held_finite(a.speed * b.speed), held_finite(a.regen * b.regen),
            held_finite(a.gold * b.gold)};
}

RoundPlan plan_round(const RuleBook& book, int round, const DifficultySpec& difficulty) {
    const RoundsSpec& spec = *book.rounds;
    std::vector<double> counts = raw_counts(spec, round, difficulty);
    const double raw = total_of(counts);
    const bool softened = raw > spec.soft_count;
    const double corrected = std::min<double>(
        spec.max_count, softened ? spec.soft_count * std::sqrt(raw / spec.soft_count) : raw);
    if (const double target = round_half_up(corrected); raw > target) {
        thin_out(counts, raw, target);
    }

    RoundPlan plan{.round = round};
    plan.hp_multiplier = corrected > 0 ? raw / corrected : 1;
    plan.gold_multiplier =
        (softened ? std::sqrt(std::sqrt(spec.soft_count / raw)) : 1) * plan.hp_multiplier;
    const double enemies = total_of(counts);
    const double interval = enemies > 1 ? spec.spawn_period / (enemies - 1) : 0;
    plan.spawn_interval = interval > 0 ? interval : spec.lone_interval;

    const EnemyScale scale{.hp = plan.hp_multiplier, .gold = plan.gold_multiplier};
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0) {
            plan.groups.push_back(
                {static_cast<int>(counts[kind]),
                 enemy_stats(book, static_cast<EnemyKind>(kind), difficulty, scale)});
        }
    }
    return plan;
}

Result<RoundPlan> Rules::plan_round(int round, std::string_view difficulty) const {
    const StandardFloatMode float_mode;
    if (!offers(Mode::endless)) {
        return Status(Error::not_available, "the rules have no rounds");
    }
    if (round < 1 || round > limits::round) {
        return Status(Error::invalid_argument,
                      "a round must be from 1 to " + std::to_string(limits::round));
    }
    const Result<std::size_t> found = book_->find_difficulty(difficulty);
    if (!found) {
        return found.status();
    }
    return td::plan_round(*book_, round, book_->difficulties[*found]);
}

} // namespace td
