#include "bots/shelf.hpp"

#include "bots/rehearsal.hpp"
#include "bots/situation.hpp"
#include "pace.hpp"
#include "study/roads.hpp"

#include <algorithm>
#include <list>
#include <map>

namespace td::sim {
namespace {

constexpr std::size_t most_shelves = 2048; // A batch goes round all of its own, again and again.
constexpr double shortest_trial_pass = 1.0 / 15; // Seconds.
constexpr std::uint64_t heats = 4;               // Games of each book,
constexpr std::uint64_t finals = 8;              // and then of the best.
constexpr std::size_t finalists = 3;
// Authored waves leave so little to chance that one plan would play one game again and again. So
// there are more finalists, and the reference bot plays any that has won.
constexpr std::size_t finalists_in_waves = 6;
// Of a game's score: the reference bot plays any finalist this near the best.
constexpr double near_enough = 0.2;

constexpr double ample = 0.22; // A book that bears this handicap hardly ever loses.
// Under this one, plans differ in how often they lose. That takes more games to show, and counts
// for more than style.
constexpr double narrow = 0.17;
constexpr double closer_look = 3;
// Under this one battles are often lost by chance, and only many show which plan loses fewer.
constexpr double slim = 0.1;
constexpr double closest_look = 12;
// Where each level has to be learnt apart, there is less time for each.
constexpr double look_by_level = 2;
constexpr double thorough_look_by_level = 5;

// Of two safe defences, the one that kills sooner leaves more room to save the day.
double lateness(const Temper& temper) { return temper.at_the_exit ? 1 : temper.focus; }

class Shelf;
std::shared_ptr<Shelf> shelf_for(const Rules& rules, const Situation& situation);

// A greedy plan is short-sighted, so several are written, and whole games choose between them. That
// goes in rounds, each of which varies the best so far: where to build, what, how, and twice, with
// more fear of what beat it. A final among the best follows, since a few games flatter some.
class Shelf {
public:
    Shelf(const Rules& rules, const Situation& situation)
        : rules_(rules), situation_(situation), first_game_(sample_game(rules, situation, 0)),
          rehearses_(situation.is_rehearsed()) {}

    [[nodiscard]] const Situation& situation() const { return situation_; }

    std::shared_ptr<const Book> pick(BotKind kind, std::uint64_t seed) {
        const Volume* best = nullptr;
        double handicap = ample;
        for (std::size_t round = 0; round < (rehearses_ ? rounds_.size() : 1); ++round) {
            std::call_once(opened_[round], [&] { open(round, best); });
            handicap = best != nullptr ? std::clamp(*best->merit, 0.0, ample) : ample;
            rate(round, handicap);
            best = round == final_round ? nullptr : best;
            for (const Volume& volume : rounds_[round]) {
                best = best == nullptr || *volume.merit > *best->merit ? &volume : best;
            }
        }
        std::vector<const Volume*> good;
        for (const Volume& volume : rounds_[rehearses_ ? final_round : 0]) {
            if (*volume.merit >= *best->merit - near_enough / care_at(handicap) ||
                (in_waves() && volume.won_a_final)) {
                good.push_back(&volume);
            }
        }
        return kind == BotKind::expert ? best->book : good[Chance(seed).below(good.size())]->book;
    }

private:
    static constexpr std::size_t final_round = 5;

    struct Volume {
        Volume(const Temper& own, std::shared_ptr<const Book> written)
            : temper(own), book(std::move(written)) {}

        Temper temper;
        std::shared_ptr<const Book> book;
        std::mutex mutex;
        std::optional<double> merit;
        std::optional<int> lost_to; // In its easiest defeat.
        bool won_a_final = false;
    };

    [[nodiscard]] bool in_waves() const { return situation_.setup.mode == Mode::waves; }

    [[nodiscard]] double care_at(double handicap) const {
        if (situation_.by_level && handicap < narrow) {
            return situation_.thorough ? thorough_look_by_level : look_by_level;
        }
        if (handicap < slim && !in_waves()) {
            return closest_look;
        }
        return handicap < narrow ? closer_look : 1;
    }

    [[nodiscard]] std::vector<Temper> tempers_for(std::size_t round, const Volume* best) const {
        if (round < 2) {
            return round == 0
                       ? first_tempers(rules_, situation_)
                       : with_favourites(first_game_, situation_.limits, best->temper, *best->book);
        }
        const bool hasty = situation_.by_level && !situation_.thorough;
        if (*best->merit >= ample || (hasty && round != 3)) {
            return {};
        }
        if (round == 2) {
            return with_other_ways(rules_, situation_.limits, best->temper);
        }
        // The second lesson builds on the first, even if that alone did not help.
        const std::list<Volume>& before = rounds_[round - 1];
        const Volume& beaten = round == 4 && !before.empty() ? before.front() : *best;
        if (!beaten.lost_to) {
            return {};
        }
        Temper temper = beaten.temper;
        temper.dreads.push_back(*beaten.lost_to);
        temper.favourite = round == 3 ? std::nullopt : temper.favourite;
        return {temper};
    }

    void open_the_final(double handicap) {
        std::multimap<double, Volume*, std::greater<>> ranked;
        for (std::list<Volume>& round : std::span(rounds_).first(final_round)) {
            for (Volume& volume : round) {
                ranked.emplace(*volume.merit, &volume);
            }
        }
        for (const auto& [merit, volume] : ranked) {
            if (rounds_[final_round].size() < (in_waves() ? finalists_in_waves : finalists)) {
                rounds_[final_round].emplace_back(volume->temper, volume->book);
            }
            volume->book.reset();
        }
        // The rounds vary one line of play, and a stand at the exit is another.
        if (handicap < narrow && !situation_.by_level && situation_.limits.zone == Zone::anywhere &&
            !has_maze(rules_)) {
            Situation at_the_exit = situation_;
            at_the_exit.limits.zone = Zone::exit;
            rounds_[final_round].emplace_back(
                Temper{.at_the_exit = true},
                shelf_for(rules_, at_the_exit)->pick(BotKind::expert, 0));
        }
    }

    void open(std::size_t round, const Volume* best) {
        if (round == final_round) {
            open_the_final(*best->merit);
            return;
        }
        if (best == nullptr) {
            forecast_ = std::make_shared<const Forecast>(forecast_of(first_game_));
        }
        const double pass = first_game_.pacing() == Pacing::fixed
                                ? rules_.tick_seconds()
                                : frame_seconds * situation_.speed;
        for (const Temper& temper : tempers_for(round, best)) {
            rounds_[round].emplace_back(temper, plan_book(first_game_, forecast_,
                                                          std::max(pass, shortest_trial_pass),
                                                          situation_.limits, temper));
        }
    }

    // Threads that come at once each rate other books, before they wait for the rest.
    void rate(std::size_t round, double handicap) {
        for (const bool waits : {false, true}) {
            for (Volume& volume : rounds_[round]) {
                const auto lock = waits ? std::unique_lock(volume.mutex)
                                        : std::unique_lock(volume.mutex, std::try_to_lock);
                if (lock && !volume.merit) {
                    volume.merit = !rehearses_            ? 0
                                   : round == final_round ? score_in_the_final(volume, handicap)
                                                          : handicap_borne(volume, handicap);
                }
            }
        }
    }

    [[nodiscard]] Rehearsal play_out(const Volume& volume, std::uint64_t number, double handicap,
                                     std::optional<int> lives = {}) const {
        Style style = style_of(BotKind::reference);
        style.fortifies = situation_.limits.upgrades;
        style.handicap = handicap;
        return rehearse(sample_game(rules_, situation_, number, lives), volume.book, style, number,
                        situation_.speed, 0);
    }

    // Below 0 by how far a book that never wins falls short, which shows when it has lives to
    // spare.
    [[nodiscard]] double shortfall(const Volume& volume) const {
        const int lives = static_cast<int>(std::min(8.0 * first_game_.lives(), 1e6));
        const auto reach = [&](std::uint64_t number) {
            const Rehearsal game = play_out(volume, number, 0, lives);
            return game.score - (situation_.by_level ? game.boss_left / 2 : 0);
        };
        return (reach(0) + reach(1)) / 2 - 2.1;
    }

    // About the greatest with which it wins, and a little for how well.
    double handicap_borne(Volume& volume, double handicap) const {
        double stride = 0.12;
        double score = 0;
        bool won = false;
        double least_lost_with = 1;
        for (std::uint64_t i = 0; i < heats && (won || least_lost_with > 0 || i < 2); ++i) {
            const Rehearsal game = play_out(volume, i, handicap);
            if (!game.won && handicap <= least_lost_with) {
                least_lost_with = handicap;
                volume.lost_to = game.lost_to;
            }
            handicap = std::clamp(handicap + (game.won ? stride : -stride), 0.0, 0.95);
            stride *= 0.7;
            score += game.score / heats;
            won = won || game.won;
        }
        return won ? std::min(handicap, ample) + (score - 1 - lateness(volume.temper)) / 10
                   : shortfall(volume);
    }

    // Half of the games are at ease, where only a plan's blind spots lose.
    double score_in_the_final(Volume& volume, double handicap) const {
        double score = 0;
        const auto games = static_cast<std::uint64_t>(finals * care_at(handicap));
        for (std::uint64_t i = 0; i < games; ++i) {
            // A book's last orders may do harm, and only a full purse reaches them.
            const double ease = situation_.thorough && i < games / 4 ? 0 : 0.4;
            const Rehearsal game =
                play_out(volume, heats + i, handicap * (i < games / 2 ? ease : 0.9));
            score += (game.score + (game.won ? 1 : 0)) / static_cast<double>(games);
            volume.won_a_final = volume.won_a_final || game.won;
        }
        return score - lateness(volume.temper) / 4 / care_at(handicap);
    }

    Rules rules_;
    Situation situation_;
    Game first_game_;
    bool rehearses_;
    std::shared_ptr<const Forecast> forecast_;
    std::array<std::once_flag, final_round + 1> opened_;
    std::array<std::list<Volume>, final_round + 1> rounds_;
};

std::shared_ptr<Shelf> shelf_for(const Rules& rules, const Situation& situation) {
    static std::mutex mutex;
    static std::list<std::shared_ptr<Shelf>> shelves; // The last used first.
    const std::scoped_lock lock(mutex);
    const auto kept = std::ranges::find(shelves, situation, &Shelf::situation);
    if (kept != shelves.end()) {
        shelves.splice(shelves.begin(), shelves, kept);
    } else {
        shelves.push_front(std::make_shared<Shelf>(rules, situation));
        shelves.resize(std::min(shelves.size(), most_shelves));
    }
    return shelves.front();
}

} // namespace

std::shared_ptr<const Book> choose_book(const Game& game, BotKind kind, const Limits& limits,
                                        std::uint64_t seed) {
    Situation situation = situation_of(game);
    situation.limits = limits;
    situation.simple = kind == BotKind::novice;
    situation.thorough = situation.thorough || (situation.by_level && kind == BotKind::expert);
    return shelf_for(game.rules(), situation)->pick(kind, seed);
}

} // namespace td::sim
