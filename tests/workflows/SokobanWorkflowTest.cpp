#include "gamecore/storage/Files.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

namespace brickloop {

class SokobanWorkflowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsPlaysAndUndoesASet()
    {
        Studio studio(templateGame("blank"));
        const std::string before = studio.json();
        must(writeFile(studio.scratch("Mine.xsb"), "; <b>One</b>\n######\n#@$ .#\n######\n"));
        studio.otherwise = [](QDialog& dialog) { dialog.accept(); };
        studio.drop({studio.scratch("Mine.xsb")});
        QCOMPARE(studio.document().level().name, "<b>One</b>");
        QCOMPARE(studio.document().layer().name, "Board");

        studio.press(Qt::Key_F5);
        QCOMPARE(studio.machine()->world().level, 1);
        QCOMPARE(studio.machine()->world().counts[studio.machine()->program().typeIndexes.at("Puzzle crate")], 1);
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.json() == before);
    }
};

BRICKLOOP_SUITE(SokobanWorkflowTest)

} // namespace brickloop

#include "SokobanWorkflowTest.moc"
