// The projectiles, zones and guards of a save, checked against its towers and the rules. Under
// other rules, what no longer fits is left out, and guards are made up to their number.
#include "files/saves/save.hpp"

#include <set>

namespace td {
namespace {

// Further than anything flies, and far from where squares overflow.
bool is_near(Point point) { return std::abs(point.x) < 1e12 && std::abs(point.y) < 1e12; }

class EffectReader {
public:
    EffectReader(Opening& opening, BattleState& battle)
        : opening_(&opening), book_(&opening.book()), battle_(&battle) {}

    void read_projectile(const json::Node& node) {
        ProjectileState own;
        if (!read_one(node, own, battle_->projectiles)) {
            return;
        }
        const std::optional<ProjectileSpec>& spec = book_->traits(own.shot.kind).projectile;
        const bool straight = spec && spec->flight == Flight::straight;
        if (!is_near(own.from) || !is_near(own.at) || !is_near(own.aim)) {
            node.fault("it is too far from the map");
        } else if (std::ranges::adjacent_find(own.pierced, std::greater_equal{}) !=
                   own.pierced.end()) {
            node.fault(R"(the ids in "pierced" must rise)");
        } else if (!spec || straight != (own.target == EnemyId{}) ||
                   (straight && std::abs(distance_squared(own.aim, {}) - 1) > 1e-9)) {
            opening_->misfit(node, "its tower's kind fires no such projectile");
        } else {
            battle_->projectiles.push_back(std::move(own));
        }
    }

    void read_zone(const json::Node& node) {
        ZoneState own;
        if (!read_one(node, own, battle_->zones)) {
            return;
        }
        if (!is_near(own.at)) {
            node.fault("it is too far from the map");
        } else if (!book_->traits(own.kind).zone) {
            opening_->misfit(node, "its tower's kind leaves no zone");
        } else {
            battle_->zones.push_back(own);
        }
    }

    void read_squad(const json::Node& node) {
        Squad own;
        const std::size_t faults = node.reading().fault_count();
        read(node, own, shape::Plain{}, *opening_);
        if (node.reading().fault_count() != faults) {
            return;
        }
        const auto tower =
            std::ranges::lower_bound(battle_->towers, own.tower, {}, &TowerState::id);
        if (!battle_->squads.empty() && own.tower <= battle_->squads.back().tower) {
            node.fault("out of order: each tower's id must be greater than the one before");
        } else if (!is_near(own.post)) {
            node.fault("it is too far from the map");
        } else if (tower == battle_->towers.end() || tower->id != own.tower ||
                   !book_->traits(tower->kind).guards) {
            opening_->misfit(node, "no tower with guards has this id");
        } else {
            fit_guards(node, own, *book_->traits(tower->kind).guards);
            battle_->squads.push_back(std::move(own));
        }
    }

    // The ids of the towers that should have guards, and have none.
    [[nodiscard]] std::vector<TowerId> unguarded() const {
        std::vector<TowerId> ids;
        for (const TowerState& tower : battle_->towers) {
            if (book_->traits(tower.kind).guards &&
                !std::ranges::binary_search(battle_->squads, tower.id, {}, &Squad::tower)) {
                ids.push_back(tower.id);
            }
        }
        return ids;
    }

private:
    // False if it is at fault.
    template <class Effect>
    bool read_one(const json::Node& node, Effect& own, const std::vector<Effect>& earlier) {
        const std::size_t faults = node.reading().fault_count();
        read(node, own, shape::Plain{}, *opening_);
        if (static_cast<std::uint64_t>(own.id) >= battle_->tally.next_effect) {
            node.fault("its id must be below next_effect");
        } else if (!earlier.empty() && own.id <= earlier.back().id) {
            node.fault("out of order: each id must be greater than the one before");
        }
        return node.reading().fault_count() == faults;
    }

    void fit_guards(const json::Node& node, Squad& squad, const GuardSpec& spec) {
        if (std::ssize(squad.guards) != spec.count) {
            opening_->misfit(node, "its tower has " + std::to_string(spec.count) + " guards");
            squad.guards.resize(spec.count, {.hp = spec.hp});
        }
        for (GuardState& guard : squad.guards) {
            if (guard.hp > spec.hp) {
                opening_->misfit(node, "a guard has more HP than its tower's kind gives");
                guard.hp = spec.hp;
            }
            if (guard.enemy != EnemyId{} &&
                (guard.hp == 0 ||
                 static_cast<std::uint64_t>(guard.enemy) >= battle_->tally.next_id ||
                 !held_.insert(guard.enemy).second)) {
                node.fault(
                    "only a living guard can hold an enemy, and only one that has entered and "
                    "that no other holds");
            }
        }
    }

    Opening* opening_;
    const RuleBook* book_;
    BattleState* battle_;
    std::set<EnemyId> held_;
};

} // namespace

void read_effects(json::Object& root, Opening& opening, BattleState& battle) {
    EffectReader reader(opening, battle);
    root.find("projectiles")
        .each_item([&](const json::Node& node) { reader.read_projectile(node); },
                   limits::projectiles);
    root.find("zones").each_item([&](const json::Node& node) { reader.read_zone(node); },
                                 limits::zones);
    const std::size_t faults = root.node().reading().fault_count();
    root.find("squads").each_item([&](const json::Node& node) { reader.read_squad(node); });
    if (const std::vector<TowerId> ids = reader.unguarded();
        !ids.empty() && !opening.foreign() && root.node().reading().fault_count() == faults) {
        root.node().fault("tower " + std::to_string(static_cast<std::uint64_t>(ids.front())) +
                          R"( has guards, which "squads" lacks)");
    }
    read(root.find("note"), battle.note, shape::Note{}, opening);
}

} // namespace td
