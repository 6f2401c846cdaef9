// Each workload on libtd and on the plain version, which must end in the same state.
#include "floor.hpp"
#include "reference/heap.hpp"
#include "reference/plain.hpp"
#include "reference/plain_battle.hpp"
#include "reference/steering.hpp"
#include "workloads.hpp"

#include <fmt/core.h>

namespace td::bench {
namespace {

// The script's entries in that many runs, of about as many frames each. Some may be empty.
std::vector<Script> cut_up(const Script& script, int count) {
    std::vector<Script> pieces(count);
    const std::int64_t frames = frames_in(script);
    std::int64_t played = 0;
    for (const Entry& entry : script.entries) {
        pieces[played * count / (frames + 1)].entries.push_back(entry);
        const auto* step = std::get_if<Step>(&entry);
        played += step != nullptr ? step->frames : 0;
    }
    return pieces;
}

// The allocations in the steps of the second half, with events on.
struct Allocations {
    std::size_t all = 0;
    std::size_t steady = 0; // In those that begin no round, and set no record of enemies or events.
};

Allocations count_allocations(const Workload& workload) {
    Game game = new_game(workload.script, workload.rules);
    game.set_events(true);
    std::int64_t first_half = frames_in(workload.script) / 2;
    std::size_t most_enemies = 0;
    std::array<std::size_t, 2> most_events{}; // Steps fill two buffers in turn.
    Allocations counted;
    std::optional<HeapWatch> heap;
    const auto after_step = [&] {
        const std::size_t made = heap->allocations();
        std::size_t enemies = game.enemies().size();
        bool steady = true;
        for (const Event& event : game.events()) {
            const auto* spawn = std::get_if<EnemySpawned>(&event);
            enemies = std::max<std::size_t>(enemies, spawn != nullptr ? spawn->alive : 0);
            steady = steady && !std::holds_alternative<RoundStarted>(event);
        }
        steady = steady && enemies <= most_enemies && game.events().size() <= most_events[0];
        most_enemies = std::max(most_enemies, enemies);
        most_events = {most_events[1], std::max(most_events[0], game.events().size())};
        if (--first_half < 0) {
            counted = {counted.all + made, counted.steady + (steady ? made : 0)};
        }
        heap.emplace();
    };
    for (const Entry& entry : workload.script.entries) {
        const Script one{.entries = {entry}};
        heap.emplace();
        play(game, one, after_step);
    }
    return counted;
}

class Race {
public:
    // In each turn libtd plays the whole script, and the slower plain version its next piece.
    Race(std::string name, std::function<Workload()> make, int pieces, int plain_runs)
        : name_(std::move(name)), make_(std::move(make)), piece_count_(pieces) {
        const std::vector<Samples> samples =
            measure_in_turn(name_, pieces * plain_runs,
                            {[this] { return run_libtd(end_, true); },
                             [this] { return run_libtd(end_without_avx2_, false); },
                             [this] { return run_plain(); }, [this] { return floor_->run(); }});
        libtd_ = samples[0];
        without_avx2_ = samples[1];
        plain_ = samples[2];
        least_ = samples[3];
    }

    [[nodiscard]] bool ran() const { return libtd_ && plain_ && least_; }

    [[nodiscard]] bool print() const {
        const double libtd = libtd_.mean();
        const double plain = plain_.mean() * piece_count_;
        const double micros = 1e6 / static_cast<double>(frames_in(workload_->script));
        const Allocations allocations = count_allocations(*workload_);
        std::string difference =
            plain_battle_ ? plain_battle_->difference(*end_) : plain_game_->difference(*end_);
        if (*end_ != *end_without_avx2_) {
            difference = "the game without AVX2";
        }
        fmt::print("{:<18} {:>7.0f} {:>8.3f} {:>9.3f} {:>7.3f} {:>6.1f}x {:>7.1f}x {:>6} {:>6} "
                   "{:>6} {:>7} "
                   "{:>11.0f}  {}\n",
                   name_, floor_->mean_enemies(), libtd * micros, plain * micros,
                   least_.mean() * micros, plain / libtd, plain / without_avx2_.mean(),
                   allocations.all, allocations.steady, end_->kills(), end_->lives(), end_->gold(),
                   difference.empty() ? "same" : "DIFFERS in " + difference);
        return difference.empty();
    }

private:
    double run_libtd(std::optional<Game>& game, bool avx2) {
        if (!workload_) { // Only now, since a filter may leave this race out.
            workload_ = make_();
            pieces_ = cut_up(workload_->script, piece_count_);
            floor_.emplace(*workload_);
        }
        game = new_game(workload_->script, workload_->rules);
        if (!avx2) {
            do_without_avx2(*game);
        }
        return play_piece(*game, workload_->script, *workload_);
    }

    double run_plain() {
        const Script& script = workload_->script;
        if (script.setup.mode != Mode::campaign) {
            const std::size_t piece = turn_++ % pieces_.size();
            if (piece == 0) {
                plain_game_.emplace(workload_->rules, script.setup);
            }
            return play_piece(*plain_game_, pieces_[piece], *workload_);
        }
        if (!plain_battle_) {
            plain_battle_.emplace(workload_->rules, script);
        }
        return timed([this] { plain_battle_->play(); });
    }

    std::string name_;
    std::function<Workload()> make_;
    int piece_count_;
    std::optional<Workload> workload_;
    std::vector<Script> pieces_;
    std::size_t turn_ = 0;
    std::optional<Floor> floor_;
    Samples libtd_;
    Samples without_avx2_;
    Samples plain_;
    Samples least_;
    std::optional<Game> end_;
    std::optional<Game> end_without_avx2_;
    std::optional<plain::PlainGame> plain_game_;
    std::optional<plain::PlainBattle> plain_battle_;
};

std::vector<std::shared_ptr<Race>> all_races() {
    std::vector<std::shared_ptr<Race>> races;
    const auto add = [&](std::string name, int pieces, int plain_runs, auto make) {
        races.push_back(std::make_shared<Race>(
            std::move(name), [make] { return Workload{make()}; }, pieces, plain_runs));
    };
    add("siege", 20, 4, [] { return workload("siege"); });
    add("flood", 40, 1, [] { return workload("flood"); });
    add("whole-game", 20, 1, [] { return workload("whole-game"); });
    add("siege-1x", 4, 3, siege_at_1x);
    add("early-round", 1, 200, [] { return workload("early-round"); });
    add("campaign", 1, 30, [] { return workload("campaign"); });
    add("slows", 10, 1, [] { return with_slowing_cannons("siege"); });
    add("slows-tenfold", 5, 1, [] { return with_slowing_cannons("flood"); });
    for (const Targeting targeting : std::span(all_targetings).subspan(1)) {
        add("aim-" + std::string(name(targeting)), 10, 1,
            [=] { return siege_aiming_at(targeting); });
    }
    add("many-kinds", 10, 1, siege_with_many_kinds);
    add("own-speeds", 10, 1, siege_with_own_speeds);
    for (const double range : {1.5, 8.0, 32.0}) {
        add(fmt::format("large-map-{}", range), 4, 1, [=] { return large_map(range); });
    }
    add("mixed", 10, 2, [] { return mixed(1'000); });
    add("mixed-tenfold", 5, 1, [] { return mixed(10'000); });
    add("maze", 10, 2, maze);
    return races;
}

} // namespace

Summary add_races() {
    return [races = all_races()] {
        if (std::ranges::any_of(races, &Race::ran)) {
            fmt::print(
                "\nStep time, as the mean of the runs, with events off\n"
                "{:<26} {:-^26} {:-^16} {:-^13} {:-^33}\n"
                "{:<18} {:>7} {:>8} {:>9} {:>7} {:>7} {:>8} {:>6} {:>6} {:>6} {:>7} {:>11}  {}\n",
                "", " microseconds a frame ", " to plain ", " allocations ", " at the end ",
                "workload", "enemies", "libtd", "plain", "floor", "ratio", "no AVX2", "all",
                "steady", "kills", "lives", "gold", "state");
        }
        bool same = true;
        for (const std::shared_ptr<Race>& race : races) {
            same = (!race->ran() || race->print()) && same;
        }
        return same;
    };
}

} // namespace td::bench
