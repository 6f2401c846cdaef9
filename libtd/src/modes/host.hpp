// The host's commands, in a hosted game and in any other whose rules allow them.
#pragma once

#include "modes/director.hpp"

namespace td {

struct Host {
    const DifficultySpec& difficulty;
    int level = 0; // If above 0, Spawn sends that campaign level's monsters.

    [[nodiscard]] Quote quote(const Battle& battle, const Spawn& order) const;
    static Quote quote(const Battle& battle, const Grant& grant);
    static Quote quote(const Battle& battle, const DamageArea& area);
    static Quote quote(const Battle& /*battle*/, const EndGame& /*end*/) { return {}; }
    static Quote quote(const Battle& battle, const Affect& affect);
    static Quote quote(const Battle& battle, const Remove& remove);
    static Quote quote(const Battle& battle, const Boost& boost);

    void carry_out(Battle& battle, const Spawn& order) const;
    static void carry_out(Battle& battle, const Grant& grant);
    static void carry_out(Battle& battle, const DamageArea& area);
    static void carry_out(Battle& battle, const EndGame& end);
    static void carry_out(Battle& battle, const Affect& affect);
    static void carry_out(Battle& battle, const Remove& remove);
    static void carry_out(Battle& battle, const Boost& order);
};

} // namespace td
