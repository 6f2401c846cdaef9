// The director of a hosted game, which leaves everything to the host's commands.
#pragma once

#include <cstddef>

namespace td {

struct HostedDirector {
    std::size_t difficulty = 0;
    int round = 0;
    bool operator==(const HostedDirector&) const = default;
};

} // namespace td
