#include "combat/field/index.hpp"

#include "base/assert.hpp"

#include <numeric>

namespace td {
namespace {

constexpr Interval anywhere{-infinity, infinity};
// Cells that the fastest enemy walks between two sorts.
constexpr double sort_distance = 2.5;

} // namespace

void EnemyIndex::set_capacity(std::size_t slots) {
    const std::size_t most_groups = whole_blocks((slots + group_size - 1) / group_size);
    slots_.resize(slots);
    entry_of_.resize(slots);
    buckets_.resize(slots + 2);
    groups_.resize(most_groups);
    legs_.resize(route_ == nullptr ? most_groups : 0);
    for (Column<double>* column : {&progress_, &hp_, &x_, &y_}) {
        column->resize(slots);
    }
    for (Column<double>* column : {&left_, &right_, &top_, &bottom_, &back_, &front_}) {
        column->resize(most_groups);
    }
}

void EnemyIndex::pad() {
    for (std::size_t entry = entries_; entry % block != 0; ++entry) {
        slots_[entry] = slots_[entries_ - 1];
    }
}

// Those past the last group hold nothing.
void EnemyIndex::forget_boxes() {
    for (std::size_t group = 0; group < whole_blocks(group_count()); ++group) {
        set_box(group, group < group_count() ? Box{anywhere, anywhere} : Box{}, anywhere);
        groups_[group] = {};
    }
}

void EnemyIndex::add(EnemySlot slot) {
    TD_ASSERT(slot == slot_count_);
    ++slot_count_;
    const std::size_t group = entries_ / group_size;
    if (entries_ % (block * group_size) == 0) {
        for (std::size_t later = group + 1; later < group + block; ++later) {
            set_box(later, {}, {});
        }
    }
    set_box(group, {anywhere, anywhere}, anywhere);
    entry_of_[slot] = static_cast<std::uint32_t>(entries_);
    slots_[entries_++] = slot;
    forget_copies(slot);
    pad();
    stale_ = true;
}

void EnemyIndex::reset(std::size_t count) {
    slot_count_ = entries_ = count;
    sorted_ = 0;
    for (EnemySlot slot = 0; slot < count; ++slot) {
        slots_[slot] = slot;
        entry_of_[slot] = slot;
    }
    forget_boxes();
    pad();
    stale_ = true;
}

// For a group that is strung out over many corners.
[[gnu::noinline]] void EnemyIndex::place_one_by_one(std::size_t group, Interval extent) {
    Box box;
    for (std::size_t i = group * group_size; i < group * group_size + members(group); ++i) {
        Point at{not_a_number, not_a_number};
        if (!std::isnan(progress_[i])) {
            at = route_->position(progress_[i]);
            box.take_in(at);
        }
        x_[i] = at.x;
        y_[i] = at.y;
    }
    set_box(group, box, extent);
}

[[gnu::noinline]] void EnemyIndex::copy_outdated(std::size_t group) {
    Copies& copies = groups_[group];
    for (std::uint64_t left = std::exchange(copies.outdated, 0) & bits_below(members(group));
         left != 0;) {
        const std::size_t i = take_lowest(left);
        const EnemySlot slot = slots(group)[i];
        if (const EnemyTraits* const traits = by_slot_.defences[slot].traits) {
            copies.shared_traits &= traits->words;
        }
        if (route_ == nullptr) {
            const Leg& leg = by_slot_.legs[slot];
            GroupLegs& own = legs_[group];
            own.from_x[i] = leg.from.x;
            own.from_y[i] = leg.from.y;
            own.heading_x[i] = leg.heading.x;
            own.heading_y[i] = leg.heading.y;
            own.begin[i] = leg.begin;
            own.exit[i] = leg.exit;
        }
    }
}

void EnemyIndex::lose_track(EnemySlot slot) {
    set_box(entry_of_[slot] / group_size, {anywhere, anywhere}, anywhere);
    forget_copies(slot);
    stale_ = true;
}

[[gnu::noinline]] void EnemyIndex::catch_up() {
    const double cells = std::exchange(drift_, 0);
    stale_ = false;
    hp_copied_ = false;
    ++moment_;
    since_sort_ += cells;
    if (group_count() > 1 &&
        (since_sort_ > sort_distance || entries_ > sorted_ + sorted_ / 4 + group_size)) {
        sort();
        return;
    }
    const auto widen = [cells, count = group_count()](Column<double>& edges, double sign) {
        for (double& edge : std::span(edges).first(count)) {
            edge += sign * cells;
        }
    };
    widen(left_, -1);
    widen(top_, -1);
    widen(right_, 1);
    widen(bottom_, 1);
    widen(front_, 1);
}

// These two leave each slot's bucket in `entry_of_`. The buckets lie along the part of the path
// that the groups cover, or along each path in turn.
void EnemyIndex::bucket_by_progress(std::size_t gaps) {
    Interval all;
    for (std::size_t group = 0; group < group_count(); ++group) {
        const bool known = back_[group] > -infinity;
        const Interval own = known ? Interval{back_[group], front_[group] + since_sort_}
                                   : collect(baseline::Simd{}, by_slot_.progress, slots(group),
                                             members(group), &progress_[group * group_size]);
        all = {std::min(all.low, own.low), std::max(all.high, own.high)};
    }
    const double front = std::min(all.high, route_->length());
    const auto last = static_cast<double>(gaps);
    const double scale = (last - 1) / std::max(front - all.low, 1.0);
    std::uint32_t* const bucket = entry_of_.data();
    const double* const progress = by_slot_.progress;
    for (std::size_t slot = 0, count = slot_count_; slot < count; ++slot) {
        const double place = (front - progress[slot]) * scale;
        bucket[slot] = static_cast<std::int32_t>(place < last ? place : last);
    }
}

void EnemyIndex::bucket_by_path(std::size_t gaps) {
    const auto left = [this](std::size_t slot) {
        return std::abs(by_slot_.legs[slot].exit - by_slot_.progress[slot]);
    };
    double longest = 1;
    for (std::size_t slot = 0; slot < slot_count_; ++slot) {
        longest = std::max(longest, left(slot));
    }
    const auto last = static_cast<double>(gaps);
    const double scale = (last - 1) / (longest * static_cast<double>(path_count_));
    for (std::size_t slot = 0; slot < slot_count_; ++slot) {
        const double place =
            (static_cast<double>(index(by_slot_.legs[slot].path)) * longest + left(slot)) * scale;
        entry_of_[slot] = static_cast<std::int32_t>(place < last ? place : last);
    }
}

// By counting. Gaps come last, and are dropped.
void EnemyIndex::sort() {
    const std::size_t last = slot_count_ / 4 + 1;
    if (route_ != nullptr) {
        bucket_by_progress(last);
    } else {
        bucket_by_path(last);
    }
    const std::span<std::uint32_t> buckets(buckets_.data(), last + 1);
    const std::span<std::uint32_t> entry_of(entry_of_.data(), slot_count_);
    std::ranges::fill(buckets, 0);
    for (const std::uint32_t bucket : entry_of) {
        ++buckets[bucket];
    }
    std::exclusive_scan(buckets.begin(), buckets.end(), buckets.begin(), 0U);
    entries_ = sorted_ = buckets[last];
    EnemySlot* const slots = slots_.data();
    for (EnemySlot slot = 0; slot < entry_of.size(); ++slot) {
        const std::uint32_t entry = buckets[entry_of[slot]]++;
        slots[entry] = slot;
        entry_of[slot] = entry;
    }
    pad();
    forget_boxes();
    since_sort_ = 0;
}

void EnemyIndex::check_invariants(std::span<const double> progress, const Leg* legs,
                                  std::size_t living) const {
    for (std::size_t entry = 0; entry < entries_; ++entry) {
        const std::size_t group = entry / group_size;
        const EnemySlot slot = slots_[entry];
        if (std::isnan(progress[slot])) {
            continue;
        }
        const bool free = route_ == nullptr;
        const Point at =
            free ? legs[slot].position(progress[slot]) : route_->position(progress[slot]);
        const double walked = progress[slot] - (free ? legs[slot].exit : 0);
        TD_ASSERT(entry_of_[slots_[entry]] == entry);
        TD_ASSERT(at.x >= left_[group] - drift_ && at.x <= right_[group] + drift_);
        TD_ASSERT(at.y >= top_[group] - drift_ && at.y <= bottom_[group] + drift_);
        TD_ASSERT(walked >= back_[group] && walked <= front_[group] + drift_);
        --living;
    }
    TD_ASSERT(living == 0);
}

} // namespace td
