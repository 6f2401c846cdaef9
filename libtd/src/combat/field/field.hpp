// The general store: any enemies, in columns, in spawn order. It assumes nothing of their speeds,
// their order on the path or its shape. One that leaves keeps its slot, nowhere and never
// ready, until an eighth of the slots are such gaps.
#pragma once

#include "combat/field/index.hpp"
#include "combat/field/status_list.hpp"
#include "combat/state.hpp"
#include "rules/rule_book.hpp"

#include <td/views.hpp>

namespace td {

// What a pass seldom reads of an enemy.
struct Enemy {
    EnemyId id{};
    EnemyStats stats{};
    std::optional<BossStage> boss{};
};

// What a hit has to pass, side by side.
struct Defences {
    const EnemyTraits* traits = nullptr; // Null in a gap.
    double damage_taken = 1;             // The share that its defence lets through.
    double shield = 0;
};

// Which of the slower ways an enemy needs. Nearly all need none, and then no more of them is read.
struct Marks {
    bool defended = false; // A hit on it may do less than its damage, or more than hurt.
    bool harasses = false; // Its attack does more than hurt one tower.
};

class Field {
public:
    explicit Field(const RuleBook& book);

    [[nodiscard]] std::size_t size() const { return used_ - gaps_.size(); }
    [[nodiscard]] std::size_t slots() const { return used_; } // With the gaps.
    Enemy& operator[](EnemySlot slot) { return enemies_[slot]; }
    const Enemy& operator[](EnemySlot slot) const { return enemies_[slot]; }
    [[nodiscard]] const EnemyTraits& traits(EnemySlot slot) const { return *defences[slot].traits; }
    [[nodiscard]] Point position(EnemySlot slot) const {
        return book_->route().position(progress[slot]);
    }
    [[nodiscard]] EnemyState state(EnemySlot slot) const;
    [[nodiscard]] EnemyView view(EnemySlot slot) const;
    void view(std::size_t first, std::span<EnemyView> into) const;

    // The bosses, and those whose traits act in every pass. In spawn order.
    [[nodiscard]] std::span<const EnemySlot> watched() const { return watched_; }
    [[nodiscard]] EnemySlot first_boss() const;

    // These go in spawn order.
    template <class Test>
    [[nodiscard]] bool all_of(Test test) const;
    template <class Visit>
    void for_each(Visit visit) const;
    // In spawn order wherever an order could show, which is when an enemy is watched.
    template <class Simd, class Visit>
    void for_each_in(Simd simd, const Circle& circle, Visit visit);

    EnemyIndex& index() {
        index_.prepare(progress.data(), hp.data());
        return index_;
    }
    // The furthest that any enemy has come since the last call, a new one from the entrance.
    double take_approach() { return std::exchange(approach_, 0) + std::exchange(entered_at_, 0); }

    // Up to this many enemies will then come and go without an allocation.
    void reserve(std::size_t enemies);
    // Its id must be the highest so far.
    void add(const EnemyState& enemy);
    void clear();

    // Moves and regenerates all, and runs their cooldowns and statuses.
    // Calls `moved(first, count, spots)` after sweeping each batch of up to 64 slots.
    template <class Simd, class Moved>
    void walk(Simd simd, double step, double last_spot, Moved moved);
    void lay(EnemySlot slot, const StatusEffect& status) {
        if (statuses_[td::index(status.kind)].lay(slot, status)) {
            update_speed(slot);
        }
    }
    // Whoever changes HP after walk() and the first search of a pass must do it through this.
    void set_hp(EnemySlot slot, double now) {
        hp[slot] = now;
        index_.set_hp(slot, now);
    }
    // Call when a boss's stage has changed.
    void update_traits(EnemySlot slot);
    // For an enemy whose HP has just reached 0. It stays, and can be hit, until remove_leaving.
    void mark_fallen(EnemySlot slot) { leaving_.push_back(slot); }

    // After walk(), those at the exit; after hits, the fallen.
    [[nodiscard]] bool any_leaving() const { return !leaving_.empty(); }
    // Appends them in spawn order.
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

private:
    static constexpr double vast = 1e9;   // Further than across any map, and safe to subtract.
    static constexpr double slack = 1e-9; // More than rounding adds to a step.

    template <class Change>
    void for_each_column(Change change);
    [[nodiscard]] bool is_gap(EnemySlot slot) const { return defences[slot].traits == nullptr; }
    [[nodiscard]] bool needs_watching(EnemySlot slot) const {
        return traits(slot).boss || traits(slot).heal > 0;
    }
    void update_speed(EnemySlot slot) {
        double now = own_speed_[slot];
        for (const StatusList& status : statuses_) {
            now *= status.speed(slot);
        }
        speed_[slot] = now;
        top_speed_ = std::max(top_speed_, now);
    }
    void make_gap(EnemySlot slot);
    void close_gaps();

    const RuleBook* book_;
    EnemySlot used_ = 0;
    std::vector<Enemy> enemies_;
    Column<double> regen_;
    Column<double> own_speed_; // Before statuses.
    Column<double> speed_;
    std::vector<StatusList> statuses_; // By kind.
    EnemyIndex index_;
    Pool<EnemySlot> gaps_; // Rising.
    Pool<EnemySlot> watched_;
    double top_speed_ = 0; // No enemy is faster.
    double approach_ = 0;
    double entered_at_ = 0;

    std::vector<std::uint64_t> found_; // Empty between searches.
    Scratch<EnemySlot> leaving_;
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

template <class Simd, class Moved>
void Field::walk(Simd simd, double step, double last_spot, Moved moved) {
    const double furthest = std::min(top_speed_ * step + slack, vast);
    index_.drift(furthest);
    approach_ += furthest;
    const Pace pace{step, book_->combat.attack_retry, last_spot, book_->route().length()};
    std::array<std::int32_t, word_bits> spots;
    for (EnemySlot first = 0; first < used_; first += word_bits) {
        const std::size_t count = std::min<std::size_t>(word_bits, used_ - first);
        const Walkers some{&progress[first], &speed_[first],   &hp[first],         &regen_[first],
                           &max_hp[first],   &cooldown[first], whole_blocks(count)};
        if (sweep(simd, some, pace, spots.data())) [[unlikely]] {
            for (std::uint64_t out = at_least(simd, some.progress, count, pace.exit); out != 0;) {
                leaving_.push_back(static_cast<EnemySlot>(first + take_lowest(out)));
            }
        }
        moved(first, count, spots.data());
    }
    for (StatusList& status : statuses_) {
        status.run(simd, step, [this](EnemySlot slot) { update_speed(slot); });
    }
}

// The index has an order of its own, which a set of bits undoes.
template <class Simd, class Visit>
void Field::for_each_in(Simd simd, const Circle& circle, Visit visit) {
    EnemyIndex& places = index();
    std::uint64_t* const found = found_.data();
    const bool in_order = !watched_.empty();
    places.for_each_group(simd, circle, [&](const EnemyIndex::Group& group) {
        const EnemySlot* const slots = places.slots(group.number);
        for (std::uint64_t inside = places.members_in(simd, group.number, circle); inside != 0;) {
            const EnemySlot slot = slots[take_lowest(inside)];
            if (in_order) {
                found[slot / word_bits] |= single_bit(slot % word_bits);
            } else {
                visit(slot);
            }
        }
    });
    for (std::size_t first = 0; in_order && first < used_; first += word_bits) {
        for (std::uint64_t some = std::exchange(found[first / word_bits], 0); some != 0;) {
            visit(static_cast<EnemySlot>(first + take_lowest(some)));
        }
    }
}

} // namespace td
