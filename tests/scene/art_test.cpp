#include "fixtures.hpp"

#include <scene/art/pen.hpp>
#include <scene/layout.hpp>

#include <set>

namespace td::scene {
namespace {

bool is_sound(const Mesh& mesh) {
    const auto sound = [](const Vertex& vertex) {
        return std::isfinite(glm::length(vertex.position + vertex.albedo + vertex.emitted)) &&
               std::abs(glm::length(vertex.normal) - 1) < 1e-3 && vertex.openness >= 0 &&
               vertex.openness < 1.001;
    };
    return !mesh.indices.empty() && mesh.indices.size() % 3 == 0 &&
           *std::max_element(mesh.indices.begin(), mesh.indices.end()) < mesh.vertices.size() &&
           std::all_of(mesh.vertices.begin(), mesh.vertices.end(), sound);
}

// Positive only if the triangles face outwards.
double volume(const Mesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](int k) { return mesh.vertices[mesh.indices[i + k]].position; };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return sum;
}

double highest_near(const Mesh& mesh, Vec3 at) {
    double top = -1e9;
    for (const Vertex& vertex : mesh.vertices) {
        if (std::abs(vertex.position.x - at.x) < 0.3 && std::abs(vertex.position.z - at.z) < 0.3) {
            top = std::max<double>(top, vertex.position.y);
        }
    }
    return top;
}

// Compares hues, since a glow dims what a surface reflects.
bool wears(const Mesh& mesh, Colour colour) {
    return std::any_of(mesh.vertices.begin(), mesh.vertices.end(), [&](const Vertex& vertex) {
        return glm::distance(glm::normalize(Colour{vertex.albedo}),
                             glm::normalize(colour * colour)) < 1e-4;
    });
}

TEST(Pen, ShapesFaceOutwardsEvenInAMirror) {
    for (const double flip : {1, -1}) {
        Mesh ball;
        Pen(ball).scale(flip, 1, 1).sides(48).ball(1);
        EXPECT_NEAR(volume(ball), 4 * pi / 3, 0.05);
        Mesh box;
        Pen(box).scale(flip, 1, 1).turn(1).box({1, 2, 3}, 0.01);
        EXPECT_NEAR(volume(box), 6, 0.01);
        Mesh prism;
        Pen(prism).scale(flip, 1, 1).faceted(4).drum(1, 1, 1, 0.001);
        EXPECT_NEAR(volume(prism), 2, 0.01);
    }
}

TEST(Baking, ShadesWhatIsCoveredAndLightsWhatIsNearALamp) {
    Mesh roof;
    Pen(roof).up(0.3).box({2, 0.1, 2}, 0.01);
    Mesh floor{.vertices = {{.position{0, 0, 0}, .normal{0, 1, 0}, .albedo{1, 1, 1}},
                            {.position{5, 0, 0}, .normal{0, 1, 0}, .albedo{1, 1, 1}}}};
    bake_occlusion(floor, roof, 0.1);
    EXPECT_LT(floor.vertices[0].openness, 0.5);
    EXPECT_EQ(floor.vertices[1].openness, 1);
    bake_lamps(floor, std::array{Lamp{{5, 0.5, 0}, {1, 0, 0}, 2}});
    EXPECT_EQ(floor.vertices[0].emitted.r, 0);
    EXPECT_GT(floor.vertices[1].emitted.r, 0.3);
    EXPECT_EQ(floor.vertices[1].emitted.g, 0);
}

TEST(Island, IsTheSameEveryTimeWithItsGroundWherePickingExpectsIt) {
    const Rules rules = standard_rules();
    const Board& board = rules.board();
    const Island island = grow_island(board);
    EXPECT_TRUE(is_sound(island.solid));
    EXPECT_TRUE(is_sound(island.detail));
    const Island again = grow_island(board);
    EXPECT_TRUE(
        std::equal(island.detail.vertices.begin(), island.detail.vertices.end(),
                   again.detail.vertices.begin(), again.detail.vertices.end(),
                   [](const Vertex& a, const Vertex& b) { return a.position == b.position; }));
    EXPECT_NEAR(highest_near(island.solid, to_world(board, centre({4, 5}), 0)), 0.34, 0.001);
    EXPECT_NEAR(highest_near(island.solid, to_world(board, centre({6, 5}), 0)), 0.1, 0.02);
}

TEST(Island, GrowsRoundAnyMap) {
    for (const std::string map :
         {R"("rows": 1, "cols": 3, "path": [[0, 0], [0, 1]])",
          R"("rows": 60, "cols": 2, "path": [[59, 1], [0, 1]])",
          R"("rows": 256, "cols": 256, "path": [[9, 9], [9, 200], [99, 200]])"}) {
        const Island island = grow_island(rules_with(R"({"map": {)" + map + "}}").board());
        EXPECT_TRUE(is_sound(island.solid)) << map;
        EXPECT_LT(island.solid.indices.size() + island.detail.indices.size(), 3 * 1'600'000) << map;
    }
}

TEST(Island, MarksUnbuildableCellsWithRocks) {
    const Rules rules = rules_with(
        R"({"map": {"rows": 4, "cols": 4, "path": [[0, 0], [0, 3]], "unbuildable": [[2, 2]]}})");
    EXPECT_GT(
        highest_near(grow_island(rules.board()).solid, to_world(rules.board(), centre({2, 2}), 0)),
        0.6);
}

TEST(Models, TowersAreAsTallAsPickingThinksAndGainOrnaments) {
    const Rules rules = standard_rules();
    Models models(rules);
    const std::array heights{0.95, 0.9, 1.3, 1.0};
    for (int kind = 0; kind < 4; ++kind) {
        EXPECT_EQ(tower_build(rules.towers()[kind]).height, heights[kind]);
        EXPECT_NEAR(models.get({Family::tower, kind}).mesh.bounds().high.y, heights[kind], 0.04);
        for (int ornament = 1; ornament <= ornaments; ++ornament) {
            const Mesh& mesh = models.get({Family::tower, kind, ornament}).mesh;
            EXPECT_TRUE(is_sound(mesh));
            EXPECT_TRUE(wears(mesh, ornament_colour(ornament)));
            EXPECT_FALSE(wears(models.get({Family::tower, kind, ornament - 1}).mesh,
                               ornament_colour(ornament)));
        }
        EXPECT_LT(models.get({Family::turret, kind, 0, 1}).mesh.bounds().high.z,
                  models.get({Family::turret, kind, 0, 0}).mesh.bounds().high.z - 0.05);
    }
}

double area_in(const Mesh& mesh, Colour colour) {
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](int k) { return mesh.vertices[mesh.indices[i + k]]; };
        if (wears({.vertices = {corner(0)}}, colour)) {
            area += glm::length(glm::cross(corner(1).position - corner(0).position,
                                           corner(2).position - corner(0).position)) /
                    2;
        }
    }
    return area;
}

TEST(Models, ATiersMetalCoversMuchOfATowerAndLeavesNoOther) {
    Models models(standard_rules());
    for (int kind = 0; kind < 4; ++kind) {
        for (int ornament = 1; ornament <= ornaments; ++ornament) {
            const Mesh& mesh = models.get({Family::tower, kind, ornament}).mesh;
            EXPECT_GT(area_in(mesh, ornament_colour(ornament)), 1.8) << kind << " " << ornament;
            EXPECT_FALSE(wears(mesh, rgb(0xf0bd4f))) << "a plain tower's gold trim";
        }
    }
}

TEST(Models, EveryEnemyAndBossHasAShapeOfItsOwn) {
    const Rules rules = standard_rules();
    Models models(rules);
    std::set<std::size_t> shapes;
    for (int kind = 0; kind < 6; ++kind) {
        for (const Family family : {Family::enemy, Family::boss}) {
            const Mesh& mesh = models.get({family, kind}).mesh;
            EXPECT_TRUE(is_sound(mesh));
            shapes.insert(mesh.indices.size());
        }
        const auto height = [&](Rank rank) {
            return models.get({Family::enemy, kind, static_cast<int>(rank)}).mesh.bounds().high.y;
        };
        EXPECT_GT(height(Rank::elite), height(Rank::normal) * 1.2);
        EXPECT_GT(height(Rank::miniboss), height(Rank::elite) * 1.1);
    }
    EXPECT_EQ(shapes.size(), 12);
}

TEST(Models, AnUnknownKindGetsAStandInOfItsOwnColour) {
    const Look look{.model = "no such model", .colour = 0x00ff00};
    std::array<Mesh, 3> meshes;
    sculpt_tower_body(Pen(meshes[0]), {.look = look}, {});
    sculpt_enemy(Pen(meshes[1]), {.look = look}, Rank::normal, 0);
    sculpt_boss(Pen(meshes[2]), {.look = look}, 7, 0);
    for (const Mesh& mesh : meshes) {
        EXPECT_TRUE(is_sound(mesh));
        EXPECT_TRUE(
            std::any_of(mesh.vertices.begin(), mesh.vertices.end(), [](const Vertex& vertex) {
                return vertex.albedo.g > 0.8 && vertex.albedo.r < 0.1;
            }));
    }
}

} // namespace
} // namespace td::scene
