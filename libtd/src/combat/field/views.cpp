// The general store as others read it.
#include "base/assert.hpp"
#include "combat/field/field.hpp"

namespace td {

EnemyState Field::state(EnemySlot slot) const {
    const Enemy& enemy = enemies_[slot];
    const StatusList& slow = statuses_[td::index(StatusKind::slow)];
    EnemyState state{.id = enemy.id,
                     .stats = enemy.stats,
                     .hp = hp[slot],
                     .progress = progress[slot],
                     .cooldown = cooldown[slot],
                     .slow = {slow.speed(slot), slow.seconds(slot)}};
    if (const std::optional<BossStage>& boss = enemy.boss) {
        state.boss = {boss->kind, boss->phase, boss->enraged, defences[slot].shield};
    }
    return state;
}

EnemyView Field::view(EnemySlot slot) const {
    const Enemy& enemy = enemies_[slot];
    const StatusList& slow = statuses_[td::index(StatusKind::slow)];
    return {.id = enemy.id,
            .kind = enemy.stats.kind,
            .rank = enemy.stats.rank,
            .slowed = slows({slow.speed(slot), slow.seconds(slot)}),
            .boss = enemy.boss.has_value(),
            .hp = hp[slot],
            .max_hp = max_hp[slot],
            .speed = speed_[slot],
            .progress = progress[slot],
            .position = position(slot),
            .heading = book_->route().heading(progress[slot])};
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
    TD_ASSERT(leaving_.empty());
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
        TD_ASSERT(progress[slot] >= 0 && progress[slot] < book_->route().length());
        TD_ASSERT(speed_[slot] <= top_speed_);
        TD_ASSERT(needs_watching(slot) == std::ranges::binary_search(watched_, slot));
    }
    index_.check_invariants(progress, size());
}

} // namespace td
