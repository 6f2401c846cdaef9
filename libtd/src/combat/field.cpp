#include "combat/field.hpp"

#include <functional>

namespace td {
namespace {

bool marches(const EnemyState& enemy) {
    return !enemy.boss && enemy.slow == Slow{} && enemy.stats.defence == 0;
}

Departure departure(const EnemyState& enemy) {
    return {enemy.id, enemy.stats.kind, enemy.stats.rank, enemy.progress, enemy.stats.gold};
}

Departure departure(const Lane& lane, std::size_t position) {
    const EnemyTag& tag = lane.tags[position];
    return {lane.ids[position], tag.kind, tag.rank, lane.progress[position], tag.gold};
}

void lay_slow(Slow& current, Slow laid) {
    if (laid.factor < current.factor ||
        (laid.factor == current.factor && laid.seconds > current.seconds)) {
        current = laid;
    }
}

} // namespace

std::vector<EnemyState> Field::in_spawn_order() const {
    std::vector<EnemyState> enemies;
    enemies.reserve(size_);
    enemies.assign(loose_.begin(), loose_.end());
    std::vector<EnemyState> lane_enemies;
    std::vector<EnemyState> merged;
    merged.reserve(size_);
    for (const Lane& lane : lanes()) {
        lane_enemies.clear();
        for (std::size_t i = lane.head(); i < lane.tail(); ++i) {
            lane_enemies.push_back(lane.enemy(i));
        }
        merged.clear();
        std::ranges::merge(enemies, lane_enemies, std::back_inserter(merged), {}, &EnemyState::id,
                           &EnemyState::id);
        enemies.swap(merged);
    }
    return enemies;
}

[[gnu::noinline]] EnemyRef Field::owner_of(const double* hp) const {
    const auto lane = std::ranges::find_if(lanes_, [hp](const Lane& candidate) {
        return std::less_equal{}(candidate.hp.data(), hp) && std::less{}(hp, &candidate.hp.back());
    });
    return {static_cast<std::uint32_t>(lane - lanes_.begin()),
            static_cast<std::uint32_t>(hp - lane->hp.data())};
}

void Field::reserve(std::size_t enemies) {
    small_field_ = std::max(small_field_, enemies);
    loose_.reserve(enemies);
    fallen_.reserve(enemies);
}

void Field::add(const EnemyState& enemy) {
    if (size_++ == small_field_ && lanes_in_use_ == 0) {
        std::erase_if(loose_, [this](const EnemyState& earlier) { return join_lane(earlier); });
    }
    const bool crowded = size_ > small_field_ || lanes_in_use_ > 0;
    if (!crowded || !join_lane(enemy)) {
        loose_.push_back(enemy);
    }
}

bool Field::join_lane(const EnemyState& enemy) {
    if (!marches(enemy)) {
        return false;
    }
    std::uint8_t& lane = usual_lanes_[index(enemy.stats.kind) % usual_lanes_.size()];
    if (lane >= lanes_in_use_ || !lanes_[lane].takes(enemy)) {
        const auto takes = [&enemy](const Lane& candidate) { return candidate.takes(enemy); };
        lane = static_cast<std::uint8_t>(std::ranges::find_if(lanes(), takes) - lanes().begin());
        if (lane == most_lanes) {
            return false;
        }
        if (lane == lanes_.size()) {
            lanes_.emplace_back(route_->length());
        }
        lanes_in_use_ = std::max<std::size_t>(lanes_in_use_, lane + 1);
    }
    lanes_[lane].push(enemy);
    return true;
}

[[gnu::noinline]] void Field::mark_fallen(EnemyRef enemy) {
    fallen_.push_back(enemy);
    if (enemy.lane != EnemyRef::loose) {
        lanes_[enemy.lane].hp[enemy.position] = fallen_hp;
    }
}

void Field::slow_down(EnemyRef enemy, Slow slow) {
    if (enemy.lane == EnemyRef::loose) {
        lay_slow(loose_[enemy.position].slow, slow);
    } else {
        slowed_.push_back({enemy, slow});
    }
}

void Field::remove_leaked(std::vector<Departure>& leaked) {
    const double exit = route_->length();
    for (Lane& lane : lanes()) {
        for (; lane.progress[lane.head()] >= exit; lane.pop_head()) {
            leaked.push_back(departure(lane, lane.head()));
        }
    }
    std::erase_if(loose_, [&](const EnemyState& enemy) {
        if (enemy.progress >= exit) {
            leaked.push_back(departure(enemy));
        }
        return enemy.progress >= exit;
    });
    if (!leaked.empty()) {
        size_ -= leaked.size();
        std::ranges::sort(leaked, {}, &Departure::id);
        retire_empty_lanes();
    }
}

void Field::remove_fallen(std::vector<Departure>& killed) {
    for (const auto [lane, position] : fallen_) {
        killed.push_back(lane == EnemyRef::loose ? departure(loose_[position])
                                                 : departure(lanes_[lane], position));
    }
    size_ -= killed.size();
    std::ranges::sort(killed, {}, &Departure::id);

    if (std::erase_if(fallen_, [](EnemyRef enemy) { return enemy.lane == EnemyRef::loose; }) > 0) {
        std::erase_if(loose_, [](const EnemyState& enemy) { return enemy.hp <= 0; });
    }
    if (!slowed_.empty()) {
        loosen_slowed();
    }
    remove_from_lanes();
}

// Copies the slowed that still live into the loose list, and has their lanes drop them.
void Field::loosen_slowed() {
    std::ranges::sort(slowed_, {}, &Slowed::enemy);
    for (std::size_t i = 0; i < slowed_.size(); ++i) {
        const auto [enemy, slow] = slowed_[i];
        if (lanes_[enemy.lane].hp[enemy.position] == fallen_hp) {
            continue;
        }
        if (i == 0 || slowed_[i - 1].enemy != enemy) {
            loose_.push_back(lanes_[enemy.lane].enemy(enemy.position));
            fallen_.push_back(enemy);
        }
        lay_slow(loose_.back().slow, slow);
    }
    slowed_.clear();
    std::ranges::sort(loose_, {}, &EnemyState::id);
}

void Field::remove_from_lanes() {
    std::ranges::sort(fallen_);
    for (std::size_t i = 0; i < fallen_.size();) {
        const std::uint32_t lane = fallen_[i].lane;
        positions_.clear();
        for (; i < fallen_.size() && fallen_[i].lane == lane; ++i) {
            positions_.push_back(fallen_[i].position);
        }
        lanes_[lane].remove(positions_);
    }
    fallen_.clear();
    retire_empty_lanes();
}

void Field::retire_empty_lanes() {
    for (std::size_t i = lanes_in_use_; i-- > 0;) {
        if (lanes_[i].empty()) {
            std::swap(lanes_[i], lanes_[--lanes_in_use_]);
            occupied.lanes[i] = occupied.lanes[lanes_in_use_];
        }
    }
}

} // namespace td
