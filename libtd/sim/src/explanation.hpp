// What the reports tell of a variant beyond the public members of Findings.
#pragma once

#include "accounts/accounts.hpp"

#include <td/sim/results.hpp>

#include <optional>

namespace td::sim {

enum class Verdict : std::uint8_t {
    met,     // The whole interval is within the target,
    unclear, // or a part of it,
    missed   // or none.
};

struct Judgement {
    std::string band{};
    bool of_hours = false; // Otherwise of the death rate.
    Estimate measured{};
    Target target{};
    Verdict verdict{};
};

// Battles with a perk or a piece, less the same battles without it.
struct Worth {
    Difference won{};
    Difference front{};         // The mean tension.
    std::optional<double> xp{}; // Shares more, where both battles were won.
    std::optional<double> shards{};
};

struct Explanation {
    Rules rules;
    Accounts accounts{};
    std::vector<std::string> damage_types{}; // By tower kind; empty where they are not known.
    std::map<int, std::int64_t> wins{};      // Of waves, by the lives left.
    std::map<int, Worth> worth{};            // As Accounts::items.
    std::vector<Judgement> targets{};
    bool only_beyond_chance = false; // Whether Findings::misses leaves out what may be chance.
};

} // namespace td::sim
