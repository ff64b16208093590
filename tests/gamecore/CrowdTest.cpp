#include "gamecore/collision/Grid.h"
#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

/// The indexes and short cuts for many sprites give the same results as a plain search.
class CrowdTest : public QObject {
    Q_OBJECT

    /// Mostly small, some long and some of no size. With `mayRunAway`, one in a hundred lies very far off.
    static Rect anyRect(Random& random, bool mayRunAway)
    {
        const auto length = [&] { return random.below(12) == 0 ? random.between(0, 1500) : random.below(4) * 8.0; };
        const double spread = mayRunAway && random.below(100) == 0 ? 1e7 : 1;
        return Rect::around(Vec2{random.below(250) * 4.0, random.between(-400, 400)} * spread, {length(), length()});
    }

    static Game ballsAmongPosts()
    {
        Game game = playableGame(R""("types": [
            {"name": "Post", "tags": ["solid"], "shape": {"kind": "box", "width": 12, "height": 12}},
            {"name": "Ball", "tags": ["solid"], "shape": {"kind": "circle", "radius": 4},
             "behaviours": [{"kind": "bounce", "off": "#solid"}, {"kind": "edges", "policy": "bounce"}]}])"");
        Random random(2);
        for (int row = 0; row < 15; ++row)
            for (int column = 0; column < 20; ++column)
                put(game, {.type = random.below(6) == 0 ? "Post" : "Ball",
                           .x = 16.0 + 32 * column,
                           .y = 16.0 + 32 * row,
                           .direction = random.between(0, 360)});
        game.levels[0].edit().layers[0].placements.editIf(
            [](const Placement& each) { return each.type == "Ball"; },
            [&](Placement& each) { each.speed = random.between(0, 600); });
        return game;
    }

private Q_SLOTS:
    void theGridFindsEachMeetingOnce()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            std::vector<Grid::Entry> entries;
            entries.reserve(1 + round * 5);
            for (int id = 0; id <= round * 5; ++id)
                entries.push_back({id, anyRect(random, round % 3 == 0)});
            const Grid grid(entries);
            std::vector<std::pair<int, int>> pairs;
            QVERIFY(grid.findPairs(pairs, entries.size() * entries.size()));
            for (auto& [one, another] : pairs)
                if (one > another)
                    std::swap(one, another);
            std::ranges::sort(pairs);
            QVERIFY(std::ranges::adjacent_find(pairs) == pairs.end());

            for (const Grid::Entry& entry : entries) {
                const Rect area = anyRect(random, true);
                std::vector<int> found;
                std::vector<int> expected;
                grid.query(area, [&](const Grid::Entry& each) { found.push_back(each.id); });
                for (const Grid::Entry& other : entries) {
                    if (other.bounds.meets(area))
                        expected.push_back(other.id);
                    if (entry.id < other.id && other.bounds.meets(entry.bounds))
                        QVERIFY(std::ranges::binary_search(pairs, std::pair(entry.id, other.id)));
                }
                std::ranges::sort(found);
                QCOMPARE(found, expected);
            }
        }
    }

    void placementsAreFoundByIdAfterAnyEdit()
    {
        PlacementList list;
        for (int id = 1; id <= 2000; ++id)
            list.append({.id = id});
        const PlacementList before = list;
        list.eraseIf([](const Placement& each) { return (each.id > 500 && each.id < 1100) || each.id > 1990; });
        QCOMPARE(list.highestId(), 1990);
        list.editEachOf(std::array{7, 700}, [](Placement& each) { each.id += 5000; });
        QCOMPARE(list.highestId(), 5007);
        std::vector<int> found;
        list.forEachOf(std::array{7, 8, 700, 1100, 1995, 5007},
                       [&](const Placement& each) { found.push_back(each.id); });
        QCOMPARE(found, (std::vector{5007, 8, 1100}));
        QCOMPARE(before.highestId(), 2000);
    }

    void placementsAreFoundByPlaceAfterAnyEdit()
    {
        PlacementList list;
        for (int id = 2000; id >= 1; --id)
            list.append({.id = id, .x = 10.0 * id});
        const auto finds = [&](int id, Vec2 place) {
            bool isFound = false;
            list.forEachNear(Rect::at(place), 5, [&](const Placement& each) { isFound = isFound || each.id == id; });
            return isFound;
        };
        QVERIFY(finds(2000, {20'004, 4}));
        QVERIFY(!finds(2000, {0, 0}));
        list.editEachOf(std::array{3, 4}, [](Placement& each) { each.y = 900; });
        QVERIFY(finds(3, {30, 900}));
        list.editEachOf(std::array{1000}, [](Placement& each) { each.scaleY = -100; });
        QVERIFY(finds(1000, {10'000, 490}));
        const PlacementList before = list;
        list.eraseEachOf(std::array{3, 4, 1999});
        QCOMPARE(list.size(), 1997);
        QVERIFY(!finds(5, {30, 900}));
        QVERIFY(list != before);
    }

    void skippingIsolatedSpritesChangesNoTrajectory()
    {
        // With this many still sprites outside the level, the solver does not skip isolated balls.
        Game diluted = ballsAmongPosts();
        for (int index = 0; index < 2500; ++index)
            diluted.levels[0].edit().layers[0].placements.append(
                {.id = 1000 + index, .type = "Post", .x = 20.0 * index, .y = -500});
        Play quick(ballsAmongPosts());
        Play thorough(diluted);
        std::size_t contacts = 0;
        for (int tick = 0; tick < 300; ++tick) {
            quick.run(1);
            thorough.run(1);
            QVERIFY(quick.world.contacts == thorough.world.contacts);
            contacts += quick.world.contacts.size();
        }
        QVERIFY(contacts > 3000);
        for (int index = 0; index < quick.world.spriteCount(); ++index)
            QVERIFY(quick.world.sprites[index].position == thorough.world.sprites[index].position);
    }
};

BRICKLOOP_SUITE(CrowdTest)

} // namespace brickloop

#include "CrowdTest.moc"
