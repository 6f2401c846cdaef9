// Where gold, lives and damage went, in one game or added up over many.
#pragma once

#include <td/rules.hpp>

#include <array>
#include <map>

namespace td::sim {

// The length of a campaign battle's periods. In the other modes a period is a round or a wave.
inline constexpr double period_seconds = 30;

// Each kind of line lists its columns, for adding it up and for shards.

// Gold is at the prices of the first level, so that all battles of a campaign weigh alike.
struct PeriodLine {
    double games = 0; // That reached it.
    double earned = 0;
    double spent = 0; // Less refunds.
    double idle = 0;  // The mean gold in hand.
    double lives = 0;
    double towers_lost = 0;
    static constexpr std::array columns{&PeriodLine::games, &PeriodLine::earned,
                                        &PeriodLine::spent, &PeriodLine::idle,
                                        &PeriodLine::lives, &PeriodLine::towers_lost};
};

// Damage, here and below, is a share of all that towers dealt in the game.
struct TowerLine {
    double bought = 0; // By building or promotion.
    double lost = 0;
    double damage = 0;
    double audited = 0; // The damage that WasteAudit stands for,
    double landed = 0;  // and what enemies lost to it.
    static constexpr std::array columns{&TowerLine::bought, &TowerLine::lost, &TowerLine::damage,
                                        &TowerLine::audited, &TowerLine::landed};
};

struct LeakLine {
    double leaks = 0;
    double lives = 0;
    static constexpr std::array columns{&LeakLine::leaks, &LeakLine::lives};
};

struct CellLine {
    double damage = 0; // Of the towers that stood there.
    double towers_lost = 0;
    double kills = 0; // Of enemies that fell there.
    static constexpr std::array columns{&CellLine::damage, &CellLine::towers_lost,
                                        &CellLine::kills};
};

// A perk or a piece of equipment.
struct ItemLine {
    double battles = 0; // In which the commander had it.
    double ranks = 0;
    static constexpr std::array columns{&ItemLine::battles, &ItemLine::ranks};
};

// A line that is absent is all zeros.
template <class Line>
using Lines = std::map<int, Line>;

struct Accounts {
    std::int64_t games = 0; // 0 if none were kept.
    Lines<PeriodLine> periods{};
    Lines<TowerLine> towers{};
    Lines<LeakLine> enemies{};
    Lines<LeakLine> paths{};
    Lines<CellLine> cells{}; // By row * columns + column.
    Lines<ItemLine> items{}; // The perks, and then the pieces.

    void add(const Accounts& more);
};

template <class Line>
Line line_at(const Lines<Line>& lines, std::size_t position) {
    const auto found = lines.find(static_cast<int>(position));
    return found == lines.end() ? Line{} : found->second;
}

} // namespace td::sim
