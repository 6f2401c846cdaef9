// The enemies that have one kind of status, packed, so that a pass costs nothing for the others.
#pragma once

#include "base/storage.hpp"
#include "combat/field/kernels.hpp"
#include "rules/payload.hpp"

#include <utility>

namespace td {

class StatusList {
public:
    void set_capacity(std::size_t slots) {
        entry_of_.resize(slots, absent);
        slots_.resize(slots);
        speed_.resize(slots);
        seconds_.resize(slots);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool has(EnemySlot slot) const { return entry_of_[slot] != absent; }
    [[nodiscard]] double speed(EnemySlot slot) const {
        return has(slot) ? speed_[entry_of_[slot]] : 1;
    }
    [[nodiscard]] double seconds(EnemySlot slot) const {
        return has(slot) ? seconds_[entry_of_[slot]] : 0;
    }

    // Returns whether the enemy's speed may have changed.
    bool lay(EnemySlot slot, const StatusEffect& status) {
        std::uint32_t& entry = entry_of_[slot];
        if (entry == absent) {
            entry = size_++;
            slots_[entry] = slot;
        } else if (status.speed >= speed_[entry]) {
            const double offered = status.speed == speed_[entry] ? status.seconds : 0;
            seconds_[entry] = std::max(seconds_[entry], offered);
            return false;
        }
        speed_[entry] = status.speed;
        seconds_[entry] = status.seconds;
        return true;
    }

    void remove(EnemySlot slot) {
        if (const std::uint32_t entry = entry_of_[slot]; entry != absent) {
            slots_[entry] = slots_[--size_];
            speed_[entry] = speed_[size_];
            seconds_[entry] = seconds_[size_];
            entry_of_[slots_[entry]] = entry;
            entry_of_[slot] = absent;
        }
    }

    // `to` is `from`, or a slot that holds no enemy.
    void move(EnemySlot from, EnemySlot to) {
        if (const std::uint32_t entry = std::exchange(entry_of_[from], absent); entry != absent) {
            entry_of_[to] = entry;
            slots_[entry] = to;
        }
    }

    // Calls `ended(slot)` for each enemy that is then without it.
    template <class Simd, class Ended>
    void run(Simd simd, double step, Ended ended) {
        // From the back, since removing an entry moves the last one.
        for (std::size_t end = size_; end > 0;) {
            const std::size_t first = (end - 1) / word_bits * word_bits;
            for (std::uint64_t over = count_down(simd, &seconds_[first], end - first, step);
                 over != 0;) {
                const EnemySlot slot = slots_[first + take_highest(over)];
                remove(slot);
                ended(slot);
            }
            end = first;
        }
    }

private:
    static constexpr std::uint32_t absent = 0xffffffff;

    std::uint32_t size_ = 0;
    std::vector<std::uint32_t> entry_of_; // By slot.
    std::vector<EnemySlot> slots_;        // These are by entry.
    std::vector<double> speed_;
    Column<double> seconds_;
};

} // namespace td
