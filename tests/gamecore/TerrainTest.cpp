#include "tests/gamecore/TileGame.h"

namespace brickloop {
namespace {

constexpr CellRect terrainBounds{0, 0, 40, 38};

/// One tileset, and a layer to paint it on.
struct TerrainCanvas {
    explicit TerrainCanvas(std::vector<Terrain> terrains)
    {
        game.tilesets.emplace_back(
            Tileset{.name = "Meadow", .image = "Sheet", .columns = 32, .rows = 32, .terrains = std::move(terrains)});
        grid.slotFor("Meadow");
    }

    void paint(int terrain, const CellSet& cells, bool erases = false)
    {
        paintTerrain(grid, game, {0, terrain, erases}, cells, bounds);
    }
    void paint(int terrain, const CellRect& area) { paint(terrain, CellSet(area)); }
    int joinsAt(Cell cell, int terrain = 1) const
    {
        const std::optional<Joins> joins = TerrainRules(*game.tilesets[0]).joinsOf(grid.at(cell), terrain);
        return joins ? *joins : -1;
    }

    Game game;
    TileGrid grid;
    CellRect bounds = terrainBounds;
};

/// A terrain with variants, and perhaps with missing cases and flips.
Terrain anyTerrain(Terrain::Kind kind, int first)
{
    Terrain terrain = wholeTerrain(fmt::format("From {}", first), kind, first);
    for (const auto& [tile, joins] : std::map(terrain.tiles))
        if (anyInteger(0, 3) == 0)
            terrain.tiles[tile + 50] = joins;
    if (anyInteger(0, 1) == 0)
        std::erase_if(terrain.tiles, [](const auto&) { return anyInteger(0, 2) == 0; });
    terrain.turns = anyInteger(0, 3) == 0;
    terrain.flipsAcross = anyInteger(0, 3) == 0;
    return terrain;
}

/// Paints and erases at random across a chunk's corner and the level's edge, and then paints the outcome afresh.
void checkOrderIsIgnored(const std::vector<Terrain>& terrains)
{
    const bool hasCorners = terrains[0].kind == Terrain::Kind::Corners;
    const int count = static_cast<int>(terrains.size());
    TerrainCanvas messy(terrains);
    std::map<Cell, int> outcome;
    for (int stroke = 0; stroke < 40; ++stroke) {
        const Cell corner{anyInteger(28, 39), anyInteger(28, 37)};
        const CellRect area = terrainBounds.within(
            {corner.column, corner.row, corner.column + anyInteger(1, 3), corner.row + anyInteger(1, 3)});
        const int terrain = anyInteger(0, count);
        messy.paint(terrain == 0 && hasCorners ? 1 : terrain, CellSet(area), terrain == 0);
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                outcome[{column, row}] = terrain;
    }
    TerrainCanvas tidy(terrains);
    for (int terrain = count; terrain > 0; --terrain) {
        CellSet cells;
        for (const auto& [cell, painted] : outcome)
            if (painted == terrain)
                cells.add(cell);
        tidy.paint(terrain, cells);
    }
    for (int row = 24; row < 42; ++row)
        for (int column = 24; column < 44; ++column)
            RC_ASSERT(messy.grid.at({column, row}).bits == tidy.grid.at({column, row}).bits);
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlobHasFortySevenTilesAndEachCellGetsItsOwn()
    {
        TerrainCanvas canvas({wholeTerrain("Grass", Terrain::Kind::Blob, 0)});
        QCOMPARE(canvas.game.tilesets[0]->terrains[0].tiles.size(), 47U);
        canvas.paint(1, {5, 5, 8, 8});
        canvas.paint(1, {8, 5, 9, 6});
        QCOMPARE(canvas.joinsAt({5, 5}), joins::right | joins::bottomRight | joins::bottom);
        QCOMPARE(canvas.joinsAt({6, 6}), 0xff);
        QCOMPARE(canvas.joinsAt({7, 5}), joins::right | joins::bottom | joins::bottomLeft | joins::left);
        QCOMPARE(canvas.joinsAt({8, 5}), joins::left);
        QCOMPARE(canvas.grid.tileCount(), 10);
    }

    void groundGoesOnPastTheEdgeOfTheLevel()
    {
        TerrainCanvas canvas({wholeTerrain("Grass", Terrain::Kind::Blob, 0)});
        canvas.paint(1, {0, 37, 100, 100});
        QCOMPARE(canvas.joinsAt({0, 37}), 0xff & ~(joins::topLeft | joins::top | joins::topRight));
        QCOMPARE(canvas.grid.tileCount(), 40);
    }

    void cornersArePaintedWhereGridLinesCross()
    {
        TerrainCanvas canvas({wholeTerrain("Sand", Terrain::Kind::Corners, 0)});
        canvas.paint(1, {5, 5, 6, 6});
        QCOMPARE(canvas.joinsAt({4, 4}), joins::bottomRight);
        QCOMPARE(canvas.joinsAt({5, 4}), joins::bottomLeft);
        QCOMPARE(canvas.joinsAt({5, 5}), joins::topLeft);
        QCOMPARE(canvas.grid.tileCount(), 4);
        canvas.paint(1, {2, 2, 12, 12});
        canvas.paint(0, {6, 6, 7, 7});
        QVERIFY(canvas.grid.at({6, 6}) == TileRef());
        QCOMPARE(canvas.joinsAt({6, 5}), joins::topLeft | joins::topRight);
    }

    void aMissingTileIsTurnedFromAnotherOrTakesTheNearest()
    {
        Terrain pipes{.name = "Pipes",
                      .kind = Terrain::Kind::Edges,
                      .tiles = {{0, joins::left | joins::right}, {1, joins::left}}};
        TerrainCanvas plain({pipes});
        plain.paint(1, {5, 5, 6, 8});
        QCOMPARE(plain.grid.at({5, 6}), TileRef::of(0, 1));
        pipes.turns = true;
        TerrainCanvas turning({pipes});
        turning.paint(1, {5, 5, 6, 8});
        QCOMPARE(turning.joinsAt({5, 5}), joins::bottom);
        QCOMPARE(turning.joinsAt({5, 6}), joins::top | joins::bottom);
        QCOMPARE(turning.joinsAt({5, 7}), joins::top);
    }

    void flipsOfJoinsAgreeWithThoseOfPictures()
    {
        for (int flips = 0; flips < 8; ++flips) {
            const TileRef tile = TileRef::of(0, 0, flips);
            const Transform map = Tileset().toCell(tile, {16, 16});
            for (unsigned side = 0; side < 8; ++side) {
                const Vec2 shown = map.mapVector(Vec2::fromAngle(45.0 * side - 90));
                const auto expected = static_cast<unsigned>(std::lround((shown.angle() + 450) / 45)) % 8;
                QCOMPARE(flipJoins(1U << side, flips), 1U << expected);
                QCOMPARE(flipJoins(1U << side, tile.turned().flips()), 1U << (expected + 2) % 8);
            }
        }
    }

    void variantsShowByWeightAndHandPlacedTilesStay()
    {
        Terrain grass = wholeTerrain("Grass", Terrain::Kind::Blob, 0);
        grass.tiles[100] = grass.tiles[101] = 0xff;
        TerrainCanvas canvas({grass});
        canvas.game.tilesets[0].edit().setTile(100, {.weight = 0.25});
        canvas.game.tilesets[0].edit().setTile(101, {.weight = 0});
        canvas.paint(1, terrainBounds);
        std::map<int, int> counts;
        CellView(canvas.grid).forEachTileIn(terrainBounds, [&](Cell, TileRef tile) { ++counts[tile.tile()]; });
        QCOMPARE(counts.size(), 2U);
        COMPARE_NEAR(counts[100], 0.2 * 40 * 38, 50);

        canvas.grid.set({5, 5}, TileRef::of(0, 101));
        canvas.paint(0, {5, 4, 6, 5});
        QCOMPARE(canvas.grid.at({5, 5}).tile(), 101);
        QVERIFY((canvas.joinsAt({4, 5}) & joins::right) != 0);
    }

    void aLargeFillIsTheSameAsManySmallOnes()
    {
        for (const Terrain::Kind kind : {Terrain::Kind::Blob, Terrain::Kind::Corners}) {
            Terrain terrain = wholeTerrain("Grass", kind, 0);
            terrain.tiles[100] = 0xff;
            TerrainCanvas once({terrain});
            once.bounds = {0, 0, 170, 140};
            TerrainCanvas strips = once;
            once.paint(1, {0, 0, 165, 135});
            for (int row = 0; row < 135; row += 15)
                strips.paint(1, {0, row, 165, row + 15});
            QVERIFY(once.grid == strips.grid);
            once.paint(0, once.bounds);
            QVERIFY(once.grid.empty());
        }
    }

    void blobsAndEdgesIgnoreTheOrderOfPainting()
    {
        QVERIFY(rc::check([] {
            // The third shares tiles with the first.
            checkOrderIsIgnored({anyTerrain(Terrain::Kind::Blob, 0), anyTerrain(Terrain::Kind::Edges, 200),
                                 anyTerrain(Terrain::Kind::Blob, 30)});
        }));
    }

    void cornersIgnoreTheOrderOfPaintingEvenWhereTilesAreMissing()
    {
        QVERIFY(rc::check([] {
            std::vector<Terrain> terrains{anyTerrain(Terrain::Kind::Corners, 0),
                                          anyTerrain(Terrain::Kind::Corners, 200),
                                          {.name = "Sand", .kind = Terrain::Kind::Corners}};
            // Sand fills what the others leave, and no tile has both of those.
            for (int other = anyInteger(0, 2); other < 2; ++other)
                for (const auto& [tile, joins] : terrains[other].tiles)
                    terrains[2].tiles[tile] = static_cast<Joins>(~joins);
            checkOrderIsIgnored(terrains);
        }));
    }
};

BRICKLOOP_SUITE(TerrainTest)

} // namespace brickloop

#include "TerrainTest.moc"
