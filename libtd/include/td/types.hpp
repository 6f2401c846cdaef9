/// @file
/// The words that the rest of the API speaks in. Distances are in cells, times in game seconds.
/// Later releases may add values at the end of an enumeration, and members at the end of a struct.
#pragma once

#include <td/export.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

namespace td {

enum class TowerKind : std::uint16_t {};  ///< A position in Rules::towers().
enum class EnemyKind : std::uint16_t {};  ///< A position in Rules::enemies().
enum class BossKind : std::uint16_t {};   ///< A position in Rules::bosses().
enum class SkillKind : std::uint16_t {};  ///< A position among the campaign's skills.
enum class StatusKind : std::uint16_t {}; ///< A position in Rules::statuses().
enum class DamageType : std::uint16_t {}; ///< See Rules::find_damage_type. 0 is "normal".
enum class PathId : std::uint16_t {};     ///< A position in Board::paths().

/// Towers and enemies draw their ids from one counter, from 1 up. No id is used twice in a game.
enum class TowerId : std::uint64_t {};
enum class EnemyId : std::uint64_t {}; ///< Counts up in spawn order.
/// Projectiles and zones share a counter of their own, from 1 up.
enum class ProjectileId : std::uint64_t {};
enum class ZoneId : std::uint64_t {};

/// A kind's or an enumerator's position in its list.
template <class Enum>
    requires std::is_enum_v<Enum>
[[nodiscard]] constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(value);
}

/// A square of the map, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int col = 0;
    bool operator==(const Cell&) const = default;
};

/// A place on the map: x runs along the columns, y down the rows.
struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

[[nodiscard]] constexpr Point centre(Cell cell) { return {cell.col + 0.5, cell.row + 0.5}; }

/// Who decides what spawns, and when the game is won.
enum class Mode : std::uint8_t {
    endless,  ///< Ever harder rounds, until the last life is lost.
    campaign, ///< One timed battle that ends with a boss.
    hosted,   ///< Nothing happens but by the host's commands.
    waves     ///< The rules' own list of waves, won after the last.
};

/// How Game::step turns time into passes of combat.
enum class Pacing : std::uint8_t {
    frame, ///< One pass a step, so results depend on speed and frame rate.
    fixed  ///< Passes of 1/60 s: the same game at every speed and frame rate.
};

enum class State : std::uint8_t { ready, playing, game_over, won };

/// What a tower's upgrades raise.
enum class Stat : std::uint8_t { regen, max_hp, armor, damage, range, rate, splash };
inline constexpr std::array all_stats{Stat::regen, Stat::max_hp, Stat::armor, Stat::damage,
                                      Stat::range, Stat::rate,   Stat::splash};

/// A tower's upgrade levels, by index(Stat).
using Levels = std::array<int, all_stats.size()>;

/// Which enemy in range a tower shoots. A tie goes to the earliest spawned. The two that go by HP
/// put last those that an earlier shot of the same pass has already brought to 0.
enum class Targeting : std::uint8_t {
    first,     ///< The one with the least distance left to its exit.
    last,      ///< The one with the most.
    nearest,   ///< The closest to the tower.
    strongest, ///< The one with the most HP now.
    weakest,   ///< The one with the least HP now.
    random     ///< Any, drawn anew for each shot.
};
/// Those that go by a rule, so all but `random`.
inline constexpr std::array all_targetings{Targeting::first, Targeting::last, Targeting::nearest,
                                           Targeting::strongest, Targeting::weakest};

enum class Rank : std::uint8_t { normal, elite, miniboss, boss, final_boss };
inline constexpr std::array all_ranks{Rank::normal, Rank::elite, Rank::miniboss, Rank::boss,
                                      Rank::final_boss};
constexpr bool is_boss(Rank rank) { return rank == Rank::boss || rank == Rank::final_boss; }

/// A slowing effect. A stronger one replaces a weaker; an equal one can only prolong it.
struct Slow {
    double factor = 1; ///< Multiplies speed: from 0 (frozen) to 1 (no effect).
    double seconds = 0;
    bool operator==(const Slow&) const = default;
};

/// A status for a time.
struct StatusDose {
    StatusKind kind{};
    double seconds = 0;
    bool operator==(const StatusDose&) const = default;
};

/// What a hit does to an enemy.
struct Payload {
    double damage = 0;
    DamageType damage_type{};
    double heal = 0; ///< HP.
    std::vector<StatusDose> statuses{};
    double push = 0; ///< Cells back along its path.
    Slow slow{};
    bool operator==(const Payload&) const = default;
};

/// Factors on a tower's numbers.
struct TowerFactors {
    double damage = 1;
    double rate = 1;
    double range = 1;
    bool operator==(const TowerFactors&) const = default;
};

/// A tower's numbers, with its upgrades, the auras around it and any boost counted in.
struct TowerStats {
    double max_hp = 0;
    double regen = 0;        ///< HP a second.
    double damage_taken = 1; ///< The share of an attack that passes its armour.
    double damage = 0;
    double range = 0;
    double rate = 0;         ///< Shots a second; 0 if it has no attack.
    double splash = 0;       ///< Radius around the target; 0 for none.
    double splash_share = 0; ///< The share of `damage` that the target's neighbours take.
    Slow slow{};             ///< Laid on every enemy that a shot hits.
    double damage_max = 0;   ///< If above `damage`, each shot rolls between the two.
    bool operator==(const TowerStats&) const = default;
};

/// An enemy's numbers as it spawns.
struct EnemyStats {
    EnemyKind kind{};
    double max_hp = 0;
    double attack = 0;
    double speed = 0;   ///< Cells a second.
    double regen = 0;   ///< HP a second.
    double gold = 0;    ///< Paid when it is killed.
    double defence = 0; ///< It takes `damage * (100 / (100 + defence))`.
    Rank rank = Rank::normal;
    bool operator==(const EnemyStats&) const = default;
};

/// @name Names as files spell them
/// @{
[[nodiscard]] TD_API std::string_view name(Mode mode);
[[nodiscard]] TD_API std::string_view name(Pacing pacing);
[[nodiscard]] TD_API std::string_view name(State state); ///< game_over is "gameover".
[[nodiscard]] TD_API std::string_view name(Stat stat);
[[nodiscard]] TD_API std::string_view name(Targeting targeting);
[[nodiscard]] TD_API std::string_view name(Rank rank);
/// @}

} // namespace td
