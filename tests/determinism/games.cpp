#include "games.hpp"

#include "own_campaign.hpp"
#include "rule_sets.hpp"

#include <bit>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

namespace golden {
namespace {

constexpr auto not_a_number = std::bit_cast<double>(std::uint64_t{0x7ff8} << 48);
constexpr auto infinity = std::bit_cast<double>(std::uint64_t{0x7ff0} << 48);
constexpr auto denormal = std::bit_cast<double>(std::uint64_t{12345});

template <class T>
T need(td::Result<T> result) {
    if (!result) {
        std::fprintf(stderr, "refused: %s\n", std::string(result.reason()).c_str());
        std::abort();
    }
    return std::move(*result);
}

// A game, and a digest of all that it answered and of the states that it went through.
class Run {
public:
    Run(const td::Rules& rules, const td::Setup& setup)
        : game_(need(td::Game::create(rules, setup))) {}

    [[nodiscard]] const td::Game& game() const { return game_; }

    void apply(const td::Command& command) { mix(td::index(game_.apply(command).error())); }
    void step(double dt, double speed) { mix(td::index(game_.step(dt, speed).error())); }

    void play(int frames, double speed) {
        constexpr double uneven[] = {0.016667, 0.0171, 0.0333, 0.008, 0.25};
        for (int frame = 0; frame < frames; ++frame) {
            step(uneven[frame % std::size(uneven)], speed);
            mix(game_.events().size());
        }
        mix(game_.hash());
    }

    /// Builds each kind in turn on every `stride`th plot, and upgrades each tower's next stat.
    void fortify(std::size_t stride, int levels) {
        const td::Rules& rules = game_.rules();
        const std::span<const td::Cell> plots = rules.board().plots();
        for (std::size_t n = 0; n * stride < plots.size(); ++n) {
            const td::Cell cell = plots[n * stride];
            apply(td::Build{static_cast<td::TowerKind>(n % rules.towers().size()), cell});
            apply(td::Upgrade{cell, td::Stat::damage, levels});
            apply(td::Upgrade{cell, td::all_stats[n % td::all_stats.size()], levels});
            apply(td::Heal{cell});
        }
    }

    void save_and_load() {
        game_ = need(td::load(game_.rules(), td::save(game_))).game;
        apply(td::Resume{});
    }

    [[nodiscard]] std::string line(const char* name) const {
        char text[100];
        std::snprintf(text, sizeof text, "%-16s %6" PRId64 " kills  %016" PRIx64 "\n", name,
                      game_.kills(), digest_ ^ game_.hash());
        return text;
    }

private:
    void mix(std::uint64_t value) { digest_ = (digest_ ^ value) * 0x100000001b3; }

    td::Game game_;
    std::uint64_t digest_ = 0;
};

Run endless(const td::Rules& rules, const td::Setup& setup, std::size_t stride, int levels) {
    Run run(rules, setup);
    for (int round = 0; round < 4; ++round) {
        run.fortify(stride, levels);
        run.apply(td::NextRound{});
        run.play(300, 8);
        run.save_and_load();
    }
    return run;
}

td::Rules overlaid(const char* json) {
    const td::Source overlay{"overlay", json};
    return need(td::load_rules(std::span(&overlay, 1)));
}

Run battle(int level, td::StageLength stage, const char* design = "{}") {
    const std::array<td::Source, 2> overlays{{{"campaign", own_campaign}, {"design", design}}};
    const td::Rules rules = need(td::load_rules(overlays));
    const td::Profile profile = need(td::usual_profile(rules, level));
    const td::Loadout loadout = need(td::loadout_for(rules, profile, level, stage));
    Run run(rules, {.seed = 5, .mode = td::Mode::campaign, .loadout = loadout});
    run.apply(td::NextRound{});
    for (int turn = 0; turn < 200 && !run.game().over(); ++turn) {
        run.fortify(3, 1);
        run.apply(td::UseSkill{td::SkillKind{}, {6.5, 0.5}});
        if (td::campaign_rules(rules)->own_stages) {
            run.apply(td::Hurry{});
            run.apply(td::Promote{run.game().towers().begin()->cell, td::TowerKind{4}});
        }
        run.play(30, 8);
        if (turn % 4 == 1 && !run.game().over()) {
            run.save_and_load();
        }
    }
    return run;
}

// Slows, targeting and spells; then the numbers that a host's -ffast-math would mishandle.
Run hosted() {
    const td::Rules rules = overlaid(R"({"towers": {"rapid": {"splash": 0.7,
        "slow": {"factor": 0.6, "seconds": 1.3}}, "sniper": {"targeting": "strongest"}}})");
    Run run(rules, {.mode = td::Mode::hosted, .gold = 0});
    run.apply(td::Grant{.gold = denormal});
    run.step(denormal, 8);
    run.save_and_load();
    run.play(0, 1);
    for (const double bad : {not_a_number, infinity, -denormal}) {
        run.step(bad, 1);
        run.apply(td::DamageArea{.at = {1, 1}, .radius = bad});
        run.apply(td::DamageArea{.at = {bad, 1}, .radius = 1});
    }
    run.apply(td::Grant{.gold = not_a_number});
    run.apply(td::Grant{.gold = 20'000});
    run.fortify(5, 2);
    for (std::size_t turn = 0; turn < 300; ++turn) {
        const td::Cell cell = run.game().rules().board().plots()[turn % 24 * 5];
        run.apply(td::Spawn{static_cast<td::EnemyKind>(turn % 6), {.hp = 17.3, .attack = 2.1}});
        run.apply(td::SetTargeting{cell, td::all_targetings[turn % td::all_targetings.size()]});
        run.apply(td::DamageArea{{7.1, 3.3}, 2.2, 3.7, {0.35, 0.4}});
        run.play(3, 4);
    }
    return run;
}

// Every mechanic, on curves and in mazes.
Run waves(const td::Source& source) {
    const td::Rules rules = need(td::load_rules(std::span(&source, 1)));
    Run run(rules, {.seed = 9, .mode = td::Mode::waves, .gold = 50'000, .lives = 5000});
    run.fortify(2, 1);
    run.apply(td::SetNote{"물결"});
    run.apply(td::NextRound{});
    for (std::size_t turn = 0; turn < 120 && !run.game().over(); ++turn) {
        const std::span<const td::Cell> plots = rules.board().plots();
        const td::Cell cell = plots[turn * 7 % plots.size()];
        const td::EnemyId enemy = run.game().next_enemy();
        run.apply(td::Spawn{static_cast<td::EnemyKind>(turn % 4), {.hp = 0.73}, 0.7});
        run.apply(
            td::Affect{enemy, {.damage = 1.7, .statuses = {{td::StatusKind{}, 0.9}}, .push = 0.3}});
        run.apply(td::Promote{cell, static_cast<td::TowerKind>(1 + turn % 2)});
        run.apply(td::Rally{cell, {3.3, 2.1}});
        if (turn % 5 == 0) {
            run.apply(td::Sell{cell});
        } else {
            run.apply(td::Build{static_cast<td::TowerKind>(turn % rules.towers().size()), cell});
        }
        run.play(20, 1);
        if (turn % 16 == 3) {
            run.save_and_load();
        }
    }
    return run;
}

} // namespace

std::string play_all(const td::Rules& standard) {
    const td::Setup opening{.seed = 1, .difficulty = "hard", .pacing = td::Pacing::fixed};
    return endless(standard, opening, 7, 1).line("endless-opening") +
           endless(standard, {.seed = 2, .round = 60, .gold = 1e7}, 1, 5).line("endless-siege") +
           endless(standard, {.seed = 3, .round = 2200, .gold = 1e300}, 2, 900)
               .line("endless-huge") +
           hosted().line("hosted") + battle(20, td::StageLength::standard).line("campaign-plain") +
           battle(60, td::StageLength::blitz).line("campaign-boss") +
           waves(td::fuzz::harbour_rules()).line("waves-paths") +
           waves(td::fuzz::warren_rules()).line("waves-mazes") +
           battle(33, td::StageLength::blitz, own_levels).line("campaign-conditions");
}

} // namespace golden
