#include "bots/tactician.hpp"

#include "bots/skills.hpp"
#include "bots/upkeep.hpp"

#include <algorithm>

namespace td::sim {
namespace {

constexpr double slow_fire = 1.5; // Shots a second.

} // namespace

Tactician::Tactician(const Game& game, std::shared_ptr<const Book> book, const Style& style,
                     std::uint64_t seed)
    : chance_(seed), style_(style), builder_(game, std::move(book), style.slips, chance_.seed()) {
    style_.pause *= chance_.around_one(0.25); // No two players have the same hands.
    // In a maze, a tower out of place could stand where the book needs a gap.
    if (style.rescues && !has_maze(game.arena())) {
        rescue_.emplace(game);
    }
}

Move Tactician::decide(const Game& game) {
    look(game);
    const std::optional<Command> command = act(game);
    // A hand that is already busy comes back sooner.
    return {command, style_.pause * chance_.around_one(0.3) * (command ? 0.5 : 1)};
}

void Tactician::look(const Game& game) {
    scene_.towers.clear();
    scene_.enemies.clear();
    scene_.wealth = game.gold();
    for (const TowerView& tower : game.towers()) {
        scene_.towers.push_back(tower);
        scene_.wealth += tower.invested;
    }
    scene_.purse = std::max(0.0, game.gold() - style_.handicap * scene_.wealth);
    scene_.wealth *= 1 - style_.handicap;
    // With many lives and no skills, no one enemy needs watching.
    if (game.mode() != Mode::endless || game.lives() <= 5) {
        for (const EnemyView& enemy : game.enemies()) {
            scene_.enemies.push_back(enemy);
        }
    }
    const std::pair layout(scene_.towers.size(),
                           scene_.towers.empty() ? TowerId{} : scene_.towers.back().id);
    if (std::exchange(layout_, layout) != layout) {
        builder_.recount(game);
        if (rescue_) {
            rescue_->forget();
        }
    }
    scene_.runner = rescue_ ? rescue_->find_runner(game, scene_) : std::nullopt;
    if (const auto boss =
            leaning_.ambushes && rescue_ && !scene_.runner ? game.boss() : std::nullopt) {
        scene_.runner = boss->enemy;
    }
    if (leaning_.wary && rescue_ && !scene_.runner) {
        scene_.runner = first_past_halfway(scene_);
    }
}

std::optional<Command> Tactician::take_aim(const Game& game) const {
    for (const TowerView& tower : scene_.towers) {
        const Targeting wanted =
            leaning_.at_the_strongest && (!leaning_.heavy_only || tower.stats.rate < slow_fire)
                ? Targeting::strongest
                : game.arena().towers()[index(tower.form)].targeting;
        if (tower.targeting != wanted && tower.stats.rate > 0 &&
            (wanted == Targeting::strongest || tower.targeting == Targeting::strongest)) {
            return SetTargeting{tower.cell, wanted};
        }
    }
    return std::nullopt;
}

// Nothing is left of the spike, which would be the tougher ones.
bool Tactician::is_calm(const Game& game) const {
    constexpr std::size_t few = 12;
    return !scene_.runner && scene_.enemies.size() <= few && game.queued() == 0;
}

// Only onto an empty field.
bool Tactician::calls_wave(const Game& game) const {
    if (game.mode() != Mode::waves || !game.enemies().empty() || game.queued() > 0) {
        return false;
    }
    const Quote call = game.check(NextRound{});
    return call && (!game.next_wave_in() || (style_.calls_early && call.refund > 0));
}

std::optional<Command> Tactician::act(const Game& game) {
    if (style_.skills && !scene_.enemies.empty() && (scene_.runner || !leaning_.saves_skills)) {
        if (const auto use = aim_skill(game, scene_)) {
            return *use;
        }
    }
    if (scene_.runner && leaning_.rescues) {
        if (auto build = rescue_->build_ahead(game, scene_, builder_.plots())) {
            return build;
        }
        if (leaning_.relocates) {
            return rescue_->sell_behind(scene_);
        }
    }
    if (auto care = keep_up(game, scene_, style_)) {
        return care;
    }
    if (auto purchase = leaning_.saves_gold ? std::nullopt : builder_.next(game, scene_)) {
        return purchase;
    }
    if (game.state() == State::ready || calls_wave(game)) {
        return NextRound{};
    }
    if (style_.hurries && is_calm(game) && game.check(Hurry{})) {
        return Hurry{};
    }
    return take_aim(game);
}

} // namespace td::sim
