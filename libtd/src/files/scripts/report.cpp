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
        out.field("tier", rules.tiers()[tower.tier].name);
        if (tower.form != tower.kind) {
            out.field("form", game.arena().towers()[index(tower.form)].name);
        }
        out.end();
    }
    out.end();
}

// Left out under rules like the standard ones, whose reports stay as they were released.
void report_more(json::Writer& out, const Game& game, const EnemyView& enemy) {
    const Rules& rules = game.arena();
    if (enemy.form != enemy.kind) {
        out.field("form", rules.enemies()[index(enemy.form)].name);
    }
    out.field("id", static_cast<std::uint64_t>(enemy.id));
    out.field("path", rules.board().paths()[index(enemy.path)].name);
    out.field("x", enemy.position.x).field("y", enemy.position.y).field("shield", enemy.shield);
    out.field("held", enemy.held).field("tag", json::hex_text(enemy.tag)).key("statuses").object();
    for (const StatusView& status : game.statuses(enemy.id)) {
        out.field(rules.statuses()[index(status.kind)].name, status.seconds);
    }
    out.end();
}

void report_effects(json::Writer& out, const Game& game) {
    const auto list = [&](std::string_view key, const auto& views, auto write) {
        if (!views.empty()) {
            out.key(key).array();
            for (const auto& view : views) {
                write(out.object().field("tower", static_cast<std::uint64_t>(view.tower)), view);
                out.end();
            }
            out.end();
        }
    };
    const auto place = [](json::Writer& to, const auto& view) {
        to.field("x", view.position.x).field("y", view.position.y);
    };
    list("projectiles", game.projectiles(), place);
    list("zones", game.zones(), place);
    list("guards", game.guards(), [](json::Writer& to, const GuardView& guard) {
        to.field("x", guard.post.x).field("y", guard.post.y).field("hp", guard.hp);
    });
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
        out.field("hp", enemy.hp).field("progress", enemy.progress);
        if (!RuleBook::of(game.arena()).standard_combat || enemy.tag != 0 ||
            (enemy.shield > 0 && !enemy.boss)) {
            report_more(out, game, enemy);
        }
        out.end();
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
    report_effects(out, game);
    out.key("refused").array();
    for (const Refusal& refusal : refused) {
        out.object().field("at", refusal.entry).field("error", name(refusal.error)).end();
    }
    return out.end().end().take();
}

} // namespace td
