// Each command's name and keys in a script.
#pragma once

#include "game/state_tables.hpp"

#include <td/commands.hpp>

namespace td {

// In the order of td::Command.
inline constexpr auto verbs = std::to_array<std::string_view>(
    {"build",  "upgrade",   "heal",   "sell",  "set_targeting", "next_round", "pause",
     "resume", "use_skill", "spawn",  "grant", "damage_area",   "end_game",   "promote",
     "rally",  "affect",    "remove", "boost", "set_note",      "hurry"});
static_assert(verbs.size() == std::variant_size_v<Command>);

template <>
inline constexpr auto table_of<Build> = std::tuple{
    row("tower", &Build::kind),
    row("cell", &Build::cell, shape::Flat{}),
};

template <>
inline constexpr auto table_of<Upgrade> = std::tuple{
    row("cell", &Upgrade::cell, shape::Flat{}),
    row("stat", &Upgrade::stat),
    row("levels", &Upgrade::levels, shape::Whole{1, limits::upgrade_level}).as(Presence::optional),
};

template <>
inline constexpr auto table_of<Heal> = std::tuple{row("cell", &Heal::cell, shape::Flat{})};

template <>
inline constexpr auto table_of<Sell> = std::tuple{row("cell", &Sell::cell, shape::Flat{})};

template <>
inline constexpr auto table_of<SetTargeting> = std::tuple{
    row("cell", &SetTargeting::cell, shape::Flat{}),
    row("targeting", &SetTargeting::targeting),
};

template <>
inline constexpr auto table_of<NextRound> = std::tuple{};

template <>
inline constexpr auto table_of<Pause> = std::tuple{};

template <>
inline constexpr auto table_of<Resume> = std::tuple{};

template <>
inline constexpr auto table_of<UseSkill> = std::tuple{
    row("skill", &UseSkill::skill),
    row("at", &UseSkill::at, shape::Flat{}),
};

template <>
inline constexpr auto table_of<Spawn> = std::tuple{
    row("enemy", &Spawn::kind).as(Presence::optional),
    row("scale", &Spawn::scale, shape::Flat{}),
    row("progress", &Spawn::progress, shape::amount).as(Presence::sparse),
    row("path", &Spawn::path).as(Presence::added),
    row("boss", &Spawn::boss).as(Presence::added),
    row("tag", &Spawn::tag, shape::Hex{}).as(Presence::added),
};

template <>
inline constexpr auto table_of<Grant> = std::tuple{
    row("gold", &Grant::gold, json::any_number).as(Presence::optional),
    row("lives", &Grant::lives, shape::Whole{-limits::lives, limits::lives}).as(Presence::optional),
};

template <>
inline constexpr auto table_of<DamageArea> = std::tuple{
    row("at", &DamageArea::at, shape::Flat{}),
    row("radius", &DamageArea::radius, shape::amount),
    row("damage", &DamageArea::damage, shape::amount).as(Presence::optional),
    row("slow", &DamageArea::slow).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<EndGame> =
    std::tuple{row("won", &EndGame::won).as(Presence::optional)};

template <>
inline constexpr auto table_of<Promote> = std::tuple{
    row("cell", &Promote::cell, shape::Flat{}),
    row("tower", &Promote::kind),
};

template <>
inline constexpr auto table_of<Rally> = std::tuple{
    row("cell", &Rally::cell, shape::Flat{}),
    row("at", &Rally::at, shape::Flat{}),
};

template <>
inline constexpr auto table_of<Payload> = std::tuple{
    row("damage", &Payload::damage, shape::amount).as(Presence::sparse),
    row("damage_type", &Payload::damage_type).as(Presence::sparse),
    row("heal", &Payload::heal, shape::amount).as(Presence::sparse),
    row("statuses", &Payload::statuses, shape::Doses{}).as(Presence::sparse),
    row("push", &Payload::push, shape::amount).as(Presence::sparse),
    row("slow", &Payload::slow).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Affect> = std::tuple{
    row("enemy", &Affect::enemy, shape::Count{}),
    row("payload", &Affect::payload, shape::Flat{}),
};

template <>
inline constexpr auto table_of<Remove> = std::tuple{
    row("enemy", &Remove::enemy, shape::Count{}).as(Presence::sparse),
    row("tower", &Remove::tower, shape::Count{}).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Boost> = std::tuple{
    row("tower", &Boost::tower, shape::Count{}),
    row("factors", &Boost::factors, shape::Flat{}),
    row("seconds", &Boost::seconds, shape::amount),
};

template <>
inline constexpr auto table_of<SetNote> = std::tuple{row("text", &SetNote::text, shape::Note{})};

template <>
inline constexpr auto table_of<Hurry> = std::tuple{};

} // namespace td
