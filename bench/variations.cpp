// Workloads that lanes cannot hold, or cannot hold cheaply.
#include "workloads.hpp"

#include <td/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace td::bench {
namespace {

// From 0 to 1, and the same everywhere.
double draw(std::minstd_rand& random) {
    return static_cast<double>(random()) / static_cast<double>(std::minstd_rand::modulus);
}

} // namespace

Rules rules_with(std::string overlay, std::string another) {
    const std::array<Source, 2> sources{
        {{"overlay.json", std::move(overlay)}, {"another.json", std::move(another)}}};
    return required(load_rules(sources));
}

Workload with_slowing_cannons(const std::string& name) {
    return {workload(name),
            rules_with(R"({"towers": {"cannon": {"slow": {"factor": 0.5, "seconds": 2}}}})")};
}

Workload siege_aiming_at(Targeting targeting) {
    std::vector<std::string> towers;
    for (const TowerSpec& tower : rules().towers()) {
        towers.push_back(
            fmt::format(R"("{}": {{"targeting": "{}"}})", tower.name, name(targeting)));
    }
    return {workload("siege"),
            rules_with(fmt::format(R"({{"towers": {{{}}}}})", fmt::join(towers, ",")))};
}

// Each is a standard kind with a speed of its own, and all come about as often.
Workload siege_with_many_kinds() {
    constexpr std::size_t count = 200;
    std::vector<std::string> kinds;
    std::vector<std::string> row;
    for (std::size_t i = 0; i < count; ++i) {
        const EnemyScale& like = rules().enemies()[i % rules().enemies().size()].scale;
        kinds.push_back(fmt::format(
            R"("kind{}": {{"hp": {}, "attack": {}, "speed": {}, "regen": {}, "gold": {}}})", i,
            like.hp, like.attack, like.speed * (0.95 + 0.1 * static_cast<double>(i) / count),
            like.regen, like.gold));
        row.push_back(fmt::format(R"("kind{}": 0.83)", i));
    }
    const std::vector rows(12, fmt::format("{{{}}}", fmt::join(row, ",")));
    return {workload("siege"),
            rules_with(fmt::format(R"({{"enemies": {{{}}}, "rounds": [{}]}})",
                                   fmt::join(kinds, ","), fmt::join(rows, ",")))};
}

// Sends what siege itself sends, in a batch every few frames.
Workload siege_with_own_speeds() {
    constexpr std::int64_t batch = 6;
    const Script siege = workload("siege");
    Script hosted{.setup = siege.setup};
    hosted.setup.mode = Mode::hosted;
    Game game = required(Game::create(rules(), siege.setup));
    std::minstd_rand random;
    const auto send_batch = [&](const Step& step) {
        const RoundPlan plan = required(rules().plan_round(game.round()));
        play(game, Script{.entries = {step}}, [&] {
            for (const Event& event : game.events()) {
                if (const auto* enemy = std::get_if<EnemySpawned>(&event)) {
                    const EnemyScale scale{.hp = plan.hp_multiplier,
                                           .speed = 0.95 + 0.1 * draw(random)};
                    hosted.entries.emplace_back(Spawn{enemy->kind, scale, draw(random)});
                }
            }
        });
        auto* last = std::get_if<Step>(&hosted.entries.back());
        if (last != nullptr) {
            last->frames += step.frames;
        } else {
            hosted.entries.emplace_back(step);
        }
    };
    for (const Entry& entry : siege.entries) {
        if (const auto* step = std::get_if<Step>(&entry)) {
            for (std::int64_t left = step->frames; left > 0; left -= batch) {
                send_batch({.dt = step->dt, .speed = step->speed, .frames = std::min(left, batch)});
            }
        } else if (const auto* command = std::get_if<Command>(&entry)) {
            static_cast<void>(game.apply(*command));
            hosted.entries.push_back(entry);
        }
    }
    return {hosted};
}

Workload large_map(double attack_range) {
    constexpr int side = 256;
    std::vector<std::string> corners;
    for (int row = 0; row < side; row += 3) {
        const int from = row % 2 == 0 ? 0 : side - 1;
        corners.push_back(fmt::format("[{0}, {1}], [{0}, {2}]", row, from, side - 1 - from));
    }
    Workload large{
        .script = {.setup = {.seed = 1, .round = 80, .gold = 1e9, .lives = 1'000'000}},
        .rules = rules_with(fmt::format(
            R"({{"map": {{"rows": {0}, "cols": {0}, "path": [{1}]}}, "combat": {{"attack_range": {2}}}}})",
            side, fmt::join(corners, ","), attack_range)),
        .times_commands = true};

    // Every other tower stands in the first rows, where the enemies are.
    const std::span<const Cell> all = large.rules.board().plots();
    std::vector<Cell> plots(all.begin(), all.end());
    std::minstd_rand random;
    std::vector<Entry>& entries = large.script.entries;
    for (std::size_t built = 0; built < 1'200 + 400; ++built) {
        const std::size_t among = built % 2 == 0 ? plots.size() : 4 * side;
        const auto plot = plots.begin() + static_cast<std::ptrdiff_t>(random() % among);
        entries.emplace_back(Build{static_cast<TowerKind>(built / 2 % 4), *plot});
        plots.erase(plot);
        if (built == 1'200) {
            entries.emplace_back(NextRound{});
        }
        if (built >= 1'200) {
            entries.emplace_back(Step{.dt = 1.0 / 60, .speed = 8});
        }
    }
    return large;
}

} // namespace td::bench
