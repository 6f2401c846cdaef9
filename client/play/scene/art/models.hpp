/// @file
/// Everything that moves: towers, enemies, bosses and the core.
#pragma once

#include <scene/art/mesh.hpp>

#include <td/rules.hpp>

#include <compare>
#include <map>

namespace td::scene {

enum class Family : std::uint8_t { tower, tower_body, turret, enemy, boss, core };

inline constexpr int ornaments = 4;   ///< Bronze, silver, gold and diamond.
inline constexpr int walk_frames = 4; ///< Of an enemy.
inline constexpr int boss_frames = 12;

struct ModelKey {
    Family family{};
    int kind = 0;
    int variant = 0; ///< A tower's ornament, an enemy's rank or a boss's phase.
    int frame = 0;   ///< Of a walk; 1 for a turret in recoil.
    auto operator<=>(const ModelKey&) const = default;
};

struct Model {
    Mesh mesh{};
    double shadow_radius = 0; ///< Of the column that stands in for it; 0 for no shadow.
    double shadow_height = 0;
};

/// Builds each model when it is first asked for.
class Models {
public:
    explicit Models(Rules rules) : rules_(std::move(rules)) {}
    /// The reference lasts as long as this does.
    [[nodiscard]] const Model& get(ModelKey key);

private:
    Rules rules_;
    std::map<ModelKey, Model> built_;
};

/// The ornament, from 0 for none, that shows a tier of any list of tiers.
[[nodiscard]] int ornament_of(const Rules& rules, int tier);
[[nodiscard]] Colour ornament_colour(int ornament);
[[nodiscard]] double rank_scale(Rank rank);
/// How tall an enemy stands, rank and headgear included.
[[nodiscard]] double enemy_height(const EnemySpec& spec, Rank rank);
inline constexpr double boss_scale = 1.35; ///< Bosses are sculpted about 1.9 cells tall.
inline constexpr double boss_height = 1.9 * boss_scale;
[[nodiscard]] Colour phase_colour(const BossSpec& spec, int phase);

class Pen;
void sculpt_tower_body(const Pen& pen, const TowerSpec& spec, int ornament);
void sculpt_turret(const Pen& pen, const TowerSpec& spec, int ornament, bool recoiling);
/// `cycle` runs from 0 to tau over one stride.
void sculpt_enemy(const Pen& pen, const EnemySpec& spec, Rank rank, double cycle);
void sculpt_boss(const Pen& pen, const BossSpec& spec, int phase, double cycle);
void sculpt_core(const Pen& pen);

} // namespace td::scene
