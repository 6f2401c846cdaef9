#pragma once

#include <scene/effects/stage.hpp>

#include <td/files.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

namespace td::scene {

/// Rules from one file, laid over those that come before it.
inline Rules own_rules(std::string json, std::vector<Source> sources = {}) {
    sources.push_back({"test.json", std::move(json)});
    auto rules = load_rules(sources);
    if (!rules) {
        throw std::runtime_error(std::string(rules.reason()));
    }
    return *rules;
}

/// The standard rules with one more file laid over them.
inline Rules rules_with(std::string json) {
    return own_rules(std::move(json), standard_rule_files());
}

/// Two roads that merge and a third that crosses them, an air lane, and most of the mechanics.
/// `map` has further keys of the map, each followed by a comma.
inline Rules country_rules(const std::string& map = "") {
    return own_rules(R"({"base": "starter",
        "difficulties": {"normal": {"lives": 20, "start_gold": 100}},
        "map": {)" + map +
                     R"( "rows": 8, "cols": 10, "walls": [[7, 9]], "paths": {
            "west": {"points": [{"x": 0, "y": 1.5}, {"x": 5.5, "y": 4.5}, {"x": 10, "y": 4.5}]},
            "south": {"smooth": true, "points": [{"x": -9, "y": 6.5}, {"x": 3, "y": 6.5}, {"x": 5.5, "y": 4.5}, {"x": 10, "y": 4.5}]},
            "down": {"points": [{"x": 7.5, "y": 0}, {"x": 7.5, "y": 8}]},
            "sky": {"air": true, "points": [{"x": 0, "y": 4}, {"x": 10, "y": 4.5}]}}},
        "statuses": {"lit": {"model": "fire", "colour": "#ff0000"}, "odd": {"colour": "#0000ff"}},
        "towers": {
            "archer": {"model": "archer", "price": 1, "damage": 5, "range": 4, "rate": 0.1, "hits": ["flying"], "projectile": {"speed": 4}, "promotions": {"prism": 1}},
            "mortar": {"model": "mortar", "price": 1, "damage": 5, "range": 4, "rate": 0.1, "splash": 1, "projectile": {"speed": 4, "flight": "lobbed"}},
            "prism": {"model": "prism", "price": 1, "damage": 5, "range": 4, "rate": 0.1, "beam": {"width": 0.5}, "crit": {"chance": 1, "factor": 3}},
            "coil": {"model": "coil", "price": 1, "damage": 5, "range": 4, "rate": 0.1, "chain": {"jumps": 2, "range": 2}},
            "frost": {"model": "frost", "price": 1, "damage": 5, "range": 4, "rate": 0.1, "ring": true},
            "flame": {"model": "flame", "price": 1, "range": 4, "rate": 0.1, "zone": {"radius": 1, "seconds": 2, "damage": 1}},
            "trap": {"model": "trap", "price": 1, "range": 4, "rate": 0.1, "projectile": {"speed": 4, "flight": "lobbed"}, "zone": {"radius": 0.3, "seconds": 20, "damage": 1, "trap": true}},
            "banner": {"model": "banner", "price": 1, "aura": {"radius": 2, "damage": 2}},
            "farm": {"price": 1, "income": 28},
            "barracks": {"model": "barracks", "price": 1, "guards": {"hp": 500, "damage": 1}}},
        "enemies": {
            "goblin": {"hp": 100}, "bat": {"hp": 4, "traits": ["flying"], "path": "sky"},
            "ghost": {"traits": ["hidden"]}, "knight": {"hp": 100, "shield": 10},
            "shaman": {"model": "shaman", "hp": 100, "aura": {"radius": 2, "interval": 0.1, "heal": 1}},
            "jelly": {"children": [{"enemy": "goblin", "count": 2}]}},
        "waves": {"start": "called", "list": [
            {"reward": 30, "groups": [{"enemy": "goblin", "speed": 30, "path": ["down", "west"]}]},
            {"groups": [{"enemy": "bat"}, {"enemy": "goblin", "path": "south"}]}]}})");
}

/// An open field whose only way through column 3 is by rows 1 and 2.
inline Rules maze_rules() {
    return own_rules(
        R"({"base": "starter", "difficulties": {"normal": {"lives": 20, "start_gold": 10}},
        "map": {"rows": 4, "cols": 7, "walls": [[0, 3], [3, 3]], "paths": {"yard": {"maze": {"from": [1, 0], "to": [1, 6]}}}},
        "towers": {"wall": {"price": 10}}, "enemies": {"goblin": {}},
        "waves": {"list": [{"groups": [{"enemy": "goblin"}]}]}})");
}

inline Game rich_game(const Rules& rules, Mode mode = Mode::hosted) {
    return *Game::create(rules, {.seed = 1, .mode = mode, .gold = 1e15, .lives = 1000});
}

/// A game, its effects and its stage, wired as Scene wires them but with no OpenGL.
struct Theatre {
    explicit Theatre(Game played = rich_game(standard_rules())) : game(std::move(played)) {}

    void play(double seconds = 1.0 / 60) {
        EXPECT_TRUE(game.step(seconds));
        effects.observe(game);
        effects.advance(seconds);
    }

    void order(const Command& command) {
        const Status status = game.apply(command);
        EXPECT_TRUE(status) << status.reason();
    }

    /// Sets the stage, and returns its actors of one family.
    std::vector<Actor> cast(Family family) {
        set_stage(stage, {game, effects, marks, lens}, island);
        std::vector<Actor> actors = stage.actors;
        std::erase_if(actors, [&](const Actor& actor) { return actor.model.family != family; });
        return actors;
    }

    /// The middle of each shape of a decal on a canvas of the last stage, in pixels.
    [[nodiscard]] std::vector<Vec2> stamps(const Canvas& canvas, Decal decal) const {
        std::vector<Vec2> found;
        const std::span<const Corner> corners = canvas.corners();
        for (std::size_t i = 0; i < corners.size(); i += 4) {
            const glm::ivec2 tile{corners[i].texel * glm::vec2{decal_columns, decal_rows}};
            if (tile.y * decal_columns + tile.x == static_cast<int>(decal)) {
                const Vec2 middle = (corners[i].position + corners[i + 2].position) / 2.0F;
                found.push_back(Vec2{1 + middle.x, 1 - middle.y} * lens.size / 2.0);
            }
        }
        return found;
    }

    /// Sets the stage, and returns those of both canvases.
    std::vector<Vec2> stamps(Decal decal) {
        set_stage(stage, {game, effects, marks, lens}, island);
        std::vector<Vec2> found = stamps(stage.under, decal);
        std::ranges::copy(stamps(stage.over, decal), std::back_inserter(found));
        return found;
    }

    /// Whether one of them is within so many cells of a point, as the camera sees it.
    bool shows(Decal decal, Point point, double height, double reach) {
        const Vec3 at = to_world(game.rules().board(), point, height);
        return std::ranges::any_of(stamps(decal), [&](Vec2 stamp) {
            return glm::distance(stamp, Vec2{lens.project(at)}) < reach * lens.pixels_per_cell(at);
        });
    }

    Game game;
    Effects effects{game.rules()};
    Lens lens{Camera(game.rules()).view()};
    Marks marks;
    Island island;
    Stage stage;
};

} // namespace td::scene
