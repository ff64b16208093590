#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class PlatformerExampleTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(examplePath("platformer")));

    static Vec2 placeOf(const Play& play, const std::string& type) { return play.first(type)->position; }
    static void put(Play& play, const std::string& type, Vec2 place) { play.edit(type).jumpTo(place); }
    static void visit(Play& play, const std::string& type, Vec2 offset = {})
    {
        put(play, "Hero", placeOf(play, type) + offset);
        play.run(2);
    }
    /// The middle of a cell, whose row counts from the bottom.
    static Vec2 cell(const Play& play, int column, int row)
    {
        return {column * 16 + 8.0, play.level().height - row * 16 - 8};
    }
    static int tilesTagged(const Play& play, const std::string& tag)
    {
        return play.world.tileCounts.at(play.program->tiles.tags.at(tag));
    }
    static void fallOutAndReturn(Play& play)
    {
        put(play, "Hero", {100, 2000});
        play.run(2 * ticksPerSecond);
    }

private Q_SLOTS:
    void noLevelOrCampfireStartsInDanger()
    {
        for (int level = 0; level < std::ssize(m_game.levels); ++level) {
            const Play start(m_game, {.level = level});
            QCOMPARE(start.count("Gem"), 1);
            QCOMPARE(start.count("Key"), start.count("Gate"));
            std::vector<const Sprite*> places = start.sprites("Campfire");
            places.push_back(start.first("Hero"));
            for (const Sprite* place : places) {
                Play play = start;
                put(play, "Hero", place->position);
                play.run(20 * ticksPerSecond);
                QCOMPARE(play.variable("lives"), start.variable("lives"));
                QCOMPARE(play.count("#danger"), start.count("#danger"));
                QVERIFY((placeOf(play, "Hero") - place->position).length() < 0.1);
            }
        }
    }

    void aLostLifeLeadsToTheCampfireAndCoinsStayTaken()
    {
        Play play(m_game);
        const int coins = play.count("Coin");
        visit(play, "Coin");
        visit(play, "Campfire");
        fallOutAndReturn(play);
        QCOMPARE(play.variable("lives"), 4.0);
        QCOMPARE(play.variable("coins"), 1.0);
        QCOMPARE(play.count("Coin"), coins - 1);
        QVERIFY((placeOf(play, "Hero") - placeOf(play, "Campfire")).length() < 0.1);
    }

    void onlyAStompOnABeetleIsSafe()
    {
        const auto livesAfter = [&](const std::string& enemy, Vec2 offset) {
            Play play(m_game, {.level = 1});
            visit(play, enemy, offset);
            play.run(ticksPerSecond / 2);
            return play.variable("lives");
        };
        QCOMPARE(livesAfter("Beetle", {-4, -24}), 5.0);
        QCOMPARE(livesAfter("Beetle", {-16, 0}), 4.0);
        QCOMPARE(livesAfter("Burr", {-4, -24}), 4.0);
    }

    void theDoorLeadsToTheDenAndBack()
    {
        Play play(m_game, {.level = 1});
        visit(play, "Door");
        for (const int door : {1, 0}) {
            play.run(5, play.holding({"up"}));
            play.run(5);
            QVERIFY((placeOf(play, "Hero") - play.sprites("Door")[door]->position).length() < 0.1);
        }
    }

    void theOwlSpeaksWhenAsked()
    {
        Play play(m_game);
        visit(play, "Owl");
        QVERIFY(!play.world.dialogue);
        play.run(1, play.holding({"up"}));
        QVERIFY(play.world.dialogue);
    }

    void aCratePushedIntoTheWaterComesBack()
    {
        Play play(m_game, {.level = 1});
        const Vec2 home = placeOf(play, "Crate");
        put(play, "Crate", cell(play, 38, 4));
        play.run(2 * ticksPerSecond);
        QVERIFY((placeOf(play, "Crate") - home).length() < 0.1);
    }

    void theFerryWaitsAndComesBack()
    {
        Play play(m_game, {.level = 2});
        const Vec2 home = placeOf(play, "Ferry");
        play.run(ticksPerSecond);
        QCOMPARE(placeOf(play, "Ferry"), home);
        visit(play, "Ferry", {0, -18});
        play.run(ticksPerSecond);
        QVERIFY(placeOf(play, "Hero").x > home.x + 32);
        put(play, "Hero", cell(play, 100, 11));
        play.run(30 * ticksPerSecond);
        QVERIFY((placeOf(play, "Ferry") - home).length() < 1);
    }

    void bricksStayBrokenAndIceGrowsBack()
    {
        Play play(m_game, {.level = 4});
        const int bricks = tilesTagged(play, "brick");
        const int ice = tilesTagged(play, "ice");
        put(play, "Hero", cell(play, 10, 4));
        play.run(2);
        play.run(ticksPerSecond, play.holding({"jump"}));
        put(play, "Hero", cell(play, 45, 10));
        play.run(2 * ticksPerSecond);
        QVERIFY(std::abs(placeOf(play, "Hero").y - cell(play, 45, 6).y) < 0.1);
        play.run(2 * ticksPerSecond);
        QCOMPARE(tilesTagged(play, "ice"), ice);
        fallOutAndReturn(play);
        QCOMPARE(tilesTagged(play, "brick"), bricks - 1);
    }

    void aGateTakesAKeyAndStaysOpen()
    {
        Play play(m_game, {.level = 5});
        const auto walkIntoGate = [&] {
            visit(play, "Gate", {-16, 0});
            play.run(ticksPerSecond / 3, play.holding({"right"}));
        };
        walkIntoGate();
        QCOMPARE(play.count("Gate"), 3);
        visit(play, "Key");
        walkIntoGate();
        fallOutAndReturn(play);
        QCOMPARE(play.count("Gate"), 2);
        QCOMPARE(play.count("Key"), 2);
        QCOMPARE(play.variable("keys"), 0.0);
    }
};

BRICKLOOP_SUITE(PlatformerExampleTest)

} // namespace brickloop

#include "PlatformerExampleTest.moc"
