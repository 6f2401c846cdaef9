#include "capi/boundary.hpp"

namespace td::capi {
namespace {

Status adopt(td_profile& handle, Result<Profile> changed) {
    if (changed) {
        handle.profile = std::move(*changed);
    }
    return changed.status();
}

/// A handle is only ever made from rules that have a campaign.
const CampaignRules& campaign_of(const td_profile& handle) { return *campaign_rules(handle.rules); }

td_fame to_c_fame(const FameEntry& entry) {
    return {.seconds = entry.seconds,
            .seconds_played = entry.seconds_played,
            .stage = number(entry.stage),
            .lives = entry.lives,
            .battles = entry.battles,
            .deaths = entry.deaths};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_profile_create(const td_rules* rules, int32_t level, td_profile** profile,
                            td_text* why) {
    return make({rules}, profile, why, [&] {
        const td::Result<td::Profile> usual = td::usual_profile(rules->rules, level);
        if (usual) {
            *profile = new td_profile{rules->rules, *usual};
        }
        return usual.status();
    });
}

td_status td_profile_load(const td_rules* rules, const char* json, size_t length,
                          td_profile** profile, td_text* why) {
    return make({rules, json}, profile, why, [&]() -> Answer {
        const auto loaded = td::load_profile(rules->rules, {json, length});
        if (!loaded) {
            return loaded.status();
        }
        Answer warned = succeed_with(loaded->warnings);
        *profile = new td_profile{rules->rules, loaded->profile};
        return warned;
    });
}

td_status td_profile_save(const td_profile* profile, td_text* json) {
    return call({profile, json}, nullptr, [&] {
        const td::Result<std::string> text = td::save_profile(profile->rules, profile->profile);
        return text ? write_text(*text, json) : text.status();
    });
}

void td_profile_free(td_profile* profile) { delete profile; }

td_status td_profile_get_info(const td_profile* profile, td_profile_info* info, size_t size) {
    return call({profile, info}, nullptr, [&]() -> Answer {
        const td::Profile& commander = profile->profile;
        const td::Result<td::LevelPlan> plan = td::plan_level(profile->rules, commander.level);
        if (!plan) {
            return plan.status();
        }
        const td_profile_info read{.xp = commander.xp,
                                   .xp_to_next = plan->xp_to_next,
                                   .seconds_played = commander.seconds_played,
                                   .level = commander.level,
                                   .shards = commander.shards,
                                   .battles = commander.battles,
                                   .deaths = commander.deaths};
        return write_struct(read, info, size);
    });
}

td_status td_profile_get_perks(const td_profile* profile, td_perk* perks, size_t size,
                               size_t capacity, size_t* count) {
    return call({profile}, nullptr, [&] {
        const std::vector<td::PerkSpec>& specs = campaign_of(*profile).perks;
        return OutArray{perks, size, capacity, count}.fill(specs, [&](const td::PerkSpec& spec) {
            const auto kind = static_cast<td::PerkKind>(&spec - specs.data());
            const td::PerkQuote quote = td::check_perk(profile->rules, profile->profile, kind);
            return td_perk{quote.rank, quote.shards, number(quote.error)};
        });
    });
}

td_status td_profile_get_equipment(const td_profile* profile, td_piece* pieces, size_t size,
                                   size_t capacity, size_t* count) {
    return call({profile}, nullptr, [&] {
        const auto& worn = profile->profile.equipped;
        return OutArray{pieces, size, capacity, count}.fill(profile->profile.owned, [&](auto kind) {
            const td::EquipmentSpec& spec = campaign_of(*profile).equipment[td::index(kind)];
            return td_piece{number(kind), number(spec.tower),
                            std::find(worn.begin(), worn.end(), kind) != worn.end()};
        });
    });
}

td_status td_profile_get_bosses(const td_profile* profile, int32_t* bosses, size_t capacity,
                                size_t* count) {
    return call({profile}, nullptr, [&] {
        const OutArray out{bosses, sizeof(int32_t), capacity, count};
        return out.fill(profile->profile.bosses_beaten, [](auto boss) { return number(boss); });
    });
}

td_status td_profile_get_stars(const td_profile* profile, int32_t* stars, size_t capacity,
                               size_t* count) {
    return call({profile}, nullptr, [&] {
        const OutArray out{stars, sizeof(int32_t), capacity, count};
        return out.fill(profile->profile.stars, [](int won) { return number(won); });
    });
}

td_status td_profile_get_fame(const td_profile* profile, td_fame* entries, size_t size,
                              size_t capacity, size_t* count) {
    return call({profile}, nullptr, [&] {
        const OutArray out{entries, size, capacity, count};
        return out.fill(profile->profile.hall_of_fame, to_c_fame);
    });
}

td_status td_profile_buy_perk(td_profile* profile, int32_t perk, td_text* why) {
    return call({profile}, why, [&] {
        const auto kind = kind_from<td::PerkKind>(perk);
        return adopt(*profile, td::buy_perk(profile->rules, profile->profile, kind));
    });
}

td_status td_profile_equip(td_profile* profile, int32_t piece, int32_t on, td_text* why) {
    return call({profile}, why, [&]() -> td::Status {
        const auto kind = kind_from<td::EquipmentKind>(piece);
        if (td::index(kind) >= campaign_of(*profile).equipment.size()) {
            return td::Error::unknown_kind;
        }
        return adopt(*profile, on != 0 ? td::equip(profile->rules, profile->profile, kind)
                                       : td::unequip(profile->profile, kind));
    });
}

td_status td_profile_settle(td_profile* profile, const td_game* game, td_settlement* settlement,
                            size_t size, td_text* why) {
    return call({profile, game, settlement}, why, [&]() -> Answer {
        const std::optional<td::Outcome> end = td::outcome(game->view());
        if (!end) {
            return td::Status(td::Error::not_available, "the game is not a battle that is over");
        }
        td::Result<td::Settlement> paid = td::settle(profile->rules, profile->profile, *end);
        if (!paid) {
            return paid.status();
        }
        const td_settlement told{number(paid->found), paid->first_victory, number(paid->fame),
                                 paid->shards};
        Answer written = write_struct(told, settlement, size);
        if (written) {
            profile->profile = std::move(paid->profile);
        }
        return written;
    });
}
