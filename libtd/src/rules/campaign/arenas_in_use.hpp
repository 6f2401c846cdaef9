// Lets the battles of a level share its arena, so that many side by side fit the processor's cache.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace td {

struct RuleBook;

// It only saves time and memory. So it keeps no arena alive, and a thread that finds it busy goes
// without.
class ArenasInUse {
public:
    explicit ArenasInUse(int levels) : by_level_(static_cast<std::size_t>(levels)) {}

    // The level's arena if it has one. Otherwise `made`, which may be null, becomes that.
    std::shared_ptr<const RuleBook> find_or_keep(int level, std::shared_ptr<const RuleBook> made) {
        if (busy_.test_and_set(std::memory_order_acquire)) {
            return made;
        }
        std::weak_ptr<const RuleBook>& kept = by_level_[static_cast<std::size_t>(level - 1)];
        if (std::shared_ptr<const RuleBook> alive = kept.lock()) {
            made = std::move(alive);
        } else {
            kept = made;
        }
        busy_.clear(std::memory_order_release);
        return made;
    }

private:
    std::atomic_flag busy_;
    std::vector<std::weak_ptr<const RuleBook>> by_level_;
};

} // namespace td
