#include "tests/gamecore/MotionScene.h"

namespace brickloop {

class ContactTest : public QObject {
    Q_OBJECT

    /// Safe and Mortal are both tagged hero, and Rock and Lava ground.
    static Game contactGame(const std::string& rule)
    {
        return playableGame(R""("variables": {"safe": 0, "dies": 0, "tagged": 0}, "types": [
          {"name": "Lava", "tags": ["ground"], "shape": {"kind": "box"}},
          {"name": "Rock", "tags": ["ground"], "shape": {"kind": "box"}},
          {"name": "Safe", "tags": ["hero"], "shape": {"kind": "box"}, "rules": [
            {"when": {"kind": "collision", "with": "Lava"}, "do": [{"kind": "add", "variable": "safe"}]}]},
          {"name": "Mortal", "tags": ["hero"], "shape": {"kind": "box"}, "rules": [
            {"when": {"kind": "collision", "with": "Lava"}, "do": [{"kind": "add", "variable": "dies"}]}]}],
          "rules": [{"for": "#hero", "when": {"kind": "collision", "with": "#ground"},
                     "do": [{"kind": "add", "variable": "tagged"}]}, )"" +
                            rule + R""(])"");
    }

    static Play onTopOfEachOther(Game game, const Names& types)
    {
        for (const std::string& type : types)
            put(game, {.type = type, .x = 100, .y = 100});
        Play play(game);
        play.run(150);
        return play;
    }

private Q_SLOTS:
    void changeOfTypeFiresTheNewTypesRulesForAnOngoingContact()
    {
        const Game game = contactGame(R""({"for": "Safe", "when": {"kind": "every", "seconds": "1"},
                                       "do": [{"kind": "change-type", "type": "Mortal"}]})"");
        for (const Names& order : {Names{"Lava", "Safe"}, Names{"Safe", "Lava"}}) {
            const Play play = onTopOfEachOther(game, order);
            QCOMPARE(play.variable("safe"), 1);
            QCOMPARE(play.variable("dies"), 1);
            QCOMPARE(play.variable("tagged"), 1);
        }
    }

    void collisionRuleFiresWhenTheTouchedSpriteChangesType()
    {
        const Game game = contactGame(R""({"for": "Rock", "when": {"kind": "every", "seconds": "1"},
                                       "do": [{"kind": "change-type", "type": "Lava"}]})"");
        for (const Names& order : {Names{"Rock", "Mortal"}, Names{"Mortal", "Rock"}}) {
            const Play play = onTopOfEachOther(game, order);
            QCOMPARE(play.variable("dies"), 1);
            QCOMPARE(play.variable("tagged"), 1);
        }
    }

    void changeOfTypeBetweenAContactAndItsRulesFiresThemOnce()
    {
        const Game game = contactGame(R""({"for": "Safe", "when": {"kind": "collision", "with": "Rock"},
                                       "do": [{"kind": "change-type", "type": "Mortal"}]})"");
        const Play play = onTopOfEachOther(game, {"Safe", "Rock", "Lava"});
        QCOMPARE(play.variable("safe"), 0);
        QCOMPARE(play.variable("dies"), 1);
        QCOMPARE(play.variable("tagged"), 2);
    }

    void collisionRuleKnowsTheSide()
    {
        const std::map<std::string, double> sides{{"right", 0}, {"bottom", 90}, {"left", 180}, {"top", 270}};
        for (const std::string& response : {MotionScene::blocked(), MotionScene::bounce(1), std::string()}) {
            for (const auto& [side, direction] : sides) {
                for (int round = 0; round < 8; ++round) {
                    MotionScene scene(MotionScene::Form::Circle, response);
                    scene.game.types[1].edit().rules[0].trigger = {"collision",
                                                                   {{"with", std::string("Wall")}, {"side", side}}};
                    scene.down = 90 * (round % 4);
                    scene.wall({320, 300}, {100, 20});
                    scene.thing({320, 240}, {0, 600});
                    if (round >= 4)
                        std::ranges::reverse(scene.placements);
                    Play play = scene.play();
                    play.run(20);
                    QCOMPARE(play.variable("hits"), scene.down == direction ? 1 : 0);
                }
            }
        }
    }

    void worldHoldsEachContactWithItsNormal()
    {
        MotionScene scene(MotionScene::Form::Box, MotionScene::gravity() + MotionScene::blocked(), true);
        scene.thing({320, 282});
        scene.wall({320, 300}, {100, 20});
        scene.thing({320, 266});
        Play play = scene.play();
        play.run(10);
        QVERIFY((play.world.contacts == std::vector<Contact>{{1, 2, {0, -1}, 1, 0}, {1, 3, {0, 1}, 1, 1}}));
    }

    void traceTellsWhatATouchDidAndWhy()
    {
        using Did = Trace::Touch::Result;
        const std::string edges = R""({"kind": "edges", "policy": "stop"})"";
        for (const auto& [behaviours, y, result, after, cause] :
             {std::tuple(edges + ", " + MotionScene::bounce(0.5, true), 280.0, Did::Bounced, -300.0, "behaviour 2"),
              {MotionScene::blocked(), 280, Did::Stopped, 0, "behaviour 1"},
              {edges, 470, Did::Stopped, 0, "behaviour 1"},
              {edges, 280, Did::Touched, 600, ""}}) {
            MotionScene scene(MotionScene::Form::Circle, behaviours);
            scene.wall({320, 300}, {100, 20});
            scene.thing({320, y}, {0, 600});
            Play play = scene.play();
            Trace trace;
            step(*play.program, play.world, {}, tickSeconds, &trace);
            QCOMPARE(trace.touches.size(), 1U);
            const Trace::Touch& touch = trace.touches[0];
            QVERIFY(touch.result == result);
            COMPARE_NEAR(touch.before.y, 600, 1e-9);
            COMPARE_NEAR(touch.after.y, after, 1e-9);
            QCOMPARE(touch.cause != nullptr, result != Did::Touched);
            QVERIFY(!touch.cause || touch.cause->describe().ends_with(cause));
        }
    }
};

BRICKLOOP_SUITE(ContactTest)

} // namespace brickloop

#include "ContactTest.moc"
