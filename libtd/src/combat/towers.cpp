#include "combat/towers.hpp"

#include "base/assert.hpp"
#include "base/numbers.hpp"

namespace td {

Towers::Towers(const Board& board)
    : rows_(board.rows()), cols_(board.cols()),
      grid_(static_cast<std::size_t>(rows_) * cols_, no_slot) {}

template <class Change>
void Towers::for_each_column(Change change) {
    for (Column<double>* column :
         {&hp, &max_hp, &regen, &damage_taken, &load, &cooldown, &invulnerable, &stunned,
          &damage_dealt, &clearance, &post_clearance, &x_, &y_}) {
        change(*column);
    }
}

TowerState Towers::state(TowerSlot slot) const {
    const Tower& tower = towers_[slot];
    return {.id = tower.id,
            .kind = tower.kind,
            .cell = tower.cell,
            .levels = tower.levels,
            .heals = tower.heals,
            .targeting = tower.targeting,
            .invested = tower.invested,
            .hp = hp[slot],
            .cooldown = cooldown[slot],
            .invulnerable = invulnerable[slot],
            .load = load[slot],
            .stunned = stunned[slot],
            .damage_dealt = damage_dealt[slot],
            .kills = tower.kills,
            .target = tower.target,
            .boost = tower.boost};
}

TowerSlot Towers::search(TowerId id) const {
    const auto found = std::ranges::lower_bound(towers_, id, {}, &Tower::id);
    return found != towers_.end() && found->id == id
               ? static_cast<TowerSlot>(found - towers_.begin())
               : no_slot;
}

TowerSlot Towers::at(Cell cell) const {
    const bool inside = cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
    return inside ? grid_[cell.row * cols_ + cell.col] : no_slot;
}

void Towers::add(const TowerState& state, const TowerStats& stats) {
    TD_ASSERT(at(state.cell) == no_slot);
    TD_ASSERT(towers_.empty() || towers_.back().id < state.id);
    const TowerSlot slot = size();
    towers_.push_back({.stats = stats,
                       .kills = state.kills,
                       .targeting = state.targeting,
                       .kind = state.kind,
                       .id = state.id,
                       .cell = state.cell,
                       .levels = state.levels,
                       .heals = state.heals,
                       .invested = state.invested,
                       .target = state.target,
                       .boost = state.boost});
    for_each_column([this](auto& column) { column.resize(whole_blocks(size())); });
    x_[slot] = centre(state.cell).x;
    y_[slot] = centre(state.cell).y;
    damage_dealt[slot] = state.damage_dealt;
    hp[slot] = state.hp;
    load[slot] = state.load;
    cooldown[slot] = state.cooldown;
    invulnerable[slot] = state.invulnerable;
    stunned[slot] = state.stunned;
    set_stats(slot, stats);
    longest_timer_ = std::max({longest_timer_, state.invulnerable, state.stunned});
    grid_at(state.cell) = slot;
    ++layout_;
}

void Towers::remove(TowerSlot slot) {
    grid_at(towers_[slot].cell) = no_slot;
    towers_.erase(towers_.begin() + slot);
    for_each_column([&](auto& column) {
        column.erase(column.begin() + slot);
        column.resize(whole_blocks(size()));
    });
    for (TowerSlot later = slot; later < size(); ++later) {
        grid_at(towers_[later].cell) = later;
    }
    ++layout_;
    note_change(slot, size());
}

void Towers::set_stats(TowerSlot slot, const TowerStats& stats) {
    Tower& tower = towers_[slot];
    if (stats.max_hp != tower.stats.max_hp) {
        hp[slot] = std::min(stats.max_hp, hp[slot] * stats.max_hp / tower.stats.max_hp);
    }
    tower.stats = stats;
    damage_taken[slot] = stats.damage_taken;
    max_hp[slot] = stats.max_hp;
    regen[slot] = stats.regen;
    clearance[slot] = 0;
    note_change(slot, slot + 1);
}

void Towers::set_targeting(TowerSlot slot, Targeting targeting) {
    towers_[slot].targeting = targeting;
    towers_[slot].target = {};
    note_change(slot, slot + 1);
}

void Towers::stun(TowerSlot slot, double seconds) {
    cooldown[slot] = std::max(cooldown[slot], seconds);
    stunned[slot] = std::max(stunned[slot], seconds);
    longest_timer_ = std::max(longest_timer_, seconds);
}

void Towers::run_timers(double step) {
    if (longest_timer_ == 0) {
        return;
    }
    longest_timer_ = counted_down(longest_timer_, step);
    for (Column<double>* column : {&invulnerable, &stunned}) {
        for (double& timer : *column) {
            timer = counted_down(timer, step);
        }
    }
}

} // namespace td
