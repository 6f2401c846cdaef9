// Reads a struct by its table. A member that is absent or faulty keeps the value that it had.
//
// What one row cannot check goes in an overload of `finish(object, value, opening)`, which is
// called after the last row, and must be declared before the struct is read.
#pragma once

#include "files/saves/opening.hpp"
#include "game/state_tables.hpp"

namespace td {

struct Flaw;

inline constexpr std::int64_t most_saved_count = std::int64_t{1} << 53;
std::int64_t read_count(const json::Node& node, std::int64_t least, std::int64_t fallback);

// A level or a rank. One that other rules allowed is held to `most`, with a warning.
int read_attainment(const json::Node& node, int least, int most, Opening& opening);
std::vector<int> read_perk_ranks(json::Object& perks, Opening& opening);

// Reports a flaw at its key, or at the object if the key was left out.
void report_flaw(json::Object& object, const Flaw& flaw);

void finish(json::Object& object, BossState& boss, Opening& opening);
void finish(json::Object& object, Loadout& loadout, Opening& opening);
void finish(json::Object& object, Waiting& run, Opening& opening);

template <Tabled Struct>
void read_keys(json::Object& object, Struct& into, Opening& opening);
template <Tabled Struct>
void read_keys(json::Object& object, std::optional<Struct>& into, Opening& opening) {
    read_keys(object, into.emplace(), opening);
    if (*into == Struct{}) {
        into.reset();
    }
}

void read(const json::Node& node, TraitSet& into, shape::Traits, Opening& opening);
void read(const json::Node& node, std::string& into, shape::Note, Opening& opening);
void read(const json::Node& node, std::vector<StatusDose>& into, shape::Doses, Opening& opening);
void read(const json::Node& node, double& into, json::Range range, Opening& opening);
void read(const json::Node& node, double& into, shape::Speed, Opening& opening);
void read(const json::Node& node, bool& into, shape::Plain, Opening& opening);
void read(const json::Node& node, int& into, shape::Coordinate, Opening& opening);
void read(const json::Node& node, int& into, shape::Level level, Opening& opening);
void read(const json::Node& node, std::uint64_t& into, shape::Hex, Opening& opening);
void read(const json::Node& node, std::size_t& into, shape::Difficulty, Opening& opening);
void read(const json::Node& node, Levels& into, shape::ByStat, Opening& opening);
void read(const json::Node& node, std::vector<int>& into, shape::ByPerk, Opening& opening);
void read(const json::Node& node, std::vector<std::int64_t>& into, shape::BySkill,
          Opening& opening);
void read(const json::Node& node, std::vector<std::uint16_t>& into, shape::Queue, Opening& opening);
void read(const json::Node& node, std::vector<EnemyStats>& into, shape::Roster, Opening& opening);
void read(const json::Node& node, std::vector<Origin>& into, shape::Phases, Opening& opening);

template <std::integral Number>
void read(const json::Node& node, Number& into, shape::Whole range, Opening& /*opening*/) {
    into = static_cast<Number>(node.integer64(range.min, range.max, into));
}

template <class Number>
void read(const json::Node& node, Number& into, shape::Count count, Opening& /*opening*/) {
    into = static_cast<Number>(read_count(node, count.min, static_cast<std::int64_t>(into)));
}

template <Enumerator Value>
void read(const json::Node& node, Value& into, shape::Plain /*shape*/, Opening& /*opening*/) {
    into = node.one_of(choices(into).all, choices(into).what, into);
}

template <Kind Value>
void read(const json::Node& node, Value& into, shape::Plain /*shape*/, Opening& opening) {
    const auto [specs, what] = kinds(into, opening.book());
    into = node.kind<Value>(specs, what).value_or(into);
}

template <Tabled Struct>
void read(const json::Node& node, Struct& into, shape::Plain /*shape*/, Opening& opening) {
    if (json::Object object = node.object()) {
        read_keys(object, into, opening);
    }
}

template <class Value, class Shape>
void read(const json::Node& node, std::optional<Value>& into, Shape shape, Opening& opening) {
    if (node) {
        read(node, into.emplace(), shape, opening);
    }
}

template <class Item, class Shape>
void read(const json::Node& node, std::vector<Item>& into, shape::List<Shape> list,
          Opening& opening) {
    node.each_item(
        [&](const json::Node& item) {
            const std::size_t faults = node.reading().fault_count();
            read(item, into.emplace_back(), list.item, opening);
            if (node.reading().fault_count() != faults) {
                into.pop_back();
            }
        },
        list.most);
}

template <Tabled Struct>
void read_keys(json::Object& object, Struct& into, Opening& opening) {
    for_each_row<Struct>([&]<class Member, class Shape>(const Row<Struct, Member, Shape>& row) {
        if constexpr (std::same_as<Shape, shape::Flat>) {
            read_keys(object, into.*row.member, opening);
        } else if constexpr (!std::same_as<Shape, shape::Unsaved>) {
            read(row.presence == Presence::required ? object.need(row.key) : object.find(row.key),
                 into.*row.member, row.shape, opening);
        }
    });
    if constexpr (requires { finish(object, into, opening); }) {
        finish(object, into, opening);
    }
}

} // namespace td
