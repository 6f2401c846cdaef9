#include <model/foes.hpp>

#include <algorithm>
#include <utility>

namespace td::play {
namespace {

Foe foe_in(const Rules& rules, const WaveGroup& group) {
    return {.kind = group.boss ? rules.bosses()[index(*group.boss)].kind : group.kind,
            .boss = group.boss,
            .count = group.count,
            .paths = {group.paths.begin(), group.paths.end()}};
}

/// Sends one into a sandbox, so that the game works its numbers out.
Foe measured(Game& sandbox, const WaveGroup& group) {
    Foe foe = foe_in(sandbox.rules(), group);
    const EnemyId id = sandbox.next_enemy();
    static_cast<void>(
        sandbox.apply(Spawn{.kind = group.kind, .scale = group.scale, .boss = group.boss}));
    if (const std::optional<EnemyView> enemy = sandbox.enemy(id)) {
        foe.hp = enemy->max_hp;
        foe.speed = enemy->speed;
        foe.shield = enemy->shield;
    }
    return foe;
}

/// The latest group to have sent such an enemy. A child has none, and gets a plain one.
WaveGroup group_behind(const Game& game, EnemyKind kind, Rank rank) {
    const std::span<const WaveSpec> waves = game.rules().waves();
    for (std::size_t wave = std::min<std::size_t>(game.round(), waves.size()); wave > 0; --wave) {
        for (const WaveGroup& group : waves[wave - 1].groups) {
            if (foe_in(game.rules(), group).kind == kind &&
                group.boss.has_value() == is_boss(rank)) {
                return group;
            }
        }
    }
    return {.kind = kind};
}

} // namespace

Foes::Foes(const Game& game) {
    if (game.mode() != Mode::waves) {
        return;
    }
    const std::span<const WaveSpec> waves = game.rules().waves();
    const int past = std::max(0, game.round() - (game.queued() > 0 ? 1 : 0));
    for (const WaveSpec& wave : waves.first(std::min<std::size_t>(past, waves.size()))) {
        for (const WaveGroup& group : wave.groups) {
            met_.insert(foe_in(game.rules(), group).subject());
        }
    }
    for (const EnemyView& enemy : game.enemies()) {
        met_.insert({enemy.kind});
    }
    look_ahead(game);
}

void Foes::observe(const Game& game, bool tell) {
    if (game.mode() != Mode::waves) {
        return;
    }
    for (const Event& event : game.events()) {
        const auto* spawned = std::get_if<EnemySpawned>(&event);
        if (spawned == nullptr || (!is_boss(spawned->rank) && met_.contains({spawned->kind}))) {
            continue;
        }
        const WaveGroup group = group_behind(game, spawned->kind, spawned->rank);
        if (met_.insert(foe_in(game.rules(), group).subject()).second && tell) {
            Game sandbox = game.sandbox();
            Foe foe = measured(sandbox, group);
            if (const std::optional<EnemyView> enemy = game.enemy(spawned->enemy)) {
                foe.hp = enemy->max_hp; // A child has its parent's multipliers.
            }
            cards_.push_back({std::move(foe)});
        }
    }
    look_ahead(game);
}

void Foes::look_ahead(const Game& game) {
    if (std::exchange(round_, game.round()) == game.round()) {
        return;
    }
    coming_.clear();
    if (round_ >= std::ssize(game.rules().waves())) {
        return;
    }
    Game sandbox = game.sandbox();
    for (const WaveGroup& group : game.rules().waves()[round_].groups) {
        Foe foe = measured(sandbox, group);
        const auto alike = std::ranges::find(coming_, foe.subject(), &Foe::subject);
        if (alike == coming_.end()) {
            coming_.push_back(std::move(foe));
        } else {
            alike->count += foe.count;
            alike->hp = std::max(alike->hp, foe.hp);
            alike->speed = std::max(alike->speed, foe.speed);
            alike->paths.merge(foe.paths);
        }
    }
}

void Foes::advance(float seconds) {
    if (!cards_.empty()) {
        cards_.front().age += seconds;
    }
    std::erase_if(cards_, [](const Card& one) { return one.age >= Card::lifetime; });
}

void Foes::toggle_card(const Foe& foe) {
    const bool shown = card() != nullptr && card()->foe.subject() == foe.subject();
    std::erase_if(cards_,
                  [&](const Card& one) { return one.asked || one.foe.subject() == foe.subject(); });
    if (!shown) {
        cards_.insert(cards_.begin(), {foe, true});
    }
}

void Foes::close_card() {
    if (!cards_.empty()) {
        cards_.erase(cards_.begin());
    }
}

} // namespace td::play
