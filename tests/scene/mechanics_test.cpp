// What projectiles, zones, statuses, auras and the events of waves look like.
#include "fixtures.hpp"

namespace td::scene {
namespace {

class Skirmish : public testing::Test, protected Theatre {
protected:
    static constexpr Cell post{1, 5};

    Skirmish() : Theatre(rich_game(country_rules())) {}

    void build(std::string_view kind, Cell cell = post) {
        order(Build{game.rules().find_tower(kind).value(), cell});
        play();
        effects.advance(2);
    }

    /// On the road "down", where x is 7.5 and y is the progress.
    EnemyId send(std::string_view kind, double progress = 3, double speed = 1e-3) {
        const EnemyId id = game.next_enemy();
        order(Spawn{game.rules().find_enemy(kind).value(),
                    {.speed = speed},
                    progress,
                    game.rules().board().find_path("down")});
        return id;
    }

    void play_until_landed() {
        play();
        for (int frame = 0; frame < 200 && !game.projectiles().empty(); ++frame) {
            play();
        }
    }

    [[nodiscard]] std::ptrdiff_t particles(Decal decal) const {
        return std::ranges::count(effects.particles(), decal, &Particle::decal);
    }
};

TEST_F(Skirmish, AnArrowFliesInPlaceOfATracerAndWoundsWhenItLands) {
    build("archer");
    const EnemyId enemy = send("goblin");
    play();
    EXPECT_EQ(stamps(Decal::arrow).size(), 1);
    EXPECT_TRUE(effects.tracers().empty());
    EXPECT_TRUE(effects.numbers().empty());
    EXPECT_EQ(effects.enemy_flash(enemy), 0);
    const ProjectileId arrow = game.projectiles().begin()->id;
    play_until_landed();
    EXPECT_TRUE(stamps(Decal::arrow).empty());
    ASSERT_EQ(effects.numbers().size(), 1);
    EXPECT_EQ(effects.numbers()[0].damage, 5);
    EXPECT_GT(effects.enemy_flash(enemy), 0);
    EXPECT_EQ(effects.flight(arrow), nullptr);
}

TEST_F(Skirmish, EnemiesAndProjectilesMoveEvenlyBetweenTicks) {
    build("archer");
    send("goblin", 3, 1);
    play(0.1);
    const double time = game.time();
    const Vec3 enemy = cast(Family::enemy).at(0).at;
    Vec2 arrow = stamps(Decal::arrow).at(0);
    std::vector<double> moves;
    for (int frame = 1; frame <= 4; ++frame) {
        play(0.005);
        EXPECT_EQ(game.time() == time, frame < 4);
        EXPECT_NEAR(cast(Family::enemy).at(0).at.z - enemy.z, 0.005 * frame, 1e-9);
        const Vec2 now = stamps(Decal::arrow).at(0);
        moves.push_back(glm::distance(now, arrow));
        arrow = now;
    }
    EXPECT_GT(moves[0], 0.5);
    EXPECT_NEAR(moves[3], moves[0], 0.2 * moves[0]);
}

TEST_F(Skirmish, AShellArcsAndBurstsAsWideAsItsSplash) {
    build("mortar");
    send("goblin");
    for (int frame = 0; frame < 20; ++frame) {
        play();
    }
    EXPECT_TRUE(
        shows(Decal::bubble, game.projectiles().begin()->position, plot_height + 1.45, 0.2));
    EXPECT_TRUE(effects.shockwaves().empty());
    play_until_landed();
    EXPECT_EQ(std::ranges::count(effects.shockwaves(), 1, &Shockwave::radius), 1);
}

TEST_F(Skirmish, ABeamIsOneStrokeOfItsWidthAndACriticalHitStandsOut) {
    build("prism");
    send("goblin");
    play();
    ASSERT_EQ(effects.tracers().size(), 1);
    EXPECT_EQ(effects.tracers()[0].width, 0.5);
    ASSERT_EQ(effects.numbers().size(), 1);
    EXPECT_EQ(effects.numbers()[0].style, DamageNumber::Style::critical);
    EXPECT_EQ(effects.numbers()[0].damage, 15);
}

TEST_F(Skirmish, AChainIsLightningFromEachEnemyToTheNext) {
    build("coil");
    for (const double progress : {1, 2, 3}) {
        send("goblin", progress);
    }
    play();
    EXPECT_EQ(std::ranges::count(effects.tracers(), Tracer::Style::lightning, &Tracer::style), 3);
    EXPECT_EQ(effects.tracers()[0].to, effects.tracers()[1].from);
}

TEST_F(Skirmish, ARingSpreadsFromItsTowerAndIsNoExplosion) {
    build("frost");
    send("goblin");
    play();
    ASSERT_EQ(effects.shockwaves().size(), 1);
    EXPECT_EQ(effects.shockwaves()[0].radius, 4);
    EXPECT_GT(particles(Decal::flake), 0);
    EXPECT_TRUE(effects.tracers().empty() && effects.stains().empty());
}

TEST_F(Skirmish, AZoneShowsForAsLongAsItLasts) {
    build("flame");
    send("goblin");
    for (int step = 0; step < 22; ++step) {
        play(0.1);
        EXPECT_EQ(shows(Decal::hoop, {7.5, 3}, plot_height, 0.1), !game.zones().empty());
    }
    EXPECT_TRUE(game.zones().empty());
}

TEST_F(Skirmish, ATrapLiesOpenUntilItSnaps) {
    build("trap");
    send("goblin", 3, 2);
    play_until_landed();
    effects.advance(2);
    EXPECT_TRUE(shows(Decal::jaws, {7.5, 3}, plot_height, 0.1));
    send("goblin");
    play();
    EXPECT_TRUE(stamps(Decal::jaws).empty());
    EXPECT_GT(particles(Decal::chunk), 0);
}

TEST_F(Skirmish, AStatusShowsByItsColourAndModelOrAsMotes) {
    const EnemyId enemy = send("goblin");
    const std::size_t discs = stamps(Decal::disc).size();
    order(Affect{enemy, {.statuses = {{*game.rules().find_status("lit"), 0.05}}}});
    EXPECT_EQ(Vec3{cast(Family::enemy).at(0).tint}, (Vec3{1, 0, 0}));
    EXPECT_FALSE(stamps(Decal::flame).empty());
    play(0.1);
    order(Affect{enemy, {.statuses = {{*game.rules().find_status("odd"), 1}}}});
    EXPECT_EQ(Vec3{cast(Family::enemy).at(0).tint}, (Vec3{0, 0, 1}));
    EXPECT_TRUE(stamps(Decal::flame).empty());
    EXPECT_GT(stamps(Decal::disc).size(), discs);
}

TEST_F(Skirmish, AShieldIsABubbleUntilItIsSpent) {
    const EnemyId enemy = send("knight");
    EXPECT_EQ(stamps(Decal::bubble).size(), 1);
    order(Affect{enemy, {.damage = 11}});
    EXPECT_TRUE(stamps(Decal::bubble).empty());
}

TEST_F(Skirmish, WalkersAreOnTheRoadAndHiddenOnesAreTranslucent) {
    effects.set_calm(true);
    send("goblin", 2);
    send("ghost", 5);
    const std::vector<Actor> actors = cast(Family::enemy);
    ASSERT_EQ(actors.size(), 2);
    for (const Actor& actor : actors) {
        EXPECT_EQ(actor.at.y, plot_height);
        EXPECT_EQ(actor.opacity < 0.8, actor.at.z > 0);
    }
}

TEST_F(Skirmish, AFlyerHasAShadowAndIsHitAndKilledInTheAir) {
    build("archer");
    send("bat");
    EXPECT_NEAR(cast(Family::enemy).at(0).at.y, plot_height + flying_height, 0.06);
    EXPECT_TRUE(shows(Decal::smoke, {7.5, 3}, plot_height, 0.3));
    play_until_landed();
    ASSERT_EQ(game.kills(), 1);
    EXPECT_GT(effects.numbers()[0].at.y, plot_height + flying_height);
    EXPECT_GT(effects.particles().back().at.y, plot_height + flying_height);
}

TEST_F(Skirmish, ACrowdPopsCheaplyAndItsChildrenUseNoPortal) {
    for (int i = 0; i < 300; ++i) {
        send("jelly", 2 + i * 0.01);
    }
    play();
    effects.advance(2);
    order(DamageArea{{7.5, 3.5}, 3, 1});
    play();
    ASSERT_EQ(game.enemies().size(), 600);
    EXPECT_GT(particles(Decal::bubble), 100);
    EXPECT_EQ(particles(Decal::chunk), 0);
    EXPECT_LT(effects.particles().size(), Effects::max_particles);
    EXPECT_TRUE(std::ranges::none_of(effects.particles(),
                                     [](const Particle& particle) { return particle.at.z < -3; }));
    EXPECT_LT(cast(Family::enemy).size(), 60);
}

TEST_F(Skirmish, AHealersPulseShowsItsReach) {
    send("shaman");
    send("goblin", 4);
    play(0.1);
    ASSERT_EQ(effects.shockwaves().size(), 1);
    EXPECT_EQ(effects.shockwaves()[0].radius, 2);
    EXPECT_GT(particles(Decal::cross), 0);
}

TEST_F(Skirmish, AnAuraMarksTheTowersWithinItsReach) {
    build("banner");
    build("farm", {1, 4});
    build("farm", {0, 2});
    EXPECT_TRUE(stamps(Decal::hoop).empty());
    marks.selected = post;
    EXPECT_EQ(stamps(Decal::hoop).size(), 1);
    EXPECT_TRUE(shows(Decal::hoop, centre({1, 4}), plot_height, 0.1));
    marks = {.preview = Marks::Preview{*game.rules().find_tower("banner"), {0, 3}}};
    EXPECT_EQ(stamps(Decal::hoop).size(), 2);
}

TEST_F(Skirmish, APromotionAndAGuardsBlowAreSeen) {
    build("archer");
    order(Promote{post, *game.rules().find_tower("prism")});
    play();
    EXPECT_GT(particles(Decal::star), 0);
    order(Sell{post});
    build("barracks", {1, 6});
    const EnemyId enemy = send("goblin", 1.5);
    for (int frame = 0; frame < 90 && game.enemy(enemy)->hp == 100; ++frame) {
        play();
    }
    EXPECT_GT(effects.enemy_flash(enemy), 0);
    EXPECT_GT(particles(Decal::spark), 0);
}

TEST(Payday, AClearedWaveShowsItsRewardAndEachIncome) {
    Theatre theatre(rich_game(country_rules(), Mode::waves));
    theatre.order(Build{*theatre.game.rules().find_tower("farm"), {1, 5}});
    theatre.order(NextRound{});
    for (int step = 0; step < 5; ++step) {
        theatre.play(0.1);
    }
    ASSERT_EQ(theatre.effects.numbers().size(), 2);
    EXPECT_EQ(theatre.effects.numbers()[0].damage + theatre.effects.numbers()[1].damage, 58);
    EXPECT_EQ(theatre.stamps(glyph('+')).size(), 2);
}

} // namespace
} // namespace td::scene
