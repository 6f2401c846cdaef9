#pragma once

#include <td/script.hpp>

namespace td {

// The game that a script begins with. Kinds are positions, so a save must be of the same rules,
// or of an edition of them.
inline Result<Game> first_game(const Rules& rules, const Script& script) {
    if (!script.save) {
        return Game::create(rules, script.setup);
    }
    const Rules& own = script.save->rules();
    const CampaignRules* campaign = campaign_rules(own);
    const bool is_same = own.fingerprint() == rules.fingerprint();
    const Result<Rules> edition =
        is_same || campaign == nullptr ? rules : in_edition(rules, campaign->edition);
    if (!edition || edition->fingerprint() != own.fingerprint()) {
        return Status(Error::invalid_argument, "the script's save is a game of other rules");
    }
    return *script.save;
}

} // namespace td
