// The tables of a profile, which is meant to outlast the rules that it was made with.
#pragma once

#include "game/state_tables.hpp"

#include <td/profile.hpp>

namespace td {

namespace shape {

struct Attainment {};              // A level, held to the campaign's last.
struct RemainingPerks : ByPerk {}; // Without those that the rules no longer have.
struct Remaining {};               // Likewise, for the items of a list of kinds.

inline constexpr List<Remaining> remaining{limits::kinds};
inline constexpr Whole counted{0, most_counted};

} // namespace shape

template <>
inline constexpr auto table_of<FameEntry> = std::tuple{
    row("stage", &FameEntry::stage),
    row("seconds", &FameEntry::seconds, shape::amount),
    row("lives", &FameEntry::lives, shape::counted),
    row("battles", &FameEntry::battles, shape::counted),
    row("deaths", &FameEntry::deaths, shape::counted),
    row("seconds_played", &FameEntry::seconds_played, shape::amount),
};

template <>
inline constexpr auto table_of<Profile> = std::tuple{
    row("level", &Profile::level, shape::Attainment{}),
    row("xp", &Profile::xp, shape::amount).as(Presence::optional),
    row("shards", &Profile::shards, shape::counted).as(Presence::optional),
    row("perks", &Profile::perks, shape::RemainingPerks{}).as(Presence::optional),
    row("owned", &Profile::owned, shape::remaining).as(Presence::optional),
    row("equipped", &Profile::equipped, shape::remaining).as(Presence::optional),
    row("bosses_beaten", &Profile::bosses_beaten, shape::remaining).as(Presence::optional),
    row("battles", &Profile::battles, shape::counted).as(Presence::optional),
    row("deaths", &Profile::deaths, shape::counted).as(Presence::optional),
    row("seconds_played", &Profile::seconds_played, shape::amount).as(Presence::optional),
    row("hall_of_fame", &Profile::hall_of_fame, shape::List<>{.on_lines = true})
        .as(Presence::optional),
    row("settled", &Profile::settled, shape::List<shape::Hex>{}).as(Presence::optional),
    row("stars", &Profile::stars, shape::List{most_levels, false, shape::Whole{0, most_stars}})
        .as(Presence::added),
};

} // namespace td
