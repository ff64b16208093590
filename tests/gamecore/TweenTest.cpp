#include "gamecore/compile/Compile.h"
#include "gamecore/draw/Artist.h"
#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class TweenTest : public QObject {
    Q_OBJECT

    static constexpr auto countsFinishes =
        R""(, {"when": {"kind": "tween-finished"}, "do": [{"kind": "add", "variable": "a"}]})"";

private Q_SLOTS:
    void everyEasingEndsExactlyAndFiresFinishedOnce()
    {
        for (const std::string& easing : findField<Keyframe>("easing")->choices) {
            Play play(ruleGame(
                atStart(withText(R""({"kind": "glide-to", "x": "33.3", "y": "17.1", "seconds": "0.5", "easing": "$"})"",
                                 easing)) +
                countsFinishes));
            play.run(29);
            QCOMPARE(play.variable("a"), 0);
            play.run(30);
            QVERIFY2(play.first("Hero")->position == (Vec2{33.3, 17.1}) && play.variable("a") == 1, easing.c_str());
        }
    }

    void valuesPassThroughTheMiddle()
    {
        Play play(ruleGame(
            atStart(
                R""({"kind": "set-sprite-value", "variable": "rotation", "value": "170"}, {"kind": "turn-to", "angle": "-150"},
            {"kind": "set-sprite-value", "variable": "scaleX", "value": "-1"}, {"kind": "scale-to", "scale": "3"}, {"kind": "fade-to"},
            {"kind": "tween", "variable": "b", "value": "100", "easing": "quadratic", "mode": "in"},
            {"kind": "tween", "variable": "self.ammo", "value": "9"})"") +
            countsFinishes));
        play.run(30);
        const Sprite& hero = *play.first("Hero");
        COMPARE_NEAR(hero.rotation, -170, 1e-6);
        COMPARE_NEAR(hero.scale.x, -2, 1e-6);
        COMPARE_NEAR(hero.opacity, 0.5, 1e-6);
        COMPARE_NEAR(play.variable("b"), 25, 1e-6);
        COMPARE_NEAR(play.variableOf(hero, "ammo"), 8, 1e-6);
        play.run(30);
        QCOMPARE(play.variable("a"), 4);
    }

    void aGlideHitsWhatItPassesAndStopsAtAWall()
    {
        const std::string rules =
            atStart(R""({"kind": "glide-to", "x": "600", "seconds": "0"})"") +
            R""(, {"when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "add", "variable": "b"}]})"";
        Play free(ruleGame(rules));
        free.run(1);
        QCOMPARE(free.first("Hero")->position.x, 600);
        QCOMPARE(free.variable("b"), 1);
        Play blocked(ruleGame(rules, R""({"kind": "blocked", "by": "Foe"})""));
        blocked.run(5);
        COMPARE_NEAR(blocked.first("Hero")->position.x, 180, 1e-3);
    }

    void aGlideThatIsAskedForInEveryTickIsNotRestarted()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "glide-to", "y": "40"}]})""));
        play.run(61);
        QCOMPARE(play.first("Hero")->position.y, 40);
    }

    void stoppingANamedTweenSparesOthersAndFiresNoTrigger()
    {
        Play play(ruleGame(atStart(R""({"kind": "glide-to", "y": "0", "name": "rise"}, {"kind": "fade-to"},
            {"kind": "wait", "seconds": "0.5", "do": [{"kind": "stop-tween", "name": "rise"}]})"") +
                           countsFinishes));
        play.run(90);
        COMPARE_NEAR(play.first("Hero")->position.y, 50, 1e-6);
        QCOMPARE(play.first("Hero")->opacity, 0);
        QCOMPARE(play.variable("a"), 1);
    }

    void aTweenIsRemovedWithItsSprite()
    {
        Play play(ruleGame(atStart(
            R""({"kind": "glide-to", "y": "0", "target": {"every": "Foe"}}, {"kind": "wait", "seconds": "0.1", "do": [{"kind": "destroy", "target": {"nearest": "Foe"}}]})"")));
        play.run(10);
        QCOMPARE(play.world.tweens.size(), 1U);
    }

    void aZoomedCameraShowsLessAndMovesThePointer()
    {
        Play play(ruleGame(
            atStart(
                R""({"kind": "zoom-camera", "zoom": "2"}, {"kind": "move-camera", "x": "0", "y": "200", "seconds": "0.5"})"") +
            R""(, {"when": {"kind": "clicked"}, "do": [{"kind": "set", "variable": "a", "value": "pointerX + cameraX"},
                                                                 {"kind": "set", "variable": "b", "value": "cameraY"}]})""));
        play.run(31);
        play.run(1, {.pointer = Vec2{200, 40}, .pointerDown = true});
        QCOMPARE(play.variable("a"), 100);
        QCOMPARE(play.variable("b"), 80);

        Game game = play.program->game;
        game.drawings[1].edit().parts[0].fill = Paint::solid({});
        const DrawList list = Artist().drawWorld(*must(compileShared(game)), play.world);
        QCOMPARE(list.items.size(), 1U);
        QVERIFY(list.items[0].transform.offset == (Vec2{200, 40}) && list.items[0].transform.xAxis.x == 2);
    }

    void aGlideHoldsGravityOffAndGoesOnThroughAWrap()
    {
        Play play(ruleGame(
            atStart(R""({"kind": "glide-to", "x": "-200", "y": "100", "easing": "linear"})"") +
                R""(, {"when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "add", "variable": "b"}]})"",
            R""({"kind": "gravity"}, {"kind": "edges"})""));
        play.run(60);
        COMPARE_NEAR(play.first("Hero")->position.x, 460, 1e-6);
        QCOMPARE(play.first("Hero")->speed + play.variable("b"), 0);
    }

    void aTweenKeepsUpWithAGoalThatMoves()
    {
        Play play(ruleGame(
            R""({"when": {"kind": "tick"}, "do": [{"kind": "tween", "variable": "b", "value": "100 * time", "seconds": "0.25"},
            {"kind": "turn-to", "angle": "120"}]}, )"" +
            atStart(R""({"kind": "set-sprite-value", "variable": "rotation", "value": "-150"})"")));
        play.run(61);
        QVERIFY(play.variable("b") > 75);
        COMPARE_NEAR(play.first("Hero")->rotation, 120, 1e-6);
    }
};

BRICKLOOP_SUITE(TweenTest)

} // namespace brickloop

#include "TweenTest.moc"
