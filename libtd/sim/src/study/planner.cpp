#include "study/planner.hpp"

#include "study/mason.hpp"
#include "study/trial.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr double bundle_share = 0.22; // Of the gold spent so far: enough for a gain to show.
constexpr double usual_least_stress = 1.3;
constexpr double horizon = 8; // A raid is watched once the defence has this part of its gold.
constexpr std::size_t raids_watched = 3;
constexpr std::size_t raids_tried = 2; // The most harmful of those.
constexpr double favouritism = 1.6;
constexpr int least_offers_tried = 3;
constexpr int most_offers_tried = 40;
constexpr int most_steps = 600;
constexpr int endless_paydays = 12; // Within which income must repay, where gold keeps growing.

// What a payday brings from one tower of this line.
double income_of(const Game& board, std::span<const TowerKind> line, std::span<const Cell> plots) {
    Game game = board;
    const auto plot = std::ranges::find_if(
        plots, [&](Cell cell) { return static_cast<bool>(game.apply(Build{line.front(), cell})); });
    if (plot == plots.end()) {
        return 0;
    }
    for (const TowerKind kind : line.subspan(1)) {
        (void)game.apply(Promote{*plot, kind});
    }
    game.set_events(true);
    (void)game.apply(NextRound{});
    (void)game.apply(NextRound{});
    (void)game.step(0, game.speed());
    for (const Event& event : game.events()) {
        if (const auto* paid = std::get_if<IncomePaid>(&event)) {
            return paid->gold;
        }
    }
    return 0;
}

class Planner final : public Author {
public:
    Planner(const Game& game, std::shared_ptr<const Forecast> forecast, double step,
            const Limits& limits, std::span<const Cell> plots, const Temper& temper)
        : forecast_(std::move(forecast)), temper_(temper),
          plots_(static_cast<double>(plots.size())), draft_(game),
          market_(game, limits, plots, temper.focus), mason_(game, limits, plots),
          trials_(draft_.board, forecast_->brood_hp, step) {
        for (std::size_t i = 0; i < game.rules().towers().size(); ++i) {
            const std::span<const TowerKind> line = market_.line_to(static_cast<TowerKind>(i));
            incomes_.push_back(line.empty() ? 0 : income_of(draft_.board, line, plots));
        }
    }

    std::vector<Order> write_on() override {
        if (++step_ > most_steps) {
            return {};
        }
        if (step_ == 1 && temper_.walls > 0) {
            wall_in();
        }
        size_up();
        // Late in a long game there is little new to learn.
        double budget = bundle_share * std::clamp(step_ / 15.0 - 1, 1.0, 4.0) * scale();
        // Armour can hide the gain of a small purchase, and a squad that nothing hurts that of any.
        for (int tries = 0; !(tries == 0 && invest()) && !buy_the_best(budget) && tries < 3;
             ++tries) {
            budget *= 2;
            least_stress_ = stress_ = 2 * stress_;
            size_up();
        }
        least_stress_ = std::max(usual_least_stress, 0.9 * least_stress_);
        return std::exchange(draft_.orders, {});
    }

private:
    struct Threat {
        std::size_t raid = 0;
        double stress = 1;
        double weight = 1; // One that is far off will meet a larger defence.
        double harm = 0;   // Weighted,
        double floor = 0;  // as is this.
        double held = 0;   // Of its worst squad.
    };
    struct Memory {
        double value = 0;
        int step = 0;
    };

    [[nodiscard]] double gold_at(std::size_t raid) const {
        const Raid& own = forecast_->raids[raid];
        return own.gold + std::max(0.0, income_ * own.paydays - income_missed_);
    }
    // The size of the defence, for shares of it.
    [[nodiscard]] double scale() const { return std::max({draft_.spent, gold_at(0) / 2, 1e-6}); }

    [[nodiscard]] std::vector<std::size_t> raids_ahead() const {
        const std::size_t last = forecast_->raids.size() - 1;
        std::vector<std::size_t> ahead;
        for (std::size_t raid = 0; raid < last; ++raid) {
            if (gold_at(raid) > draft_.spent &&
                (ahead.empty() || gold_at(raid) < horizon * scale()) &&
                ahead.size() < (forecast_->ends ? raids_watched : 1)) {
                ahead.push_back(raid);
            }
        }
        if (ahead.empty() || (forecast_->ends && gold_at(last) < horizon * scale())) {
            ahead.push_back(last);
        }
        return ahead;
    }

    // Returns how much of the stress the defence holds against the worst squad.
    double meet_all(Lessons& lessons) {
        lessons = {std::vector<double>(draft_.board.rules().board().paths().size())};
        threats_.clear();
        double held = 1;
        for (const std::size_t raid : raids_ahead()) {
            const double share = std::min(1.0, scale() / std::max(gold_at(raid), 1e-6));
            const Threat& threat =
                threats_.emplace_back(meet({raid, stress_ * share, share * share}, lessons));
            held = std::min(held, threat.harm > 0 ? threat.held / threat.stress : 1);
        }
        return held;
    }

    // Tries the defence as it stands, under a stress that is a little too much for it.
    void size_up() {
        trials_.defend(draft_.board);
        Lessons lessons;
        double too_low = 0;
        double too_high = 0;
        for (int tries = 1; tries < 24; ++tries) {
            const double held = meet_all(lessons);
            const bool bracketed = too_low > 0 && too_high > 0;
            if (held < 0.88 && (held > 0.5 || stress_ <= least_stress_ || bracketed)) {
                break;
            }
            (held > 0.7 ? too_low : too_high) = stress_;
            const double leap = 1.1 + 0.2 * tries;
            stress_ = too_low > 0 && too_high > 0 && !bracketed ? std::sqrt(too_low * too_high)
                      : held > 0.7                              ? stress_ * leap
                                   : std::max(least_stress_, stress_ / leap);
        }
        double harm = 0;
        for (const Threat& threat : threats_) {
            harm += threat.harm;
        }
        next_ = threats_.front();
        std::ranges::stable_sort(threats_, std::greater{}, &Threat::harm);
        const bool stuck = least_stress_ > usual_least_stress;
        threats_.resize(std::min(threats_.size(), stuck ? threats_.size() : raids_tried));
        std::erase_if(threats_,
                      [&](const Threat& threat) { return threat.harm <= (stuck ? 0 : harm / 8); });
        for (double& share : lessons.traffic) {
            share = harm > 0 ? share / harm : 1;
        }
        for (auto& [tower, worth] : lessons.worth) {
            worth = harm > 0 ? worth / harm : 0;
        }
        market_.survey(draft_.board, std::move(lessons));
    }

    Threat meet(Threat threat, Lessons& lessons) {
        const Verdict verdict = trials_.run(forecast_->raids[threat.raid], threat.stress);
        threat.held = verdict.held;
        threat.harm = threat.weight * verdict.harm;
        threat.floor = threat.weight * verdict.floor;
        for (std::size_t path = 0; path < lessons.traffic.size(); ++path) {
            lessons.traffic[path] += threat.weight * verdict.harm_by_path[path];
        }
        const Game& field = trials_.field();
        double damage = 0;
        for (const TowerView& tower : field.towers()) {
            damage += tower.damage_dealt;
        }
        for (const TowerView& tower : field.towers()) {
            lessons.worth[tower.id] += damage > 0 ? threat.harm * tower.damage_dealt / damage : 0;
        }
        lessons.towers_hurt |= field.towers().size() < draft_.board.towers().size();
        return threat;
    }

    // No trial can show what barriers are worth before there is a tower.
    void wall_in() {
        const double gold = temper_.walls * gold_at(0);
        while (std::optional<Draft> walled = mason_.add_barrier(draft_, gold - draft_.spent)) {
            draft_ = *std::move(walled);
        }
    }

    Draft with(const Offer& offer, double budget) {
        if (offer.how == Offer::How::barrier) {
            return mason_.add_barrier(draft_, 3 * budget).value_or(draft_);
        }
        Draft draft = draft_;
        market_.take(offer, budget, draft);
        return draft;
    }

    // Income is bought while the next raid is held, if it will repay with time to spare.
    bool invest() {
        const int paid = forecast_->raids[next_.raid].paydays;
        const int paydays =
            forecast_->ends ? forecast_->raids.back().paydays - paid : endless_paydays;
        std::optional<Draft> best;
        double best_return = 1.5;
        double income = 0;
        for (std::size_t kind = 0; kind < incomes_.size(); ++kind) {
            if (incomes_[kind] == 0 || temper_.simple || next_.held < 1.1 ||
                4 * earners_ >= plots_) {
                continue;
            }
            Draft richer = with({Offer::How::aside, static_cast<TowerKind>(kind)}, 0);
            const double price = std::max(richer.spent - draft_.spent, 1e-6);
            if (const double gain = incomes_[kind] * paydays / price;
                richer.orders.size() > draft_.orders.size() && price < scale() / 2 &&
                gain > best_return) {
                best = std::move(richer);
                best_return = gain;
                income = incomes_[kind];
            }
        }
        if (best) {
            draft_ = *std::move(best);
            income_ += income;
            income_missed_ += income * (paid + 1);
            ++earners_;
        }
        return best.has_value();
    }

    // The share by which the defence grows stronger, for the share by which it grows dearer.
    double value_of(const Draft& tried) {
        trials_.defend(tried.board);
        double before = 0;
        double after = 0;
        for (const Threat& threat : threats_) {
            before += threat.floor + threat.harm;
            after += threat.floor +
                     threat.weight * trials_.run(forecast_->raids[threat.raid], threat.stress).harm;
        }
        // As the plots run out, a tower also costs the room for a better one.
        const auto towers = static_cast<double>(draft_.board.towers().size());
        const double added = static_cast<double>(tried.board.towers().size()) - towers;
        const double rent = added * draft_.spent / plots_ * towers / plots_;
        const double price = std::max(tried.spent - draft_.spent + rent, 1e-3 * scale());
        const bool late = next_.held < 1 && tried.spent > gold_at(next_.raid) &&
                          draft_.spent < 0.9 * gold_at(next_.raid);
        const double gain = after > 0 ? std::sqrt(before / after) - 1 : 0;
        return gain * scale() / price * (late ? 0.5 : 1);
    }

    [[nodiscard]] double liking(const Offer& offer) const {
        const bool favoured = offer.how != Offer::How::barrier &&
                              market_.line_to(offer.kind).front() == temper_.favourite;
        return (favoured ? favouritism : 1) *
               (offer.how == Offer::How::upgrade ? temper_.upgrades : 1);
    }

    // Offers that did well before are tried first, and the others as their turn comes round.
    bool buy_the_best(double budget) {
        std::multimap<double, Offer, std::greater<>> promising;
        for (const Offer& offer : market_.offers(temper_.simple)) {
            const auto known = memory_.find(offer);
            promising.emplace(known == memory_.end()
                                  ? 1e300
                                  : known->second.value +
                                        0.08 * usual_value_ * (step_ - known->second.step),
                              offer);
        }
        std::optional<Draft> best;
        double best_value = 1e-5;
        int tried = 0;
        for (const auto& [promise, offer] : promising) {
            const bool content =
                promise < 1e300 && tried >= least_offers_tried && best_value > 0.6 * usual_value_;
            if (content || (best && tried >= most_offers_tried)) {
                break;
            }
            Draft draft = with(offer, budget);
            if (draft.orders.size() == draft_.orders.size() ||
                (best && draft.spent - draft_.spent > 2 * scale())) {
                continue;
            }
            const double value = value_of(draft) * liking(offer);
            tried += promise < 1e300 || step_ == 1 ? 1 : 0;
            memory_[offer] = {std::max(value, 0.0), step_};
            if (value > best_value) {
                best = std::move(draft);
                best_value = value;
            }
        }
        if (best) {
            draft_ = *std::move(best);
            usual_value_ = (usual_value_ + std::min(best_value, 2.0)) / 2;
        }
        return best.has_value();
    }

    std::shared_ptr<const Forecast> forecast_;
    Temper temper_;
    double plots_;
    Draft draft_;
    Market market_;
    Mason mason_;
    Trials trials_;
    double least_stress_ = usual_least_stress;
    double stress_ = usual_least_stress; // Of a raid that comes now.
    std::vector<double> incomes_;        // By tower kind.
    int step_ = 0;
    std::vector<Threat> threats_;
    Threat next_;
    std::map<Offer, Memory> memory_;
    double usual_value_ = 1;
    int earners_ = 0;
    double income_ = 0;        // A payday.
    double income_missed_ = 0; // On the paydays before its towers were built.
};

} // namespace

std::shared_ptr<const Book> plan_book(const Game& game, std::shared_ptr<const Forecast> forecast,
                                      double step, const Limits& limits, const Temper& temper) {
    const std::vector<Cell> plots = Roads(game).plots_in(game.rules().board(), limits.zone);
    return std::make_shared<Book>(
        game, plots,
        std::make_unique<Planner>(game, std::move(forecast), step, limits, plots, temper));
}

} // namespace td::sim
