#include "modes/hosted/director.hpp"

#include "combat/arguments.hpp"
#include "combat/commands.hpp"
#include "combat/phases.hpp"
#include "rules/rounds.hpp"

#include <td/limits.hpp>

namespace td {

Quote HostedDirector::quote(const Battle& /*battle*/, const NextRound& /*next*/) const {
    return {round < limits::round ? Error::none : Error::limit_reached};
}

void HostedDirector::carry_out(Battle& battle, const NextRound& /*next*/) {
    battle.tally.state = State::playing;
    battle.log.emit(RoundStarted{++round, 0});
}

Quote HostedDirector::quote(const Battle& battle, const Spawn& order) const {
    const RuleBook& book = *battle.book;
    if (index(order.kind) >= book.enemies.size()) {
        return {Error::unknown_kind};
    }
    if (bad_argument(order, book, book.difficulties[difficulty])) {
        return {Error::invalid_argument};
    }
    return {std::cmp_less(battle.enemy_count, limits::enemies) ? Error::none
                                                               : Error::limit_reached};
}

void HostedDirector::carry_out(Battle& battle, const Spawn& order) const {
    const RuleBook& book = *battle.book;
    battle.tally.state = State::playing;
    battle.spawn(enemy_stats(book, order.kind, book.difficulties[difficulty], order.scale),
                 order.progress);
}

Quote HostedDirector::quote(const Battle& battle, const Grant& grant) {
    if (bad_argument(grant)) {
        return {Error::invalid_argument};
    }
    if (grant.lives > limits::lives - battle.tally.lives) {
        return {Error::limit_reached};
    }
    const double price = std::max(0.0, -grant.gold);
    return {price > battle.tally.gold ? Error::not_enough_gold : Error::none, price};
}

void HostedDirector::carry_out(Battle& battle, const Grant& grant) {
    battle.earn(grant.gold);
    battle.lose_lives(-grant.lives);
}

Quote HostedDirector::quote(const Battle& battle, const DamageArea& area) {
    if (bad_argument(area)) {
        return {Error::invalid_argument};
    }
    return {check_point(battle, area.at)};
}

void HostedDirector::carry_out(Battle& battle, const DamageArea& area) {
    strike_area(battle, area.at, area.radius, {area.damage, area.slow});
}

void HostedDirector::carry_out(Battle& battle, const EndGame& end) { battle.end(end.won); }

} // namespace td
