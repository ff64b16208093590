#include "gamecore/paint/QtTypes.h"
#include "tests/marking/ClassFolder.h"
#include "tests/studio/Studio.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace brickloop {

class MarkingWindowTest : public QObject {
    Q_OBJECT

    static QTreeWidget& markInStudio(Studio& studio, const ClassFolder& folder)
    {
        studio.expectPath(QDir::cleanPath(folder.path()));
        studio.command("Mark a Folder");
        if (!QTest::qWaitFor([&] { return studio.find<QTreeWidget>("Games") != nullptr; }))
            qFatal("The marking window did not open.");
        return *studio.find<QTreeWidget>("Games");
    }

    static QString status(Studio& studio) { return studio.find<QLabel>("Marking status")->text(); }

private Q_SLOTS:
    void marksSavesBothReportsAndOpensAGame()
    {
        const ClassFolder folder;
        Game game = pupilsGame({pressingFire(2, "win 2")});
        game.author = "<b>Ann</b>";
        folder.add("ann.brickloop", game);
        folder.addFile("bo/game.json", "{");
        Studio studio(templateGame("blank"));
        QTreeWidget& table = markInStudio(studio, folder);
        QTRY_COMPARE_WITH_TIMEOUT(status(studio), "class: Games: 2. Open: 1. Won from the start: 1.", 60'000);
        const QTreeWidgetItem* ann = table.topLevelItem(0);
        QCOMPARE(ann->text(1), "<b>Ann</b>");
        VERIFY_CONTAINS(ann->toolTip(1), "&lt;b&gt;Ann");
        QCOMPARE(ann->text(5), "yes");
        QCOMPARE(table.topLevelItem(1)->text(3), "no");

        for (const auto& [button, name] : {std::pair("Save as CSV", "a.csv"), {"Save as Web Page", "a.html"}}) {
            studio.expectPath(folder.outside(name));
            studio.clickButton(button);
            VERIFY_CONTAINS(toQt(must(readFile(folder.outside(name)))), "“win 2” wins");
        }
        studio.clickItem("Games", "ann.brickloop");
        VERIFY_CONTAINS(studio.find<QPlainTextEdit>("Behaviours and rules")->toPlainText(), "score >= 100");
        studio.doubleClick(table.viewport(), table.visualItemRect(ann).center());
        QTRY_COMPARE(studio.game().author, game.author);
    }

    void cancelStopsAnEndlessGame()
    {
        const ClassFolder folder;
        folder.add("ann", pupilsGame());
        folder.add("bo", endlessGame());
        Studio studio(templateGame("blank"));
        const QTreeWidget& table = markInStudio(studio, folder);
        QTRY_COMPARE_WITH_TIMEOUT(table.topLevelItemCount(), 1, 60'000);
        studio.clickButton("Cancel");
        VERIFY_CONTAINS(status(studio), "Cancelled");
        // A report would lack pupils, so this opens no dialog.
        studio.clickButton("Save as CSV");

        folder.add("bo", pupilsGame());
        studio.clickButton("Mark Again");
        QTRY_COMPARE_WITH_TIMEOUT(status(studio), "class: Games: 2. Open: 2. Won from the start: 0.", 60'000);
        QCOMPARE(table.topLevelItemCount(), 2);
    }

    void checkBoxLetsTheAutopilotTry()
    {
        const ClassFolder folder;
        folder.add("ann", pupilsGame());
        Studio studio(templateGame("blank"));
        const QTreeWidget& table = markInStudio(studio, folder);
        constexpr int won = 5;
        constexpr int autopilot = 7;
        QVERIFY(table.isColumnHidden(autopilot));
        studio.click(studio.find<QCheckBox>("Autopilot"));
        QTRY_VERIFY_WITH_TIMEOUT(status(studio).endsWith("Won by the autopilot: 1 of 1 tried."), 60'000);
        QVERIFY(!table.isColumnHidden(autopilot));
        VERIFY_CONTAINS(table.topLevelItem(0)->text(autopilot), "won after");
        QCOMPARE(table.topLevelItem(0)->text(won), "no");
    }

    void authorIsSetInTheGameWorkspace()
    {
        Studio studio(templateGame("blank"));
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.fill("author", "Ann");
        QCOMPARE(studio.game().author, "Ann");
        QCOMPARE(studio.game().origin, "blank");
    }
};

BRICKLOOP_SUITE(MarkingWindowTest)

} // namespace brickloop

#include "MarkingWindowTest.moc"
