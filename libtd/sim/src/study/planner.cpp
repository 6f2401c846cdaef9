#include "study/planner.hpp"

#include "study/mason.hpp"
#include "study/outlook.hpp"

#include <algorithm>
#include <utility>

namespace td::sim {
namespace {

constexpr double bundle_share = 0.22; // Of the gold spent so far: enough for a gain to show.
constexpr double favouritism = 1.6;
constexpr int least_offers_tried = 3;
constexpr int most_offers_tried = 40;
constexpr int most_steps = 600;

// What a payday brings from one tower of this line.
double income_of(Draft draft, std::span<const TowerKind> line, std::span<const Cell> plots) {
    const auto plot = std::ranges::find_if(
        plots, [&](Cell cell) { return draft.buy(Build{line.front(), cell}); });
    if (plot == plots.end()) {
        return 0;
    }
    draft.promote_along(line, *plot);
    Game& game = draft.board;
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
        : temper_(temper), plots_(static_cast<double>(plots.size())), draft_(game),
          market_(game, limits, plots, temper.focus), mason_(game, limits, plots),
          outlook_(draft_, std::move(forecast), step) {
        for (std::size_t i = 0; i < game.arena().towers().size(); ++i) {
            const std::span<const TowerKind> line = market_.line_to(static_cast<TowerKind>(i));
            incomes_.push_back(line.empty() ? 0 : income_of(draft_, line, plots));
        }
    }

    std::vector<Order> write_on() override {
        if (++step_ > most_steps) {
            return {};
        }
        if (step_ == 1 && temper_.walls > 0) {
            wall_in();
        }
        market_.survey(draft_.board, outlook_.size_up());
        if (!invest()) {
            // Late in a long game there is little new to learn.
            double budget =
                bundle_share * std::clamp(step_ / 15.0 - 1, 1.0, 4.0) * outlook_.scale();
            for (int tries = 0; !buy_the_best(budget) && tries < 3; ++tries) {
                budget *= 2; // Armour can hide the gain of a small purchase.
                outlook_.press_harder();
                market_.survey(draft_.board, outlook_.size_up());
            }
        }
        outlook_.ease_off();
        return std::exchange(draft_.orders, {});
    }

private:
    struct Memory {
        double value = 0;
        int step = 0;
        std::size_t raid = 0; // The most harmful at the time.
    };

    // No trial can show what barriers are worth before there is a tower.
    void wall_in() {
        const double gold = temper_.walls * outlook_.first_gold();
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
        if (temper_.simple || outlook_.next_raid_held() < 1.1 || 4 * earners_ >= plots_) {
            return false;
        }
        std::optional<Draft> best;
        double best_return = 1.5;
        double income = 0;
        for (std::size_t kind = 0; kind < incomes_.size(); ++kind) {
            if (incomes_[kind] == 0) {
                continue;
            }
            Draft richer = with({Offer::How::aside, static_cast<TowerKind>(kind)}, 0);
            const double price = std::max(richer.spent - draft_.spent, 1e-6);
            if (const double gain = incomes_[kind] * outlook_.paydays_left() / price;
                richer.orders.size() > draft_.orders.size() && price < outlook_.scale() / 2 &&
                gain > best_return) {
                best = std::move(richer);
                best_return = gain;
                income = incomes_[kind];
            }
        }
        if (!best) {
            return false;
        }
        draft_ = *std::move(best);
        outlook_.add_income(income);
        ++earners_;
        return true;
    }

    // The share by which the defence grows stronger, for the share by which it grows dearer.
    double value_of(const Draft& tried) {
        // As the plots run out, a tower also costs the room for a better one.
        const auto towers = static_cast<double>(draft_.board.towers().size());
        const double added = static_cast<double>(tried.board.towers().size()) - towers;
        const double rent = added * draft_.spent / plots_ * towers / plots_;
        const double price = std::max(tried.spent - draft_.spent + rent, 1e-3 * outlook_.scale());
        const double in_time = outlook_.gold_by_the_next_raid();
        const bool late =
            outlook_.next_raid_held() < 1 && tried.spent > in_time && draft_.spent < 0.9 * in_time;
        return outlook_.gain_of(tried.board) * outlook_.scale() / price * (late ? 0.5 : 1);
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
            // What did nothing against one raid, such as a detector, may be the answer to the next.
            const bool untried = known == memory_.end() ||
                                 (known->second.value < 0.02 && offer.how != Offer::How::upgrade &&
                                  known->second.raid != outlook_.worst_raid());
            promising.emplace(untried ? 1e300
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
                (best && draft.spent - draft_.spent > 2 * outlook_.scale())) {
                continue;
            }
            const double value = value_of(draft) * liking(offer);
            tried += promise < 1e300 || step_ == 1 ? 1 : 0;
            memory_[offer] = {std::max(value, 0.0), step_, outlook_.worst_raid()};
            if (value > best_value) {
                best = std::move(draft);
                best_value = value;
            }
        }
        if (!best) {
            return false;
        }
        draft_ = *std::move(best);
        usual_value_ = (usual_value_ + std::min(best_value, 2.0)) / 2;
        return true;
    }

    Temper temper_;
    double plots_;
    Draft draft_;
    Market market_;
    Mason mason_;
    Outlook outlook_;
    std::vector<double> incomes_; // By tower kind.
    int earners_ = 0;
    int step_ = 0;
    std::map<Offer, Memory> memory_;
    double usual_value_ = 1;
};

} // namespace

std::shared_ptr<const Book> plan_book(const Game& game, std::shared_ptr<const Forecast> forecast,
                                      double step, const Limits& limits, const Temper& temper) {
    if (!temper.dreads.empty()) {
        forecast = std::make_shared<const Forecast>(with_dread(*forecast, temper.dreads));
    }
    const std::vector<Cell> plots =
        Roads(game).plots_in(game.arena().board(), temper.at_the_exit ? Zone::exit : limits.zone);
    return std::make_shared<Book>(
        game, plots,
        std::make_unique<Planner>(game, std::move(forecast), step, limits, plots, temper));
}

} // namespace td::sim
