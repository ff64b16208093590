#include "gamecore/storage/GameStore.h"
#include "tests/support/Staging.h"

#include <set>

namespace brickloop {

/// Small games of other kinds, which show that the rules are general. ExamplesTest plays each to a win.
class GenresTest : public QObject {
    Q_OBJECT

    static Game testGame(const QString& name) { return must(loadGame(sourcePath("tests/games/" + name))); }

private Q_SLOTS:
    void aSnakeGrowsAndCannotTurnStraightBack()
    {
        Play play(
            staged(testGame("snake"), {{.type = "Head", .x = 110, .y = 250}, {.type = "Apple", .x = 150, .y = 250}}));
        play.run(80, play.holding({"left"}));
        QCOMPARE(play.variable("apples"), 1);
        QCOMPARE(play.count("Body"), 5);
        QVERIFY(play.first("Head")->position.x > 250);
        for (const char* turn : {"up", "left", "down"})
            play.run(8, play.holding({turn}));
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void onlyTheLowestInvadersFireAndAllMarchAsOne()
    {
        Play play(testGame("marching"), {.overrides = {{"lives", 99}}});
        std::set<SpriteId> bombs;
        while (play.world.ticks < 40 * ticksPerSecond) {
            play.run(1);
            const std::vector<const Sprite*> invaders = play.sprites("Invader");
            QVERIFY(invaders.back()->position - invaders.front()->position == (Vec2{7 * 48, 3 * 36}));
            for (const Sprite* bomb : play.sprites("Bomb"))
                if (bombs.insert(bomb->id).second)
                    QCOMPARE(play.world.sprites[play.world.indexOf(bomb->creator)].position.y,
                             invaders.back()->position.y);
        }
        QVERIFY(bombs.size() > 40 && play.first("Invader")->position.y > 70);
    }

    void aQuizAsksEachQuestionOnceAndTakesOneAnswer()
    {
        Play play(testGame("quiz"));
        std::set<std::string> asked;
        while (!play.world.isOver()) {
            asked.insert(play.shown("card"));
            QCOMPARE(play.count("Answer"), 3);
            for (const double y : {250, 314, 378}) {
                play.run(1, {.pointer = Vec2{320, y}, .pointerDown = true});
                play.run(14);
            }
        }
        QCOMPARE(asked.size(), 5U);
        QVERIFY(play.variable("score") < 5);
    }

    void aTowerCannotStandOnTheRoad()
    {
        Play play(testGame("towers"));
        const auto dragTo = [&](Vec2 place) {
            play.run(1, {.pointer = Vec2{40, 440}, .pointerDown = true});
            play.run(30, {.pointer = place});
        };
        dragTo({140, 200});
        QVERIFY(play.count("Tower") == 0 && play.first("New tower")->position == (Vec2{40, 440}));
        for (const double y : {181, 222, 263})
            dragTo({215, y});
        QCOMPARE(play.count("Tower"), 2);
        QVERIFY(play.first("Tower")->position == (Vec2{220, 180}));
    }
};

BRICKLOOP_SUITE(GenresTest)

} // namespace brickloop

#include "GenresTest.moc"
