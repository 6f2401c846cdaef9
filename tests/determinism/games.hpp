// Games that must end in the same state wherever libtd runs. Hosts compile this with any flags, so
// it uses no exceptions or RTTI, and leaves all arithmetic on doubles to the library.
#pragma once

#include <td/td.hpp>

#include <string>

namespace golden {

/// Plays every game, and gives a line for each: its name, its kills and a digest of its hashes.
std::string play_all(const td::Rules& standard);

} // namespace golden
