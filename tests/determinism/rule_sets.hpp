// Rule sets besides the standard one, for the golden games and the fuzz targets.
#pragma once

#include <td/td.hpp>

#include <string>

namespace td::fuzz {

// A small rule set with nothing of the standard one, that uses slows, targeting and odd speeds.
inline Source meadow_rules() {
    return {"meadow.json", R"({"base": "none", "name": "meadow", "speeds": [0.5, 1, 3],
  "map": {"rows": 5, "cols": 8, "path": [[1, 0], [1, 6], [3, 6], [3, 1]], "unbuildable": [[0, 7]]},
  "towers": {
    "frost": {"price": 20, "damage": 2, "range": 2, "rate": 1, "max_hp": 40, "splash": 1,
              "slow": {"factor": 0.5, "seconds": 2}, "targeting": "nearest", "colour": "#88ccff"},
    "bolt": {"price": 35, "damage": 20, "range": 3, "rate": 2, "max_hp": 30, "label": "번개"}},
  "upgrades": {"heal": {"cost": 5, "growth": 1.2, "share": 0.5},
               "damage": {"cost": 30, "growth": 1.5, "per_level": 1.5},
               "max_hp": {"cost": 30, "growth": 1, "per_level": 2},
               "range": {"cost": 30, "growth": 1.5, "per_level": 0.5}},
  "tiers": {"plain": 0, "fine": 2},
  "enemies": {"mole": {}, "hare": {"hp": 0.5, "speed": 2, "attack": 3, "surge": 0.2}},
  "difficulties": {"mild": {"lives": 200, "start_gold": 100, "growth": 1, "count": 1}},
  "rounds": [{"mole": 3}, {"mole": 3, "hare": 2}],
  "endless": {"overflow_growth": 1.5, "max_count": 60}})"};
}

// Towers and enemies that use every mechanic between them. They need the paths "maze" and "sky".
inline std::string every_kind(const std::string& wall) {
    return R"(
  "statuses": {
    "burn": {"damage": 3, "damage_type": "fire", "stacks": 3},
    "daze": {"speed": 0, "disarms": true, "recovery": 0.5},
    "brittle": {"speed": 0.7, "damage_taken": 1.5, "label": "금"}},
  "towers": {
    "bow": {"price": 20, "damage": 3, "damage_max": 7, "range": 3, "rate": 2, "max_hp": 60,
            "crit": {"chance": 0.3, "factor": 2}, "keep_target": true, "hits": ["flying"],
            "projectile": {"speed": 4, "retarget": true}, "promotions": {"lance": 35, "fan": 5}},
    "lance": {"price": 50, "buildable": false, "damage": 6, "range": 4, "rate": 1, "max_hp": 90,
              "beam": {"width": 0.6, "length": 5}, "statuses": {"brittle": 1}},
    "fan": {"price": 25, "damage": 2, "range": 3, "rate": 1, "targeting": "last", "max_hp": 30,
            "projectile": {"flight": "straight", "speed": 5, "pierce": 3, "radius": 0.4,
                           "lifetime": 1, "count": 3, "spread": 40}},
    "mortar": {"price": 40, "damage": 4, "range": 4, "rate": 0.7, "splash": 0.8, "max_hp": 50,
               "projectile": {"flight": "lobbed", "speed": 6},
               "zone": {"radius": 0.9, "seconds": 2, "interval": 0.5, "statuses": {"burn": 1}}},
    "coil": {"price": 30, "damage": 3, "damage_type": "shock", "range": 3, "rate": 1, "max_hp": 40,
             "targeting": "random", "chain": {"jumps": 3, "range": 2, "share": 0.5},
             "zone": {"radius": 0.5, "trap": true, "damage": 2, "push": 0.5}},
    "bell": {"price": 30, "damage": 1, "range": 2, "rate": 0.5, "ring": true, "only": ["flying"],
             "statuses": {"daze": 0.4}, "max_hp": 20},
    "keep": {"price": 45, "range": 3, "max_hp": 200, "promotions": {"mill": 10},
             "guards": {"count": 2, "hp": 9, "damage": 2, "rate": 2, "respawn": 1.5, "reach": 0.8}},
    "mill": {"price": 35, "income": 7, "max_hp": 20, "promotions": {"keep": 10},
             "aura": {"radius": 2.5, "damage": 1.25, "rate": 1.1, "range": 1.2, "hits": ["hidden"]}},
    "wall": )" +
           wall + R"(},
  "enemies": {
    "rat": {"hp": 12, "speed": 1.5, "gold": 2, "attack": 3},
    "crab": {"hp": 50, "speed": 0.8, "gold": 6, "attack": 8, "lives": 3, "armor": 1, "defence": 20,
             "shield": 9, "damage_taken": {"fire": 0, "shock": 2}, "immune": ["daze"],
             "children": [{"enemy": "rat", "count": 2}], "carry_damage": true},
    "gull": {"hp": 25, "speed": 2, "gold": 3, "traits": ["flying"], "path": "sky"},
    "shade": {"hp": 40, "speed": 1, "gold": 5, "regen": 1, "traits": ["hidden"], "path": "maze",
              "aura": {"radius": 3, "interval": 0.5, "heal": 1}}},
  "bosses": {"king": {"kind": "crab", "hp": 300, "speed": 0.7, "attack": 9, "shield": 0.1,
                      "enrage": {"below": 0.4, "multiplier": 2},
                      "phases": {"calm": {"below": 1}, "cross": {"below": 0.6}}}},
  "difficulties": {"normal": {"lives": 200, "start_gold": 400}},
  "endless": {"max_count": 60}, "rounds": [{"rat": 3, "crab": 1, "gull": 2, "shade": 1}],)";
}

// A road, a flight and a maze, under the starter base's conventions.
inline Source harbour_rules() {
    return {"harbour.json", R"({"base": "starter", "name": "harbour", "host_commands": true,)" +
                                every_kind(R"({"price": 2})") + R"(
  "map": {"rows": 6, "cols": 8, "walls": [[3, 3]], "unbuildable": [[5, 0]], "paths": {
    "road": {"points": [{"x": -1, "y": 1.5}, {"x": 5.5, "y": 1.5}, {"x": 8.5, "y": 0.2}]},
    "sky": {"air": true, "smooth": true,
            "points": [{"x": 0, "y": 0}, {"x": 3, "y": 4}, {"x": 9, "y": 2}]},
    "maze": {"maze": {"from": [3, 0], "to": [3, 7]}}}},
  "waves": {"start": "timer", "pause": 3, "early_bonus": 1.5, "interest": 0.01, "list": [
    {"reward": 20, "groups": [{"enemy": "rat", "count": 8, "gap": 0.25, "path": ["road", "maze"]},
                              {"enemy": "crab", "count": 3, "delay": 0.5},
                              {"enemy": "shade", "count": 2}]},
    {"reward": 30, "groups": [{"enemy": "gull", "count": 5, "gap": 0.4, "hp": 2, "speed": 1.25,
                               "gold": 3, "attack": 0.5, "regen": 4},
                              {"enemy": "crab", "count": 4, "gap": 0, "path": "maze"}]},
    {"groups": [{"boss": "king", "delay": 1}, {"enemy": "rat", "count": 12, "gap": 0.5}]}]}})"};
}

// Crossing mazes that a few towers can close, with upgrades and the opposite conventions.
inline Source warren_rules() {
    return {"warren.json", R"({"base": "starter", "name": "warren", "host_commands": true,)" +
                               every_kind(R"({"price": 2, "max_hp": 10})") + R"(
  "combat": {"pacing": "frame", "enemies_attack": true, "carry_reload": false, "overkill": true,
             "round_stats": true, "build_while_paused": false},
  "upgrades": {"heal": {"cost": 5, "growth": 1.2, "share": 0.5},
               "rate": {"cost": 30, "growth": 1.5, "per_level": 1.5},
               "splash": {"cost": 30, "growth": 1.5, "per_level": 0.5},
               "range": {"cost": 30, "growth": 1.5, "per_level": 0.5}},
  "map": {"rows": 4, "cols": 7, "walls": [[1, 2], [2, 4]], "paths": {
    "maze": {"maze": {"from": [0, 0], "to": [3, 6], "diagonal": true}},
    "back": {"maze": {"from": [0, 6], "to": [3, 0]}},
    "sky": {"air": true, "points": [{"x": -1, "y": 2}, {"x": 8, "y": 2}]}}},
  "waves": {"pause": 0.5, "list": [
    {"reward": 5, "groups": [{"enemy": "crab", "count": 6, "gap": 0.3, "path": ["maze", "back"]}]},
    {"groups": [{"enemy": "shade", "count": 3}, {"enemy": "gull", "count": 3}, {"boss": "king"}]}]}})"};
}

// The standard rules with a few of the mechanics, so that the campaign meets them too.
inline Source spiced_rules() {
    return {"spiced.json", R"({"name": "spiced", "host_commands": true,
  "statuses": {"burn": {"damage": 9, "speed": 0.8, "stacks": 2}},
  "towers": {"basic": {"guards": {"hp": 30, "damage": 5}, "promotions": {"cannon": 50}},
             "rapid": {"statuses": {"burn": 1}, "aura": {"radius": 2, "rate": 1.5}},
             "cannon": {"projectile": {"speed": 5}, "zone": {"radius": 1, "seconds": 2, "push": 0.2}}},
  "enemies": {"tank": {"children": [{"enemy": "fast", "count": 2}], "lives": 2}}})"};
}

} // namespace td::fuzz
