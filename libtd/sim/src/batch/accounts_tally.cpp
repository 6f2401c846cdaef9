#include "batch/accounts_tally.hpp"

namespace td::sim {
namespace {

std::optional<double> share_more(double with, double without) {
    return without > 0 ? std::optional(with / without - 1) : std::nullopt;
}

} // namespace

AccountsTally::AccountsTally(const Rules& rules, int lives)
    : rules_(rules), lives_(lives), leaks_(rules.enemies().size()) {}

void AccountsTally::add(const Career& career) {
    sum_.add(career.accounts);
    const auto games = static_cast<double>(career.games.size());
    const std::vector<double>& recorded = career.games.front().leaks;
    for (std::size_t kind = 0; kind < leaks_.size(); ++kind) {
        const LeakLine line = line_at(career.accounts.enemies, kind);
        // Shards of version 1 have no accounts.
        leaks_[kind].count.add(recorded.empty() ? line.leaks / games : recorded[kind]);
        leaks_[kind].lives.add(line.lives / games);
    }
    for (const auto& [item, with, without] : career.trials) {
        Trials& trials = trials_[item];
        trials.won.add(with.won ? 1 : 0, without.won ? 1 : 0);
        trials.front.add(with.front, without.front);
        if (with.won && without.won) {
            trials.with.xp += with.xp;
            trials.with.shards += with.shards;
            trials.without.xp += without.xp;
            trials.without.shards += without.shards;
        }
    }
}

void AccountsTally::report(Findings& findings, Explanation& explanation, double parts) const {
    explanation.accounts = sum_;
    for (TowerResult& tower : findings.towers) {
        tower.bought = tower.spending.value > 0 ||
                       line_at(sum_.towers, index(*rules_.find_tower(tower.name))).bought > 0;
    }
    const bool counted = sum_.games > 0 || !findings.rounds.empty();
    for (std::size_t kind = 0; counted && kind < leaks_.size(); ++kind) {
        const EnemySpec& enemy = rules_.enemies()[kind];
        const double most = enemy.lives > 0 ? lives_ : unbounded;
        findings.leaks.push_back({enemy.name, leaks_[kind].count.on({.high = most, .parts = parts}),
                                  sum_.games > 0
                                      ? leaks_[kind].lives.on({.high = lives_, .parts = parts})
                                      : Estimate{0, 0, lives_}});
    }
    for (const auto& [item, trials] : trials_) {
        const auto difference = [this](const Paired& samples, const Scale& scale) {
            const Estimate change = samples.change_on(scale);
            return Difference{.change = change,
                              .significant = beyond_chance(change, 2 * trials_.size())};
        };
        explanation.worth[item] = {difference(trials.won, {.high = 1, .binary = true}),
                                   difference(trials.front, {.high = 1}),
                                   share_more(trials.with.xp, trials.without.xp),
                                   share_more(trials.with.shards, trials.without.shards)};
    }
}

} // namespace td::sim
