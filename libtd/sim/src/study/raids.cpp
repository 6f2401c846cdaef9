#include "study/raids.hpp"

#include "sorting.hpp"
#include "study/breeds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace td::sim {
namespace {

constexpr double most_raiders = 48; // A larger wave is cut short, and keeps its density.
constexpr double stream_seconds = 30;
constexpr int rounds_foreseen = 400;
constexpr double new_raid_growth = 1.25; // Of an endless game's gold.

// The nearest power of 2. While the pressure is tuned the plans then stay the same, or the fit
// would chase their luck.
double roughly(double pressure) {
    int exponent = 0;
    (void)std::frexp(pressure * std::numbers::sqrt2, &exponent);
    return std::ldexp(1.0, exponent - 1);
}

// Puts a forecast together, raid by raid, and counts the gold on the way.
class Scout {
public:
    explicit Scout(const Game& game)
        : game_(game), rules_(game.arena()), breeds_(game), gold_(game.gold()) {}

    Forecast look() && {
        if (game_.mode() == Mode::campaign) {
            foresee_battle(*battle_view(game_));
        } else if (game_.mode() == Mode::waves) {
            foresee_waves();
        } else if (game_.mode() == Mode::endless) {
            foresee_rounds();
        } else {
            foresee_anything();
        }
        for (Raid& raid : forecast_.raids) {
            sort_by(raid.raiders, &Raider::time);
        }
        for (std::size_t kind = 0; kind < rules_.enemies().size(); ++kind) {
            forecast_.brood_hp.push_back(breeds_.of(static_cast<EnemyKind>(kind)).brood_hp);
        }
        return std::move(forecast_);
    }

private:
    void begin_raid() { forecast_.raids.push_back({.gold = gold_, .paydays = paydays_}); }

    // A leak that leaves lives to spare matters far less than one that does not.
    void begin_squad(double lives) {
        const double share = std::min(1.0, lives / game_.lives());
        forecast_.raids.back().squads.push_back({std::max(share * share * share, 0.02)});
    }

    void send(double time, Spawn spawn) {
        Raid& raid = forecast_.raids.back();
        const Breed& breed = breeds_.of(spawn.kind, spawn.boss);
        spawn.path = spawn.path.value_or(breed.path);
        raid.raiders.push_back(
            {time, spawn, raid.squads.size() - 1, breed.speed * spawn.scale.speed});
        raid.squads.back().hp += (breed.hp + breed.brood_hp) * spawn.scale.hp;
    }

    double bounty(const Spawn& spawn) {
        return breeds_.of(spawn.kind, spawn.boss).gold * spawn.scale.gold;
    }

    [[nodiscard]] double lives_of(EnemyKind kind) const {
        return rules_.enemies()[index(kind)].lives;
    }

    // The few that stand for a crowd strike for all of it.
    void send_sample(const WaveGroup& group, double share, std::optional<PathId> path) {
        const double count = std::max(1.0, std::round(group.count * share));
        Spawn spawn{.kind = group.kind, .scale = group.scale, .path = path, .boss = group.boss};
        spawn.scale.attack *= std::max(1.0, group.count / count);
        begin_squad(group.count * lives_of(group.kind));
        for (int i = 0; i < count; ++i) {
            send(group.delay + i * group.gap, spawn);
        }
    }

    void foresee_waves() {
        for (const WaveSpec& wave :
             rules_.waves().subspan(static_cast<std::size_t>(game_.round()))) {
            begin_raid();
            double enemies = 0;
            for (const WaveGroup& group : wave.groups) {
                enemies += group.count;
            }
            const double share = std::min(1.0, most_raiders / std::max(enemies, 1.0));
            for (const WaveGroup& group : wave.groups) {
                send_by_path(group, share);
                gold_ += group.count *
                         bounty({.kind = group.kind, .scale = group.scale, .boss = group.boss});
            }
            gold_ += wave.reward;
            ++paydays_;
        }
    }

    void send_by_path(const WaveGroup& group, double share) {
        const auto paths = static_cast<int>(group.paths.size());
        for (int turn = 0; turn < std::min(paths, group.count); ++turn) {
            WaveGroup own = group;
            own.count = (group.count - turn + paths - 1) / paths;
            own.gap = group.gap * paths;
            own.delay = group.delay * share + turn * group.gap;
            send_sample(own, share, group.paths[static_cast<std::size_t>(turn)]);
        }
    }

    void foresee_rounds() {
        forecast_.ends = false;
        for (int ahead = 1; ahead <= rounds_foreseen; ++ahead) {
            const Result<RoundPlan> plan =
                rules_.plan_round(game_.round() + ahead, game_.difficulty().name);
            if (!plan) {
                break;
            }
            const bool sampled = ahead == 1 || ahead == rounds_foreseen ||
                                 gold_ >= new_raid_growth * forecast_.raids.back().gold + 1;
            if (sampled) {
                send_round(*plan);
            }
            for (const RoundGroup& group : plan->groups) {
                gold_ += group.count * plan->gold_multiplier * bounty({group.stats.kind});
            }
            ++paydays_;
        }
        if (forecast_.raids.empty()) {
            begin_raid();
        }
    }

    void send_round(const RoundPlan& plan) {
        double enemies = 0;
        for (const RoundGroup& group : plan.groups) {
            enemies += group.count;
        }
        const double share = std::min(1.0, most_raiders / std::max(enemies, 1.0));
        // A round enters within seconds, so it is thinned out, not cut short.
        const double seconds = enemies * plan.spawn_interval;
        begin_raid();
        for (const RoundGroup& group : plan.groups) {
            const double gap = seconds / std::max(1.0, group.count * share);
            send_sample({.kind = group.stats.kind,
                         .count = group.count,
                         .gap = gap,
                         .delay = gap / 2,
                         .scale = {.hp = plan.hp_multiplier}},
                        share, std::nullopt);
        }
    }

    // A host may send whatever it likes.
    void foresee_anything() {
        forecast_.ends = false;
        begin_raid();
        const auto kinds = static_cast<double>(rules_.enemies().size());
        for (std::size_t kind = 0; kind < rules_.enemies().size(); ++kind) {
            send_sample({.kind = static_cast<EnemyKind>(kind), .count = 8},
                        std::min(1.0, most_raiders / 8 / kinds), std::nullopt);
        }
    }

    // A sandbox sends the normal rank, so a higher one is that many times as tough.
    [[nodiscard]] Spawn monster_of(int level, EnemyKind kind, Rank rank, double strength) const {
        const MonsterStats usual = *monster(rules_, level);
        const MonsterStats own = *monster(rules_, level, rank);
        const auto times = [](double has, double of) { return of > 0 ? has / of : 1; };
        const double hp = strength * times(own.hp * (100 + own.def), usual.hp * (100 + usual.def));
        return {.kind = kind,
                .scale = {.hp = hp,
                          .attack = strength * times(own.atk, usual.atk),
                          .regen = hp,
                          .gold = times(own.gold, usual.gold)}};
    }

    // A phase is a raid if it is the first, the boss's, a spike, or has two scripted waves or a
    // condition's.
    void foresee_battle(const BattleView& battle) {
        const StageSpec& stage = *battle.stage;
        const double pressure = plan_level(rules_, battle.loadout->level)->pressure;
        for (std::size_t i = 0; i < stage.phases.size(); ++i) {
            PhaseSpec phase = stage.phases[i];
            phase.difficulty *= roughly(pressure) / pressure;
            const bool last = i + 1 == stage.phases.size();
            const double end = last ? stage.seconds : stage.phases[i + 1].start;
            std::vector<TriggerSpec> waves;
            std::ranges::copy_if(stage.triggers, std::back_inserter(waves), [&](const auto& wave) {
                return wave.time >= phase.start && wave.time < end;
            });
            begin_raid();
            const double before = gold_;
            send_stream(battle.loadout->level, phase, end - phase.start);
            for (const TriggerSpec& wave : waves) {
                send_trigger(battle.loadout->level, phase, wave, waves.front().time);
            }
            if (last) {
                begin_squad(game_.lives());
                const double strength = phase.difficulty;
                send(0, {.scale = {.hp = strength, .attack = strength, .regen = strength},
                         .boss = battle.boss});
            }
            // It takes a while to reach the defence, and pays on the way.
            forecast_.raids.back().gold += i > 0 ? (gold_ - before) / 2 : 0;
            if (i > 0 && !last && phase.mood != Mood::spike && waves.size() < 2 &&
                std::ranges::none_of(waves,
                                     [](auto& wave) { return wave.condition.has_value(); })) {
                forecast_.raids.pop_back();
            }
            ++paydays_;
        }
    }

    // Each kind in turn, as far as it is behind its share.
    void send_stream(int level, const PhaseSpec& phase, double seconds) {
        const double gap = std::max(campaign_rules(rules_)->spawn_interval * phase.spawn_interval,
                                    rules_.tick_seconds());
        const double count =
            std::clamp(std::min(seconds, stream_seconds) / gap, 1.0, most_raiders / 2);
        const double weight = std::accumulate(phase.mix.begin(), phase.mix.end(), 0.0);
        std::vector<double> owed(phase.mix.size());
        double elites = 0.5;
        double gold = 0;
        begin_squad(count);
        for (int i = 0; i < count; ++i) {
            std::ranges::transform(owed, phase.mix, owed.begin(), std::plus{});
            const auto next = std::ranges::max_element(owed);
            *next -= weight;
            elites += phase.elites;
            const bool elite = elites >= 1;
            elites -= elite ? 1 : 0;
            const Spawn spawn = monster_of(level, static_cast<EnemyKind>(next - owed.begin()),
                                           elite ? Rank::elite : Rank::normal, phase.difficulty);
            send(i * gap, spawn);
            gold += bounty(spawn);
        }
        gold_ += gold / std::ceil(count) * seconds / gap;
    }

    void send_trigger(int level, const PhaseSpec& phase, const TriggerSpec& wave, double first) {
        Spawn spawn = monster_of(level, wave.form, wave.rank, phase.difficulty);
        if (wave.condition) {
            spawn.progress = campaign_rules(rules_)->conditions[index(*wave.condition)].portal;
        }
        gold_ += wave.density * bounty(spawn);
        if (static_cast<double>(forecast_.raids.back().raiders.size()) < 2 * most_raiders) {
            begin_squad(wave.density * lives_of(wave.form));
            for (int i = 0; i < std::min(wave.density, phase.max_enemies); ++i) {
                send(wave.time - first, spawn);
            }
        }
    }

    const Game& game_;
    const Rules& rules_;
    Breeds breeds_;
    Forecast forecast_;
    double gold_;
    int paydays_ = 0;
};

} // namespace

Forecast forecast_of(const Game& game) { return Scout(game).look(); }

Forecast with_dread(Forecast forecast, std::span<const int> paydays) {
    constexpr double worse = 1.5;
    for (const int payday : paydays) {
        const auto later = std::ranges::upper_bound(forecast.raids, payday, {}, &Raid::paydays);
        Raid& raid = later == forecast.raids.begin() ? *later : *std::prev(later);
        for (Raider& raider : raid.raiders) {
            raider.spawn.scale.hp *= worse;
        }
        for (Squad& squad : raid.squads) {
            squad = {std::min(1.0, 3 * squad.stake), worse * squad.hp};
        }
    }
    return forecast;
}

} // namespace td::sim
