#include "search/climb.hpp"

#include "batch/iteration.hpp"
#include "bots/rehearsal.hpp"
#include "search/breeder.hpp"
#include "sorting.hpp"

#include <algorithm>
#include <numeric>

namespace td::sim {
namespace {

// Battles differ by level and by seed, while waves differ only by their rolls.
struct Effort {
    int games = 0;          // Of a start.
    std::size_t course = 0; // The games on which two strategies are compared,
    std::size_t finals = 0; // and those on which the starts are, at each handicap.
};

Effort effort_for(Mode mode, const Search& options) {
    Effort effort = mode == Mode::campaign ? Effort{600, 12, 30}
                    : mode == Mode::waves  ? Effort{160, 1, 3}
                                           : Effort{24, 1, 1};
    if (options.games > 0) {
        const auto games = static_cast<std::size_t>(options.games);
        effort = {options.games, std::clamp<std::size_t>(games / 20, 1, effort.course),
                  std::clamp<std::size_t>(games / 12, 1, effort.finals)};
    }
    return effort;
}

struct Runner {
    Strategy strategy{};
    std::vector<Rehearsal> games{}; // The first of the present course.

    [[nodiscard]] double score(std::size_t count) const {
        return std::accumulate(games.begin(), games.begin() + static_cast<std::ptrdiff_t>(count),
                               0.0,
                               [](double sum, const Rehearsal& game) { return sum + game.score; });
    }
};

// A strong strategy wins every game, which tells nothing. So the games are played under a handicap,
// which rises until the leader loses two in five.
class Climb {
public:
    Climb(const Batch& batch, const Search& options, int start)
        : batch_(batch), variant_(batch.variants.front()), effort_(effort_for(batch.mode, options)),
          seed_(derive(~batch.seed, static_cast<std::uint64_t>(start) + 1)), course_seed_(seed_),
          first_turn_(static_cast<std::size_t>(start)),
          breeder_(new_game(0), *limits_of(variant_.rules, variant_.bot), options.shape, seed_) {}

    Find run() && {
        Runner leader = best_invention();
        const std::size_t course = effort_.course;
        for (int round = 0; played_ < effort_.games; ++round) {
            if (round % 8 == 0) {
                renew_course(leader);
            }
            Runner rival{breeder_.vary(leader.strategy)};
            // Most rivals are seen to be worse after a third of the course.
            const std::size_t early = (course + 2) / 3;
            if (score(rival, early) >= score(leader, early) - 0.3 &&
                score(rival, course) >= score(leader, course)) {
                leader = std::move(rival);
            }
        }
        if (std::vector<double>& mix = leader.strategy.mix;
            std::ranges::count(mix, 0.0) + 1 == std::ssize(mix)) {
            *std::ranges::max_element(mix) = 1; // A lone weight means nothing.
        }
        return {write_strategy(variant_.rules, leader.strategy), merit_of(leader.strategy)};
    }

private:
    [[nodiscard]] Game new_game(std::size_t number) const {
        Chance chance(derive(course_seed_, number));
        Setup setup{.seed = chance.seed(), .mode = batch_.mode, .difficulty = variant_.difficulty};
        if (batch_.mode == Mode::campaign) {
            setup =
                *usual_battle(variant_.rules, level_of(number, chance), variant_.stage, setup.seed);
        }
        return *Game::create(variant_.rules, setup);
    }

    // Each third of the levels in turn, from the highest, where most is lost.
    int level_of(std::size_t number, Chance& chance) const {
        const double levels = last_level(batch_, variant_) - batch_.start_level + 1;
        const double third = 2 - static_cast<double>(number % 3) + chance.unit();
        return batch_.start_level + static_cast<int>(std::min(levels * third / 3, levels - 1));
    }

    double score(Runner& runner, std::size_t games) {
        for (; runner.games.size() < games; ++played_) {
            const std::size_t number = runner.games.size();
            Game game = new_game(number);
            const std::shared_ptr<const Book> book = book_of(runner.strategy, game);
            Style style = style_of(runner.strategy, style_of(variant_.bot.kind));
            style.handicap = handicap_;
            const double speed =
                batch_.mode == Mode::campaign ? variant_.rules.default_speed() : variant_.speed;
            runner.games.push_back(rehearse(std::move(game), book, style,
                                            derive(course_seed_, ~number), speed,
                                            batch_.max_rounds));
        }
        return runner.score(games);
    }

    // The better third goes on each time, to more games.
    Runner best_invention() {
        std::size_t games = (effort_.course + 3) / 4;
        const std::size_t count =
            std::clamp<std::size_t>(static_cast<std::size_t>(effort_.games) / (3 * games), 1, 27);
        std::vector<Runner> field;
        field.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            field.push_back({breeder_.invent(first_turn_ * count + i)});
        }
        handicap_ = batch_.mode == Mode::campaign ? 0.1 : 0;
        for (; field.size() > 1; games = std::min(2 * games, effort_.course)) {
            for (Runner& runner : field) {
                score(runner, games);
            }
            sort_by(field, [games](const Runner& runner) { return -runner.score(games); });
            field.resize((field.size() + 2) / 3);
        }
        return field.front();
    }

    // New games, or the leader would only learn the old ones by heart.
    void renew_course(Runner& leader) {
        score(leader, effort_.course);
        const auto wins =
            static_cast<double>(std::ranges::count(leader.games, true, &Rehearsal::won));
        const double surplus = wins / static_cast<double>(effort_.course) - 0.6;
        handicap_ = std::clamp(handicap_ + 0.2 * surplus, 0.0, 0.9);
        course_seed_ = derive(course_seed_, 0);
        leader.games.clear();
    }

    // The games without a handicap count most, and the others tell those apart that win them all.
    double merit_of(const Strategy& strategy) {
        course_seed_ = derive(~batch_.seed, 0);
        double merit = 0;
        for (const auto& [handicap, weight] : {std::pair(0.0, 3), {0.2, 2}, {0.4, 1}}) {
            Runner runner{strategy};
            handicap_ = handicap;
            merit += weight * score(runner, effort_.finals);
            if (std::ranges::none_of(runner.games, &Rehearsal::won)) {
                break;
            }
        }
        return merit / static_cast<double>(effort_.finals);
    }

    const Batch& batch_;
    const Variant& variant_;
    Effort effort_;
    std::uint64_t seed_;
    std::uint64_t course_seed_;
    std::size_t first_turn_;
    Breeder breeder_;
    double handicap_ = 0;
    int played_ = 0;
};

} // namespace

Result<std::vector<Find>> climb_all(const Batch& batch, const Search& options, int first, int end,
                                    const Execution& execution) {
    std::vector<Find> finds(static_cast<std::size_t>(end - first));
    const Status done = for_each_number(first, end, execution, [&](int start) {
        finds[static_cast<std::size_t>(start - first)] = Climb(batch, options, start).run();
    });
    return done ? Result(std::move(finds)) : done;
}

} // namespace td::sim
