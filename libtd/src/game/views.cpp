// Builds the public views from the battle's own layout.
#include "base/float_mode.hpp"
#include "game/game_state.hpp"

namespace td {
namespace {

TowerView view_of(const Battle& battle, TowerSlot slot) {
    const Towers& towers = battle.towers;
    const Tower& tower = towers[slot];
    return {.id = tower.id,
            .kind = battle.book->kind_of(tower.kind),
            .cell = tower.cell,
            .hp = towers.hp[slot],
            .stats = tower.stats,
            .levels = tower.levels,
            .heals = tower.heals,
            .tier = tier_of(*battle.book, tower.levels),
            .targeting = tower.targeting,
            .invested = tower.invested,
            .cooldown = towers.cooldown[slot],
            .invulnerable = towers.invulnerable[slot],
            .stunned = towers.stunned[slot],
            .damage_dealt = towers.damage_dealt[slot],
            .kills = tower.kills,
            .target = tower.target,
            .boosted = tower.boost.seconds,
            .form = tower.kind};
}

ProjectileView view_of(const RuleBook& book, const ProjectileState& own) {
    const ProjectileSpec& spec = *book.traits(own.shot.kind).projectile;
    const Point to = spec.flight == Flight::straight
                         ? moved(own.at, own.aim, spec.speed * own.seconds)
                         : own.aim;
    return {own.id,     own.shot.tower, book.kind_of(own.shot.kind), own.from, own.at, to,
            spec.speed, own.target};
}

ZoneView view_of(const RuleBook& book, const ZoneState& own) {
    const ZoneSpec& spec = *book.traits(own.kind).zone;
    return {own.id,
            own.tower,
            book.kind_of(own.kind),
            spec.trap,
            own.at,
            spec.radius,
            counted_down(spec.seconds, own.age)};
}

GuardView view_of(const Battle& battle, const Squad& squad, std::size_t guard) {
    const GuardState& own = squad.guards[guard];
    const TowerKind kind = battle.towers[battle.towers.find(squad.tower)].kind;
    return {.tower = squad.tower,
            .guard = static_cast<int>(guard),
            .post = squad.post,
            .hp = own.hp,
            .max_hp = battle.book->traits(kind).guards->hp,
            .respawn = own.hp == 0 ? own.wait : 0,
            .enemy = battle.field.find(own.enemy) != no_enemy ? own.enemy : EnemyId{}};
}

template <class States, class View>
void view_each(const RuleBook& book, const States& states, std::size_t first,
               std::span<View> into) {
    const StandardFloatMode float_mode;
    for (std::size_t i = 0; i < into.size() && first + i < states.size(); ++i) {
        into[i] = view_of(book, states[first + i]);
    }
}

} // namespace

template <>
void ViewRange<TowerView>::read(const Game& game, std::size_t first, std::span<TowerView> into) {
    const Battle& battle = GameState::of(game).battle;
    for (std::size_t i = 0; i < into.size() && first + i < battle.towers.size(); ++i) {
        into[i] = view_of(battle, static_cast<TowerSlot>(first + i));
    }
}

template <>
void ViewRange<EnemyView>::read(const Game& game, std::size_t first, std::span<EnemyView> into) {
    const Battle& battle = GameState::of(game).battle;
    if (first == 0) { // The iterator reads its later batches into the same views.
        std::fill_n(into.begin(), std::min(into.size(), battle.enemy_count), EnemyView{});
    }
    view_enemies(battle, first, into);
}

template <>
void ViewRange<ProjectileView>::read(const Game& game, std::size_t first,
                                     std::span<ProjectileView> into) {
    const Battle& battle = GameState::of(game).battle;
    view_each(*battle.book, battle.projectiles, first, into);
}

template <>
void ViewRange<ZoneView>::read(const Game& game, std::size_t first, std::span<ZoneView> into) {
    const Battle& battle = GameState::of(game).battle;
    view_each(*battle.book, battle.zones, first, into);
}

template <>
void ViewRange<GuardView>::read(const Game& game, std::size_t first, std::span<GuardView> into) {
    const Battle& battle = GameState::of(game).battle;
    auto next = into.begin();
    for (const Squad& squad : battle.squads) {
        for (std::size_t guard = first; guard < squad.guards.size() && next != into.end();
             ++guard) {
            *next++ = view_of(battle, squad, guard);
        }
        first -= std::min(first, squad.guards.size());
    }
}

ViewRange<ProjectileView> Game::projectiles() const {
    return {*this, state_->battle.projectiles.size()};
}

ViewRange<ZoneView> Game::zones() const { return {*this, state_->battle.zones.size()}; }

ViewRange<GuardView> Game::guards() const {
    std::size_t count = 0;
    for (const Squad& squad : state_->battle.squads) {
        count += squad.guards.size();
    }
    return {*this, count};
}

ViewRange<TowerView> Game::towers() const { return {*this, state_->battle.towers.size()}; }

ViewRange<EnemyView> Game::enemies() const { return {*this, state_->battle.enemy_count}; }

std::optional<TowerView> Game::tower_at(Cell cell) const {
    const TowerSlot slot = state_->battle.towers.at(cell);
    return slot == no_slot ? std::nullopt : std::optional(view_of(state_->battle, slot));
}

std::optional<TowerView> Game::tower(TowerId id) const {
    const TowerSlot slot = state_->battle.towers.find(id);
    return slot == no_slot ? std::nullopt : std::optional(view_of(state_->battle, slot));
}

std::optional<EnemyView> Game::enemy(EnemyId id) const { return view_enemy(state_->battle, id); }

std::vector<StatusView> Game::statuses(EnemyId enemy) const {
    const Field& field = state_->battle.field;
    std::vector<StatusView> views;
    if (const EnemySlot slot = field.find(enemy); slot != no_enemy) {
        for (const StatusState& status : field.statuses(slot)) {
            if (status.stacks > 0) {
                views.push_back({status.kind, status.stacks, status.seconds, status.tower});
            }
        }
    }
    return views;
}

std::vector<Point> Game::route(PathId path) const {
    const StandardFloatMode float_mode;
    return index(path) < arena().board().paths().size() ? state_->battle.field.paths().route(path)
                                                        : std::vector<Point>{};
}

std::optional<BossView> Game::boss() const {
    const Field& field = state_->battle.field;
    const EnemySlot slot = field.first_boss();
    if (slot == no_enemy) {
        return std::nullopt;
    }
    const auto [kind, phase, enraged] = *field[slot].boss;
    return BossView{field.view(slot), kind, phase, enraged, field.defences[slot].shield};
}

} // namespace td
