// Each workload on libtd and on the plain version, which must end in the same state.
#include "floor.hpp"
#include "reference/plain.hpp"
#include "reference/plain_battle.hpp"
#include "workloads.hpp"

#include <fmt/core.h>

namespace td::bench {
namespace {

class Race {
public:
    // Slow workloads get fewer runs, so that each takes a few seconds.
    Race(std::string name, Script script, int libtd_runs, int plain_runs)
        : name_(std::move(name)), script_(std::move(script)), floor_(script_) {
        libtd_ = measure(name_ + "/libtd", libtd_runs,
                         [this] { return play(end_.emplace(new_game(script_)), script_); });
        plain_ = measure(name_ + "/plain", plain_runs, [this] { return run_plain(); });
        least_ = measure(name_ + "/floor", libtd_runs, [this] { return floor_.run(); });
    }

    [[nodiscard]] bool ran() const { return libtd_ && plain_ && least_; }

    [[nodiscard]] bool print() const {
        const double micros = 1e6 / static_cast<double>(frames_in(script_));
        const std::string difference =
            plain_battle_ ? plain_battle_->difference(*end_) : plain_game_->difference(*end_);
        fmt::print("{:<12} {:>7.0f} {:>8.3f} {:>9.3f} {:>6.1f}x {:>7.3f} {:>9.1f} {:>9.1f} {:>6} "
                   "{:>7} {:>11.0f}  {}\n",
                   name_, floor_.mean_enemies(), libtd_.median() * micros, plain_.median() * micros,
                   plain_.median() / libtd_.median(), least_.median() * micros,
                   libtd_.median() * 1e3, plain_.median() * 1e3, end_->kills(), end_->lives(),
                   end_->gold(), difference.empty() ? "same" : "DIFFERS in " + difference);
        return difference.empty();
    }

private:
    double run_plain() {
        if (script_.setup.mode != Mode::campaign) {
            return play(plain_game_.emplace(rules(), script_.setup), script_);
        }
        if (!plain_battle_) {
            plain_battle_.emplace(rules(), script_);
        }
        return timed([this] { plain_battle_->play(); });
    }

    std::string name_;
    Script script_;
    Floor floor_;
    Samples libtd_;
    Samples plain_;
    Samples least_;
    std::optional<Game> end_;
    std::optional<plain::PlainGame> plain_game_;
    std::optional<plain::PlainBattle> plain_battle_;
};

} // namespace

Summary add_races() {
    const std::vector races{
        std::make_shared<Race>("siege", workload("siege"), 41, 3),
        std::make_shared<Race>("flood", workload("flood"), 31, 1),
        std::make_shared<Race>("whole-game", workload("whole-game"), 9, 1),
        std::make_shared<Race>("siege-1x", siege_at_1x(), 21, 1),
        std::make_shared<Race>("early-round", workload("early-round"), 201, 201),
        std::make_shared<Race>("campaign", campaign_battle(), 31, 31)};
    return [races] {
        if (std::ranges::any_of(races, &Race::ran)) {
            fmt::print("\nStep time, as the median of the runs, with events off\n"
                       "{:<20} {:-^34} {:-^19} {:-^37}\n"
                       "{:<12} {:>7} {:>8} {:>9} {:>7} {:>7} {:>9} {:>9} {:>6} {:>7} {:>11}  {}\n",
                       "", " microseconds a frame ", " ms in all ", " at the end ", "workload",
                       "enemies", "libtd", "plain", "ratio", "floor", "libtd", "plain", "kills",
                       "lives", "gold", "state");
        }
        bool same = true;
        for (const std::shared_ptr<Race>& race : races) {
            same = (!race->ran() || race->print()) && same;
        }
        return same;
    };
}

} // namespace td::bench
