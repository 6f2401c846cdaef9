// The clock that bots play by.
#pragma once

#include <algorithm>

namespace td::sim {

inline constexpr int frames_per_second = 60;
inline constexpr double frame_seconds = 1.0 / frames_per_second;

// Until the look after a move with this wait.
inline int frames_to_wait(double wait) {
    return static_cast<int>((wait > 0.25 ? std::min(wait, 60.0) : 0.25) * frames_per_second);
}

} // namespace td::sim
