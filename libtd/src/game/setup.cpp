// Game::create: from a setup to a game's first state.
#include "base/float_mode.hpp"
#include "game/game_state.hpp"
#include "modes/campaign/commander.hpp"
#include "modes/campaign/validation.hpp"
#include "rules/campaign/design.hpp"

#include <td/limits.hpp>

#include <cmath>

namespace td {
namespace {

Status check_setup(const Rules& rules, const Setup& setup) {
    if (!rules.offers(setup.mode)) {
        return {
            Error::not_available,
            "the rules have no " + std::string(name(setup.mode)) + " mode" +
                (rules.offers(Mode::waves) ? "; their waves are played in the mode waves" : "")};
    }
    if (setup.pacing && setup.pacing != Pacing::frame && setup.pacing != Pacing::fixed) {
        return {Error::invalid_argument, "the pacing must be frame or fixed"};
    }
    if (setup.round < 1 || setup.round > limits::round) {
        return {Error::invalid_argument,
                "the first round must be from 1 to " + std::to_string(limits::round)};
    }
    if (setup.mode == Mode::waves && setup.round > std::ssize(rules.waves())) {
        return {Error::invalid_argument, "the first round must be from 1 to " +
                                             std::to_string(rules.waves().size()) +
                                             ", the last wave"};
    }
    if (setup.gold && (!std::isfinite(*setup.gold) || *setup.gold < 0)) {
        return {Error::invalid_argument, "the starting gold must be a finite number, 0 or more"};
    }
    if (setup.lives && (*setup.lives < 1 || *setup.lives > limits::lives)) {
        return {Error::invalid_argument,
                "the starting lives must be from 1 to " + std::to_string(limits::lives)};
    }
    if (setup.mode == Mode::campaign && setup.pacing == Pacing::frame) {
        return {Error::invalid_argument, "a campaign battle has fixed pacing"};
    }
    return setup.mode == Mode::campaign ? validate(rules, setup.loadout) : Status();
}

// The director, and the gold and lives that its mode begins with.
Snapshot open_campaign(const Rules& arena, const Setup& setup) {
    const RuleBook& book = RuleBook::of(arena);
    return Snapshot{.clock = {.pacing = Pacing::fixed},
                    .battle = {.tally = {.gold = starting_gold(*book.campaign, setup.loadout),
                                         .lives = starting_lives(*book.campaign, setup.loadout)}},
                    .director = CampaignDirector(book, setup.loadout, setup.seed)};
}

Result<Snapshot> open_with_difficulty(const Rules& rules, const Setup& setup) {
    const Result<std::size_t> difficulty = RuleBook::of(rules).find_difficulty(setup.difficulty);
    if (!difficulty) {
        return difficulty.status();
    }
    const DifficultySpec& spec = rules.difficulties()[*difficulty];
    Snapshot first{.clock = {.pacing = setup.pacing.value_or(RuleBook::of(rules).combat.pacing)},
                   .battle = {.tally = {.gold = spec.gold, .lives = spec.lives}}};
    if (setup.mode == Mode::hosted) {
        first.director = HostedDirector{.difficulty = *difficulty, .round = setup.round - 1};
    } else if (setup.mode == Mode::waves) {
        first.director = WavesDirector{.difficulty = *difficulty, .round = setup.round - 1};
    } else {
        first.director = EndlessDirector{
            .difficulty = *difficulty, .round = setup.round - 1, .random = {setup.seed}};
    }
    return first;
}

Result<Game> open_game(const Rules& rules, const Setup& setup) {
    if (Status checked = check_setup(rules, setup); !checked) {
        return checked;
    }
    const bool battle = setup.mode == Mode::campaign;
    const Rules arena = battle ? make_arena(rules, setup.loadout.level) : rules;
    Result<Snapshot> first =
        battle ? open_campaign(arena, setup) : open_with_difficulty(rules, setup);
    if (!first) {
        return first.status();
    }
    first->clock.speed = rules.default_speed();
    Tally& tally = first->battle.tally;
    tally.gold = setup.gold.value_or(tally.gold);
    tally.lives = setup.lives.value_or(tally.lives);
    // Under other rules the stream stays at 0, and so out of their hashes and saves.
    if (const RuleBook& book = RuleBook::of(arena); book.any_chance || !book.standard_combat) {
        tally.chance = combat_chance(setup.seed);
    }
    return restore(rules, arena, *first);
}

} // namespace

Result<Game> Game::create(const Rules& rules, const Setup& setup) {
    const StandardFloatMode float_mode;
    if (setup.edition == 0) {
        return open_game(rules, setup);
    }
    const Result<Rules> edition = in_edition(rules, setup.edition);
    return edition ? open_game(*edition, setup) : edition.status();
}

} // namespace td
