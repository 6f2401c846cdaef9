#include "combat/stores.hpp"

#include "base/assert.hpp"
#include "combat/lanes/lanes.hpp"

namespace td {
namespace {

// So that moving the whole field to and fro never costs more than a pass or two in this many.
constexpr std::int64_t passes_between_tries = 64;
// In distance tests. The standard map takes a tenth of this.
constexpr std::int64_t quick_cut = 20'000;

// Lanes cut the whole path anew whenever a tower comes or goes.
std::int64_t cost_of_cut(const Battle& battle) {
    const auto side = static_cast<std::int64_t>(2 * battle.book->combat.attack_range + 2);
    return std::ssize(battle.route().steps()) *
           std::clamp<std::int64_t>(battle.towers.size(), 8,
                                    std::max<std::int64_t>(side * side, 8));
}

SlotRange all_towers(const Battle& battle) { return {0, battle.towers.size()}; }

void follow_towers(Battle& battle) {
    Stores& stores = battle.stores;
    const SlotRange changed = battle.towers.take_changed();
    const bool moved =
        std::exchange(stores.towers_layout, battle.towers.layout()) != battle.towers.layout();
    if (const std::int64_t cost = cost_of_cut(battle); moved && cost > quick_cut) {
        leave_lanes(battle);
        // Until the general store has spent about as much as the cut would.
        stores.wait = passes_between_tries +
                      cost / static_cast<std::int64_t>(battle.enemy_count + stores.small_field + 1);
    } else if (stores.in_lanes && !fit_lanes(battle.towers, changed)) {
        leave_lanes(battle);
    } else if (stores.in_lanes) {
        stores.box.lanes->follow(battle.towers, moved ? all_towers(battle) : changed);
    }
}

// All that a pass needs grows here, so that it allocates only when the field is larger than ever.
void add_to_field(Battle& battle, const EnemyState& enemy, bool child = false) {
    if (const std::size_t count = battle.field.size(); count >= battle.killed.capacity()) {
        battle.reserve(2 * count + group_size);
    }
    battle.field.add(enemy, child);
}

bool enemies_fit_lanes(const Field& field, const RuleBook& book) {
    Crowd::Trial trial;
    return field.all_of([&](EnemySlot slot) {
        const EnemyState enemy = field.state(slot);
        return fits_lanes(book, enemy) && trial.add(enemy);
    });
}

void try_lanes(Battle& battle) {
    Stores& stores = battle.stores;
    if (!fit_lanes(battle.towers, all_towers(battle)) ||
        !enemies_fit_lanes(battle.field, *battle.book)) {
        stores.wait = passes_between_tries;
        return;
    }
    if (!stores.box.lanes) {
        stores.box.lanes = std::make_unique<Lanes>(*battle.book);
    }
    Lanes& lanes = *stores.box.lanes;
    lanes.follow(battle.towers, all_towers(battle));
    stores.in_lanes = battle.field.all_of(
        [&](EnemySlot slot) { return lanes.crowd.add_to_first(battle.field.state(slot)); });
    TD_ASSERT(stores.in_lanes);
    battle.field.clear();
}

} // namespace

LanesBox::LanesBox() = default;
LanesBox::LanesBox(const LanesBox& other) { *this = other; }
LanesBox::~LanesBox() = default;

LanesBox& LanesBox::operator=(const LanesBox& other) {
    if (!other.lanes) {
        lanes.reset();
    } else if (!lanes) {
        lanes = std::make_unique<Lanes>(*other.lanes);
    } else if (this != &other) {
        *lanes = *other.lanes;
    }
    return *this;
}

void add_enemy(Battle& battle, const EnemyState& enemy, bool child) {
    ++battle.enemy_count;
    if (battle.stores.in_lanes && fits_lanes(*battle.book, enemy) &&
        battle.stores.box.lanes->crowd.add(enemy)) {
        return;
    }
    leave_lanes(battle);
    add_to_field(battle, enemy, child);
}

void choose_store(Battle& battle) {
    Stores& stores = battle.stores;
    if (!battle.book->standard_combat) {
        return;
    }
    if (battle.towers.any_changed()) {
        follow_towers(battle);
    }
    if (stores.in_lanes) {
        stores.in_lanes = battle.enemy_count > 0;
    } else if (battle.enemy_count > stores.small_field && stores.wait <= 0) {
        try_lanes(battle);
    }
}

void leave_lanes(Battle& battle) {
    if (std::exchange(battle.stores.in_lanes, false)) {
        Crowd& crowd = battle.stores.box.lanes->crowd;
        crowd.for_each_in_spawn_order(
            [&](const EnemyState& enemy) { add_to_field(battle, enemy); });
        crowd.clear();
        battle.stores.wait = passes_between_tries;
    }
}

std::vector<EnemyState> enemies_in_spawn_order(const Battle& battle) {
    std::vector<EnemyState> enemies;
    enemies.reserve(battle.enemy_count);
    if (battle.stores.in_lanes) {
        battle.stores.box.lanes->crowd.for_each_in_spawn_order(
            [&](const EnemyState& enemy) { enemies.push_back(enemy); });
    } else {
        battle.field.for_each([&](EnemySlot slot) { enemies.push_back(battle.field.state(slot)); });
    }
    return enemies;
}

void view_enemies(const Battle& battle, std::size_t first, std::span<EnemyView> into) {
    if (battle.stores.in_lanes) {
        battle.stores.box.lanes->crowd.view(battle.route(), first, into);
    } else {
        battle.field.view(first, into);
    }
}

std::optional<EnemyView> view_enemy(const Battle& battle, EnemyId id) {
    if (battle.stores.in_lanes) {
        return battle.stores.box.lanes->crowd.view(battle.route(), id);
    }
    const EnemySlot slot = battle.field.find(id);
    return slot == no_enemy ? std::nullopt : std::optional(battle.field.view(slot));
}

void check_invariants(const Battle& battle) {
    const Lanes* lanes = battle.stores.box.lanes.get();
    const std::size_t in_lanes = lanes != nullptr ? lanes->crowd.size() : 0;
    TD_ASSERT((battle.stores.in_lanes ? battle.field.size() : in_lanes) == 0);
    TD_ASSERT(battle.field.size() + in_lanes == battle.enemy_count);
    TD_ASSERT(battle.attacks.hit_count == 0 && battle.attacks.to_follow.empty());
    battle.field.check_invariants();
    if (lanes != nullptr) {
        lanes->crowd.check_invariants();
    }
}

} // namespace td
