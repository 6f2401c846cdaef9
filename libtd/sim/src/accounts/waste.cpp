#include "accounts/waste.hpp"

#include <algorithm>

namespace td::sim {
namespace {

constexpr int block_steps = 20;
constexpr std::size_t thinnest = 384; // One block in so many.

template <class Items, class Id>
auto* with_id(Items& items, Id id) {
    const auto found = std::ranges::lower_bound(items, id, {}, &Items::value_type::id);
    return found != items.end() && found->id == id ? &*found : nullptr;
}

bool is_near(Point at, Point from, Point to, double radius) {
    const Point line{to.x - from.x, to.y - from.y};
    const Point off{at.x - from.x, at.y - from.y};
    const double length = line.x * line.x + line.y * line.y;
    const double along =
        length > 0 ? std::clamp((off.x * line.x + off.y * line.y) / length, 0.0, 1.0) : 0;
    const Point gap{off.x - along * line.x, off.y - along * line.y};
    return gap.x * gap.x + gap.y * gap.y <= radius * radius + 1e-9;
}

bool may_bear_on_enemies(const Event& event) { return !std::holds_alternative<TowerHit>(event); }

} // namespace

WasteAudit::WasteAudit(const Rules& rules, std::uint64_t seed) : chance_(seed) {
    for (std::size_t kind = 0; kind < rules.statuses().size(); ++kind) {
        hurting_ |= std::uint64_t{rules.statuses()[kind].damage > 0} << kind;
    }
}

void WasteAudit::after_command(const Game& game) {
    if (weight_ > 0) {
        look(game, before_);
    }
}

void WasteAudit::after_step(const Game& game, std::span<TowerLine> lines) {
    if (weight_ > 0 &&
        (!before_.burns.empty() || std::ranges::any_of(game.events(), may_bear_on_enemies))) {
        look(game, now_);
        if (find_victims(game)) {
            find_touches(game);
            share_out(lines);
        }
        std::swap(before_, now_);
    }
    if (--steps_left_ > 0) {
        return;
    }
    steps_left_ = block_steps;
    const std::size_t one_in =
        std::clamp<std::size_t>(game.enemies().size() + game.towers().size(), 2, thinnest) - 1;
    weight_ = chance_.seed() % one_in == 0 ? static_cast<double>(one_in) : 0;
    after_command(game);
}

void WasteAudit::look(const Game& game, Look& into) const {
    into.guns.clear();
    for (const TowerView& tower : game.towers()) {
        into.guns.push_back({tower.id, tower.kind, tower.stats.splash_share, tower.damage_dealt});
    }
    into.foes.clear();
    into.burns.clear();
    for (const EnemyView& enemy : game.enemies()) {
        into.foes.push_back(
            {enemy.id, enemy.position, enemy.hp + enemy.shield, enemy.max_hp + enemy.shield});
        if ((enemy.statuses & hurting_) == 0) {
            continue;
        }
        for (const StatusView& status : game.statuses(enemy.id)) {
            if ((hurting_ >> index(status.kind) & 1) != 0) {
                into.burns.push_back({enemy.id, status.tower});
            }
        }
    }
    std::ranges::sort(into.foes, {}, &Foe::id);
}

// False if the step cannot be audited: a tower took its figures with it, or an enemy fell unseen.
bool WasteAudit::find_victims(const Game& game) {
    victims_.clear();
    for (const Foe& foe : now_.foes) {
        const Foe* was = with_id(before_.foes, foe.id);
        victims_.push_back(
            {foe.id, foe.at, std::max(0.0, (was != nullptr ? was->life : foe.full) - foe.life)});
    }
    for (const Event& event : game.events()) {
        if (std::holds_alternative<TowerDestroyed>(event)) {
            return false;
        }
        if (const auto* kill = std::get_if<EnemyKilled>(&event)) {
            const Foe* was = with_id(before_.foes, kill->enemy);
            if (was == nullptr) {
                return false;
            }
            victims_.push_back({kill->enemy, kill->at, was->life});
        }
    }
    std::ranges::sort(victims_, {}, &Victim::id);
    return true;
}

// All but the enemy that `how` names.
void WasteAudit::touch_around(Point from, Point to, double radius, const Touch& how) {
    for (std::size_t i = 0; radius > 0 && i < victims_.size(); ++i) {
        if (victims_[i].id != how.enemy && is_near(victims_[i].at, from, to, radius)) {
            touches_.push_back({victims_[i].id, how.tower, how.share});
        }
    }
}

void WasteAudit::find_touches(const Game& game) {
    touches_ = before_.burns;
    const auto land = [&](const auto& shot, EnemyId target) {
        if (const Gun* gun = with_id(now_.guns, shot.tower)) {
            touches_.push_back({target, shot.tower});
            touch_around(shot.at, shot.at, shot.radius, {target, shot.tower, gun->splash_share});
        }
    };
    for (const Event& event : game.events()) {
        if (const auto* shot = std::get_if<TowerFired>(&event)) {
            land(*shot, shot->target);
        } else if (const auto* flown = std::get_if<ProjectileChanged>(&event);
                   flown != nullptr && flown->change == ProjectileChanged::Change::hit) {
            land(*flown, flown->enemy);
        } else if (const auto* jump = std::get_if<ChainJumped>(&event)) {
            touches_.push_back({jump->enemy, jump->tower});
        } else if (const auto* guard = std::get_if<GuardChanged>(&event);
                   guard != nullptr && guard->change == GuardChanged::Change::struck) {
            touches_.push_back({guard->enemy, guard->tower});
        } else if (const auto* zone = std::get_if<ZoneChanged>(&event);
                   zone != nullptr && zone->change == ZoneChanged::Change::struck) {
            touch_around(zone->at, zone->at, zone->radius, {.tower = zone->tower});
        } else if (const auto* beam = std::get_if<BeamFired>(&event)) {
            touch_around(beam->from, beam->to, beam->width / 2, {.tower = beam->tower});
        } else if (const auto* ring = std::get_if<AreaDamaged>(&event)) {
            const Cell cell{static_cast<int>(ring->at.y), static_cast<int>(ring->at.x)};
            if (const auto tower = game.tower_at(cell); tower && centre(cell) == ring->at) {
                touch_around(ring->at, ring->at, ring->radius, {.tower = tower->id});
            }
        }
    }
}

// An enemy's loss goes to the towers that touched it, as they dealt; or to all, if no event tells.
void WasteAudit::share_out(std::span<TowerLine> lines) {
    double all = 0;
    for (Gun& gun : now_.guns) {
        const Gun* was = with_id(before_.guns, gun.id);
        gun.fresh = gun.dealt - (was != nullptr ? was->dealt : 0);
        all += gun.fresh;
    }
    if (!(all > 0)) {
        return;
    }
    const auto gun_of = [this](const Touch& one) { return with_id(now_.guns, one.tower); };
    std::erase_if(touches_, [&](const Touch& one) {
        const Gun* gun = gun_of(one);
        return gun == nullptr || !(one.share * gun->fresh > 0) || !with_id(victims_, one.enemy);
    });
    for (const Touch& one : touches_) {
        gun_of(one)->shares += one.share;
    }
    for (Touch& one : touches_) {
        const Gun& gun = *gun_of(one);
        one.share *= gun.fresh / gun.shares;
        with_id(victims_, one.enemy)->claims += one.share;
    }
    for (const Touch& one : touches_) {
        const Victim& victim = *with_id(victims_, one.enemy);
        lines[index(gun_of(one)->kind)].landed +=
            weight_ * victim.loss * (one.share / victim.claims);
    }
    double unclaimed = 0;
    for (const Victim& victim : victims_) {
        unclaimed += victim.claims > 0 ? 0 : victim.loss;
    }
    for (const Gun& gun : now_.guns) {
        lines[index(gun.kind)].audited += weight_ * gun.fresh;
        lines[index(gun.kind)].landed += weight_ * unclaimed * (gun.fresh / all);
    }
}

} // namespace td::sim
