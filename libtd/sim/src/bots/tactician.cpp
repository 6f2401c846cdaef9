#include "bots/tactician.hpp"

#include "bots/skills.hpp"

#include <algorithm>

namespace td::sim {
namespace {

constexpr int looks_for_a_plan = 12;
// An enemy is getting away once this share of the defence's fire, or less, still lies before it.
constexpr double last_line = 0.12;

// No two players share their habits.
Style personal(Style style, Chance& chance) {
    style.pause *= chance.around_one(0.25);
    for (double* habit : {&style.clustering, &style.entrance}) {
        *habit *= chance.around_one(std::min(1.0, 2 * style.kind_bias));
    }
    style.upgrades *= chance.around_one(style.kind_bias);
    return style;
}

} // namespace

Tactician::Tactician(const Rules& rules, const Style& style, std::uint64_t seed)
    : chance_(seed), style_(personal(style, chance_)), buyer_(rules, style_, chance_) {}

void Tactician::lean(const Leaning& leaning) {
    leaning_ = leaning;
    looks_to_rethink_ = 0;
}

Move Tactician::decide(const Game& game) {
    look(game);
    const std::optional<Command> command = act(game);
    // A hand that is already busy comes back sooner.
    return {command, style_.pause * chance_.around_one(0.3) * (command ? 0.5 : 1)};
}

void Tactician::look(const Game& game) {
    if (!threats_) {
        threats_.emplace(game);
    }
    enemies_.clear();
    for (const EnemyView& enemy : game.enemies()) {
        enemies_.push_back(enemy);
    }
    threats_->watch(game, enemies_);
    const bool changed = buyer_.take_stock(game);
    const bool was_alarmed = alarmed();
    threats_->chase(style_.alert ? find_runner() : std::nullopt);

    const auto in_peril = [](const Holding& holding) {
        return holding.tower.hp < 0.35 * holding.tower.stats.max_hp;
    };
    const bool pressed = alarmed() || std::ranges::any_of(buyer_.holdings(), in_peril);
    if (changed || was_alarmed != alarmed() || (pressed && game.gold() != planned_with_)) {
        looks_to_rethink_ = 0;
    }
}

// The leader or the boss, if little of the defence is left before it.
std::optional<double> Tactician::find_runner() const {
    const EnemyView* leader = nullptr;
    for (const EnemyView& enemy : enemies_) {
        leader = leader == nullptr || enemy.progress > leader->progress ? &enemy : leader;
    }
    if (leader == nullptr) {
        return std::nullopt;
    }
    double ahead = 0;
    double all = 0;
    for (const Holding& holding : buyer_.holdings()) {
        const double fire = holding.tower.stats.damage * holding.tower.stats.rate;
        ahead += fire * holding.cover->ahead_of(leader->progress);
        all += fire * holding.cover->length;
    }
    const bool outlasts = ahead < threats_->toughness(leader->hp) * leader->speed;
    return outlasts && ahead <= last_line * all ? std::optional(leader->progress) : std::nullopt;
}

std::optional<Command> Tactician::sell_behind() const {
    const Holding* dearest = nullptr;
    for (const Holding& holding : buyer_.holdings()) {
        const bool passed = holding.cover->ahead_of(*threats_->runner()) == 0;
        if (passed && (dearest == nullptr || holding.tower.invested > dearest->tower.invested)) {
            dearest = &holding;
        }
    }
    return dearest != nullptr ? std::optional<Command>(Sell{dearest->tower.cell}) : std::nullopt;
}

std::optional<Command> Tactician::act(const Game& game) {
    if (style_.alert && !enemies_.empty()) {
        if (const auto use = aim_skill(game, *threats_, enemies_, buyer_.holdings())) {
            return *use;
        }
    }
    if (looks_to_rethink_-- <= 0) {
        plan_ = buyer_.choose(game, *threats_, leaning_);
        planned_with_ = game.gold();
        looks_to_rethink_ = looks_for_a_plan;
    }
    if (plan_ && plan_->price <= game.gold()) {
        looks_to_rethink_ = 0;
        if (game.check(plan_->command)) {
            return plan_->command;
        }
    }
    if (game.state() == State::ready) {
        return NextRound{};
    }
    return leaning_.relocate && alarmed() ? sell_behind() : std::nullopt;
}

} // namespace td::sim
