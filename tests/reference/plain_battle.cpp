#include "plain_battle.hpp"

#include "game/game_state.hpp"
#include "world.hpp"

namespace td::plain {
namespace {

struct Ticks {
    int count = 0;
};
struct Entrance {
    EnemyStats stats;
    std::optional<BossKind> boss;
    double progress = 0;
};
struct Skill {
    Point at;
    SkillView numbers;
};
using Tunings = std::vector<TowerTuning>;
using Beat = std::variant<Ticks, Entrance, Skill, Tunings, Command>;

// Plays a script on libtd a tick at a time, and writes down what the director does.
class Listener {
public:
    explicit Listener(Game game) : game_(std::move(game)) { note_tuning(); }

    void hear(const Command& command) {
        const auto* use = std::get_if<UseSkill>(&command);
        const std::optional<SkillView> skill =
            use != nullptr ? skill_view(game_, use->skill) : std::nullopt;
        if (game_.apply(command)) {
            beats.push_back(skill ? Beat(Skill{use->at, *skill}) : Beat(command));
            note_tuning();
        }
    }

    void hear_until(double time) {
        const double tick = 1 / RuleBook::of(game_.rules()).combat.ticks_per_second;
        while (game_.time() < time) {
            note_entrances(tick);
            static_cast<void>(game_.step(tick));
            if (!std::holds_alternative<Ticks>(beats.back())) {
                beats.emplace_back(Ticks{});
            }
            std::get<Ticks>(beats.back()).count += 1;
            note_tuning();
        }
    }

    std::vector<Beat> beats;

private:
    // An enemy may die in the tick that it enters, so the director is asked on a copy.
    void note_entrances(double tick) {
        GameState& probe = GameState::of(probe_ = game_);
        const std::size_t before = probe.battle.enemy_count;
        std::get<CampaignDirector>(probe.director).spawn(probe.battle, tick);
        const std::vector<EnemyState> all = enemies_in_spawn_order(probe.battle);
        for (const EnemyState& enemy : std::span(all).subspan(before)) {
            beats.emplace_back(Entrance{enemy.stats,
                                        enemy.boss ? std::optional(enemy.boss->kind) : std::nullopt,
                                        enemy.progress});
        }
    }

    void note_tuning() {
        const BattleView view = *battle_view(game_);
        const std::pair now(view.level, view.seconds > view.stage->boss_time);
        if (now != std::exchange(tuned_for_, now)) {
            beats.emplace_back(GameState::of(game_).battle.tuning);
        }
    }

    Game game_;
    Game probe_ = game_;
    std::pair<int, bool> tuned_for_; // The level, and whether the boss was sent.
};

struct Performer {
    World& world;

    void operator()(const Ticks& ticks) const {
        for (int i = 0; i < ticks.count; ++i) {
            run_pass(world, 1 / world.book.combat.ticks_per_second);
        }
    }

    void operator()(const Entrance& entrance) const {
        add_enemy(world, entrance.stats, entrance.progress, {entrance.boss});
    }

    void operator()(const Skill& skill) const {
        const SkillView& numbers = skill.numbers;
        for (Tower& tower : world.towers) {
            TowerState& state = tower.state;
            if (numbers.repair > 0 &&
                squared(tower.at, skill.at) <= numbers.radius * numbers.radius) {
                state.hp =
                    std::min(tower.stats.max_hp, state.hp + tower.stats.max_hp * numbers.repair);
                state.cooldown = state.stunned > 0 ? 0 : state.cooldown;
                state.stunned = 0;
            }
            if (numbers.haste_seconds > 0 &&
                squared(tower.at, skill.at) <= numbers.radius * numbers.radius) {
                plain::apply(world,
                             Boost{state.id, {.rate = numbers.haste}, numbers.haste_seconds});
            }
        }
        damage_area(world, {skill.at, numbers.radius, numbers.damage, numbers.slow});
    }

    void operator()(const Tunings& tunings) const {
        world.tuning = tunings;
        for (Tower& tower : world.towers) {
            refit(world, tower);
        }
    }

    void operator()(const Command& command) const { plain::apply(world, command); }
};

} // namespace

struct PlainBattle::Recording {
    Rules rules;
    Setup start;
    std::vector<Beat> beats{};
    State ending{};
    std::optional<World> world{};
};

PlainBattle::PlainBattle(const Rules& rules, const Script& script) {
    Player player = *Player::create(rules, script);
    Listener listener(player.game());
    recording_ = std::make_unique<Recording>(Recording{player.game().arena(),
                                                       {.seed = script.setup.seed,
                                                        .mode = Mode::hosted,
                                                        .gold = player.game().gold(),
                                                        .lives = player.game().lives()}});
    while (const Entry* entry = player.play_entry()) {
        if (const auto* command = std::get_if<Command>(entry)) {
            listener.hear(*command);
        }
        listener.hear_until(player.game().time());
    }
    recording_->beats = std::move(listener.beats);
    recording_->ending = player.game().state();
}

PlainBattle::PlainBattle(PlainBattle&&) noexcept = default;
PlainBattle::~PlainBattle() = default;

void PlainBattle::play() {
    World& world = recording_->world.emplace(recording_->rules, recording_->start);
    for (const Beat& beat : recording_->beats) {
        std::visit(Performer{world}, beat);
    }
    world.tally.state = recording_->ending; // The director calls the battle won or lost.
}

std::string PlainBattle::difference(const Game& game) const {
    return battle_difference(*recording_->world, snapshot(game).battle);
}

} // namespace td::plain
