// Game::create: from a setup to a game's first state.
#include "base/float_mode.hpp"
#include "game/game_state.hpp"

#include <td/limits.hpp>

#include <cmath>

namespace td {
namespace {

Status check_setup(const Rules& rules, const Setup& setup) {
    if (!rules.offers(setup.mode)) {
        return {Error::not_available,
                "the rules have no " + std::string(name(setup.mode)) + " mode"};
    }
    if (setup.pacing && setup.pacing != Pacing::frame && setup.pacing != Pacing::fixed) {
        return {Error::invalid_argument, "the pacing must be frame or fixed"};
    }
    if (setup.round < 1 || setup.round > limits::round) {
        return {Error::invalid_argument,
                "the first round must be from 1 to " + std::to_string(limits::round)};
    }
    if (setup.gold && !(std::isfinite(*setup.gold) && *setup.gold >= 0)) {
        return {Error::invalid_argument, "the starting gold must be a finite number, 0 or more"};
    }
    if (setup.lives && (*setup.lives < 1 || *setup.lives > limits::lives)) {
        return {Error::invalid_argument,
                "the starting lives must be from 1 to " + std::to_string(limits::lives)};
    }
    return {};
}

} // namespace

Result<Game> Game::create(const Rules& rules, const Setup& setup) {
    const StandardFloatMode float_mode;
    if (Status checked = check_setup(rules, setup); !checked) {
        return checked;
    }
    const Result<std::size_t> difficulty = RuleBook::of(rules).find_difficulty(setup.difficulty);
    if (!difficulty) {
        return difficulty.status();
    }
    const DifficultySpec& spec = rules.difficulties()[*difficulty];

    Snapshot first;
    first.clock.pacing = setup.pacing.value_or(Pacing::frame);
    const std::span<const double> speeds = rules.speeds();
    first.clock.speed = std::ranges::binary_search(speeds, 1.0) ? 1 : speeds.front();
    first.battle.tally.gold = setup.gold.value_or(spec.gold);
    first.battle.tally.lives = setup.lives.value_or(spec.lives);
    if (setup.mode == Mode::hosted) {
        first.director = HostedDirector{.difficulty = *difficulty, .round = setup.round - 1};
    } else {
        first.director = EndlessDirector{
            .difficulty = *difficulty, .round = setup.round - 1, .random = {setup.seed}};
    }
    return restore(rules, first);
}

} // namespace td
