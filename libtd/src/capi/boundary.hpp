// What each function of the C API does at the border: check, convert, and let nothing be thrown.
#pragma once

#include <td/td.h>
#include <td/td.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <limits>
#include <new>

struct td_rules {
    td::Rules rules;
    std::vector<td::Source> files; // That they were loaded from, for the simulator's reports.
    std::string name{rules.name()};
};

struct td_game {
    std::variant<td::Game, td::Player> source;
    std::optional<td::Setup> setup{}; // That it was created with, which a recording can begin from.
    std::optional<td::Recorder> recorder{};
    mutable std::optional<td::Actions> actions{};

    [[nodiscard]] const td::Game& view() const {
        const auto* live = std::get_if<td::Game>(&source);
        return live != nullptr ? *live : std::get<td::Player>(source).game();
    }
};

struct td_profile {
    td::Rules rules;
    td::Profile profile;
};

namespace td::capi {

/// A td::Status that can also hold the refusals that only C needs.
struct Answer {
    Answer(td_statuses status) : code(status) {}
    Answer(Error error) : code(static_cast<td_status>(error)) {}
    Answer(Status status)
        : code(static_cast<td_status>(status.error())), detail(std::move(status)) {}
    explicit operator bool() const { return code == TD_OK; }

    td_status code;
    Status detail;
};

/// Success, with warnings for `why`.
Answer succeed_with(std::span<const std::string> warnings);
/// Puts the answer's text in `why`, as far as it fits, and gives its code.
td_status conclude(const Answer& answer, td_text* why) noexcept;
Answer write_text(std::string_view text, td_text* out);

template <class Body>
td_status guarded(td_text* why, const Body& body) noexcept {
    try {
        return conclude(body(), why);
    } catch (const std::bad_alloc&) {
        return conclude(TD_ERROR_OUT_OF_MEMORY, why);
    } catch (...) {
        return conclude(TD_ERROR_INTERNAL, why);
    }
}

/// Runs a call's body, provided that the pointers that it needs are there.
template <class Body>
td_status call(std::initializer_list<const void*> needed, td_text* why, const Body& body) noexcept {
    const bool lacking = std::find(needed.begin(), needed.end(), nullptr) != needed.end();
    return lacking ? conclude(TD_ERROR_NULL_ARGUMENT, why) : guarded(why, body);
}

/// The same for a call that makes a handle, which is null unless the body sets it.
template <class Handle, class Body>
td_status make(std::initializer_list<const void*> needed, Handle** handle, td_text* why,
               const Body& body) noexcept {
    if (handle == nullptr) {
        return conclude(TD_ERROR_NULL_ARGUMENT, why);
    }
    *handle = nullptr;
    return call(needed, why, body);
}

/// The same for a call that changes a game, which must be no replay.
template <class Body>
td_status change(std::initializer_list<const void*> needed, td_game* game, td_text* why,
                 const Body& body) noexcept {
    return call(needed, why, [&]() -> Answer {
        if (auto* live = std::get_if<Game>(&game->source)) {
            return body(*live);
        }
        return Status(Error::not_available,
                      "a replay only follows its script; copy it to take over");
    });
}

/// A struct's size in the release that introduced it. When one grows, specialise this with its old
/// size, so that programs compiled before then go on working; tests/capi pins those layouts.
template <class Struct>
inline constexpr std::size_t first_size = sizeof(Struct);
template <>
inline constexpr std::size_t first_size<td_quote> = offsetof(td_quote, no_effect);
template <>
inline constexpr std::size_t first_size<td_rules_info> = offsetof(td_rules_info, tick_seconds);
template <>
inline constexpr std::size_t first_size<td_setup> = offsetof(td_setup, has_pacing);
template <>
inline constexpr std::size_t first_size<td_game_info> = offsetof(td_game_info, owed);
template <>
inline constexpr std::size_t first_size<td_command> = offsetof(td_command, enemy);
template <>
inline constexpr std::size_t first_size<td_tower_stats> = offsetof(td_tower_stats, damage_max);
template <>
inline constexpr std::size_t first_size<td_event> = offsetof(td_event, projectile);
template <>
inline constexpr std::size_t first_size<td_tower> = offsetof(td_tower, target);
template <>
inline constexpr std::size_t first_size<td_enemy> = offsetof(td_enemy, distance_left);
template <>
inline constexpr std::size_t first_size<td_outcome> = offsetof(td_outcome, cause_condition);
template <>
inline constexpr std::size_t first_size<td_settlement> = offsetof(td_settlement, shards);
template <>
inline constexpr std::size_t first_size<td_skill> = offsetof(td_skill, haste);

/// Takes a struct of the caller's, whose header may be older or newer than this library.
template <class Struct>
Answer read_struct(const Struct* from, std::size_t size, Struct& into) {
    if (size < first_size<Struct>) {
        return TD_ERROR_SHORT_BUFFER;
    }
    const auto* bytes = reinterpret_cast<const unsigned char*>(from);
    const std::size_t known = std::min(size, sizeof(Struct));
    if (std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; })) {
        return Status(Error::newer_version, "a struct sets a member that this libtd does not have");
    }
    into = {};
    std::memcpy(&into, bytes, known);
    return TD_OK;
}

template <class Struct>
Answer write_struct(const Struct& from, void* into, std::size_t size) {
    if (size < first_size<Struct>) {
        return TD_ERROR_SHORT_BUFFER;
    }
    const std::size_t known = std::min(size, sizeof(Struct));
    std::memcpy(into, static_cast<const void*>(&from), known);
    std::memset(static_cast<unsigned char*>(into) + known, 0, size - known);
    return TD_OK;
}

/// An array of the caller's, whose items lie `size` bytes apart.
template <class Struct>
struct OutArray {
    Struct* items;
    std::size_t size;
    std::size_t capacity;
    std::size_t* count;

    /// Sets the count, and says whether that many fit.
    [[nodiscard]] Answer claim(std::size_t wanted) const {
        if (count == nullptr || (items == nullptr && capacity > 0)) {
            return TD_ERROR_NULL_ARGUMENT;
        }
        *count = wanted;
        return wanted > capacity || size < first_size<Struct> ? TD_ERROR_SHORT_BUFFER : TD_OK;
    }

    template <class Range, class Convert>
    Answer fill(const Range& range, const Convert& convert) const {
        if (Answer room = claim(std::size(range)); !room) {
            return room;
        }
        auto* next = reinterpret_cast<unsigned char*>(items);
        for (const auto& item : range) {
            write_struct<Struct>(convert(item), next, size);
            next += size;
        }
        return TD_OK;
    }
};

template <class Struct>
OutArray(Struct*, std::size_t, std::size_t, std::size_t*) -> OutArray<Struct>;

/// An enumerator, kind or count as C sees it.
template <class Value>
constexpr std::int32_t number(Value value) {
    return static_cast<std::int32_t>(value);
}

/// The same, with -1 for none.
template <class Value>
constexpr std::int32_t number(const std::optional<Value>& value) {
    return value ? number(*value) : -1;
}

/// An id as C sees it.
template <class Id>
constexpr std::uint64_t id_number(Id id) {
    return static_cast<std::uint64_t>(id);
}

/// The entry of a list at a position from C, or null.
template <class List>
const typename List::value_type* entry_at(const List& list, std::int32_t position) {
    return position >= 0 && position < std::ssize(list) ? &list[position] : nullptr;
}

/// A kind from C. One that does not fit must not wrap round to a real kind, so it becomes one that
/// no rules have.
template <class Kind>
constexpr Kind kind_from(std::int32_t value) {
    constexpr int none = std::numeric_limits<std::underlying_type_t<Kind>>::max();
    static_assert(none >= limits::kinds);
    return static_cast<Kind>(value < 0 || value > none ? none : value);
}

/// Refuses a number that is not one of an enumeration's `count` values.
Status check_enum(std::string_view member, std::int32_t value, std::size_t count);

td_tower_stats to_c(const TowerStats& stats);

} // namespace td::capi
