#include "batch/iteration.hpp"
#include "chance.hpp"
#include "sitting.hpp"
#include "text/utf8.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace td::sim {
namespace {

constexpr int most_defeats = 50;  // In a row.
constexpr int most_battles = 500; // At one level.

Bout bout_of(const Played& played) {
    const std::vector<std::uint8_t>& tension = played.record.tension;
    const double sum = std::accumulate(tension.begin(), tension.end(), 0.0);
    return {played.record.won,
            tension.empty() ? 0 : sum / 100 / static_cast<double>(tension.size()), played.record.xp,
            static_cast<double>(outcome(played.game)->shards)};
}

// The loadout without each of its perks and pieces in turn, by their places in Accounts::items.
std::map<int, Loadout> each_without_one(const Rules& rules, const Loadout& loadout) {
    std::map<int, Loadout> lessened;
    for (std::size_t perk = 0; perk < loadout.perks.size(); ++perk) {
        if (loadout.perks[perk] > 0) {
            (lessened[static_cast<int>(perk)] = loadout).perks[perk] = 0;
        }
    }
    for (const EquipmentKind piece : loadout.equipment) {
        const auto item = static_cast<int>(campaign_rules(rules)->perks.size() + index(piece));
        std::erase((lessened[item] = loadout).equipment, piece);
    }
    return lessened;
}

class CareerPlayer {
public:
    CareerPlayer(const Batch& batch, const Variant& variant, int iteration, Purpose purpose,
                 std::vector<Played>* kept)
        : batch_(batch), variant_(variant), rules_(variant.rules), purpose_(purpose), kept_(kept),
          seed_(derive(batch.seed, static_cast<std::uint64_t>(iteration))) {}

    Result<Career> play_all() {
        const Status played = batch_.mode != Mode::campaign ? play_one_game()
                              : batch_.each_level           ? play_each_level()
                                                            : play_campaign();
        return played ? Result(std::move(career_)) : played;
    }

private:
    // By level and not by count, so that variants meet the same battles even once they differ.
    [[nodiscard]] std::uint64_t battle_seed(int level, int attempt) const {
        return derive(derive(seed_, static_cast<std::uint64_t>(level)),
                      static_cast<std::uint64_t>(attempt));
    }

    Result<Played> play_with_new_bot(const Setup& setup, bool accounts, std::unique_ptr<Bot>& bot) {
        Result<std::unique_ptr<Bot>> made = variant_.own_bot
                                                ? variant_.own_bot(setup.seed)
                                                : make_bot(rules_, variant_.bot, setup.seed);
        if (!made || !*made) {
            return made ? Status(Error::invalid_argument, "own_bot made no bot") : made.status();
        }
        bot = *std::move(made);
        return play_and_account(
            rules_, setup, *bot,
            {.speed = setup.mode == Mode::campaign ? rules_.speeds().front() : variant_.speed,
             .max_rounds = batch_.max_rounds,
             .script = kept_ != nullptr,
             .accounts = accounts},
            career_.accounts);
    }

    Status try_without_each_item(Setup setup, const Bout& with) {
        for (const auto& [item, loadout] : each_without_one(rules_, setup.loadout)) {
            setup.loadout = loadout;
            std::unique_ptr<Bot> bot;
            const Result<Played> played = play_with_new_bot(setup, false, bot);
            if (!played) {
                return played.status();
            }
            career_.trials.push_back({item, with, bout_of(*played)});
        }
        return {};
    }

    Result<Game> play_game(const Setup& setup) {
        Result<Played> played = play_with_new_bot(setup, purpose_ == Purpose::report, bot_);
        if (!played) {
            return played.status();
        }
        if (kept_ != nullptr) {
            kept_->push_back(*played);
        } else if (batch_.worth && purpose_ == Purpose::report) {
            if (Status tried = try_without_each_item(setup, bout_of(*played)); !tried) {
                return tried;
            }
        }
        career_.games.push_back(std::move(played->record));
        return std::move(played->game);
    }

    Status play_one_game() {
        const Result<Game> game =
            play_game({.seed = seed_, .mode = batch_.mode, .difficulty = variant_.difficulty});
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
    Purpose purpose_;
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

Status check_game(Mode mode, const Variant& variant) {
    Result<Game> game =
        Game::create(variant.rules, {.mode = mode, .difficulty = variant.difficulty});
    if (!game || game->step(0, variant.speed)) {
        return game.status();
    }
    return {Error::invalid_argument,
            fmt::format("the rules have no speed {}, only {}", variant.speed,
                        fmt::join(variant.rules.speeds(), ", "))};
}

} // namespace

std::string text_of(const Source& file) { return utf8::from_file(file.text).value_or(file.text); }

int last_level(const Batch& batch, const Variant& variant) {
    return batch.end_level != 0 ? batch.end_level : campaign_rules(variant.rules)->max_level;
}

Status check_batch(const Batch& batch) {
    if (batch.mode != Mode::campaign && batch.mode != Mode::endless && batch.mode != Mode::waves) {
        return {Error::not_available, "a batch plays the campaign, endless mode or waves"};
    }
    if (batch.worth && batch.mode != Mode::campaign) {
        return {Error::invalid_argument,
                "only the campaign has perks and pieces to find the worth of"};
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
        Status sound = batch.mode == Mode::campaign ? check_levels(batch, variant)
                                                    : check_game(batch.mode, variant);
        if (variant.rules.offers(Mode::waves) && !variant.rules.offers(batch.mode)) {
            sound = {
                Error::not_available,
                fmt::format("the rules have no {} mode, but they have waves", name(batch.mode))};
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
                           Purpose purpose, std::vector<Played>* kept) {
    return CareerPlayer(batch, variant, iteration, purpose, kept).play_all();
}

} // namespace td::sim
