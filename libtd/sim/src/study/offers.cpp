#include "study/offers.hpp"

#include "json/text.hpp"

#include <algorithm>
#include <set>

namespace td::sim {
namespace {

constexpr std::size_t most_purchases = 256; // Of one offer, since some may be free.
constexpr std::size_t most_new_towers = 12;

bool is_defensive(Stat stat) {
    return stat == Stat::regen || stat == Stat::max_hp || stat == Stat::armor;
}

// Whether to stop, since one more like the last would end further from the limit.
bool is_enough(const Draft& draft, double before_the_last, double limit) {
    return draft.spent + (draft.spent - before_the_last) / 2 > limit ||
           draft.orders.size() >= most_purchases;
}

// The share of the first path that lies before the last portal.
double share_before_portals(const Game& game) {
    double portal = 0;
    if (const std::optional<BattleView> battle = battle_view(game)) {
        for (const ConditionKind kind : battle->stage->conditions) {
            portal = std::max(portal, campaign_rules(game.rules())->conditions[index(kind)].portal);
        }
    }
    return portal / game.arena().board().length();
}

} // namespace

Result<Limits> limits_of(const Rules& rules, const BotSpec& spec) {
    const Limits limits{rules.find_tower(spec.tower), spec.zone, spec.upgrades};
    if (!spec.tower.empty() && !limits.only) {
        std::vector<std::string_view> names;
        std::ranges::transform(rules.towers(), std::back_inserter(names), &TowerSpec::name);
        return Status(Error::unknown_kind, "the rules have no tower " +
                                               json::in_quotes(spec.tower) +
                                               json::hint(spec.tower, names));
    }
    if (limits.only && !rules.towers()[index(*limits.only)].buildable) {
        return Status(Error::not_available, "bots do not build " + json::in_quotes(spec.tower) +
                                                ", which is not buildable");
    }
    return limits;
}

Market::Market(const Game& game, const Limits& limits, std::span<const Cell> plots, double focus)
    : rules_(game.arena()), limits_(limits), plots_(plots.begin(), plots.end()), focus_(focus),
      portal_(share_before_portals(game)), lines_(rules_.towers().size()), roads_(game) {
    std::vector<TowerKind> reached;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const auto kind = static_cast<TowerKind>(i);
        if (limits.may_build(rules_, kind)) {
            reached.push_back(kind);
            lines_[i] = {kind};
        }
    }
    for (std::size_t next = 0; next < reached.size() && limits.upgrades; ++next) {
        for (const Promotion& offer : rules_.towers()[index(reached[next])].promotions) {
            if (std::vector<TowerKind>& line = lines_[index(offer.kind)]; line.empty()) {
                line = lines_[index(reached[next])];
                line.push_back(offer.kind);
                reached.push_back(offer.kind);
            }
        }
    }
}

void Market::survey(const Game& board, Lessons lessons) {
    roads_ = Roads(board);
    fire_ = roads_.fire(board);
    towers_.assign(board.towers().begin(), board.towers().end());
    lessons_ = std::move(lessons);
}

std::vector<Offer> Market::offers(bool simple) const {
    using How = Offer::How;
    std::set<TowerKind> standing;
    for (const TowerView& tower : towers_) {
        standing.insert(tower.form);
    }
    const bool crowded = 2 * towers_.size() >= plots_.size() || has_maze(rules_);
    std::vector<Offer> offers;
    if (has_maze(rules_)) {
        offers.push_back({How::barrier});
    }
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const auto kind = static_cast<TowerKind>(i);
        if (lines_[i].empty()) {
            continue;
        }
        const bool promotable = limits_.upgrades && std::ranges::any_of(standing, [&](auto from) {
                                    return line_between(rules_, from, kind).size() > 1;
                                });
        const auto add = [&](bool wanted, How how, Stat stat = {}) {
            if (wanted) {
                offers.push_back({how, kind, stat});
            }
        };
        const bool fresh = lines_[i].size() == 1 || !promotable;
        const bool room = towers_.size() < plots_.size();
        add(promotable, How::promote);
        add(fresh && room, How::in_the_open);
        add(fresh && room && !simple && !towers_.empty(), How::in_company);
        add(fresh && room && !towers_.empty() && (!simple || rules_.towers()[i].aura_radius > 0),
            How::among_towers);
        add(fresh && crowded && !simple, How::instead);
        for (const Stat stat : all_stats) {
            add(limits_.upgrades && standing.contains(kind) && rules_.offers(stat) &&
                    (lessons_.towers_hurt || !is_defensive(stat)),
                How::upgrade, stat);
        }
    }
    return offers;
}

std::vector<Cell> Market::sites(const Offer& offer, const Game& board) const {
    if (offer.how == Offer::How::among_towers) {
        const double radius = rules_.towers()[index(offer.kind)].aura_radius;
        std::multimap<double, Cell, std::greater<>> ranked;
        for (const Cell cell : plots_) {
            double near = 0;
            for (const TowerView& tower : towers_) {
                const double apart = squared_distance(centre(tower.cell), centre(cell));
                near += worth_of(tower) / (apart <= radius * radius ? 1 : 2 + apart);
            }
            ranked.emplace(near, cell);
        }
        std::vector<Cell> cells;
        std::ranges::transform(ranked, std::back_inserter(cells),
                               [](const auto& entry) { return entry.second; });
        return cells;
    }
    std::vector<double> weights;
    for (std::size_t i = 0; i < fire_.size(); ++i) {
        const Spot& spot = roads_.spots()[i];
        const double focus = spot.path == PathId{} ? portal_ + (1 - portal_) * focus_ : focus_;
        const double off = (spot.progress / spot.length - focus) / 0.2;
        weights.push_back(
            (0.02 + lessons_.traffic[index(spot.path)]) *
            (offer.how == Offer::How::in_company ? 0.02 + fire_[i] : 1 / (1 + off * off)));
    }
    if (offer.how != Offer::How::aside) {
        return roads_.best_plots(plots_, reach_of(*board.preview(Build{offer.kind})), weights);
    }
    std::vector<Cell> cells = roads_.best_plots(plots_, 1e3, weights);
    std::ranges::reverse(cells);
    return cells;
}

// A tower that only supports deals nothing, and is still of some use.
double Market::worth_of(const TowerView& tower) const {
    const auto known = lessons_.worth.find(tower.id);
    return (known != lessons_.worth.end() ? known->second : 0) +
           0.1 / static_cast<double>(towers_.size());
}

void Market::take(const Offer& offer, double budget, Draft& draft) const {
    const double limit = draft.spent + budget;
    switch (offer.how) {
    case Offer::How::instead: replace(offer, limit, draft); break;
    case Offer::How::promote: promote(offer, limit, draft); break;
    case Offer::How::upgrade: upgrade(offer, limit, draft); break;
    default: build(offer, limit, draft);
    }
}

void Market::build(const Offer& offer, double limit, Draft& draft) const {
    const std::span<const TowerKind> line = line_to(offer.kind);
    std::size_t built = 0;
    for (const Cell cell : sites(offer, draft.board)) {
        const double before = draft.spent;
        if (draft.buy(Build{line.front(), cell})) {
            draft.promote_along(line, cell);
            if (++built == most_new_towers || is_enough(draft, before, limit)) {
                return;
            }
        }
    }
}

// The new tower gets the levels of the old, so that like is compared with like.
void Market::replace(const Offer& offer, double limit, Draft& draft) const {
    const std::span<const TowerKind> line = line_to(offer.kind);
    const std::vector<Cell> cells = sites(offer, draft.board);
    std::multimap<double, TowerView> idlest;
    for (std::size_t rank = 0; rank < cells.size(); ++rank) {
        const std::optional<TowerView> tower = draft.board.tower_at(cells[rank]);
        if (tower && std::ranges::find(line, tower->form) == line.end()) {
            idlest.emplace(worth_of(*tower) * static_cast<double>(rank + 4), *tower);
        }
    }
    for (const auto& [use, old] : idlest) {
        const double before = draft.spent;
        draft.buy(Sell{old.cell});
        draft.buy(Build{line.front(), old.cell});
        draft.promote_along(line, old.cell);
        for (const Stat stat : all_stats) {
            draft.buy(Upgrade{old.cell, stat, old.levels[index(stat)]});
        }
        if (is_enough(draft, before, limit)) {
            return;
        }
    }
}

void Market::promote(const Offer& offer, double limit, Draft& draft) const {
    std::multimap<std::pair<std::size_t, double>, TowerView> nearest;
    for (const TowerView& tower : towers_) {
        if (const std::size_t kinds = line_between(rules_, tower.form, offer.kind).size();
            kinds > 1) {
            nearest.emplace(std::pair(kinds, -worth_of(tower)), tower);
        }
    }
    for (const auto& [rank, tower] : nearest) {
        const double before = draft.spent;
        draft.promote_along(line_between(rules_, tower.form, offer.kind), tower.cell);
        if (is_enough(draft, before, limit)) {
            return;
        }
    }
}

void Market::upgrade(const Offer& offer, double limit, Draft& draft) const {
    std::multimap<double, const TowerView*> cheapest; // For what the tower does.
    const auto ask = [&](const TowerView& tower) {
        cheapest.emplace(draft.board.check(Upgrade{tower.cell, offer.stat}).price / worth_of(tower),
                         &tower);
    };
    for (const TowerView& tower : towers_) {
        if (tower.form == offer.kind) {
            ask(tower);
        }
    }
    while (!cheapest.empty()) {
        const TowerView& tower = *cheapest.extract(cheapest.begin()).mapped();
        const double before = draft.spent;
        if (draft.buy(Upgrade{tower.cell, offer.stat})) {
            if (is_enough(draft, before, limit)) {
                return;
            }
            ask(tower);
        }
    }
}

} // namespace td::sim
