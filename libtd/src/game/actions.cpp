// The numbered commands, and the mask of those that Game::check would accept.
#include "base/float_mode.hpp"
#include "game/game_state.hpp"

#include <td/actions.hpp>
#include <td/limits.hpp>

#include <set>

namespace td {
namespace {

// With the specialisations that are not yet on sale at this level.
std::set<TowerKind> promotion_targets(const Game& game, const CampaignRules* campaign) {
    std::set<TowerKind> targets;
    for (const TowerSpec& tower : game.arena().towers()) {
        for (const Promotion& offer : tower.promotions) {
            targets.insert(offer.kind);
        }
    }
    if (campaign != nullptr) {
        for (const SpecialisationSpec& special : campaign->specialisations) {
            targets.insert(special.form);
        }
    }
    return targets;
}

} // namespace

class Actions::List {
public:
    explicit List(const Game& game)
        : rules_(game.rules()), mode_(game.mode()), plots_(rules_.board().plots()),
          cols_(static_cast<std::size_t>(rules_.board().cols())),
          cells_(static_cast<std::size_t>(rules_.board().rows()) * cols_), plot_by_cell_(cells_) {
        const CampaignRules* campaign = battle_view(game) ? campaign_rules(rules_) : nullptr;
        if (campaign != nullptr) {
            calls_.emplace_back(Hurry{});
            skills_ = campaign->skills.size();
        }
        for (std::size_t plot = 0; plot < plots_.size(); ++plot) {
            plot_by_cell_[number_of(plots_[plot])] = plot;
        }
        list_runs(game, campaign);
    }

    [[nodiscard]] std::size_t size() const { return start_of(runs_.size()) + skills_ * cells_; }

    [[nodiscard]] bool fits(const Game& game) const {
        return game.rules().fingerprint() == rules_.fingerprint() && game.mode() == mode_;
    }

    [[nodiscard]] Command command(std::size_t action) const {
        if (action < calls_.size()) {
            return calls_[action];
        }
        if (action >= start_of(runs_.size())) {
            action -= start_of(runs_.size());
            const Cell cell{static_cast<int>(action % cells_ / cols_),
                            static_cast<int>(action % cols_)};
            return UseSkill{static_cast<SkillKind>(action / cells_), centre(cell)};
        }
        action -= calls_.size();
        Command command = runs_[action / plots_.size()];
        std::visit(
            [&](auto& order) {
                if constexpr (requires { order.cell; }) {
                    order.cell = plots_[action % plots_.size()];
                }
            },
            command);
        return command;
    }

    // For a game that is neither paused nor over, and a mask of zeros.
    void mark(const Game& game, std::span<std::uint8_t> mask) const {
        const Battle& battle = GameState::of(game).battle;
        for (std::size_t call = 0; call < calls_.size(); ++call) {
            mask[call] = game.check(calls_[call]) ? 1 : 0;
        }
        mark_builds(battle, mask);
        mark_towers(battle, mask);
        for (std::size_t skill = 0; skill < skills_; ++skill) {
            if (game.check(UseSkill{static_cast<SkillKind>(skill), centre({})})) {
                std::ranges::fill(mask.subspan(start_of(runs_.size()) + skill * cells_, cells_), 1);
            }
        }
    }

private:
    void list_runs(const Game& game, const CampaignRules* campaign) {
        for (std::size_t kind = 0; kind < rules_.towers().size(); ++kind) {
            if (rules_.towers()[kind].buildable) {
                runs_.emplace_back(Build{static_cast<TowerKind>(kind)});
            }
        }
        first_upgrade_ = runs_.size();
        for (const Stat stat : all_stats) {
            if (rules_.offers(stat)) {
                stats_.push_back(stat);
                runs_.emplace_back(Upgrade{.stat = stat});
            }
        }
        if (RuleBook::of(rules_).economy.heal) {
            runs_.emplace_back(Heal{});
        }
        sell_ = runs_.size();
        runs_.emplace_back(Sell{});
        run_by_promotion_.resize(game.arena().towers().size());
        for (const TowerKind kind : promotion_targets(game, campaign)) {
            run_by_promotion_[index(kind)] = runs_.size();
            runs_.emplace_back(Promote{.kind = kind});
        }
        for (const Targeting targeting : all_targetings) {
            runs_.emplace_back(SetTargeting{.targeting = targeting});
        }
    }

    [[nodiscard]] std::size_t start_of(std::size_t run) const {
        return calls_.size() + run * plots_.size();
    }

    [[nodiscard]] std::size_t number_of(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * cols_ + static_cast<std::size_t>(cell.col);
    }

    [[nodiscard]] std::size_t plot_of(Cell cell) const { return plot_by_cell_[number_of(cell)]; }

    [[nodiscard]] std::span<std::uint8_t> run_in(std::span<std::uint8_t> mask,
                                                 std::size_t run) const {
        return mask.subspan(start_of(run), plots_.size());
    }

    void mark_free_plots(const Battle& battle, std::span<std::uint8_t> run) const {
        const std::span<const Cell> plots = battle.book->board.plots();
        if (plots.size() == plots_.size()) {
            std::ranges::fill(run, 1);
        } else { // Some are under rubble.
            for (const Cell cell : plots) {
                run[plot_of(cell)] = 1;
            }
        }
        for (TowerSlot slot = 0; slot < battle.towers.size(); ++slot) {
            run[plot_of(battle.towers[slot].cell)] = 0;
        }
        battle.field.paths().clear_needed(plots_, run);
    }

    // Every kind that can be paid for has the same plots.
    void mark_builds(const Battle& battle, std::span<std::uint8_t> mask) const {
        std::span<std::uint8_t> first;
        for (std::size_t run = 0; run < first_upgrade_; ++run) {
            const TowerKind kind = std::get<Build>(runs_[run]).kind;
            if (battle.formulas(kind).build_price() > battle.tally.gold) {
                continue;
            }
            if (first.empty()) {
                first = run_in(mask, run);
                mark_free_plots(battle, first);
            } else {
                std::ranges::copy(first, run_in(mask, run).begin());
            }
        }
    }

    // Not by quote(), which also works out what an upgrade would change.
    void mark_towers(const Battle& battle, std::span<std::uint8_t> mask) const {
        const std::size_t stride = plots_.size();
        const double gold = battle.tally.gold;
        for (TowerSlot slot = 0; slot < battle.towers.size(); ++slot) {
            const Tower& tower = battle.towers[slot];
            const TowerFormulas formulas = battle.formulas(tower.kind);
            const std::span<std::uint8_t> own = mask.subspan(start_of(0) + plot_of(tower.cell));
            for (std::size_t run = first_upgrade_; const Stat stat : stats_) {
                const int level = tower.levels[index(stat)];
                const bool legal =
                    level < limits::upgrade_level && formulas.affords_upgrade(gold, stat, level);
                own[stride * run++] = legal ? 1 : 0;
            }
            if (battle.book->economy.heal && battle.towers.hp[slot] < tower.stats.max_hp) {
                own[stride * (sell_ - 1)] = formulas.heal_price(tower.heals) <= gold ? 1 : 0;
            }
            own[stride * sell_] = 1;
            for (const Promotion& offer : battle.book->towers[index(tower.kind)].promotions) {
                own[stride * run_by_promotion_[index(offer.kind)]] = offer.price <= gold ? 1 : 0;
            }
        }
        for (std::size_t run = runs_.size() - all_targetings.size(); run < runs_.size(); ++run) {
            std::ranges::copy(run_in(mask, sell_), run_in(mask, run).begin());
        }
    }

    Rules rules_;
    Mode mode_;
    std::span<const Cell> plots_;
    std::size_t cols_;
    std::size_t cells_;
    std::vector<std::size_t> plot_by_cell_;
    std::vector<Command> calls_{NextRound{}};
    std::vector<Command> runs_; // Each but for its cell.
    std::vector<Stat> stats_;
    std::vector<std::size_t> run_by_promotion_;
    std::size_t first_upgrade_ = 0;
    std::size_t sell_ = 0;
    std::size_t skills_ = 0;
};

Actions::Actions(const Game& game) : list_(std::make_shared<const List>(game)) {}

std::size_t Actions::size() const { return list_->size(); }

std::optional<Command> Actions::command(std::size_t action) const {
    return action < size() ? std::optional(list_->command(action)) : std::nullopt;
}

Status Actions::legal(const Game& game, std::span<std::uint8_t> mask) const {
    const StandardFloatMode float_mode;
    if (!list_->fits(game)) {
        return {Error::invalid_argument,
                "the game has other rules or another mode than the actions"};
    }
    if (mask.size() != size()) {
        return {Error::invalid_argument, "the mask must have " + std::to_string(size()) +
                                             " entries, not " + std::to_string(mask.size())};
    }
    std::ranges::fill(mask, 0);
    if (game.paused()) {
        for (std::size_t action = 0; action < mask.size(); ++action) {
            mask[action] = game.check(list_->command(action)) ? 1 : 0;
        }
    } else if (!game.over()) {
        list_->mark(game, mask);
    }
    return {};
}

} // namespace td
