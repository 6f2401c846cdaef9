#include "modes/hosted/director.hpp"

#include "combat/building.hpp"
#include "modes/campaign/commander.hpp"

namespace td {

std::vector<TowerTuning> HostedDirector::tuning(const RuleBook& book) const {
    return commander ? tuning_for(book, *commander,
                                  std::max(commander->level, commander->commander_level))
                     : std::vector<TowerTuning>{};
}

// The first enemy begins the game.
void HostedDirector::follow_host(Battle& battle) {
    if (battle.tally.state == State::ready && !battle.newcomers.empty()) {
        battle.tally.state = State::playing;
    }
}

Quote HostedDirector::quote(const Battle& /*battle*/, const NextRound& /*next*/) const {
    return {round < limits::round ? Error::none : Error::limit_reached};
}

void HostedDirector::carry_out(Battle& battle, const NextRound& /*next*/) {
    if (std::exchange(battle.tally.state, State::playing) == State::playing && round > 0) {
        pay_income(battle);
    }
    battle.log.emit(RoundStarted{++round, 0});
}

} // namespace td
