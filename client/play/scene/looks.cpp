#include <scene/looks.hpp>

#include <scene/layout.hpp>

namespace td::scene {
namespace {

// The standard kinds' models come first, so that the first kind added to them gets a new one.
constexpr std::array<std::string_view, 5> plain_towers{"basic", "rapid", "sniper", "cannon",
                                                       "spire"};
constexpr std::array<std::string_view, 7> enemy_models{"basic",   "fast",  "tank", "regen",
                                                       "bruiser", "swarm", "slime"};
constexpr std::array<std::string_view, 6> boss_models{"boss",  "dragon", "hydra",
                                                      "titan", "archon", "glitch_god"};

template <class Spec>
Spec dress(std::span<const Spec> specs, std::size_t position,
           std::span<const std::string_view> models) {
    Spec spec = specs[position];
    const auto known = std::ranges::find(models, model_name(spec));
    spec.look.model = known != models.end() ? *known : models[position % models.size()];
    spec.look.colour = colour_for(spec.look, position);
    return spec;
}

} // namespace

TowerSpec dressed(const Rules& rules, TowerKind kind) {
    TowerSpec spec = dress(rules.towers(), index(kind), plain_towers);
    const std::string& asked = rules.towers()[index(kind)].look.model;
    if (std::ranges::find(tower_models(), asked) != tower_models().end()) {
        spec.look.model = asked;
    }
    return spec;
}

EnemySpec dressed(const Rules& rules, EnemyKind kind) {
    return dress(rules.enemies(), index(kind), enemy_models);
}

BossSpec dressed(const Rules& rules, BossKind kind) {
    return dress(rules.bosses(), index(kind), boss_models);
}

std::uint32_t colour_for(const Look& look, std::size_t position) {
    // A prime number of them, so that each meets every model before a pair comes again.
    constexpr std::array<std::uint32_t, 11> colours{0x22d3ee, 0xec4899, 0xfacc15, 0x4f46e5,
                                                    0x14b8a6, 0xf1f5f9, 0x84cc16, 0xd946ef,
                                                    0xb45309, 0x475569, 0xff7a45};
    return look.colour == Look{}.colour ? colours[position % colours.size()] : look.colour;
}

} // namespace td::scene
