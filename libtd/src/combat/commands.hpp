// The commands that every mode has: building, upgrading, healing, selling, aiming, promoting
// and rallying.
// `quote` says whether one is allowed, pause aside; `carry_out` takes one that is, at its quote.
#pragma once

#include "combat/battle.hpp"

#include <td/commands.hpp>

namespace td {

Quote quote(const Battle& battle, const Build& build);
Quote quote(const Battle& battle, const Upgrade& upgrade);
Quote quote(const Battle& battle, const Heal& heal);
Quote quote(const Battle& battle, const Sell& sell);
Quote quote(const Battle& battle, const SetTargeting& aim);
Quote quote(const Battle& battle, const Promote& promote);
Quote quote(const Battle& battle, const Rally& rally);

void carry_out(Battle& battle, const Build& build, const Quote& quote);
void carry_out(Battle& battle, const Upgrade& upgrade, const Quote& quote);
void carry_out(Battle& battle, const Heal& heal, const Quote& quote);
void carry_out(Battle& battle, const Sell& sell, const Quote& quote);
void carry_out(Battle& battle, const SetTargeting& aim, const Quote& quote);
void carry_out(Battle& battle, const Promote& promote, const Quote& quote);
void carry_out(Battle& battle, const Rally& rally, const Quote& quote);

std::optional<TowerStats> preview(const Battle& battle, const Build& build);
std::optional<TowerStats> preview(const Battle& battle, const Upgrade& upgrade);
std::optional<TowerStats> preview(const Battle& battle, const Promote& promote);

// off_map for a point outside the map.
Error check_point(const Battle& battle, Point point);

} // namespace td
