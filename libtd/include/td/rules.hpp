/// @file
/// A game's numbers. td/files.hpp loads your own; standard_rules() needs no file.
#pragma once

#include <td/board.hpp>
#include <td/result.hpp>
#include <td/types.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace td {

/// A Look's words in another language. Either may be empty.
struct Translation {
    std::string language{}; ///< In lower case, such as "ko".
    std::string label{};
    std::string description{};
};

/// Hints for whoever draws a kind. They change no result.
struct Look {
    std::string label{}; ///< A name for players; may be empty.
    std::string model{}; ///< The shape to draw; may be empty, or one that the client lacks.
    std::uint32_t colour = 0x9aa5d1; ///< 0xRRGGBB.
    std::string description{};       ///< A sentence or two for players; may be empty.
    std::vector<Translation> translations{};
};

struct Promotion {
    TowerKind kind{};
    double price = 0;
};

struct TowerSpec {
    std::string name{};
    double price = 0;   ///< Outside the campaign. Game::check knows the price in any game.
    TowerStats stats{}; ///< Before upgrades.
    Targeting targeting = Targeting::first;
    Look look{};
    bool buildable = true; ///< Otherwise only a promotion reaches it.
    std::vector<Promotion> promotions{};
    std::vector<std::string> hits{}; ///< The traits that it can deal with, in lower case.
    double aura_radius = 0;          ///< Other towers within it are made better; 0 for none.
    double income = 0;               ///< Gold at each payday.
    int guards = 0;
};

/// Multipliers on an enemy's base numbers.
struct EnemyScale {
    double hp = 1;
    double attack = 1;
    double speed = 1;
    double regen = 1;
    double gold = 1;
    bool operator==(const EnemyScale&) const = default;
};

struct EnemySpec {
    std::string name{};
    EnemyScale scale{}; ///< On the starter base, its numbers themselves.
    Look look{};
    std::vector<std::string> traits{}; ///< Free words, in lower case, such as "flying".
    int lives = 1;                     ///< What its leak costs.
    double armor = 0;                  ///< Taken off each hit.
    double shield = 0;                 ///< Absorbed before any HP is lost.
};

struct StatusSpec {
    std::string name{};
    double speed = 1;  ///< A factor. This and the next two count once for each stack.
    double damage = 0; ///< A second.
    double damage_taken = 1;
    DamageType damage_type{};
    bool disarms = false; ///< The enemy attacks neither towers nor guards.
    int stacks = 1;
    double recovery = 0; ///< Seconds after its end in which it cannot take again.
    Look look{};
};

struct DifficultySpec {
    std::string name{};
    int lives = 0;
    double gold = 0;
    EnemyScale scale{};
    double growth = 1; ///< Rows of the round table that one round advances.
    double count = 1;  ///< Multiplies the table's counts.
    Look look{};
};

/// An ornament that a tower earns by its upgrade levels, added up.
struct TierSpec {
    std::string name{};
    int levels = 0;
};

/// What a boss does while a phase, or its rage, lasts. Each member's default is "off".
struct BossEffects {
    int chain = 0; ///< Further towers that an attack jumps to, each the nearest to the last.
    double chain_range = 0; ///< How far one jump reaches.
    double stun = 0;        ///< Seconds for which an attacked tower cannot shoot.
    double heal = 0;        ///< Share of max HP regained a second, up to the phase's `below`.
    double haste = 1;       ///< Multiplies its speed.
    double shield = 0;      ///< Shield gained on entering the phase, as a share of max HP.
    double ward = 0;        ///< Taken off every hit, as a share of max HP: only heavy hits hurt.
    double hit_cap = 0;     ///< The most that one hit takes, as a share of max HP; 0 for no cap.
    double reach = 0;       ///< Cells added to its attack range.

    /// Enemies that the boss calls. They enter like any other, under the field's cap.
    struct Summon {
        EnemyKind kind{};
        int count = 0;
        double interval = 0;
    } summon{};
};

struct BossPhase {
    std::string name{};
    double below = 1; ///< Begins once HP is at or under this share. Phases never go back.
    BossEffects effects{};
};

struct BossSpec {
    std::string name{};
    EnemyKind kind{}; ///< What events and views report it as.
    EnemyScale scale{};
    std::vector<BossPhase> phases{}; ///< At least one; the first begins at 1.
    double enrage_below = 0;         ///< The share of HP at which it enrages; 0 for never.
    double enrage_multiplier = 1;    ///< On its attack and its speed.
    double enrage_stun = 0;          ///< Seconds of stun that its attacks carry once enraged.
    double shield = 0;               ///< Absorbed before any HP is lost, as a share of max HP.
    Look look{};
};

/// The enemies of one kind in a round.
struct RoundGroup {
    int count = 0;
    EnemyStats stats{};
};

struct RoundPlan {
    int round = 0;
    double hp_multiplier = 1;
    double gold_multiplier = 1;
    double spawn_interval = 0;
    std::vector<RoundGroup> groups{}; ///< In the order of Rules::enemies(); none is empty.
};

/// Enemies of one kind in a wave. The first enters after `delay`, and the others `gap` apart.
struct WaveGroup {
    EnemyKind kind{};
    std::optional<BossKind> boss{};
    int count = 1;
    double gap = 1;
    double delay = 0;
    std::vector<PathId> paths{}; ///< At least one, taken in turn.
    EnemyScale scale{};
};

struct WaveSpec {
    std::vector<WaveGroup> groups{}; ///< They run side by side.
    double reward = 0;
};

struct RuleBook;

/// An immutable, checked rule set. Copies share it, also between threads.
/// What the members return lasts as long as any copy does.
class TD_API Rules {
public:
    [[nodiscard]] std::string_view name() const;
    /// Of the game as a whole. Its model is the landscape.
    [[nodiscard]] const Look& look() const;
    /// Differs between rule sets whose contents differ.
    [[nodiscard]] std::uint64_t fingerprint() const;

    [[nodiscard]] const Board& board() const;
    [[nodiscard]] std::span<const TowerSpec> towers() const;
    [[nodiscard]] std::span<const EnemySpec> enemies() const;
    [[nodiscard]] std::span<const BossSpec> bosses() const;
    [[nodiscard]] std::span<const StatusSpec> statuses() const;
    /// What Mode::waves plays. In a game, the next to come is at Game::round().
    [[nodiscard]] std::span<const WaveSpec> waves() const;
    [[nodiscard]] std::span<const DifficultySpec> difficulties() const;
    [[nodiscard]] const DifficultySpec& default_difficulty() const;
    /// In rising order; the first is that of a new tower.
    [[nodiscard]] std::span<const TierSpec> tiers() const;
    /// What Game::step accepts, in rising order.
    [[nodiscard]] std::span<const double> speeds() const;
    /// The one nearest to 1, at which a game begins.
    [[nodiscard]] double default_speed() const;
    /// The most of a `dt` that Game::step counts: 0.1 seconds in the standard rules.
    [[nodiscard]] double max_dt() const;
    /// The length of a tick: 1/60 of a second in the standard rules.
    [[nodiscard]] double tick_seconds() const;

    [[nodiscard]] bool offers(Mode mode) const;
    [[nodiscard]] bool offers(Stat upgrade) const;

    [[nodiscard]] std::optional<TowerKind> find_tower(std::string_view name) const;
    [[nodiscard]] std::optional<EnemyKind> find_enemy(std::string_view name) const;
    [[nodiscard]] std::optional<StatusKind> find_status(std::string_view name) const;
    /// The rules have those that they name anywhere, and "normal".
    [[nodiscard]] std::optional<DamageType> find_damage_type(std::string_view name) const;

    /// What an endless round sends. An empty difficulty is the default one.
    [[nodiscard]] Result<RoundPlan> plan_round(int round, std::string_view difficulty = {}) const;

private:
    friend struct RuleBook;
    explicit Rules(std::shared_ptr<const RuleBook> book) : book_(std::move(book)) {}
    std::shared_ptr<const RuleBook> book_;
};

/// The rules of Tower Defense 3D and its campaign, compiled in.
[[nodiscard]] TD_API Rules standard_rules();

} // namespace td
