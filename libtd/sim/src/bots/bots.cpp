#include "bots/expert.hpp"
#include "bots/shelf.hpp"
#include "strategies/strategy.hpp"

#include <algorithm>

namespace td::sim {
namespace {

class Idler final : public Bot {
public:
    Move decide(const Game& game) override {
        const bool stalled = game.mode() == Mode::waves && game.enemies().empty() &&
                             game.queued() == 0 && !game.next_wave_in();
        return game.state() == State::ready || stalled ? Move{NextRound{}} : Move{.wait = 10};
    }
};

// Gets its book, from the shelf or from a strategy, once it has seen what game this is.
class Reader final : public Bot {
public:
    Reader(BotKind kind, const Limits& limits, std::optional<Strategy> strategy, std::uint64_t seed)
        : kind_(kind), limits_(limits), strategy_(std::move(strategy)), seed_(seed),
          foresight_(derive(seed, 1)) {}

    Move decide(const Game& game) override {
        // The speed shows only after a step.
        if (!std::exchange(looked_, true) || game.over() || game.paused()) {
            return {.wait = 0};
        }
        if (!player_) {
            Style style = style_of(kind_);
            style.fortifies = style.fortifies && limits_.upgrades;
            if (strategy_) {
                player_.emplace(game, book_of(*strategy_, game), style_of(*strategy_, style),
                                seed_);
            } else {
                player_.emplace(game, choose_book(game, kind_, limits_, derive(seed_, 2)), style,
                                seed_);
            }
        }
        if (kind_ == BotKind::expert && !strategy_) {
            foresight_.advise(game, *player_);
        }
        return player_->decide(game);
    }

private:
    BotKind kind_;
    Limits limits_;
    std::optional<Strategy> strategy_;
    std::uint64_t seed_;
    Foresight foresight_;
    bool looked_ = false;
    std::optional<Tactician> player_;
};

} // namespace

Style style_of(BotKind kind) {
    if (kind == BotKind::novice) {
        return {.pause = 4,
                .slips = 0.4,
                .heals = false,
                .fortifies = false,
                .skills = false,
                .rescues = false,
                .calls_early = false};
    }
    return kind == BotKind::expert ? Style{.pause = 0.9} : Style{.pause = 1.5, .slips = 0.05};
}

Bot::~Bot() = default;

Result<Profile> Bot::prepare(const Rules& rules, const Profile& profile) {
    return choose_as_usual(rules, profile);
}

std::string_view name(BotKind kind) {
    switch (kind) {
    case BotKind::idle: return "idle";
    case BotKind::novice: return "novice";
    case BotKind::reference: return "reference";
    case BotKind::expert: return "expert";
    }
    return "";
}

std::string_view name(Zone zone) {
    switch (zone) {
    case Zone::anywhere: return "anywhere";
    case Zone::entrance: return "entrance";
    case Zone::exit: return "exit";
    }
    return "";
}

Result<std::unique_ptr<Bot>> make_bot(const Rules& rules, const BotSpec& spec, std::uint64_t seed) {
    const Result<Limits> limits = limits_of(rules, spec);
    if (!limits) {
        return limits.status();
    }
    if (std::ranges::count(all_bot_kinds, spec.kind) == 0) {
        return Status(Error::unknown_kind, "there is no such bot");
    }
    std::optional<Strategy> strategy;
    if (spec.strategy) {
        if (*limits != Limits{} || spec.kind == BotKind::idle) {
            return Status(
                Error::invalid_argument,
                "a strategy says itself what is built, where, and what is upgraded, so it "
                "goes with neither those limits nor the idle bot");
        }
        Result<Strategy> read = read_strategy(rules, *spec.strategy);
        if (!read) {
            return read.status();
        }
        strategy = *std::move(read);
    }
    if (spec.kind == BotKind::idle) {
        return {std::make_unique<Idler>()};
    }
    return {std::make_unique<Reader>(spec.kind, *limits, std::move(strategy), seed)};
}

} // namespace td::sim
