#include "files/save.hpp"

#include "base/float_mode.hpp"
#include "files/json/memory.hpp"

#include <td/files.hpp>
#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr int save_version = 1;
constexpr std::array all_states{State::ready, State::playing, State::game_over, State::won};

// The game once had a speed of 3, which became 4. Any other that is not allowed becomes 1.
double read_saved_speed(const json::Node& node, Opening& opening) {
    const std::span<const double> speeds = opening.rules().speeds();
    const auto allowed = [&](double speed) { return std::ranges::binary_search(speeds, speed); };
    const double saved = node.is<double>() ? node.number() : 0;
    if (allowed(saved)) {
        return saved;
    }
    const double speed = saved == 3 && allowed(4) ? 4 : opening.rules().default_speed();
    opening.warn({WarningKind::speed_replaced, {json::number_text(speed)}},
                 "the saved speed is not offered; going on at " + json::number_text(speed));
    return speed;
}

Clock read_clock(json::Object& root, Mode mode, Opening& opening) {
    const json::Node pacing = root.need("pacing");
    const Clock clock{.pacing = pacing.one_of(all_pacings, "pacing", Pacing::fixed),
                      .speed = read_saved_speed(root.find("speed"), opening),
                      .owed = root.need("owed").number({.min = -1e-6, .max = 1})};
    if (mode == Mode::campaign && clock.pacing != Pacing::fixed) {
        pacing.fault("a campaign battle has fixed pacing");
    }
    return clock;
}

Tally read_tally(json::Object& root, Mode mode) {
    const json::Node state_node = root.need("state");
    const State state = state_node.one_of(all_states, "state");
    if (mode == Mode::endless && state == State::won) {
        state_node.fault("an endless game cannot be won");
    }
    const int least_lives = state == State::game_over ? 0 : 1;
    return {.state = state,
            .time = root.need("time").number(json::non_negative),
            .gold = root.need("gold").number(json::non_negative),
            .lives = root.need("lives").integer(least_lives, limits::lives),
            .kills = read_count(root.need("kills"), 0),
            .next_id =
                static_cast<std::uint64_t>(read_count(root.need("next_id"), 1, most_saved_count))};
}

// A tower's max HP is not saved: it follows from its levels and the rules, which may have changed.
Game restore_within_max_hp(const Rules& rules, Snapshot saved) {
    Game game = restore(rules, saved);
    bool changed = false;
    auto tower = saved.battle.towers.begin();
    for (const TowerView& view : game.towers()) {
        changed = changed || tower->hp > view.stats.max_hp;
        tower->hp = std::min(tower->hp, view.stats.max_hp);
        ++tower;
    }
    if (changed) {
        game = restore(rules, saved);
    }
    return game;
}

} // namespace

std::int64_t read_count(const json::Node& node, std::int64_t least, std::int64_t fallback) {
    if (node.is<std::uint64_t>() && node.bits() > std::uint64_t{most_saved_count}) {
        node.fault("past the limit of 2^53", Error::limit_reached);
        return fallback;
    }
    return node.integer64(least, most_saved_count, fallback);
}

void write_save(json::Writer& out, const Game& game) {
    const RuleBook& book = RuleBook::of(game.rules());
    const auto [clock, battle, director] = snapshot(game);
    const Tally& tally = battle.tally;
    out.object(json::Layout::lines).field("version", save_version);
    write_rules_name(out, game.rules(), game.mode());
    out.field("mode", name(game.mode())).field("state", name(tally.state));
    out.field("pacing", name(clock.pacing)).field("speed", clock.speed).field("owed", clock.owed);
    out.field("time", tally.time).field("gold", tally.gold).field("lives", tally.lives);
    out.field("kills", tally.kills).field("next_id", tally.next_id);
    write_director_keys(out, book, director);
    write_field(out, book, battle);
    out.end();
}

std::optional<Game> read_save(const json::Node& node, Opening& opening) {
    Snapshot saved;
    if (json::Object root = node.object(); root.has("script") && !root.has("next_id")) {
        node.fault("this is a script, not a save");
        root.ignore_rest();
    } else if (root && root.version(save_version) != 0) {
        opening.compare_rules(root.find("rules"));
        if (const std::optional<Mode> mode = opening.read_mode(root)) {
            saved.clock = read_clock(root, *mode, opening);
            saved.battle.tally = read_tally(root, *mode);
            read_field(root, opening, saved.battle);
            saved.director = read_director_keys(root, *mode, opening, saved.battle);
        }
    }
    if (!node || !node.reading().ok()) {
        return std::nullopt;
    }
    Game game = restore_within_max_hp(opening.rules(), std::move(saved));
    static_cast<void>(game.apply(Pause{})); // A finished game refuses, and needs none.
    return game;
}

std::string save(const Game& game) {
    const StandardFloatMode float_mode;
    json::Writer out;
    write_save(out, game);
    return out.take();
}

Result<Loaded> load(const Rules& rules, std::string_view json, std::string_view name) {
    const StandardFloatMode float_mode;
    return json::while_reading(name, [&]() -> Result<Loaded> {
        json::Reading reading;
        Opening opening(rules);
        std::optional<Game> game = read_save(reading.open(name, json), opening);
        if (!game) {
            return opening.refusal(reading);
        }
        return Loaded{std::move(*game), opening.warnings(), opening.details()};
    });
}

} // namespace td
