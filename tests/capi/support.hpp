#pragma once

#include <td/td.h>
#include <td/td.hpp>

#include <gtest/gtest.h>

#include <memory>

namespace capi_test {

using RulesPtr = std::unique_ptr<td_rules, decltype(&td_rules_free)>;
using GamePtr = std::unique_ptr<td_game, decltype(&td_game_free)>;
using ProfilePtr = std::unique_ptr<td_profile, decltype(&td_profile_free)>;

/// A buffer for a call's `why`.
struct Why {
    char data[400] = "not written";
    td_text text{data, sizeof data, 0};
    operator td_text*() { return &text; }
    [[nodiscard]] bool says(std::string_view part) const {
        return std::string_view(data).find(part) != std::string_view::npos;
    }
};

/// A struct of zeros, changed by a function.
template <class Struct, class Change>
Struct zeros_but(Change change) {
    Struct made{};
    change(made);
    return made;
}

inline td_command command(std::int32_t type, std::int32_t row = 0, std::int32_t col = 0,
                          std::int32_t kind = 0) {
    td_command made{};
    made.type = type;
    made.row = row;
    made.col = col;
    made.kind = kind;
    return made;
}

inline RulesPtr load_rules(std::string_view overlay = "{}") {
    const td_source source{"overlay.json", overlay.data(), overlay.size()};
    td_rules* rules = nullptr;
    Why why;
    EXPECT_EQ(td_rules_load(&source, 1, &rules, why), TD_OK) << why.data;
    return {rules, td_rules_free};
}

inline GamePtr create_game(const RulesPtr& rules, const td_setup& setup = {}) {
    td_game* game = nullptr;
    Why why;
    EXPECT_EQ(td_game_create(rules.get(), &setup, sizeof setup, &game, why), TD_OK) << why.data;
    return {game, td_game_free};
}

inline td_status send(const GamePtr& game, const td_command& order) {
    return td_game_apply(game.get(), &order, sizeof order, nullptr);
}

inline std::uint64_t hash_of(const GamePtr& game) {
    std::uint64_t hash = 0;
    EXPECT_EQ(td_game_get_hash(game.get(), &hash), TD_OK);
    return hash;
}

/// The struct that a getter fills.
template <class Handle, class Struct>
Struct get(td_status (*getter)(const Handle*, Struct*, std::size_t), const auto& handle) {
    Struct read{};
    EXPECT_EQ(getter(handle.get(), &read, sizeof read), TD_OK);
    return read;
}

/// The items that a getter lists, after asking it how many there are.
template <class Handle, class Struct>
std::vector<Struct> list(td_status (*getter)(const Handle*, Struct*, std::size_t, std::size_t,
                                             std::size_t*),
                         const auto& handle) {
    std::size_t count = 0;
    getter(handle.get(), nullptr, sizeof(Struct), 0, &count);
    std::vector<Struct> items(count);
    EXPECT_EQ(getter(handle.get(), items.data(), sizeof(Struct), count, &count), TD_OK);
    return items;
}

/// The same for a getter that takes a kind, a position or an id.
template <class Handle, class Key, class Struct>
std::vector<Struct> list(td_status (*getter)(const Handle*, Key, Struct*, std::size_t, std::size_t,
                                             std::size_t*),
                         const auto& handle, std::type_identity_t<Key> key) {
    std::size_t count = 0;
    getter(handle.get(), key, nullptr, sizeof(Struct), 0, &count);
    std::vector<Struct> items(count);
    EXPECT_EQ(getter(handle.get(), key, items.data(), sizeof(Struct), count, &count), TD_OK);
    return items;
}

/// The text that a getter writes, after asking it for the length.
template <class Handle>
std::string text_of(td_status (*getter)(const Handle*, td_text*), const Handle* handle) {
    td_text text{};
    EXPECT_EQ(getter(handle, &text), TD_ERROR_SHORT_BUFFER);
    std::string buffer(text.length, '?');
    text = {buffer.data(), buffer.size() + 1, 0};
    EXPECT_EQ(getter(handle, &text), TD_OK);
    return buffer;
}

} // namespace capi_test
