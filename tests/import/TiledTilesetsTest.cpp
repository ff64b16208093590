#include "gamecore/tiles/TileShape.h"
#include "tests/import/Terrains.h"
#include "tests/import/TiledFixture.h"

namespace brickloop {

class TiledTilesetsTest : public QObject, TiledFixture {
    Q_OBJECT

    using Collision = Tile::Collision;

    static QByteArray shaped(int id, const QByteArray& objects, const QByteArray& inside = {})
    {
        return "<tile id='" + QByteArray::number(id) + "'>" + inside + "<objectgroup>" + objects +
               "</objectgroup></tile>";
    }

    /// A tileset of 128 tiles.
    Tileset sheetWith(const QByteArray& inside) const { return *Brought(sheetFile(inside)).game.tilesets.at(0); }
    QString sheetFile(const QByteArray& inside) const
    {
        m_scratch.write("many.png", plainImage({128, 64}, Qt::red));
        return m_scratch.write("Many.tsx",
                               "<tileset name='Many' tilewidth='8' tileheight='8'><image source='many.png'/>" + inside +
                                   "</tileset>");
    }

    /// A tile of Sand on Sea for each of these joins.
    static QByteArray wangSet(const QByteArray& type, const std::set<Joins>& all, Joins coloured)
    {
        QByteArray text =
            "<wangsets><wangset type='" + type + "'><wangcolor name='Sand'/><wangcolor name='Sea' probability='2'/>";
        for (int tile = 0; const unsigned joins : all) {
            QByteArrayList id;
            for (unsigned place = 0; place < 8; ++place)
                id.append((unsigned{coloured} >> place & 1U) == 0 ? "0" : (joins >> place & 1U) != 0 ? "1" : "2");
            text += "<wangtile tileid='" + QByteArray::number(tile++) + "' wangid='" + id.join(',') + "'/>";
        }
        return text + "</wangset></wangsets>";
    }
    static std::set<Joins> everyCase(Terrain::Kind kind)
    {
        std::set<Joins> all;
        for (int joins = 0; joins < 256; ++joins)
            all.insert(Terrain{.kind = kind}.relevantJoins(joins));
        return all;
    }

    static const Tile& tileAt(const Game& game, const Layer& layer, Vec2 point)
    {
        const TileRef held = layer.cells.at(layer.lattice().cellAt(point));
        return game.tileset(layer.cells.tilesets.at(held.slot()))->tile(held.tile());
    }

private Q_SLOTS:
    void initTestCase() { writeColors(); }

    void aTilesetComesInAloneWithItsSheet()
    {
        m_scratch.write("spaced.png", plainImage({22, 22}, Qt::red));
        const QByteArray json = R"({"name": "Spaced", "tilewidth": 8, "tileheight": 8, "margin": 2, "spacing": 2,
            "image": "spaced.png", "tileoffset": {"x": 1, "y": -3}, "tiles": [{"id": 2, "probability": 0.25}]})";
        for (const QString name : {"Spaced.tsj", "Spaced.json"}) {
            const Brought set(m_scratch.write(name, json));
            QCOMPARE(set.imported.tileset, "Spaced");
            QVERIFY(*set.game.tilesets.at(0) ==
                    (Tileset{"Spaced", "spaced", 8, 8, 2, 2, 2, 2, 1, -3, {}, {{2, {.weight = 0.25}}}}));
            QVERIFY(set.game.types.empty());
        }
    }

    void aCollectionKeepsItsNumbersAndSurvivesAMissingPicture()
    {
        const Brought set(
            m_scratch.write("Things.tsx", QByteArray("<tileset name='Things'><tile id='3' x='8' y='2' width='16' "
                                                     "height='4'><image source='colors.png'/></tile>"
                                                     "<tile id='5'><image source='gone.png'/></tile><tile "
                                                     "id='9'><image source='colors.png'/></tile></tileset>")));
        const Tileset& tileset = *set.game.tileset("Things");
        QCOMPARE(tileset.numbers(), (std::vector{3, 9}));
        QCOMPARE(tileset.sourceOf(3), (Rect{8, 2, 24, 6}));
        QCOMPARE(tileset.sizeOf(9), Vec2(32, 8));
        VERIFY_CONTAINS(set.notes, "“gone.png” that it names is missing");
    }

    void polylinesAreSlopes()
    {
        const Tileset tileset = *Brought(sample("slopes/m.tmx")).game.tilesets.at(0);
        QVERIFY(tileset.tile(0) == (Tile{Collision::Solid, must(Path::parse("M0,16 L16,0"))}));
        QVERIFY(tileset.tile(1) == (Tile{Collision::Solid, must(Path::parse("M0,16 L16,0 L16,16 Z"))}));
        QVERIFY(tileset.tile(2) == Tile());
    }

    void shapesKeepTheirForm()
    {
        const Tileset tileset =
            sheetWith(shaped(0, "<object width='8' height='8'/>") +
                      shaped(1, "<object width='2' height='8'/><object x='8' width='8' height='2' rotation='90'/>") +
                      shaped(2, "<object x='1' width='6' height='8'><ellipse/></object>") +
                      shaped(3, "<object x='4'><point/></object>") +
                      shaped(4, "<object><polygon points='0,0 8,6 8,0 0,6'/></object>") +
                      shaped(5, QByteArray("<object width='4' height='4'><ellipse/></object>").repeated(7)));
        QVERIFY(tileset.tile(0) == Tile{Collision::Solid});
        QCOMPARE(tileset.tile(1).outline.text(), "M0,0 L2,0 L2,8 L0,8 Z M8,0 L8,8 L6,8 L6,0 Z");
        QCOMPARE(tileset.tile(2).outline.bounds(), (Rect{1, 0, 7, 8}));
        QVERIFY(tileset.tile(3) == Tile());
        for (const int simplified : {4, 5})
            QVERIFY(tileset.tile(simplified).outline != Path() && tilePieces(tileset.tile(simplified).outline, {8, 8}));
    }

    void propertiesSayWhichTilesStop()
    {
        const QByteArray box = "<object width='8' height='4'/>";
        const Tileset tileset = sheetWith(
            "<tile id='0'>" + flag("solid") + "</tile><tile id='1'>" + properties({"name='Collides' value='true'"}) +
            "</tile>" + shaped(2, box, flag("collides", false)) + shaped(3, box, flag("one_way")) +
            "<tile id='4' class='OneWay'/>" +
            shaped(5, "<object width='8' height='1'>" + flag("jumpThrough") + "</object>") + "<tile id='6'>" +
            flag("oneWay", false) + "</tile><tile id='7'>" + properties({"name='collision' value='lava'"}) + "</tile>");
        using enum Tile::Collision;
        for (int number = 0; const Collision wanted : {Solid, Solid, None, OneWay, OneWay, OneWay, None, None})
            QCOMPARE(tileset.tile(number++).collision, wanted);
        QCOMPARE(tileset.tile(7).variables, (Variables{{"collision", words("lava")}}));
    }

    void propertiesSayWhichLayersStop()
    {
        const Brought map(mapFile(colors() + layer("1,0,0,0") + "<group>" + flag("solid") + layer("1,0,0,0") +
                                  layer("1,0,0,0", {}, flag("collides", false)) + "</group>" +
                                  layer("1,0,0,0", {}, flag("oneway"))));
        using enum Layer::Collision;
        for (int index = 0; const Layer::Collision wanted : {ByTile, Solid, None, ByTile})
            QCOMPARE(map.level().layers.at(index++).collision, wanted);
        QCOMPARE(tileAt(map.game, map.level().layers.at(0), {4, 4}).collision, Collision::None);
        QCOMPARE(tileAt(map.game, map.level().layers.at(3), {4, 4}).collision, Collision::OneWay);
    }

    void solidObjectsAreCutIntoTilesThatShowNothing()
    {
        const Brought map(mapFile("<objectgroup name='Walls'>" + flag("solid") +
                                  "<object class='Rock' x='-8' y='8' width='20' height='8'/><object y='8'><polyline "
                                  "points='0,0 16,-8'/></object>"
                                  "<object id='7' class='Start' x='1' y='1'><point/></object></objectgroup>"));
        const Layer& walls = map.level().layers.at(0);
        QCOMPARE(walls.cells.tileCount(), 5);
        for (const Vec2 whole : {Vec2(-4, 12), Vec2(4, 12)}) {
            const Tile& tile = tileAt(map.game, walls, whole);
            QVERIFY(tile.collision == Collision::Solid && tile.outline == Path() && tile.tags == Names{"Rock"});
        }
        QCOMPARE(tileAt(map.game, walls, {12, 12}).outline.bounds(), (Rect{0, 0, 4, 8}));
        QCOMPARE(tileAt(map.game, walls, {12, 4}).outline.text(), "M0,4 L8,0");
        QCOMPARE(namesOf(map.game.types), Names{"Start"});
        QCOMPARE(agreement(map.layout(), plainImage({16, 16}, Qt::black), 0), 1.0);
    }

    void anotherMapWithTheSameNamesKeepsItsOwnTiles()
    {
        const Brought first(sample("again/a.tmx"));
        const Brought second({sample("again/b.tmx")}, first.game);
        const Tile& tile = tileAt(second.game, second.level().layers.at(0), {8, 8});
        QCOMPARE(tile.outline.bounds(), (Rect{0, 12, 16, 16}));
        QCOMPARE(tile.variables.at("damage"), 5);
        QVERIFY(second.game.tilesets.at(0) == first.game.tilesets.at(0) &&
                second.game.levels.at(0) == first.game.levels.at(0));
    }

    void terrainsPaintAsTheirWangIdsSay_data()
    {
        using enum Terrain::Kind;
        QTest::addColumn<QByteArray>("inside");
        QTest::newRow("corner") << wangSet("corner", everyCase(Corners), joins::corners);
        QTest::newRow("edge") << wangSet("edge", everyCase(Edges), joins::edges);
        QTest::newRow("mixed") << wangSet("mixed", everyCase(Blob), 0xff);
        QTest::newRow("turned") << "<transformations rotate='1'/>" +
                                       wangSet("corner", {0, 0x02, 0x0a, 0x22, 0x2a, 0xaa}, joins::corners);
    }
    void terrainsPaintAsTheirWangIdsSay()
    {
        QFETCH(QByteArray, inside);
        const Brought set(sheetFile(inside));
        QCOMPARE(namesOf(set.game.tilesets.at(0)->terrains), (Names{"Sand", "Sea"}));
        QCOMPARE(set.game.tilesets.at(0)->terrains.at(0).turns, inside.contains("rotate"));
        QCOMPARE(wrongPlacesAfterPainting(set.game, wangSetIn("<tileset>" + inside + "</tileset>"), 1, 2), 0);
    }

    void everyVersionsFormGivesTheSameTerrains()
    {
        const std::vector<Terrain> wanted{
            {.name = "Sand", .kind = Terrain::Kind::Corners, .tiles = {{1, joins::topLeft}}},
            {.name = "Sea", .kind = Terrain::Kind::Corners, .tiles = {{1, joins::topRight | joins::bottomLeft}}}};
        for (const QByteArray inside :
             {"<terraintypes><terrain name='Sand'/><terrain name='Sea'/></terraintypes><tile id='1' terrain='0,1,1,'/>",
              "<wangsets><wangset><wangcornercolor name='Sand'/><wangcornercolor name='Sea'/>"
              "<wangtile tileid='1' wangid='0x10200020'/></wangset></wangsets>"})
            QVERIFY(sheetWith(inside).terrains == wanted);
        for (const QByteArray inside :
             {R"("terrains": [{"name": "Sand"}, {"name": "Sea"}], "tiles": {"1": {"terrain": [0, 1, 1, -1]}})",
              R"("wangsets": [{"type": "corner", "colors": [{"name": "Sand"}, {"name": "Sea"}],
                 "wangtiles": [{"tileid": 1, "wangid": [0, 2, 0, 0, 0, 2, 0, 1]}]}])"}) {
            const Brought set(m_scratch.write(
                "Old.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "colors.png", )" + inside + "}"));
            QVERIFY(set.game.tilesets.at(0)->terrains == wanted);
        }
    }
};

BRICKLOOP_SUITE(TiledTilesetsTest)

} // namespace brickloop

#include "TiledTilesetsTest.moc"
