// A struct that is stored has one table, with a row for each member. Its reader, its writer and its
// hash all go through that table.
#pragma once

#include "json/reader.hpp"

#include <tuple>

namespace td {

enum class Presence : std::uint8_t {
    required,
    optional, // Always written, and may be left out.
    sparse,   // Left out at its default.
    added     // Likewise, and then left out of the hash too. For all that comes after release 1.0.
};

template <class Struct, class Member, class Shape>
struct Row {
    std::string_view key;
    Member Struct::* member;
    Shape shape;
    Presence presence = Presence::required;
    bool hashed = true;

    [[nodiscard]] constexpr Row as(Presence other) const {
        return {key, member, shape, other, hashed};
    }
    [[nodiscard]] constexpr Row unhashed() const { return {key, member, shape, presence, false}; }
    [[nodiscard]] bool at_default(const Struct& value) const {
        return value.*member == Struct{}.*member;
    }
};

// How a member is spelt in a file, besides json::Range for a double. On a std::optional, a shape is
// that of its value.
namespace shape {

struct Plain {};   // As its type says: a bool, a name, or an object with a table.
struct Flat {};    // A struct whose keys lie among its owner's. If optional, absent at its default.
struct Unsaved {}; // The reader works it out.
struct Hex {};
struct Whole {
    std::int64_t min;
    std::int64_t max;
};
struct Count { // Up to 2^53, where JavaScript can still count.
    std::int64_t min = 0;
};
struct Coordinate {}; // Any whole number: the cell may be off the map.

template <class Item = Plain>
struct List {
    std::size_t most = json::Node::no_limit;
    bool on_lines = false;
    Item item{};
};

} // namespace shape

template <class Struct, class Member, class Shape = shape::Plain>
constexpr Row<Struct, Member, Shape> row(std::string_view key, Member Struct::* member,
                                         Shape shape = {}) {
    return {key, member, shape};
}

// Specialised as a tuple of rows.
template <class Struct>
inline constexpr auto table_of = nullptr;

template <class Struct>
concept Tabled = !std::is_null_pointer_v<decltype(table_of<Struct>)>;

template <Tabled Struct, class Visit>
void for_each_row(Visit visit) {
    std::apply([&](const auto&... rows) { (visit(rows), ...); }, table_of<Struct>);
}

} // namespace td
