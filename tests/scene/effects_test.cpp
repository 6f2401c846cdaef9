#include "fixtures.hpp"

#include <scene/layout.hpp>

#include <td/campaign_rules.hpp>

namespace td::scene {
namespace {

constexpr Cell plot{1, 3};
constexpr TowerKind basic_tower{0};
constexpr Spawn sturdy_enemy{.scale = {.hp = 1e6}, .progress = 4};

bool has_particle(const Effects& effects, Decal decal) {
    return std::any_of(effects.particles().begin(), effects.particles().end(),
                       [&](const Particle& particle) { return particle.decal == decal; });
}

TEST(Effects, ATowerRisesWhenBuiltAndThenAllIsStill) {
    Theatre theatre;
    EXPECT_FALSE(theatre.effects.animating());
    theatre.order(Build{basic_tower, plot});
    theatre.play();
    EXPECT_LT(theatre.cast(Family::tower_body).at(0).stretch.y, 0.3);
    EXPECT_TRUE(theatre.effects.animating());
    theatre.effects.advance(1);
    EXPECT_EQ(theatre.cast(Family::tower_body).at(0).stretch, Vec2{1});
    EXPECT_FALSE(theatre.effects.animating());
}

TEST(Effects, ATurretTurnsRecoilsAndLeavesATracerAndANumber) {
    Theatre theatre;
    theatre.order(Build{basic_tower, plot});
    theatre.order(sturdy_enemy);
    theatre.play();
    ASSERT_EQ(theatre.effects.tracers().size(), 1);
    ASSERT_EQ(theatre.effects.numbers().size(), 1);
    EXPECT_EQ(theatre.effects.numbers()[0].damage, theatre.game.tower_at(plot)->stats.damage);
    EXPECT_EQ(theatre.cast(Family::turret).at(0).model.frame, 1);
    EXPECT_GT(theatre.cast(Family::enemy).at(0).tint.w, 0);
    theatre.effects.advance(0.5);
    const Actor turret = theatre.cast(Family::turret).at(0);
    EXPECT_EQ(turret.model.frame, 0);
    EXPECT_GT(glm::dot(bearing(turret.heading), glm::normalize(Vec3{1, 0, -1})), 0.999);
}

TEST(Effects, AHitTowerFlashesAndShakesAndADestroyedOneShatters) {
    Theatre theatre;
    theatre.order(Build{basic_tower, plot});
    const Vec3 home = theatre.cast(Family::tower_body).at(0).at;
    theatre.effects.react(TowerHit{theatre.game.tower_at(plot)->id, plot, 1, 5}, theatre.game);
    theatre.effects.advance(0.02);
    EXPECT_GT(theatre.cast(Family::tower_body).at(0).tint.w, 0.3);
    EXPECT_NE(theatre.cast(Family::tower_body).at(0).at, home);
    EXPECT_FALSE(has_particle(theatre.effects, Decal::chunk));
    theatre.effects.react(TowerDestroyed{{}, basic_tower, plot}, theatre.game);
    EXPECT_TRUE(has_particle(theatre.effects, Decal::chunk));
}

TEST(Effects, NearbyDamageAddsUpAndASplashShowsItsRadius) {
    Theatre theatre;
    for (const double x : {3.0, 3.2, 9.0}) {
        theatre.effects.react(TowerFired{.cell = plot, .at = {x, 0.5}, .damage = 10, .radius = 0.8},
                              theatre.game);
    }
    ASSERT_EQ(theatre.effects.numbers().size(), 2);
    EXPECT_EQ(theatre.effects.numbers()[0].damage, 20);
    ASSERT_FALSE(theatre.effects.shockwaves().empty());
    EXPECT_EQ(theatre.effects.shockwaves()[0].radius, 0.8);
}

TEST(Effects, TheCoreFlashesRedOnALeak) {
    Theatre theatre;
    EXPECT_EQ(theatre.cast(Family::core).at(0).tint.w, 0);
    theatre.order(Spawn{.progress = 86.999});
    theatre.play();
    const Vec4 tint = theatre.cast(Family::core).at(0).tint;
    EXPECT_TRUE(tint.w > 0.5 && tint.r > 0.9 && tint.g < 0.3);
    theatre.effects.advance(1);
    EXPECT_EQ(theatre.cast(Family::core).at(0).tint.w, 0);
}

TEST(Effects, AreBoundedHoweverMuchHappensAndResetClearsThem) {
    Theatre theatre;
    for (int i = 0; i < 3000; ++i) {
        const Point at{scatter(i) * 13, scatter(i + 9999) * 16};
        theatre.effects.react(TowerFired{.tower = TowerId(i), .at = at, .damage = 1, .radius = 1},
                              theatre.game);
        theatre.effects.react(TowerDestroyed{TowerId(i), basic_tower, plot}, theatre.game);
        theatre.effects.react(BossAttacked{.from = at}, theatre.game);
    }
    EXPECT_EQ(theatre.effects.particles().size(), Effects::max_particles);
    EXPECT_EQ(theatre.effects.tracers().size(), Effects::max_tracers);
    EXPECT_EQ(theatre.effects.shockwaves().size(), Effects::max_shockwaves);
    EXPECT_EQ(theatre.effects.numbers().size(), Effects::max_numbers);
    EXPECT_EQ(theatre.effects.stains().size(), Effects::max_stains);
    theatre.effects.reset();
    EXPECT_FALSE(theatre.effects.animating());
}

TEST(Effects, ReducedMotionStopsShakingBouncingAndDebris) {
    for (const bool calm : {false, true}) {
        Theatre theatre;
        theatre.effects.set_calm(calm);
        theatre.order(sturdy_enemy);
        theatre.effects.react(ScriptedSpawn{.shake = 1}, theatre.game);
        theatre.effects.react(EnemyKilled{}, theatre.game);
        theatre.play();
        EXPECT_EQ(theatre.effects.tremor() == Vec2{}, calm);
        EXPECT_EQ(theatre.cast(Family::enemy).at(0).at.y == road_height, calm);
        EXPECT_NE(has_particle(theatre.effects, Decal::chunk), calm);
    }
}

TEST(Effects, EachSkillLooksLikeWhatItDoes) {
    Theatre theatre;
    const auto& skills = campaign_rules(theatre.game.rules())->skills;
    ASSERT_EQ(skills.size(), 3);
    for (std::size_t i = 0; i < skills.size(); ++i) {
        theatre.effects.reset();
        theatre.effects.react(SkillUsed{SkillKind(i), {5, 5}, 2}, theatre.game);
        EXPECT_EQ(has_particle(theatre.effects, Decal::smoke), skills[i].name == "meteor");
        EXPECT_EQ(has_particle(theatre.effects, Decal::flake), skills[i].name == "frost");
        EXPECT_EQ(has_particle(theatre.effects, Decal::cross), skills[i].name == "repair");
    }
}

TEST(Effects, NumbersStayShort) {
    EXPECT_EQ(brief_number(7), "7");
    EXPECT_EQ(brief_number(4.5), "4.5");
    EXPECT_EQ(brief_number(999.9), "999");
    EXPECT_EQ(brief_number(1290), "1.2k");
    EXPECT_EQ(brief_number(34e6), "34M");
    EXPECT_EQ(brief_number(999e12), "999T");
    EXPECT_EQ(brief_number(2.5e18), "2e18");
    EXPECT_EQ(brief_number(INFINITY), "1e308");
    EXPECT_EQ(brief_number(NAN), "0");
}

TEST(Stage, EnemiesFaceTheirWayAndShowFrostAndWounds) {
    Theatre theatre;
    theatre.order(Spawn{.progress = 20});
    EXPECT_NEAR(bearing(theatre.cast(Family::enemy).at(0).heading).x, -1, 1e-9);
    const EnemyView enemy = *theatre.game.enemies().begin();
    EXPECT_FALSE(theatre.stage.health_bars.shows(enemy.id));
    theatre.order(DamageArea{enemy.position, 1, 10, {0.5, 5}});
    theatre.play();
    const Vec4 tint = theatre.cast(Family::enemy).at(0).tint;
    EXPECT_TRUE(tint.w > 0.3 && tint.b > tint.r);
    EXPECT_TRUE(theatre.stage.health_bars.shows(enemy.id));
}

TEST(Stage, AThrongIsThinnedWithoutFlickerOrLosingAnyKindOrStraggler) {
    Theatre theatre;
    for (int i = 0; i < 1000; ++i) {
        theatre.order(Spawn{.progress = 20 + i * 0.005});
    }
    theatre.order(Spawn{.kind = EnemyKind{2}, .progress = 22});
    theatre.order(Spawn{.progress = 60});
    const std::vector<Actor> before = theatre.cast(Family::enemy);
    EXPECT_GT(before.size(), 12);
    EXPECT_LT(before.size(), 60);
    std::vector<EnemyId> shown;
    for (const EnemyView& enemy : theatre.game.enemies()) {
        if (theatre.stage.bodies.shows(enemy.id)) {
            shown.push_back(enemy.id);
        } else {
            EXPECT_TRUE(enemy.progress < 26 && enemy.kind == EnemyKind{0});
        }
    }
    for (int frame = 0; frame < 20; ++frame) {
        theatre.play();
        EXPECT_EQ(theatre.cast(Family::enemy).size(), before.size());
    }
    EXPECT_TRUE(std::all_of(shown.begin(), shown.end(),
                            [&](EnemyId id) { return theatre.stage.bodies.shows(id); }));
}

TEST(Stage, APreviewIsTranslucentAndItsRingHasTheTowersRange) {
    Theatre theatre;
    EXPECT_TRUE(theatre.cast(Family::tower).empty());
    const std::size_t scenery = theatre.stage.under.corners().size();
    theatre.marks.preview = {basic_tower, {7, 6}, 2.5};
    const Actor ghost = theatre.cast(Family::tower).at(0);
    EXPECT_LT(ghost.opacity, 0.8);
    double rightmost = -1;
    for (const Corner& corner : theatre.stage.under.corners().subspan(scenery)) {
        rightmost = std::max<double>(rightmost, corner.position.x);
    }
    const double pixels =
        (rightmost + 1) * theatre.lens.size.x / 2 - theatre.lens.project(ghost.at).x;
    EXPECT_NEAR(pixels / theatre.lens.pixels_per_cell(ghost.at), 2.5, 0.06);
}

TEST(Stage, ABattlesBossWalksOnAsItsOwnModel) {
    const Rules rules = standard_rules();
    Theatre theatre(
        *Game::create(rules, {.mode = Mode::campaign, .lives = 1000, .loadout = {.level = 20}}));
    theatre.order(NextRound{});
    while (!theatre.game.boss() && !theatre.game.over()) {
        theatre.play(0.1);
    }
    EXPECT_EQ(rules.bosses()[theatre.cast(Family::boss).at(0).model.kind].look.model, "dragon");
    EXPECT_NE(theatre.effects.tremor(), Vec2{});
}

} // namespace
} // namespace td::scene
