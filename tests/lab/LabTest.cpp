#include "gamecore/playback/Lab.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <bit>

namespace brickloop {

class LabTest : public QObject {
    Q_OBJECT

    static Lab labOf(const LabSetup& setup)
    {
        return must(Lab::begin(must(loadProgram(":/lessons/rocket")), {}, {}, setup));
    }

    static double gameSeconds(const Lab& lab, int copy) { return lab.copies()[copy].lastFrame().gameSeconds; }

    /// How often a dart that flies at a thin, soft target is felt to touch it.
    static double touches(int speed, bool sweeps)
    {
        const Game game = gameFromJson(R"("variables": {"touches": 0}, "types": [
            {"name": "Target", "shape": {"kind": "box", "width": 4, "height": 100}},
            {"name": "Dart", "shape": {"kind": "circle", "radius": 2}, "rules": [
                {"when": {"kind": "collision", "with": "Target"}, "do": [{"kind": "add", "variable": "touches"}]}]}],
            "levels": [{"layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Target", "x": 110},
                {"id": 2, "type": "Dart", "speed": )" +
                                       std::to_string(speed) + "}]}]}]");
        Lab lab = must(Lab::begin(must(compileShared(game)), {}, {}, {.copies = {{.sweeps = sweeps}}}));
        lab.advance(2);
        return lab.copies()[0].world().variables[0].number();
    }

    /// A sprite that counts each player's presses and its own clicks, and shoots for each press.
    static Game tappingGame()
    {
        return gameFromJson(R"("players": 4, "inputs": [{"name": "fire", "keys": ["Space"]}],
            "variables": {"presses": 0, "clicks": 0}, "types": [
            {"name": "Shot"},
            {"name": "Gun", "shape": {"kind": "circle", "radius": 10}, "rules": [
                {"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "add", "variable": "presses"},
                    {"kind": "spawn", "type": "Shot", "at": "self", "speed": "100"}]},
                {"when": {"kind": "clicked"}, "do": [{"kind": "add", "variable": "clicks"}]}]}],
            "levels": [{"layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Gun", "x": 50, "y": 50}]}]}])");
    }

    /// The runs, twenty times over, played to their end by a fixed copy and by a variable one at 10 fps.
    static Lab tapped(const std::vector<Replay::Run>& runs)
    {
        Replay replay;
        for (int turn = 0; turn < 20; ++turn)
            replay.runs.insert(replay.runs.end(), runs.begin(), runs.end());
        Lab lab = must(Lab::begin(must(compileShared(tappingGame())), {}, replay,
                                  {.copies = {{{}, 0.4}, {{Loop::Kind::Variable, 10}}}}));
        lab.advance(60);
        return lab;
    }

    static double variable(const Lab& lab, int copy, const std::string& name)
    {
        const LabCopy& run = lab.copies()[copy];
        return run.world().variables[indexByName(run.program().gameVariables, name)].number();
    }

private Q_SLOTS:
    void aSlowCopyHearsEveryShortTapReleaseAndClick()
    {
        const Lab taps = tapped({{.ticks = 16}, {.ticks = 1, .held = {"fire"}}});
        const Lab releases = tapped({{.ticks = 1}, {.ticks = 16, .held = {"fire"}}});
        // The pointer has left the sprite by the time that the next step begins.
        const Lab clicks = tapped(
            {{.ticks = 16, .pointer = Vec2{300, 300}}, {.ticks = 1, .pointer = Vec2{50, 50}, .pointerDown = true}});
        for (const int copy : {0, 1}) {
            QCOMPARE(variable(taps, copy, "presses"), 20);
            QCOMPARE(variable(releases, copy, "presses"), 20);
            QCOMPARE(variable(clicks, copy, "clicks"), 20);
            QCOMPARE(taps.copies()[copy].lostPresses(), 0);
            QCOMPARE(taps.copies()[copy].lastFrame().differences, 0);
        }
        QVERIFY(taps.isFinished());
    }

    void tapsThatComeFasterThanStepsAreCountedAndShowAsDrift()
    {
        const Lab lab = tapped({{.ticks = 2}, {.ticks = 2, .held = {"fire"}}});
        QCOMPARE(variable(lab, 0, "presses"), 20);
        QCOMPARE(lab.copies()[0].lastFrame().drift, 0);
        const LabCopy& slow = lab.copies()[1];
        QVERIFY(slow.lostPresses() > 5);
        QCOMPARE(variable(lab, 1, "presses") + slow.lostPresses(), 20);
        // The missing shots, and the count of presses.
        QCOMPARE(slow.lastFrame().differences, slow.lostPresses() + 1);
        QVERIFY(slow.lastFrame().drift > 5);
    }

    void aSpriteThatOnlyOneRunHasIsDrift()
    {
        const Program program = *must(compileShared(tappingGame()));
        World idle = must(startWorld(program, {}));
        World fired = idle;
        for (int tick = 0; tick <= 30; ++tick) {
            step(program, idle, {});
            step(program, fired, {.held = 1});
        }
        for (const Drift drift : {measureDrift(idle, fired, 0), measureDrift(fired, idle, 0)}) {
            QCOMPARE(qRound(drift.pixels), 50);
            QCOMPARE(drift.differences, 2);
        }
    }

    void everyCopyGetsTheInputOfAllFourPlayers()
    {
        const auto program = must(loadProgram(examplePath("tanks")));
        const LabSetup setup{
            .copies = {{{}, 0.4}, {{Loop::Kind::FlatOut}, 4}, {{Loop::Kind::Sleep, 24}}, {{Loop::Kind::Variable, 10}}}};
        const Shared<Replay> win = must(findReplay(program->game, "win"));
        Lab whole = must(Lab::begin(program, win->start, win, setup));
        whole.advance(3600);
        for (const int copy : {0, 1, 2})
            QCOMPARE(whole.copies()[copy].world().hash(), must(playReplay(*program, *win)).hash());

        // The last tick taps a button of each player.
        const Sticks sticks{{{1, 2}, {3, 4}, {5, 6}, {7, 8}}};
        const Replay::Run taps{1, {"up", "2:left", "3:fire", "4:right"}, {}, false, 0b1110, sticks};
        const Replay replay{.runs = {{.ticks = 20, .joined = taps.joined}, taps}};
        Lab lab = must(Lab::begin(program, {}, replay, setup));
        lab.advance(10);
        for (const LabCopy& copy : lab.copies()) {
            const Input& heard = copy.world().input;
            QCOMPARE(std::popcount(heard.held), 4);
            for (const std::string& button : taps.held)
                QVERIFY(heard.holds(buttonNamed(program->game, button)));
            QCOMPARE(heard.joined, taps.joined);
            QVERIFY(heard.sticks == sticks);
        }
    }

    void tickLoopsPlayAReplayToItsOwnHashAndAVariableStepDoesNot()
    {
        const auto program = must(loadProgram(sourcePath("tests/games/pong")));
        const Shared<Replay> replay = must(findReplay(program->game, "win"));
        Lab lab = must(Lab::begin(
            program, replay->start, replay,
            {.copies = {{{}, 0.4}, {{Loop::Kind::FlatOut}, 4}, {{Loop::Kind::Sleep, 24}}, {{Loop::Kind::Variable}}},
             .jitter = 0.02}));
        lab.advance(3600);
        QVERIFY(lab.isFinished());
        const World expected = must(playReplay(*program, *replay));
        for (const int copy : {0, 1, 2})
            QCOMPARE(lab.copies()[copy].world().hash(), expected.hash());
        QVERIFY(lab.copies()[3].world().variables != expected.variables);
    }

    void everyExampleRunsUnderEveryLoopAndOnlyTheFixedOneStaysExact()
    {
        for (const QString& name : exampleNames()) {
            const auto program = must(loadProgram(examplePath(name)));
            const Shared<Replay> replay = must(findReplay(program->game, "win"));
            const Loop unlimited{.kind = Loop::Kind::Variable, .limitsCatchUp = false};
            Lab lab = must(Lab::begin(
                program, replay->start, replay,
                {.copies = {{{}, 0.4}, {unlimited, 0.1}, {unlimited, 1, false}, {{Loop::Kind::FlatOut}, 2, false}},
                 .jitter = 0.05}));
            lab.advance(5);
            lab.stall(2);
            lab.advance(10);
            const auto drift = [&](int copy) {
                return std::ranges::max(lab.copies()[copy].frames(), {}, &LabFrame::drift).drift;
            };
            QCOMPARE(drift(0), 0);
            QVERIFY2(drift(1) > 1, qPrintable(name));
            for (const LabCopy& copy : lab.copies())
                QCOMPARE(copy.world().fault, "");
        }
    }

    void sleepingLoopsRunAtTheirRate()
    {
        Lab lab =
            labOf({.copies = {{{Loop::Kind::Sleep, 10}, 4}, {{Loop::Kind::Sleep, 24}}, {{Loop::Kind::Sleep, 50}}}});
        lab.advance(6);
        for (const auto& [copy, rate] : {std::pair(0, 10), {1, 24}, {2, 50}}) {
            QCOMPARE(qRound(lab.copies()[copy].framesPerSecond()), rate);
            QVERIFY(std::abs(gameSeconds(lab, copy) - rate / 10.0) < 0.02);
        }
    }

    void aStallIsRepaidOnlyUpToTheLimit()
    {
        Lab lab = labOf({.copies = {{{.limitsCatchUp = false}}, {}, {{Loop::Kind::Sleep}}}});
        lab.advance(1);
        lab.stall(1);
        lab.advance(0.9);
        QVERIFY(gameSeconds(lab, 0) <= 1);
        QVERIFY(lab.copies()[0].accumulator() > 0.89);
        lab.advance(3.1);
        for (const auto& [copy, lost] : {std::pair(0, 0.0), {1, 0.75}, {2, 1.0}})
            QVERIFY(std::abs(lab.now() - gameSeconds(lab, copy) - lost) < 0.07);
    }

    void settingsChangeInMidRun()
    {
        LabSetup setup{.copies = {{{Loop::Kind::FlatOut}}, {}}};
        Lab lab = labOf(setup);
        lab.advance(2);
        setup.copies[0].machineSpeed = 4;
        lab.setSetup(setup);
        lab.advance(1);
        QVERIFY(std::abs(gameSeconds(lab, 0) - 6) < 0.1);
    }

    void historyIsBounded()
    {
        Lab lab = labOf({.copies = {{}}});
        lab.advance(3 * LabCopy::historySeconds);
        QVERIFY(std::abs(static_cast<double>(lab.copies()[0].frames().size()) - 60 * LabCopy::historySeconds) < 3);
    }

    void overlapTestsMissOnlyFastTouches()
    {
        QCOMPARE(touches(120, false), 1);
        QCOMPARE(touches(1200, false), 0);
        QCOMPARE(touches(1200, true), 1);
    }

    void overlapTestsStillBounce()
    {
        const auto program = must(loadProgram(":/lessons/pegs"));
        Lab lab = must(Lab::begin(program, {}, {}, {.copies = {{.sweeps = false}}, .traced = "Ball"}));
        lab.advance(1.5);
        const auto rises = [](const LabFrame& one, const LabFrame& next) {
            return next.traced[0].y < one.traced[0].y - 0.5;
        };
        QVERIFY(std::ranges::adjacent_find(lab.copies()[0].frames(), rises) != lab.copies()[0].frames().end());
    }
};

BRICKLOOP_SUITE(LabTest)

} // namespace brickloop

#include "LabTest.moc"
