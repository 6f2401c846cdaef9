#include "accounts/bookkeeper.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// So that a tower which falls loses little of the damage that no TowerFired told of.
constexpr int steps_between_counts = 120;

// An enemy may fall off the map.
int nearest_place(double position, int places) {
    return static_cast<int>(std::clamp(position, 0.0, places - 1.0));
}

} // namespace

Bookkeeper::Bookkeeper(const Game& game, const Setup& setup)
    : game_(game), rules_(game.rules()), mode_(setup.mode), first_round_(setup.round),
      lives_(game.lives()), opening_gold_(game.gold()), towers_(rules_.towers().size()),
      spots_(static_cast<std::size_t>(rules_.board().rows() * rules_.board().cols())),
      audit_(game.arena(), setup.seed) {
    if (mode_ != Mode::campaign) {
        return;
    }
    const Loadout& loadout = setup.loadout;
    prices_ = plan_level(rules_, loadout.level)->prices;
    for (int perk = 0; const int rank : loadout.perks) {
        if (rank > 0) {
            accounts_.items[perk] = {1, static_cast<double>(rank)};
        }
        ++perk;
    }
    const std::size_t perks = campaign_rules(rules_)->perks.size();
    for (const EquipmentKind piece : loadout.equipment) {
        accounts_.items[static_cast<int>(perks + index(piece))] = {1, 1};
    }
}

Bookkeeper::Spot& Bookkeeper::spot_at(Cell cell) {
    return spots_[static_cast<std::size_t>(cell.row) * rules_.board().cols() + cell.col];
}

void Bookkeeper::credit(Spot& spot, TowerKind kind, double damage) {
    spot.line.damage += damage;
    towers_[index(kind)].damage += damage;
    spot.fired = 0;
}

void Bookkeeper::count_damage() {
    for (const TowerView& tower : game_.towers()) {
        Spot& spot = spot_at(tower.cell);
        credit(spot, tower.kind, tower.damage_dealt - spot.counted);
        spot.counted = tower.damage_dealt;
    }
}

void Bookkeeper::before_command(const Command& command, const Quote& quote) {
    const bool sale = std::holds_alternative<Sell>(command);
    spent_ += quote.price - (sale ? quote.refund : 0);
    if (sale || std::holds_alternative<Promote>(command)) {
        count_damage();
    }
    if (game_.state() == State::ready) {
        started_ = game_.time();
    }
}

void Bookkeeper::note_leak(const EnemyLeaked& leak) {
    const int lives = std::min(leak.lives, lives_);
    lives_ -= lives;
    const auto count = [lives](LeakLine& line) {
        line.leaks += 1;
        line.lives += lives;
    };
    count(accounts_.enemies[static_cast<int>(leak.kind)]);
    if (index(leak.path) < rules_.board().paths().size()) { // A level's own lanes have no line.
        count(accounts_.paths[static_cast<int>(leak.path)]);
    }
    const int period = mode_ == Mode::waves ? origins_.wave_of(leak.enemy) - first_round_ : period_;
    accounts_.periods[std::max(period, 0)].lives += lives;
}

void Bookkeeper::note(const Event& event) {
    if (const auto* shot = std::get_if<TowerFired>(&event)) {
        const double share =
            shot->splashed > 0 ? rules_.towers()[index(shot->kind)].stats.splash_share : 0;
        spot_at(shot->cell).fired += shot->damage * (1 + share * shot->splashed);
    } else if (const auto* kill = std::get_if<EnemyKilled>(&event)) {
        const Board& board = rules_.board();
        spot_at({nearest_place(kill->at.y, board.rows()), nearest_place(kill->at.x, board.cols())})
            .line.kills += 1;
    } else if (const auto* leak = std::get_if<EnemyLeaked>(&event)) {
        note_leak(*leak);
    } else if (const auto* built = std::get_if<TowerBuilt>(&event)) {
        towers_[index(built->kind)].bought += 1;
        spot_at(built->cell).counted = 0;
    } else if (const auto* promoted = std::get_if<TowerPromoted>(&event);
               promoted != nullptr && index(promoted->kind) < towers_.size()) {
        towers_[index(promoted->kind)].bought += 1;
    } else if (const auto* lost = std::get_if<TowerDestroyed>(&event)) {
        Spot& spot = spot_at(lost->cell);
        credit(spot, lost->kind, spot.fired);
        spot.line.towers_lost += 1;
        towers_[index(lost->kind)].lost += 1;
        accounts_.periods[period_].towers_lost += 1;
    } else if (mode_ == Mode::waves) {
        if (const auto* enemy = std::get_if<EnemySpawned>(&event)) {
            origins_.enter(*enemy);
        } else if (const auto* wave = std::get_if<RoundStarted>(&event)) {
            origins_.begin(game_, *wave);
        }
    }
}

int Bookkeeper::period_now() const {
    return mode_ == Mode::campaign ? static_cast<int>((game_.time() - started_) / period_seconds)
                                   : game_.round() - first_round_;
}

void Bookkeeper::close_period() {
    PeriodLine& line = accounts_.periods[period_++];
    const double gold = game_.gold();
    line.games = 1;
    line.earned = std::max(0.0, gold - opening_gold_ + spent_) / prices_;
    line.spent = spent_ / prices_;
    line.idle = (steps_held_ > 0 ? gold_held_ / steps_held_ : gold) / prices_;
    opening_gold_ = gold;
    spent_ = gold_held_ = steps_held_ = 0;
}

void Bookkeeper::after_step() {
    for (const Event& event : game_.events()) {
        note(event);
    }
    audit_.after_step(game_, towers_);
    if (++steps_ % steps_between_counts == 0) {
        count_damage();
    }
    if (game_.state() == State::playing) {
        lives_ = game_.lives(); // A host's Grant may have changed them.
        gold_held_ += game_.gold();
        steps_held_ += 1;
        for (const int now = period_now(); period_ < now;) {
            close_period();
        }
    }
}

Accounts Bookkeeper::close(GameRecord& record) {
    count_damage();
    // A game that was stopped as a round began has played nothing of it.
    const bool unplayed = !game_.over() && period_ > 0 && steps_held_ == 0;
    const int last = mode_ == Mode::campaign ? period_ : std::max(period_now(), period_);
    while (!unplayed && period_ <= last) {
        close_period();
    }
    double all = 0;
    for (const TowerLine& line : towers_) {
        all += line.damage;
    }
    const double unit = all > 0 ? all : 1;
    for (int kind = 0; const TowerLine& line : towers_) {
        accounts_.towers[kind++] = {line.bought, line.lost, line.damage / unit, line.audited / unit,
                                    line.landed / unit};
    }
    for (int cell = 0; const Spot& spot : spots_) {
        if (const CellLine& line = spot.line; line.damage + line.towers_lost + line.kills > 0) {
            accounts_.cells[cell] = {line.damage / unit, line.towers_lost, line.kills};
        }
        ++cell;
    }
    for (std::size_t kind = 0; kind < record.damage.size(); ++kind) {
        record.damage[kind] = towers_[kind].damage;
    }
    for (std::size_t kind = 0; kind < record.leaks.size(); ++kind) {
        record.leaks[kind] = line_at(accounts_.enemies, kind).leaks;
    }
    return std::move(accounts_);
}

} // namespace td::sim
