#include "tests/import/Importing.h"

#include <QPainter>

namespace brickloop {

class TiledTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Four plain tiles of 8 pixels: red, green, blue and yellow.
    const QByteArray m_colors =
        "<tileset firstgid='1' name='Colors' tilewidth='8' tileheight='8'><image source='colors.png'/></tileset>";

    QString mapFile(const QByteArray& inside, const QByteArray& settings = {}) const
    {
        return m_scratch.write("Map.tmx",
                               "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8' "
                               "backgroundcolor='#000000' " +
                                   settings + ">" + inside + "</map>");
    }

    static QByteArray layer(const QByteArray& tiles, const QByteArray& settings = {})
    {
        return "<layer width='2' height='2' " + settings + "><data encoding='csv'>" + tiles + "</data></layer>";
    }

    static QList<QColor> cellColors(const QImage& image)
    {
        return {image.pixelColor(4, 4), image.pixelColor(12, 4), image.pixelColor(4, 12), image.pixelColor(12, 12)};
    }

    static std::vector<Placement> placed(const Brought& map, int index = 0)
    {
        const PlacementList& list = map.level().layers.at(index).placements;
        return {list.begin(), list.end()};
    }

private Q_SLOTS:
    void initTestCase() { m_scratch.write("colors.png", stripes({8, 8}, {Qt::red, Qt::green, Qt::blue, Qt::yellow})); }

    void everyEncodingGivesTheSameTiles_data()
    {
        QTest::addColumn<QByteArray>("data");
        const QByteArray raw = QByteArray::fromHex("01000000 00000000 03000000 04000000");
        const auto packed = [](const QByteArray& compression, const QByteArray& bytes) {
            return "<data encoding='base64' compression='" + compression + "'>\n " + bytes.toBase64() + "\n</data>";
        };
        QTest::newRow("csv") << QByteArray("<data encoding='csv'>\r\n1,0,\r\n3, 4\r\n</data>");
        QTest::newRow("xml") << QByteArray("<data><tile gid='1'/><tile/><tile gid='3'/><tile gid='4'/></data>");
        QTest::newRow("base64") << packed("", raw);
        QTest::newRow("zlib") << packed("zlib", qCompress(raw).mid(4));
        QTest::newRow("gzip") << packed("gzip", runReference("gzip", {"-c", m_scratch.write("raw", raw)}));
        // A frame with one block that is stored as it is.
        QTest::newRow("zstd") << packed("zstd", QByteArray::fromHex("28b52ffd 2010 810000") + raw);
    }
    void everyEncodingGivesTheSameTiles()
    {
        QFETCH(QByteArray, data);
        const Brought map(mapFile(m_colors + "<layer width='2' height='2'>" + data + "</layer>"));
        QCOMPARE(cellColors(map.layout()), (QList<QColor>{Qt::red, Qt::black, Qt::blue, Qt::yellow}));
        QCOMPARE(namesOf(map.game.types), (Names{"Colors 0", "Colors 2", "Colors 3"}));
    }

    void layerOfAnUnknownTypeIsNotDroppedSilently()
    {
        const QByteArray map = R"({"tilewidth": 8, "tileheight": 8, "layers": [{"type": "TileLayer"}]})";
        VERIFY_CONTAINS(refusalOf(m_scratch.write("Map.tmj", map)), "unknown type “TileLayer”");
    }

    void jsonGivesTheSameLevelAsXml()
    {
        m_scratch.write("sets/colors.tsj",
                        QByteArray(R"({"name": "Colors", "tilewidth": 8, "tileheight": 8, "image": "..\\colors.png",
            "tiles": [{"id": 1, "type": "Gem", "animation": [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 300}]}]})"));
        const Brought json(
            m_scratch.write("Map.tmj", QByteArray(R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
            "backgroundcolor": "000000", "tilesets": [{"firstgid": 1, "source": "sets/colors.tsj"}], "layers": [
            {"type": "tilelayer", "width": 2, "height": 2, "data": [1, 2147483650, 0, 4]},
            {"type": "objectgroup", "objects": [{"id": 5, "type": "Zone", "x": 1, "y": 2, "ellipse": false,
              "polygon": [{"x": 0, "y": 0}, {"x": 4.5, "y": 0}, {"x": 0, "y": 4}],
              "properties": [{"name": "on", "type": "bool", "value": true}, {"name": "loot", "type": "class", "value": {"gold": 3}}]}]}]})")));
        const Brought xml(
            mapFile(R"(<tileset firstgid="1" name="Colors" tilewidth="8" tileheight="8"><image source="colors.png"/>
            <tile id="1" class="Gem"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile></tileset>)" +
                    layer("1,2147483650,0,4") +
                    R"(<objectgroup><object id="5" class="Zone" x="1" y="2"><polygon points="0,0 4.5,0 0,4"/>
            <properties><property name="on" type="bool" value="true"/><property name="loot" type="class"><properties>
            <property name="gold" value="3"/></properties></property></properties></object></objectgroup>)"));
        QVERIFY(json.game == xml.game);
        QCOMPARE(placed(json, 1).at(0).variables, (Variables{{"loot_gold", 3}, {"on", 1}}));

        Brought gem = json;
        gem.imported.drawing = json.game.type("Gem")->drawing;
        QCOMPARE(gem.picture(json.game.type("Gem")->storyboard, 0.35).pixelColor(4, 4), QColor(Qt::blue));
        QCOMPARE(gem.picture(json.game.type("Gem")->storyboard, 0.45).pixelColor(4, 4), QColor(Qt::green));
    }

    void marginsSpacingOffsetAndClearColourApply()
    {
        QImage sheet = plainImage({22, 12}, Qt::white);
        QPainter(&sheet).drawImage(12, 2, stripes({4, 8}, {Qt::magenta, Qt::blue}));
        m_scratch.write("spaced.png", sheet);
        const QImage shown =
            Brought(mapFile("<tileset firstgid='1' tilewidth='8' tileheight='8' margin='2' spacing='2'>"
                            "<tileoffset x='3' y='1'/><image source='spaced.png' trans='ff00ff'/></tileset>" +
                            layer("2,0,0,0")))
                .layout();
        QImage expected = plainImage({16, 16}, Qt::black);
        QPainter(&expected).fillRect(7, 1, 4, 8, Qt::blue);
        QCOMPARE(agreement(shown, expected, 0), 1.0);
    }

    void flipsMoveTheCornersOfATile()
    {
        QImage tile = plainImage({8, 8}, Qt::white);
        tile.setPixelColor(1, 0, Qt::red);
        m_scratch.write("dot.png", tile);
        const std::map<quint32, QPoint> dots{{0, {1, 0}}, {4, {6, 0}}, {2, {1, 7}}, {6, {6, 7}},
                                             {1, {0, 1}}, {5, {7, 1}}, {3, {0, 6}}, {7, {7, 6}}};
        for (const auto& [flips, dot] : dots) {
            const Brought map(mapFile("<tileset firstgid='1'><tile id='0'><image source='dot.png'/></tile></tileset>" +
                                      layer(QByteArray::number(flips << 29U | 1U) + ",0,0,0")));
            QCOMPARE(map.layout().pixelColor(dot), QColor(Qt::red));
        }
    }

    void anInfiniteMapBeginsAtItsFirstChunk()
    {
        const Brought map(
            mapFile(m_colors + "<layer><data encoding='csv'><chunk x='-16' y='16' width='2' height='1'>0,1</chunk>"
                               "<chunk x='0' y='16' width='1' height='1'>3</chunk></data></layer>"
                               "<objectgroup><object x='0' y='130'><point/></object></objectgroup>",
                    "infinite='1'"));
        QCOMPARE(map.level().bounds(), (Rect{0, 0, 256, 128}));
        QCOMPARE(placed(map).at(0).position(), Vec2(12, 4));
        QCOMPARE(placed(map, 1).at(0).position(), Vec2(128, 2));
    }

    void groupsHandDownWhatTheyHave()
    {
        const Brought map(mapFile(
            m_colors + "<group name='Far' offsetx='2' opacity='0.5' parallaxx='0.5' tintcolor='#ff0000'>" +
                layer("4,0,0,0", "name='Hills' offsetx='1' parallaxx='0.5'") +
                "<imagelayer name='Sky' repeatx='1' visible='0'><image source='colors.png'/></imagelayer></group>",
            "parallaxoriginx='400'"));
        const Layer& hills = map.level().layers.at(0);
        QCOMPARE(hills.name, "Far / Hills");
        VERIFY_NEAR(map.layout().pixelColor(10, 4), QColor(128, 0, 0));
        QCOMPARE(map.layout().pixelColor(2, 4), QColor(Qt::black));
        // With the middle of the view on the parallax origin, it lies as it does in Tiled.
        QCOMPARE(hills.scroll({80, 50}), Vec2(80, 50));
        QCOMPARE(hills.scroll({180, 50}), Vec2(105, 50));
        QCOMPARE(map.level().layers.at(1).repeatWidth, 32.0);
        VERIFY_CONTAINS(map.notes, "The hidden layer “Far / Sky”");
    }

    void objectsBecomeSpritesOfTheirClass()
    {
        m_scratch.write(
            "templates/coin.tx",
            "<template>" + QByteArray(m_colors).replace("colors.png", "../colors.png") +
                "<object type='Coin' gid='4' width='16' height='8'><properties><property name='worth' value='5'/>"
                "<property name='speed' value='2'/></properties></object></template>");
        const Brought map(mapFile(R"(<objectgroup draworder="index">
            <object id="7" template="templates/coin.tx" x="10" y="20" rotation="90">
              <properties><property name="worth" value="9"/><property name="says" value="hi"/></properties></object>
            <object id="8" type="Wall" x="0" y="0" width="10" height="20"/><object type="Wall" x="5" y="5" width="30" height="20"/>
            <object x="0" y="0" width="50" height="20"><text color='#ff0000'>Hi {you}</text></object></objectgroup>)"));
        const std::vector<Placement> sprites = placed(map);
        QVERIFY(sprites.at(0) == (Placement{.id = 7,
                                            .type = "Coin",
                                            .x = 14,
                                            .y = 28,
                                            .rotation = 90,
                                            .scaleX = 2,
                                            .variables = {{"my_speed", 2}, {"worth", 9}}}));
        QVERIFY(sprites.at(2) == (Placement{.id = 9, .type = "Wall", .x = 20, .y = 15, .scaleX = 3}));
        QVERIFY(map.game.type("Wall")->shape == (Shape{.kind = Shape::Kind::Box, .width = 10, .height = 20}));
        QCOMPARE(map.game.drawing("Text")->parts.at(0).text, "Hi {{you}");
        VERIFY_CONTAINS(map.notes, "Map.tmx, line 3: The property “says” was left out");
        VERIFY_CONTAINS(map.notes, "“speed” became the variable “my_speed”");
    }

    void aSecondMapSharesTypesOnlyIfTheyLookTheSame()
    {
        const QByteArray coin = "<objectgroup><object type='Coin' gid='1' x='0' y='8'/></objectgroup>";
        Game game = Brought(mapFile(m_colors + coin)).game;
        game.types.at(0).edit().depth = 5;
        const Brought again({mapFile(m_colors + coin)}, game);
        QCOMPARE(namesOf(again.game.levels), (Names{"Map", "Map 2"}));
        QVERIFY(again.game.types == game.types && again.game.drawings == game.drawings &&
                again.game.images == game.images);

        const Brought other({mapFile(m_colors + QByteArray(coin).replace("gid='1'", "gid='2'"))}, game);
        QCOMPARE(placed(other).at(0).type, "Coin 2");
        QVERIFY(other.game.type("Coin 2")->matches("#Coin") && other.game.types.at(0) == game.types.at(0));
    }

    void faultsNameTheFileLineAndCause()
    {
        VERIFY_CONTAINS(refusalOf(mapFile(m_colors + layer("1,2,\n3,x"))), "Map.tmx: line 2: “x” is no tile number");
        VERIFY_CONTAINS(refusalOf(mapFile(m_colors + layer("1,2,3"))), "has 3 tiles where 2 × 2 are needed");
        VERIFY_CONTAINS(refusalOf(mapFile("\n<tileset firstgid='1' source='gone.tsx'/>" + layer("1,1,1,1"))),
                        "line 2: The file “gone.tsx”");
        VERIFY_CONTAINS(
            refusalOf(
                mapFile("<layer width='2' height='2'><data encoding='base64' compression='zlib'>AAAA</data></layer>")),
            "damaged");
        VERIFY_CONTAINS(
            refusalOf(m_scratch.write("Iso.tmj", QByteArray(R"({"orientation": "isometric", "layers": []})"))),
            "is isometric");
        VERIFY_CONTAINS(refusalOf(m_scratch.write("Cut.tmj", QByteArray("{\n\"layers\": [}"))), "line 2");
        VERIFY_CONTAINS(Brought(mapFile(m_colors + layer("1,99,0,0"))).notes,
                        "Tiles that no tileset has were left out");
    }
};

BRICKLOOP_SUITE(TiledTest)

} // namespace brickloop

#include "TiledTest.moc"
