// What a hit does to an enemy, whoever deals it.
#pragma once

#include <td/types.hpp>

#include <span>

namespace td {

enum class StatusKind : std::uint16_t { slow }; // The built-in ones come first.

// A status for a time. Of one kind, a stronger replaces a weaker, and an equal one can only
// prolong it. Different kinds multiply.
struct StatusEffect {
    StatusKind kind{};
    double speed = 1;
    double seconds = 0;
};

// Whether a slow does anything.
inline bool slows(Slow slow) { return slow.factor < 1 && slow.seconds > 0; }

class Payload {
public:
    static constexpr std::size_t most_statuses = 4;

    // The public Slow is the face of the built-in status.
    Payload(double hit_damage, Slow slow) : damage(hit_damage) {
        if (slows(slow)) {
            add({StatusKind::slow, slow.factor, slow.seconds});
        }
    }

    void add(const StatusEffect& status) { statuses_.at(count_++) = status; }
    [[nodiscard]] std::span<const StatusEffect> statuses() const {
        return {statuses_.data(), count_};
    }
    [[nodiscard]] bool only_damages() const { return count_ == 0; }

    double damage;

private:
    std::array<StatusEffect, most_statuses> statuses_{};
    std::size_t count_ = 0;
};

} // namespace td
