#include "editor/document/Templates.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class SwarmTest : public QObject {
    Q_OBJECT

    const QString m_path = sourcePath("resources/examples/swarm");

private Q_SLOTS:
    void everySpriteMovesStaysInsideAndIsDrawn()
    {
        for (const double spin : {0, 1}) {
            Play play(must(loadGame(m_path)), {.overrides = {{"count", 700}, {"spin", spin}}});
            play.run(20 * ticksPerSecond);
            QCOMPARE(play.count("Sprite"), 700);
            for (const Sprite& sprite : play.world.sprites) {
                QVERIFY((Rect{16, 16, 1008, 752}.grown(1e-6).contains(sprite.position)));
                QVERIFY(sprite.position != sprite.previousPosition);
                QCOMPARE(sprite.rotation != sprite.previousRotation, spin == 1);
            }
            QCOMPARE(Artist().drawWorld(*play.program, play.world).items.size(), 700);
        }
    }

    void isNotOfferedAsAGame()
    {
        QVERIFY(!exampleNames().contains("swarm"));
        QVERIFY(!templateNames().contains("swarm"));
    }

    void savingWithNoChangeKeepsEveryByte()
    {
        QCOMPARE(writeGameJson(must(loadGame(m_path))), must(readFile(mainFileOf(m_path))));
    }
};

BRICKLOOP_SUITE(SwarmTest)

} // namespace brickloop

#include "SwarmTest.moc"
