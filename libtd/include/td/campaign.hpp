/// @file
/// The campaign: a loadout goes into a battle, and an outcome comes out.
#pragma once

#include <td/campaign_events.hpp>
#include <td/types.hpp>

namespace td {

enum class StageLength : std::uint8_t { standard, blitz };

/// All that a battle needs to know of its commander.
struct Loadout {
    int level = 1; ///< The battle's level.
    StageLength stage = StageLength::blitz;
    bool operator==(const Loadout&) const = default;
};

} // namespace td
