/// @file
/// What lingers on screen after an event. It runs on real time, and never touches the game.
#pragma once

#include <scene/effects/canvas.hpp>
#include <scene/effects/kinds.hpp>

#include <td/game.hpp>

#include <string>
#include <unordered_map>

namespace td::scene {

/// An effect with a negative age has yet to begin.
struct Life {
    double span = 0;
    double age = 0;
    [[nodiscard]] double spent() const { return age / span; }
};

struct Particle {
    Vec3 at{};
    Vec3 velocity{};
    Decal decal = Decal::glow;
    Ink ink{};
    double radius = 0;
    double swell = 1; ///< Multiplies the radius by the end.
    double gravity = 0;
    double spin = 0;
    Life life{};
};

struct Tracer {
    enum class Style : std::uint8_t { bullet, beam, flame, shell, lightning, meteor, pillar };
    Style style{};
    Vec3 from{};
    Vec3 to{};
    Colour colour{};
    double width = 0;
    Life life{};
};

struct Shockwave {
    Vec3 at{};
    double radius = 0;
    Colour colour{};
    Life life{};
};

/// A mark that fades from the ground.
struct Stain {
    Vec3 at{};
    double radius = 0;
    Decal decal = Decal::smoke;
    Ink ink{};
    Life life{};
};

struct DamageNumber {
    enum class Style : std::uint8_t { damage, critical, gold };
    Vec3 at{};
    double damage = 0;
    Colour colour{};
    Life life{};
    Style style{};
};

/// What the events of its launch told of a projectile, and its view does not.
struct Flight {
    double damage = 0;
    bool critical = false;
    double height = 0; ///< Of its target.
};

/// The moments, on Effects::now(), at which things last happened to a tower.
struct TowerMotion {
    static constexpr double long_ago = -1e9;
    double heading = 0;
    double aim = 0;
    double built = long_ago;
    double fired = long_ago;
    double hit = long_ago;
    double improved = long_ago;
};

class Effects {
public:
    /// However busy the battle, no more than these are alive at once.
    static constexpr std::size_t max_particles = 420;
    static constexpr std::size_t max_tracers = 72;
    static constexpr std::size_t max_shockwaves = 16;
    static constexpr std::size_t max_numbers = 18;
    static constexpr std::size_t max_stains = 12;

    explicit Effects(Rules rules)
        : rules_(std::move(rules)), kinds_(rules_), gates_(rules_.board()),
          road_(road_level(rules_.board())) {}

    void observe(const Game& game);
    void react(const Event& event, const Game& game);
    void advance(double seconds);
    void reset();
    void shake(double strength);
    void set_calm(bool calm) { calm_ = calm; }

    [[nodiscard]] bool calm() const { return calm_; } ///< Reduced motion.
    [[nodiscard]] bool animating() const;
    [[nodiscard]] double now() const { return now_; }
    /// The clock of what moves for its own sake; it stands still under reduced motion.
    [[nodiscard]] double drift() const { return calm_ ? 0 : now_; }
    /// How far to move the picture, as a share of its height.
    [[nodiscard]] Vec2 tremor() const;
    [[nodiscard]] double core_alarm(std::size_t core) const; ///< From 0 to 1.
    [[nodiscard]] double enemy_flash(EnemyId enemy) const;   ///< From 0 to 1.
    [[nodiscard]] TowerMotion motion(TowerId tower, Cell cell) const;
    /// Null for one that was launched before the last reset.
    [[nodiscard]] const Flight* flight(ProjectileId projectile) const;
    [[nodiscard]] const Kinds& kinds() const { return kinds_; }
    [[nodiscard]] const Gates& gates() const { return gates_; }
    [[nodiscard]] double road() const { return road_; } ///< Its height.

    [[nodiscard]] std::span<const Particle> particles() const { return particles_; }
    [[nodiscard]] std::span<const Tracer> tracers() const { return tracers_; }
    [[nodiscard]] std::span<const Shockwave> shockwaves() const { return shockwaves_; }
    [[nodiscard]] std::span<const Stain> stains() const { return stains_; }
    [[nodiscard]] std::span<const DamageNumber> numbers() const { return numbers_; }

private:
    struct Strike {
        EnemyId enemy{};
        double time = TowerMotion::long_ago;
    };

    void on(const EnemySpawned& event, const Game& game);
    void on(const TowerHit& event, const Game& game);
    void on(const BossAttacked& event, const Game& game);
    void on(const EnemyLeaked& event, const Game& game);
    void on(const TowerFired& event, const Game& game);
    void on(const AreaDamaged& event, const Game& game);
    void on(const BossChanged& event, const Game& game);
    void on(const EnemyKilled& event, const Game& game);
    void on(const TowerDestroyed& event, const Game& game);
    void on(const TowerBuilt& event, const Game& game);
    void on(const TowerUpgraded& event, const Game& game);
    void on(const TowerHealed& event, const Game& game);
    void on(const TowerSold& event, const Game& game);
    void on(const RoundStarted& event, const Game& game);
    void on(const GameEnded& event, const Game& game);
    void on(const ScriptedSpawn& event, const Game& game);
    void on(const LevelGained& event, const Game& game);
    void on(const SkillUsed& event, const Game& game);
    void on(const ProjectileChanged& event, const Game& game);
    void on(const BeamFired& event, const Game& game);
    void on(const ChainJumped& event, const Game& game);
    void on(const ZoneChanged& event, const Game& game);
    void on(const WaveCleared& event, const Game& game);
    void on(const IncomePaid& event, const Game& game);
    void on(const TowerPromoted& event, const Game& game);
    void on(const AuraPulsed& event, const Game& game);
    void on(const GuardChanged& event, const Game& game);
    template <class Other>
    void on(const Other& /*event*/, const Game& /*game*/) {}

    TowerMotion& track(TowerId tower, Cell cell);
    [[nodiscard]] Vec3 above(Point point, double height) const;
    /// The middle of an enemy that stands there, or did until this step.
    [[nodiscard]] Vec3 body_of(EnemyId enemy, Point at, const Game& game) const;
    /// Shows the strike if it was a tower's ring, and returns whether it was.
    bool ring(const AreaDamaged& event, const Game& game);
    void wound(EnemyId enemy, Vec3 at, const Flight& shot, Colour colour);
    void blink(EnemyId enemy);
    void impact(Vec3 at, double splash, Colour colour, double delay);
    void pop(Vec3 at, Colour colour, double size);
    void coins(Vec3 at);
    void pay(Vec3 at, double gold);
    /// Whether so much is on screen that routine effects should give way.
    [[nodiscard]] bool crowded() const { return particles_.size() > max_particles / 2; }
    void add(const Particle& particle);
    void add(const Tracer& tracer);
    void add(const Shockwave& shockwave);
    void add(const Stain& stain);
    void flare(Vec3 at, Colour colour, double radius, Life life = {0.25});
    void burst(Particle seed, int count, double speed);
    void rise(Vec3 at, double reach, Decal decal, Ink ink, int count);
    void debris(Vec3 at, Colour colour, int count, double size);
    void dust(Vec3 at, Colour colour, int count);
    void explosion(Vec3 at, double radius, double delay);
    void tally(Vec3 at, double damage, Colour colour);
    /// Shows a number of its own, if need be in place of another.
    void announce(const DamageNumber& number);

    Rules rules_;
    Kinds kinds_;
    Gates gates_;
    double road_;
    Dice dice_{7};
    bool calm_ = false;
    double now_ = 0;
    double busy_until_ = 0;
    EnemyId boss_{}; ///< Its damage numbers go above its head.
    double shake_ = 0;
    /// When each core was last reached, and each portal last flared.
    std::vector<double> leaked_ = std::vector<double>(gates_.cores.size(), TowerMotion::long_ago);
    std::vector<double> spawned_ =
        std::vector<double>(gates_.portals.size(), TowerMotion::long_ago);
    std::vector<EnemyId> downed_;        ///< The flyers killed in this step, sorted.
    std::vector<EnemyId> parents_;       ///< Those that left children in it, sorted.
    std::vector<ProjectileId> launched_; ///< By the shot that is being read.
    bool shot_shown_ = false;            ///< As a beam or a ring.
    bool any_layers_ = false;            ///< Once enemies have split, the last layers pop too.
    Vec3 chain_end_{};
    std::unordered_map<ProjectileId, Flight> flights_;
    std::vector<Particle> particles_;
    std::vector<Tracer> tracers_;
    std::vector<Shockwave> shockwaves_;
    std::vector<Stain> stains_;
    std::vector<DamageNumber> numbers_;
    std::unordered_map<TowerId, TowerMotion> towers_;
    std::array<Strike, 512> strikes_{}; ///< By id, modulo the size.
};

/// By path, whether the wave at this position in the list takes it. None outside Mode::waves.
[[nodiscard]] std::vector<bool> paths_of_wave(const Game& game, int wave);

/// A damage number in at most three digits and a unit, such as "12", "4.5k" or "2e18".
[[nodiscard]] std::string brief_number(double value);

} // namespace td::scene
