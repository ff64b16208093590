#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class ActionsTest : public QObject {
    Q_OBJECT

    static Play after(const std::string& actions) { return Play(ruleGame(atStart(actions))); }

    static std::vector<double> hitPoints(const Play& play)
    {
        std::vector<double> points;
        for (const Sprite* foe : play.sprites("Foe"))
            points.push_back(play.variableOf(*foe, "hp"));
        return points;
    }

    static Play afterFire(const std::string& actions)
    {
        Play play(ruleGame(R""({"when": {"kind": "pressed", "input": "fire"}, "do": [)"" + actions + R""(]})""));
        play.run(1, play.holding({"fire"}));
        return play;
    }

private Q_SLOTS:
    void setAndAddRunInOrder()
    {
        const Play play = after(R""({"kind": "set", "variable": "a", "value": 5},
            {"kind": "add", "variable": "a", "value": "a * 2"},
            {"kind": "set-sprite-value", "variable": "ammo", "value": "a"},
            {"kind": "add-sprite-value", "variable": "x", "value": -30})"");
        QCOMPARE(play.variable("a"), 15);
        QCOMPARE(play.variableOf(*play.first("Hero"), "ammo"), 15);
        QCOMPARE(play.first("Hero")->position.x, 70);
    }

    void targetsPickByKindDistanceAndFilter()
    {
        const auto hurt = [](const std::string& target) {
            return hitPoints(after(R""({"kind": "add-sprite-value", "variable": "hp", "value": "-it.hp + 1", "of": )"" +
                                   target + R""(})""));
        };
        QCOMPARE(hurt(R""({"every": "#enemy"})""), (std::vector{1.0, 1.0}));
        QCOMPARE(hurt(R""({"nearest": "Foe"})""), (std::vector{1.0, 5.0}));
        QCOMPARE(hurt(R""({"nearest": "Foe", "where": "it.hp > 3"})""), (std::vector{3.0, 1.0}));
        QCOMPARE(hurt(R""({"every": "Foe", "within": 150})""), (std::vector{1.0, 5.0}));
        QCOMPARE(hurt(R""({"nearest": "Foe", "within": 50})""), (std::vector{3.0, 5.0}));
        QCOMPARE(hurt(R""("creator")""), (std::vector{3.0, 5.0}));
    }

    void setMotionKeepsWhatIsLeftEmpty()
    {
        Play play = after(R""({"kind": "set-motion", "speed": 60}, {"kind": "set-motion", "direction": 90})"");
        play.run(10);
        COMPARE_NEAR((play.first("Hero")->position - Vec2{100, 110}).length(), 0, 1e-9);
    }

    void moveToJumpsWithoutHitting()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "move-to", "x": 300, "y": "it.y"}]},
                           {"when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "lose"}]})""));
        play.run(3);
        QVERIFY((play.first("Hero")->position == Vec2{300, 100}));
        QVERIFY(!play.world.isOver());
    }

    void freePlaceIsInsideTheLevelAndClear()
    {
        Play play(
            ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "move-to-free-place", "clearance": 100}]})""));
        for (int tick = 0; tick < 200; ++tick) {
            const Vec2 before = play.first("Hero")->position;
            play.run(1);
            const Vec2 place = play.first("Hero")->position;
            QVERIFY(place != before && Rect({10, 10, 630, 470}).contains(place));
            for (const Sprite* foe : play.sprites("Foe"))
                QVERIFY((foe->position - place).length() >= 120);
        }
        QVERIFY(
            (after(R""({"kind": "move-to-free-place", "clearance": 900})"").first("Hero")->position == Vec2{100, 100}));
    }

    void spawnCountsItsCopiesFromEachAnchor()
    {
        const Play play = after(R""({"kind": "spawn", "type": "Shot", "at": {"every": "Foe"}, "count": "it.hp",
                                     "x": "index * 10", "direction": 90, "speed": 50, "rotation": "index"})"");
        const std::vector<const Sprite*> shots = play.sprites("Shot");
        QCOMPARE(shots.size(), 8U);
        QVERIFY((shots[2]->position == Vec2{220, 100}));
        QVERIFY((shots[7]->position == Vec2{140, 300}));
        QVERIFY((shots[7]->velocity() == Vec2{0, 50}));
        QCOMPARE(shots[7]->rotation, 4);
        QCOMPARE(shots[7]->creator, play.first("Hero")->id);
    }

    void destroyRemovesOnlyItsTargets()
    {
        QCOMPARE(hitPoints(after(R""({"kind": "destroy", "target": {"nearest": "Foe"}})"")), std::vector{5.0});
    }

    void changeOfTypeKeepsIdAndVariablesAndAddsTheNewTypes()
    {
        const Play play = after(
            R""({"kind": "change-type", "type": "Foe"}, {"kind": "set", "variable": "a", "value": "count('Foe')"})"");
        const Sprite& changed = *play.first("Foe");
        QCOMPARE(changed.id, 1U);
        QCOMPARE(changed.drawing, 0);
        QCOMPARE(play.variableOf(changed, "ammo"), 7);
        QCOMPARE(play.variableOf(changed, "hp"), 3);
        QCOMPARE(play.variable("a"), 3);
    }

    void changedDrawingDropsTheOldStoryboard()
    {
        const std::string blink = R""({"kind": "play-storyboard", "storyboard": "Blink"})"";
        QCOMPARE(after(blink).first("Hero")->playback.storyboard, 0);
        const Play play = after(blink + R""(, {"kind": "change-drawing", "drawing": "Plain"}, )"" + blink);
        QCOMPARE(play.first("Hero")->drawing, 0);
        QCOMPARE(play.first("Hero")->playback.storyboard, -1);
    }

    void soundPlaysOnceInATick()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"},
                            "do": [{"kind": "play-sound", "sound": "Beep"}, {"kind": "play-sound", "sound": "Beep"}]})""));
        QCOMPARE(play.run(2), (Names{"Beep", "Beep"}));
    }

    void effectOutlivesItsSpriteForOnePass()
    {
        Play play = after(R""({"kind": "play-effect", "effect": "Flash", "scale": 2}, {"kind": "destroy"})"");
        play.run(29);
        QCOMPARE(play.world.effects.size(), 1U);
        QVERIFY((play.world.effects[0].position == Vec2{100, 100} && play.world.effects[0].scale == Vec2{2, 2}));
        play.run(1);
        QVERIFY(play.world.effects.empty());
    }

    void shakeLeavesTheCameraWhereItIs()
    {
        const Camera camera = after(R""({"kind": "shake-camera", "strength": 9, "seconds": 2})"").world.camera;
        QCOMPARE(camera.shakeStrength, 9);
        QCOMPARE(camera.shakeEnd, 2);
        QVERIFY(camera.position == Vec2());
    }

    void timerIsReplacedStoppedAndGoesWithItsOwner()
    {
        const Play play = after(R""({"kind": "start-timer", "timer": "t", "seconds": 5, "on": {"every": "Foe"}},
            {"kind": "start-timer", "timer": "t", "seconds": 1}, {"kind": "start-timer", "timer": "t", "seconds": 2},
            {"kind": "start-timer", "timer": "t", "seconds": 3, "on": "self"},
            {"kind": "set", "variable": "a", "value": "timeLeft('t')"},
            {"kind": "stop-timer", "timer": "t", "on": "self"}, {"kind": "stop-timer", "timer": "never started"},
            {"kind": "set", "variable": "b", "value": "timeLeft('t')"},
            {"kind": "destroy", "target": {"nearest": "Foe"}})"");
        QCOMPARE(play.variable("a"), 3);
        QCOMPARE(play.variable("b"), 2);
        QCOMPARE(play.world.timers.size(), 2U);
    }

    void firstOutcomeOfATickStands()
    {
        QCOMPARE(afterFire(R""({"kind": "win"}, {"kind": "lose"})"").world.outcome, Outcome::Won);
        QCOMPARE(afterFire(R""({"kind": "lose"}, {"kind": "win"})"").world.outcome, Outcome::Lost);
    }

    void onlyGameVariablesCarryOverToALevel()
    {
        const std::string before = R""({"kind": "add", "variable": "a"}, {"kind": "start-timer", "timer": "t"},
                                       {"kind": "destroy", "target": {"every": "Foe"}}, )"";
        for (const char* leave : {R""({"kind": "next-level"})"", R""({"kind": "go-to-level", "level": "Two"})""}) {
            const Play play = afterFire(before + leave);
            QCOMPARE(play.world.level, 1);
            QCOMPARE(play.variable("a"), 1);
            QVERIFY(play.world.sprites.empty() && play.world.timers.empty());
        }
        const Play again = afterFire(before + R""({"kind": "restart-level"})"");
        QCOMPARE(again.count("Foe"), 2);
        QCOMPARE(again.variable("a"), 1);
    }

    void passingTheLastLevelWins()
    {
        Game game = ruleGame(atStart(R""({"kind": "next-level"})""));
        game.levels.pop_back();
        QCOMPARE(Play(game).world.outcome, Outcome::Won);
    }
};

BRICKLOOP_SUITE(ActionsTest)

} // namespace brickloop

#include "ActionsTest.moc"
