#include <model/price_list.hpp>

namespace td::play {

PriceList::Sample PriceList::sample_of(const Game& game, const Build& build) {
    Game copy = game;
    static_cast<void>(copy.apply(Resume{}));

    if (copy.apply(build)) {
        return {std::move(copy), build.cell, false};
    }
    Setup setup{.mode = game.mode(), .gold = game.check(build).price};
    if (const std::optional<BattleView> battle = battle_view(game)) {
        setup.loadout = *battle->loadout;
    }
    Result<Game> fresh = Game::create(game.rules(), setup);
    if (!fresh) { // A save can outlive the rules that its loadout was made for.
        fresh = Game::create(game.rules(), {.mode = Mode::hosted, .gold = setup.gold});
    }
    static_cast<void>(fresh->apply(build));
    return {std::move(*fresh), build.cell, true};
}

PriceList::Offer PriceList::offer(const Game& game, const TowerView& tower, Stat stat, int levels) {
    constexpr std::size_t most_offers = 50'000;
    const std::uint64_t key = std::uint64_t{index(tower.kind)} << 48 |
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
    const Build build{fallen.kind, fallen.cell};
    auto found = samples_.find(fallen.kind);
    if (found == samples_.end() || (found->second.stand_in && game.check(build))) {
        found = samples_.insert_or_assign(fallen.kind, sample_of(game, build)).first;
    }
    const Sample& sample = found->second;
    const int levels = fallen.levels[index(stat)];
    return sample.stand_in
               ? sample.game.check(Upgrade{sample.cell, stat, levels}).price
               : offer(sample.game, *sample.game.tower_at(sample.cell), stat, levels).price;
}

} // namespace td::play
