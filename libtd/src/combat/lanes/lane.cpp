#include "combat/lanes/lane.hpp"

#include "base/assert.hpp"

#include <bit>
#include <cstring>
#include <limits>

namespace td {
namespace {

constexpr double before_head = infinity;
constexpr double after_tail = -before_head;
constexpr std::size_t most_hints = 8192;

} // namespace

Lane::Lane(double path_length)
    : hint_mask_(std::min(std::bit_ceil(static_cast<std::size_t>(path_length * hints_per_cell)),
                          most_hints) -
                 1),
      hints_(hint_mask_ + 1) {
    make_room();
}

EnemyState Lane::enemy(std::size_t position) const {
    const EnemyTag& tag = tags[position];
    return {.id = ids[position],
            .stats = {.kind = tag.kind,
                      .max_hp = max_hp[position],
                      .attack = key_.attack,
                      .speed = key_.speed,
                      .regen = key_.regen,
                      .gold = tag.gold,
                      .rank = tag.rank},
            .hp = hp[position],
            .progress = progress[position],
            .cooldown = std::abs(cooldown[position])};
}

void Lane::push(const EnemyState& enemy) {
    if (tail_ + word_bits >= progress.size()) {
        make_room();
    }
    key_ = key_of(enemy);
    alike_from_ = enemy.stats.max_hp == max_hp[tail_ - 1] ? alike_from_ : tail_;
    progress[tail_] = enemy.progress;
    hp[tail_] = enemy.hp;
    max_hp[tail_] = enemy.stats.max_hp;
    cooldown[tail_] = enemy.cooldown;
    ids[tail_] = enemy.id;
    tags[tail_] = {enemy.stats.gold, enemy.stats.kind, enemy.stats.rank};
    seeker().hint_at(enemy.progress) = static_cast<Hint>(tail_++);
}

void Lane::pop_head() { progress[head_++] = before_head; }

void Lane::remove(std::span<const std::uint32_t> positions) {
    std::size_t gap = 0;
    for (std::size_t i = positions.size(); i-- > 0;) {
        const std::size_t first = i > 0 ? positions[i - 1] + 1 : head_;
        move(first, positions[i], first + ++gap);
    }
    alike_from_ = std::min(alike_from_ + gap, tail_);
    while (gap-- > 0) {
        pop_head();
    }
}

void Lane::check_invariants() const {
    TD_ASSERT(head_ >= window && tail_ + word_bits <= progress.size());
    TD_ASSERT(std::ranges::is_sorted(progress, std::greater{}));
    TD_ASSERT(progress[head_ - 1] == before_head && progress[tail_] == after_tail);
    TD_ASSERT(std::ranges::max(hints_) <= tail_);
    for (std::size_t i = head_; i < tail_; ++i) {
        TD_ASSERT(i == head_ || ids[i - 1] < ids[i]);
        TD_ASSERT(hp[i] > 0 && hp[i] <= max_hp[i]);
        TD_ASSERT(i < alike_from_ || max_hp[i] == max_hp[tail_ - 1]);
    }
}

[[gnu::noinline]] std::size_t Lane::search(const double* progress, std::size_t head,
                                           std::size_t tail, double bound) {
    // The steps are selections, not branches: which way each goes cannot be predicted.
    std::size_t passed = head - 1;
    for (std::size_t left = tail - head + 1; left > 1; left -= left / 2) {
        passed += progress[passed + left / 2] >= bound ? left / 2 : 0;
    }
    return passed + 1;
}

// Slides the enemies back to the start of the columns, and grows those if that frees too little.
void Lane::make_room() {
    const std::size_t count = size();
    const std::size_t slid = head_ - window;
    move(head_, tail_, window);
    head_ = window;
    tail_ = window + count;
    alike_from_ = std::max(alike_from_, slid + window) - slid;
    const auto drop =
        static_cast<Hint>(std::min<std::size_t>(slid, std::numeric_limits<Hint>::max()));
    for (Hint& hint : hints_) {
        hint -= std::min(hint, drop);
    }

    const std::size_t capacity =
        std::max({progress.size(), whole_blocks(count * 3 / 2 + 2 * word_bits)});
    for (Column<double>* column : {&progress, &hp, &max_hp, &cooldown}) {
        column->resize(capacity, 1); // HP above 0, so that padding never looks fallen.
    }
    ids.resize(capacity);
    tags.resize(capacity);
    std::ranges::fill(std::span(progress).first(head_), before_head);
    std::ranges::fill(std::span(progress).subspan(tail_), after_tail);
}

void Lane::move(std::size_t first, std::size_t last, std::size_t to) {
    if (first == last) {
        return;
    }
    for (Column<double>* column : {&progress, &hp, &max_hp, &cooldown}) {
        std::memmove(&(*column)[to], &(*column)[first], (last - first) * sizeof(double));
    }
    std::memmove(&ids[to], &ids[first], (last - first) * sizeof(EnemyId));
    std::memmove(&tags[to], &tags[first], (last - first) * sizeof(EnemyTag));
}

} // namespace td
