#include "batch/round_tally.hpp"

namespace td::sim {

RoundTally::RoundTally(Mode mode, const Rules& rules, int lives)
    : rules_(rules), lives_(lives), waves_(mode == Mode::waves ? rules.waves().size() : 0),
      damage_per_gold_(rules.towers().size()) {}

void RoundTally::add(const Career& career) {
    const GameRecord& game = career.games.front();
    ++games_;
    RoundCount& count = rounds_[game.round];
    count = {game.round, count.games + 1, count.unfinished + (career.unfinished ? 1 : 0)};
    if (game.won) {
        ++wins_;
        ++wins_by_lives_[game.lives];
    }
    for (std::size_t kind = 0; kind < damage_per_gold_.size(); ++kind) {
        if (game.spent[kind] > 0) {
            damage_per_gold_[kind].add(game.damage[kind] / game.spent[kind]);
        }
    }
    for (std::size_t i = 0; i < waves_.size(); ++i) {
        WaveResult& counts = waves_[i].counts;
        counts.wave = static_cast<int>(i) + 1;
        counts.games += counts.wave <= game.round ? 1 : 0;
        counts.defeats += counts.wave == game.round && !game.won && !career.unfinished ? 1 : 0;
        waves_[i].lives.add(line_at(career.accounts.periods, i).lives);
    }
}

void RoundTally::report(Findings& findings, Explanation& explanation) const {
    for (const auto& [round, count] : rounds_) {
        findings.rounds.push_back(count);
    }
    for (TowerResult& tower : findings.towers) {
        tower.damage_per_gold = damage_per_gold_[index(*rules_.find_tower(tower.name))].on({});
    }
    if (waves_.empty()) {
        return;
    }
    for (const Wave& wave : waves_) {
        findings.waves.emplace_back(wave.counts).lives = wave.lives.on({.high = lives_});
    }
    // A game that was stopped is not won, but it might have been.
    findings.win_rate = win_rate();
    findings.win_rate.high = share_of(wins_ + findings.unfinished, games_).high;
    explanation.wins = wins_by_lives_;
}

} // namespace td::sim
