// How much of the damage that each tower kind deals is really lost by enemies. A game counts only
// nominal damage, so this compares the field before and after a step. That costs many times a step,
// so it audits a random sample of them, which is the thinner the fuller the field is.
#pragma once

#include "accounts/accounts.hpp"
#include "chance.hpp"

#include <td/game.hpp>

namespace td::sim {

class WasteAudit {
public:
    WasteAudit(const Rules& rules, std::uint64_t seed);

    void after_command(const Game& game);
    // Adds to TowerLine::audited and TowerLine::landed, by kind.
    void after_step(const Game& game, std::span<TowerLine> lines);

private:
    struct Foe {
        EnemyId id{};
        Point at{};
        double life = 0; // HP and shield.
        double full = 0; // What that was as it entered.
    };
    struct Gun {
        TowerId id{};
        TowerKind kind{};
        double splash_share = 0;
        double dealt = 0;
        double fresh = 0;  // Dealt since the look before.
        double shares = 0; // Of all its touches.
    };
    struct Touch {
        EnemyId enemy{};
        TowerId tower{};
        double share = 1; // Of a full hit, until share_out() makes it the tower's damage.
    };
    struct Look {
        std::vector<Foe> foes{}; // Both in order of id.
        std::vector<Gun> guns{};
        std::vector<Touch> burns{}; // By statuses that do damage.
    };
    struct Victim {
        EnemyId id{};
        Point at{};
        double loss = 0;
        double claims = 0;
    };

    void look(const Game& game, Look& into) const;
    [[nodiscard]] bool find_victims(const Game& game);
    void touch_around(Point from, Point to, double radius, const Touch& how);
    void find_touches(const Game& game);
    void share_out(std::span<TowerLine> lines);

    Chance chance_;
    std::uint64_t hurting_ = 0; // A bit for each status that does damage.
    int steps_left_ = 0;        // In this block.
    double weight_ = 0;         // How many blocks it stands for; 0 if it is not audited.
    Look before_;
    Look now_;
    std::vector<Victim> victims_; // In order of id.
    std::vector<Touch> touches_;
};

} // namespace td::sim
