// The towers and enemies of a save, checked against each other and the map.
#include "base/numbers.hpp"
#include "files/saves/save.hpp"
#include "files/saves/walkers.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

class FieldReader {
public:
    FieldReader(Opening& opening, BattleState& battle)
        : opening_(&opening), book_(&opening.book()), battle_(&battle),
          taken_(static_cast<std::size_t>(book_->board.rows()) * book_->board.cols()) {}

    void read_tower(const json::Node& node) {
        json::Object object = node.object();
        if (!keeps_its_place(node)) {
            object.ignore_rest();
            return;
        }
        TowerState tower{.hp = 1};
        read_keys(object, tower, *opening_);
        check_id(object, tower.id, battle_->towers);
        if (tower.hp <= 0 && battle_->tally.state != State::game_over) {
            tower.hp = object.at("hp").number(json::positive);
        }
        battle_->towers.push_back(tower);
    }

    void read_enemy(const json::Node& node) {
        json::Object object = node.object();
        EnemyState enemy{.stats = {.max_hp = json::any_number.max}};
        read_keys(object, enemy, *opening_);
        check_id(object, enemy.id, battle_->enemies);
        if (enemy.id != EnemyId{} &&
            std::ranges::binary_search(battle_->towers, static_cast<TowerId>(enemy.id), {},
                                       &TowerState::id)) {
            object.at("id").fault("a tower has the same id");
        }
        if (enemy.hp > enemy.stats.max_hp) {
            enemy.hp =
                object.at("hp").number({.min = 0, .max = enemy.stats.max_hp, .above_min = true});
        }
        if (enemy.extras) {
            check_extras(object, enemy);
        }
        walkers_->check(object, enemy);
        if (enemy.extras == EnemyExtras{}) {
            enemy.extras.reset();
        }
        battle_->enemies.push_back(std::move(enemy));
    }

    // Call between the towers and the enemies.
    void find_ways(const json::Node& towers) {
        walkers_.emplace(*opening_, towers, battle_->towers);
    }

private:
    // Looks ahead, since nothing else matters of a tower that is left out. Faults are left for
    // later.
    bool keeps_its_place(const json::Node& node) {
        json::Reading trial;
        json::Object tower = json::Node(trial, node.value()).object();
        Cell cell;
        read_keys(tower, cell, *opening_);
        const double invested = tower.find("invested").number(json::non_negative);
        const bool placed = tower.has("row") && tower.has("col") && trial.ok();
        tower.ignore_rest();
        return !placed || claim(node, cell, invested);
    }

    // False if no tower can stand there. It is then left out, and all that it cost is paid back.
    bool claim(const json::Node& node, Cell cell, double invested) {
        const std::string where =
            "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.col);
        if (book_->board.terrain(cell) != Terrain::plot) {
            battle_->tally.gold = held_finite(battle_->tally.gold + invested);
            opening_->warn(
                {WarningKind::tower_removed,
                 {std::to_string(cell.row), std::to_string(cell.col), json::number_text(invested)}},
                "no tower can stand at " + where + "; it was removed and " +
                    json::number_text(invested) + " gold paid back");
            return false;
        }
        const std::size_t position = cell.row * book_->board.cols() + cell.col;
        if (taken_[position]) {
            node.fault("another tower already stands at " + where);
        }
        taken_[position] = true;
        return true;
    }

    template <class Id, class Earlier>
    void check_id(const json::Object& object, Id id, const Earlier& earlier) const {
        if (static_cast<std::uint64_t>(id) >= battle_->tally.next_id) {
            object.at("id").fault("must be below next_id");
        } else if (id != Id{} && !earlier.empty() && id <= earlier.back().id) {
            object.at("id").fault("out of order: each id must be greater than the one before");
        }
    }

    void check_extras(const json::Object& object, EnemyState& enemy) const {
        std::vector<StatusState>& statuses = enemy.extras->statuses;
        std::ranges::sort(statuses, {}, &StatusState::kind);
        if (std::ranges::adjacent_find(statuses, {}, &StatusState::kind) != statuses.end()) {
            object.at("statuses").fault("a status is listed twice");
        }
        for (StatusState& status : statuses) {
            const int most = book_->statuses[index(status.kind)].stacks;
            if (status.stacks > most && !opening_->foreign()) {
                object.at("statuses").fault("more stacks than the status can have");
            }
            status.stacks = std::min(status.stacks, most);
        }
        if (enemy.boss && enemy.extras->shield > 0) {
            object.at("shield").fault(R"(a boss's shield belongs in "boss")");
        }
    }

    Opening* opening_;
    const RuleBook* book_;
    BattleState* battle_;
    std::vector<bool> taken_;
    std::optional<WalkerCheck> walkers_;
};

} // namespace

void read_field(json::Object& root, Opening& opening, BattleState& battle) {
    FieldReader reader(opening, battle);
    root.need("towers").each_item([&](const json::Node& tower) { reader.read_tower(tower); },
                                  limits::map_side * limits::map_side);
    reader.find_ways(root.at("towers"));
    root.need("enemies").each_item([&](const json::Node& enemy) { reader.read_enemy(enemy); },
                                   limits::enemies);
}

} // namespace td
