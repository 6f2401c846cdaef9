#include "combat/effects/boss.hpp"

namespace td {

BossState fresh_boss(const RuleBook& book, BossKind kind, double max_hp) {
    const BossSpec& spec = book.bosses[index(kind)];
    return {.kind = kind,
            .shield = held_finite((spec.shield + spec.phases.front().effects.shield) * max_hp)};
}

[[gnu::noinline]] void escalate(Battle& battle, EnemySlot enemy, double absorbed) {
    Field& field = battle.field;
    BossStage& boss = *field[enemy].boss;
    const BossSpec& spec = battle.book->bosses[index(boss.kind)];
    const auto down_to = [&](double share) {
        return field.hp[enemy] > 0 && field.hp[enemy] <= share * field.max_hp[enemy];
    };
    const auto announce = [&](BossChanged::Change change) {
        field.update_traits(enemy);
        battle.log.emit(
            BossChanged{field[enemy].id, boss.kind, change, boss.phase, field.position(enemy)});
    };

    if (absorbed > 0 && field.defences[enemy].shield == 0) {
        announce(BossChanged::Change::shield_broken);
    }
    while (boss.phase + 1 < std::ssize(spec.phases) && down_to(spec.phases[boss.phase + 1].below)) {
        const double gained = spec.phases[++boss.phase].effects.shield * field.max_hp[enemy];
        field.defences[enemy].shield = held_finite(field.defences[enemy].shield + gained);
        announce(BossChanged::Change::phase);
    }
    if (!boss.enraged && down_to(spec.enrage_below)) {
        boss.enraged = true;
        announce(BossChanged::Change::enraged);
    }
}

} // namespace td
