#include "bots/expert.hpp"
#include "json/text.hpp"

#include <algorithm>

namespace td::sim {
namespace {

class Idler final : public Bot {
public:
    Move decide(const Game& game) override {
        return game.state() == State::ready ? Move{NextRound{}} : Move{.wait = 10};
    }
};

Style style_of(BotKind kind) {
    if (kind == BotKind::novice) {
        return {.pause = 4,
                .kind_bias = 0.5,
                .plot_bias = 0.3,
                .clustering = 0.3,
                .entrance = 0.4,
                .upgrades = 0.6,
                .alert = false};
    }
    if (kind == BotKind::expert) {
        return {.pause = 0.9,
                .kind_bias = 0.03,
                .plot_bias = 0.02,
                .variety = 0.3,
                .clustering = 0.8,
                .entrance = 0.8,
                .upgrades = 0.9};
    }
    return {.pause = 1.5,
            .kind_bias = 0.35,
            .plot_bias = 0.25,
            .variety = 0.5,
            .clustering = 0.8,
            .entrance = 0.8,
            .upgrades = 0.9};
}

} // namespace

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
    Style style = style_of(spec.kind);
    style.zone = spec.zone;
    style.upgrades *= spec.upgrades ? 1 : 0;
    style.only = rules.find_tower(spec.tower);
    if (!spec.tower.empty() && !style.only) {
        std::vector<std::string_view> names;
        std::ranges::transform(rules.towers(), std::back_inserter(names), &TowerSpec::name);
        return Status(Error::unknown_kind, "the rules have no tower " +
                                               json::in_quotes(spec.tower) +
                                               json::hint(spec.tower, names));
    }
    if (style.only && !worth_building(rules.towers()[index(*style.only)])) {
        const bool buildable = rules.towers()[index(*style.only)].buildable;
        return Status(Error::not_available,
                      "bots do not build " + json::in_quotes(spec.tower) +
                          (buildable ? ", which has no attack" : ", which is not buildable"));
    }
    switch (spec.kind) {
    case BotKind::idle: return {std::make_unique<Idler>()};
    case BotKind::novice:
    case BotKind::reference: return {std::make_unique<Tactician>(rules, style, seed)};
    case BotKind::expert: return {std::make_unique<Expert>(rules, style, seed)};
    }
    return Status(Error::unknown_kind, "there is no such bot");
}

} // namespace td::sim
