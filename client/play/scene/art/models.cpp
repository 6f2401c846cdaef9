#include <scene/art/models.hpp>

#include <scene/art/pen.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

Model sculpt_tower(const Rules& rules, ModelKey key) {
    const auto kind = static_cast<TowerKind>(key.kind);
    const TowerSpec spec = dressed(rules, kind);
    const TowerStyle style{key.variant, tower_grade(rules, kind), key.frame,
                           key.family == Family::tower};
    Model model;
    const Pen pen(model.mesh);
    if (key.family == Family::guard) {
        sculpt_guard(pen, spec, style.grade, static_cast<Stance>(key.frame));
        model.shadow_radius = 0.16;
        model.shadow_height = 0.3;
        return model;
    }
    if (key.family == Family::post) {
        sculpt_post(pen, spec);
        return model;
    }
    if (key.family != Family::turret) {
        const TowerBuild build = tower_build(spec);
        sculpt_tower_body(pen, spec, style);
        // As a picture, a wall would cast its shadow on top of the next.
        model.shadow_radius = build.shape == TowerShape::wall ? 0 : plinth_radius;
        model.shadow_height = build.height;
    }
    if (key.family != Family::tower_body) {
        sculpt_turret(pen, spec, style);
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
    default: return sculpt_tower(rules, key);
    }
}

} // namespace

const Model& Models::get(ModelKey key) {
    const auto [entry, fresh] = built_.try_emplace(key);
    Model& model = entry->second;
    if (fresh) {
        model = sculpt(rules_, key);
        if (!model.mesh.indices.empty()) {
            bake_occlusion(model.mesh, model.mesh, key.family == Family::boss ? 0.055 : 0.022);
        }
    }
    return model;
}

int ornament_of(const Rules& rules, int tier) {
    const int top = std::max(static_cast<int>(rules.tiers().size()) - 1, ornaments);
    return std::clamp((tier * ornaments + top - 1) / top, 0, ornaments);
}

bool is_lively(TowerShape shape) {
    using enum TowerShape;
    constexpr std::array lively{prism, coil, flame, furnace, banner, lighthouse, mill};
    return std::ranges::find(lively, shape) != lively.end();
}

Colour ornament_colour(int ornament) {
    constexpr std::array<std::uint32_t, ornaments + 1> colours{0xe8b84a, 0xb85a28, 0xe4ecff,
                                                               0xffd23f, 0x8df3ff};
    return rgb(colours[ornament]);
}

} // namespace td::scene
