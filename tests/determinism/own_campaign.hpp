#pragma once

namespace golden {

/// A short campaign with every mechanic. Rebalancing the standard one changes no test that uses it.
inline constexpr const char* own_campaign = R"({
"bosses": {"$replace": true,
  "plain": {"kind": "tank", "hp": 1.1, "speed": 0.45, "phases": {"only": {"below": 1}}},
  "tricks": {"kind": "bruiser", "hp": 2.3, "speed": 0.45, "shield": 0.3,
    "enrage": {"below": 0.3, "multiplier": 1.3, "stun": 0.7},
    "phases": {
      "first": {"below": 1, "summon": {"kind": "swarm", "count": 3, "interval": 4}, "reach": 0.5},
      "second": {"below": 0.8, "ward": 0.0001, "hit_cap": 0.03, "chain": 2, "chain_range": 2.5},
      "third": {"below": 0.4, "heal": 0.003, "haste": 1.4, "shield": 0.1}}}},
"campaign": {"$replace": true,
  "lives": 30, "gold": 1500, "tower_hp": 4, "boss": "plain", "boss_shake": 1,
  "gates": {"tricks": {"level": 60, "shards": 3}},
  "towers": {"basic": {"price": 50, "upgrades": 0.4}, "rapid": {"price": 100, "heals": 0.6},
             "sniper": {"price": 145}, "cannon": {"price": 330}},
  "spawner": {"interval": 2, "batch": 6, "gap": 3, "cap": 30},
  "boost": {"seconds": 30, "factor": 2},
  "pressure": [[1, 1.45], [100, 0.9]], "xp_rate": [[1, 0.4], [100, 449]],
  "xp": {"base": 100, "growth": 1.15}, "shards": {"base": 10, "per_level": 1},
  "monster": {"hp": {"base": 50, "per_level": 20, "square_divisor": 5},
              "atk": {"base": 5, "per_level": 3}, "def": {"base": 2, "per_level": 2},
              "exp": {"base": 10, "per_level": 5}, "gold": {"base": 5, "per_level": 3}},
  "ranks": {"normal": {"hp": 1, "atk": 1, "def": 1, "exp": 1, "gold": 1, "gems": 1},
            "elite": {"hp": 2, "atk": 1.3, "def": 1.2, "exp": 2, "gold": 2, "gems": 2},
            "miniboss": {"hp": 5, "atk": 1.5, "def": 1.5, "exp": 5, "gold": 5, "gems": 5},
            "boss": {"hp": 10, "atk": 2, "def": 2, "exp": 15, "gold": 10, "gems": 15},
            "final_boss": {"hp": 20, "atk": 2.5, "def": 2.5, "exp": 50, "gold": 30, "gems": 50}},
  "perks": {"sharp": {"level": 1, "costs": [15, 70, 180], "bonus": {"damage": 0.02, "xp": 0.07}}},
  "skills": {"storm": {"level": 2, "cooldown": 20, "radius": 2.6, "damage": 15, "repair": 0.3,
                       "slow": {"factor": 0.35, "seconds": 3}}},
  "equipment": {"tar": {"level": 51, "tower": "basic", "bonus": {"slow": 0.2, "slow_seconds": 1}}},
  "bands": {"all": {"levels": [1, 100], "hours": [1, 2], "deaths": [0, 1], "usual_wins": 1,
    "standard": {"seconds": 60, "boss_time": 30, "triggers": [], "phases": [
      {"name": "calm", "start": 0, "mood": "build_up", "difficulty": 1, "spawn_interval": 0.3,
       "max_enemies": 20, "mix": {"basic": 1, "regen": 2}}]},
    "blitz": {"seconds": 120, "boss_time": 90,
      "triggers": [{"time": 45, "kind": "fast", "rank": "elite", "density": 40, "spike": true,
                    "shake": 0.5}],
      "phases": [
        {"name": "calm", "start": 0, "mood": "build_up", "difficulty": 0.7, "spawn_interval": 1,
         "max_enemies": 24, "mix": {"basic": 3, "fast": 1}},
        {"name": "rush", "start": 40, "mood": "spike", "difficulty": 1.55, "spawn_interval": 0.8,
         "max_enemies": 30, "mix": {"bruiser": 1, "tank": 2}, "elites": 0.2},
        {"name": "lull", "start": 65, "mood": "recovery", "difficulty": 0.9, "spawn_interval": 1.6,
         "max_enemies": 20, "mix": {"swarm": 1}}]}}}}
})";

/// Laid over that, it gives the levels stages of their own.
inline constexpr const char* own_levels = R"({"campaign": {
  "bands": {"$replace": true, "all": {"levels": [1, 100], "hours": [1, 2], "deaths": [0, 1]}},
  "carry_reload": true, "hurry": 1.7, "boss_refund": 0.3,
  "hits": {"basic": ["flying"], "rapid": ["flying"]},
  "statuses": {"burning": {"damage": 3.1}},
  "specialisations": {"torch": {"tower": "basic", "price": 33, "bonus": {"rate": 0.1},
                                "statuses": {"burning": 2}, "chain": {"jumps": 1, "range": 2}}},
  "conditions": {
    "wings": {"lane": [{"x": 1, "y": 0}, {"x": 7, "y": 5}, {"x": 2, "y": 16}], "smooth": true,
              "enemies": {"traits": ["flying"], "armor": 1.3, "aura": {"radius": 2, "heal": 2.2}},
              "waves": [{"kind": "basic", "density": 3}]},
    "eggs": {"portal": 2.5, "rubble": [{"from": [10, 0], "to": [14, 12]}],
             "enemies": {"hit_cap": 0.3, "children": [{"enemy": "swarm", "count": 2}]},
             "waves": [{"kind": "fast", "rank": "elite", "density": 4}]}},
  "stages": {"blitz": {"boss_delay": 3, "boss_seconds": 9, "ramp": {"start": 0.7, "per_minute": 0.3}},
             "standard": {"boss_delay": 3, "boss_seconds": 9}},
  "parts": {"act": {"seconds": 40, "slots": [3, 11], "phases": [
    {"name": "rise", "start": 0, "mood": "build_up", "difficulty": 1, "mix": {"basic": 1, "fast": 1}},
    {"name": "rest", "start": 20, "mood": "recovery", "difficulty": 0.8, "mix": {"swarm": 1}}]}},
  "levels": {"1": {"parts": ["act", "act"], "finale": "act", "conditions": ["wings", "eggs"]}}}})";

} // namespace golden
