// Enemies of one speed never overtake each other, so a lane of them is sorted by spawn order and
// by falling progress at once, and any piece of the path is a run of positions in it.
#pragma once

#include "base/numbers.hpp"
#include "base/storage.hpp"
#include "combat/lanes/kernels.hpp"
#include "combat/state.hpp"

#include <span>

namespace td {

// Later than any enemy that will ever spawn.
inline constexpr EnemyId last_id{~std::uint64_t{0}};

// The numbers that all enemies of a lane share. Later rounds' enemies join the same lanes.
struct LaneKey {
    double speed = 0;
    double regen = 0;
    double attack = 0;
    bool operator==(const LaneKey&) const = default;
};

inline LaneKey key_of(const EnemyState& enemy) {
    return {enemy.stats.speed, enemy.stats.regen, enemy.stats.attack};
}

// What is seldom read of an enemy in a lane.
struct EnemyTag {
    double gold = 0;
    EnemyKind kind{};
    Rank rank{};
};

// The HP of an enemy in a lane from the hit that kills it until it is removed. Later hits leave it
// as it is, so none of them is taken for the kill.
inline constexpr double fallen_hp = infinity;

// The enemies stand at positions [head, tail) of every column. Progress is +infinity before the
// head and -infinity from the tail on, so that a search needs no bounds check.
class Lane {
public:
    // A position, cut short to spare the cache. In a lane that outgrows it, most are stale.
    using Hint = std::uint16_t;

    explicit Lane(double path_length);

    [[nodiscard]] std::size_t head() const { return head_; }
    [[nodiscard]] std::size_t tail() const { return tail_; }
    [[nodiscard]] std::size_t size() const { return tail_ - head_; }
    [[nodiscard]] bool empty() const { return head_ == tail_; }
    [[nodiscard]] const LaneKey& key() const { return key_; }
    [[nodiscard]] EnemyState enemy(std::size_t position) const;

    // Whether a newly spawned enemy can join at the tail without breaking the order.
    [[nodiscard]] bool takes(const EnemyState& enemy) const {
        return key_ == key_of(enemy) && enemy.progress <= progress[tail_ - 1];
    }
    // The lane must take the enemy, or be empty.
    void push(const EnemyState& enemy);
    // Positions must rise. Those ahead close up, so that positions behind stay as they are.
    void remove(std::span<const std::uint32_t> positions);
    void pop_head();
    void check_invariants() const;

    template <class Simd>
    void advance(Simd simd, double step, double retry) {
        const std::size_t first = window_start(head_);
        const double distance = held_finite(key_.speed * step);
        march(simd,
              {&progress[first], &hp[first], &max_hp[first], &cooldown[first],
               whole_windows(tail_ - first), whole_windows(std::max(alike_from_, first) - first)},
              {distance, key_.regen * step, step, retry});
        const auto passed = static_cast<std::size_t>(travelled_);
        travelled_ += distance * hints_per_cell;
        travelled_ = travelled_ < 0x1p40 ? travelled_ : 0;
        // The places that are just coming through the entrance have every enemy ahead of them.
        for (std::size_t place = passed + 1; place <= passed + block; ++place) {
            hints_[place & hint_mask_] = static_cast<Hint>(tail_);
        }
    }

    // Finds where on the path a lane's enemies are. It lasts until the lane changes.
    //
    // A lane moves as one body, so a place measured from the body has the same answer pass after
    // pass. Each such place keeps its last answer as a hint, and one look around the hint usually
    // settles it. A hint that has gone stale costs time and is never believed.
    struct Seeker {
        const double* progress;
        std::uint32_t head;
        std::uint32_t tail;
        double travelled;
        Hint* hints;
        std::size_t hint_mask;

        [[nodiscard]] Hint& hint_at(double bound) const {
            const auto place = static_cast<std::int64_t>(travelled - bound * hints_per_cell);
            return hints[static_cast<std::size_t>(place) & hint_mask];
        }

        // The position of the first enemy whose progress is under `bound`, or the tail.
        template <class Simd>
        [[nodiscard]] std::uint32_t seek(Simd simd, double bound) const {
            Hint& hint = hint_at(bound);
            const std::size_t start = std::max<std::size_t>(hint, head) - window / 2;
            const std::size_t ahead = count_at_least(simd, progress + start, bound);
            std::size_t found = start + ahead;
            if (ahead % window == 0) [[unlikely]] { // None or all: the answer is outside.
                // Most stale hints are only a little off, so look next door before searching.
                const std::size_t next =
                    choose(ahead == 0, start - (window - 1), start + (window - 1));
                const std::size_t more = count_at_least(simd, progress + next, bound);
                found = next + more;
                if (more % window == 0) {
                    found = search(progress, head, tail, bound);
                }
            }
            hint = static_cast<Hint>(found);
            return static_cast<std::uint32_t>(found);
        }
    };
    Seeker seeker() {
        return {progress.data(),
                static_cast<std::uint32_t>(head_),
                static_cast<std::uint32_t>(tail_),
                travelled_,
                hints_.data(),
                hint_mask_};
    }

    Column<double> progress;
    Column<double> hp;
    Column<double> max_hp;
    Column<double> cooldown; // The sign is a flag: see the kernel march.
    std::vector<EnemyId> ids;
    std::vector<EnemyTag> tags;

private:
    static constexpr double hints_per_cell = 16;

    static std::size_t search(const double* progress, std::size_t head, std::size_t tail,
                              double bound);
    void make_room();
    void move(std::size_t first, std::size_t last, std::size_t to);

    LaneKey key_;
    std::size_t head_ = window;
    std::size_t tail_ = window;
    std::size_t alike_from_ = window; // From here on, all have one max HP.
    double travelled_ = 0;            // In hints.
    std::size_t hint_mask_;
    std::vector<Hint> hints_; // None is past the tail.
};

} // namespace td
