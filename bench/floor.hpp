// The least that a frame could cost: each enemy's and tower's own update, vectorised, and no more.
#pragma once

#include "workloads.hpp"

namespace td::bench {

class Floor {
public:
    // Counts the enemies and towers in each frame of the script.
    explicit Floor(const Workload& workload);
    // Seconds for all those frames.
    [[nodiscard]] double run() const;

    [[nodiscard]] double mean_enemies() const;

private:
    struct Census {
        std::size_t enemies;
        std::size_t towers;
    };
    std::vector<Census> frames_;
};

} // namespace td::bench
