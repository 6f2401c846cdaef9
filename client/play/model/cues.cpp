#include <model/cues.hpp>
#include <ui/labels.hpp>
#include <ui/theme.hpp>

namespace td::play {
namespace {

/// Says what an event should announce, if anything.
struct Announcer {
    using News = std::optional<Banner>;
    const Game& game;
    const Text& text;

    News operator()(const RoundStarted& event) const {
        if (game.mode() == Mode::waves) {
            const bool last = event.round == std::ssize(game.rules().waves());
            return Banner{
                last ? text("banner.last_wave") : text("banner.wave", {exact_label(event.round)}),
                event.bonus >= 1    ? text("banner.bonus", {exact_label(event.bonus)})
                : event.enemies > 1 ? text("banner.round.note", {exact_label(event.enemies)})
                                    : "",
                Icon::flag, last ? colour::life : colour::round};
        }
        // At high speed, rounds follow each other too quickly for all of them to be news.
        if (game.mode() != Mode::endless || (game.speed() > 2 && event.round % 10 != 0)) {
            return {};
        }
        return Banner{text("banner.round", {exact_label(event.round)}),
                      text("banner.round.note", {exact_label(event.enemies)}), Icon::flag,
                      colour::round};
    }
    News operator()(const WaveCleared& event) const {
        const double paid = event.reward + event.interest;
        if (game.over() || paid < 1) {
            return {};
        }
        return Banner{text("banner.cleared", {exact_label(event.round)}),
                      text("banner.reward", {exact_label(paid)}), Icon::coin, colour::gold};
    }
    News operator()(const StageTransition& event) const {
        if (event.mood == Mood::build_up) {
            return {};
        }
        const bool spike = event.mood == Mood::spike;
        return Banner{text.of("banner", event.mood),
                      text(spike ? "banner.spike.note" : "banner.recovery.note"),
                      spike ? Icon::warning : Icon::regen, spike ? colour::life : colour::good};
    }
    News operator()(const ExpBoostChanged& event) const {
        if (!event.active) {
            return {};
        }
        const bool pays = !battle_view(game)->gated;
        return Banner{text("banner.boost"),
                      text(pays ? "banner.boost.note" : "banner.boost.unpaid"),
                      pays ? Icon::gem : Icon::clock, colour::gold};
    }
    News operator()(const Hurried& event) const {
        return Banner{text("banner.hurried"), text("banner.reward", {exact_label(event.bonus)}),
                      Icon::skip, colour::gold};
    }
    News operator()(const LevelGained& event) const {
        return Banner{text("banner.level", {exact_label(event.level)}), text("banner.level.note"),
                      Icon::star, colour::xp};
    }
    News operator()(const ScriptedSpawn& event) const {
        if (event.condition) {
            const ConditionSpec& condition =
                campaign_rules(game.rules())->conditions[index(*event.condition)];
            return Banner{text.name("condition", condition),
                          text.name("enemy", game.rules().enemies()[index(event.kind)]) + " ×" +
                              exact_label(event.count),
                          Icon::flag, rgb(condition.look.colour)};
        }
        if (event.rank != Rank::miniboss) {
            return {};
        }
        return Banner{text.of("rank", event.rank),
                      text.name("enemy", game.rules().enemies()[index(event.kind)]), Icon::skull,
                      colour::shard};
    }
    News operator()(const EnemySpawned& event) const {
        const std::optional<BossView> boss = is_boss(event.rank) ? game.boss() : std::nullopt;
        if (!boss) {
            return {};
        }
        const BossSpec& spec = game.rules().bosses()[index(boss->kind)];
        return Banner{text.name("boss", spec), text.about(game.rules(), spec, 0), Icon::skull,
                      colour::life};
    }
    News operator()(const BossChanged& event) const {
        const BossSpec& spec = game.rules().bosses()[index(event.boss)];
        if (event.change == BossChanged::Change::enraged) {
            return Banner{text("boss.enraged"),
                          spec.enrage_stun > 0         ? text("banner.stunning")
                          : spec.enrage_multiplier > 1 ? text("banner.enraged")
                                                       : "",
                          Icon::bolt, colour::life};
        }
        if (event.change == BossChanged::Change::shield_broken) {
            return Banner{text("banner.shield_broken"), "", Icon::shield, colour::round};
        }
        return Banner{text.phase(spec, event.phase), text.about(game.rules(), spec, event.phase),
                      Icon::skull, colour::life};
    }
    News operator()(const auto& /*event*/) const { return {}; }
};

} // namespace

void Cues::observe(const Game& game, const Text& text) {
    constexpr std::size_t most_gems = 40;
    constexpr std::size_t most_banners = 3;
    for (const Event& event : game.events()) {
        if (std::optional<Banner> banner = std::visit(Announcer{game, text}, event)) {
            std::erase_if(banners, [&](const Banner& old) { return old.icon == banner->icon; });
            if (banners.size() >= most_banners) {
                banners.erase(banners.begin());
            }
            banners.push_back(std::move(*banner));
        } else if (const auto* drop = std::get_if<GemsDropped>(&event);
                   drop != nullptr && drop->xp > 0) {
            for (int gem = 0; gem < drop->gems && gems.size() < most_gems; ++gem) {
                const auto order = static_cast<float>(gem);
                gems.push_back({drop->at, -0.06F * order,
                                std::sin(order * 2.4F + static_cast<float>(drop->at.x) * 5)});
            }
        } else if (std::holds_alternative<EnemyLeaked>(event)) {
            hurt = 1;
        } else if (const auto* fall = std::get_if<TowerDestroyed>(&event)) {
            announce_fall(game, text, fall->kind);
        }
    }
    // Two bounds, so that the hint does not flicker as stragglers come and go.
    const std::optional<BattleView> battle = battle_view(game);
    lull = battle && battle->mood == Mood::recovery &&
           game.enemies().size() + game.queued() <= (lull ? 8U : 4U);
}

void Cues::announce_fall(const Game& game, const Text& text, TowerKind kind) {
    auto alert = std::ranges::find(banners, Icon::ruin, &Banner::icon);
    if (alert == banners.end()) { // It is urgent, so it does not wait its turn.
        alert = banners.insert(banners.begin(), {.icon = Icon::ruin, .ink = colour::life});
        falls_ = 0;
    }
    const bool several = ++falls_ > 1;
    alert->title = several ? text("banner.falls", {exact_label(falls_)}) : text("banner.fall");
    alert->note = several ? text("banner.falls.note")
                          : text.name("tower", game.rules().towers()[index(kind)]);
    alert->age = std::min(alert->age, 0.2F); // It stays longer, and does not fade in again.
}

void Cues::advance(float seconds) {
    hurt = std::max(0.F, hurt - 2 * seconds);
    for (FlyingGem& gem : gems) {
        gem.age += seconds;
    }
    std::erase_if(gems, [](const FlyingGem& gem) { return gem.age >= FlyingGem::lifetime; });
    if (!banners.empty()) {
        banners.front().age += seconds;
    }
    std::erase_if(banners, [](const Banner& banner) { return banner.age >= Banner::lifetime; });
}

} // namespace td::play
