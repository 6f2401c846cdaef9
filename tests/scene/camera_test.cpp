#include "fixtures.hpp"

#include <scene/layout.hpp>

#include <limits>

namespace td::scene {
namespace {

constexpr Area landscape{20, 60, 900, 540};

class EitherCamera : public testing::TestWithParam<Projection> {
protected:
    EitherCamera() { camera.fit(1280, 720, landscape); }

    Rules rules = standard_rules();
    Camera camera{rules, GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Scene, EitherCamera,
                         testing::Values(Projection::isometric, Projection::perspective),
                         [](const auto& test) {
                             return test.index == 0 ? "isometric" : "perspective";
                         });

double apart(Pixel a, Pixel b) { return std::hypot(a.x - b.x, a.y - b.y); }

void expect_snug_fit(const Camera& camera, const Board& board, Area free) {
    Vec2 low{1e9};
    Vec2 high{-1e9};
    for (const double x : {0, board.cols()}) {
        for (const double y : {0, board.rows()}) {
            const Pixel corner = camera.project({x, y});
            low = glm::min(low, Vec2{corner.x - free.left, corner.y - free.top});
            high = glm::max(high, Vec2{corner.x - free.left, corner.y - free.top});
        }
    }
    EXPECT_GE(std::min(low.x, low.y), 0);
    EXPECT_LE(high.x, free.width);
    EXPECT_LE(high.y, free.height);
    EXPECT_GT(std::max((high.x - low.x) / free.width, (high.y - low.y) / free.height), 0.78);
}

TEST_P(EitherCamera, FitsTheBoardToTheFreeArea) {
    expect_snug_fit(camera, rules.board(), landscape);
    const Area portrait{0, 100, 420, 480};
    camera.fit(420, 860, portrait);
    expect_snug_fit(camera, rules.board(), portrait);
}

TEST_P(EitherCamera, FitsAndPicksOnTheLargestMap) {
    const Rules large =
        rules_with(R"({"map": {"rows": 256, "cols": 256, "path": [[0, 0], [0, 255]]}})");
    Camera distant(large, GetParam());
    distant.fit(1280, 720, landscape);
    expect_snug_fit(distant, large.board(), landscape);
    EXPECT_EQ(distant.pick_cell(distant.project(centre({200, 31}))), (Cell{200, 31}));
    distant.zoom_by(1000);
    EXPECT_GT(distant.view().pixels_per_cell, camera.view().pixels_per_cell * 1.5);
}

TEST_P(EitherCamera, PicksEveryCellAtItsOwnHeightFromAnyAngle) {
    for (int view = 0; view < 6; ++view) {
        for (int i = 0; i < 16 * 13; ++i) {
            const Cell cell{i / 13, i % 13};
            ASSERT_EQ(camera.pick_cell(camera.project(centre(cell))), cell) << "view " << view;
        }
        camera.orbit({215, view == 0 ? -25.0F : 35.0F});
        camera.zoom_by(1.15F);
        camera.pan({30, -20});
    }
}

TEST_P(EitherCamera, PicksPointsUpToAPlotsVeryEdge) {
    for (const Point point : {Point{4.02, 1.02}, Point{4.98, 2.98}, Point{6.5, 9.3}}) {
        const Point picked = camera.pick_point(camera.project(point)).value();
        EXPECT_NEAR(picked.x, point.x, 1e-3);
        EXPECT_NEAR(picked.y, point.y, 1e-3);
    }
}

TEST_P(EitherCamera, PicksNothingInTheSky) {
    EXPECT_FALSE(camera.pick_cell({3, 3}));
    EXPECT_FALSE(camera.pick_point(camera.project({-0.6, 8})));
    EXPECT_FALSE(camera.pick_cell({std::numeric_limits<float>::quiet_NaN(), 0}));
}

TEST_P(EitherCamera, PicksATowerByItsTurret) {
    Game game = rich_game(rules);
    const Cell cell{5, 6};
    const Pixel turret = camera.project(centre(cell), 1.15F);
    EXPECT_NE(camera.pick_cell(turret, game), cell);
    ASSERT_TRUE(game.apply(Build{*rules.find_tower("sniper"), cell}));
    EXPECT_EQ(camera.pick_cell(turret, game), cell);
    EXPECT_NE(camera.pick_cell(turret), cell);
    EXPECT_NE(camera.pick_cell(camera.project(centre(cell), 1.8F), game), cell);
}

TEST_P(EitherCamera, StopsAtItsLimits) {
    camera.zoom_by(100);
    camera.orbit({0, 5000});
    EXPECT_EQ(camera.zoom(), 2.2F);
    EXPECT_EQ(camera.elevation(), 86);
    camera.zoom_by(0.001F);
    camera.orbit({0, -5000});
    EXPECT_EQ(camera.zoom(), 0.6F);
    EXPECT_EQ(camera.elevation(), 26);
    camera.pan({1e6, 1e6});
    const Pixel middle = camera.project({6.5, 8});
    EXPECT_TRUE(middle.x > 0 && middle.x < 1280 && middle.y > 0 && middle.y < 720);
}

TEST_P(EitherCamera, TheGroundFollowsADragAndResetUndoesIt) {
    const View start = camera.view();
    camera.orbit({100, 10});
    const Pixel before = camera.project({6.5, 8});
    camera.pan({40, -25});
    EXPECT_LT(apart(camera.project({6.5, 8}), {before.x + 40, before.y - 25}), 3);
    camera.zoom_by(1.5);
    camera.reset();
    EXPECT_EQ(camera.view(), start);
}

TEST_P(EitherCamera, IgnoresNonsense) {
    const View start = camera.view();
    const float nan = std::numeric_limits<float>::quiet_NaN();
    camera.orbit({nan, 0});
    camera.pan({0, nan});
    camera.zoom_by(nan);
    camera.zoom_by(-1);
    EXPECT_EQ(camera.view(), start);
    camera.fit(0, 0, {0, 0, -5, 0});
    EXPECT_TRUE(std::isfinite(camera.project({1, 1}).x));
}

TEST(Camera, IsometricIsParallelAlongTheDiagonal) {
    const Camera camera(standard_rules());
    EXPECT_NEAR(camera.project({1.5, 1.5}).x, camera.project({10.5, 10.5}).x, 0.01);
    EXPECT_NEAR(apart(camera.project({1, 0.5}), camera.project({2, 0.5})),
                apart(camera.project({11, 15.5}), camera.project({12, 15.5})), 0.01);
}

TEST(Camera, NoTowerHidesTheMiddleOfTheRoadFromTheIsometricView) {
    Game game = rich_game(standard_rules());
    for (const Cell plot : game.rules().board().plots()) {
        ASSERT_TRUE(game.apply(Build{*game.rules().find_tower("sniper"), plot}));
    }
    const Camera camera(game.rules());
    for (const Cell road : game.rules().board().path()) {
        const auto seen = camera.pick_cell(camera.project(centre(road), 0.25), game);
        EXPECT_FALSE(seen && game.tower_at(*seen)) << road.row << ", " << road.col;
    }
}

TEST(Camera, OverheadIsNoSteeperThanFingersNeed) {
    Camera camera(standard_rules(), Projection::overhead);
    const auto plot_to_road = [&] {
        return apart(camera.project(centre({3, 5})), camera.project(centre({4, 5})));
    };
    camera.fit(390, 844, {0, 160, 390, 480});
    EXPECT_GE(plot_to_road(), Camera::finger_spacing);
    const float on_a_phone = camera.elevation();
    camera.orbit({0, -15});
    EXPECT_LT(plot_to_road(), Camera::finger_spacing);

    camera.reset();
    camera.orbit({10, 0});
    camera.fit(820, 1180, {0, 160, 820, 860});
    EXPECT_LT(camera.elevation(), on_a_phone - 10);
}

TEST(Camera, OverheadLaysAWideMapAlongATallWindowHoweverLittleIsFree) {
    Camera camera(rules_with(R"({"map": {"rows": 6, "cols": 20, "path": [[0, 0], [0, 19]]}})"),
                  Projection::overhead);
    camera.fit(390, 844, {0, 160, 390, 300});
    EXPECT_NEAR(camera.project({0.5, 3.5}).x, camera.project({19.5, 3.5}).x, 0.01);
}

TEST(Camera, PerspectiveSpansThirtyDegreesWithTheLongSideAcross) {
    Camera camera(standard_rules());
    camera.set_projection(Projection::perspective);
    EXPECT_EQ(camera.elevation(), 54);
    const Lens lens(camera.view());
    const double span =
        std::acos(glm::dot(lens.ray({640, 0}).direction, lens.ray({640, 720}).direction));
    EXPECT_NEAR(span / degree, 30, 0.1);
    EXPECT_NEAR(camera.project({6.5, 0.5}).y, camera.project({6.5, 15.5}).y, 0.01);
    camera.fit(420, 860, {0, 0, 420, 860});
    EXPECT_NEAR(camera.project({6.5, 0.5}).x, camera.project({6.5, 15.5}).x, 0.01);
}

} // namespace
} // namespace td::scene
