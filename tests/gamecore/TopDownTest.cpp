#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

/// Acceleration and braking of the behaviour move-with-keys.
class TopDownTest : public QObject {
    Q_OBJECT

    static Play walking(const std::string& fields, const std::string& behaviours = "")
    {
        Game game = playableGame(withText(withText(R""(
            "inputs": [{"name": "left"}, {"name": "right"}, {"name": "down"}],
            "types": [{"name": "Hero", "behaviours": [
                {"kind": "move-with-keys", "left": "left", "right": "right", "speed": 120$}$]}])"",
                                                   fields),
                                          behaviours));
        put(game, {.type = "Hero"});
        return Play(game);
    }

    static Vec2 velocityAfter(Play& play, int ticks, const Names& held = {})
    {
        play.run(ticks, play.holding(held));
        return play.first("Hero")->velocity();
    }

private Q_SLOTS:
    void aWalkerSpeedsUpAndSlowsAtItsAcceleration()
    {
        Play play = walking(R""(, "acceleration": 240)"");
        COMPARE_NEAR(velocityAfter(play, 15, {"right"}).x, 60, 1e-9);
        COMPARE_NEAR(velocityAfter(play, 60, {"right"}).x, 120, 1e-9);
        COMPARE_NEAR(velocityAfter(play, 15).x, 60, 1e-9);
        QCOMPARE(velocityAfter(play, 16).length(), 0.0);
    }

    void aDiagonalIsNoQuicker()
    {
        Play play = walking(R""(, "down": "down", "acceleration": 240)"");
        COMPARE_NEAR(velocityAfter(play, 15, {"right", "down"}).length(), 60, 1e-9);
        COMPARE_NEAR(velocityAfter(play, 60, {"right", "down"}).length(), 120, 1e-9);
    }

    void brakingAloneStartsAtOnceAndSlides()
    {
        Play play = walking(R""(, "braking": 60)"");
        COMPARE_NEAR(velocityAfter(play, 1, {"left"}).x, -120, 1e-9);
        COMPARE_NEAR(velocityAfter(play, 60).x, -60, 1e-9);
    }

    void theOppositeKeyBrakesAsHardAsLettingGo()
    {
        Play play = walking(R""(, "acceleration": 120, "braking": 720)"");
        velocityAfter(play, 70, {"right"});
        COMPARE_NEAR(velocityAfter(play, 5, {"left"}).x, 60, 1e-9);
    }

    void anAxisWithNoInputsIsLeftToGravity()
    {
        Play play = walking(R""(, "acceleration": 240)"", R""(, {"kind": "gravity", "strength": 600})"");
        const Vec2 velocity = velocityAfter(play, 15, {"right"});
        COMPARE_NEAR(velocity.x, 60, 1e-6);
        COMPARE_NEAR(velocity.y, 150, 1e-6);
    }
};

BRICKLOOP_SUITE(TopDownTest)

} // namespace brickloop

#include "TopDownTest.moc"
