// The towers and enemies of a save.
#include "base/numbers.hpp"
#include "files/rule_values.hpp"
#include "files/save.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

void write_tower(json::Writer& out, const RuleBook& book, const TowerState& tower) {
    out.object()
        .field("id", static_cast<std::uint64_t>(tower.id))
        .field("kind", book.towers[index(tower.kind)].name);
    write_cell(out, tower.cell);
    out.key("levels").object();
    for (const Stat stat : all_stats) {
        out.field(name(stat), tower.levels[index(stat)]);
    }
    out.end().field("heals", tower.heals).field("invested", tower.invested);
    out.field("targeting", name(tower.targeting)).field("hp", tower.hp);
    out.field("cooldown", tower.cooldown).field("invulnerable", tower.invulnerable);
    out.field("load", tower.load).field("stunned", tower.stunned);
    out.field("damage_dealt", tower.damage_dealt).field("kills", tower.kills).end();
}

void write_enemy(json::Writer& out, const RuleBook& book, const EnemyState& enemy) {
    out.object().field("id", static_cast<std::uint64_t>(enemy.id));
    write_enemy_stats(out, book, enemy.stats);
    out.field("hp", enemy.hp).field("progress", enemy.progress).field("cooldown", enemy.cooldown);
    write_slow(out, enemy.slow);
    if (const auto& boss = enemy.boss) {
        out.key("boss").object().field("kind", book.bosses[index(boss->kind)].name);
        out.field("phase", boss->phase).field("enraged", boss->enraged);
        out.field("shield", boss->shield).end();
    }
    out.end();
}

Levels read_levels(const json::Node& node) {
    json::Object object = node.object();
    Levels levels{};
    for (const Stat stat : all_stats) {
        // Splash came later than the other upgrades, so old saves lack it.
        const json::Node level =
            stat == Stat::splash ? object.find(name(stat)) : object.need(name(stat));
        levels[index(stat)] = level.integer(0, limits::upgrade_level);
    }
    return levels;
}

class FieldReader {
public:
    FieldReader(Opening& opening, BattleState& battle)
        : opening_(&opening), book_(&opening.book()), battle_(&battle),
          taken_(static_cast<std::size_t>(book_->board.rows()) * book_->board.cols()) {}

    void read_tower(const json::Node& node) {
        json::Object tower = node.object();
        const std::size_t faults = node.reading().fault_count();
        const bool placed = tower.find("row") && tower.find("col");
        const Cell cell = read_cell(tower);
        const double invested = tower.need("invested").number(json::non_negative);
        if (placed && node.reading().fault_count() == faults && !claim(node, cell, invested)) {
            tower.ignore_rest();
            return;
        }
        const bool over = battle_->tally.state == State::game_over;
        std::vector<TowerState>& towers = battle_->towers;
        towers.push_back(
            {.id = read_id<TowerId>(tower, towers),
             .kind =
                 tower.need("kind").kind<TowerKind>(book_->towers, "tower").value_or(TowerKind{}),
             .cell = cell,
             .levels = read_levels(tower.need("levels")),
             .heals = tower.need("heals").integer(0, limits::upgrade_level),
             .targeting = tower.need("targeting").one_of(all_targetings, "targeting"),
             .invested = invested,
             .hp = tower.need("hp").number(over ? json::any_number : json::positive),
             .cooldown = read_timer(tower.need("cooldown")),
             .invulnerable = read_timer(tower.need("invulnerable")),
             .load = read_timer(tower.need("load")),
             .stunned = read_timer(tower.need("stunned")),
             .damage_dealt = tower.need("damage_dealt").number(json::non_negative),
             .kills = read_count(tower.need("kills"), 0)});
    }

    void read_enemy(const json::Node& node) {
        json::Object enemy = node.object();
        const auto id = read_id<EnemyId>(enemy, battle_->enemies);
        if (id != EnemyId{} && std::ranges::binary_search(battle_->towers, static_cast<TowerId>(id),
                                                          {}, &TowerState::id)) {
            enemy.find("id").fault("a tower has the same id");
        }
        const EnemyStats stats = read_enemy_stats(enemy, *book_);
        battle_->enemies.push_back(
            {.id = id,
             .stats = stats,
             .hp = enemy.need("hp").number({.min = 0, .max = stats.max_hp, .above_min = true}),
             .progress = read_progress(enemy.need("progress")),
             .cooldown = read_timer(enemy.need("cooldown")),
             .slow = read_slow(enemy.find("slow")),
             .boss = read_boss(enemy.find("boss"))});
    }

private:
    // Adding zero turns -0 into 0, since combat keeps a flag in the sign of some timers.
    static double read_timer(const json::Node& node) {
        return node.number(json::non_negative) + 0.0;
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
    Id read_id(json::Object& object, const Earlier& earlier) const {
        const json::Node node = object.need("id");
        const auto id = static_cast<std::uint64_t>(read_count(node, 1));
        if (id >= battle_->tally.next_id) {
            node.fault("must be below next_id");
        } else if (id != 0 && !earlier.empty() && Id{id} <= earlier.back().id) {
            node.fault("out of order: each id must be greater than the one before");
        }
        return Id{id};
    }

    double read_progress(const json::Node& node) {
        const double progress = read_timer(node);
        if (progress < book_->board.length()) {
            return progress;
        }
        if (opening_->foreign()) {
            opening_->warn({WarningKind::path_shortened},
                           "the path is shorter now; enemies beyond its end start again");
        } else {
            node.fault("must be below the path's length, " +
                       json::number_text(book_->board.length()));
        }
        return 0;
    }

    [[nodiscard]] std::optional<BossState> read_boss(const json::Node& node) const {
        json::Object boss = node.object();
        const auto kind = boss.need("kind").kind<BossKind>(book_->bosses, "boss");
        const int last =
            kind ? static_cast<int>(book_->bosses[index(*kind)].phases.size()) - 1 : limits::kinds;
        const int phase = boss.need("phase").integer(0, opening_->foreign() ? limits::kinds : last);
        const BossState state{.kind = kind.value_or(BossKind{}),
                              .phase = std::min(phase, last),
                              .enraged = boss.need("enraged").boolean(),
                              .shield = boss.need("shield").number(json::non_negative)};
        return boss ? std::optional(state) : std::nullopt;
    }

    Opening* opening_;
    const RuleBook* book_;
    BattleState* battle_;
    std::vector<bool> taken_;
};

} // namespace

void write_field(json::Writer& out, const RuleBook& book, const BattleState& battle) {
    out.key("towers").array(json::Layout::lines);
    for (const TowerState& tower : battle.towers) {
        write_tower(out, book, tower);
    }
    out.end().key("enemies").array(json::Layout::lines);
    for (const EnemyState& enemy : battle.enemies) {
        write_enemy(out, book, enemy);
    }
    out.end();
}

void read_field(json::Object& root, Opening& opening, BattleState& battle) {
    FieldReader reader(opening, battle);
    root.need("towers").each_item([&](const json::Node& tower) { reader.read_tower(tower); },
                                  limits::map_side * limits::map_side);
    root.need("enemies").each_item([&](const json::Node& enemy) { reader.read_enemy(enemy); },
                                   limits::enemies);
}

} // namespace td
