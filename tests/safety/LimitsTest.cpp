#include "gamecore/playback/Session.h"
#include "gamecore/storage/GameStore.h"
#include "tests/safety/Capped.h"
#include "tests/safety/Excess.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace brickloop {

class LimitsTest : public QObject {
    Q_OBJECT

    static void addRows(const std::vector<Excess>& cases)
    {
        for (const Excess& excess : cases)
            QTest::newRow(excess.name.c_str()) << excess;
    }

private Q_SLOTS:
    void refusalIsQuickAndNamesTheLimit_data()
    {
        QTest::addColumn<Excess>("excess");
        addRows(excessiveFiles());
        addRows(excessiveGames());
        addRows(excessivePlay());
    }

    void refusalIsQuickAndNamesTheLimit()
    {
        QFETCH(const Excess, excess);
        const QTemporaryDir folder;
        const Ending ending = runCapped(excess.write(folder.filePath("game")));
        QCOMPARE(ending.status, 1);
        VERIFY_CONTAINS(ending.output, excess.refusal.c_str());
    }

    void overloadedFrameIsStillDrawnQuickly_data()
    {
        QTest::addColumn<Excess>("excess");
        addRows(excessivePictures());
    }

    void overloadedFrameIsStillDrawnQuickly()
    {
        QFETCH(const Excess, excess);
        const QTemporaryDir folder;
        const Ending ending = runCapped(excess.write(folder.filePath("game")));
        QVERIFY2(ending.status == 0, qPrintable(ending.output));
        QCOMPARE(QImage(folder.filePath("game.png")).size(), QSize(640, 480));
    }

    void frameDoesNotCatchUpOnVerySlowTicks()
    {
        const auto ticksInAQuarterSecond = [](int sprites) {
            const Play play(gameFromJson(searchingCrowd(sprites)));
            Session session = must(Session::begin(play.program, {}));
            session.advance(0.25, [] { return Input(); });
            return session.world().ticks;
        };
        QCOMPARE(ticksInAQuarterSecond(100), 15);
        QCOMPARE(ticksInAQuarterSecond(5000), 1);
    }

    void gameThatWouldNotOpenAgainIsNotSaved()
    {
        Part nest;
        for (int depth = 0; depth < 50; ++depth)
            nest = {.children = {nest}};
        Game game;
        game.drawings.emplace_back(Drawing{.parts = {nest}});
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("game"), folder.filePath("game.brickloop")}) {
            must(saveGame({}, path));
            VERIFY_CONTAINS(errorOf(saveGame(game, path)), "more than 100 deep");
            QVERIFY(must(loadGame(path)) == Game());
        }
    }
};

BRICKLOOP_SUITE(LimitsTest)

} // namespace brickloop

#include "LimitsTest.moc"
