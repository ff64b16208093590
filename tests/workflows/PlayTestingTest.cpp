#include "editor/document/RuleEdits.h"
#include "editor/lab/LabWindow.h"
#include "editor/playtest/LoopPanel.h"
#include "editor/playtest/TimeSlider.h"
#include "editor/playtest/WatchPanel.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QDockWidget>
#include <QLabel>

namespace brickloop {

class PlayTestingTest : public QObject {
    Q_OBJECT

    static void seek(Studio& studio, int tick)
    {
        auto* slider = studio.find<TimeSlider>();
        studio.click(slider, QPointF(slider->xOf(tick), 20));
    }

private Q_SLOTS:
    void draggingTheBallsSpeedChangesItsTrail()
    {
        Studio studio;
        playUntilABrickBreaks(studio);
        const TimeMachine& machine = *studio.machine();
        const int tick = machine.lastTick() / 2;
        seek(studio, tick);
        QCOMPARE(machine.tick(), tick);
        const int ball = machine.program().typeIndexes.at("Ball");
        clickInGame(studio, toQt(std::ranges::find(machine.world().sprites, ball, &Sprite::type)->position));
        QCOMPARE(studio.selection().type(), "Ball");
        QTRY_VERIFY(!machine.hasWork());
        const auto heightNow = [&] {
            return std::ranges::find(machine.trail(), tick, &Trail::Point::tick)->position.y;
        };
        const double slow = heightNow();
        QVERIFY(machine.trail().back().tick > tick);

        auto* grip = formRowOf(studio, "baseSpeed")->findChild<QLabel*>();
        studio.setButton(grip, {5, 5}, Qt::LeftButton, true);
        studio.moveMouse(grip, {65, 5});
        QTRY_VERIFY(!machine.hasWork());
        QVERIFY(heightNow() < slow - 10);
        studio.setButton(grip, {65, 5}, Qt::LeftButton, false);
        QCOMPARE(studio.game().type("Ball")->variables.at("baseSpeed"), 320);
        QCOMPARE(machine.tick(), tick);
        studio.screenshot("time-machine");

        studio.press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(!machine.hasWork());
        QCOMPARE(heightNow(), slow);
        QVERIFY(!studio.document().isModified());
    }

    void askingWhyGoesToTheTickAndSelectsTheRule()
    {
        Studio studio;
        playUntilABrickBreaks(studio);
        const TimeMachine& machine = *studio.machine();
        const Life brick = machine.life(machine.vanished().back());
        for (int step = 0; step < 5; ++step)
            studio.press(Qt::Key_F8);
        clickInGame(studio, toQt(brick.lastPosition));
        askWhy(studio, "Blue brick");
        QCOMPARE(machine.tick(), brick.gone);
        QCOMPARE(blockAt(studio.game(), studio.selection().block).kind, "destroy");
        VERIFY_CONTAINS(studio.labels(), "When #breakable hits #striker: if self.hits <= 0: destroy self");

        studio.press(Qt::Key_F8);
        askWhy(studio, "score");
        QCOMPARE(machine.tick(), brick.gone);
        VERIFY_CONTAINS(studio.labels(), "score went from 0 to 10");
        studio.press(Qt::Key_F7);
        VERIFY_CONTAINS(studio.labels(), "score went from 0 to 10");
        seek(studio, machine.lastTick());
        QVERIFY(!studio.labels().contains("score went from"));
        // The rule is in the inspector, and a change to it rewrites the past.
        studio.fill("value", "77");
        QTRY_VERIFY(!machine.hasWork());
        QCOMPARE(machine.world().variables[indexByName(machine.program().gameVariables, "score")].number(), 77);
    }

    void stepsRewindsAndTakesOver()
    {
        Studio studio;
        playUntilABrickBreaks(studio);
        const TimeMachine& machine = *studio.machine();
        const int last = machine.tick();
        const std::string hash = machine.world().hash();
        studio.press(Qt::Key_F7);
        for (int phase = 1; phase < tickPhaseCount; ++phase) {
            studio.press(Qt::Key_F9);
            QVERIFY(machine.nextPhase() == static_cast<TickPhase>(phase));
        }
        studio.press(Qt::Key_F9);
        QCOMPARE(machine.world().hash(), hash);

        seek(studio, machine.life(machine.vanished().back()).gone);
        for (const char* overlay :
             {"Collision Shapes", "Velocities", "Swept Paths", "Contact Normals", "Grid Cells", "Camera"}) {
            const QImage before = studio.find<GameView>()->grab().toImage();
            studio.clickButton(overlay);
            QVERIFY2(studio.find<GameView>()->grab().toImage() != before, overlay);
        }
        studio.screenshot("overlays");

        seek(studio, 10);
        studio.press(Qt::SHIFT | Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(studio.window().playTest().mode() == PlayTest::Mode::Paused, 30000);
        QCOMPARE(machine.world().hash(), hash);
        seek(studio, 10);
        studio.press(Qt::Key_F6);
        QTest::keyPress(studio.window().windowHandle(), Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT(machine.tick() > last, 30000);
        QTest::keyRelease(studio.window().windowHandle(), Qt::Key_Left);
        seek(studio, last);
        QVERIFY(machine.world().hash() != hash);
    }

    void aKeptReplayFailsTheCheckOnceTheLevelCannotBeWon()
    {
        Game game = templateGame("breakout");
        game.levels.resize(1);
        Layer& bricks = game.levels[0].edit().layers[2];
        bricks.placements.eraseIf([](const Placement& placement) { return placement.type.ends_with("brick"); });
        bricks.placements.append({.id = 900, .type = "Red brick", .x = 340, .y = 370, .scaleX = 3});
        Studio studio(game);
        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(studio.machine()->world().outcome == Outcome::Won, 30000);
        studio.expectQuestion("Keep");
        studio.clickButton("Keep as Replay");
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(runBrickloop({"check", studio.scratch("game")}).status, 0);

        studio.press(Qt::CTRL | Qt::Key_5);
        studio.clickButton("Watch");
        QVERIFY(studio.window().playTest().mode() == PlayTest::Mode::Watching);
        studio.press(Qt::Key_Escape);

        studio.clickItem("Sprite types", "Steel brick");
        studio.clickItem("Layers", "Bricks");
        studio.dragFrom({20, 410}, {620, 410});
        studio.press(Qt::CTRL | Qt::Key_S);
        const CommandOutput checked = runBrickloop({"check", studio.scratch("game")});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.err, "“win”");
    }

    void anEditThatCannotBePlayedIsPointedOutUntilItIsTakenBack()
    {
        Studio studio;
        studio.press(Qt::Key_F5);
        studio.document().edit("Break", [](Game& game, Selection&) { game.rules.front().condition = "nonsense"; });
        studio.press(Qt::Key_F6);
        QVERIFY(studio.window().playTest().mode() == PlayTest::Mode::Live);
        VERIFY_CONTAINS(studio.labels(), "still the game before the edit");
        studio.press(Qt::Key_F6);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!studio.labels().contains("still the game before the edit"));
    }

    void aRuleThatFaultsIsNamed()
    {
        Game game = templateGame("blank");
        game.rules.push_back(
            {.trigger = {"tick"}, .actions = {{"set", {{"variable", "score"}, {"value", "1 / score"}}}}});
        Studio studio(game);
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(studio.labels().contains("Game, rule 1"));
    }

    void theLoopShowsOnlyOnRequestAndTheLibraryComesBackAsItWas()
    {
        Studio studio;
        auto* library = studio.window().findChild<QDockWidget*>("library");
        const QRect before = library->geometry();
        studio.press(Qt::Key_F5);
        QVERIFY(!library->isVisible());
        QVERIFY(studio.find<WatchPanel>()->height() > 600);
        const QSize game = studio.find<GameView>()->size();
        studio.clickButton("The Loop");
        QVERIFY(studio.find<LoopPanel>() && studio.find<WatchPanel>());
        QCOMPARE(studio.find<GameView>()->size(), game);
        QVERIFY(studio.window().playTest().mode() == PlayTest::Mode::Live);
        studio.press(Qt::Key_Escape);
        studio.press(Qt::Key_F5);
        QVERIFY(studio.find<LoopPanel>());
        library->close();
        studio.press(Qt::Key_Escape);
        QVERIFY(library->isVisible());
        QCOMPARE(library->geometry(), before);

        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_F8);
        QVERIFY(!studio.find<LoopPanel>());
        studio.press(Qt::Key_F9);
        QVERIFY(studio.find<LoopPanel>());
    }

    void playLeavesClosedAndHiddenPanelsAsTheyWere()
    {
        Studio studio;
        auto* library = studio.window().findChild<QDockWidget*>("library");
        studio.press(Qt::Key_Tab);
        studio.press(Qt::Key_F5);
        QVERIFY(!studio.find<WatchPanel>());
        studio.press(Qt::Key_Escape);
        QVERIFY(!library->isVisible());
        studio.press(Qt::Key_Tab);
        QVERIFY(library->isVisible());

        library->close();
        studio.press(Qt::Key_F5);
        studio.clickButton("The Loop");
        QVERIFY(studio.find<LoopPanel>());
        studio.press(Qt::Key_Escape);
        QVERIFY(!library->isVisible());
    }

    void theLabOpensAfterAPlayTest()
    {
        Studio studio;
        playUntilABrickBreaks(studio);
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(studio.find<LabWindow>()->lab());
    }

    void quitWorksInAPlayTest()
    {
        Studio studio;
        studio.press(Qt::Key_F5);
        studio.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(!studio.window().isVisible());
    }
};

BRICKLOOP_SUITE(PlayTestingTest)

} // namespace brickloop

#include "PlayTestingTest.moc"
