#include "editor/autopilot/AutopilotPanel.h"

#include "editor/app/ProblemsPanel.h"
#include "editor/autopilot/DifficultyChart.h"
#include "editor/autopilot/ReportOverlay.h"
#include "gamecore/compile/Compile.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QListWidget>
#include <QPainter>
#include <QProgressBar>
#include <QSettings>

#include <numbers>

namespace brickloop {

class AutopilotPanelTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 300'000;
    static constexpr std::int64_t endlessWork = 1'000'000'000;

    /// The first two levels are won by walking right. The third waits for a score that never comes, which no search
    /// can prove.
    static Game lanes()
    {
        Game game = gameFromJson(R""("variables": {"score": 0, "primes": [2, 3]},
        "inputs": [{"name": "left", "keys": ["Left"]}, {"name": "right", "keys": ["Right"]}],
        "types": [
          {"name": "Hero", "shape": {"kind": "box", "width": 20, "height": 20},
           "behaviours": [{"kind": "move-with-keys", "left": "left", "right": "right"}, {"kind": "edges"}]},
          {"name": "Goal", "shape": {"kind": "box", "width": 20, "height": 20},
           "rules": [{"when": {"kind": "collision", "with": "Hero"}, "do": [{"kind": "next-level"}]}]},
          {"name": "Trap", "shape": {"kind": "box", "width": 20, "height": 20},
           "rules": [{"when": {"kind": "collision", "with": "Hero"},
                      "do": [{"kind": "set", "variable": "score", "value": "primes[5]"}]}]},
          {"name": "Pebble"}],
        "levels": [{"name": "Near", "layers": [{"name": "Sprites"}]},
                   {"name": "Far", "layers": [{"name": "Sprites"}]},
                   {"name": "Endless", "layers": [{"name": "Sprites"}], "rules": [
                     {"when": {"kind": "tick"}, "do": [{"kind": "add", "variable": "score", "value": 1}]},
                     {"when": {"kind": "tick"}, "if": "score < 0", "do": [{"kind": "win"}]}]}])"");
        for (int level = 0; level < 3; ++level) {
            PlacementList& placements = game.levels[level].edit().layers[0].placements;
            placements.append({.id = 1, .type = "Hero", .x = 100, .y = 100});
            if (level < 2)
                placements.append({.id = 2, .type = "Goal", .x = 200.0 + 200 * level, .y = 100});
        }
        return game;
    }

    static LevelTester& testerOf(Studio& studio) { return studio.window().tester(); }

    static void awaitIdle(Studio& studio) { QTRY_VERIFY_WITH_TIMEOUT(!testerOf(studio).activity(), timeoutMs); }

    static void testThisLevel(Studio& studio)
    {
        studio.press(Qt::CTRL | Qt::Key_T);
        awaitIdle(studio);
    }

    static void testAllLevels(Studio& studio)
    {
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        awaitIdle(studio);
    }

    /// What the level list says below each name.
    static QString verdicts(Studio& studio)
    {
        QStringList lines;
        const auto* list = studio.find<QListWidget>("Levels");
        for (int row = 0; row < list->count(); ++row)
            lines.append(list->item(row)->data(Qt::AccessibleTextRole).toString().section('\n', 1));
        return lines.join('|');
    }

    static void dropPebble(Studio& studio, Vec2 place = {300, 400})
    {
        studio.clickItem("Sprite types", "Pebble");
        studio.clickAt(place);
    }

    static void startEndlessSearch(Studio& studio)
    {
        testerOf(studio).workPerSecond = endlessWork;
        studio.document().select([](Selection& selection) { selection.pickLevel(2); });
        studio.press(Qt::CTRL | Qt::Key_T);
        QVERIFY(verdicts(studio).endsWith("|Testing…"));
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void pointsOutAWalledInBrickAndWinsOnceTheWallIsGone()
    {
        Studio studio(templateGame("breakout"));
        testerOf(studio).workPerSecond = 40'000;
        QVERIFY(!studio.find<AutopilotPanel>());
        const Vec2 brick{500, 250};
        studio.clickItem("Sprite types", "Steel brick");
        studio.press(Qt::Key_P);
        studio.dragFrom(brick - Vec2{40, 20}, brick + Vec2{40, 20});
        studio.press(Qt::Key_B);
        studio.clickItem("Sprite types", "Pink brick");
        studio.clickAt(brick);
        QCOMPARE(studio.placements("Steel brick").size(), 8U);

        studio.clickItem("Levels", "Rainbow", Qt::RightButton);
        studio.clickMenu("Test This Level");
        awaitIdle(studio);
        QCOMPARE(verdicts(studio), "? Not found|||||||");
        const auto* missed = studio.find<QListWidget>("Never reached");
        QVERIFY(missed);
        QCOMPARE(missed->count(), 1);
        QCOMPARE(missed->item(0)->text(), "Pink brick at 500, 250");
        studio.screenshot("autopilot");

        const Vec2 onRing = brick + Vec2{20 * std::numbers::sqrt2 + 3 / studio.canvas().zoom(), 0};
        const QColor ring = canvasColorAt(studio, onRing);
        const QColor shaded = canvasColorAt(studio, {310, 310});
        QVERIFY2(ring.red() > 200 && ring.green() > 180 && ring.blue() < 120, qPrintable(ring.name()));
        studio.clickButton("Overlay");
        QVERIFY(canvasColorAt(studio, onRing) != ring);
        QVERIFY(canvasColorAt(studio, {310, 310}).green() < shaded.green() - 20);
        studio.clickItem("Never reached", "Pink brick at 500, 250");
        QCOMPARE(studio.selection().placements, std::vector{studio.placements("Pink brick").at(0).id});

        studio.press(Qt::Key_E);
        studio.dragFrom(brick + Vec2{-40, 20}, brick + Vec2{40, 20});
        QCOMPARE(studio.placements("Steel brick").size(), 5U);
        QCOMPARE(verdicts(studio), "|||||||");
        QVERIFY(!studio.find<QListWidget>("Never reached"));
        testThisLevel(studio);
        QCOMPARE(verdicts(studio), "✓ Won|||||||");

        studio.clickButton("Watch");
        PlayTest& playTest = studio.window().playTest();
        QVERIFY(playTest.mode() == PlayTest::Mode::Watching);
        QTRY_VERIFY_WITH_TIMEOUT(studio.machine()->isReady(), timeoutMs);
        playTest.seek(studio.machine()->lastTick());
        QTRY_COMPARE_WITH_TIMEOUT(studio.machine()->world().level, 1, timeoutMs);
        studio.press(Qt::Key_Escape);

        const Game before = studio.game();
        studio.clickButton("Keep");
        QCOMPARE(studio.game().replays.size(), before.replays.size() + 1);
        QCOMPARE(must(playReplay(*must(compileShared(studio.game())), *studio.game().replays.back())).level, 1);
        VERIFY_CONTAINS(studio.labels(), "is kept as the replay “Autopilot: level 1 in");
        QCOMPARE(verdicts(studio), "✓ Won|||||||");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game() == before);
    }

    void anEditClearsOnlyTheVerdictsThatItCanChange()
    {
        Studio studio(lanes());
        testAllLevels(studio);
        const QString all = "✓ Won|✓ Won|? Not found";
        QCOMPARE(verdicts(studio), all);
        VERIFY_CONTAINS(studio.labels(), "2 won, 1 not found");
        const auto afterEdit = [&](const std::function<void(Game&)>& change) {
            studio.document().edit("Change", [&](Game& game, Selection&) { change(game); });
            const QString shown = verdicts(studio);
            studio.press(Qt::CTRL | Qt::Key_Z);
            return verdicts(studio) == all ? shown : "Undo left " + verdicts(studio);
        };
        QCOMPARE(afterEdit([](Game& game) { game.title = "Lanes"; }), all);
        QCOMPARE(afterEdit([](Game& game) { game.levels[1].edit().width = 300; }), "✓ Won||? Not found");
        QCOMPARE(afterEdit([](Game& game) { game.types[0].edit().behaviours.clear(); }), "||");
        QCOMPARE(afterEdit([](Game& game) { game.variables["score"] = -5; }), "||");
        QCOMPARE(afterEdit([](Game& game) { game.levels.pop_back(); }), "|");
        QCOMPARE(afterEdit([](Game& game) { std::swap(game.levels[0], game.levels[2]); }), "|✓ Won|");

        dropPebble(studio);
        QCOMPARE(verdicts(studio), "|✓ Won|? Not found");
        testThisLevel(studio);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(verdicts(studio), all);
        studio.document().reset(lanes());
        QCOMPARE(verdicts(studio), "||");
        QVERIFY(!studio.find<AutopilotPanel>());
    }

    void saysWhyALevelIsImpossible()
    {
        Studio studio(templateGame("blank"));
        testThisLevel(studio);
        const QString reason = toQt(testerOf(studio).reportOn(0)->test.reason);
        QVERIFY(!reason.isEmpty());
        QCOMPARE(verdicts(studio), "✗ Impossible: " + reason);
        VERIFY_CONTAINS(studio.labels(), reason);
    }

    void theProgressKeepsItsRoomInANarrowPanel()
    {
        Studio studio(lanes());
        startEndlessSearch(studio);
        const auto* progress = studio.find<QProgressBar>();
        for (const int width : {800, 720, 640, 800}) {
            studio.find<AutopilotPanel>()->setFixedWidth(width);
            QCoreApplication::processEvents();
            QVERIFY(progress->isVisible());
            QVERIFY(progress->width() > progress->fontMetrics().horizontalAdvance(progress->text()));
        }
        studio.clickButton("Cancel");
    }

    void aSearchEndsOnCancelOnAnEditAndOnClosing()
    {
        Studio studio(lanes());
        testThisLevel(studio);
        startEndlessSearch(studio);
        QCOMPARE(studio.find<QProgressBar>()->text(), "Testing level 3");
        studio.clickButton("Cancel");
        QCOMPARE(verdicts(studio), "✓ Won||");
        QVERIFY(!studio.find<QProgressBar>());

        startEndlessSearch(studio);
        dropPebble(studio);
        QCOMPARE(verdicts(studio), "✓ Won||");

        startEndlessSearch(studio);
        studio.document().reset(lanes());
        QCOMPARE(verdicts(studio), "||");
        // There is one worker, so this search ends only if the earlier ones did. They must leave no verdict.
        testerOf(studio).workPerSecond = 2000;
        testThisLevel(studio);
        QCOMPARE(verdicts(studio), "✓ Won||");
        // The window is destroyed during this search.
        startEndlessSearch(studio);
    }

    void theEndOfASearchDoesNotInterruptRenamingALevel()
    {
        Studio studio(lanes());
        startEndlessSearch(studio);
        studio.clickItem("Levels", "Endless");
        studio.press(Qt::Key_F2);
        studio.type("For");
        testerOf(studio).cancel();
        studio.type("ever");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.document().level().name, "Forever");
    }

    void triesForLongerAndRemembersItsTime()
    {
        {
            Studio studio(lanes());
            studio.clickItem("Levels", "Endless");
            studio.command("Show the Autopilot's Panel");
            studio.clickButton("Options");
            studio.fill("testSeconds", "0");
            QCOMPARE(testerOf(studio).seconds(), LevelTester::usualSeconds);
            studio.fill("testSeconds", "5");
            testThisLevel(studio);
            VERIFY_CONTAINS(studio.labels(), "no win in 5 s");
            const std::int64_t work = testerOf(studio).reportOn(2)->test.work;
            studio.clickButton("Try for 15 s");
            awaitIdle(studio);
            VERIFY_CONTAINS(studio.labels(), "no win in 15 s");
            QVERIFY(testerOf(studio).reportOn(2)->test.work > work);
        }
        Studio studio(lanes());
        QCOMPARE(testerOf(studio).seconds(), 5);
    }

    void retestsAfterAPauseOnceAskedTo()
    {
        {
            Studio studio(lanes());
            QVERIFY(!testerOf(studio).retests());
            studio.command("Retest After Each Pause in Editing");
        }
        Studio studio(lanes());
        dropPebble(studio);
        QTRY_COMPARE_WITH_TIMEOUT(verdicts(studio), "✓ Won||", timeoutMs);
        QVERIFY(!studio.find<AutopilotPanel>());
        studio.clickItem("Levels", "Endless");
        studio.document().edit("Change", [](Game& game, Selection&) { game.variables["score"] = -5; });
        QCOMPARE(verdicts(studio), "||");
        QTRY_COMPARE_WITH_TIMEOUT(verdicts(studio), "✓ Won||✓ Won", timeoutMs);
    }

    void aRuleThatFaultsIsAProblemWithItsReplay()
    {
        Game game = lanes();
        game.levels[2].edit().layers[0].placements.append({.id = 2, .type = "Trap", .x = 150, .y = 100});
        Studio studio(game);
        studio.clickItem("Levels", "Endless");
        testThisLevel(studio);
        studio.clickButton("A Rule Failed: Show Problems");
        const auto* problems = studio.find<ProblemsPanel>();
        QTRY_COMPARE_WITH_TIMEOUT(problems->topLevelItemCount(), 1, timeoutMs);
        VERIFY_CONTAINS(problems->topLevelItem(0)->text(0), "There is no item 5");
        studio.screenshot("autopilot-fault");
        studio.clickItem("Problems", problems->topLevelItem(0)->text(0));
        QVERIFY(studio.selection().workspace == Workspace::Rules);
        QCOMPARE(studio.selection().type(), "Trap");
        QCOMPARE(studio.selection().block.rule, 0);

        studio.clickButton("Watch It Fail");
        QTRY_VERIFY_WITH_TIMEOUT(studio.machine() && !studio.machine()->world().fault.empty(), timeoutMs);
        studio.document().edit("Mend", [](Game& edited, Selection&) { edited.types[2].edit().rules.clear(); });
        QTRY_COMPARE_WITH_TIMEOUT(problems->topLevelItemCount(), 0, timeoutMs);
    }

    void theHintIsAnExpressionOfTheGame()
    {
        Studio studio(lanes());
        testAllLevels(studio);
        studio.clickButton("Options");
        studio.fill("hint", "-score");
        QCOMPARE(studio.game().hint, "-score");
        QCOMPARE(verdicts(studio), "✓ Won|✓ Won|");
        studio.fill("hint", "scoer");
        VERIFY_CONTAINS(studio.labels(studio.find<AutopilotPanel>()), "scoer");
        studio.screenshot("autopilot-hint");
        studio.press(Qt::CTRL | Qt::Key_T);
        QVERIFY(!testerOf(studio).activity());
        QVERIFY(studio.find<ProblemsPanel>());
        studio.document().history().setIndex(0);
        QCOMPARE(studio.game().hint, "");
        QCOMPARE(verdicts(studio), "✓ Won|✓ Won|? Not found");
    }

    void estimatesTheDifficultyOfEachWonLevel()
    {
        Studio studio(lanes());
        testAllLevels(studio);
        const Difficulty difficulty = testerOf(studio).reportOn(0)->difficulty.value();
        QVERIFY(difficulty.wins > 0);
        VERIFY_CONTAINS(studio.labels(),
                        QString("won %1 of %2, usually in").arg(difficulty.wins).arg(difficulty.plays));
        VERIFY_CONTAINS(studio.labels(), "This is an estimate");
        auto* chart = studio.find<DifficultyChart>();
        QVERIFY(chart->shareOf(0) == difficulty.shareOfWins() && chart->shareOf(1) && !chart->shareOf(2));
        studio.click(chart, chart->columnOf(2).center());
        QCOMPARE(studio.selection().level, 2);
    }

    void theHeatMapIsHottestWhereMostPlaysFail()
    {
        Studio studio(lanes());
        const Canvas& canvas = studio.canvas();
        Difficulty difficulty{.failures = std::vector(8, Vec2{100, 100})};
        difficulty.failures.push_back({300, 9000});
        QImage picture(canvas.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        QPainter painter(&picture);
        painter.setClipRect(picture.rect());
        paintReport(painter, canvas, studio.document().level().bounds(),
                    {.test = {.verdict = Verdict::Won}, .difficulty = difficulty}, -1);
        const auto heatBeside = [&](Vec2 point) {
            return picture.pixelColor(canvas.toPixel(point).toPoint() + QPoint(10, 0)).alpha();
        };
        QVERIFY(heatBeside({100, 100}) > heatBeside({300, 480}));
        QVERIFY(heatBeside({300, 480}) > 0);
        QCOMPARE(heatBeside({300, 250}), 0);
    }

    void aThinTrailShowsOnAVastMap()
    {
        Game game = lanes();
        game.levels[0].edit().width = game.levels[0].edit().height = 64'000;
        Studio studio(game);
        const Canvas& canvas = studio.canvas();
        LevelReport report;
        for (int column = 0; column < 2000; ++column)
            report.test.coverage.squares.push_back({column, 1000});
        QImage picture(canvas.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        QPainter painter(&picture);
        painter.setClipRect(picture.rect());
        paintReport(painter, canvas, studio.document().level().bounds(), report, -1);
        const auto isMarked = [&](Vec2 point) { return picture.pixel(canvas.toPixel(point).toPoint()) != 0; };
        QVERIFY(isMarked({16'000, 16'008}));
        QVERIFY(!isMarked({48'000, 16'008}) && !isMarked({16'000, 20'000}));
    }
};

BRICKLOOP_SUITE(AutopilotPanelTest)

} // namespace brickloop

#include "AutopilotPanelTest.moc"
