#include <scene/tower_build.hpp>

#include <scene/layout.hpp>

#include <array>

namespace td::scene {
namespace {

struct NamedBuild {
    std::string_view model;
    TowerBuild build;
};

constexpr auto named_builds = std::to_array<NamedBuild>({
    {"basic", {TowerShape::basic, 0.95, 0.28, 0.72, 0.55, Missile::bullet}},
    {"rapid", {TowerShape::rapid, 0.9, 0.3, 0.68, 0.53, Missile::bullet}},
    {"sniper", {TowerShape::sniper, 1.3, 0.21, 1.06, 0.74, Missile::bullet}},
    {"cannon", {TowerShape::cannon, 1.0, 0.35, 0.72, 0.58, Missile::shell}},
    {"spire", {TowerShape::other, 1.1, 0.26, 0.88, 0.25, Missile::orb}},
    {"archer", {TowerShape::archer, 1.25, 0.3, 0.93, 0.3, Missile::arrow}},
    {"crossbow", {TowerShape::crossbow, 0.85, 0.3, 0.7, 0.42, Missile::bolt}},
    {"ballista", {TowerShape::ballista, 0.9, 0.34, 0.68, 0.6, Missile::bolt}},
    {"harpoon", {TowerShape::harpoon, 1.0, 0.28, 0.78, 0.7, Missile::bolt}},
    {"dart", {TowerShape::dart, 0.97, 0.29, 0.72, 0.5, Missile::dart}},
    {"flak", {TowerShape::flak, 1.1, 0.33, 1.0, 0.35, Missile::bullet}},
    {"mortar", {TowerShape::mortar, 0.85, 0.35, 0.8, 0.22, Missile::shell}},
    {"mage", {TowerShape::mage, 1.45, 0.26, 1.2, 0.22, Missile::orb}},
    {"prism", {TowerShape::prism, 1.35, 0.26, 0.95, 0, Missile::orb, false}},
    {"coil", {TowerShape::coil, 1.3, 0.26, 1.15, 0, Missile::orb, false}},
    {"flame", {TowerShape::flame, 1.1, 0.3, 0.8, 0, Missile::fire, false}},
    {"furnace", {TowerShape::furnace, 1.2, 0.35, 0.95, 0, Missile::fire, false}},
    {"frost", {TowerShape::frost, 1.15, 0.28, 0.85, 0, Missile::ice, false}},
    {"spinner", {TowerShape::spinner, 0.85, 0.33, 0.45, 0.3, Missile::dart, false}},
    {"grove", {TowerShape::grove, 1.2, 0.36, 0.5, 0, Missile::snare, false}},
    {"totem", {TowerShape::totem, 1.3, 0.24, 1.0, 0, Missile::orb, false}},
    {"banner", {TowerShape::banner, 1.4, 0.24, 1.0, 0, Missile::orb, false}},
    {"lighthouse", {TowerShape::lighthouse, 1.5, 0.25, 1.13, 0, Missile::orb, false}},
    {"trap", {TowerShape::trap, 0.8, 0.35, 0.5, 0, Missile::snare, false}},
    {"barracks", {TowerShape::barracks, 1.05, 0.36, 0.5, 0, Missile::arrow, false}},
    {"keep", {TowerShape::keep, 1.3, 0.36, 0.8, 0, Missile::arrow, false}},
    {"farm", {TowerShape::farm, 0.6, 0.42, 0.4, 0, Missile::bullet, false}},
    {"mill", {TowerShape::mill, 1.32, 0.3, 0.8, 0, Missile::bullet, false}},
    {"wall", {TowerShape::wall, 0.42, 0.46, 0.35, 0, Missile::bullet, false}},
});

} // namespace

std::span<const std::string_view> tower_models() {
    static constexpr auto names = [] {
        std::array<std::string_view, named_builds.size()> list{};
        for (const NamedBuild& named : named_builds) {
            list[static_cast<std::size_t>(named.build.shape)] = named.model;
        }
        return list;
    }();
    return names;
}

// A wall must still meet its neighbours.
double tower_scale(const TowerSpec& spec) {
    return spec.buildable || model_name(spec) == "wall" ? 1 : 1.12;
}

TowerBuild tower_build(const TowerSpec& spec) {
    const auto found = std::ranges::find(named_builds, model_name(spec), &NamedBuild::model);
    TowerBuild build =
        (found != named_builds.end() ? *found : named_builds[index(TowerShape::other)]).build;
    for (double* measure : {&build.height, &build.girth, &build.gun_level, &build.gun_reach}) {
        *measure *= tower_scale(spec);
    }
    return build;
}

} // namespace td::scene
