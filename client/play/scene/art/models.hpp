/// @file
/// Everything that moves: towers, guards, enemies, bosses and the core.
#pragma once

#include <scene/art/mesh.hpp>
#include <scene/tower_build.hpp>

#include <td/rules.hpp>

#include <compare>
#include <map>

namespace td::scene {

enum class Family : std::uint8_t { tower, tower_body, turret, enemy, boss, core, guard, post };

inline constexpr int ornaments = 4;   ///< Bronze, silver, gold and diamond.
inline constexpr int walk_frames = 4; ///< Of an enemy.
inline constexpr int boss_frames = 12;
inline constexpr int idle_frames = 6; ///< Of a tower that is_lively(). They follow firing_frame.
inline constexpr int firing_frame = 1;

/// The frames of a guard.
enum class Stance : std::uint8_t { ready, raised, striking, fallen };

struct ModelKey {
    Family family{};
    int kind = 0;
    int variant = 0; ///< A tower's ornament, an enemy's rank or a boss's phase.
    /// Of a walk or a tower's motion, or a guard's Stance. For a wall, bit n says that another
    /// adjoins it at a heading of n quarter turns.
    int frame = 0;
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

/// Whether something on it moves all the time.
[[nodiscard]] bool is_lively(TowerShape shape);
/// What an enemy's `model` may be.
[[nodiscard]] std::span<const std::string_view> enemy_models();

struct TowerStyle {
    int ornament = 0;
    int grade = 0;
    int frame = 0;
    bool portrait = false;
};

class Pen;
void sculpt_tower_body(const Pen& pen, const TowerSpec& spec, const TowerStyle& style);
/// Adds nothing for a tower that does not aim.
void sculpt_turret(const Pen& pen, const TowerSpec& spec, const TowerStyle& style);
inline constexpr double guard_height = 0.72;
void sculpt_guard(const Pen& pen, const TowerSpec& spec, int grade, Stance stance);
/// The flag at the guards' post.
void sculpt_post(const Pen& pen, const TowerSpec& spec);
/// `cycle` runs from 0 to tau over one stride.
void sculpt_enemy(const Pen& pen, const EnemySpec& spec, Rank rank, double cycle);
void sculpt_boss(const Pen& pen, const BossSpec& spec, int phase, double cycle);
void sculpt_core(const Pen& pen);

} // namespace td::scene
