#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

class StepperTest : public QObject {
    Q_OBJECT

    static Game ballAndBrick()
    {
        Game game = playableGame(R""("variables": {"score": 0},
        "types": [
          {"name": "Ball", "shape": {"kind": "circle", "radius": 5},
           "behaviours": [{"kind": "bounce", "off": "Brick", "leastAngle": 0, "variation": 0}]},
          {"name": "Brick", "shape": {"kind": "box", "width": 40, "height": 20},
           "rules": [{"when": {"kind": "collision", "with": "Ball"},
                      "do": [{"kind": "add", "variable": "score", "value": 10}, {"kind": "destroy"}]}]}])"");
        put(game, {.type = "Ball", .x = 100, .y = 125, .direction = -90, .speed = 1800});
        put(game, {.type = "Brick", .x = 100, .y = 100});
        return game;
    }

private Q_SLOTS:
    void phasesAndTracesNeverChangeTheResult()
    {
        for (const QString& name : exampleNames()) {
            const auto program = must(loadProgram(examplePath(name)));
            const Shared<Replay> replay = must(findReplay(program->game, "win"));
            World whole = must(startWorld(*program, replay->start));
            World stepped = whole;
            for (ReplayReader reader(program->game, *replay); whole.ticks < 1200 && !whole.isOver();) {
                const Input input = reader.next();
                Trace trace{{true, stepped.sprites.back().id}};
                Stepper stepper(*program, stepped, input, tickSeconds, &trace);
                for (int phase = 0; phase < tickPhaseCount; ++phase) {
                    QVERIFY(stepper.nextPhase() == static_cast<TickPhase>(phase));
                    stepper.runPhase();
                }
                QVERIFY(!stepper.nextPhase());
                const Events traced = stepper.takeEvents();
                const Events plain = step(*program, whole, input);
                QCOMPARE(traced.sounds, plain.sounds);
                QCOMPARE(traced.steps, plain.steps);
                QCOMPARE(stepped.hash(), whole.hash());
            }
        }
    }

    void theWorldCanBeReadBetweenPhases()
    {
        Play play(ballAndBrick());
        Stepper stepper(*play.program, play.world, {});
        const auto runUpTo = [&](TickPhase phase) {
            while (stepper.nextPhase() != phase)
                stepper.runPhase();
        };
        runUpTo(TickPhase::Movement);
        QCOMPARE(play.world.time, tickSeconds);
        QCOMPARE(play.first("Ball")->position.y, 125);
        runUpTo(TickPhase::Rules);
        COMPARE_NEAR(play.first("Ball")->position.y, 135, 1e-3);
        QCOMPARE(play.variable("score"), 0);
        runUpTo(TickPhase::Cleanup);
        QCOMPARE(play.variable("score"), 10);
        QVERIFY(!play.world.sprites[1].alive);
        stepper.runPhase();
        QCOMPARE(play.world.spriteCount(), 1);
    }

    void traceHoldsTheWayTheContactAndTheCauses()
    {
        Play play(ballAndBrick());
        Trace trace;
        step(*play.program, play.world, {}, tickSeconds, &trace);

        QCOMPARE(trace.stretches.size(), 2U);
        COMPARE_NEAR(trace.stretches[0].from.y, 125, 1e-3);
        COMPARE_NEAR(trace.stretches[0].to.y, 115, 1e-3);
        COMPARE_NEAR(trace.stretches[1].to.y, 135, 1e-3);
        QCOMPARE(trace.touches.size(), 1U);
        QCOMPARE(trace.touches[0].other, 2U);
        COMPARE_NEAR((trace.touches[0].point - Vec2{100, 110}).length(), 0, 1e-3);
        QVERIFY((trace.touches[0].normal == Vec2{0, 1}));
        QCOMPARE(trace.collisions, 1);
        QVERIFY(trace.gridCellSize > 0 && trace.gridArea.contains({100, 100}));

        QCOMPARE(trace.changes.size(), 1U);
        QCOMPARE(trace.changes[0].after.number(), 10);
        QCOMPARE(trace.changes[0].cause->describe(), "Sprite type “Brick”, rule 1, action 1");
        QCOMPARE(trace.deaths.size(), 1U);
        QCOMPARE(trace.deaths[0].cause->describe(), "Sprite type “Brick”, rule 1, action 2");
    }

    void faultCutsTheTickShort()
    {
        Game game = ballAndBrick();
        game.types[0].edit().behaviours.push_back({"spin", {{"speed", std::string("1 / score")}}});
        Play play(game);
        Stepper stepper(*play.program, play.world, {});
        int phases = 0;
        for (; stepper.nextPhase(); ++phases)
            stepper.runPhase();
        QCOMPARE(phases, 3);
        QCOMPARE(play.world.fault, "Sprite type “Ball”, behaviour 2: Division by zero.");
    }
};

BRICKLOOP_SUITE(StepperTest)

} // namespace brickloop

#include "StepperTest.moc"
