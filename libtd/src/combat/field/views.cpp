// The general store as others read it.
#include "base/assert.hpp"
#include "combat/field/field.hpp"

namespace td {

EnemySlot Field::find(EnemyId id, EnemySlot hint) const {
    if (hint >= used_ || enemies_[hint].id != id) { // A gap keeps its id.
        const auto all = std::span(enemies_).first(used_);
        hint =
            static_cast<EnemySlot>(std::ranges::lower_bound(all, id, {}, &Enemy::id) - all.begin());
    }
    return hint < used_ && enemies_[hint].id == id && !is_gap(hint) ? hint : no_enemy;
}

EnemyExtras Field::extras(EnemySlot slot) const {
    EnemyExtras extras{.shield = enemies_[slot].boss ? 0 : defences[slot].shield};
    if (on_legs()) {
        extras.path = paths_.legs[slot].path;
        extras.step = paths_.step(slot);
    }
    if (!rarities_.empty()) {
        extras.lineage = rarities_[slot].lineage;
        extras.charge = rarities_[slot].charge;
    }
    return extras;
}

std::vector<StatusState> Field::statuses(EnemySlot slot) const {
    std::vector<StatusState> all;
    for (std::uint64_t set = statuses_on(slot); set != 0;) {
        const auto kind = static_cast<StatusKind>(take_lowest(set));
        const StatusList& list = status(kind);
        const StatusList::Details& details = list.details[list.entry(slot)];
        all.push_back({kind, details.stacks, list.seconds_of(slot), details.tower});
    }
    return all;
}

EnemyState Field::state(EnemySlot slot) const {
    const Enemy& enemy = enemies_[slot];
    const StatusList& slow = statuses_.front();
    EnemyState state{.id = enemy.id,
                     .stats = enemy.stats,
                     .hp = hp[slot],
                     .progress = progress[slot],
                     .cooldown = cooldown[slot],
                     .slow = {slow.speed_of(slot), slow.seconds_of(slot)}};
    if (const std::optional<BossStage>& boss = enemy.boss) {
        state.boss = {boss->kind, boss->phase, boss->enraged, defences[slot].shield};
    }
    EnemyExtras more = extras(slot);
    more.statuses = statuses(slot);
    if (more != EnemyExtras{}) {
        state.extras = std::move(more);
    }
    return state;
}

EnemyView Field::view(EnemySlot slot) const {
    const Enemy& enemy = enemies_[slot];
    const StatusList& slow = statuses_.front();
    EnemyView view{enemy.id,
                   book_->kind_of(enemy.stats.kind),
                   enemy.stats.rank,
                   slows({slow.speed_of(slot), slow.seconds_of(slot)}),
                   enemy.boss.has_value(),
                   hp[slot],
                   max_hp[slot],
                   speed_[slot],
                   progress[slot],
                   position(slot),
                   heading(slot),
                   distance_left(slot),
                   defences[slot].shield,
                   0,
                   rarities_.empty() ? 0 : rarities_[slot].lineage.tag,
                   on_legs() ? paths_.legs[slot].path : PathId{},
                   marks[slot].held,
                   enemy.stats.kind};
    for (std::uint64_t set = statuses_on(slot); set != 0;) {
        const std::size_t kind = take_lowest(set);
        const StatusList& list = statuses_[1 + kind];
        view.statuses |= list.details[list.entry(slot)].stacks > 0 ? single_bit(kind) : 0;
        view.slowed = view.slowed || list.speed_of(slot) < 1;
    }
    return view;
}

void Field::view(std::size_t first, std::span<EnemyView> into) const {
    // The enemies before a gap are its slot less its own position among the gaps.
    const auto passed = std::ranges::partition_point(gaps_, [&](const EnemySlot& gap) {
        return gap - static_cast<std::size_t>(&gap - gaps_.data()) <= first;
    });
    auto slot = static_cast<EnemySlot>(first + static_cast<std::size_t>(passed - gaps_.begin()));
    for (auto next = into.begin(); next != into.end() && slot < used_; ++slot) {
        if (!is_gap(slot)) {
            *next++ = view(slot);
        }
    }
}

EnemySlot Field::first_boss() const {
    const auto boss =
        std::ranges::find_if(watched_, [this](EnemySlot slot) { return traits(slot).boss; });
    return boss == watched_.end() ? no_enemy : *boss;
}

void Field::check_invariants() const {
    TD_ASSERT(leaving_.empty() && pushed_.empty());
    for (EnemySlot slot = 0; slot < enemies_.size(); ++slot) {
        TD_ASSERT(is_gap(slot) == (slot >= used_ || std::ranges::binary_search(gaps_, slot)));
        if (is_gap(slot)) {
            TD_ASSERT(speed_[slot] == 0 && std::isnan(progress[slot]) &&
                      cooldown[slot] == infinity);
            for (const StatusList& status : statuses_) {
                TD_ASSERT(!status.has(slot));
            }
            continue;
        }
        TD_ASSERT(slot == 0 || enemies_[slot - 1].id < enemies_[slot].id);
        TD_ASSERT(hp[slot] > 0 && hp[slot] <= max_hp[slot]);
        TD_ASSERT(progress[slot] >= 0 && (distance_left(slot) > 0 || paths_.any_maze()));
        TD_ASSERT(std::popcount(statuses_on(slot)) <= limits::enemy_statuses);
        for (std::size_t kind = 0; kind < book_->statuses.size(); ++kind) {
            TD_ASSERT(statuses_[1 + kind].has(slot) ==
                      ((status_set[slot] & single_bit(kind)) != 0));
        }
        TD_ASSERT(speed_[slot] <= top_speed_);
        TD_ASSERT(needs_watching(slot) == std::ranges::binary_search(watched_, slot));
    }
    index_.check_invariants(progress, paths_.legs.data(), size());
}

} // namespace td
