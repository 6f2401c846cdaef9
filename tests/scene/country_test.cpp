// Maps that are not one road along the grid: their ground, gates, framing and routes.
#include "fixtures.hpp"

#include <filesystem>

namespace td::scene {
namespace {

constexpr const char* two_plots = R"("plots": [[1, 4], [6, 5]],)";

// The height of the topmost triangle over a point of the map.
double surface_at(const Mesh& mesh, const Board& board, Point point) {
    const glm::vec3 at{to_world(board, point, 0)};
    double top = -9;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::vec3& a = mesh.vertices[mesh.indices[i]].position;
        if (std::abs(a.x - at.x) > 1 || std::abs(a.z - at.z) > 1) {
            continue;
        }
        const glm::vec3& b = mesh.vertices[mesh.indices[i + 1]].position;
        const glm::vec3& c = mesh.vertices[mesh.indices[i + 2]].position;
        const auto area = [&](const glm::vec3& p, const glm::vec3& q) {
            return glm::cross(p - at, q - at).y;
        };
        const Vec3 shares{area(b, c), area(c, a), area(a, b)};
        if (const double sum = shares.x + shares.y + shares.z;
            sum > 1e-9 && std::min({shares.x, shares.y, shares.z}) >= 0) {
            top = std::max(top, glm::dot(shares, Vec3{a.y, b.y, c.y}) / sum);
        }
    }
    return top;
}

TEST(Country, OnlyOneRoadAlongTheGridAmongManyPlotsIsTerraced) {
    EXPECT_TRUE(is_terraced(standard_rules().board()));
    EXPECT_FALSE(is_terraced(country_rules().board()));
    EXPECT_FALSE(is_terraced(maze_rules().board()));
    EXPECT_FALSE(is_terraced(rules_with(R"({"map": {"plots": [[1, 1]]}})").board()));
    EXPECT_FALSE(is_terraced(rules_with(R"({"map": {"path": null, "paths": {"slant": {"points":
        [{"x": 0.5, "y": 0.5}, {"x": 5.5, "y": 5.5}]}}}})")
                                 .board()));
}

TEST(Country, ARoadIsPavedAlongItsLineAndNotOverTheCellsThatItCrosses) {
    const Rules rules = country_rules(two_plots);
    const Board& board = rules.board();
    const Island island = grow_island(board);
    int paved = 0;
    for (int step = 0; step < 10; ++step) {
        const double height = surface_at(island.solid, board, board.position(1.5 + 0.43 * step));
        EXPECT_LT(height, plot_height + 0.02);
        paved += height > plot_height - 0.02 ? 1 : 0; // Else it fell in a joint.
    }
    EXPECT_GE(paved, 7);
    const Point corner{2.05, 3.95};
    ASSERT_EQ(board.terrain(cell_under(corner)), Terrain::path);
    EXPECT_LT(surface_at(island.solid, board, corner), plot_height - 0.04);

    EXPECT_NEAR(surface_at(island.solid, board, {4.65, 1.65}), plot_height, 0.001) << "a plot";
    EXPECT_GT(surface_at(island.solid, board, centre({7, 9})), plot_height + 0.4) << "a wall";
}

TEST(Country, EachLandscapeHasItsOwnColoursAndAnUnknownOneIsTheMeadow) {
    const Rules rules = rules_with(R"({"map": {"rows": 2, "cols": 3, "path": null, "paths":
        {"bend": {"points": [{"x": 0, "y": 0.5}, {"x": 3, "y": 0.7}]}}}})");
    const auto ground = [&](std::string_view name) {
        const Island island = grow_island(rules.board(), landscape_named(name));
        EXPECT_TRUE(std::ranges::all_of(island.solid.vertices, [](const Vertex& vertex) {
            return std::isfinite(vertex.position.y + vertex.normal.y + vertex.openness);
        })) << name;
        return Colour{island.solid.vertices[170].albedo}; // On the field's last line of points.
    };
    const Colour autumn = ground("autumn");
    const Colour beach = ground("beach");
    const Colour snow = ground("snow");
    EXPECT_TRUE(autumn.r > 2 * autumn.b && autumn.g < 0.4);
    EXPECT_TRUE(beach.r > 0.5 && beach.r > beach.b);
    EXPECT_TRUE(snow.r > 0.4 && snow.b > snow.r);
    EXPECT_EQ(&landscape_named("moon"), &landscape_named(""));
}

TEST(Country, GrowsOnALargeMapWithinABudget) {
    const Rules rules = rules_with(R"({"map": {"rows": 120, "cols": 120, "path": null, "paths":
        {"far": {"points": [{"x": -900, "y": -800}, {"x": 900, "y": 900}]}}}})");
    const Island island = grow_island(rules.board());
    EXPECT_LT(island.solid.indices.size() + island.detail.indices.size(), 3 * 900'000);
    EXPECT_NEAR(surface_at(island.solid, rules.board(), {45, 92.5}), plot_height, 0.01);
}

TEST(Gates, PathsThatEndTogetherShareOneAndAnAirLanesFloats) {
    const Rules rules = country_rules();
    const Board& board = rules.board();
    const Gates gates(board);
    ASSERT_EQ(gates.portals.size(), 4);
    ASSERT_EQ(gates.cores.size(), 2);
    const auto path = [&](std::string_view name) { return index(board.find_path(name).value()); };
    EXPECT_EQ(gates.core_of[path("west")], gates.core_of[path("sky")]);
    EXPECT_NE(gates.core_of[path("west")], gates.core_of[path("down")]);
    EXPECT_TRUE(gates.portals[gates.portal_of[path("sky")]].aloft);
    const Site& south = gates.portals[gates.portal_of[path("south")]];
    EXPECT_FALSE(south.aloft);
    EXPECT_NEAR(to_map(board, south.at).x, -0.55, 0.05) << "where the road comes ashore";
    EXPECT_EQ(Camera(rules).landmarks().size(), 6);
}

TEST(Gates, ASpawnAndALeakShowAtTheirOwnPathsEnds) {
    Theatre theatre(rich_game(country_rules()));
    const PathId down = theatre.game.rules().board().find_path("down").value();
    theatre.order(Spawn{.progress = 7.999, .path = down});
    theatre.play();
    const Gates& gates = theatre.effects.gates();
    EXPECT_EQ(theatre.effects.particles()[0].at,
              portal_middle(gates.portals[gates.portal_of[index(down)]]));
    const std::vector<Actor> cores = theatre.cast(Family::core);
    ASSERT_EQ(cores.size(), 2);
    for (const Actor& core : cores) {
        EXPECT_EQ(core.tint.w > 0.5, core.at.z > 4);
    }
}

void expect_framed_and_picked(const Rules& rules, Projection projection, Area free) {
    Camera camera(rules, projection);
    camera.fit(static_cast<int>(free.width), static_cast<int>(free.top + free.height), free);
    for (const Area& area : camera.landmarks()) {
        EXPECT_TRUE(area.left > -1 && area.left + area.width < free.width + 1);
        EXPECT_TRUE(area.top > free.top - 1 && area.top + area.height < free.top + free.height + 1);
    }
    EXPECT_GE(camera.view().pixels_per_cell, Camera::finger_spacing);
    const Board& board = rules.board();
    for (int i = 0; i < board.rows() * board.cols(); ++i) {
        const Point point{i % board.cols() + 0.03, std::floor(1.0 * i / board.cols()) + 0.97};
        ASSERT_EQ(camera.pick_cell(camera.project(point)), cell_under(point));
    }
}

TEST(Country, EveryBuiltInMapIsFramedAndPickedOnADesktopAndAPhone) {
    int games = 0;
    for (const auto& folder : std::filesystem::directory_iterator(TD_SOURCE_DIR "/data/games")) {
        SCOPED_TRACE(folder.path().filename().string());
        const Result<Rules> rules = load_rules(folder.path());
        ASSERT_TRUE(rules) << rules.reason();
        expect_framed_and_picked(*rules, Projection::isometric, {0, 80, 950, 630});
        expect_framed_and_picked(*rules, Projection::overhead, {0, 90, 390, 600});
        ++games;
    }
    EXPECT_GE(games, 3);
}

TEST(Routes, ArrowsMarkOnlyThePathsThatTheComingWaveTakes) {
    Theatre theatre(rich_game(country_rules(), Mode::waves));
    const auto marked = [&](Point point) {
        return theatre.shows(Decal::chevron, point, plot_height, 0.55);
    };
    EXPECT_TRUE(marked({7.5, 7}));
    EXPECT_FALSE(marked({1, 6.5}));
    EXPECT_FALSE(marked({1.2, 2.15})) << "its one enemy goes down";
    EXPECT_EQ(theatre.stamps(theatre.stage.over, Decal::chevron).size(), 1) << "a portal's badge";
    theatre.order(NextRound{});
    theatre.play();
    EXPECT_FALSE(marked({7.5, 7}));
    EXPECT_TRUE(marked({1, 6.5}));
    EXPECT_EQ(theatre.stamps(theatre.stage.over, Decal::chevron).size(), 2);
}

TEST(Routes, AMazeShowsItsWayAndThatWhichABuildWouldGive) {
    Theatre theatre(rich_game(maze_rules(), Mode::waves));
    const auto marked = [&](Cell cell) {
        return theatre.shows(Decal::chevron, centre(cell), plot_height, 0.55);
    };
    EXPECT_TRUE(marked({1, 3}));
    EXPECT_FALSE(marked({2, 3}));
    theatre.marks.preview = {TowerKind{}, {1, 3}};
    EXPECT_TRUE(marked({2, 3}));
    EXPECT_FALSE(marked({1, 3}));
    EXPECT_TRUE(theatre.stamps(Decal::cross).empty());
    const std::vector<Point> promised = theatre.stage.detour.routes().at(0);
    theatre.order(Build{TowerKind{}, {1, 3}});
    EXPECT_EQ(theatre.game.route(), promised);

    theatre.marks.preview = {TowerKind{}, {2, 3}};
    EXPECT_TRUE(theatre.shows(Decal::cross, centre({2, 3}), plot_height + 1.2, 0.1));
    theatre.order(Sell{{1, 3}});
    EXPECT_TRUE(theatre.stamps(Decal::cross).empty()) << "the answer is not kept past a change";
}

TEST(Routes, APlayerWithoutGoldSeesTheSameDetourAndWarning) {
    Game poor = *Game::create(maze_rules(), {.mode = Mode::waves});
    Game rich = rich_game(maze_rules(), Mode::waves);
    ASSERT_TRUE(poor.apply(Build{TowerKind{}, {1, 3}}) && rich.apply(Build{TowerKind{}, {1, 3}}));
    const Build next{TowerKind{}, {1, 1}};
    ASSERT_EQ(poor.check(next).error, Error::not_enough_gold);
    ASSERT_TRUE(rich.apply(next));
    Detour detour;
    detour.consider(poor, next);
    EXPECT_EQ(detour.routes().at(0), rich.route());
    EXPECT_NE(detour.routes().at(0), poor.route());
    detour.consider(poor, {TowerKind{}, {2, 3}});
    EXPECT_TRUE(detour.blocks());
}

} // namespace
} // namespace td::scene
