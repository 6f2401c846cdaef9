// Values that many parts of a rule set share.
#pragma once

#include "json/reader.hpp"

#include <td/limits.hpp>
#include <td/rules.hpp>

namespace td {

// Bounded so that the few of them that any formula multiplies cannot overflow.
inline constexpr json::Range amount{.min = 0, .max = 1e30};
inline constexpr json::Range factor{.min = 1e-9, .max = 1e30};
inline constexpr json::Range duration{.min = 0, .max = 1e9};
inline constexpr json::Range pulse_interval{.min = 0.001, .max = duration.max};
inline constexpr json::Range distance{.min = 0, .max = 1e6};

// A slow can be renewed without end, so one that froze could hold an enemy for ever.
inline constexpr double strongest_slow = 0.05;

bool is_fit_name(std::string_view name);
// The members of an object whose keys name kinds.
std::vector<json::Node> read_kinds(const json::Node& node, std::size_t least = 0,
                                   std::size_t most = limits::kinds);

// "label", "model" and "colour" among an object's own keys.
Look read_look(json::Object& object);
// "hp", "attack", "speed", "regen" and "gold" among an object's own keys.
EnemyScale read_scale(json::Object& object, const EnemyScale& defaults = {});
// {"factor": 0.5, "seconds": 2}
Slow read_slow(const json::Node& node, double min_factor);

} // namespace td
