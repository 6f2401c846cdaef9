// The enemies that have one kind of status, packed, so that a pass costs nothing for the others.
#pragma once

#include "base/storage.hpp"
#include "combat/field/kernels.hpp"

#include <utility>

namespace td {

class StatusList {
public:
    using Entry = std::uint32_t; // It holds until one is removed.
    static constexpr Entry absent = 0xffffffff;

    // What a status that the rules name has besides.
    struct Details {
        TowerId tower{};
        std::uint32_t tower_hint = 0; // Where that was last found.
        int stacks = 1;               // 0 while the enemy recovers from it.
    };

    // Beyond `entries`, it grows as it must.
    void set_capacity(std::size_t slots, std::size_t entries) {
        entry_of_.resize(slots, absent);
        grow(entries);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Entry entry(EnemySlot slot) const { return entry_of_[slot]; }
    [[nodiscard]] bool has(EnemySlot slot) const { return entry(slot) != absent; }
    [[nodiscard]] double speed_of(EnemySlot slot) const {
        return has(slot) ? speed[entry(slot)] : 1;
    }
    [[nodiscard]] double seconds_of(EnemySlot slot) const {
        return has(slot) ? seconds[entry(slot)] : 0;
    }

    // The caller fills it in.
    Entry add(EnemySlot slot) {
        if (size_ == slots_.size()) [[unlikely]] {
            grow(2 * slots_.size() + block);
        }
        slots_[size_] = slot;
        return entry_of_[slot] = size_++;
    }

    void remove(EnemySlot slot) {
        if (const Entry entry = entry_of_[slot]; entry != absent) {
            slots_[entry] = slots_[--size_];
            speed[entry] = speed[size_];
            seconds[entry] = seconds[size_];
            if (!details.empty()) {
                details[entry] = details[size_];
            }
            entry_of_[slots_[entry]] = entry;
            entry_of_[slot] = absent;
        }
    }

    // `to` is `from`, or a slot that holds no enemy.
    void move(EnemySlot from, EnemySlot to) {
        if (const Entry entry = std::exchange(entry_of_[from], absent); entry != absent) {
            entry_of_[to] = entry;
            slots_[entry] = to;
        }
    }

    // Calls `due(slot)` for each enemy whose time has run out. It may remove that one.
    template <class Simd, class Due>
    void run(Simd simd, double step, double margin, Due due) {
        // From the back, since removing an entry moves the last one.
        for (std::size_t end = size_; end > 0;) {
            const std::size_t first = (end - 1) / word_bits * word_bits;
            for (std::uint64_t over = count_down(simd, &seconds[first], end - first, step, margin);
                 over != 0;) {
                due(slots_[first + take_highest(over)]);
            }
            end = first;
        }
    }

    bool named = false; // Otherwise it is the built-in slow, and has no details.
    // By entry.
    std::vector<double> speed; // A factor, with all its stacks.
    Column<double> seconds;
    std::vector<Details> details;

private:
    [[gnu::noinline]] void grow(std::size_t entries) {
        entries = std::max(entries, slots_.size());
        slots_.resize(entries);
        speed.resize(entries);
        seconds.resize(entries);
        details.resize(named ? entries : 0);
    }

    std::uint32_t size_ = 0;
    std::vector<Entry> entry_of_; // By slot.
    std::vector<EnemySlot> slots_;
};

} // namespace td
