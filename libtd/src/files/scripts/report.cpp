#include "base/float_mode.hpp"
#include "files/saves/opening.hpp"

#include <td/script.hpp>

#include <algorithm>

namespace td {
namespace {

void report_towers(json::Writer& out, const Game& game) {
    const Rules& rules = game.rules();
    out.key("towers").array();
    for (const TowerView& tower : game.towers()) {
        const TowerStats& stats = tower.stats;
        out.object()
            .field("kind", rules.towers()[index(tower.kind)].name)
            .field("row", tower.cell.row)
            .field("col", tower.cell.col);
        out.field("hp", tower.hp).field("max_hp", stats.max_hp).field("regen", stats.regen);
        out.field("damage", stats.damage).field("range", stats.range).field("rate", stats.rate);
        out.field("splash", stats.splash).field("invested", tower.invested);
        out.field("tier", rules.tiers()[tower.tier].name).end();
    }
    out.end();
}

void report_enemies(json::Writer& out, const Game& game) {
    std::vector<EnemyView> enemies;
    enemies.reserve(game.enemies().size());
    for (const EnemyView& enemy : game.enemies()) {
        enemies.push_back(enemy);
    }
    std::ranges::sort(enemies, {}, &EnemyView::id);
    out.key("enemies").array();
    for (const EnemyView& enemy : enemies) {
        out.object().field("kind", game.rules().enemies()[index(enemy.kind)].name);
        out.field("hp", enemy.hp).field("progress", enemy.progress).end();
    }
    out.end();
}

} // namespace

std::string report(const Game& game, std::span<const Refusal> refused) {
    const StandardFloatMode float_mode;
    json::Writer out;
    out.object().field("state", name(game.state())).field("paused", game.paused());
    out.field("round", game.round()).field("lives", game.lives()).field("gold", game.gold());
    out.field("kills", game.kills()).field("time", game.time()).field("queued", game.queued());
    report_towers(out, game);
    report_enemies(out, game);
    out.key("refused").array();
    for (const Refusal& refusal : refused) {
        out.object().field("at", refusal.entry).field("error", name(refusal.error)).end();
    }
    return out.end().end().take();
}

} // namespace td
