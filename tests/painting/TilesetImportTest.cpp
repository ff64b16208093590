#include "editor/document/TerrainLayouts.h"
#include "editor/document/TilesetGuess.h"
#include "gamecore/storage/Files.h"
#include "tests/painting/TileStudio.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace brickloop {

class TilesetImportTest : public QObject {
    Q_OBJECT

    static QString saved(Studio& studio, const QString& name, const QImage& image)
    {
        if (!image.save(studio.scratch(name)))
            qFatal("The image was not saved.");
        return studio.scratch(name);
    }

    static QImage ball(int side)
    {
        QImage image(side, side, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setBrush(Qt::red);
        painter.drawEllipse(image.rect().adjusted(1, 1, -2, -2));
        return image;
    }

    static QString cutOf(const Tileset& cut)
    {
        return QString("%1x%2 %3 %4").arg(cut.tileWidth).arg(cut.tileHeight).arg(cut.margin).arg(cut.spacing);
    }

    static void typeInto(Studio& studio, const QString& name, const QString& text)
    {
        studio.click(studio.find<QSpinBox>(name), QPointF(8, 8));
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.type(text);
    }

private Q_SLOTS:
    void aPictureBecomesSolidSelfEdgingGroundInSevenSteps()
    {
        TileStudio studio(templateGame("blank"));
        QVERIFY(!studio.find<PaletteSheet>());
        studio.expectQuestion("Add Tileset");
        studio.drop({saved(studio, "forest.png", sheetOfLayout(layoutNamed("47 tiles, 12"), 16))});
        QTRY_COMPARE(studio.game().tilesets.size(), 1U);
        studio.chooseTiles({0, 0}, Cell{11, 3});
        studio.expectQuestion("Make Terrain");
        studio.clickButton("Make Terrain");
        studio.press(Qt::Key_P);
        studio.paint({2, 10}, Cell{8, 12});
        QCOMPARE(studio.steps, 7);

        QCOMPARE(studio.cells().tileCount(), 21);
        QCOMPARE(studio.joinsAt({2, 10}), joins::right | joins::bottomRight | joins::bottom);
        QCOMPARE(studio.joinsAt({5, 11}), 255);
        QCOMPARE(studio.joinsAt({8, 12}), joins::left | joins::topLeft | joins::top);
        const Tileset& tileset = *studio.game().tilesets.front();
        for (int column = 2; column <= 8; ++column)
            QVERIFY(tileset.tile(studio.cells().at({column, 10}).tile()).collision == Tile::Collision::Solid);
        QCOMPARE(namesOf(studio.document().level().layers), (Names{"Tiles", "Sprites", "HUD"}));
        QVERIFY(studio.document().layer().collides());
        QCOMPARE(studio.game().viewSize(), (Vec2{320, 240}));
        QCOMPARE(studio.document().level().bounds().size(), (Vec2{320, 240}));
        QCOMPARE(studio.document().level().grid().size, (Vec2{16, 16}));
        QCOMPARE(studio.game().types.size(), 1U);
        QVERIFY(studio.document().problems().empty());

        for (int step = 0; step < 3; ++step)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game() == templateGame("blank"));
        QVERIFY(!studio.find<PaletteSheet>());
    }

    void aLoneSpriteAsksNothing()
    {
        Studio studio(templateGame("blank"));
        for (const QImage& image : {ball(32), ball(128), ball(16).scaled(256, 256)}) {
            const std::size_t types = studio.game().types.size();
            studio.drop({saved(studio, QString("ball%1.png").arg(image.width()), image)});
            QTRY_COMPARE(studio.game().types.size(), types + 1);
        }
        QVERIFY(studio.game().tilesets.empty());
    }

    void aSheetCanBeTakenAsASpriteOrNotAtAll()
    {
        Studio studio(templateGame("blank"));
        const QString path = saved(studio, "sheet.png", sheetOfLayout(layoutNamed("47 tiles, 7"), 16));
        studio.expectQuestion("Cancel");
        studio.drop({path});
        QTRY_COMPARE(studio.steps, 2);
        QVERIFY(!studio.document().isModified());
        studio.expectQuestion("Import as a Sprite");
        studio.drop({path});
        QTRY_VERIFY(studio.game().type("sheet"));
        QVERIFY(studio.game().tilesets.empty());
        QCOMPARE(studio.game().viewWidth, 640);
    }

    void aChangedSheetUpdatesItsTilesetWithNoQuestion()
    {
        Studio studio(templateGame("blank"));
        QImage sheet = sheetOfLayout(layoutNamed("47 tiles, 7"), 16);
        const QString path = saved(studio, "sheet.png", sheet);
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        studio.drop({path});
        QTRY_COMPARE(studio.game().tilesets.size(), 1U);
        const Image before = studio.game().images.front();
        sheet.invertPixels();
        studio.drop({saved(studio, "sheet.png", sheet)});
        QTRY_VERIFY(studio.game().images.front() != before);
        QVERIFY(studio.game().tilesets.size() == 1 && studio.game().images.size() == 1);
    }

    void anyImageCanBeCutAsTheUserSays()
    {
        Studio studio(templateGame("breakout"));
        const Level before = studio.document().level();
        studio.expectPath(saved(studio, "ball.png", ball(64)));
        studio.expect([&](QDialog& dialog) {
            typeInto(studio, "Tile width", "70");
            VERIFY_CONTAINS(studio.labels(&dialog), "No tile of this size");
            studio.press(Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            typeInto(studio, "Tile width", "20");
            typeInto(studio, "Tile height", "10");
            typeInto(studio, "Margin", "2");
            typeInto(studio, "Spacing", "1");
            VERIFY_CONTAINS(studio.labels(&dialog), "3 by 5 tiles");
            studio.press(Qt::Key_Return);
        });
        studio.command("Add Tileset");
        QTRY_COMPARE(studio.game().tilesets.size(), 1U);
        QCOMPARE(cutOf(*studio.game().tilesets.front()), "20x10 2 1");
        QVERIFY(studio.document().level() == before);
        studio.clickAt({110, 305});
        QVERIFY(!studio.document().layer().cells.at({5, 30}).isEmpty());
    }

    void severalPicturesBecomeASet()
    {
        TileStudio studio(templateGame("blank"));
        studio.expectPath(QString(R"("%1" "%2" "%3")")
                              .arg(saved(studio, "b10.png", ball(48)), saved(studio, "b2.png", ball(16)),
                                   saved(studio, "b1.png", ball(16).mirrored())));
        studio.command("Add Tileset");
        QTRY_COMPARE(studio.game().tilesets.size(), 1U);
        QCOMPARE(cutOf(*studio.game().tilesets.front()), "16x16 0 0");
        studio.chooseTiles({2, 0});
        studio.paint({3, 3});
        QCOMPARE(studio.game().tilesets.front()->imageOf(studio.cells().at({3, 3}).tile()), "b10");
    }

    void aDamagedImageIsRefusedByName()
    {
        Studio studio(templateGame("blank"));
        const QString path = saved(studio, "tiles.png", sheetOfLayout(layoutNamed("47 tiles, 7"), 16));
        must(writeFile(path, must(readFile(path)).substr(0, 120)));
        studio.expectPath(path);
        studio.expect([&](QDialog& dialog) {
            VERIFY_CONTAINS(studio.labels(&dialog), "tiles.png");
            dialog.reject();
        });
        studio.command("Add Tileset");
        QTRY_VERIFY(studio.lastMessage.contains("Nothing was imported"));
        QVERIFY(!studio.document().isModified());
    }

    void guessesSizesAndGaps()
    {
        for (const int size : {8, 16, 18, 24, 32, 64}) {
            for (const int spacing : {0, 1, 2}) {
                const TilesetGuess guess = guessTileset(sheetOfLayout(layoutNamed("47 tiles, 8"), size, spacing), "a");
                QCOMPARE(cutOf(guess.tileset), QString("%1x%1 0 %2").arg(size).arg(spacing));
                QVERIFY(guess.isLikely);
            }
        }
        QCOMPARE(cutOf(guessTileset(ball(96), "cave_16x24").tileset), "16x24 0 0");
        QVERIFY(guessTileset(sheetOfLayout(layoutNamed("3 by 3"), 16), "grass_tileset").isLikely);
        for (const QSize size : {QSize(1, 1), QSize(3, 200), QSize(17, 16)})
            QVERIFY(!guessTileset(ball(20).scaled(size), "tiles").isLikely);
    }

    void aSheetWithNoVisibleSeamsIsRecognised()
    {
        const QImage sheet(sourcePath("resources/examples/burrow/assets/cave.png"));
        for (const QRect& part : {sheet.rect(), QRect(0, 0, 192, 64), QRect(16, 0, 48, 48)}) {
            const TilesetGuess guess = guessTileset(sheet.copy(part), "a");
            QVERIFY(guess.isLikely);
            QCOMPARE(cutOf(guess.tileset), "16x16 0 0");
        }
    }

    void guessesTheSheetsOfTheCorpus()
    {
        if (corpusPath("tiled").isEmpty())
            QSKIP("There is no corpus.");
        // As their tilesets and projects say.
        const std::map<QString, QString> sheets{{"ldtk/atlas/Cavernas_by_Adam_Saltsman.png", "8x8 0 0"},
                                                {"ldtk/atlas/Inca_back2_by_Kronbits.png", "16x16 0 0"},
                                                {"ldtk/atlas/Inca_front_by_Kronbits-extended.png", "16x16 0 0"},
                                                {"ldtk/atlas/SunnyLand_by_Ansimuz-extended.png", "16x16 0 0"},
                                                {"ldtk/atlas/TopDown_by_deepnight.png", "16x16 0 0"},
                                                {"tiled/rs-tiled/assets/tilesheet.png", "32x32 0 0"},
                                                {"tiled/tiled/examples/buch-outdoor.png", "16x16 0 0"},
                                                {"tiled/tiled/examples/tmw_desert_spacing.png", "32x32 1 1"},
                                                {"tiled/wangtiles/PathAndObjects.png", "32x32 0 0"},
                                                {"tiled/wangtiles/walkways.png", "32x32 0 0"},
                                                {"tiled/wangtiles/wangblob.png", "32x32 0 0"}};
        for (const auto& [path, cut] : sheets) {
            const TilesetGuess guess = guessTileset(QImage(corpusPath(path)), "a");
            QCOMPARE(path + ' ' + cutOf(guess.tileset), path + ' ' + cut);
            QVERIFY2(guess.isLikely, qPrintable(path));
        }
        int sprites = 0;
        QStringList mistaken;
        for (const char* folder : {"tiled/arcade/images", "tiled/tiled/examples/sticker-knight", "aseprite"}) {
            for (QDirIterator files(corpusPath(folder), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext(); ++sprites)
                if (const QFileInfo file(files.next()); guessTileset(QImage(file.filePath()), file.baseName()).isLikely)
                    mistaken.append(file.fileName());
        }
        QVERIFY(sprites > 200);
        QCOMPARE(mistaken.join(' '), "");
    }
};

BRICKLOOP_SUITE(TilesetImportTest)

} // namespace brickloop

#include "TilesetImportTest.moc"
