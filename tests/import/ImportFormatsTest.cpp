#include "editor/import/common/Format.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/import/Importing.h"

#include <QDirIterator>
#include <QScopeGuard>

namespace brickloop {

/// That every importer is linked in, and that each file goes to exactly one.
class ImportFormatsTest : public QObject {
    Q_OBJECT

    static QStringList titlesClaiming(const QString& path)
    {
        Game game;
        Imported imported;
        ImportJob job(game, path, imported);
        ImportSource source(job);
        QStringList titles;
        for (const ImportFormat* format : formatsClaiming(source))
            titles.append(toQt(format->title));
        return titles;
    }

    static QByteArray seed(const QString& name)
    {
        return QByteArray::fromStdString(must(readFile(sourcePath("tests/fuzz/seeds/" + name))));
    }

private Q_SLOTS:
    void oneFormatClaimsEachSample_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const QString& title, const QByteArray& content, std::initializer_list<const char*> names) {
            for (const char* name : names)
                QTest::newRow(name) << title << content;
        };
        const QByteArray png = QByteArray::fromStdString(encodePng(plainImage({4, 4}, Qt::red)));
        add("Aseprite files", seed("aseprite.ase"), {"a.ase", "a.aseprite"});
        add("Fonts", seed("font.ttf"), {"a.ttf", "font"});
        add("Images", png, {"a.png", "A.PNG", "image"});
        add("LBreakout sets", seed("lbreakout.txt"), {"bricks", "bricks.txt", "bricks.v2"});
        add("LDtk projects", seed("ldtk.json"), {"a.ldtk", "a.ldtkl", "ldtk.json"});
        add("Sokoban sets", "Level: 1\n#####\n#@$.#\n#####\n", {"a.sok", "a.xsb", "boxes.txt"});
        add("Sounds", QByteArray("RIFF\x24\0\0\0WAVEfmt ", 16), {"a.wav", "sound"});
        add("Sprite sheets and atlases", R"({"frames": [], "meta": {"layers": []}})", {"sheet.json"});
        add("Sprite sheets and atlases", R"({"textures": []})", {"phaser.json"});
        add("Sprite sheets and atlases", "<TextureAtlas/>", {"atlas.xml"});
        add("Tiled maps and tilesets", R"({"layers": [], "tilewidth": 4})", {"a.tmj", "map.json"});
        add("Tiled maps and tilesets", "<map/>", {"a.tmx", "map.xml"});
        add("Tiled maps and tilesets", "<template/>", {"a.tx"});
        add("XAML drawings", "<Canvas/>", {"a.xaml"});
        // The suffix comes before the content.
        add("XAML drawings", png, {"image.xaml"});
    }
    void oneFormatClaimsEachSample()
    {
        QFETCH(QString, title);
        QFETCH(QByteArray, content);
        const Scratch scratch;
        QCOMPARE(titlesClaiming(scratch.write(QTest::currentDataTag(), content)), QStringList{title});
    }

    void aFolderIsAMapWhateverItIsCalled()
    {
        const Scratch scratch;
        for (const QString name : {"tiles", "tiles.png", "tiles.json"}) {
            scratch.write(name + "/0/0/0.png", plainImage({4, 4}, Qt::red));
            QCOMPARE(titlesClaiming(scratch.folder.filePath(name)), QStringList{"Folders of map tiles"});
        }
    }

    void noTwoFormatsClaimARealFile()
    {
        NEED_CORPUS();
        int claimed = 0;
        for (QDirIterator files(corpusPath("."), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QStringList titles;
            // Some files are not the JSON or XML that they are called.
            std::ignore = catchImportFaults([&] { titles = titlesClaiming(path); });
            QVERIFY2(titles.size() <= 1, qPrintable(path + ": " + titles.join(", ")));
            claimed += static_cast<int>(titles.size());
        }
        QVERIFY(claimed > 0);
    }

    void formatsAreSortedAndShareNoTitleOrSuffix()
    {
        const std::vector<ImportFormat>& formats = importFormats();
        QVERIFY(std::ranges::adjacent_find(formats, std::greater_equal(), &ImportFormat::title) == formats.end());
        QStringList suffixes;
        for (const ImportFormat& format : formats)
            suffixes += format.suffixes;
        suffixes.removeAll("json");
        suffixes.removeAll("xml");
        QCOMPARE(suffixes.removeDuplicates(), 0);
        QCOMPARE(std::ranges::count(formats, true, &ImportFormat::isFallback), 1);
    }

    void filtersAreTranslatedWhenAskedForAndThenSorted()
    {
        const QStringList english = importNameFilters();
        QCOMPARE(english.front(), "All files (*)");
        QVERIFY(english.contains("XAML drawings (*.xaml)"));

        const auto restore = qScopeGuard([] { setTranslator({}); });
        setTranslator([](const std::string&, const std::string& text) { return text == "XAML drawings" ? "Aa" : ""; });
        QCOMPARE(importNameFilters().mid(0, 2), (QStringList{"All files (*)", "Aa (*.xaml)"}));
    }
};

BRICKLOOP_SUITE(ImportFormatsTest)

} // namespace brickloop

#include "ImportFormatsTest.moc"
