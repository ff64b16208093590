#include "editor/app/ProblemsPanel.h"
#include "editor/document/PlacementEdits.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QStatusBar>

#include <malloc.h>

namespace brickloop {

class ChecksTest : public QObject {
    Q_OBJECT

    static QString problemsOf(Studio& studio)
    {
        QStringList lines;
        const auto* panel = studio.window().findChild<ProblemsPanel*>();
        for (int row = 0; row < panel->topLevelItemCount(); ++row)
            lines.append(panel->topLevelItem(row)->text(0));
        return lines.join('\n');
    }

    static void fill(Layer& layer, int count)
    {
        for (int id = 1; id <= count; ++id)
            layer.placements.append({id, "Wall", 32.0 * (id % 400), 32.0 * std::floor(id / 400.0)});
    }

    static constexpr int patience = 60000;

private Q_SLOTS:
    void aReplayThatNoLongerWinsIsAProblem()
    {
        Studio studio(must(loadGame(examplePath("breakout"))));
        studio.press(Qt::CTRL | Qt::Key_5);
        QTRY_VERIFY_WITH_TIMEOUT(studio.labels().contains("“win”: won after"), patience);
        studio.clickItem("Sprite types", "Steel brick");
        studio.dragFrom({20, 390}, {620, 390});
        studio.press(Qt::CTRL | Qt::Key_5);
        QVERIFY(!studio.labels().contains("won after"));
        QTRY_VERIFY_WITH_TIMEOUT(problemsOf(studio).contains("“win” was recorded as won"), patience);
        VERIFY_CONTAINS(studio.labels(), "Fails.");
        studio.clickButton("1 problem");
        studio.screenshot("stale-replay");

        studio.press(Qt::Key_F5);
        QVERIFY(studio.machine());
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(studio), "", patience);
    }

    void anEditPastALimitSaysSoAtOnce_data()
    {
        QTest::addColumn<bool>("isTiles");
        QTest::addColumn<QString>("advice");
        QTest::newRow("playing") << false << "the limit is 150000. Remove 1050001.";
        QTest::newRow("saving") << true << "the limit is 1200000. Remove 2. Level 1 “New level” has most.";
    }

    void anEditPastALimitSaysSoAtOnce()
    {
        QFETCH(const bool, isTiles);
        QFETCH(const QString, advice);
        Studio studio(templateGame("blank"));
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.document().edit("Flood", [&](Game& game, Selection& selection) {
            editLayer(game, selection).kind = isTiles ? Layer::Kind::Tiles : Layer::Kind::Sprites;
            fill(editLayer(game, selection), limits::jsonObjects + 1);
        });
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<ProblemsPanel>(), patience);
        VERIFY_CONTAINS(problemsOf(studio), advice);
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "the limit is");
    }

    void undoKeepsToItsMemory()
    {
        Game game = templateGame("blank");
        fill(game.levels[0].edit().layers[0], 80'000);
        Document document;
        document.reset(game);
        const auto flip = [&] {
            document.edit("Flip", [](Game& edited, Selection& selection) {
                editLayer(edited, selection)
                    .placements.editIf([](const Placement&) { return true; },
                                       [](Placement& placement) { placement.x += 1; });
            });
        };
        const std::size_t before = mallinfo2().uordblks;
        for (int count = 0; count < 200; ++count) {
            flip();
            if (count == 194)
                document.history().setClean();
        }
        QVERIFY(mallinfo2().uordblks - before < Document::historyBytes * 11 / 10);
        const int kept = document.history().count();
        QVERIFY(kept > 20);
        QCOMPARE(document.history().cleanIndex(), kept - 5);
        document.history().setIndex(0);
        QCOMPARE(document.layer().placements.begin()->x, 32 + 200 - kept);
        QVERIFY(document.isModified());
        document.history().setIndex(kept);
        QCOMPARE(document.layer().placements.begin()->x, 32 + 200);
    }

    void smallEditsOfALargeGameAreAllKept()
    {
        Game game = templateGame("blank");
        fill(game.levels[0].edit().layers[0], 80'000);
        Document document;
        document.reset(game);
        for (int id = 1; id <= 500; ++id)
            document.edit("Erase", [id](Game& edited, Selection& selection) {
                editLayer(edited, selection).placements.eraseEachOf(std::array{id});
            });
        document.history().setIndex(0);
        QVERIFY(document.game() == game && !document.isModified());
    }
};

BRICKLOOP_SUITE(ChecksTest)

} // namespace brickloop

#include "ChecksTest.moc"
