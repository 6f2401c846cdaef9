#include <scene/art/models.hpp>

#include <scene/art/pen.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

Model sculpt_tower(const TowerSpec& spec, ModelKey key) {
    Model model;
    if (key.family != Family::turret) {
        sculpt_tower_body(Pen(model.mesh), spec, key.variant);
        model.shadow_radius = plinth_radius;
        model.shadow_height = tower_build(spec).height;
    }
    if (key.family != Family::tower_body) {
        sculpt_turret(Pen(model.mesh), spec, key.variant, key.frame == 1);
    }
    return model;
}

Model sculpt(const Rules& rules, ModelKey key) {
    Model model;
    const Pen pen(model.mesh);
    switch (key.family) {
    case Family::enemy: {
        const EnemySpec spec = dressed(rules, static_cast<EnemyKind>(key.kind));
        const Rank rank = all_ranks[key.variant];
        sculpt_enemy(pen, spec, rank, tau * key.frame / walk_frames);
        model.shadow_height = enemy_height(spec, rank) * 0.7;
        model.shadow_radius = model.shadow_height * 0.56;
        return model;
    }
    case Family::boss:
        sculpt_boss(pen, dressed(rules, static_cast<BossKind>(key.kind)), key.variant,
                    tau * key.frame / boss_frames);
        model.shadow_radius = 0.6 * boss_scale;
        model.shadow_height = 1.3 * boss_scale;
        return model;
    case Family::core: sculpt_core(pen); return model;
    default: return sculpt_tower(dressed(rules, static_cast<TowerKind>(key.kind)), key);
    }
}

} // namespace

const Model& Models::get(ModelKey key) {
    const auto [entry, fresh] = built_.try_emplace(key);
    Model& model = entry->second;
    if (fresh) {
        model = sculpt(rules_, key);
        bake_occlusion(model.mesh, model.mesh, key.family == Family::boss ? 0.055 : 0.022);
    }
    return model;
}

int ornament_of(const Rules& rules, int tier) {
    const int top = std::max(static_cast<int>(rules.tiers().size()) - 1, ornaments);
    return std::clamp((tier * ornaments + top - 1) / top, 0, ornaments);
}

Colour ornament_colour(int ornament) {
    constexpr std::array<std::uint32_t, ornaments + 1> colours{0xe8b84a, 0xb85a28, 0xe4ecff,
                                                               0xffd23f, 0x8df3ff};
    return rgb(colours[ornament]);
}

} // namespace td::scene
