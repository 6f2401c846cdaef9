#include <platform/desktop/loop.hpp>

#include <embedded/siege.hpp>
#include <embedded/swarm.hpp>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <stdexcept>

namespace td::play {
namespace {

/// A stretch of a script. The frames before it are played, but not drawn.
struct Scenario {
    const char* name;
    Script script;
    std::int64_t first_frame;
    std::size_t frames;
};

constexpr std::string_view early_round = R"({"start": {"round": 5, "gold": 900}, "script": [
    {"do": "build", "tower": "basic", "row": 1, "col": 3},
    {"do": "build", "tower": "rapid", "row": 2, "col": 6},
    {"do": "build", "tower": "sniper", "row": 4, "col": 4},
    {"do": "build", "tower": "cannon", "row": 1, "col": 10},
    {"do": "next_round"},
    {"do": "step", "dt": 0.016667, "frames": 1000}]})";

template <class Value>
Value value_of(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(std::string(result.reason()));
    }
    return *std::move(result);
}

/// Lines the roads with towers of every kind in turn, and lets the one wave fill the map.
Script swarm_script(const Rules& rules) {
    const Board& board = rules.board();
    Script script{{.mode = Mode::waves}};
    std::size_t beside_road = 0;
    for (const Cell cell : board.plots()) {
        if (board.terrain({cell.row + 1, cell.col}) == Terrain::path) {
            const auto kind = static_cast<TowerKind>(beside_road++ % rules.towers().size());
            script.entries.emplace_back(Command{Build{kind, cell}});
        }
    }
    script.entries.emplace_back(Command{NextRound{}});
    script.entries.emplace_back(Step{.dt = 0.016667, .frames = 3000});
    return script;
}

struct Timings {
    std::vector<double> elapsed;    ///< Of the frames with panels.
    std::vector<double> work;       ///< Their processor time, on all threads.
    std::vector<double> scene_work; ///< That of the frames without panels.

    double enemies = 0;
    double projectiles = 0;
};

/// Every other frame leaves out the panels, which shows what they cost on the same pictures.
void time_frame(Host& host, Window& window, double dt, Timings& timings) {
    using Clock = std::chrono::steady_clock;
    const bool panels = timings.work.size() == timings.scene_work.size();
    const std::clock_t worked = std::clock();
    const Clock::time_point start = Clock::now();
    static_cast<void>(window.poll());
    host.advance(dt);
    if (panels) {
        host.paint_panels();
    }
    host.draw(panels);
    (panels ? timings.work : timings.scene_work)
        .push_back(1e3 * static_cast<double>(std::clock() - worked) / CLOCKS_PER_SEC);
    if (panels) {
        timings.elapsed.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    timings.enemies += static_cast<double>(host.client().app.shown().enemies().size());
    timings.projectiles += static_cast<double>(host.client().app.shown().projectiles().size());
}

Timings time_scenario(Host& host, Window& window, const Scenario& scenario) {
    App& app = host.client().app;
    app.play.adopt(*Game::create(app.rules, scenario.script.setup));
    host.client().invalidate();
    Timings timings;
    std::int64_t frame = 0;
    for (const Entry& entry : scenario.script.entries) {
        if (const auto* command = std::get_if<Command>(&entry)) {
            static_cast<void>(app.play.session->apply(*command));
        }
        const auto* step = std::get_if<Step>(&entry);
        for (std::int64_t left = step != nullptr ? step->frames : 0;
             left > 0 && timings.scene_work.size() < scenario.frames; --left) {
            app.play.session->set_speed(step->speed);
            if (++frame > scenario.first_frame) {
                time_frame(host, window, step->dt, timings);
            } else {
                host.advance(step->dt);
            }
            if (frame > scenario.first_frame - 20 && frame <= scenario.first_frame) {
                host.paint_panels(); // These frames fill the caches.
                host.draw();
            }
        }
    }
    return timings;
}

double percentile(std::vector<double> times, double share) {
    std::sort(times.begin(), times.end());
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

void report(Host& host, Window& window, const Scenario& scenario) {
    const Timings timings = time_scenario(host, window, scenario);
    const double work = percentile(timings.work, 0.5);
    const auto frames = static_cast<double>(2 * scenario.frames);
    std::printf("%-12s %7zu %8.0f %12.0f %8.1f %8.1f %8.1f %10.1f %14.1f\n", scenario.name,
                timings.elapsed.size(), timings.enemies / frames, timings.projectiles / frames,
                percentile(timings.elapsed, 0.5), percentile(timings.elapsed, 0.95),
                percentile(timings.elapsed, 1), work, work - percentile(timings.scene_work, 0.5));
}

} // namespace

void run_benchmark(Host& host, Window& window) {
    const Size size = window.size();
    std::printf("%dx%d, %s quality, %s\n", size.width, size.height,
                host.quality() == scene::Quality::low ? "low" : "high",
                host.graphics().renderer.c_str());
    std::printf("%-12s %7s %8s %12s %8s %8s %8s %10s %14s\n", "ms a frame", "frames", "enemies",
                "projectiles", "median", "95%", "worst", "processor", "of it, panels");
    App& app = host.client().app;
    app.use_game(nullptr);
    const auto replay = [&](const char* name, std::string_view json, std::int64_t first_frame) {
        report(host, window,
               {name, value_of(load_script(app.rules, json, name)).script, first_frame, 200});
    };
    replay("early round", early_round, 300);
    replay("siege at 8x", embedded::siege[0].second, 3000);

    // The app keeps its address.
    static const BuiltInGame swarm{
        "swarm",
        value_of(load_rules(std::array{Source{"swarm", std::string(embedded::swarm[0].second)}}))};
    app.use_game(&swarm);
    report(host, window, {"swarm", swarm_script(swarm.rules), 2600, 200});
}

} // namespace td::play
