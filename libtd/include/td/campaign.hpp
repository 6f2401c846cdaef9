/// @file
/// A campaign battle: a loadout goes in through Setup, and an outcome comes out.
/// It begins in State::ready, where towers can be built; NextRound starts its clock, and
/// EndGame{.won = false} gives it up.
#pragma once

#include <td/campaign_events.hpp>
#include <td/campaign_rules.hpp>
#include <td/types.hpp>

#include <optional>
#include <vector>

namespace td {

class Game;

/// All that a battle needs to know of its commander. loadout_for() makes one from a Profile.
struct Loadout {
    int level = 1; ///< The battle's level.
    StageLength stage = StageLength::blitz;
    int commander_level = 0;  ///< No lower than the battle's; 0 stands for the battle's.
    double xp = 0;            ///< Towards the commander's next level.
    std::vector<int> perks{}; ///< Ranks by index(PerkKind); those past its end are 0.
    std::vector<EquipmentKind> equipment{}; ///< Worn: at most one piece for each tower kind.
    int serial = 0; ///< Battles fought before. With the seed, it tells this battle from others.
    bool rematch = false; ///< Its named boss was beaten before, and pays as a plain one does.
    bool operator==(const Loadout&) const = default;
};

/// A battle as it stands. The pointers last until the game is assigned to or destroyed.
struct BattleView {
    const Loadout* loadout = nullptr; ///< As it went in, with commander_level filled in.
    const StageSpec* stage = nullptr;
    std::int64_t tick = 0; ///< Since NextRound, with what was hurried:
    double seconds = 0;    ///< the place on the timeline.
    int phase = 0;         ///< A position in StageSpec::phases.
    Mood mood{};
    bool boost = false; ///< Whether kills drop more EXP gems now.
    BossKind boss{};    ///< The one that ends this battle.
    int level = 0;      ///< The commander's, now.
    double xp = 0;      ///< Towards the next level.
    double xp_to_next = 0;
    bool gated = false; ///< Level and XP stand still: at an unbeaten boss, or at the last level.
};

/// Empty unless the game is a campaign battle.
[[nodiscard]] TD_API std::optional<BattleView> battle_view(const Game& game);

/// A skill with the commander's level and perks counted in. Game::check says if it can be used.
struct SkillView {
    bool unlocked = false;
    double ready_in = 0; ///< Seconds; 0 when it is ready.
    double cooldown = 0; ///< The whole wait after a use.
    double radius = 0;
    double damage = 0;
    Slow slow{};
    double repair = 0;
    double haste = 1;
    double haste_seconds = 0;
};

/// Empty unless the game is a campaign battle and its rules have that skill.
[[nodiscard]] TD_API std::optional<SkillView> skill_view(const Game& game, SkillKind skill);

/// The enemy that took the last life, or the boss that got through.
struct DeathCause {
    EnemyKind kind{};
    Rank rank{};
    std::optional<BossKind> boss{}; ///< If it was the boss itself.
    int phase = 0;                  ///< The one that sent it: a position in StageSpec::phases.
    Mood mood{};                    ///< Of that phase.
    std::optional<ConditionKind> condition{}; ///< That it came under.
    bool operator==(const DeathCause&) const = default;
};

/// How a battle ended. settle() pays it into a Profile.
struct Outcome {
    std::uint64_t battle = 0; ///< The same for every copy, save and replay of one battle.
    int level = 0;            ///< The battle's.
    StageLength stage{};
    bool won = false;
    double seconds = 0; ///< Played since NextRound.
    int lives = 0;
    std::int64_t kills = 0;
    double xp = 0; ///< Earned, won or lost.
    int shards = 0;
    std::optional<DeathCause> cause{}; ///< Empty if the battle was won or given up.
    int stars = 0; ///< From 1 to 3 for a win, by the share of its lives that is left.
    bool operator==(const Outcome&) const = default;
};

/// Empty unless the game is a campaign battle that is over.
[[nodiscard]] TD_API std::optional<Outcome> outcome(const Game& game);

} // namespace td
