#include "combat/lanes/crowd.hpp"

#include "base/assert.hpp"

#include <functional>

namespace td {
namespace {

Departure departure(const Lane& lane, std::size_t position, TowerId killer = {}) {
    const EnemyTag& tag = lane.tags[position];
    return {lane.ids[position], tag.kind, tag.rank, lane.progress[position], tag.gold, killer};
}

// Leaves the other members alone: no enemy in a lane has them, and clearing them is slow.
void view_lane(Route::Walk route, const Lane& lane, std::size_t position,
               std::span<EnemyView> into) {
    for (EnemyView& view : into) {
        const EnemyTag& tag = lane.tags[position];
        const double progress = lane.progress[position];
        const Stretch& step = route.steps[route.step_at(progress)];
        view.position = step.position(std::min(progress, route.length));
        view.heading = step.heading;
        view.id = lane.ids[position];
        view.kind = view.form = tag.kind;
        view.rank = tag.rank;
        view.hp = lane.hp[position];
        view.max_hp = lane.max_hp[position];
        view.speed = lane.key().speed;
        view.progress = progress;
        view.distance_left = route.length - progress;
        ++position;
    }
}

} // namespace

bool Crowd::Trial::add(const EnemyState& enemy) {
    std::size_t lane = 0;
    while (lane < count_ &&
           (tails_[lane].first != key_of(enemy) || tails_[lane].second < enemy.progress)) {
        ++lane;
    }
    if (lane == most_lanes) {
        return false;
    }
    tails_[lane] = {key_of(enemy), enemy.progress};
    count_ = std::max(count_, lane + 1);
    return true;
}

void Crowd::view(const Route& route, std::size_t first, std::span<EnemyView> into) const {
    for (const Lane& lane : lanes()) {
        const std::size_t skipped = std::min(first, lane.size());
        const std::size_t count = std::min(into.size(), lane.size() - skipped);
        view_lane(route.walk(), lane, lane.head() + skipped, into.first(count));
        first -= skipped;
        into = into.subspan(count);
    }
}

std::optional<EnemyView> Crowd::view(const Route& route, EnemyId id) const {
    for (const Lane& lane : lanes()) {
        const auto ids = std::span(lane.ids).subspan(lane.head(), lane.size());
        if (const auto found = std::ranges::lower_bound(ids, id);
            found != ids.end() && *found == id) {
            EnemyView one;
            view_lane(route.walk(), lane,
                      lane.head() + static_cast<std::size_t>(found - ids.begin()), {&one, 1});
            return one;
        }
    }
    return std::nullopt;
}

[[gnu::noinline]] EnemyRef Crowd::owner_of(const double* hp) const {
    const auto lane = std::ranges::find_if(lanes_, [hp](const Lane& candidate) {
        return std::less_equal{}(candidate.hp.data(), hp) && std::less{}(hp, &candidate.hp.back());
    });
    TD_ASSERT(lane != lanes_.end());
    return {static_cast<std::uint32_t>(lane - lanes_.begin()),
            static_cast<std::uint32_t>(hp - lane->hp.data())};
}

bool Crowd::add(const EnemyState& enemy) {
    const std::uint8_t lane = usual_lane(enemy);
    if (lane >= lanes_in_use_ || !lanes_[lane].takes(enemy)) {
        return add_to_first(enemy);
    }
    lanes_[lane].push(enemy);
    ++size_;
    return true;
}

bool Crowd::add_to_first(const EnemyState& enemy) {
    const auto takes = [&enemy](const Lane& candidate) { return candidate.takes(enemy); };
    const auto lane =
        static_cast<std::uint8_t>(std::ranges::find_if(lanes(), takes) - lanes().begin());
    if (lane == most_lanes) {
        return false;
    }
    if (lane == lanes_.size()) {
        lanes_.emplace_back(path_length_);
    }
    lanes_in_use_ = std::max<std::size_t>(lanes_in_use_, lane + 1);
    usual_lane(enemy) = lane;
    lanes_[lane].push(enemy);
    ++size_;
    return true;
}

void Crowd::clear() {
    for (Lane& lane : lanes()) {
        while (!lane.empty()) {
            lane.pop_head();
        }
    }
    lanes_in_use_ = 0;
    size_ = 0;
}

[[gnu::noinline]] void Crowd::mark_fallen(EnemyRef enemy) {
    TD_ASSERT(lanes_[enemy.lane].hp[enemy.position] <= 0);
    fallen_.emplace_back(enemy, TowerId{});
    lanes_[enemy.lane].hp[enemy.position] = fallen_hp;
}

[[gnu::noinline]] void Crowd::name_killer(int count, TowerId tower) {
    for (auto& [enemy, killer] : std::span(fallen_).last(count)) {
        killer = tower;
    }
}

void Crowd::remove_leaked(std::vector<Departure>& leaked) {
    if (occupied.all >> (word_bits - 1) == 0) { // The last zone has the exit.
        return;
    }
    for (Lane& lane : lanes()) {
        for (; lane.progress[lane.head()] >= path_length_; lane.pop_head()) {
            leaked.push_back(departure(lane, lane.head()));
        }
    }
    if (!leaked.empty()) {
        size_ -= leaked.size();
        std::ranges::sort(leaked, {}, &Departure::id);
        retire_empty_lanes();
    }
}

void Crowd::remove_fallen(std::vector<Departure>& killed) {
    std::ranges::sort(fallen_);
    for (std::size_t i = 0; i < fallen_.size();) {
        const std::uint32_t lane = fallen_[i].first.lane;
        positions_.clear();
        for (; i < fallen_.size() && fallen_[i].first.lane == lane; ++i) {
            const auto& [enemy, killer] = fallen_[i];
            positions_.push_back(enemy.position);
            killed.push_back(departure(lanes_[lane], enemy.position, killer));
        }
        lanes_[lane].remove(positions_);
    }
    size_ -= fallen_.size();
    fallen_.clear();
    std::ranges::sort(killed, {}, &Departure::id);
    retire_empty_lanes();
}

void Crowd::retire_empty_lanes() {
    for (std::size_t i = lanes_in_use_; i-- > 0;) {
        if (lanes_[i].empty()) {
            std::swap(lanes_[i], lanes_[--lanes_in_use_]);
            occupied.lanes[i] = occupied.lanes[lanes_in_use_];
        }
    }
}

void Crowd::check_invariants() const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        TD_ASSERT(lanes_[i].empty() == (i >= lanes_in_use_));
        lanes_[i].check_invariants();
        count += lanes_[i].size();
    }
    TD_ASSERT(count == size_ && fallen_.empty());
}

} // namespace td
