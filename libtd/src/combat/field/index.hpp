// Finds the enemies in a circle. It only saves time: every answer is the rules' own test.
//
// Now and then the enemies are sorted by progress into groups, each with a box around it. As
// they walk, the boxes only grow by the fastest one's step. Positions are worked out for a group
// when a circle touches its box, which then shrinks to fit again.
//
// On free paths and in mazes, what it calls progress is the distance left, with a minus sign.
#pragma once

#include "base/storage.hpp"
#include "combat/field/paths.hpp"

#include <cmath>
#include <utility>

namespace td {

// What a hit has to pass, side by side.
struct Defences {
    const EnemyTraits* traits = nullptr; // Null in a gap.
    double damage_taken = 1;             // The share that its defence lets through.
    double shield = 0;
};

class EnemyIndex {
public:
    // The field's, by slot. A gap's progress is a NaN.
    struct Columns {
        const double* progress = nullptr;
        const double* hp = nullptr;
        const Leg* legs = nullptr;
        const Defences* defences = nullptr;
    };

    // A group that a circle may reach into.
    struct Group {
        std::size_t number;
        Interval progress;  // Holds that of all its enemies.
        double gap_squared; // None is nearer to the centre.
    };

    explicit EnemyIndex(const RuleBook& book)
        : route_(book.route()), path_count_(book.board.paths().size()) {}

    void set_capacity(std::size_t slots);
    void add(EnemySlot slot);
    // Holds the first `count` slots, and no others.
    void reset(std::size_t count);
    // Call when enemies have moved or left. None has gone further than this, and none back.
    void drift(double cells) {
        drift_ += cells;
        stale_ = true;
    }
    // Call for one that has moved in any other way.
    void lose_track(EnemySlot slot);
    // Call for one that has a new leg.
    void forget_copies(EnemySlot slot) {
        const std::uint32_t entry = entry_of_[slot];
        const std::uint64_t with_padding = entry + 1 == entries_ ? ~std::uint64_t{0} : 1;
        groups_[entry / group_size].outdated |= with_padding << entry % group_size;
    }
    // Keeps the copies of HP right.
    void set_hp(EnemySlot slot, double hp) {
        if (hp_copied_) {
            const std::uint32_t entry = entry_of_[slot];
            Interval& extent = groups_[entry / group_size].hp;
            hp_[entry] = hp > 0 ? hp : not_a_number;
            extent = {std::min(extent.low, hp > 0 ? hp : infinity), std::max(extent.high, hp)};
            if (entry + 1 == entries_) {
                std::fill(&hp_[entry] + 1, hp_.data() + whole_blocks(entries_), not_a_number);
            }
        }
    }

    // Call before the members below.
    void prepare(const Columns& columns) {
        by_slot_ = columns;
        if (stale_) {
            catch_up();
        }
    }

    // Visits the groups from the exit to the entrance, or the other way, as of the last sort.
    // Returns a squared distance from the centre within which no enemy of the others is.
    template <bool backwards = false, class Simd, class Visit>
    double for_each_group(Simd simd, const Circle& circle, Visit visit) {
        const std::size_t words = (group_count() + word_bits - 1) / word_bits;
        double outside = infinity;
        for (std::size_t word = 0; word < words; ++word) {
            const std::size_t first = (backwards ? words - 1 - word : word) * word_bits;
            for (std::uint64_t near = boxes_in(simd, boxes(first), circle, gaps_.data(), outside);
                 near != 0;) {
                const std::size_t bit = backwards ? take_highest(near) : take_lowest(near);
                visit(Group{first + bit, {back_[first + bit], front_[first + bit]}, gaps_[bit]});
            }
        }
        return outside;
    }

    // These are by a group's members, padded to a whole block with some of them again.
    [[nodiscard]] const EnemySlot* slots(std::size_t group) const {
        return &slots_[group * group_size];
    }
    template <class Simd>
    Points positions(Simd simd, std::size_t group) {
        const std::size_t first = group * group_size;
        if (std::exchange(groups_[group].place_moment, moment_) != moment_) {
            place(simd, group);
        }
        return {&x_[first], &y_[first], members(group)};
    }
    // Without the padding.
    template <class Simd>
    std::uint64_t members_in(Simd simd, std::size_t group, const Circle& circle) {
        return points_in(simd, positions(simd, group), circle) &
               bits_below(std::min(group_size, entries_ - group * group_size));
    }
    // Traits that every member has.
    TraitSet shared_traits(std::size_t group) {
        if (groups_[group].outdated != 0) [[unlikely]] {
            copy_outdated(group);
        }
        return groups_[group].shared_traits;
    }
    // Call positions() first.
    [[nodiscard]] const double* progress(std::size_t group) const {
        return &progress_[group * group_size];
    }
    // Call hp_extent() first. That of a fallen enemy is a NaN.
    [[nodiscard]] const double* hp(std::size_t group) const { return &hp_[group * group_size]; }
    template <class Simd>
    Interval hp_extent(Simd simd, std::size_t group) {
        if (std::exchange(groups_[group].hp_moment, moment_) != moment_) {
            hp_copied_ = true;
            groups_[group].hp = collect<true>(simd, by_slot_.hp, slots(group), members(group),
                                              &hp_[group * group_size]);
        }
        return groups_[group].hp;
    }

    void check_invariants(std::span<const double> progress, const Leg* legs,
                          std::size_t living) const;

private:
    // When a group's copies were made, and what they have in common.
    struct Copies {
        std::uint64_t place_moment = 0;
        std::uint64_t hp_moment = 0;
        Interval hp{};
        std::uint64_t outdated = ~std::uint64_t{0}; // The members to be read anew.
        TraitSet shared_traits = ~TraitSet{0};
    };

    [[nodiscard]] std::size_t group_count() const {
        return (entries_ + group_size - 1) / group_size;
    }
    [[nodiscard]] std::size_t members(std::size_t group) const {
        return whole_blocks(std::min(group_size, entries_ - group * group_size));
    }
    [[nodiscard]] Boxes boxes(std::size_t first) const {
        return {&left_[first], &right_[first], &top_[first], &bottom_[first],
                std::min(word_bits, group_count() - first)};
    }

    template <class Simd>
    void place(Simd simd, std::size_t group) {
        const std::size_t first = group * group_size;
        const std::size_t count = members(group);
        double* const progress = &progress_[first];
        if (route_ == nullptr) {
            if (groups_[group].outdated != 0) {
                copy_outdated(group);
            }
            const Placed placed = place_on_legs(simd, legs_[group], by_slot_.progress, slots(group),
                                                count, {progress, &x_[first], &y_[first]});
            // A maze's exits are summed anew at each step, and may round another way.
            set_box(group, {placed.across, placed.down},
                    {placed.progress.low - 1e-6, placed.progress.high + 1e-6});
            return;
        }
        const Interval extent = collect(simd, by_slot_.progress, slots(group), count, progress);
        const bool empty = extent.low > extent.high;
        const Stretch* stretch = &route_->stretch_at(empty ? 0 : extent.low);
        if (!empty && extent.high >= stretch->end &&
            &route_->stretch_at(extent.high) - stretch > 9) {
            place_one_by_one(group, extent);
            return;
        }
        Box box;
        place_on<true>(simd, *stretch, progress, count, &x_[first], &y_[first]);
        if (!empty) {
            box.take_in(stretch->position(extent.low));
            while (extent.high >= stretch->end) {
                place_on<false>(simd, *++stretch, progress, count, &x_[first], &y_[first]);
                box.take_in(stretch->from);
            }
            box.take_in(stretch->position(extent.high));
        }
        set_box(group, box, extent);
    }

    struct Box {
        Interval across{};
        Interval down{};

        void take_in(Point point) {
            across = {std::min(across.low, point.x), std::max(across.high, point.x)};
            down = {std::min(down.low, point.y), std::max(down.high, point.y)};
        }
    };
    void set_box(std::size_t group, const Box& box, Interval progress) {
        left_[group] = box.across.low;
        right_[group] = box.across.high;
        top_[group] = box.down.low;
        bottom_[group] = box.down.high;
        back_[group] = progress.low;
        front_[group] = progress.high;
    }

    void place_one_by_one(std::size_t group, Interval extent);
    void copy_outdated(std::size_t group);
    void pad();
    void forget_boxes();
    void catch_up();
    void sort();
    void bucket_by_progress(std::size_t gaps);
    void bucket_by_path(std::size_t gaps);

    const Route* route_; // If it is null, there are legs.
    std::size_t path_count_;
    Columns by_slot_;
    std::size_t entries_ = 0;
    std::size_t sorted_ = 0; // The entries after these came later.
    bool stale_ = false;
    bool hp_copied_ = false; // At this moment.
    double drift_ = 0;       // That the boxes have yet to grow by.
    double since_sort_ = 0;
    std::uint64_t moment_ = 1; // Changes whenever enemies have.

    // By entry.
    std::vector<EnemySlot> slots_;
    Column<double> progress_;
    Column<double> hp_;
    Column<double> x_;
    Column<double> y_;
    std::vector<std::uint32_t> entry_of_; // By slot.

    // By group.
    std::vector<Copies> groups_;
    std::vector<GroupLegs> legs_; // Empty without legs.
    Column<double> left_;
    Column<double> right_;
    Column<double> top_;
    Column<double> bottom_;
    Column<double> back_;
    Column<double> front_;

    std::array<double, word_bits> gaps_{};
    std::size_t slot_count_ = 0;
    std::vector<std::uint32_t> buckets_;
};

} // namespace td
