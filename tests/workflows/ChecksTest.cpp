#include "editor/app/ProblemsPanel.h"
#include "editor/document/PlacementEdits.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QStatusBar>

namespace brickloop {

/// The checks that run in the background after each edit.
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

    static constexpr int timeoutMs = 60000;

private Q_SLOTS:
    void aReplayThatNoLongerWinsIsAProblem()
    {
        Studio studio(must(loadGame(examplePath("breakout"))));
        studio.press(Qt::CTRL | Qt::Key_5);
        QTRY_VERIFY_WITH_TIMEOUT(studio.labels().contains("“win”: won after"), timeoutMs);
        studio.clickItem("Sprite types", "Steel brick");
        studio.dragFrom({20, 390}, {620, 390});
        studio.press(Qt::CTRL | Qt::Key_5);
        QVERIFY(!studio.labels().contains("won after"));
        QTRY_VERIFY_WITH_TIMEOUT(problemsOf(studio).contains("“win” was recorded as won"), timeoutMs);
        VERIFY_CONTAINS(studio.labels(), "Fails.");
        studio.clickButton("1 problem");
        studio.screenshot("stale-replay");

        studio.press(Qt::Key_F5);
        QVERIFY(studio.machine());
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(studio), "", timeoutMs);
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
            appendWalls(editLayer(game, selection), limits::jsonObjects + 1);
        });
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<ProblemsPanel>(), timeoutMs);
        VERIFY_CONTAINS(problemsOf(studio), advice);
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "the limit is");
    }
};

BRICKLOOP_SUITE(ChecksTest)

} // namespace brickloop

#include "ChecksTest.moc"
