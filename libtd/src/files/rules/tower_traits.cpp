// What a tower kind has besides its numbers.
#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"

namespace td {
namespace {

// Evenly over the spread. A whole circle does not have its first direction twice.
std::vector<Point> fan_of(int count, double spread) {
    std::vector<Point> fan;
    for (int i = 0; i < count; ++i) {
        const int around = 2 * i <= count ? i : i - count;
        const double degrees = spread == 360 || count == 1
                                   ? 360.0 * around / count
                                   : spread * (2 * i - (count - 1)) / (2 * (count - 1));
        const auto [cosine, sine] = cosine_and_sine(degrees);
        fan.push_back({cosine, sine});
    }
    return fan;
}

std::optional<ProjectileSpec> read_projectile(const json::Node& node) {
    constexpr std::array<std::string_view, 3> flights{"homing", "lobbed", "straight"};
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    ProjectileSpec spec{
        .flight = static_cast<Flight>(
            object.find("flight", "homing if absent.").choice(flights, "flight").value_or(0)),
        .retarget =
            object.find("retarget", "A homing one whose target dies takes the nearest.").boolean(),
        .speed =
            object.need("speed", "Cells a second.").number({.min = 0.001, .max = distance.max}, 1),
        .radius = object
                      .find("radius", "How near a straight one must pass an enemy, or a lobbed one "
                                      "land, to hit it. 0.25 if absent.")
                      .number(distance, 0.25),
        .pierce = object.find("pierce", "The most enemies that a straight one hits. 1 if absent.")
                      .integer(1, limits::pierce, 1)};
    if (const json::Node lifetime = object.find(
            "lifetime", "Seconds of flight. A straight one otherwise flies the tower's range.")) {
        spec.lifetime = lifetime.number({.min = 0, .max = longest_flight, .above_min = true}, 1);
    }
    const int count = object.find("count", "Projectiles in a shot. 1 if absent.").integer(1, 64, 1);
    spec.fan = fan_of(count, object.find("spread", "Degrees that they fan over.").number({0, 360}));
    return spec;
}

std::optional<ChainSpec> read_chain(const json::Node& node) {
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    return ChainSpec{
        object.need("jumps", "Further enemies, each the nearest not yet hit.")
            .integer(0, most_jumps),
        object.need("range", "Cells that one jump reaches.").number(distance),
        object.find("share", "Of the last hit's damage. 1 if absent.").number({0, 1000}, 1)};
}

std::optional<BeamSpec> read_beam(const json::Node& node) {
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    BeamSpec spec{object.need("width", "In cells.").number(distance)};
    if (const json::Node length = object.find("length", "In cells. The tower's range if absent.")) {
        spec.length = length.number(distance);
    }
    return spec;
}

std::optional<ZoneSpec> read_zone(const json::Node& node, RuleData& data) {
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    const bool trap =
        object.find("trap", "It waits for the first enemy, and strikes once.").boolean();
    const json::Node seconds =
        object.find("seconds", "How long it lasts. A trap may leave it out.");
    if (!trap && node.value() != nullptr) {
        object.need("seconds");
    }
    return ZoneSpec{
        object.need("radius", "In cells.").number(distance), seconds.number(duration, duration.max),
        object.find("interval", "Seconds between its hits. 1 if absent.").number(pulse_interval, 1),
        trap, read_payload(object, data)};
}

std::optional<TowerAura> read_tower_aura(const json::Node& node, RuleData& data) {
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    const auto times = [&](std::string_view key) {
        return object.find(key, "A factor on that of the other towers.").number({0.001, 1000}, 1);
    };
    return TowerAura{
        object.need("radius", "In cells.").number({0, 32}),
        {times("damage"), times("rate"), times("range")},
        read_trait_set(object.find("hits", "Traits that they can then deal with."), data)};
}

std::optional<GuardSpec> read_guards(const json::Node& node, RuleData& data) {
    json::Object object = node.object();
    if (!object) {
        return std::nullopt;
    }
    return GuardSpec{
        .count = object.find("count", "1 if absent.").integer(1, limits::guards, 1),
        .hp = object.need("hp", "Of each.").number(factor, 1),
        .regen = object.find("regen", "HP a second, while it holds nobody.").number(amount),
        .rate = object.find("rate", "Blows a second. 1 if absent.").number({0.001, 1e6}, 1),
        .respawn = object.find("respawn", "Seconds until a fallen one returns. 10 if absent.")
                       .number(duration, 10),
        .reach = object.find("reach", "How near to the post an enemy must come. 0.5 if absent.")
                     .number({0, 32}, 0.5),
        .payload = read_payload(object, data)};
}

} // namespace

TowerTraits read_tower_traits(json::Object& tower, RuleData& data) {
    json::Object crit = tower.find("crit", "Critical hits.").object();
    TowerTraits traits{
        .keep_target =
            tower.find("keep_target", "It stays on a target until that dies or leaves its range.")
                .boolean(),
        .ring = tower.find("ring", "Each shot hits all in its range.").boolean(),
        .sight = {read_trait_set(tower.find("hits", "The traits that it can deal with."), data),
                  read_trait_set(tower.find("only", "The traits that a target must have."), data)},
        .crit_chance = crit.need("chance", "Of each shot.").number(json::share),
        .crit_factor = crit.need("factor", "On its damage.").number({0, 1e6}, 1),
        .income = tower.find("income", "Gold at each wave's end.").number(amount),
        .projectile = read_projectile(tower.find("projectile", "Its shots take time to arrive.")),
        .chain = read_chain(tower.find("chain", "A hit jumps on to other enemies.")),
        .beam = read_beam(tower.find("beam", "Each shot hits all on a line through its target.")),
        .zone = read_zone(tower.find("zone", "Left where a shot lands, with a payload of its own."),
                          data),
        .aura =
            read_tower_aura(tower.find("aura", "Makes the other towers around it better."), data),
        .guards = read_guards(tower.find("guards", "They hold enemies at a post, and fight them."),
                              data)};
    traits.sight.hits |= traits.sight.only;
    if (int{traits.ring} + int{traits.beam.has_value()} + int{traits.projectile.has_value()} > 1) {
        tower.node().fault(R"(a shot can be only one of "projectile", "beam" and "ring")");
    }
    return traits;
}

} // namespace td
