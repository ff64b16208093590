#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class BehavioursTest : public QObject {
    Q_OBJECT

    static Play with(const std::string& behaviours) { return Play(ruleGame("", behaviours)); }
    static const Sprite& hero(const Play& play) { return *play.first("Hero"); }
    static double missBy(const Play& play, Vec2 place) { return (hero(play).position - place).length(); }

private Q_SLOTS:
    void moveSetsOffSlowsAndCaps()
    {
        Play plain = with(R""({"kind": "move", "speed": 60, "direction": 180})"");
        plain.run(30);
        COMPARE_NEAR(missBy(plain, {70, 100}), 0, 1e-9);
        Play dragged = with(R""({"kind": "move", "speed": 100, "drag": 1})"");
        dragged.run(60);
        COMPARE_NEAR(hero(dragged).speed, 100 / std::numbers::e, 1e-9);
        Play capped = with(R""({"kind": "gravity"}, {"kind": "move", "maxSpeed": 50})"");
        capped.run(60);
        QCOMPARE(hero(capped).speed, 50);
    }

    void gravityAndSpinAreSteady()
    {
        Play play = with(R""({"kind": "gravity", "strength": 120, "direction": -90}, {"kind": "spin", "speed": 200})"");
        play.run(60);
        COMPARE_NEAR(hero(play).velocity().y, -120, 1e-9);
        COMPARE_NEAR(hero(play).rotation, -160, 1e-9);
    }

    void keysMoveAtOneSpeedAndStopAtOnce()
    {
        Play play = with(
            R""({"kind": "move-with-keys", "left": "left", "right": "right", "up": "up", "down": "down", "speed": 60})"");
        play.run(10, play.holding({"left", "up"}));
        play.run(10, play.holding({"left", "right"}));
        play.run(10);
        COMPARE_NEAR(missBy(play, Vec2{100, 100} + Vec2::fromAngle(-135) * 10), 0, 1e-9);
    }

    void pointerLeadsOnlyWhileItMoves()
    {
        Play play = with(
            R""({"kind": "follow-pointer", "axes": "horizontal"}, {"kind": "move-with-keys", "right": "right", "speed": 60})"");
        Input input{.pointer = Vec2{40, 400}};
        play.run(1, input);
        COMPARE_NEAR(missBy(play, {40, 100}), 0, 1e-9);
        input.held = play.holding({"right"}).held;
        play.run(10, input);
        COMPARE_NEAR(missBy(play, {50, 100}), 0, 1e-9);
    }

    void thrustPushesASpriteTheWayThatItFaces()
    {
        Play play = with(
            R""({"kind": "turn-and-thrust", "left": "left", "right": "right", "thrust": "up", "turnSpeed": 180})"");
        play.run(30, play.holding({"left"}));
        play.run(12, play.holding({"up"}));
        play.run(10, play.holding({"right"}));
        COMPARE_NEAR((hero(play).velocity() - Vec2{0, -60}).length(), 0, 1e-9);
        COMPARE_NEAR(hero(play).rotation, -60, 1e-9);
    }

    void steeringTurnsNoFasterThanItCan()
    {
        Play hunter =
            with(R""({"kind": "steer", "toward": {"nearest": "Foe", "where": "it.hp = 5"}, "turnSpeed": 60})"");
        hunter.run(30);
        COMPARE_NEAR(hero(hunter).heading.angle(), 30, 1e-9);
        hunter.run(100);
        COMPARE_NEAR(hero(hunter).rotation, 90, 1e-9);
        Play turret = with(R""({"kind": "steer", "turns": "rotation"})"");
        turret.run(60, {.pointer = Vec2{150, 50}});
        COMPARE_NEAR(hero(turret).rotation, -45, 1e-9);
        QCOMPARE(hero(turret).heading.angle(), 0);
    }

    void softBounceLosesSpeedAndBlockingStops()
    {
        Play soft = with(R""({"kind": "move", "speed": 600},
                             {"kind": "bounce", "off": "Foe", "bounciness": 0.5, "leastAngle": 0, "variation": 0})"");
        soft.run(10);
        COMPARE_NEAR(hero(soft).velocity().x, -300, 1e-9);
        Play blocked = with(R""({"kind": "gravity"}, {"kind": "blocked", "by": "#enemy"})"");
        blocked.run(300);
        COMPARE_NEAR(missBy(blocked, {100, 280}), 0, 1e-3);
    }

    void edgesStopBounceWrapOrDestroy()
    {
        const auto leftFor20Ticks = [](const std::string& edges) {
            Play play =
                with(R""({"kind": "move", "speed": 600, "direction": 180}, {"kind": "edges", )"" + edges + R""(})"");
            play.run(20);
            return play;
        };
        COMPARE_NEAR(hero(leftFor20Ticks(R""("policy": "stop")"")).position.x, 10, 1e-3);
        COMPARE_NEAR(hero(leftFor20Ticks(R""("policy": "bounce")"")).position.x, 120, 1e-3);
        COMPARE_NEAR(hero(leftFor20Ticks(R""("policy": "wrap")"")).position.x, 560, 1e-3);
        COMPARE_NEAR(hero(leftFor20Ticks(R""("policy": "stop", "sides": "top-bottom")"")).position.x, -100, 1e-3);
        QCOMPARE(leftFor20Ticks(R""("policy": "destroy", "sides": "left")"").count("Hero"), 0);
    }

    void shooterKeepsItsCooldown()
    {
        Play play = with(R""({"kind": "shooter", "shot": "Shot", "while": "held('fire')", "cooldown": 0.25,
                              "direction": -90, "distance": 15, "sound": "Beep"})"");
        QVERIFY(play.run(10).empty());
        play.run(1, play.holding({"fire"}));
        QVERIFY((play.first("Shot")->position == Vec2{100, 85} && play.first("Shot")->velocity() == Vec2{0, -500}));
        QCOMPARE(play.run(60, play.holding({"fire"})).size(), 4U);
        QCOMPARE(play.count("Shot"), 5);
    }

    void lifetimeEndsOnItsTick()
    {
        Play play = with(R""({"kind": "lifetime", "seconds": 0.5})"");
        play.run(29);
        QCOMPARE(play.count("Hero"), 1);
        play.run(1);
        QCOMPARE(play.count("Hero"), 0);
    }

    void attachedSpriteTurnsAndIsDestroyedWithItsAnchor()
    {
        Game game =
            ruleGame(atStart(R""({"kind": "spawn", "type": "Shot"})""),
                     R""({"kind": "move", "speed": 60}, {"kind": "spin"}, {"kind": "lifetime", "seconds": 1.5})"");
        game.types[2].edit().behaviours = {
            {"attach", {{"x", std::string("30")}, {"turning", std::string("rotation-and-offset")}}}};
        Play play(game);
        play.run(60);
        COMPARE_NEAR((play.first("Shot")->position - Vec2{160, 130}).length(), 0, 1e-6);
        COMPARE_NEAR(play.first("Shot")->rotation, 90, 1e-6);
        play.run(30);
        QCOMPARE(play.count("Shot"), 0);
    }

    void cameraFollowsButStaysInTheLevel()
    {
        Game game = ruleGame("", R""({"kind": "move", "speed": 600}, {"kind": "camera-follow", "lag": 0})"");
        game.levels[0].edit().width = 1000;
        Play play(game);
        for (const double expected : {0, 180, 360}) {
            play.run(20);
            COMPARE_NEAR(play.world.camera.position.x, expected, 1e-9);
            QCOMPARE(play.world.camera.position.y, 0);
        }
    }
};

BRICKLOOP_SUITE(BehavioursTest)

} // namespace brickloop

#include "BehavioursTest.moc"
