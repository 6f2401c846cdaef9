// The director of a hosted game, which leaves everything to the host's commands.
#pragma once

#include "modes/director.hpp"
#include "rules/tower_formulas.hpp"

#include <td/campaign.hpp>

namespace td {

struct HostedDirector {
    static constexpr Mode mode = Mode::hosted;

    std::size_t difficulty = 0;
    int round = 0;
    std::optional<Loadout> commander{}; // In the sandbox of a campaign battle.

    [[nodiscard]] std::vector<TowerTuning> tuning(const RuleBook& book) const;

    static void spawn(Battle& /*battle*/, double /*step*/) {}
    static void conclude(Battle& /*battle*/) {}

    static void follow_host(Battle& battle);

    [[nodiscard]] Quote quote(const Battle& battle, const NextRound& next) const;
    void carry_out(Battle& battle, const NextRound& next);

    [[nodiscard]] const HostedDirector& state() const { return *this; }
    static int queued() { return 0; }
    static void reseed(std::uint64_t /*seed*/) {}
    bool operator==(const HostedDirector&) const = default;
};

} // namespace td
