#include "files/saves/save.hpp"

#include "base/float_mode.hpp"
#include "files/saves/table_writer.hpp"
#include "json/memory.hpp"

#include <td/files.hpp>
#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr int save_version = 2;

Clock read_clock(json::Object& root, Mode mode, Opening& opening) {
    Clock clock{.pacing = Pacing::fixed};
    read_keys(root, clock, opening);
    if (mode == Mode::campaign && clock.pacing != Pacing::fixed) {
        root.at("pacing").fault("a campaign battle has fixed pacing");
    }
    return clock;
}

Tally read_tally(json::Object& root, Mode mode, Opening& opening) {
    // So that a faulty value brings no other faults after it.
    Tally tally{.lives = 1, .next_id = most_saved_count};
    read_keys(root, tally, opening);
    if (mode == Mode::endless && tally.state == State::won && !opening.book().host_commands) {
        root.at("state").fault("an endless game cannot be won");
    }
    if (tally.lives == 0 && tally.state != State::game_over) {
        tally.lives = root.at("lives").integer(1, limits::lives);
    }
    return tally;
}

// A battle, or the sandbox of one, names the forms and the lanes of its level.
void enter_any_battle(const json::Object& root, Mode mode, Opening& opening) {
    if (mode == Mode::campaign) {
        json::Reading trial;
        json::Object battle = json::Node(trial, root.at("battle").value()).object();
        opening.enter_battle(battle.at("loadout").value());
        battle.ignore_rest();
    } else if (mode == Mode::hosted && root.has("commander")) {
        opening.enter_battle(root.at("commander").value());
    }
}

// A tower's max HP is not saved: it follows from its levels and the rules, which may have changed.
Game restore_within_max_hp(const Opening& opening, Snapshot saved) {
    Game game = restore(opening.rules(), opening.arena(), saved);
    bool changed = false;
    auto tower = saved.battle.towers.begin();
    for (const TowerView& view : game.towers()) {
        changed = changed || tower->hp > view.stats.max_hp;
        tower->hp = std::min(tower->hp, view.stats.max_hp);
        ++tower;
    }
    if (changed) {
        game = restore(opening.rules(), opening.arena(), saved);
    }
    return game;
}

} // namespace

void write_save(json::Writer& out, const Game& game) {
    const Snapshot saved = snapshot(game);
    // The lowest that can hold it, so that an older release opens whatever it can.
    out.object(json::Layout::lines).field("version", is_beyond_first_release(saved) ? 2 : 1);
    write_rules_name(out, game.rules(), game.mode());
    out.field("mode", name(game.mode()));
    TableWriter writer(out, RuleBook::of(game.arena()));
    writer.write_keys(saved.clock);
    // A campaign's keys have an object of their own.
    const bool nested = game.mode() == Mode::campaign;
    if (nested) {
        out.key("battle").object(json::Layout::lines);
    }
    std::visit([&](const auto& director) { writer.write_keys(director.state()); }, saved.director);
    if (nested) {
        out.end();
    }
    writer.write_keys(saved.battle);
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
            enter_any_battle(root, *mode, opening);
            saved.clock = read_clock(root, *mode, opening);
            saved.battle.tally = read_tally(root, *mode, opening);
            read_field(root, opening, saved.battle);
            read_effects(root, opening, saved.battle);
            saved.director = read_director_keys(root, *mode, opening, saved.battle);
        }
    }
    if (!node || !node.reading().ok()) {
        return std::nullopt;
    }
    Game game = restore_within_max_hp(opening, std::move(saved));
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
