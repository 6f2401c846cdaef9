// What a bot has learnt of its enemies by watching them, and what a tower is worth against them.
#pragma once

#include "bots/survey.hpp"

#include <array>
#include <span>

namespace td::sim {

// A defence must answer each of these, so a bot values whichever it is weakest against.
enum class ThreatKind : std::uint8_t {
    trickle, // Frail enemies one after another, on which a heavy shot is wasted.
    pack,    // A wave that walks together.
    giant,   // One enemy that takes all the fire that it walks through.
    runner   // The enemy that is getting away now, if one is.
};
inline constexpr std::size_t threat_kinds = 4;
using ByThreat = std::array<double, threat_kinds>;

class Threats {
public:
    explicit Threats(const Game& game);

    void watch(const Game& game, std::span<const EnemyView> enemies);
    void chase(std::optional<double> progress) { runner_ = progress; }
    [[nodiscard]] std::optional<double> runner() const { return runner_; }

    // The useful damage a second of a tower that has such a target.
    [[nodiscard]] ByThreat fire(const TowerStats& stats) const;
    // For how long it has one, in cells that the threat walks.
    [[nodiscard]] ByThreat exposure(const Cover& cover) const {
        if (cover.length == 0) {
            return {};
        }
        return {cover.length + 8, cover.length + 2, cover.length,
                runner_ ? cover.ahead_of(*runner_) : 0};
    }
    [[nodiscard]] ByThreat power(const TowerStats& stats, const Cover& cover) const;

    // The damage that kills an enemy with this much HP.
    [[nodiscard]] double toughness(double hp) const { return hp * armour_; }

private:
    int& count_at(double progress);

    double armour_ = 1;
    double hp_ = 0;         // Of a typical enemy.
    double crowd_ = 0;      // The neighbours that an enemy usually has,
    double peak_crowd_ = 0; // and those that it has in a wave.
    bool bosses_ = false;   // Whether the game will send one.
    double ward_ = 0;       // What the boss takes off every hit now,
    double hit_cap_ = 0;    // and the most that it takes from one.
    std::optional<double> runner_;
    std::vector<int> by_cell_;
};

} // namespace td::sim
