#include "capi/boundary.hpp"

namespace td::capi {
namespace {

static_assert(std::variant_size_v<Command> == TD_COMMAND_HURRY, "give C the new command");

Result<Command> provided(const Status& valid, const Command& command) {
    return valid ? Result<Command>(command) : valid;
}

EnemyScale scale_from(const td_command& c) {
    if (c.has_scale == 0) {
        return {};
    }
    return {c.hp_scale, c.attack_scale, c.speed_scale, c.regen_scale, c.gold_scale};
}

Slow slow_from(const td_command& c) {
    return c.slow_seconds == 0 ? Slow{} : Slow{c.slow_factor, c.slow_seconds};
}

Spawn spawn_from(const td_command& c) {
    Spawn spawn{.kind = kind_from<EnemyKind>(c.kind),
                .scale = scale_from(c),
                .progress = c.progress,
                .tag = c.tag};
    if (c.has_path != 0) {
        spawn.path = kind_from<PathId>(c.path);
    }
    if (c.has_boss != 0) {
        spawn.boss = kind_from<BossKind>(c.boss);
    }
    return spawn;
}

Result<Command> affect_from(const td_command& c) {
    if (Status valid = check_enum("status_count", c.status_count, limits::statuses + 1); !valid) {
        return valid;
    }
    if (c.statuses == nullptr && c.status_count > 0) {
        return Status(Error::invalid_argument, "statuses is null, so status_count must be 0");
    }
    Payload payload{.damage = c.damage,
                    .damage_type = kind_from<DamageType>(c.damage_type),
                    .heal = c.heal,
                    .push = c.push,
                    .slow = slow_from(c)};
    for (const td_dose& dose : std::span(c.statuses, static_cast<std::size_t>(c.status_count))) {
        payload.statuses.push_back({kind_from<StatusKind>(dose.kind), dose.seconds});
    }
    return {Affect{EnemyId{c.enemy}, std::move(payload)}};
}

TowerFactors factors_from(const td_command& c) {
    const auto given = [](double factor) { return factor == 0 ? 1 : factor; };
    return {given(c.damage_factor), given(c.rate_factor), given(c.range_factor)};
}

Result<Command> command_from(const td_command& c) {
    const Cell cell{c.row, c.col};
    const Point at{c.x, c.y};
    switch (c.type) {
    case TD_COMMAND_BUILD: return {Build{kind_from<TowerKind>(c.kind), cell}};
    case TD_COMMAND_UPGRADE:
        return provided(check_enum("stat", c.stat, all_stats.size()),
                        Upgrade{cell, static_cast<Stat>(c.stat), c.levels == 0 ? 1 : c.levels});
    case TD_COMMAND_HEAL: return {Heal{cell}};
    case TD_COMMAND_SELL: return {Sell{cell}};
    case TD_COMMAND_SET_TARGETING:
        return provided(check_enum("targeting", c.targeting, index(Targeting::random) + 1),
                        SetTargeting{cell, static_cast<Targeting>(c.targeting)});
    case TD_COMMAND_NEXT_ROUND: return {NextRound{}};
    case TD_COMMAND_PAUSE: return {Pause{}};
    case TD_COMMAND_RESUME: return {Resume{}};
    case TD_COMMAND_USE_SKILL: return {UseSkill{kind_from<SkillKind>(c.kind), at}};
    case TD_COMMAND_SPAWN: return {spawn_from(c)};
    case TD_COMMAND_GRANT: return {Grant{c.gold, c.lives}};
    case TD_COMMAND_DAMAGE_AREA: return {DamageArea{at, c.radius, c.damage, slow_from(c)}};
    case TD_COMMAND_END_GAME: return {EndGame{c.won != 0}};
    case TD_COMMAND_PROMOTE: return {Promote{cell, kind_from<TowerKind>(c.kind)}};
    case TD_COMMAND_RALLY: return {Rally{cell, at}};
    case TD_COMMAND_AFFECT: return affect_from(c);
    case TD_COMMAND_REMOVE: return {Remove{EnemyId{c.enemy}, TowerId{c.tower}}};
    case TD_COMMAND_BOOST: return {Boost{TowerId{c.tower}, factors_from(c), c.seconds}};
    case TD_COMMAND_SET_NOTE: return {SetNote{c.text ? c.text : ""}};
    case TD_COMMAND_HURRY: return {Hurry{}};
    default:
        return Status(Error::invalid_argument, "no command has type " + std::to_string(c.type));
    }
}

/// A refusal that names a member of a C++ command, reworded for td_command.
Status in_c_words(const Status& status) {
    if (status.faults().empty()) {
        return status;
    }
    Fault fault = status.faults().front();
    const std::size_t dot = fault.place.rfind('.');
    const std::string member = fault.place.substr(dot + 1);
    if (fault.place.starts_with("scale.")) {
        fault.place = member + "_scale";
        fault.cause += "; with has_scale, give all five scales";
    } else if (fault.place.starts_with("factors.")) {
        fault.place = member + "_factor";
    } else {
        fault.place = fault.place.ends_with("slow." + member) ? "slow_" + member : member;
    }
    return {status.error(), std::vector{fault}};
}

/// Which member of a command that was refused with Error::unknown_kind is at fault.
std::string unknown_member(const Rules& rules, const Command& command) {
    if (const auto* affect = std::get_if<Affect>(&command)) {
        const auto known = [&](const StatusDose& dose) {
            return index(dose.kind) < rules.statuses().size();
        };
        return std::ranges::all_of(affect->payload.statuses, known) ? "damage_type" : "statuses";
    }
    const auto* spawn = std::get_if<Spawn>(&command);
    if (spawn && spawn->path && index(*spawn->path) >= rules.board().paths().size()) {
        return "path";
    }
    return spawn && spawn->boss && index(*spawn->boss) >= rules.bosses().size() ? "boss" : "kind";
}

Status apply_for_c(Game& game, std::optional<Recorder>& recorder, const Command& command) {
    const Status status = recorder ? recorder->apply(game, command) : game.apply(command);
    if (status.error() == Error::unknown_kind) {
        return {status.error(),
                unknown_member(game.rules(), command) + ": " + std::string(status.reason())};
    }
    return in_c_words(status);
}

/// Reads the caller's command, and hands it to `use` if it is one.
template <class Use>
Answer with_command(const td_command* command, std::size_t size, const Use& use) {
    td_command given{};
    if (Answer read = read_struct(command, size, given); !read) {
        return read;
    }
    const Result<Command> converted = command_from(given);
    return converted ? Answer(use(*converted)) : converted.status();
}

Result<TowerStats> preview_of(const Game& game, const Command& command) {
    std::optional<TowerStats> stats;
    if (const auto* build = std::get_if<Build>(&command)) {
        stats = game.preview(*build);
    } else if (const auto* upgrade = std::get_if<Upgrade>(&command)) {
        stats = game.preview(*upgrade);
    } else if (const auto* promote = std::get_if<Promote>(&command)) {
        stats = game.preview_promotion(*promote);
    } else {
        return Error::invalid_argument;
    }
    if (stats) {
        return *stats;
    }
    const Quote quote = game.check(command);
    return quote ? Error::not_available : quote.error;
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_apply(td_game* game, const td_command* command, size_t size, td_text* why) {
    return change({game, command}, game, why, [&](td::Game& live) {
        return with_command(command, size, [&](const td::Command& order) {
            return apply_for_c(live, game->recorder, order);
        });
    });
}

td_status td_game_check(const td_game* game, const td_command* command, size_t command_size,
                        td_quote* quote, size_t quote_size) {
    return call({game, command, quote}, nullptr, [&] {
        return with_command(command, command_size, [&](const td::Command& order) {
            const td::Quote offer = game->view().check(order);
            return write_struct(
                td_quote{offer.price, offer.refund, number(offer.error), 0, offer.no_effect, 0},
                quote, quote_size);
        });
    });
}

td_status td_game_preview(const td_game* game, const td_command* command, size_t command_size,
                          td_tower_stats* stats, size_t stats_size) {
    return call({game, command, stats}, nullptr, [&] {
        return with_command(command, command_size, [&](const td::Command& order) -> Answer {
            const td::Result<td::TowerStats> shown = preview_of(game->view(), order);
            return shown ? write_struct(to_c(*shown), stats, stats_size) : shown.status();
        });
    });
}
