// Follows one game, by its events and views, and keeps its accounts.
#pragma once

#include "accounts/origins.hpp"
#include "accounts/waste.hpp"

#include <td/sim/play.hpp>

namespace td::sim {

class Bookkeeper {
public:
    // The game is new, has its events on, and outlives this.
    Bookkeeper(const Game& game, const Setup& setup);

    void before_command(const Command& command, const Quote& quote);
    void after_command() { audit_.after_command(game_); }
    void after_step();
    // Sets the record's damage and leaks.
    [[nodiscard]] Accounts close(GameRecord& record);

private:
    struct Spot {
        CellLine line{};
        double counted = 0; // Of the TowerView::damage_dealt of the tower that stands there.
        double fired = 0;   // Since then. A tower that falls takes its own figures with it.
    };

    [[nodiscard]] Spot& spot_at(Cell cell);
    void credit(Spot& spot, TowerKind kind, double damage);
    void count_damage();
    void note(const Event& event);
    void note_leak(const EnemyLeaked& leak);
    [[nodiscard]] int period_now() const;
    void close_period();

    const Game& game_;
    const Rules& rules_;
    Mode mode_;
    int first_round_;
    double prices_ = 1;
    int lives_;
    std::int64_t steps_ = 0;
    double started_ = 0;

    int period_ = 0;
    double opening_gold_;
    double spent_ = 0;
    double gold_held_ = 0; // Summed over the period's steps in play.
    double steps_held_ = 0;

    Accounts accounts_{.games = 1};
    std::vector<TowerLine> towers_;
    std::vector<Spot> spots_;
    Origins origins_;
    WasteAudit audit_;
};

} // namespace td::sim
