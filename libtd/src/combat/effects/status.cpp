#include "combat/effects/status.hpp"

#include "combat/effects/damage.hpp"

namespace td {
namespace {

void burn(Battle& battle, EnemySlot enemy, double step) {
    Field& field = battle.field;
    for (std::uint64_t set = field.status_set[enemy] & battle.book->hurting; set != 0;) {
        const std::size_t kind = take_lowest(set);
        const StatusSpec& spec = battle.book->statuses[kind];
        StatusList& list = field.status(static_cast<StatusKind>(kind));
        const StatusList::Entry entry = list.entry(enemy);
        StatusList::Details& details = list.details[entry];
        if (details.stacks == 0 || field.hp[enemy] <= 0) {
            continue;
        }
        const double damage = spec.damage * details.stacks * std::min(step, list.seconds[entry]);
        const bool killed = wear_down(battle, enemy, damage, spec.damage_type, details.tower);
        details.tower_hint = battle.towers.find(details.tower, details.tower_hint);
        credit(battle.towers, details.tower_hint, damage, killed ? 1 : 0);
    }
}

// For the enemies in battle.nearby.
[[gnu::noinline]] void run_out(Battle& battle, StatusKind kind) {
    Field& field = battle.field;
    const StatusList& list = field.status(kind);
    std::ranges::sort(battle.nearby);
    for (const EnemySlot enemy : battle.nearby) {
        const bool active = list.details[list.entry(enemy)].stacks > 0;
        field.set_status(enemy,
                         {kind, 0, active ? battle.book->statuses[index(kind)].recovery : 0});
        if (active && field.hp[enemy] > 0) {
            battle.log.emit(StatusChanged{field[enemy].id, kind, false});
        }
    }
}

} // namespace

void lay_status(Battle& battle, EnemySlot enemy, const StatusDose& dose, TowerId tower) {
    Field& field = battle.field;
    if (dose.seconds == 0 || (field.traits(enemy).immune & single_bit(index(dose.kind))) != 0) {
        return;
    }
    const StatusList& list = field.status(dose.kind);
    if (list.has(enemy)) {
        if (const int stacks = list.details[list.entry(enemy)].stacks; stacks > 0) {
            field.set_status(enemy,
                             {dose.kind,
                              std::min(stacks + 1, battle.book->statuses[index(dose.kind)].stacks),
                              std::max(dose.seconds, list.seconds_of(enemy)), tower});
        }
    } else if (std::popcount(field.status_set[enemy]) < limits::enemy_statuses) {
        field.set_status(enemy, {dose.kind, 1, dose.seconds, tower});
        battle.log.emit(StatusChanged{field[enemy].id, dose.kind, true});
    }
}

double exposed(const Battle& battle, EnemySlot enemy, double damage) {
    for (std::uint64_t set = battle.field.status_set[enemy] & battle.book->exposing; set != 0;) {
        const std::size_t kind = take_lowest(set);
        const StatusList& list = battle.field.status(static_cast<StatusKind>(kind));
        damage = held_finite(damage * stacked(battle.book->statuses[kind].damage_taken,
                                              list.details[list.entry(enemy)].stacks));
    }
    return damage;
}

void run_statuses(Battle& battle, double step) {
    with_simd(battle.avx2, [&battle, step](auto simd) {
        Field& field = battle.field;
        const std::uint64_t hurting = battle.book->hurting & field.kinds_laid();
        for (std::size_t first = 0; hurting != 0 && first < field.slots(); first += word_bits) {
            const std::size_t count = std::min(word_bits, field.slots() - first);
            for (std::uint64_t some = having(simd, &field.status_set[first], count, hurting);
                 some != 0;) {
                burn(battle, static_cast<EnemySlot>(first + take_lowest(some)), step);
            }
        }
        for (std::uint64_t laid = field.kinds_laid(); laid != 0;) {
            const auto kind = static_cast<StatusKind>(take_lowest(laid));
            battle.nearby.clear();
            field.status(kind).run(simd, step, timer_margin,
                                   [&](EnemySlot enemy) { battle.nearby.push_back(enemy); });
            if (!battle.nearby.empty()) {
                run_out(battle, kind);
            }
        }
    });
}

} // namespace td
