/// @file
/// A game in progress: step it, command it, read it.
#pragma once

#include <td/campaign.hpp>
#include <td/commands.hpp>
#include <td/events.hpp>
#include <td/result.hpp>
#include <td/rules.hpp>
#include <td/views.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>

namespace td {

/// How a game begins. Every member is optional.
struct Setup {
    std::uint64_t seed = 0;
    Mode mode = Mode::endless;
    std::string difficulty{};       ///< Empty for the rules' default. The campaign has none.
    std::optional<Pacing> pacing{}; ///< In place of the rules'. The campaign is always fixed.
    int round = 1;                  ///< The round that the first NextRound begins.
    std::optional<double> gold{};   ///< In place of the difficulty's.
    std::optional<int> lives{};     ///< In place of the difficulty's.
    Loadout loadout{};              ///< Campaign only.
    int edition = 0;                ///< Unless 0, it is played under in_edition(rules, edition).
    bool operator==(const Setup&) const = default;
};

struct GameState;

/// A game is a value: copy it to look ahead or to rewind. The same setup, commands and steps give
/// the same game, bit for bit, on every platform. Separate games can run on separate threads.
/// A game that was moved from can only be assigned to or destroyed.
class TD_API Game {
public:
    [[nodiscard]] static Result<Game> create(const Rules& rules, const Setup& setup = {});

    Game(const Game& other); ///< The copy carries no events.
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Advances by `min(dt, rules().max_dt()) * speed` game seconds, unless the game is paused or
    /// over. Refuses a `dt` that is negative or not finite, and a speed that is not in
    /// Rules::speeds().
    Status step(double dt, double speed = 1);
    /// A step of exactly one pass, of Rules::tick_seconds(), under either pacing. A host that acts
    /// between ticks, rather than between frames, gets the same game at every speed.
    void tick();

    /// Carries out a command. A refused command changes nothing. Error::invalid_argument comes with
    /// a fault whose `place` is the member that is out of range, such as "scale.speed".
    Status apply(const Command& command);
    /// What apply() would answer, and the price, without acting.
    [[nodiscard]] Quote check(const Command& command) const;
    /// The numbers that the tower would have, whether or not the player can pay.
    [[nodiscard]] std::optional<TowerStats> preview(const Build& build) const;
    [[nodiscard]] std::optional<TowerStats> preview(const Upgrade& upgrade) const;
    [[nodiscard]] std::optional<TowerStats> preview_promotion(const Promote& promote) const;

    /// What the last step did, after what the commands before it did; ordered by phase.
    /// The span lasts until the next step, so apply() is safe inside a loop over it.
    [[nodiscard]] std::span<const Event> events() const;
    /// Events are on in a new game. Turning them off saves time and changes no result.
    void set_events(bool on);

    [[nodiscard]] ViewRange<TowerView> towers() const;  ///< In build order.
    [[nodiscard]] ViewRange<EnemyView> enemies() const; ///< In no promised order; sort by id.
    [[nodiscard]] std::optional<TowerView> tower_at(Cell cell) const;
    [[nodiscard]] std::optional<TowerView> tower(TowerId id) const;
    [[nodiscard]] std::optional<EnemyView> enemy(EnemyId id) const;
    [[nodiscard]] std::vector<StatusView> statuses(EnemyId enemy) const; ///< In order of kind.
    [[nodiscard]] ViewRange<ProjectileView> projectiles() const;         ///< In order of id.
    [[nodiscard]] ViewRange<ZoneView> zones() const;                     ///< In order of id.
    [[nodiscard]] ViewRange<GuardView> guards() const; ///< In their towers' order.
    /// The way that an enemy entering now would take. Empty if the rules have no such path.
    [[nodiscard]] std::vector<Point> route(PathId path = {}) const;
    /// The earliest-spawned boss on the field.
    [[nodiscard]] std::optional<BossView> boss() const;

    /// A battle that was stored under an earlier edition of the campaign has that one's.
    [[nodiscard]] const Rules& rules() const;
    /// In a campaign battle and its sandbox, arena_of() its level. Otherwise rules().
    [[nodiscard]] const Rules& arena() const;
    [[nodiscard]] Mode mode() const;
    [[nodiscard]] const DifficultySpec& difficulty() const;
    [[nodiscard]] Pacing pacing() const;
    [[nodiscard]] State state() const;
    [[nodiscard]] bool over() const; ///< Lost or won.
    [[nodiscard]] bool paused() const;
    [[nodiscard]] double speed() const; ///< The last that step() accepted.
    [[nodiscard]] double time() const;  ///< Game seconds since the game was created.
    [[nodiscard]] double gold() const;
    [[nodiscard]] int lives() const;
    [[nodiscard]] std::int64_t kills() const;
    [[nodiscard]] int round() const;  ///< Setup::round - 1 until the first begins; 0 in a campaign.
    [[nodiscard]] int queued() const; ///< Enemies that wait to enter.
    /// Seconds until the next wave begins by itself, once that count has begun.
    [[nodiscard]] std::optional<double> next_wave_in() const;
    /// From 1 to 3 for a battle or a game of waves that is won, by the share of its lives that is
    /// left. Otherwise 0.
    [[nodiscard]] int stars() const;
    /// The part of a tick, from 0 to 1, that fixed pacing has yet to run: draw that far ahead.
    [[nodiscard]] double owed() const;
    /// The id that a Spawn would give if it were the next command.
    [[nodiscard]] EnemyId next_enemy() const;
    [[nodiscard]] const std::string& note() const; ///< See SetNote.

    /// A copy in which all that a player cannot yet see is drawn anew from `seed`, so that a bot
    /// can look ahead without knowing the future.
    [[nodiscard]] Game fork(std::uint64_t seed) const;
    /// A hosted game to try things in: an empty board under frame pacing, with this game's gold,
    /// lives and difficulty. That of a campaign battle keeps the commander's towers and prices, and
    /// its Spawn sends the level's monster, under its pressure.
    [[nodiscard]] Game sandbox() const;

    /// A digest of the state, equal on every platform. It leaves out pause, speed and the part of
    /// a tick that fixed pacing still owes.
    [[nodiscard]] std::uint64_t hash() const;
    /// Whether the whole state is the same. Events are not part of it.
    [[nodiscard]] bool operator==(const Game& other) const;

private:
    friend GameState;
    explicit Game(std::unique_ptr<GameState> state);
    std::unique_ptr<GameState> state_;
};

} // namespace td
