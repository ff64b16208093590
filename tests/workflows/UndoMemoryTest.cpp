#include "editor/document/PlacementEdits.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <malloc.h>

namespace brickloop {

class UndoMemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOldestEntriesGoAtTheMemoryLimit()
    {
        Game game = templateGame("blank");
        appendWalls(game.levels[0].edit().layers[0], 80'000);
        Document document;
        document.reset(game);
        const auto shiftAll = [&] {
            document.edit("Flip", [](Game& edited, Selection& selection) {
                editLayer(edited, selection)
                    .placements.editIf([](const Placement&) { return true; },
                                       [](Placement& placement) { placement.x += 1; });
            });
        };
        const std::size_t before = mallinfo2().uordblks;
        for (int count = 0; count < 200; ++count) {
            shiftAll();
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
        appendWalls(game.levels[0].edit().layers[0], 80'000);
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

BRICKLOOP_SUITE(UndoMemoryTest)

} // namespace brickloop

#include "UndoMemoryTest.moc"
