#pragma once

#include <cstdint>

namespace td {

/// While it lives, this thread rounds to nearest, keeps denormals and traps on nothing. A host
/// linked with -ffast-math flushes denormals to zero, which would change the game; so every entry
/// to the library that computes holds one. The host's mode comes back afterwards.
class StandardFloatMode {
public:
    StandardFloatMode();
    ~StandardFloatMode();
    StandardFloatMode(const StandardFloatMode&) = delete;
    StandardFloatMode& operator=(const StandardFloatMode&) = delete;

private:
    std::uint64_t host_mode_;
};

} // namespace td
