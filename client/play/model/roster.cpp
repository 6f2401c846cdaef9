#include <model/roster.hpp>

#include <algorithm>

namespace td::play {
namespace {

void keep_best(std::vector<Career>& careers) {
    std::erase_if(careers, [](const Career& one) { return !(one.tower.damage_dealt > 0); });
    std::ranges::sort(careers, {}, [](const Career& one) {
        return std::pair(-one.tower.damage_dealt, one.tower.id);
    });
    careers.resize(std::min(careers.size(), Roster::best_count));
}

} // namespace

void Roster::follow(const Game& game, const Command& command) {
    const std::optional<TowerView> tower = std::visit(
        [&](const auto& order) -> std::optional<TowerView> {
            if constexpr (requires { order.cell; }) {
                return game.tower_at(order.cell);
            }
            return std::nullopt;
        },
        command);
    if (!tower) {
        return;
    }
    dismiss(tower->cell);
    // It may fall in the very next step, and must be remembered with what was just bought.
    if (const auto known = std::ranges::find(standing_, tower->id, &TowerView::id);
        known != standing_.end()) {
        *known = *tower;
    } else {
        standing_.push_back(*tower);
    }
}

void Roster::observe(const Game& game) {
    for (const Event& event : game.events()) {
        if (const auto* built = std::get_if<TowerBuilt>(&event)) {
            dismiss(built->cell);
        } else if (const auto* sold = std::get_if<TowerSold>(&event)) {
            retire(sold->tower, Fate::sold);
        } else if (const auto* destroyed = std::get_if<TowerDestroyed>(&event)) {
            retire(destroyed->tower, Fate::fallen);
        }
    }
    look(game);
}

const TowerView* Roster::fallen_at(Cell cell) const {
    const auto found = std::ranges::find(fallen_, cell, &TowerView::cell);
    return found == fallen_.end() ? nullptr : &*found;
}

void Roster::dismiss(Cell cell) {
    std::erase_if(fallen_, [&](const TowerView& tower) { return tower.cell == cell; });
}

std::vector<Career> Roster::best() const {
    std::vector<Career> careers = retired_;
    for (const TowerView& tower : standing_) {
        // A lost game ends before the towers that fell in its last pass are removed.
        careers.push_back({tower, tower.hp > 0 ? Fate::standing : Fate::fallen});
    }
    keep_best(careers);
    return careers;
}

void Roster::look(const Game& game) {
    standing_.clear();
    for (const TowerView& tower : game.towers()) {
        standing_.push_back(tower);
    }
}

void Roster::retire(TowerId id, Fate fate) {
    const auto tower = std::ranges::find(standing_, id, &TowerView::id);
    if (tower == standing_.end()) {
        return;
    }
    if (fate == Fate::fallen) {
        fallen_.push_back(*tower);
    }
    retired_.push_back({*tower, fate});
    keep_best(retired_);
}

} // namespace td::play
