#include <model/price_list.hpp>

#include <algorithm>
#include <set>

namespace td::play {
namespace {

using Way = std::vector<std::pair<Command, double>>;

double price_of(const Way& way) {
    double total = 0;
    for (const auto& [command, price] : way) {
        total += price;
    }
    return total;
}

bool follow_way(Game& game, const Way& way) {
    return std::ranges::all_of(
        way, [&](const auto& step) { return static_cast<bool>(game.apply(step.first)); });
}

} // namespace

Way way_to(const Game& game, const Build& build) {
    const std::span<const TowerSpec> kinds = game.arena().towers();
    std::multimap<double, std::pair<TowerKind, Way>> open;
    for (std::size_t which = 0; which < kinds.size() && !kinds[index(build.kind)].buildable;
         ++which) {
        if (const Build first{static_cast<TowerKind>(which), build.cell}; kinds[which].buildable) {
            const double price = game.check(first).price;
            open.emplace(price, std::pair(first.kind, Way{{first, price}}));
        }
    }
    for (std::set<TowerKind> reached; !open.empty(); open.erase(open.begin())) {
        const auto& [kind, way] = open.begin()->second;
        if (kind == build.kind) {
            return way;
        }
        if (!reached.insert(kind).second) {
            continue;
        }
        for (const Promotion& promotion : kinds[index(kind)].promotions) {
            Way longer = way;
            longer.emplace_back(Promote{build.cell, promotion.kind}, promotion.price);
            open.emplace(price_of(longer), std::pair(promotion.kind, longer));
        }
    }
    return {{build, game.check(build).price}};
}

PriceList::Sample PriceList::sample_of(const Game& game, const Build& build) {
    Game copy = game;
    static_cast<void>(copy.apply(Resume{}));

    const Way way = way_to(game, build);
    if (follow_way(copy, way)) {
        return {std::move(copy), build.cell, false};
    }
    Setup setup{.mode = game.mode(), .gold = price_of(way)};
    if (const std::optional<BattleView> battle = battle_view(game)) {
        setup.loadout = *battle->loadout;
    }
    Result<Game> fresh = Game::create(game.rules(), setup);
    if (!fresh) { // A save can outlive the rules that its loadout was made for.
        fresh = Game::create(game.rules(), {.mode = Mode::hosted, .gold = setup.gold});
    }
    follow_way(*fresh, way);
    return {std::move(*fresh), build.cell, true};
}

PriceList::Offer PriceList::offer(const Game& game, const TowerView& tower, Stat stat, int levels) {
    constexpr std::size_t most_offers = 50'000;
    const std::uint64_t key = std::uint64_t{index(tower.form)} << 48 |
                              std::uint64_t{index(stat)} << 40 |
                              static_cast<std::uint64_t>(tower.levels[index(stat)]) << 20 |
                              static_cast<std::uint64_t>(levels);
    if (const auto known = offers_.find(key); known != offers_.end()) {
        return known->second;
    }
    if (offers_.size() >= most_offers) {
        offers_.clear();
    }
    const Upgrade upgrade{tower.cell, stat, levels};
    const Quote quote = game.check(upgrade);
    const std::optional<TowerStats> after = game.preview(upgrade);
    const bool useful = after && !quote.no_effect;
    return offers_[key] = {quote.price, useful,
                           !useful || after == game.preview(Upgrade{tower.cell, stat, levels - 1})};
}

double PriceList::to_regain(const Game& game, const TowerView& fallen, Stat stat) {
    const Build build{fallen.form, fallen.cell};
    auto found = samples_.find(fallen.form);
    if (found == samples_.end() || (found->second.stand_in && game.check(build))) {
        found = samples_.insert_or_assign(fallen.form, sample_of(game, build)).first;
    }
    const Sample& sample = found->second;
    const int levels = fallen.levels[index(stat)];
    return sample.stand_in
               ? sample.game.check(Upgrade{sample.cell, stat, levels}).price
               : offer(sample.game, *sample.game.tower_at(sample.cell), stat, levels).price;
}

double PriceList::guard_hp(const Game& game, TowerKind kind) {
    const auto [known, added] = guard_hp_.try_emplace(kind);
    if (const std::span<const Cell> plots = game.arena().board().plots(); added && !plots.empty()) {
        Game sandbox = game.sandbox();
        const Way way = way_to(sandbox, {kind, plots.front()});
        if (sandbox.apply(Grant{.gold = price_of(way)}) && follow_way(sandbox, way) &&
            !sandbox.guards().empty()) {
            known->second = sandbox.guards().begin()->max_hp;
        }
    }
    return known->second;
}

} // namespace td::play
