#include "gamecore/paint/Stills.h"
#include "gamecore/sim/Tick.h"
#include "tests/examples/BrickSetFixture.h"

#include <set>

namespace brickloop {

/// What each LBreakout bonus does.
class BrickSetBonusesTest : public QObject, BrickSetFixture {
    Q_OBJECT

    static const Sprite& paddleOf(const Play& play) { return *play.first("#lb-paddle"); }

    /// Adds a falling bonus.
    static SpriteId drop(Play& play, char letter, Vec2 place)
    {
        Tick tick(*play.program, play.world, 0);
        Sprite& bonus =
            tick.sprite(tick.create(play.program->typeIndexes.at(bonusType(letter)), paddleOf(play).layer, place));
        bonus.setVelocity({0, 50});
        return bonus.id;
    }

    /// Lets the paddle catch the bonuses with these letters, one a tick.
    static void give(Play& play, std::string_view letters)
    {
        for (const char letter : letters) {
            drop(play, letter, paddleOf(play).position);
            play.run(1);
        }
    }

    static Play having(std::string_view letters, char brick = 'd')
    {
        Play play = playing(brick);
        give(play, letters);
        return play;
    }

    static const Sprite& spriteOf(const Play& play, SpriteId id)
    {
        return play.world.sprites.at(play.world.indexOf(id));
    }

    /// The effects that are running, with their seconds left to a tenth.
    static Variables running(const Play& play)
    {
        Variables effects;
        for (const Timer& timer : play.world.timers)
            if (const std::string& name = play.program->texts[timer.name];
                timer.owner == 0 && !contains({"lb-away", "lb-moved", "lb-count-bricks"}, name))
                effects[name] = std::round((timer.due - play.world.time) * 10) / 10;
        return effects;
    }

    /// Throws the ball down from just above the paddle's height, and waits until it has bounced or passed.
    static bool bouncesAt(Play& play, double x)
    {
        throwBall(play, {x, 430}, 90);
        play.run(4);
        return ballOf(play).heading.y < 0;
    }

private Q_SLOTS:
    void eachBonusHidesInItsBrickAndFallsWhenThatBreaks()
    {
        QCOMPARE(bonusNames().size(), 29U);
        for (const auto& [letter, name] : bonusNames()) {
            Play play = playing('b', letter);
            hitFromBelow(play);
            wait(play, 0.5);
            QCOMPARE(play.first(bonusType(letter))->position, cell(6, 5));
            QCOMPARE(play.first(bonusType(letter))->opacity, 0);
            hitFromBelow(play);
            wait(play, 1);
            QCOMPARE(play.first(bonusType(letter))->position.y, cell(6, 5).y + 50);
            QCOMPARE(play.first(bonusType(letter))->opacity, 1);
        }
    }

    void bonusCountsOnceWhenCaughtAndNotWhenMissed()
    {
        for (const auto& [paddleX, lives] : {std::pair(300.0, 6), {500.0, 5}}) {
            Play play = playing('d', 'l');
            play.run(1, {.pointer = Vec2{paddleX, 0}});
            hitFromBelow(play);
            wait(play, 8);
            QCOMPARE(play.variable("lives"), lives);
            QCOMPARE(play.count("#lb-bonus"), 0);
        }
    }

    void pointsAreAdded()
    {
        for (const auto& [letter, points] :
             {std::pair("0", 200), {"1", 500}, {"2", 1000}, {"3", 2000}, {"4", 5000}, {"5", 10000}})
            QCOMPARE(having(letter).variable("score"), points);
    }

    void effectLastsItsTimeAndASecondAddsToIt()
    {
        const std::map<char, double> durations{{'g', 20}, {'s', 20}, {'m', 5},  {'*', 10}, {'W', 10},
                                               {'w', 10}, {'p', 5},  {'f', 1},  {'>', 20}, {'<', 20},
                                               {'d', 20}, {'c', 10}, {'~', 20}, {'}', 20}, {'{', 20}};
        for (const auto& [letter, seconds] : durations) {
            Play play = having({&letter, 1});
            QCOMPARE(running(play).size(), 1U);
            QCOMPARE(running(play).begin()->second, seconds);
            give(play, {&letter, 1});
            QCOMPARE(running(play).begin()->second, letter == 'f' ? seconds : 2 * seconds);
        }
    }

    void rivalEffectsCancelEachOther()
    {
        for (const std::string_view rivals : {"m*W", "<>", "{}"})
            for (const char first : rivals)
                for (const char second : rivals)
                    QVERIFY(first == second ||
                            running(having(std::string{first, second})) == running(having({&second, 1})));
    }

    void goldShowerDropsPointsFromBricksWithNoBonus()
    {
        for (const auto& [bonus, gold] : {std::pair('.', 1), {'l', 0}}) {
            Play play = playing('d', bonus);
            give(play, "g");
            hitFromBelow(play);
            QCOMPARE(play.count(bonusType('2')), gold);
            wait(play, 7);
            QCOMPARE(play.variable("score"), 100 + 1000 * gold);
        }
    }

    void paddleGrowsAndShrinksWithinLimits()
    {
        Play plain = having("");
        Play longer = having("+");
        Play shorter = having("-");
        QVERIFY(bouncesAt(plain, 320 + 39) && !bouncesAt(shorter, 320 + 39));
        QVERIFY(!bouncesAt(plain, 320 + 49) && bouncesAt(longer, 320 + 49));
        QCOMPARE(paddleOf(having("-----")).scale.x, 0.5);
        QCOMPARE(paddleOf(having("+++++++++")).scale.x, 2.5);
    }

    void extraBallFliesUpAndOnlyTheLastBallCostsALife()
    {
        Play play = having("b");
        QVERIFY(play.first("LB ball")->velocity().y < -150);
        throwBall(play, {100, 475}, 90);
        play.run(10);
        QCOMPARE(play.count("#lb-ball"), 1);
        QCOMPARE(play.variable("lives"), 5);
    }

    void stickyPaddleHoldsTheBallUntilFireOrTheEnd()
    {
        Play play = having("s");
        throwBall(play, {300, 430}, 90);
        play.run(ticksPerSecond);
        QVERIFY((play.first("LB held ball")->position - Vec2{300, 436}).length() < 2);
        Play fired = play;
        fired.run(1, fired.holding({"fire"}));
        QVERIFY(std::abs(fired.first("LB ball")->heading.angle() + 120) < 3);
        play.run(19 * ticksPerSecond + 5);
        QCOMPARE(play.count("LB ball"), 1);
    }

    void energyBallGoesThroughEverythingButWalls()
    {
        Play play(gameOfSet(board("", {"kE", ".#", ".@", ".z", ".v", ".c"})));
        give(play, "m");
        wait(play, 0.1);
        throwBall(play, cell(1, 7), -90);
        play.run(35);
        QCOMPARE(play.count("#brick"), 2);
        QCOMPARE(play.variable("score"), 1000 + 1000 + 600 + 400 + 300);
        QVERIFY(ballOf(play).heading.y > 0);
        wait(play, 5);
        QCOMPARE(play.count("LB ball"), 1);
    }

    void explosiveBallBlowsUpWhatItCanBreak()
    {
        Play play(gameOfSet(board("", {"k", "", "", "", ".....zE...d", "......cd..#"})));
        give(play, "*");
        hitFromBelow(play, cell(10, 5));
        hitFromBelow(play);
        QCOMPARE(play.variable("score"), 300);
        wait(play, 0.15);
        QCOMPARE(play.variable("score"), 300 + 600 + 100);
    }

    void weakBallWastesFourHitsInTen()
    {
        const Play weak = having("W");
        int wasted = 0;
        for (int seed = 1; seed <= 500; ++seed) {
            Play play = weak;
            play.world.random = Random(seed);
            hitFromBelow(play);
            wasted += play.count("LB red");
        }
        QVERIFY2(wasted > 170 && wasted < 230, qPrintable(QString::number(wasted)));
    }

    void floorSavesTheBallWhileItLasts()
    {
        Play play = having("w");
        throwBall(play, {100, 460}, 90);
        play.run(30);
        QVERIFY(ballOf(play).position.y < 400);
        QCOMPARE(play.variable("lives"), 5);
        wait(play, 10);
        throwBall(play, {100, 460}, 90);
        play.run(30);
        QCOMPARE(play.variable("lives"), 4);
    }

    void gunTakesAHitWithEachShotUntilItEnds()
    {
        Play play(gameOfSet(board("", {"k.....d", "......#", "......c"})));
        play.run(1, {.pointer = Vec2{cell(6, 0).x, 0}});
        wait(play, 0.1);
        give(play, "p");
        for (const int hitsLeft : {2, 1, 0, 0}) {
            QVERIFY(contains(play.run(1, play.holding({"fire"})), "LB shot"));
            wait(play, 1);
            QCOMPARE(play.count("LB strong 1") + 2 * play.count("LB strong 2"), hitsLeft);
        }
        QCOMPARE(play.variable("score"), 300);
        wait(play, 1);
        QVERIFY(!contains(play.run(1, play.holding({"fire"})), "LB shot"));
    }

    void frozenPaddleStillBouncesButCannotMoveForASecond()
    {
        Play play = playing('d');
        drop(play, 'f', paddleOf(play).position);
        play.run(1, play.holding({"left"}));
        const double x = paddleOf(play).position.x;
        play.run(30, play.holding({"left"}));
        play.run(1, {.pointer = Vec2{500, 0}});
        QCOMPARE(paddleOf(play).position.x, x);
        QVERIFY(bouncesAt(play, x));
        play.run(30, play.holding({"left"}));
        QVERIFY(paddleOf(play).position.x < x - 20);
    }

    void speedBonusesPinTheSpeedForAWhile()
    {
        for (const auto& [letter, speed] : {std::pair(">", 400), {"<", 240}}) {
            Play play = playing('d');
            wait(play, 10);
            QCOMPARE(ballOf(play).speed, 255);
            give(play, letter);
            wait(play, 19);
            QCOMPARE(ballOf(play).speed, speed);
            wait(play, 1.5);
            QCOMPARE(ballOf(play).speed, 285);
        }
    }

    void darknessHidesTheBricksButNotThePaddle()
    {
        Play play = playing('d');
        const auto brightnessAt = [&](Vec2 place) {
            return Stills().world(*play.program, play.world, 1).pixelColor(qRound(place.x), qRound(place.y)).value();
        };
        give(play, "d");
        play.run(ticksPerSecond);
        QVERIFY(brightnessAt(cell(6, 5)) < 16);
        QVERIFY(brightnessAt(paddleOf(play).position) > 128);
        play.run(20 * ticksPerSecond);
        QVERIFY(brightnessAt(cell(6, 5)) > 128);
    }

    void randomBouncesScatterTheBall()
    {
        const auto spread = [](Play play) {
            std::set<double> directions;
            for (int hit = 0; hit < 30; ++hit) {
                throwBall(play, cell(6, 5) + Vec2{0, 17}, -45);
                directions.insert(ballOf(play).heading.angle());
            }
            return *directions.begin() > 0 ? *directions.rbegin() - *directions.begin() : 0;
        };
        QVERIFY(spread(having("", 'E')) <= 4);
        QVERIFY(spread(having("c", 'E')) > 30);
    }

    void ghostPaddleIsGoneAfterAFifthOfASecondStill()
    {
        Play play = having("~");
        play.run(2, play.holding({"left"}));
        Play moved = play;
        QVERIFY(bouncesAt(moved, paddleOf(play).position.x));
        play.run(11);
        QCOMPARE(play.count("LB paddle"), 1);
        play.run(2);
        Play still = play;
        give(still, "l");
        QCOMPARE(still.variable("lives"), 5);
        QVERIFY(!bouncesAt(still, paddleOf(play).position.x));
        play.run(20 * ticksPerSecond);
        QVERIFY(bouncesAt(play, paddleOf(play).position.x));
    }

    void eachMagnetDrawsItsOwnKind()
    {
        for (const std::string_view magnet : {"}", "{", ""}) {
            Play play = having(magnet);
            const SpriteId good = drop(play, 'l', {100, 100});
            const SpriteId bad = drop(play, '-', {540, 100});
            play.run(4 * ticksPerSecond);
            QCOMPARE(std::lround(spriteOf(play, good).position.x), magnet == "}" ? 320 : 100);
            QCOMPARE(std::lround(spriteOf(play, bad).position.x), magnet == "{" ? 320 : 540);
            QCOMPARE(std::lround(spriteOf(play, good).position.y), 300);
        }
    }

    void moreTimeAddsSevenSecondsToWhatIsRunning()
    {
        QVERIFY(running(having("&")).empty());
        QVERIFY((running(having("sm&")) == Variables{{"lb-sticky", 27}, {"lb-energy", 12}}));
    }

    void endOfEffectsStopsThemAll()
    {
        for (const char* letters : {"gsmwpf>dc}", "*<{~", "W"}) {
            Play play = having(letters);
            play.run(2, play.holding({"left"}));
            give(play, "!");
            play.run(1);
            QVERIFY(running(play).empty());
            QCOMPARE(play.count("LB floor") + play.count("LB darkness"), 0);
            QCOMPARE(play.count("LB paddle"), 1);
        }
    }

    void surpriseActsAsAnyOtherBonus()
    {
        Play play = playing('d');
        const SpriteId surprise = drop(play, '?', paddleOf(play).position);
        std::set<std::string> became;
        for (int seed = 1; seed <= 400; ++seed) {
            Play caught = play;
            caught.world.random = Random(seed);
            caught.run(1);
            const std::string& type = play.program->game.types[spriteOf(caught, surprise).type]->name;
            became.insert(type);
            QCOMPARE(caught.variable("lives"), type == bonusType('l') ? 6 : 5);
        }
        QCOMPARE(became.size(), 28U);
        QVERIFY(!became.contains(bonusType('?')));
    }

    void jokerDoublesGoodFallingBonusesAndRemovesTheRest()
    {
        Play play = playing('d', '5');
        for (const char letter : std::string_view("l1s-dj?"))
            drop(play, letter, {320, 400});
        give(play, "j");
        QVERIFY((running(play) == Variables{{"lb-sticky", 40}}));
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.variable("lives"), 7);
        QCOMPARE(play.variable("score"), 1000);
        QCOMPARE(paddleOf(play).scale.x, 1);
        // The one that is still in its brick.
        QCOMPARE(play.count("#lb-bonus"), 1);
    }

    void losingALifeEndsEveryEffect()
    {
        Play play = having("+sp");
        throwBall(play, {100, 475}, 90);
        play.run(10);
        QVERIFY(running(play).empty());
        QCOMPARE(paddleOf(play).scale.x, 1);
    }
};

BRICKLOOP_SUITE(BrickSetBonusesTest)

} // namespace brickloop

#include "BrickSetBonusesTest.moc"
