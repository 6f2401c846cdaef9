#include "batch/iteration.hpp"
#include "chance.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr int most_defeats = 50;  // In a row.
constexpr int most_battles = 500; // At one level.

class CareerPlayer {
public:
    CareerPlayer(const Batch& batch, const Variant& variant, int iteration,
                 std::vector<Played>* kept)
        : batch_(batch), variant_(variant), rules_(variant.rules), kept_(kept),
          seed_(derive(batch.seed, static_cast<std::uint64_t>(iteration))) {}

    Result<Career> play_all() {
        const Status played = batch_.mode == Mode::endless ? play_endless()
                              : batch_.each_level          ? play_each_level()
                                                           : play_campaign();
        return played ? Result(std::move(career_)) : played;
    }

private:
    // By level and not by count, so that variants meet the same battles even once they differ.
    [[nodiscard]] std::uint64_t battle_seed(int level, int attempt) const {
        return derive(derive(seed_, static_cast<std::uint64_t>(level)),
                      static_cast<std::uint64_t>(attempt));
    }

    Result<Game> play_game(const Setup& setup) {
        Result<std::unique_ptr<Bot>> made = variant_.own_bot
                                                ? variant_.own_bot(setup.seed)
                                                : make_bot(rules_, variant_.bot, setup.seed);
        if (!made || !*made) {
            return made ? Status(Error::invalid_argument, "own_bot made no bot") : made.status();
        }
        bot_ = *std::move(made);
        Result<Played> played =
            play(rules_, setup, *bot_,
                 {.speed = setup.mode == Mode::endless ? variant_.speed : rules_.speeds().front(),
                  .max_rounds = batch_.max_rounds,
                  .script = kept_ != nullptr});
        if (!played) {
            return played.status();
        }
        if (kept_ != nullptr) {
            kept_->push_back(*played);
        }
        career_.games.push_back(std::move(played->record));
        return std::move(played->game);
    }

    Status play_endless() {
        const Result<Game> game = play_game({.seed = seed_, .difficulty = variant_.difficulty});
        career_.unfinished = game && !game->over();
        return game.status();
    }

    Status play_each_level() {
        for (int level = batch_.start_level; level <= last_level(batch_, variant_); ++level) {
            const Result<Setup> setup =
                usual_battle(rules_, level, variant_.stage, battle_seed(level, 0));
            if (const Result<Game> game = setup ? play_game(*setup) : setup.status(); !game) {
                return game.status();
            }
        }
        return {};
    }

    Result<Profile> fight(const Profile& profile, int attempt) {
        const Result<Loadout> loadout = loadout_for(rules_, profile, profile.level, variant_.stage);
        if (!loadout) {
            return loadout.status();
        }
        const Result<Game> game = play_game({.seed = battle_seed(profile.level, attempt),
                                             .mode = Mode::campaign,
                                             .loadout = *loadout});
        const Result<Settlement> paid =
            game ? settle(rules_, profile, *outcome(*game)) : game.status();
        return paid ? bot_->prepare(rules_, paid->profile) : paid.status();
    }

    Status play_campaign() {
        Result<Profile> profile = usual_profile(rules_, batch_.start_level);
        const int last = last_level(batch_, variant_);
        int attempt = 0;
        int defeats = 0;
        while (profile && profile->level <= last && profile->hall_of_fame.empty()) {
            if (defeats == most_defeats || attempt == most_battles) {
                career_.unfinished = true;
                break;
            }
            const int level = profile->level;
            profile = fight(*profile, attempt);
            if (profile) {
                attempt = profile->level > level ? 0 : attempt + 1;
                defeats = career_.games.back().won ? 0 : defeats + 1;
            }
        }
        return profile.status();
    }

    const Batch& batch_;
    const Variant& variant_;
    const Rules& rules_;
    std::vector<Played>* kept_;
    std::uint64_t seed_;
    std::unique_ptr<Bot> bot_;
    Career career_;
};

Status check_levels(const Batch& batch, const Variant& variant) {
    if (Status known = plan_level(variant.rules, batch.start_level).status(); !known) {
        return known;
    }
    if (last_level(batch, variant) < batch.start_level) {
        return {Error::invalid_argument, "the last level must not be less than the first"};
    }
    return plan_level(variant.rules, last_level(batch, variant)).status();
}

Status check_endless(const Variant& variant) {
    Result<Game> game = Game::create(variant.rules, {.difficulty = variant.difficulty});
    if (!game || game->step(0, variant.speed)) {
        return game.status();
    }
    return {Error::invalid_argument,
            fmt::format("the rules have no speed {}, only {}", variant.speed,
                        fmt::join(variant.rules.speeds(), ", "))};
}

} // namespace

int last_level(const Batch& batch, const Variant& variant) {
    return batch.end_level != 0 ? batch.end_level : campaign_rules(variant.rules)->max_level;
}

Status check_batch(const Batch& batch) {
    if (batch.mode != Mode::campaign && batch.mode != Mode::endless) {
        return {Error::not_available, "a batch plays the campaign or endless mode"};
    }
    if (batch.iterations < 1 || batch.max_rounds < 1) {
        return {Error::invalid_argument,
                std::string(batch.iterations < 1 ? "iterations" : "max_rounds") +
                    " must be 1 or more"};
    }
    if (batch.variants.empty()) {
        return {Error::invalid_argument, "a batch must have a variant"};
    }
    if (std::ranges::max_element(batch.variants, {}, &Variant::baseline)->baseline >=
        batch.variants.size()) {
        return {Error::invalid_argument, "a variant's baseline is not among the variants"};
    }
    if (!std::isfinite(batch.target_error) || batch.target_error < 0) {
        return {Error::invalid_argument, "the target error must be a finite number, 0 or more"};
    }
    for (const Variant& variant : batch.variants) {
        Status sound =
            batch.mode == Mode::endless ? check_endless(variant) : check_levels(batch, variant);
        if (variant.rules.offers(Mode::waves) && !variant.rules.offers(batch.mode)) {
            sound = {Error::not_available,
                     fmt::format("the rules have no {} mode, and bots cannot play their waves",
                                 name(batch.mode))};
        } else if (sound) {
            sound = make_bot(variant.rules, variant.bot, 0).status();
        }
        if (!sound) {
            const std::string place = batch.variants.size() > 1 ? variant.label + ": " : "";
            return {sound.error(), place + std::string(sound.reason())};
        }
    }
    return {};
}

Result<Career> play_career(const Batch& batch, const Variant& variant, int iteration,
                           std::vector<Played>* kept) {
    return CareerPlayer(batch, variant, iteration, kept).play_all();
}

} // namespace td::sim
