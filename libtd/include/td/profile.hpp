/// @file
/// What a commander keeps between battles. The functions are pure: they return a changed copy.
///
///     Result<Loadout> loadout = loadout_for(rules, profile, profile.level, StageLength::blitz);
///     Result<Game> game = Game::create(rules, {.mode = Mode::campaign, .loadout = *loadout});
///     // ... play until game->over() ...
///     if (Result<Settlement> paid = settle(rules, profile, *outcome(*game))) {
///         profile = paid->profile;
///     }
#pragma once

#include <td/campaign.hpp>
#include <td/result.hpp>
#include <td/rules.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace td {

/// A victory at the last level.
struct FameEntry {
    StageLength stage{};
    double seconds = 0; ///< Of that battle.
    int lives = 0;      ///< Left at its end.
    int battles = 0;    ///< The commander's totals, with that battle.
    int deaths = 0;
    double seconds_played = 0;
    bool operator==(const FameEntry&) const = default;
};

/// A default one is a new commander.
struct Profile {
    int level = 1;
    double xp = 0; ///< Towards the next level.
    int shards = 0;
    std::vector<int> perks{};              ///< Ranks by index(PerkKind); those past its end are 0.
    std::vector<EquipmentKind> owned{};    ///< In the order found.
    std::vector<EquipmentKind> equipped{}; ///< At most one piece for each tower kind.
    std::vector<BossKind> bosses_beaten{}; ///< The named ones.
    int battles = 0;
    int deaths = 0;
    double seconds_played = 0;
    /// Most lives left first, then the quickest. Not empty once the campaign is complete.
    std::vector<FameEntry> hall_of_fame{};
    std::vector<std::uint64_t> settled{}; ///< Outcome::battle of each battle that has paid.
    std::vector<int> stars{}; ///< The most won at each level, from the first; 0 past its end.
    bool operator==(const Profile&) const = default;
};

/// Refuses a level above the commander's.
[[nodiscard]] TD_API Result<Loadout> loadout_for(const Rules& rules, const Profile& profile,
                                                 int level, StageLength stage);

/// A profile after a battle, and what a result screen tells beyond the Outcome.
struct Settlement {
    Profile profile{};
    std::optional<EquipmentKind> found{}; ///< The boss's drop; worn if its tower kind wore nothing.
    bool first_victory = false;           ///< Over this named boss.
    std::optional<int> fame{};            ///< The battle's position in Profile::hall_of_fame.
    int shards = 0; ///< Paid. Fewer than the outcome's if another battle took the gate's extra.
};

/// Pays a battle's XP, shards and drop. A battle pays once: after that, however it is reloaded and
/// however it then ends, it is refused with Error::already_paid.
[[nodiscard]] TD_API Result<Settlement> settle(const Rules& rules, const Profile& profile,
                                               const Outcome& outcome);

/// What buy_perk() would answer. True if the next rank can be bought.
struct PerkQuote {
    /// not_available below the perk's level, limit_reached at its last rank, or not_enough_shards.
    Error error = Error::none;
    int rank = 0;   ///< Owned now.
    int shards = 0; ///< The next rank's cost; 0 if there is none.
    explicit operator bool() const { return error == Error::none; }
};

[[nodiscard]] TD_API PerkQuote check_perk(const Rules& rules, const Profile& profile,
                                          PerkKind perk);
[[nodiscard]] TD_API Result<Profile> buy_perk(const Rules& rules, const Profile& profile,
                                              PerkKind perk);

/// Puts on an owned piece, in place of what its tower kind wore.
[[nodiscard]] TD_API Result<Profile> equip(const Rules& rules, const Profile& profile,
                                           EquipmentKind piece);
[[nodiscard]] TD_API Profile unequip(const Profile& profile, EquipmentKind piece);

/// What a commander usually does between battles: buys the cheapest rank on sale for as long as
/// the shards last, and wears each tower kind's latest find.
[[nodiscard]] TD_API Result<Profile> choose_as_usual(const Rules& rules, const Profile& profile);
/// A commander who has just reached this level, with the perks and equipment usual there.
[[nodiscard]] TD_API Result<Profile> usual_profile(const Rules& rules, int level);

/// The profile as JSON. Perks, equipment and bosses go by name, so it outlasts a rebalancing.
[[nodiscard]] TD_API Result<std::string> save_profile(const Rules& rules, const Profile& profile);

struct LoadedProfile {
    Profile profile{};
    /// What the rules that it was saved with had, and these have not. Keep the old text if any.
    std::vector<std::string> warnings{};
    std::vector<Warning> details{}; ///< One for each of `warnings`.
};

/// Opens a profile, after checking it for sense. Faults call the text `name`. Under other rules
/// than its own, its level and ranks are held to theirs, and kinds that are gone are left out.
[[nodiscard]] TD_API Result<LoadedProfile> load_profile(const Rules& rules, std::string_view json,
                                                        std::string_view name = "profile");

} // namespace td
