#include "gamecore/playback/TimeMachine.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/playback/Why.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/TimeMachines.h"

namespace brickloop {

class TimeMachineTest : public QObject {
    Q_OBJECT

    /// The ball flies right at a pixel a tick and breaks the brick in tick 101. Each press of fire spawns a shot,
    /// which falls out of the level.
    static Game shootingGame(double ballSpeed = 60)
    {
        Game game = playableGame(R""("scoreVariable": "score", "variables": {"score": 0, "shots": 0, "unused": 0},
        "inputs": [{"name": "fire"}, {"name": "quit"}, {"name": "again"}],
        "types": [
          {"name": "Ball", "shape": {"kind": "circle", "radius": 5}, "variables": {"hits": 0},
           "behaviours": [{"kind": "edges", "policy": "wrap"}]},
          {"name": "Brick", "shape": {"kind": "box", "width": 20, "height": 20},
           "rules": [{"when": {"kind": "collision", "with": "Ball"},
                      "do": [{"kind": "add", "variable": "score", "value": 10}, {"kind": "destroy"},
                             {"kind": "add-sprite-value", "variable": "hits", "of": "other"}]}]},
          {"name": "Shot", "behaviours": [{"kind": "move", "speed": 600, "direction": 90},
                                          {"kind": "edges", "policy": "destroy"}]}],
        "rules": [{"when": {"kind": "pressed", "input": "fire"},
                   "do": [{"kind": "spawn", "type": "Shot", "x": "random(50, 600)"}, {"kind": "add", "variable": "shots"}]},
                  {"when": {"kind": "pressed", "input": "quit"}, "do": [{"kind": "win"}]},
                  {"when": {"kind": "pressed", "input": "again"}, "do": [{"kind": "restart-level"}]}])"");
        put(game, {.type = "Ball", .x = 100, .y = 100, .speed = ballSpeed});
        put(game, {.type = "Brick", .x = 215.5, .y = 100});
        return game;
    }

    static constexpr SpriteId ball = 1;
    static constexpr SpriteId brick = 2;
    static constexpr Input fire{.held = 1};
    static constexpr Input quit{.held = 2};
    static constexpr Input again{.held = 4};

    static void run(TimeMachine& machine, int ticks, const Input& input = {})
    {
        for (int tick = 0; tick < ticks; ++tick)
            machine.advance(input);
    }

    /// 300 ticks, with shots in ticks 11 and 151.
    static TimeMachine recorded(const Game& game = shootingGame())
    {
        return recordTicks(game, 300, [](int tick) { return tick == 11 || tick == 151 ? fire : Input(); });
    }

    static void change(TimeMachine& machine, const Game& game)
    {
        must(machine.setProgram(must(compileShared(game))));
        machine.work();
    }

    static double shots(const TimeMachine& machine)
    {
        return machine.world().variables[indexByName(machine.program().gameVariables, "shots")].number();
    }

private Q_SLOTS:
    void rewindingAnExampleGivesEveryOriginalHash_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << examplePath(name);
        for (const QFileInfo& game : QDir(sourcePath("tests/games")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(game.fileName())) << game.filePath();
    }

    void rewindingAnExampleGivesEveryOriginalHash()
    {
        QFETCH(const QString, path);
        const auto program = must(loadProgram(path));
        const Shared<Replay> replay = must(findReplay(program->game, "win"));
        TimeMachine machine = must(TimeMachine::begin(program, replay->start));
        Names hashes{machine.world().hash()};
        for (ReplayReader reader(program->game, *replay); !reader.atEnd();) {
            machine.advance(reader.next());
            hashes.push_back(machine.world().hash());
        }
        QVERIFY(machine.toReplay("win") == *replay);

        Random random(7);
        for (int rewind = 0; rewind < 25; ++rewind) {
            const int tick = random.below(machine.lastTick());
            machine.seek(tick);
            for (int at = tick; at <= std::min(tick + 90, machine.lastTick()); ++at) {
                QCOMPARE(machine.world().hash(), hashes[at]);
                machine.advance({});
            }
        }
    }

    void stepsBackByTicksAndOutOfAHalfTick()
    {
        TimeMachine machine = recorded();
        const std::string end = machine.world().hash();
        machine.stepPhase(fire);
        machine.stepPhase(fire);
        QVERIFY(machine.nextPhase() == TickPhase::Behaviours);
        QCOMPARE(machine.tick(), 300);
        machine.stepBack();
        QCOMPARE(machine.world().hash(), end);
        QCOMPARE(machine.lastTick(), 300);
        machine.stepBack();
        QCOMPARE(machine.tick(), 299);
        QCOMPARE(machine.trace().stretches.size(), 1U);

        machine.stepPhase(fire);
        int phases = 1;
        machine.advance(fire, [&](TickPhase phase) { QCOMPARE(static_cast<int>(phase), phases++); });
        QCOMPARE(phases, tickPhaseCount);
        QCOMPARE(machine.world().hash(), end);
    }

    void resumingReplacesTheFutureWithLiveInput()
    {
        TimeMachine machine = recorded();
        machine.seek(90);
        machine.resume();
        QCOMPARE(machine.lastTick(), 90);
        QCOMPARE(machine.life(brick).gone, Life::never);
        run(machine, 210);
        QCOMPARE(shots(machine), 1);
        const std::string end = machine.world().hash();
        machine.seek(0);
        machine.seek(300);
        QCOMPARE(machine.world().hash(), end);
        QCOMPARE(must(playReplay(machine.program(), machine.toReplay("run"))).hash(), end);
    }

    void marksCollisionsScoresAndDeaths()
    {
        const TimeMachine machine = recorded();
        QVERIFY((machine.marksAt(101) == Marks{true, true, true}));
        QVERIFY((machine.marksAt(machine.life(3).gone) == Marks{.death = true}));
        for (const int quiet : {-1, 0, 11, 100, 102, 301})
            QVERIFY(machine.marksAt(quiet) == Marks());
    }

    void changedGameReplaysInSlicesAndStaysAtItsTick()
    {
        TimeMachine machine = recorded();
        machine.seek(200);
        const std::string before = machine.world().hash();
        must(machine.setProgram(must(compileShared(shootingGame(30)))));
        int slices = 0;
        for (; !machine.isReady(); ++slices) {
            QCOMPARE(machine.world().hash(), before);
            int ticks = 0;
            machine.work([&] { return ++ticks < 20; });
        }
        QCOMPARE(slices, 11);
        QVERIFY(machine.hasWork());
        machine.work();
        TimeMachine fresh = recorded(shootingGame(30));
        fresh.seek(200);
        QCOMPARE(machine.world().hash(), fresh.world().hash());
        QCOMPARE(machine.lastTick(), 300);
    }

    void inputOutlivesAnEditThatEndsTheGameEarly()
    {
        TimeMachine machine = recorded();
        const std::string end = machine.world().hash();
        Game deadly = shootingGame();
        deadly.types[1].edit().rules[0].actions.push_back({"lose"});
        change(machine, deadly);
        QCOMPARE(machine.tick(), 101);
        QCOMPARE(machine.lastTick(), 101);
        QVERIFY(machine.isReady() && machine.isFinished());
        change(machine, shootingGame());
        QCOMPARE(machine.world().hash(), end);
    }

    void inputFollowsReorderedAndRenamedInputs()
    {
        TimeMachine machine = recorded();
        Game game = shootingGame();
        std::ranges::reverse(game.inputs);
        change(machine, game);
        QCOMPARE(shots(machine), 2);
        rename(game, RefKind::Input, "fire", "shoot");
        change(machine, game);
        QCOMPARE(shots(machine), 2);
    }

    void programWithoutTheStartIsRefused()
    {
        TimeMachine machine =
            must(TimeMachine::begin(must(compileShared(shootingGame())), {.overrides = {{"unused", 1}}}));
        run(machine, 5);
        Game game = shootingGame();
        game.variables.erase("unused");
        VERIFY_CONTAINS(errorOf(machine.setProgram(must(compileShared(game)))), "unused");
        run(machine, 5);
        QCOMPARE(machine.tick(), 10);
    }

    void trailShowsPastAndFutureAndFollowsAnEdit()
    {
        TimeMachine machine = recorded();
        machine.seek(50);
        machine.follow(ball);
        machine.work();
        QCOMPARE(machine.trail().size(), 301U + TimeMachine::foreseenTicks);
        COMPARE_NEAR(machine.trail().back().position.x, 580, 1e-6);

        // A placement in front of the ball gives it another id.
        Game game = shootingGame(120);
        Level& level = game.levels[0].edit();
        level.layers.insert(level.layers.begin(), Layer{"Behind"});
        level.layers[0].placements.append({.id = 9, .type = "Brick", .y = 400});
        change(machine, game);
        QCOMPARE(machine.followed(), 2U);
        COMPARE_NEAR(machine.trail()[200].position.x, 500, 1e-6);
        QCOMPARE(std::ranges::count(machine.trail(), true, &Trail::Point::isJump), 2);
        QCOMPARE(machine.tick(), 50);
    }

    void trailOfASpawnedSpriteSurvivesRenamingAndRewinding()
    {
        TimeMachine machine = recorded();
        machine.seek(160);
        machine.follow(machine.world().sprites.back().id);
        Game game = shootingGame();
        put(game, {.type = "Brick", .y = 400});
        rename(game, RefKind::Type, "Shot", "Bolt");
        change(machine, game);
        QCOMPARE(machine.followed(), 5U);
        QCOMPARE(machine.trail().front().tick, 151);
        QCOMPARE(machine.trail().back().tick, machine.life(5).gone - 1);

        machine.seek(100);
        machine.resume();
        QVERIFY(machine.trail().empty());
        run(machine, 3, fire);
        QCOMPARE(machine.trail().size(), 3U);
    }

    void liveInputReplacesTheForeseenTrail()
    {
        TimeMachine machine = recorded();
        machine.follow(ball);
        machine.work();
        run(machine, 1, again);
        machine.work();
        QCOMPARE(machine.trail().back().tick, 300);
    }

    void whyNamesTheTickAndTheActionThatChangedAValue()
    {
        TimeMachine machine = recorded();
        const Cause shot = whyValue(machine, "shots").value();
        QCOMPARE(shot.tick, 151);
        QCOMPARE(shot.location.describe(), "Game, rule 1, action 2");
        QCOMPARE(shot.before.number(), 1);
        QCOMPARE(shot.after.number(), 2);
        QCOMPARE(whyValue(machine, "hits", ball).value().location.describe(), "Sprite type “Brick”, rule 1, action 3");
        QVERIFY(!whyValue(machine, "unused"));
        QVERIFY(!whyValue(machine, "no such variable"));
        machine.seek(150);
        QCOMPARE(whyValue(machine, "shots").value().tick, 11);
        machine.seek(10);
        QVERIFY(!whyValue(machine, "shots"));
    }

    void whyNamesWhatDestroyedASprite()
    {
        TimeMachine machine = recorded();
        QCOMPARE(machine.vanished(), (std::vector<SpriteId>{4, brick, 3}));
        QCOMPARE(machine.life(brick).placement, 2);
        QVERIFY((machine.life(brick).lastPosition == Vec2{215.5, 100}));
        QCOMPARE(whyGone(machine, brick).value().tick, 101);
        QCOMPARE(whyGone(machine, brick).value().location.describe(), "Sprite type “Brick”, rule 1, action 2");
        QCOMPARE(whyGone(machine, 3).value().location.describe(), "Sprite type “Shot”, behaviour 2");
        QVERIFY(!whyGone(machine, ball));

        run(machine, 1, again);
        QVERIFY(whyGone(machine, ball).value().kind == Cause::Kind::WentWithLevel);
        QCOMPARE(whyGone(machine, ball).value().location.describe(), "Game, rule 3, action 1");
        QVERIFY(machine.vanished().empty());
        QCOMPARE(machine.life(6).placement, 2);
        machine.seek(100);
        QVERIFY(!whyGone(machine, brick));
    }

    void aRecordingSurvivesBeingSavedAsAReplay()
    {
        TimeMachine machine = recorded();
        run(machine, 5, quit);
        const Replay replay = machine.toReplay("mine");
        QVERIFY(replay.outcome == Outcome::Won);
        QCOMPARE(replay.ticks(), 301);

        TimeMachine loaded = must(TimeMachine::fromReplay(must(compileShared(shootingGame())), replay));
        loaded.seek(loaded.lastTick());
        QVERIFY(!loaded.isReady());
        loaded.work();
        QCOMPARE(loaded.world().hash(), machine.world().hash());
        QVERIFY(loaded.toReplay("mine") == replay);
    }

    void anyOrderOfCallsAgreesWithAPlainPlay()
    {
        Game deadly = shootingGame(200);
        deadly.types[1].edit().rules[0].actions.push_back({"lose"});
        const std::array programs{must(compileShared(shootingGame())), must(compileShared(shootingGame(400))),
                                  must(compileShared(deadly))};
        QVERIFY(rc::check([&] {
            TimeMachine machine = must(TimeMachine::begin(programs[0], {}));
            for (int call = 0; call < 40; ++call) {
                switch (anyInteger(0, 8)) {
                case 0: run(machine, anyInteger(1, 90)); break;
                case 1: run(machine, 2, anyInteger(0, 5) == 0 ? again : fire); break;
                case 2: machine.stepPhase(fire); break;
                case 3: machine.seek(anyInteger(0, machine.lastTick())); break;
                case 4: machine.stepBack(); break;
                case 5: machine.resume(); break;
                case 6: must(machine.setProgram(programs.at(anyInteger(0, 2)))); break;
                case 7: machine.follow(anyInteger(0, 4)); break;
                default: machine.work([left = anyInteger(1, 300)]() mutable { return --left > 0; });
                }
            }
            machine.work();
            machine.seek(machine.tick());
            RC_ASSERT(machine.isReady());

            const Replay replay = machine.toReplay("run");
            RC_ASSERT(must(playReplay(machine.program(), replay, machine.tick())).hash() == machine.world().hash());
            TimeMachine plain = must(TimeMachine::fromReplay(std::make_shared<Program>(machine.program()), replay));
            plain.work();
            plain.follow(machine.followed());
            plain.work();
            RC_ASSERT(std::ranges::equal(machine.trail(), plain.trail(), {}, &Trail::Point::position,
                                         &Trail::Point::position));
            for (int tick = 0; tick <= plain.lastTick(); ++tick)
                RC_ASSERT(machine.marksAt(tick) == plain.marksAt(tick));
            RC_ASSERT(machine.talliesAt(machine.tick()) == plain.talliesAt(machine.tick()));
        }));
    }

    void historyOfALargeGameStaysUnderItsCap()
    {
        constexpr std::size_t cap = 1'000'000;
        Game game = shootingGame();
        for (int index = 0; index < 1000; ++index)
            put(game, {.type = "Ball", .y = 300, .speed = 1.0 * index});
        TimeMachine machine = must(TimeMachine::begin(must(compileShared(game)), {}, cap));
        run(machine, 500);
        const std::string middle = machine.world().hash();
        run(machine, 500);
        QVERIFY(machine.bytes() < cap);
        machine.seek(500);
        QCOMPARE(machine.world().hash(), middle);
    }

    void recordingStopsWhenTheCapCannotBeKeptByDroppingCheckpoints()
    {
        Game game = shootingGame();
        game.rules[0].trigger = {"tick"};
        TimeMachine machine = must(TimeMachine::begin(must(compileShared(game)), {}, 100'000));
        run(machine, 5000);
        QVERIFY(machine.isFinished() && !machine.world().isOver());
        QVERIFY(machine.bytes() < 100'000);
    }
};

BRICKLOOP_SUITE(TimeMachineTest)

} // namespace brickloop

#include "TimeMachineTest.moc"
