#pragma once

#include <scene/effects/stage.hpp>

#include <td/files.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

namespace td::scene {

/// The standard rules with one more file laid over them.
inline Rules rules_with(std::string json) {
    std::vector<Source> sources = standard_rule_files();
    sources.push_back({"test.json", std::move(json)});
    auto rules = load_rules(sources);
    if (!rules) {
        throw std::runtime_error(std::string(rules.reason()));
    }
    return *rules;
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

    Game game;
    Effects effects{game.rules()};
    Lens lens{Camera(game.rules()).view()};
    Marks marks;
    Island island;
    Stage stage;
};

} // namespace td::scene
