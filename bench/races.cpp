// Each workload on libtd and on the plain version, which must end in the same state.
#include "floor.hpp"
#include "reference/plain.hpp"
#include "reference/plain_battle.hpp"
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

class Race {
public:
    // In each turn libtd plays the whole script, and the slower plain version its next piece.
    Race(std::string name, Script script, int pieces, int plain_runs)
        : name_(std::move(name)), script_(std::move(script)), pieces_(cut_up(script_, pieces)),
          floor_(script_) {
        const std::vector<Samples> samples =
            measure_in_turn(name_, pieces * plain_runs,
                            {[this] { return play(end_.emplace(new_game(script_)), script_); },
                             [this] { return run_plain(); }, [this] { return floor_.run(); }});
        libtd_ = samples[0];
        plain_ = samples[1];
        least_ = samples[2];
    }

    [[nodiscard]] bool ran() const { return libtd_ && plain_ && least_; }

    [[nodiscard]] bool print() const {
        const double libtd = libtd_.mean();
        const double plain = plain_.mean() * static_cast<double>(pieces_.size());
        const double micros = 1e6 / static_cast<double>(frames_in(script_));
        const std::string difference =
            plain_battle_ ? plain_battle_->difference(*end_) : plain_game_->difference(*end_);
        fmt::print("{:<12} {:>7.0f} {:>8.3f} {:>9.3f} {:>6.1f}x {:>7.3f} {:>9.1f} {:>9.1f} {:>6} "
                   "{:>7} {:>11.0f}  {}\n",
                   name_, floor_.mean_enemies(), libtd * micros, plain * micros, plain / libtd,
                   least_.mean() * micros, libtd * 1e3, plain * 1e3, end_->kills(), end_->lives(),
                   end_->gold(), difference.empty() ? "same" : "DIFFERS in " + difference);
        return difference.empty();
    }

private:
    double run_plain() {
        if (script_.setup.mode != Mode::campaign) {
            const std::size_t piece = turn_++ % pieces_.size();
            if (piece == 0) {
                plain_game_.emplace(rules(), script_.setup);
            }
            return play(*plain_game_, pieces_[piece]);
        }
        if (!plain_battle_) {
            plain_battle_.emplace(rules(), script_);
        }
        return timed([this] { plain_battle_->play(); });
    }

    std::string name_;
    Script script_;
    std::vector<Script> pieces_;
    std::size_t turn_ = 0;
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
    const std::vector races{std::make_shared<Race>("siege", workload("siege"), 20, 4),
                            std::make_shared<Race>("flood", workload("flood"), 40, 1),
                            std::make_shared<Race>("whole-game", workload("whole-game"), 20, 1),
                            std::make_shared<Race>("siege-1x", siege_at_1x(), 4, 3),
                            std::make_shared<Race>("early-round", workload("early-round"), 1, 200),
                            std::make_shared<Race>("campaign", campaign_battle(), 1, 30)};
    return [races] {
        if (std::ranges::any_of(races, &Race::ran)) {
            fmt::print("\nStep time, as the mean of the runs, with events off\n"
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
