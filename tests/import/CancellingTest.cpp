#include "editor/import/aerial/Aerial.h"
#include "gamecore/storage/Media.h"
#include "tests/import/Importing.h"
#include "tests/support/AsepriteWriter.h"

namespace brickloop {

class CancellingTest : public QObject {
    Q_OBJECT

    static constexpr int items = 60;

    Scratch m_scratch;

    /// With each item's number for "@".
    static QByteArray each(const QByteArray& pattern, const QByteArray& separator = {})
    {
        QByteArrayList all;
        for (int number = 1; number <= items; ++number)
            all.append(QByteArray(pattern).replace('@', QByteArray::number(number)));
        return all.join(separator);
    }

    /// The import must ask at least once for each item, and stop at whichever time it is told to.
    static void verifyStops(const std::function<Result<Imported>(Game&, const Progress&)>& import)
    {
        Game whole;
        int total = 0;
        must(import(whole, [&](int, int) { return ++total > 0; }));
        QVERIFY2(total >= items, qPrintable(QString::number(total)));
        constexpr int tries = 10;
        for (int attempt = 0; attempt <= tries; ++attempt) {
            const int last = 1 + (total - 1) * attempt / tries;
            Game game;
            int asked = 0;
            QCOMPARE(errorOf(import(game, [&](int, int) { return ++asked != last; })), "The import was cancelled.");
            QCOMPARE(asked, last);
        }
    }

private Q_SLOTS:
    void everyImporterStops_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        m_scratch.write("Art.png", plainImage({items + 1, 1}, Qt::red));
        m_scratch.write("App.xaml", "<Application><Application.Resources>" + each("<Color x:Key='c@'>Red</Color>") +
                                        "</Application.Resources></Application>");
        const QByteArray map =
            R"({"width": 1, "height": 60, "tilewidth": 1, "tileheight": 1, "tilesets": [{"firstgid": 1,
            "tilewidth": 1, "tileheight": 1, "image": "Art.png"}], "layers": [)";
        QTest::newRow("tiles") << "Map.tmj"
                               << map + R"({"width": 1, "height": 60, "data": [)" + each("@", ",") + "]}]}";
        QTest::newRow("objects") << "Map.tmx"
                                 << "<map tilewidth='1' tileheight='1'><objectgroup>" +
                                        each("<object class='C@' width='@' height='1'/>") + "</objectgroup></map>";
        QTest::newRow("shapes") << "Art.xaml" << "<Canvas>" + each("<Rectangle Width='@' Height='1'/>") + "</Canvas>";
        QTest::newRow("resources of another file")
            << "Art.xaml" << QByteArray("<Canvas Background='{StaticResource c1}'/>");
        QTest::newRow("key frames") << "Art.xaml"
                                    << "<Storyboard><DoubleAnimationUsingKeyFrames Storyboard.TargetName='a' "
                                       "Storyboard.TargetProperty='Width'>" +
                                           each("<LinearDoubleKeyFrame KeyTime='0:0:0.@' Value='@'/>") +
                                           "</DoubleAnimationUsingKeyFrames></Storyboard>";
        QTest::newRow("sheet") << "Art.json"
                               << R"({"frames": [)" + each(R"({"frame": {"x": @, "y": 0, "w": 1, "h": 1}})", ",") +
                                      "]}";
        QTest::newRow("atlas") << "Art.xml"
                               << "<TextureAtlas>" + each("<SubTexture name='a@b' x='@' width='1' height='1'/>") +
                                      "</TextureAtlas>";
        QTest::newRow("Aseprite") << "Art.aseprite" << aseprite::file(QByteArrayList(items, aseprite::frame({})));
        QTest::newRow("LDtk") << "World.ldtk"
                              << R"({"defs": {"tilesets": [{"uid": 1, "relPath": "Art.png", "tileGridSize": 1}]},
                                  "levels": [{"layerInstances": [{"__type": "Tiles", "__tilesetDefUid": 1,
                                  "gridTiles": [)" +
                                     each(R"({"px": [@, 0], "src": [@, 0]})", ",") + "]}]}]}";
        const QByteArray rows = QByteArray("dddddddddddddd\n").repeated(18);
        QTest::newRow("level set") << "Set" << each("Level:\nMe\nBoard @\nBricks:\n" + rows + "Bonus:\n" + rows);
        QTest::newRow("Sokoban set") << "Set.sok" << each("; @\n#####\n#p$.#\n#####\n");
        QTest::newRow("sound") << "Long.wav"
                               << QByteArray::fromStdString(
                                      encodeWav({48'000, 1, std::vector<float>(std::size_t{items} * 24'000)}));
    }
    void everyImporterStops()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const QString path = m_scratch.write(name, content);
        verifyStops([&](Game& game, const Progress& progress) { return importFiles(game, {path}, progress); });
    }

    void aMapStopsBeforeItsNextObject()
    {
        m_scratch.write("Art.png", plainImage({items + 1, 1}, Qt::red));
        const QString path = m_scratch.write(
            "Map.tmx",
            "<map tilewidth='1' tileheight='1'><tileset tilewidth='1' tileheight='1'><image source='Art.png'/>"
            "</tileset><objectgroup>" +
                each("<object gid='@'/>") + "</objectgroup></map>");
        Game game;
        QVERIFY(!importFiles(game, {path}, [&](int, int) { return game.types.size() < 5; }));
        QCOMPARE(game.types.size(), 5U);
    }

    void numberedImagesStop()
    {
        QStringList paths;
        for (int number = 0; number < items / 3; ++number)
            paths.append(m_scratch.write(QString("imp_%1.png").arg(number), plainImage({2, 2}, Qt::red)));
        verifyStops([&](Game& game, const Progress& progress) { return importFiles(game, paths, progress); });
    }

    void aFolderOfTilesStops()
    {
        for (int x = 0; x < items / 2; ++x)
            m_scratch.write(QString("tiles/8/%1/0.png").arg(x), plainImage({4, 4}, Qt::red));
        const AerialOptions options{.source = AerialOptions::Source::Folder,
                                    .path = m_scratch.folder.filePath("tiles").toStdString()};
        verifyStops([&](Game& game, const Progress& progress) { return importAerial(game, options, progress); });
    }
};

BRICKLOOP_SUITE(CancellingTest)

} // namespace brickloop

#include "CancellingTest.moc"
