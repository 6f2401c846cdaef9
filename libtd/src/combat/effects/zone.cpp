#include "combat/effects/zone.hpp"

#include "combat/effects/damage.hpp"

namespace td {
namespace {

void report(Battle& battle, const ZoneState& zone, ZoneChanged::Change change) {
    battle.log.emit(ZoneChanged{zone.id, zone.tower, zone.kind, change, zone.at,
                                battle.book->traits(zone.kind).zone->radius});
}

// Returns whether it hit anyone.
bool pulse(Battle& battle, const ZoneState& zone) {
    const TowerTraits& traits = battle.book->traits(zone.kind);
    const ZoneSpec& spec = *traits.zone;
    if (battle.spent()) {
        return false;
    }
    battle.looks += 1;
    const Hits hits = hit_area(battle, zone.at, spec.radius,
                               strike_of(spec.payload, zone.tower, {zone.hits, traits.sight.only}));
    if (hits.enemies > 0) {
        credit(battle.towers, battle.towers.find(zone.tower), spec.payload.damage * hits.enemies,
               hits.kills);
        report(battle, zone, ZoneChanged::Change::struck);
    }
    return hits.enemies > 0;
}

// Returns whether it is spent.
bool run_zone(Battle& battle, ZoneState& zone, double step) {
    const ZoneSpec& spec = *battle.book->traits(zone.kind).zone;
    const auto pulse_due = [&] {
        const double time = static_cast<double>(zone.pulses) * spec.interval;
        return zone.pulses == 0 || (is_due(time - zone.age) && !is_due(spec.seconds - time));
    };
    if (spec.trap && pulse(battle, zone)) {
        return true;
    }
    for (int left = limits::repeats; !spec.trap && left > 0 && pulse_due(); --left) {
        pulse(battle, zone);
        ++zone.pulses;
    }
    const bool over = is_due(spec.seconds - zone.age);
    zone.age += step;
    return over;
}

} // namespace

[[gnu::noinline]] void leave_zone(Battle& battle, const Shot& shot, Point at) {
    if (std::ssize(battle.zones) < limits::zones) {
        battle.zones.push_back(
            {ZoneId{battle.tally.next_effect++}, shot.tower, shot.kind, shot.hits, at});
        report(battle, battle.zones.back(), ZoneChanged::Change::laid);
    }
}

void run_zones(Battle& battle, double step) {
    auto kept = battle.zones.begin();
    for (ZoneState& zone : battle.zones) {
        if (run_zone(battle, zone, step)) {
            report(battle, zone, ZoneChanged::Change::ended);
        } else {
            *kept++ = zone;
        }
    }
    battle.zones.erase(kept, battle.zones.end());
}

} // namespace td
