// What a user means by the names, classes and properties in a map.
#pragma once

#include "drawing.hpp"

#include <array>
#include <optional>
#include <span>

namespace td::tiled {

// Where the labels of one thing give several, the earliest holds.
enum class Role : std::uint8_t { ignore, entrance, exit, wall, unbuildable, plot, path };
inline constexpr std::size_t role_count = 7;

// The user's own words for each role, by index(Role).
using Aliases = std::array<std::vector<std::string>, role_count>;

// The labels that bear on a thing, from its own outwards.
using Lineage = std::vector<const Labels*>;
Lineage lineage_of(const Layer& layer, const Labels* tile = nullptr, const Labels* own = nullptr);

class Roles {
public:
    explicit Roles(Aliases aliases) : aliases_(std::move(aliases)) {}

    // That of the nearest labels which have one. But nothing escapes from what is ignored.
    [[nodiscard]] std::optional<Role> of(const Lineage& lineage) const;
    [[nodiscard]] const Aliases& aliases() const { return aliases_; }

private:
    [[nodiscard]] std::optional<Role> of(const Labels& labels) const;
    [[nodiscard]] std::optional<Role> named(std::string_view text) const;

    Aliases aliases_;
};

// Whether the name, the class or a property that is true is this word.
bool mentions(const Labels& labels, std::string_view word);
// A switch such as "air": by the nearest property of that name, or class or name with that word.
bool has_switch(const Lineage& lineage, std::string_view word);
// "north" of "entrance north", and nothing of "entrance". Any other name is kept whole.
std::string gate_name(std::string_view name);

} // namespace td::tiled
