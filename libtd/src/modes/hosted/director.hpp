// The director of a hosted game, which leaves everything to the host's commands.
#pragma once

#include "modes/director.hpp"

namespace td {

struct HostedDirector {
    static constexpr Mode mode = Mode::hosted;

    std::size_t difficulty = 0;
    int round = 0;

    static void spawn(Battle& /*battle*/, double /*step*/) {}
    static void conclude(Battle& /*battle*/) {}

    [[nodiscard]] Quote quote(const Battle& battle, const NextRound& next) const;
    [[nodiscard]] Quote quote(const Battle& battle, const Spawn& order) const;
    static Quote quote(const Battle& battle, const Grant& grant);
    static Quote quote(const Battle& battle, const DamageArea& area);
    static Quote quote(const Battle& /*battle*/, const EndGame& /*end*/) { return {}; }
    void carry_out(Battle& battle, const NextRound& next);
    void carry_out(Battle& battle, const Spawn& order) const;
    static void carry_out(Battle& battle, const Grant& grant);
    static void carry_out(Battle& battle, const DamageArea& area);
    static void carry_out(Battle& battle, const EndGame& end);

    [[nodiscard]] const HostedDirector& state() const { return *this; }
    static int queued() { return 0; }
    static void reseed(std::uint64_t /*seed*/) {}
    bool operator==(const HostedDirector&) const = default;
};

} // namespace td
