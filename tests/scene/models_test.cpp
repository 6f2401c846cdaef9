// The models that rules pick by name, and the guards.

#include "fixtures.hpp"

#include <scene/art/pen.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace td::scene {
namespace {

std::string text_of(const std::filesystem::path& file) {
    std::stringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

Rules starter_with(const std::string& members) {
    const std::vector<Source> sources{{"test.json", R"({"base": "starter", "name": "test",
        "difficulties": {"normal": {"lives": 10, "start_gold": 100}},
        "map": {"rows": 5, "cols": 9, "path": [[2, 0], [2, 8]]}, )" +
                                                        members + "}"}};
    auto rules = load_rules(sources);
    if (!rules) {
        throw std::runtime_error(std::string(rules.reason()));
    }
    return *rules;
}

Mesh tower_mesh(const TowerSpec& spec, const TowerStyle& style = {}) {
    Mesh mesh;
    sculpt_tower_body(Pen(mesh), spec, style);
    sculpt_turret(Pen(mesh), spec, style);
    return mesh;
}

Mesh enemy_mesh(const EnemySpec& spec, int frame = 0) {
    Mesh mesh;
    sculpt_enemy(Pen(mesh), spec, Rank::normal, tau * frame / walk_frames);
    return mesh;
}

bool same_shape(const Mesh& a, const Mesh& b) {
    return std::ranges::equal(a.vertices, b.vertices, {}, &Vertex::position, &Vertex::position);
}

constexpr std::uint32_t test_green = 0x00ff00;

void expect_sound_and_green(const Mesh& mesh) {
    EXPECT_TRUE(std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
        return std::isfinite(glm::length(vertex.position + vertex.normal + vertex.albedo));
    }));
    EXPECT_TRUE(std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) {
        return vertex.albedo.g > 0.2 && vertex.albedo.g > 4 * (vertex.albedo.r + vertex.albedo.b);
    }));
}

TEST(NamedModels, TheBuiltInGamesNameOnlyThoseThatExist) {
    int games = 0;
    for (const auto& folder : std::filesystem::directory_iterator(TD_SOURCE_DIR "/data/games")) {
        std::vector<Source> sources;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            sources.push_back({file.path().filename().string(), text_of(file)});
        }
        std::ranges::sort(sources, {}, &Source::name);
        const auto rules = load_rules(sources);
        ASSERT_TRUE(rules) << rules.reason();
        const auto expect_kept = [&]<class Kind>(auto specs, Kind /*first*/) {
            for (std::size_t kind = 0; kind < specs.size(); ++kind) {
                EXPECT_EQ(dressed(*rules, static_cast<Kind>(kind)).look.model,
                          specs[kind].look.model)
                    << specs[kind].name;
            }
        };
        expect_kept(rules->towers(), TowerKind{});
        expect_kept(rules->enemies(), EnemyKind{});
        expect_kept(rules->bosses(), BossKind{});
        ++games;
    }
    EXPECT_GE(games, 3);
}

TEST(NamedModels, TheManualListsThemAll) {
    const std::string manual = text_of(TD_SOURCE_DIR "/docs/models.md");
    for (const auto models : {tower_models(), enemy_models()}) {
        for (const std::string_view model : models) {
            EXPECT_NE(manual.find(std::string("`").append(model).append("`")), std::string::npos)
                << model;
        }
    }
}

TEST(NamedModels, EachTowerHasItsOwnShapeItsMeasuresAndAGranderForm) {
    std::set<std::pair<std::size_t, double>> shapes;
    for (const std::string_view model : tower_models()) {
        SCOPED_TRACE(model);
        TowerSpec spec{.look = {.model = std::string(model), .colour = test_green}};
        const Mesh plain = tower_mesh(spec);
        expect_sound_and_green(plain);
        shapes.emplace(plain.indices.size(), plain.bounds().high.y);
        EXPECT_NEAR(plain.bounds().high.y, tower_build(spec).height, 0.06);

        spec.buildable = false;
        const Mesh grand = tower_mesh(spec, {.grade = 1});
        EXPECT_GT(grand.bounds().high.y, plain.bounds().high.y * 1.05);
        EXPECT_NEAR(grand.bounds().high.y, tower_build(spec).height, 0.08);
        EXPECT_FALSE(same_shape(grand, tower_mesh(spec, {.grade = 2})));
    }
    EXPECT_EQ(shapes.size(), tower_models().size());
}

TEST(NamedModels, TurretsRecoilAndLivelyTowersMove) {
    for (const std::string_view model : tower_models()) {
        const TowerSpec spec{.look = {.model = std::string(model)}};
        const TowerBuild build = tower_build(spec);
        Mesh turret;
        sculpt_turret(Pen(turret), spec, {});
        EXPECT_EQ(turret.indices.empty(), !build.aims) << model;
        if (build.aims || is_lively(build.shape)) {
            const int frame = build.aims ? firing_frame : firing_frame + 1;
            EXPECT_FALSE(same_shape(tower_mesh(spec), tower_mesh(spec, {.frame = frame}))) << model;
        }
    }
}

TEST(NamedModels, EachEnemyHasItsOwnShapeItsHeightAndAStride) {
    std::set<std::pair<std::size_t, double>> shapes;
    for (const std::string_view model : enemy_models()) {
        SCOPED_TRACE(model);
        const EnemySpec spec{.look = {.model = std::string(model), .colour = test_green}};
        const Mesh mesh = enemy_mesh(spec);
        expect_sound_and_green(mesh);
        shapes.emplace(mesh.indices.size(), mesh.bounds().high.y);
        if (model != "bruiser") { // It is measured between its horns.
            EXPECT_NEAR(mesh.bounds().high.y, enemy_height(spec, Rank::normal), 0.12);
        }
        EXPECT_FALSE(same_shape(mesh, enemy_mesh(spec, 1)));
    }
    EXPECT_EQ(shapes.size(), enemy_models().size());
}

TEST(NamedModels, WhatComesInHundredsIsCheap) {
    for (const char* model : {"jelly", "squid", "spider"}) {
        EXPECT_LT(enemy_mesh({.look = {.model = model}}).indices.size() / 3, 450) << model;
    }
    EXPECT_LT(tower_mesh({.look = {.model = "wall"}}).indices.size() / 3, 200);
}

TEST(NamedModels, ACostlierLeakIsLargerButForTheStandardBreeds) {
    const auto height = [](const char* model, int lives) {
        return enemy_height({.look = {.model = model}, .lives = lives}, Rank::normal);
    };
    EXPECT_GT(height("jelly", 4), height("jelly", 1) * 1.1);
    EXPECT_EQ(height("tank", 4), height("tank", 1));
}

constexpr const char* village = R"(
    "towers": {
        "archer": {"price": 1, "damage": 1, "range": 2, "rate": 1, "promotions": {"second": 1}},
        "second": {"buildable": false, "damage": 1, "range": 2, "rate": 1, "promotions": {"third": 1}},
        "third": {"price": 1, "damage": 1, "range": 2, "rate": 1, "promotions": {"second": 1}},
        "camp": {"price": 1, "guards": {"count": 3, "hp": 10, "respawn": 50, "reach": 0.7}},
        "mint": {"price": 1, "income": 5},
        "drum": {"price": 1, "aura": {"radius": 2, "rate": 2}},
        "block": {"price": 1}},
    "enemies": {
        "walker": {"hp": 100, "speed": 1, "gold": 1, "attack": 6},
        "flyer": {"hp": 1, "speed": 1, "gold": 1, "traits": ["flying"]}})";

TEST(Looks, AKindWithNoModelGetsOneThatFitsWhatItDoes) {
    const Rules rules = starter_with(village);
    const auto model = [&](const char* name) {
        return dressed(rules, *rules.find_tower(name)).look.model;
    };
    EXPECT_EQ(model("archer"), "basic") << "a name is no request for a model";
    EXPECT_EQ(model("camp"), "barracks");
    EXPECT_EQ(model("mint"), "farm");
    EXPECT_EQ(model("drum"), "banner");
    EXPECT_EQ(model("block"), "wall");
    EXPECT_EQ(dressed(rules, *rules.find_enemy("walker")).look.model, "basic");
    EXPECT_EQ(dressed(rules, *rules.find_enemy("flyer")).look.model, "bird");
}

TEST(Looks, GradesCountPromotionsEvenRoundACircle) {
    const Rules rules = starter_with(village);
    const auto grade = [&](const char* name) {
        return tower_grade(rules, *rules.find_tower(name));
    };
    EXPECT_EQ(grade("archer"), 0);
    EXPECT_EQ(grade("second"), 1);
    EXPECT_EQ(grade("third"), 2);
    EXPECT_EQ(grade("camp"), 0);
}

TEST(Walls, JoinOnlyOtherWallsAndHaveNoTurret) {
    const Rules rules = starter_with(village);
    Theatre theatre(rich_game(rules));
    for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 1}}) {
        theatre.order(Build{*rules.find_tower("block"), cell});
    }
    theatre.order(Build{*rules.find_tower("mint"), {0, 2}});
    const std::vector<Actor> bodies = theatre.cast(Family::tower_body);
    EXPECT_EQ(bodies.at(0).model.frame, 0b0010);
    EXPECT_EQ(bodies.at(1).model.frame, 0b1001);
    EXPECT_EQ(bodies.at(2).model.frame, 0b0100);
    EXPECT_TRUE(theatre.cast(Family::turret).empty());

    const Bounds joined = Models(rules).get(bodies[0].model).mesh.bounds();
    EXPECT_NEAR(joined.high.x, 0.5, 1e-6);
    EXPECT_LT(joined.high.z, 0.45);
}

class Guards : public testing::Test {
protected:
    void SetUp() override { theatre.order(Build{*rules.find_tower("camp"), {1, 4}}); }

    // Plays until the first guard is as wished, and gives its actor.
    template <class Wish>
    Actor await(Wish wish) {
        for (int frame = 0; frame < 600 && !wish(*theatre.game.guards().begin()); ++frame) {
            theatre.play();
        }
        EXPECT_TRUE(wish(*theatre.game.guards().begin()));
        return theatre.cast(Family::guard).at(0);
    }

    Rules rules = starter_with(village);
    Theatre theatre{rich_game(rules)};
    Vec3 post = on_ground(rules.board(), {4.5, 2.5});
};

TEST_F(Guards, StandApartRoundTheirFlagAndFaceTheWayIn) {
    EXPECT_LT(glm::distance(theatre.cast(Family::post).at(0).at, post), 0.35);
    const std::vector<Actor> guards = theatre.cast(Family::guard);
    ASSERT_EQ(guards.size(), 3);
    for (std::size_t i = 0; i < guards.size(); ++i) {
        EXPECT_LT(glm::distance(guards[i].at, post), 0.5);
        EXPECT_GT(glm::distance(guards[i].at, guards[(i + 1) % 3].at), 0.25);
        EXPECT_NEAR(bearing(guards[i].heading).x, -1, 1e-9);
    }
}

TEST_F(Guards, TurnOnWhomTheyHoldShowTheirWoundsAndLeaveAMarker) {
    const auto marks = [&] { return theatre.stage.over.corners().size(); };
    theatre.order(Spawn{.kind = *rules.find_enemy("walker"), .progress = 4.6});
    const Actor fighter = await([](const GuardView& guard) { return guard.hp < guard.max_hp; });
    EXPECT_GT(bearing(fighter.heading).x, 0.5) << "the enemy is behind the post";
    theatre.effects.reset();
    (void)theatre.cast(Family::guard);
    const std::size_t wounded = marks();

    const Actor fallen = await([](const GuardView& guard) { return guard.hp <= 0; });
    EXPECT_EQ(fallen.model.frame, static_cast<int>(Stance::fallen));

    theatre.order(Sell{{1, 4}});
    theatre.effects.reset();
    EXPECT_TRUE(theatre.cast(Family::guard).empty());
    EXPECT_GT(wounded, marks());
}

} // namespace
} // namespace td::scene
