// Walkers that find their own way.
#include "support.hpp"

namespace td::test {
namespace {

// Three rows of seven cells, crossed along the top.
Trial in_maze(Layers more = {}) {
    more.insert(more.begin(), "'map':{'rows':3, 'cols':7, 'paths':{'road':{'points':null, "
                              "'maze':{'from':[0,0], 'to':[0,6]}}}}");
    return Trial(more);
}

// It leaves a way of 6 along the top, and one of 10 along the bottom.
constexpr const char* island = "'map':{'walls':[[1,1], [1,2], [1,3], [1,4], [1,5]]}";

double way_length(const Trial& t, PathId way = {}) {
    const std::vector<Point> points = t.game.route(way);
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += std::hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
    }
    return length;
}

Numbers whereabouts(const EnemyView& view) {
    return {view.position.x, view.position.y, view.distance_left};
}

TEST(Mazes, TheWayFollowsTheTowersAndIsNeverCutOff) {
    Trial t = in_maze();
    const EnemyId id = t.spawn(0);
    t.build("wall", {0, 3});
    expect({way_length(t), t[id].distance_left}, {8, 8});
    const TowerId second = t.build("wall", {1, 3});
    const std::uint64_t before = t.game.hash();
    expect({way_length(t), t.game.apply(Build{{}, {2, 3}}).error(), t.game.hash() == before,
            t.refusal(Build{{}, {0, 6}})},
           {10, Error::blocks_path, true, Error::on_path});
    t.apply(Remove{.tower = second});
    expect({way_length(t), t[id].distance_left}, {8, 8});
    t.apply(Sell{{0, 3}});
    expect({way_length(t), t[id].distance_left}, {6, 6});
}

TEST(Mazes, AWalkerTurnsRoundAndCannotBeShutIn) {
    Trial t = in_maze({island});
    const EnemyId id = t.spawn(2.25);
    t.build("wall", {0, 4});
    expect(whereabouts(t[id]), {2.75, 0.5, 2.25 + 10});
    expect({t[id].heading.x, t.refusal(Build{{}, {0, 1}}), t.refusal(Build{{}, {0, 2}}),
            t.refusal(Build{{}, {1, 1}})},
           {-1, Error::blocks_path, Error::blocks_path, Error::unbuildable});
    t.run(30);
    expect(whereabouts(t[id]), {0.5, 1.25, 9.25});
    t.build("wall", {0, 1});
    t.run(100);
    expect(t.when<EnemyLeaked>(), {123});
}

TEST(Mazes, DiagonalStepsCutNoCorner) {
    Trial t = in_maze({path("road", "'maze':{'to':[2,2], 'diagonal':true}")});
    const EnemyId id = t.spawn(0);
    t.run(5);
    expect(whereabouts(t[id]),
           {0.5 + 0.5 / std::sqrt(2), 0.5 + 0.5 / std::sqrt(2), 2 * std::sqrt(2) - 0.5});
    t.build("wall", {0, 1});
    expect({way_length(t), t.refusal(Build{{}, {1, 0}})}, {2 + std::sqrt(2), Error::blocks_path});
}

TEST(Mazes, TwoShareTheTowersAndBothMustStayOpen) {
    Trial t = in_maze({path("back", "'maze':{'from':[2,6], 'to':[2,0]}")});
    t.build("wall", {2, 1});
    expect({way_length(t), way_length(t, PathId{1}), t.refusal(Build{{}, {1, 0}})},
           {6, 8, Error::blocks_path});
    t.spawn(0.05);
    t.spawn(0.05, "rat", "back");
    t.run(90);
    expect(t.when<EnemyLeaked>(), {60, 80});
    expect(t.each(&EnemyLeaked::path), {0, 1});
}

TEST(Mazes, ThoseToOneExitKeepTheirOwnEntrancesAndSteps) {
    Trial t = in_maze({path("side", "'maze':{'from':[2,0], 'to':[0,6]}"),
                       path("slant", "'maze':{'from':[2,4], 'to':[0,6], 'diagonal':true}")});
    t.build("wall", {2, 1});
    expect({way_length(t), way_length(t, PathId{1}), way_length(t, PathId{2}),
            t.refusal(Build{{}, {1, 0}})},
           {6, 8, 2 * std::sqrt(2), Error::blocks_path});
    const EnemyId top = t.spawn(3);
    const EnemyId side = t.spawn(3, "rat", "side");
    t.apply(Affect{top, {.push = 99}});
    t.apply(Affect{side, {.push = 99}});
    expect(whereabouts(t[top]), {0.5, 0.5, 6});
    expect(whereabouts(t[side]), {0.5, 2.5, 8});
}

TEST(Mazes, APushGoesBackRoundCorners) {
    Trial t = in_maze({island});
    t.build("wall", {0, 4});
    const EnemyId id = t.spawn(4.5);
    t.apply(Affect{id, {.push = 3}});
    expect(whereabouts(t[id]), {0.5, 2, 8.5});
    t.apply(Affect{id, {.push = 99}});
    expect(whereabouts(t[id]), {0.5, 0.5, 10});
}

TEST(Mazes, APushNeverCarriesAWalkerOnwards) {
    // With the top cut behind it or ahead of it, its way to the entrance is the way that it walks.
    for (const auto& [col, left] : {std::pair{1, 3}, {5, 3 + 10}}) {
        Trial t = in_maze({island});
        const EnemyId id = t.spawn(3.25);
        t.build("wall", {0, col});
        t.run(5);
        t.apply(Affect{id, {.push = 2}});
        expect(whereabouts(t[id]), {3.5, 0.5, left});
    }
}

TEST(Mazes, ABurnKillsASplitterWhoseChildrenGoOnFromThere) {
    Trial t = in_maze({island, status("burn", "'damage':10"),
                       bow("'damage':0, 'rate':0.01, 'statuses':{'burn':9}"),
                       enemy("egg", "'hp':9.5, 'children':[{'enemy':'rat', 'count':2}]")});
    t.spawn(2.75, "egg");
    const TowerId id = t.build("bow", {0, 4});
    t.run(11); // It has turned round, and walked 1.1 back from x = 3.25.
    expect({t[id].kills, t.refusal(Build{{}, {0, 1}})}, {1, Error::blocks_path});
    expect(t.each(&EnemyView::statuses), {0, 0});
    expect(whereabouts(t.enemies().at(1)), {2.15, 0.5, 11.65});
    t.game = reopened(t.game);
    t.run(120);
    expect(t.when<EnemyLeaked>(), {11 + 117, 128});
}

} // namespace
} // namespace td::test
