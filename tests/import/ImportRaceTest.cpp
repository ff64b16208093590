#include "editor/cli/Command.h"
#include "editor/document/Templates.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/import/TileServer.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace brickloop {

class ImportRaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandKeepsASaveThatCameWhileItFetched()
    {
        const QTemporaryDir folder;
        Game game = must(gameFromTemplate("blank"));
        must(saveGame(game, folder.path()));
        QImage tile(256, 256, QImage::Format_RGB32);
        tile.fill(Qt::green);
        const TileServer server([&](const TileServer::Request&) {
            game.title = "Saved meanwhile";
            must(saveGame(game, folder.path()));
            return TileServer::Answer{.body = QByteArray::fromStdString(encodePng(tile))};
        });
        QString said;
        QTextStream out(&said);
        QCOMPARE(runCommandLine({"brickloop", "import", server.address().c_str(), "--into", folder.path(), "--latitude",
                                 "1", "--longitude", "1", "--columns", "1", "--rows", "1"},
                                out, out),
                 0);
        VERIFY_CONTAINS(said, "forbid");
        const Game result = must(loadGame(folder.path()));
        QCOMPARE(result.title, "Saved meanwhile");
        QCOMPARE(result.levels.size(), 2);
    }
};

BRICKLOOP_SUITE(ImportRaceTest)

} // namespace brickloop

#include "ImportRaceTest.moc"
