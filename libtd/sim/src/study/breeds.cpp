#include "study/breeds.hpp"

namespace td::sim {

Breeds::Breeds(const Game& game) : empty_(game.sandbox()) {}

const Breed& Breeds::of(EnemyKind kind, std::optional<BossKind> boss) {
    const auto [place, fresh] = known_.try_emplace({kind, boss});
    Breed& breed = place->second;
    if (!fresh) {
        return breed;
    }
    Game game = empty_;
    const EnemyId id = game.next_enemy();
    if (!game.apply(Spawn{.kind = kind, .boss = boss})) {
        return breed;
    }
    const EnemyView view = *game.enemy(id);
    breed = {.hp = view.max_hp + view.shield, .speed = view.speed, .path = view.path};
    // It may be immune to some types, and a boss may cap each hit, and then keeps its secrets.
    std::uint16_t type = 0;
    while (game.apply(Affect{id, {.damage = 1e200, .damage_type = DamageType{type}}})) {
        ++type;
    }
    (void)game.step(0, game.speed());
    for (const Event& event : game.events()) {
        if (const auto* death = std::get_if<EnemyKilled>(&event); death && death->enemy == id) {
            breed.gold += death->gold;
        } else if (const auto* birth = std::get_if<EnemySpawned>(&event);
                   birth && birth->parent == id) {
            const Breed& child = of(birth->kind);
            breed.gold += child.gold;
            breed.brood_hp += child.hp + child.brood_hp;
        }
    }
    return breed;
}

} // namespace td::sim
