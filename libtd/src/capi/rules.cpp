#include "capi/boundary.hpp"
#include "json/text.hpp"

namespace td::capi {
namespace {

Answer hand_over(std::vector<Source> files, td_rules** rules) {
    const Result<Rules> loaded = files.empty() ? standard_rules() : load_rules(files);
    if (loaded) {
        *rules = new td_rules{*loaded, std::move(files)};
    }
    return loaded.status();
}

template <class Specs>
std::vector<td_kind> kinds_of(const Specs& specs) {
    std::vector<td_kind> kinds;
    for (const auto& spec : specs) {
        td_kind& kind = kinds.emplace_back(td_kind{spec.name.c_str(), "", "", 0, 0});
        if constexpr (requires { spec.look; }) {
            kind.label = spec.look.label.c_str();
            kind.model = spec.look.model.c_str();
            kind.colour = spec.look.colour;
        }
        if constexpr (requires { spec.level; }) {
            kind.level = spec.level;
        } else if constexpr (requires { spec.levels; }) {
            kind.level = spec.levels;
        }
    }
    return kinds;
}

Result<std::vector<td_kind>> kinds_in(const Rules& rules, std::int32_t list) {
    const CampaignRules none;
    const CampaignRules& campaign = campaign_rules(rules) ? *campaign_rules(rules) : none;
    switch (list) {
    case TD_LIST_TOWERS: return kinds_of(rules.towers());
    case TD_LIST_ENEMIES: return kinds_of(rules.enemies());
    case TD_LIST_BOSSES: return kinds_of(rules.bosses());
    case TD_LIST_DIFFICULTIES: return kinds_of(rules.difficulties());
    case TD_LIST_TIERS: return kinds_of(rules.tiers());
    case TD_LIST_PERKS: return kinds_of(campaign.perks);
    case TD_LIST_SKILLS: return kinds_of(campaign.skills);
    case TD_LIST_EQUIPMENT: return kinds_of(campaign.equipment);
    case TD_LIST_STATUSES: return kinds_of(rules.statuses());
    case TD_LIST_PATHS: return kinds_of(rules.board().paths());
    case TD_LIST_CONDITIONS: return kinds_of(campaign.conditions);
    default: return Error::invalid_argument;
    }
}

template <class Enum>
std::int32_t offered_bits(const Rules& rules, std::span<const Enum> values) {
    std::int32_t bits = 0;
    for (const Enum value : values) {
        bits |= number(rules.offers(value)) << index(value);
    }
    return bits;
}

td_cell to_c_cell(Cell cell) { return {cell.row, cell.col}; }

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_rules_load(const td_source* sources, size_t count, td_rules** rules, td_text* why) {
    return make({}, rules, why, [&]() -> Answer {
        std::vector<td::Source> texts;
        for (size_t i = 0; i < count; ++i) {
            if (sources == nullptr || sources[i].json == nullptr) {
                return TD_ERROR_NULL_ARGUMENT;
            }
            const auto& [name, json, length] = sources[i];
            if (length > td::limits::file_bytes) {
                return td::Error::limit_reached;
            }
            texts.push_back({name ? name : "rules " + std::to_string(i + 1), {json, length}});
        }
        return hand_over(std::move(texts), rules);
    });
}

td_status td_rules_load_folder(const char* folder, td_rules** rules, td_text* why) {
    return make({folder}, rules, why, [&]() -> Answer {
        const std::u8string utf8(folder, folder + std::strlen(folder));
        td::Result<std::vector<td::Source>> files = td::read_rule_folder(utf8);
        if (!files) {
            return files.status();
        }
        return hand_over(*std::move(files), rules);
    });
}

void td_rules_free(td_rules* rules) { delete rules; }

td_status td_rules_get_info(const td_rules* rules, td_rules_info* info, size_t size) {
    return call({rules, info}, nullptr, [&] {
        const td::Rules& set = rules->rules;
        const td::CampaignRules* campaign = td::campaign_rules(set);
        const std::array modes{td::Mode::endless, td::Mode::campaign, td::Mode::hosted,
                               td::Mode::waves};
        td_rules_info read{};
        read.fingerprint = set.fingerprint();
        read.rows = set.board().rows();
        read.cols = set.board().cols();
        read.modes = offered_bits<td::Mode>(set, modes);
        read.upgrades = offered_bits<td::Stat>(set, td::all_stats);
        read.default_difficulty = number(&set.default_difficulty() - set.difficulties().data());
        read.max_level = campaign ? campaign->max_level : 0;
        read.name = rules->name.c_str();
        read.tick_seconds = set.tick_seconds();
        return write_struct(read, info, size);
    });
}

td_status td_rules_get_kinds(const td_rules* rules, int32_t list, td_kind* kinds, size_t size,
                             size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&]() -> Answer {
        const auto found = kinds_in(rules->rules, list);
        if (!found) {
            return found.status();
        }
        return OutArray{kinds, size, capacity, count}.fill(*found, [](td_kind k) { return k; });
    });
}

td_status td_rules_find(const td_rules* rules, int32_t list, const char* name, int32_t* kind) {
    return call({rules, name, kind}, nullptr, [&]() -> Answer {
        const auto kinds = kinds_in(rules->rules, list);
        if (!kinds) {
            return kinds.status();
        }
        const auto found = std::find_if(kinds->begin(), kinds->end(), [&](const td_kind& entry) {
            return td::json::same_word(entry.name, name);
        });
        *kind = found == kinds->end() ? -1 : number(found - kinds->begin());
        return *kind < 0 ? TD_ERROR_UNKNOWN_KIND : TD_OK;
    });
}

td_status td_rules_find_damage_type(const td_rules* rules, const char* name, int32_t* type) {
    return call({rules, name, type}, nullptr, [&] {
        *type = number(rules->rules.find_damage_type(name));
        return *type < 0 ? TD_ERROR_UNKNOWN_KIND : TD_OK;
    });
}

td_status td_rules_get_path(const td_rules* rules, td_cell* cells, size_t size, size_t capacity,
                            size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{cells, size, capacity, count}.fill(rules->rules.board().path(), to_c_cell);
    });
}

td_status td_rules_get_plots(const td_rules* rules, td_cell* cells, size_t size, size_t capacity,
                             size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{cells, size, capacity, count}.fill(rules->rules.board().plots(), to_c_cell);
    });
}

td_status td_rules_get_speeds(const td_rules* rules, double* speeds, size_t capacity,
                              size_t* count) {
    return call({rules}, nullptr, [&] {
        const OutArray out{speeds, sizeof(double), capacity, count};
        return out.fill(rules->rules.speeds(), [](double speed) { return speed; });
    });
}

td_status td_rules_get_round(const td_rules* rules, int32_t round, const char* difficulty,
                             td_round_group* groups, size_t size, size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&]() -> Answer {
        const auto plan = rules->rules.plan_round(round, difficulty ? difficulty : "");
        if (!plan) {
            return plan.status();
        }
        return OutArray{groups, size, capacity, count}.fill(plan->groups, [](const auto& group) {
            const td::EnemyStats& stats = group.stats;
            return td_round_group{.max_hp = stats.max_hp,
                                  .attack = stats.attack,
                                  .speed = stats.speed,
                                  .regen = stats.regen,
                                  .gold = stats.gold,
                                  .kind = number(stats.kind),
                                  .count = group.count};
        });
    });
}
