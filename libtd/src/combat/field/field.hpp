// The general store: any enemies, in columns, in spawn order. It assumes nothing of their speeds,
// their order on the path or its shape. One that leaves keeps its slot, nowhere and never
// ready, until an eighth of the slots are such gaps.
#pragma once

#include "combat/field/index.hpp"
#include "combat/field/status_list.hpp"

#include <td/views.hpp>

namespace td {

// What a pass seldom reads of an enemy.
struct Enemy {
    EnemyId id{};
    EnemyStats stats{};
    std::optional<BossStage> boss{};
};

// What most games never have of one.
struct Rarities {
    Lineage lineage{};
    double charge = 0;
    double pushed = 0; // Cells, by the hits of this phase.
};

// Which of the slower ways an enemy needs. Nearly all need none, and then no more of them is read.
struct Marks {
    bool defended = false; // A hit on it may do less than its damage, or more than hurt.
    bool harasses = false; // Its attack does more than hurt one tower in the usual range.
    bool disarmed = false;
    bool held = false; // By a guard.
};

// An enemy that is about to be removed, and the blow that killed it, if one did.
struct Leaver {
    EnemySlot slot = 0;
    DamageType type{};
    TowerId tower{};
    Sight sight{};
    double left = 0; // Of the blow.
};

class Field {
public:
    explicit Field(const RuleBook& book);

    [[nodiscard]] std::size_t size() const { return used_ - gaps_.size(); }
    [[nodiscard]] std::size_t slots() const { return used_; } // With the gaps.
    Enemy& operator[](EnemySlot slot) { return enemies_[slot]; }
    const Enemy& operator[](EnemySlot slot) const { return enemies_[slot]; }
    // no_enemy if it is gone. It is quick if the enemy is at the hint.
    [[nodiscard]] EnemySlot find(EnemyId id, EnemySlot hint = 0) const;
    [[nodiscard]] const EnemyTraits& traits(EnemySlot slot) const { return *defences[slot].traits; }
    // Whether a tower with this sight can aim at it and hurt it now.
    [[nodiscard]] bool open_to(EnemySlot slot, Sight sight) const {
        return (hp[slot] > 0 || book_->combat.conventions.overkill) &&
               sight.takes(traits(slot).words);
    }
    Rarities& rarities(EnemySlot slot);

    [[nodiscard]] bool on_legs() const { return route_ == nullptr; }
    [[nodiscard]] Point position(EnemySlot slot) const {
        return on_legs() ? paths_.legs[slot].position(progress[slot])
                         : route_->position(progress[slot]);
    }
    [[nodiscard]] Point heading(EnemySlot slot) const {
        return on_legs() ? paths_.legs[slot].heading : route_->heading(progress[slot]);
    }
    [[nodiscard]] double distance_left(EnemySlot slot) const {
        return (on_legs() ? paths_.legs[slot].exit : route_->length()) - progress[slot];
    }
    [[nodiscard]] double speed(EnemySlot slot) const { return speed_[slot]; }
    [[nodiscard]] double top_speed() const { return top_speed_; } // No enemy is faster.
    [[nodiscard]] const Paths& paths() const { return paths_; }

    [[nodiscard]] EnemyState state(EnemySlot slot) const;
    [[nodiscard]] EnemyExtras extras(EnemySlot slot) const; // But for its statuses.
    [[nodiscard]] std::vector<StatusState> statuses(EnemySlot slot) const;
    [[nodiscard]] EnemyView view(EnemySlot slot) const;
    void view(std::size_t first, std::span<EnemyView> into) const;

    // The bosses, and those whose traits act in every pass. In spawn order.
    [[nodiscard]] std::span<const EnemySlot> watched() const { return watched_; }
    [[nodiscard]] EnemySlot first_boss() const;

    // These two go in spawn order.
    template <class Test>
    [[nodiscard]] bool all_of(Test test) const;
    template <class Visit>
    void for_each(Visit visit) const;
    // In spawn order if that is asked for, or if the order of hits could show in events.
    template <class Simd, class Visit>
    void for_each_in(Simd simd, const Circle& circle, Visit visit, bool in_order = false);

    EnemyIndex& index() {
        index_.prepare({progress.data(), hp.data(), paths_.legs.data(), defences.data()});
        return index_;
    }
    // The furthest that any enemy has come since it was last taken, a new one from its entrance.
    [[nodiscard]] double approach() const { return approach_ + entered_at_; }
    double take_approach() { return std::exchange(approach_, 0) + std::exchange(entered_at_, 0); }

    // Up to this many enemies will then come and go without an allocation.
    void reserve(std::size_t enemies);
    // Its id must be the highest so far. A child comes nearer to no tower than its parent was.
    void add(const EnemyState& enemy, bool child = false);
    void clear();

    // Moves and regenerates all, and runs their slows. Where enemies attack, it runs their
    // cooldowns, and calls `moved(first, count, spots)` after each batch of up to 64 slots.
    template <class Simd, class Moved>
    void walk(Simd simd, double step, Spots division, Moved moved);
    // It stays where it is until finish_pushes(), so that the hits of a phase all see one field.
    void push(EnemySlot slot, double cells);
    [[nodiscard]] bool any_pushed() const { return !pushed_.empty(); }
    void finish_pushes();
    void hold(EnemySlot slot, bool held) {
        marks[slot].held = held;
        update_speed(slot);
    }
    // For mazes: call the first for each tower that has come or gone, and then the second.
    void set_open(Cell cell, bool open);
    void reroute();

    // A stronger slow replaces a weaker, and an equal one can only prolong it.
    void slow(EnemySlot slot, Slow slow);
    StatusList& status(StatusKind kind) { return statuses_[1 + td::index(kind)]; }
    [[nodiscard]] const StatusList& status(StatusKind kind) const {
        return statuses_[1 + td::index(kind)];
    }
    // A bit for each kind that has been laid so far. The others' lists need no look.
    [[nodiscard]] std::uint64_t kinds_laid() const { return kinds_laid_; }
    // Lays or changes it, or with no seconds takes it off.
    void set_status(EnemySlot slot, const StatusState& now);

    // Whoever changes HP after walk() and the first search of a pass must do it through this.
    void set_hp(EnemySlot slot, double now) {
        hp[slot] = now;
        index_.set_hp(slot, now);
    }
    // Call when a boss's stage has changed.
    void update_traits(EnemySlot slot);
    // For an enemy whose HP has just reached 0. It stays, and can be hit, until remove_leaving.
    void mark_leaving(const Leaver& leaver) { leaving_.push_back(leaver); }

    // After walk(), those at the exit; after hits, the fallen.
    [[nodiscard]] bool any_leaving() const { return !leaving_.empty(); }
    std::span<const Leaver> leaving(); // In spawn order.
    // Appends them in that order.
    void remove_leaving(std::vector<Departure>& departures);

    void check_invariants() const;

    // By slot.
    Column<double> progress;
    Column<double> hp;
    Column<double> max_hp;
    Column<double> cooldown;
    Column<double> attack;
    std::vector<Marks> marks;
    std::vector<Defences> defences;
    // A bit for each status kind that it has or recovers from. Empty if the rules name none.
    Column<std::uint64_t> status_set;

private:
    static constexpr double vast = 1e9;   // Further than across any map, and safe to subtract.
    static constexpr double slack = 1e-9; // More than rounding adds to a step.

    template <class Change>
    void for_each_column(Change change);
    [[nodiscard]] bool is_gap(EnemySlot slot) const { return defences[slot].traits == nullptr; }
    [[nodiscard]] bool any_named_status() const { return statuses_.size() > 1; }
    [[nodiscard]] std::uint64_t statuses_on(EnemySlot slot) const {
        return any_named_status() ? status_set[slot] : 0;
    }
    [[nodiscard]] bool needs_watching(EnemySlot slot) const {
        return traits(slot).boss || traits(slot).heal > 0 || traits(slot).aura.interval > 0;
    }
    void update_speed(EnemySlot slot) {
        double now = marks[slot].held ? 0 : own_speed_[slot] * statuses_.front().speed_of(slot);
        for (std::uint64_t set = statuses_on(slot); set != 0;) {
            now = held_finite(now * statuses_[1 + take_lowest(set)].speed_of(slot));
        }
        speed_[slot] = now;
        top_speed_ = std::max(top_speed_, now);
    }
    void add_extras(EnemySlot slot, const EnemyExtras& extras);
    void arrive(EnemySlot first, std::uint64_t arrived);
    void make_gap(EnemySlot slot);
    void strip(EnemySlot slot);
    void close_gaps();

    const RuleBook* book_;
    const Route* route_;
    EnemySlot used_ = 0;
    std::vector<Enemy> enemies_;
    std::vector<Rarities> rarities_; // Empty until an enemy has any.
    Column<double> regen_;
    Column<double> own_speed_; // Before statuses.
    Column<double> speed_;
    std::vector<StatusList> statuses_; // The built-in slow, and then by kind.
    Paths paths_;
    EnemyIndex index_;
    Pool<EnemySlot> gaps_; // Rising.
    Pool<EnemySlot> watched_;
    std::vector<double> exits_; // The path's length, for each of a batch of walkers.
    bool any_regen_ = false;    // So far.
    std::uint64_t kinds_laid_ = 0;
    double top_speed_ = 0;
    double approach_ = 0;
    double entered_at_ = 0;

    std::vector<std::uint64_t> found_; // Empty between searches.
    Scratch<Leaver> leaving_;
    Scratch<EnemySlot> pushed_;
    Scratch<EnemySlot> listed_;
};

template <class Test>
bool Field::all_of(Test test) const {
    for (EnemySlot slot = 0; slot < used_; ++slot) {
        if (!is_gap(slot) && !test(slot)) {
            return false;
        }
    }
    return true;
}

template <class Visit>
void Field::for_each(Visit visit) const {
    static_cast<void>(all_of([&](EnemySlot slot) {
        visit(slot);
        return true;
    }));
}

inline void Field::slow(EnemySlot slot, Slow slow) {
    StatusList& slowed = statuses_.front();
    StatusList::Entry entry = slowed.entry(slot);
    if (entry == StatusList::absent) {
        entry = slowed.add(slot);
    } else if (slow.factor >= slowed.speed[entry]) {
        const double offered = slow.factor == slowed.speed[entry] ? slow.seconds : 0;
        slowed.seconds[entry] = std::max(slowed.seconds[entry], offered);
        return;
    }
    slowed.speed[entry] = slow.factor;
    slowed.seconds[entry] = slow.seconds;
    update_speed(slot);
}

template <class Simd, class Moved>
void Field::walk(Simd simd, double step, Spots division, Moved moved) {
    const double furthest = std::min(top_speed_ * step + slack, vast);
    index_.drift(furthest);
    approach_ += furthest;
    const bool attacking = book_->combat.conventions.enemies_attack;
    const Pace pace{step, book_->combat.attack_retry, division, book_->board.length()};
    std::array<std::int32_t, word_bits> spots;
    for (EnemySlot first = 0; first < used_; first += word_bits) {
        const std::size_t count = std::min<std::size_t>(word_bits, used_ - first);
        const Walkers some{&progress[first], &speed_[first],   &hp[first],         &regen_[first],
                           &max_hp[first],   &cooldown[first], whole_blocks(count)};
        std::uint64_t arrived = 0; // At the next turn, or without legs at the exit.
        if (!attacking) {
            arrived = stride(simd, some, step, on_legs() ? &paths_.turn_at[first] : exits_.data());
            if (any_regen_) {
                regenerate(simd, some, step);
            }
        } else if (const bool any_out = sweep(simd, some, pace, spots.data()); on_legs()) {
            arrived = reached(simd, some.progress, &paths_.turn_at[first], count);
        } else if (any_out) [[unlikely]] {
            arrived = at_least(simd, some.progress, count, pace.exit);
        }
        if (arrived != 0) [[unlikely]] {
            arrive(first, arrived);
        }
        if (attacking) {
            moved(first, count, spots.data());
        }
    }
    statuses_.front().run(simd, step, 0, [this](EnemySlot slot) {
        statuses_.front().remove(slot);
        update_speed(slot);
    });
}

// The index has an order of its own, which a set of bits undoes.
template <class Simd, class Visit>
void Field::for_each_in(Simd simd, const Circle& circle, Visit visit, bool in_order) {
    EnemyIndex& places = index();
    std::uint64_t* const found = found_.data();
    in_order = in_order || !watched_.empty() || any_named_status();
    std::size_t first_word = found_.size();
    std::size_t end_word = 0;
    places.for_each_group(simd, circle, [&](const EnemyIndex::Group& group) {
        const EnemySlot* const slots = places.slots(group.number);
        for (std::uint64_t inside = places.members_in(simd, group.number, circle); inside != 0;) {
            const EnemySlot slot = slots[take_lowest(inside)];
            if (in_order) {
                found[slot / word_bits] |= single_bit(slot % word_bits);
                first_word = std::min(first_word, slot / word_bits);
                end_word = std::max(end_word, slot / word_bits + 1);
            } else {
                visit(slot);
            }
        }
    });
    for (std::size_t word = first_word; word < end_word; ++word) {
        for (std::uint64_t some = std::exchange(found[word], 0); some != 0;) {
            visit(static_cast<EnemySlot>(word * word_bits + take_lowest(some)));
        }
    }
}

} // namespace td
