#include "rules/campaign/spec.hpp"

#include "base/float_mode.hpp"
#include "base/numbers.hpp"
#include "rules/campaign/design.hpp"

#include <algorithm>
#include <string>
#include <tuple>

namespace td {
namespace {

double at_level(const LevelFormula& formula, int level) {
    const double x = level;
    const double square =
        formula.square_divisor > 0 ? round_half_up(x * x / formula.square_divisor) : 0;
    return formula.base + x * formula.per_level + square;
}

double at_level(const std::vector<Knot>& curve, int level) {
    const auto after = std::ranges::upper_bound(curve, level, {}, &Knot::level);
    if (after == curve.begin()) {
        return after->value;
    }
    const Knot& before = *(after - 1);
    if (after == curve.end()) {
        return before.value;
    }
    const double along = static_cast<double>(level - before.level) / (after->level - before.level);
    return before.value * power(after->value / before.value, along);
}

// The damage that kills a normal monster, but for a constant factor.
double toughness(const MonsterStats& monster, const CombatSpec& combat) {
    return monster.hp * (combat.defence_unit + monster.def);
}

LevelPlan work_out_level(const CampaignSpec& spec, const CombatSpec& combat, int level) {
    const MonsterStats first = monster_stats(spec, 1, Rank::normal);
    const MonsterStats here = monster_stats(spec, level, Rank::normal);
    const auto band = std::ranges::lower_bound(spec.bands, level, {}, &BandSpec::last_level);
    const auto named = std::ranges::find(spec.gates, level, &BossGate::level);
    const bool gate = named != spec.gates.end();
    const BossGate end = gate ? *named : BossGate{.boss = spec.plain_boss};
    return {.level = level,
            .band = static_cast<int>(band - spec.bands.begin()),
            .xp_to_next = held_finite(round_half_up(spec.xp_base * power(spec.xp_growth, level))),
            .pressure = at_level(spec.pressure, level),
            .xp_rate = at_level(spec.xp_rate, level),
            .prices = here.gold / first.gold,
            .tower_damage = toughness(here, combat) / toughness(first, combat),
            .tower_hp = spec.tower_hp * here.atk / first.atk,
            .boss = end.boss,
            .boss_rank = end.rank,
            .gate = gate,
            .shards = static_cast<int>(round_half_up(at_level(spec.shards, level) * end.shards)),
            .holds_xp = gate || level == spec.max_level};
}

std::vector<Cue> work_out_cues(const CampaignSpec& spec, const CombatSpec& combat,
                               const StageSpec& stage) {
    std::vector<Cue> cues{{to_ticks(stage.boss_time, combat), Cue::Type::boss}};
    for (int i = 0; const PhaseSpec& phase : stage.phases) {
        const std::int64_t start = to_ticks(phase.start, combat);
        const std::int64_t boost = to_ticks(spec.boost_seconds, combat);
        cues.push_back({start, Cue::Type::phase, i++});
        if (phase.mood == Mood::spike && boost > 0) {
            cues.push_back({start - boost, Cue::Type::boost_begins});
            cues.push_back({start, Cue::Type::boost_ends});
        }
    }
    for (int i = 0; const TriggerSpec& trigger : stage.triggers) {
        cues.push_back({to_ticks(trigger.time, combat), Cue::Type::trigger, i++});
    }
    std::ranges::sort(cues, {},
                      [](const Cue& cue) { return std::tuple(cue.tick, cue.type, cue.index); });
    return cues;
}

Timeline work_out_timeline(const CampaignSpec& spec, const CombatSpec& combat,
                           const StageSpec& stage) {
    Timeline timeline{.cues = work_out_cues(spec, combat, stage)};
    for (const PhaseSpec& phase : stage.phases) {
        const double interval = spec.spawn_interval * phase.spawn_interval;
        timeline.stream_ticks.push_back(std::max<std::int64_t>(1, to_ticks(interval, combat)));
    }
    return timeline;
}

} // namespace

void work_out(CampaignSpec& spec, const CombatSpec& combat) {
    for (int level = 1; level <= spec.max_level; ++level) {
        spec.levels.push_back(work_out_level(spec, combat, level));
    }
    spec.timelines.resize(spec.bands.size());
    for (const BandSpec& band : spec.bands) {
        set_stages(spec, combat, band.first_level);
    }
}

void set_stages(CampaignSpec& spec, const CombatSpec& combat, int level) {
    const auto band = static_cast<std::size_t>(spec.plan(level).band);
    for (const StageLength length : all_stage_lengths) {
        StageSpec& stage = spec.bands[band].stages[index(length)];
        if (spec.own_stages) {
            stage = compose_stage(*spec.design, level, length);
        }
        spec.timelines[band][index(length)] = work_out_timeline(spec, combat, stage);
    }
}

const CampaignSpec* campaign_of(const Rules& rules) { return RuleBook::of(rules).campaign.get(); }

Status check_level(const Rules& rules, int level) {
    const CampaignSpec* spec = campaign_of(rules);
    if (spec == nullptr) {
        const std::string& why = RuleBook::of(rules).campaign_dropped;
        return {Error::not_available,
                "these rules have no campaign" +
                    (why.empty() ? "" : ", as the standard one does not fit them: " + why)};
    }
    if (!spec->has_level(level)) {
        return {Error::invalid_argument, "level " + std::to_string(level) + " is not from 1 to " +
                                             std::to_string(spec->max_level)};
    }
    return {};
}

std::int64_t to_ticks(double seconds, const CombatSpec& combat) {
    return static_cast<std::int64_t>(round_half_up(seconds * combat.ticks_per_second));
}

double to_seconds(std::int64_t ticks, const CombatSpec& combat) {
    return static_cast<double>(ticks) / combat.ticks_per_second;
}

MonsterStats monster_stats(const CampaignSpec& spec, int level, Rank rank) {
    const MonsterStats& scale = spec.ranks[index(rank)].scale;
    return {.hp = round_half_up(at_level(spec.monster.hp, level) * scale.hp),
            .atk = round_half_up(at_level(spec.monster.atk, level) * scale.atk),
            .def = round_half_up(at_level(spec.monster.def, level) * scale.def),
            .exp = round_half_up(at_level(spec.monster.exp, level) * scale.exp),
            .gold = round_half_up(at_level(spec.monster.gold, level) * scale.gold)};
}

int boss_shards(const CampaignSpec& spec, int level, bool rematch) {
    return rematch ? static_cast<int>(round_half_up(at_level(spec.shards, level)))
                   : spec.plan(level).shards;
}

Standing after_earning(const CampaignSpec& spec, Standing standing, double xp) {
    standing.xp += xp;
    while (!spec.plan(standing.level).holds_xp) {
        const double needed = spec.plan(standing.level).xp_to_next;
        if (standing.xp < needed) {
            return standing;
        }
        standing = {standing.level + 1, standing.xp - needed};
    }
    return {standing.level, 0};
}

std::string_view name(StageLength length) {
    switch (length) {
    case StageLength::standard: return "standard";
    case StageLength::blitz: return "blitz";
    }
    return "";
}

std::string_view name(Mood mood) {
    switch (mood) {
    case Mood::build_up: return "build_up";
    case Mood::spike: return "spike";
    case Mood::recovery: return "recovery";
    }
    return "";
}

const CampaignRules* campaign_rules(const Rules& rules) { return campaign_of(rules); }

std::optional<ConditionKind> condition_of(const CampaignRules& campaign, EnemyKind form) {
    for (std::size_t i = 0; i < campaign.conditions.size(); ++i) {
        if (std::ranges::count(campaign.conditions[i].forms, form) > 0) {
            return static_cast<ConditionKind>(i);
        }
    }
    return std::nullopt;
}

Result<LevelPlan> plan_level(const Rules& rules, int level) {
    const CampaignSpec* spec = campaign_of(rules);
    if (Status known = check_level(rules, level); !known) {
        return known;
    }
    return spec->plan(level);
}

Result<StageSpec> stage_of(const Rules& rules, int level, StageLength length) {
    const StandardFloatMode float_mode;
    const CampaignSpec* spec = campaign_of(rules);
    if (Status known = check_level(rules, level); !known) {
        return known;
    }
    if (index(length) >= all_stage_lengths.size()) {
        return Error::unknown_kind;
    }
    return spec->own_stages ? compose_stage(*spec->design, level, length)
                            : spec->stage(level, length);
}

Result<Rules> in_edition(const Rules& rules, int edition) {
    const RuleBook& book = RuleBook::of(rules);
    if (edition == book.edition) {
        return rules;
    }
    if (edition == 1 && book.first_edition) {
        return book.first_edition();
    }
    return Status(Error::not_available,
                  "these rules have no edition " + std::to_string(edition) + " of the campaign");
}

Result<MonsterStats> monster(const Rules& rules, int level, Rank rank) {
    const StandardFloatMode float_mode;
    const CampaignSpec* spec = campaign_of(rules);
    if (Status known = check_level(rules, level); !known) {
        return known;
    }
    if (index(rank) >= all_ranks.size()) {
        return Error::unknown_kind;
    }
    return monster_stats(*spec, level, rank);
}

} // namespace td
