// Free paths, and the cells that they leave to build on.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Paths, ProgressIsDistanceAlongAPolylineThatMayLeaveTheBoard) {
    Trial t({path("road", "'points':[{'x':-3,'y':-1.5}, {'x':0,'y':2.5}, {'x':22,'y':2.5}]"),
             rat("'lives':3")});
    const EnemyId id = t.spawn(0);
    t.run(25);
    EnemyView at = t[id];
    expect({at.position.x, at.position.y, at.heading.x, at.heading.y, at.distance_left},
           {-1.5, 0.5, 0.6, 0.8, 5 + 22 - 2.5});
    t.run(240);
    at = t[id];
    expect({at.position.x, at.position.y, at.heading.x, t.game.lives()}, {21.5, 2.5, 1, 20});
    t.run(6);
    expect({t.game.lives(), t.last<EnemyLeaked>().lives, t.game.gold()}, {17, 3, 1000});
}

TEST(Paths, SmoothingCutsTheCornerAndKeepsTheEnds) {
    const Rules rules = rules_of(
        {path("road", "'smooth':true, 'points':[{'x':0,'y':1}, {'x':6,'y':1}, {'x':6,'y':7}]")});
    const Board& board = rules.board();
    const double length = board.length();
    EXPECT_TRUE(length > 6 * std::sqrt(2) && length < 11.9) << length;
    expect({board.position(0).x, board.position(0).y, board.position(length).x,
            board.position(length).y},
           {0, 1, 6, 7});
    for (int i = 0; i < 120; ++i) { // No turn of 18 degrees or more.
        const Point a = board.heading(i * 0.1);
        const Point b = board.heading((i + 1) * 0.1);
        EXPECT_GT(a.x * b.x + a.y * b.y, 0.95);
    }
}

TEST(Paths, OnlyTheInsidesThatAGroundPathCrossesAreBlocked) {
    const Trial t({line("slant", {0, 2}, {3, 5}), line("edge", {0, 7}, {20, 7}),
                   line("sky", {9.5, 0}, {9.5, 8}, ", 'air':true")});
    const auto at = [&](Cell cell) { return t.refusal(Build{{}, cell}); };
    expect({at({2, 0}), at({3, 1}), at({4, 2})}, Numbers(3, Error::on_path));
    expect({at({2, 1}), at({3, 0}), at({6, 4}), at({7, 4}), at({3, 9})}, Numbers(5, Error::none));
    expect({t.game.rules().board().plots().size()}, {8 * 20 - 20 - 3});
}

TEST(Paths, PlotsAreTheOnlyCellsToBuildOn) {
    const Trial t({"'map':{'plots':[[1,5], [3,3]]}"});
    expect({t.game.rules().board().plots().size(), t.refusal(Build{{}, home}),
            t.refusal(Build{{}, {1, 6}})},
           {2, Error::none, Error::unbuildable});
}

TEST(Paths, TheGridPathIsTheFirstAndIsCalledMain) {
    const Trial t({"'map':{'path':[[4,0], [4,6]]}"});
    const Board& board = t.game.rules().board();
    expect({board.find_path("main").value(), board.length(), board.path().size(),
            board.position(2).x, board.position_on(PathId{1}, 2).x, t.game.route(PathId{2}).size()},
           {0, 6, 7, 2.5, 2, 0});
}

TEST(Paths, FirstAndLastGoByDistanceLeft) {
    for (const Targeting aim : {Targeting::first, Targeting::last}) {
        Trial t({line("short", {4, 2.5}, {9, 2.5})});
        t.build();
        t.apply(SetTargeting{home, aim});
        const EnemyId far = t.stand(7);                  // 13 left.
        const EnemyId near = t.stand(1, "rat", "short"); // 4 left.
        t.run();
        expect(t.each(&TowerFired::target), {aim == Targeting::first ? near : far});
    }
}

} // namespace
} // namespace td::test
