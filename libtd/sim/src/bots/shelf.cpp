#include "bots/shelf.hpp"

#include "bots/rehearsal.hpp"
#include "pace.hpp"
#include "study/planner.hpp"

#include <td/sim/play.hpp>

#include <algorithm>
#include <list>
#include <map>

namespace td::sim {
namespace {

constexpr std::size_t most_shelves = 2048; // A batch goes round all of its own, again and again.
constexpr double shortest_trial_pass = 1.0 / 15; // Seconds.
constexpr std::size_t most_favourites = 4;
constexpr std::uint64_t heats = 4;  // Games of each book,
constexpr std::uint64_t finals = 8; // and then of the best.
constexpr std::size_t finalists = 3;
// Of a game's score: the reference bot plays any finalist this near the best.
constexpr double near_enough = 0.2;

constexpr double ample = 0.22; // A book that bears this handicap hardly ever loses.

// Of two safe defences, the one that kills sooner leaves more room to save the day.
double lateness(const Temper& temper) { return temper.at_the_exit ? 1 : temper.focus; }

// A kind of game.
struct Situation {
    std::uint64_t rules = 0;
    Setup setup{};
    double speed = 1;
    Limits limits{};
    bool simple = false;
    bool operator==(const Situation&) const = default;
};

// The levels of a band are alike but for their numbers, and its gates. The first of these samples
// is its middle, and stands for them all.
int level_like(const Rules& rules, int level, std::uint64_t sample) {
    constexpr std::array shares{0.5, 1.0, 0.75, 0.1};
    const LevelPlan plan = *plan_level(rules, level);
    const BandSpec& band = campaign_rules(rules)->bands[static_cast<std::size_t>(plan.band)];
    const double further = shares[sample % shares.size()] * (band.last_level - band.first_level);
    for (int like = band.first_level + static_cast<int>(further);
         !plan.gate && like >= band.first_level; --like) {
        if (!plan_level(rules, like)->gate) {
            return like;
        }
    }
    return level;
}

Situation situation_of(const Game& game) {
    const Rules& rules = game.rules();
    if (const std::optional<BattleView> battle = battle_view(game)) {
        const int level = level_like(rules, battle->loadout->level, 0);
        return {.rules = rules.fingerprint(),
                .setup = {.mode = Mode::campaign,
                          .loadout = {.level = level, .stage = battle->loadout->stage}},
                .speed = rules.default_speed()};
    }
    return {.rules = rules.fingerprint(),
            .setup = {.mode = game.mode(),
                      .difficulty = game.difficulty().name,
                      .pacing = game.pacing(),
                      .round = std::max(1, game.round() + (game.state() == State::ready ? 1 : 0)),
                      .gold = game.gold(),
                      .lives = std::max(game.lives(), 1)},
            .speed = game.speed()};
}

// A greedy plan is short-sighted, so several are written, and whole games choose between them. That
// goes in rounds, each of which varies the best so far: where to build, what, how, and twice, with
// more fear of what beat it. A final among the best follows, since a few games flatter some.
class Shelf {
public:
    Shelf(const Rules& rules, const Situation& situation)
        : rules_(rules), situation_(situation), first_game_(new_game(0)),
          rehearses_(!situation.simple && (situation.setup.mode == Mode::campaign ||
                                           situation.setup.mode == Mode::waves)) {}

    [[nodiscard]] const Situation& situation() const { return situation_; }

    std::shared_ptr<const Book> pick(BotKind kind, std::uint64_t seed) {
        const Volume* best = nullptr;
        for (std::size_t round = 0; round < (rehearses_ ? rounds_.size() : 1); ++round) {
            std::call_once(opened_[round], [&] { open(round, best); });
            rate(round, best != nullptr ? std::clamp(*best->merit, 0.0, ample) : ample);
            best = round == final_round ? nullptr : best;
            for (const Volume& volume : rounds_[round]) {
                best = best == nullptr || *volume.merit > *best->merit ? &volume : best;
            }
        }
        std::vector<const Volume*> good;
        for (const Volume& volume : rounds_[rehearses_ ? final_round : 0]) {
            if (*volume.merit >= *best->merit - near_enough) {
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
    };

    [[nodiscard]] Game new_game(std::uint64_t number, std::optional<int> lives = {}) const {
        Setup setup = situation_.setup;
        if (setup.mode == Mode::campaign) {
            const int level = level_like(rules_, setup.loadout.level, number);
            setup = *usual_battle(rules_, level, setup.loadout.stage, 0);
        }
        setup.seed = derive(~std::uint64_t{0}, number); // No game that a user is likely to play.
        setup.lives = lives ? lives : setup.lives;
        return *Game::create(rules_, setup);
    }

    [[nodiscard]] std::vector<Temper> first_tempers() const {
        const double walls = has_maze(rules_) ? 0.35 : 0;
        const bool simple = situation_.simple;
        if (!rehearses_) {
            return {{.focus = 0.5, .walls = walls, .simple = simple},
                    {.focus = 0.3, .walls = walls, .simple = simple}};
        }
        std::vector<Temper> tempers{{.focus = 0.4, .walls = walls},
                                    {.focus = 0.7, .walls = walls},
                                    {.focus = 0.15, .walls = walls / 2}};
        if (situation_.limits.zone == Zone::anywhere && !has_maze(rules_)) {
            tempers.push_back({.focus = 0.4, .at_the_exit = true});
        }
        return tempers;
    }

    // The kinds on which the early part of the best book spends most.
    [[nodiscard]] std::vector<Temper> with_favourites(const Volume& best) const {
        constexpr std::size_t early_orders = 12;
        std::map<TowerKind, double> spent;
        for (std::size_t kind = 0; kind < rules_.towers().size(); ++kind) {
            if (rules_.towers()[kind].buildable && !situation_.limits.only) {
                spent[static_cast<TowerKind>(kind)] = 0;
            }
        }
        for (std::size_t i = 0; i < early_orders && spent.size() > 1; ++i) {
            const std::optional<Order> order = best.book->at(i);
            if (const auto* build = order ? std::get_if<Build>(&order->command) : nullptr) {
                spent[build->kind] += first_game_.check(*build).price;
            }
        }
        std::vector<Temper> tempers;
        while (spent.size() + tempers.size() > 1 && !spent.empty() &&
               tempers.size() < most_favourites) {
            const auto most =
                std::ranges::max_element(spent, {}, [](auto kind) { return kind.second; });
            tempers.emplace_back(best.temper).favourite = most->first;
            spent.erase(most);
        }
        return tempers;
    }

    [[nodiscard]] std::vector<Temper> with_other_ways(const Temper& best) const {
        std::vector<Temper> tempers;
        if (situation_.limits.upgrades &&
            std::ranges::any_of(all_stats, [&](Stat stat) { return rules_.offers(stat); })) {
            tempers.emplace_back(best).upgrades = 0.4;
            tempers.emplace_back(best).upgrades = 2;
        }
        if (has_maze(rules_)) {
            tempers.emplace_back(best).walls = 0;
            tempers.emplace_back(best).walls = 0.55;
        }
        return tempers;
    }

    [[nodiscard]] std::vector<Temper> tempers_for(std::size_t round, const Volume* best) const {
        if (round < 2) {
            return round == 0 ? first_tempers() : with_favourites(*best);
        }
        if (*best->merit >= ample) {
            return {};
        }
        if (round == 2) {
            return with_other_ways(best->temper);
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

    void open_the_final() {
        std::multimap<double, Volume*, std::greater<>> ranked;
        for (std::list<Volume>& round : std::span(rounds_).first(final_round)) {
            for (Volume& volume : round) {
                ranked.emplace(*volume.merit, &volume);
            }
        }
        for (const auto& [merit, volume] : ranked) {
            if (rounds_[final_round].size() < finalists) {
                rounds_[final_round].emplace_back(volume->temper, volume->book);
            }
            volume->book.reset();
        }
    }

    void open(std::size_t round, const Volume* best) {
        if (round == final_round) {
            open_the_final();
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
        return rehearse(new_game(number, lives), volume.book, style, number, situation_.speed, 0);
    }

    // Below 0 by how far a book that never wins falls short, which shows when it has lives to
    // spare.
    [[nodiscard]] double shortfall(const Volume& volume) const {
        const int lives = static_cast<int>(std::min(8.0 * first_game_.lives(), 1e6));
        return (play_out(volume, 0, 0, lives).score + play_out(volume, 1, 0, lives).score) / 2 -
               2.1;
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
    [[nodiscard]] double score_in_the_final(const Volume& volume, double handicap) const {
        double score = 0;
        for (std::uint64_t i = 0; i < finals; ++i) {
            const Rehearsal game =
                play_out(volume, heats + i, handicap * (i < finals / 2 ? 0.4 : 0.9));
            score += (game.score + (game.won ? 1 : 0)) / finals;
        }
        return score - lateness(volume.temper) / 4;
    }

    Rules rules_;
    Situation situation_;
    Game first_game_;
    bool rehearses_; // An endless game is too long for that.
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
    return shelf_for(game.rules(), situation)->pick(kind, seed);
}

} // namespace td::sim
