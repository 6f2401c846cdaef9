// Lets a battle's enemies in, in small batches and under the field's cap. None is ever dropped.
#pragma once

#include "base/random.hpp"
#include "base/storage.hpp"

#include <td/campaign.hpp>

#include <optional>

namespace td {

struct Battle;
struct CampaignSpec;

// A run of like enemies that wait to enter. Runs keep the queue's size bounded by the timeline's.
struct Waiting {
    std::optional<EnemyKind> kind{}; // Empty for a phase's stream, which is drawn as it enters.
    Rank rank{};
    int phase = 0; // That sent them.
    std::int64_t count = 0;
    double progress = 0;          // Of a portal, or of where their parent fell.
    std::optional<PathId> path{}; // These two are for children.
    EnemyId parent{};
    bool operator==(const Waiting&) const = default;
};

// Which phase sent an enemy that is on the field.
struct Origin {
    EnemyId enemy{};
    int phase = 0;
    bool operator==(const Origin&) const = default;
};

// The moment at which a batch enters.
struct Entrance {
    const CampaignSpec& spec;
    const Loadout& loadout;
    std::int64_t tick = 0;
    int phase = 0;
    double gold = 1; // Multiplies what the enemies pay.
};

struct Spawner {
    Random random{};
    std::int64_t next_batch = 0; // The first tick on which one may enter.
    Pool<Waiting> waiting{};     // The first is the next to enter.
    Pool<Origin> origins{};      // In spawn order.

    void queue_last(const Waiting& run);
    void queue_first(const Waiting& run); // But for a boss that waits.
    void let_in(Battle& battle, const Entrance& now);
    // For one that it did not send: a child takes its parent's phase.
    void adopt(EnemyId enemy, EnemyId parent, int phase);
    // Forgets an enemy that has left the field, and tells the phase that sent it.
    int forget(EnemyId enemy);

    [[nodiscard]] int queued() const;
    bool operator==(const Spawner&) const = default;
};

} // namespace td
