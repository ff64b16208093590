#include "gamecore/storage/GameStore.h"
#include "gamecore/tiles/TerrainPainting.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class BurrowTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(examplePath("burrow")));

    static TileRef groundOf(const Play& play, Cell cell) { return play.cellsOfLayer(1).at(cell); }

private Q_SLOTS:
    void thePodDigsEarthAndNotRock()
    {
        Play play(m_game);
        play.run(10 * ticksPerSecond, play.holding({"down"}));
        QVERIFY(groundOf(play, {3, 16}).isEmpty() && !groundOf(play, {3, 17}).isEmpty());
        QVERIFY(std::abs(play.first("Pod")->position.y - (17 * 16 - 6)) < 1e-3);
    }

    void powderOpensTheVault()
    {
        Play play(m_game, {.level = 1});
        play.world.sprites[0].jumpTo({8 * 16 + 8, 8 * 16 + 8});
        QVERIFY(!groundOf(play, {10, 8}).isEmpty());
        play.run(2 * ticksPerSecond, play.holding({"right"}));
        QVERIFY(groundOf(play, {10, 8}).isEmpty());
    }

    void lavaCostsOnePodAndSendsItHome()
    {
        Play play(m_game, {.level = 1});
        const double home = play.first("Pod")->position.x;
        play.world.sprites[0].jumpTo({29 * 16, 5 * 16 + 8});
        play.run(ticksPerSecond);
        QCOMPARE(play.variable("lives"), 2.0);
        QCOMPARE(play.first("Pod")->position.x, home);
    }

    void repaintingTheEarthTerrainChangesNoTile()
    {
        const TerrainRules rules(*m_game.tilesets[0]);
        for (const Shared<Level>& level : m_game.levels) {
            const Layer& ground = level->layers[1];
            CellSet earth;
            CellView(ground.cells).forEachTileIn(TileGrid::maxBounds, [&](Cell cell, TileRef tile) {
                if (rules.terrainIn(tile) == 1)
                    earth.add(cell);
            });
            TileGrid repainted = ground.cells;
            paintTerrain(repainted, m_game, {0, 1}, earth, level->cellsOf(ground));
            QVERIFY(earth.count() > 100 && repainted == ground.cells);
        }
    }
};

BRICKLOOP_SUITE(BurrowTest)

} // namespace brickloop

#include "BurrowTest.moc"
