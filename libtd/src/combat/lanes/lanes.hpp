// An accelerator for the standard game, with a frozen set of features: one path along rows and
// columns, instant hits at the first enemy, and splash. No mechanic is added here; whatever it does
// not know makes the battle leave it. Only phases.cpp and stores.cpp include this folder.
#pragma once

#include "combat/battle.hpp"
#include "combat/lanes/attack_queue.hpp"
#include "combat/lanes/footprints.hpp"
#include "combat/lanes/slices.hpp"
#include "combat/lanes/volley.hpp"

namespace td {

struct Lanes {
    explicit Lanes(const RuleBook& book);
    // Call when towers have changed, so that a pass need not allocate.
    void follow(const Towers& towers, SlotRange changed);

    Volley volley; // First, for its alignment.
    std::shared_ptr<const ZonedRoute> route;
    Crowd crowd;
    Guns guns;

    // Working space of the phases.
    Slices slices;
    AttackQueue queue;
    std::vector<TowerSlot> ready_towers;
    Footprints footprints;
};

// The whitelist.
bool fits_lanes(const RuleBook& book, const EnemyState& enemy);
bool fit_lanes(const Towers& towers, SlotRange slots);

void move_and_attack(Battle& battle, Lanes& lanes, double step);
void fire_towers(Battle& battle, Lanes& lanes, double step);
// Returns how many it hit.
int strike_area(Lanes& lanes, Point at, double radius, double damage);

} // namespace td
