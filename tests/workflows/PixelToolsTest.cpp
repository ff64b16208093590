#include "editor/document/Footprint.h"
#include "editor/pixels/ColorWidgets.h"
#include "gamecore/base/Random.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/ImageFormat.h"
#include "tests/studio/PixelPage.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QColorSpace>

#include <ranges>

namespace brickloop {

class PixelToolsTest : public QObject {
    Q_OBJECT

    static PixelPage newSprite(Studio& studio, int width, int height)
    {
        return PixelPage::create(
            studio, "New Pixel Sprite",
            {{"name", "Imp"}, {"width", QString::number(width)}, {"height", QString::number(height)}});
    }

    static PixelPage openOn(Studio& studio, const QImage& picture, const QString& fileName)
    {
        PixelPage::import(studio, picture, fileName);
        studio.clickButton("Edit Pixels");
        return PixelPage(studio);
    }

    /// Random colours and opacities. Fully transparent pixels have a colour too.
    static QImage noise(QSize size, int seed = 1)
    {
        Random random(seed);
        QImage image(size, QImage::Format_ARGB32);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y,
                               qRgba(random.below(256), random.below(256), random.below(256), random.below(16) * 17));
        return image;
    }

private Q_SLOTS:
    void aNewSpriteIsACrispTypeOfTheSizeAskedFor()
    {
        Studio studio(templateGame("blank"));
        studio.clickButton("Add Sprite Type");
        studio.expect([&](QDialog&) { studio.fill("width", "12"); });
        studio.enter("New Pixel Sprite");
        QTRY_VERIFY(studio.find<PixelWindow>());
        QCOMPARE(studio.selection().type(), "Sprite");
        QCOMPARE(studio.game().drawing("Sprite")->frame().size(), (Vec2{12, 16}));
        QCOMPARE(studio.game().images.back().scaling, Image::Scaling::Crisp);
        QVERIFY(studio.document().problems().empty());
    }

    void aFastStrokeHasNoGapsAndIsOneUndo()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 6, 3);
        const int entries = studio.document().history().count();
        page.stroke({{0, 0}, {5, 0}, {5, 2}});
        QCOMPARE(page.dots(), "###### .....# .....#");
        QCOMPARE(studio.document().history().count(), entries + 1);
        page.stroke({{0, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(page.dots(), "###### ..##.# ....##");
        page.press(Qt::CTRL | Qt::Key_Z);
        page.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(page.dots(), "...... ...... ......");
        page.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(page.window().session().picture(), page.stored());
        page.stroke({{1, 0}, {2, 0}}, Qt::RightButton);
        QCOMPARE(page.dots(), "#..### .....# .....#");
        // Painting what is there already is no edit.
        page.stroke({{0, 0}});
        QCOMPARE(studio.document().history().count(), entries + 2);
    }

    void aStrokeShowsInTheLevelBeforeItEndsAndEscapeDropsIt()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 32, 32);
        studio.clickAt({112, 112});
        const auto shown = [&] { return canvasColorAt(studio, {112, 112}).rgba(); };
        studio.moveMouse(&studio.canvas(), {5, 5});
        const QRgb background = shown();
        page.enter("Colour", "00ff00");
        page.press(Qt::Key_F);
        const std::string before = studio.json();
        studio.moveMouse(&page.canvas(), page.placeOf({3, 3}));
        studio.setButton(&page.canvas(), page.placeOf({3, 3}), Qt::LeftButton, true);
        QTRY_COMPARE(shown(), qRgb(0, 255, 0));
        page.press(Qt::Key_Escape);
        studio.setButton(&page.canvas(), page.placeOf({3, 3}), Qt::LeftButton, false);
        QCOMPARE(studio.json(), before);
        QCOMPARE(shown(), background);
    }

    void drawsShapesAndFills()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 5, 5);
        const auto drawn = [&](Qt::Key tool, const QList<QPoint>& way, Qt::KeyboardModifiers modifiers = {}) {
            page.press(tool);
            page.stroke(way, Qt::LeftButton, modifiers);
            const QString dots = page.dots();
            page.press(Qt::CTRL | Qt::Key_Z);
            return dots;
        };
        QCOMPARE(drawn(Qt::Key_L, {{0, 0}, {0, 4}, {3, 1}}), "##... ..##. ..... ..... .....");
        QCOMPARE(drawn(Qt::Key_L, {{0, 1}, {4, 2}}, Qt::ShiftModifier), "..... ##### ..... ..... .....");
        QCOMPARE(drawn(Qt::Key_R, {{3, 2}, {0, 0}}), "####. #..#. ####. ..... .....");
        QCOMPARE(drawn(Qt::Key_R, {{0, 0}, {2, 1}}, Qt::ShiftModifier), "###.. #.#.. ###.. ..... .....");
        QCOMPARE(drawn(Qt::Key_C, {{0, 0}, {4, 4}}), ".###. #...# #...# #...# .###.");
        page.stroke({{0, 0}, {4, 4}});
        QCOMPARE(drawn(Qt::Key_F, {{2, 2}}), ".###. ##### ##### ##### .###.");
        QCOMPARE(drawn(Qt::Key_F, {{2, 2}}, Qt::ShiftModifier), "##### ##### ##### ##### #####");
        page.press(Qt::Key_BracketRight);
        page.press(Qt::Key_BracketRight);
        QCOMPARE(drawn(Qt::Key_B, {{2, 2}}), ".###. #.#.# ##### #.#.# .###.");
        QCOMPARE(drawn(Qt::Key_E, {{2, 0}}), "..... #...# #...# #...# .###.");
        page.press(Qt::SHIFT | Qt::Key_F);
        QCOMPARE(drawn(Qt::Key_R, {{1, 1}, {3, 3}}), ".###. ##### ##### ##### .###.");
    }

    void mirrorsAndWrapsStrokes()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 5, 4);
        page.press(Qt::Key_T);
        page.stroke({{4, 1}, {5, 1}});
        QCOMPARE(page.dots(), "..... #...# ..... .....");
        page.press(Qt::Key_T);
        page.press(Qt::Key_M);
        page.press(Qt::SHIFT | Qt::Key_M);
        page.stroke({{1, 0}});
        QCOMPARE(page.dots(), ".#.#. #...# ..... .#.#.");
    }

    void takesColoursFromEverySource()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 5, 1);
        page.enter("Colour", "#10203040");
        page.stroke({{0, 0}});
        auto* standard = studio.find<Swatches>("Standard colours");
        studio.click(standard, standard->areaOf(13).center());
        page.stroke({{1, 0}});
        auto* bars = studio.find<ColorBars>();
        studio.drag(bars, {bars->areaOf(2).center(), bars->areaOf(2).topLeft() - QPoint(9, 0)});
        page.stroke({{2, 0}});
        page.stroke({{0, 0}}, Qt::LeftButton, Qt::ControlModifier);
        // An invalid colour leaves the current one.
        page.enter("Colour", "mauve-ish");
        page.stroke({{3, 0}});
        auto* used = studio.find<Swatches>("Colours in the image");
        QCOMPARE(used->colors().size(), 3);
        studio.click(used, used->areaOf(0).center());
        page.stroke({{4, 0}});
        const std::array wanted{0x40102030U, standard->colors()[13], 0xff000000U, 0x40102030U, 0xff000000U};
        for (int x = 0; x < 5; ++x)
            QCOMPARE(page.sheet().pixel(x, 0), wanted.at(x));
    }

    void aSelectionFloatsUntilItIsDropped()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 6, 2);
        page.stroke({{0, 1}, {0, 0}, {1, 0}});
        page.stroke({{4, 0}});
        page.press(Qt::Key_S);
        page.stroke({{0, 0}, {1, 1}});
        page.stroke({{0, 0}, {3, 0}});
        QCOMPARE(page.dots(), "...##. ...#..");
        // Pixels that the selection covered, or moved out of the frame, come back.
        page.press(Qt::Key_Down);
        QCOMPARE(page.dots(), "....#. ...##.");
        page.press(Qt::Key_Up);
        page.stroke({{3, 0}, {1, 0}});
        QCOMPARE(page.dots(), ".##.#. .#....");
        page.press(Qt::Key_X);
        QCOMPARE(page.dots(), ".##.#. ..#...");
        page.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(page.dots(), "....#. ......");
        page.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(page.dots(), ".##.#. ..#...");
        page.stroke({{1, 0}, {4, 0}}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(page.dots(), ".##.## ..#..#");
        page.press(Qt::Key_Delete);
        QCOMPARE(page.dots(), ".##.#. ..#...");
        page.press(Qt::Key_Y);
        QCOMPARE(page.dots(), "..#... .##.#.");
    }

    void untouchedPixelsAndTheProfileSurviveEditingAndSaving()
    {
        Studio studio(templateGame("blank"));
        QImage picture = noise({24, 24});
        picture.setColorSpace(QColorSpace::DisplayP3);
        const PixelPage page = openOn(studio, picture, "noise.png");
        page.enter("Colour", "ff0000");
        page.stroke({{5, 7}});
        page.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!studio.document().isModified());
        picture.setPixel(5, 7, qRgb(255, 0, 0));
        const QImage saved = must(editablePixels(must(loadGame(studio.scratch("game"))).images.back()));
        QCOMPARE(saved, picture);
        QCOMPARE(saved.colorSpace(), picture.colorSpace());
    }

    void encodingOnlyWhatChangedGivesTheSameFile()
    {
        Random random(qEnvironmentVariableIntValue("BRICKLOOP_SEED"));
        PngEncoder encoder;
        for (const QSize size : {QSize(1, 1), QSize(7, 300), QSize(1024, 100), QSize(333, 333)}) {
            QImage picture = noise(size);
            for (int round = 0; round < 6; ++round) {
                putPixels(picture, noise({9, 9}, round),
                          {random.below(size.width()) - 4, random.below(size.height()) - 4});
                const std::string file = encoder.encode(picture);
                QVERIFY(file == PngEncoder().encode(picture));
                QCOMPARE(QImage::fromData(QByteArray::fromStdString(file)), picture);
            }
        }
    }

    void aLongStrokeLeavesOneFileInTheHistoryAndNoneInTheCaches()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = openOn(studio, noise({64, 64}), "noise.png");
        studio.clickAt({112, 112});
        const Game before = studio.game();
        std::vector<std::weak_ptr<const std::string>> previews;
        studio.setButton(&page.canvas(), page.placeOf({0, 0}), Qt::LeftButton, true);
        for (int x = 1; x <= 24; ++x) {
            const std::weak_ptr last = studio.game().images.back().file.bytes;
            studio.moveMouse(&page.canvas(), page.placeOf({x, 0}));
            QTRY_VERIFY(studio.game().images.back().file.bytes != last.lock());
            previews.emplace_back(studio.game().images.back().file.bytes);
            studio.window().repaint();
        }
        studio.setButton(&page.canvas(), page.placeOf({24, 0}), Qt::LeftButton, false);
        QVERIFY(std::ranges::all_of(previews | std::views::take(12), &std::weak_ptr<const std::string>::expired));
        const std::size_t file = before.images.back().file.bytes->size();
        QVERIFY(bytesOnlyIn(before, studio.game()) >= file);
        QVERIFY(bytesOnlyIn(before, studio.game()) < 2 * file);
    }

    void thePixelsOfAReplacedFileLeaveTheImageCache()
    {
        const auto decode = [](const Bytes& file) {
            return ImageCache::shared().find(file, {.size = {8, 8}, .isSheet = true}).raster->pixels;
        };
        const auto newFile = [] { return std::make_shared<const std::string>(PngEncoder().encode(noise({8, 8}))); };
        const Bytes kept = newFile();
        const Bytes next = newFile();
        decode(kept);
        const QImage replaced = decode(newFile());
        QVERIFY(!replaced.isDetached());
        decode(next);
        QVERIFY(replaced.isDetached());
    }

    void theAutomaticShapeFollowsThePixelsAndAnAdjustedOneStays()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 16, 16);
        const auto shape = [&] { return studio.game().type("Imp")->shape; };
        page.press(Qt::Key_R);
        page.stroke({{2, 4}, {13, 9}});
        QCOMPARE(shape(), (Shape{Shape::Kind::Box, 0, -1, 12, 6}));
        studio.fill("height", "5");
        page.stroke({{0, 0}, {15, 15}});
        QCOMPARE(shape(), (Shape{Shape::Kind::Box, 0, -1, 12, 5}));
    }

    void aSharedImageIsNamedAndCanBeCopied()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 2, 1);
        studio.expectQuestion("Copy the Drawing");
        studio.clickButton("Duplicate Type");
        QCOMPARE(page.window().session().target().drawing, studio.selection().type());
        VERIFY_CONTAINS(studio.labels(&page.window()), "“Imp” shows this image too");
        studio.clickButton("Use a Copy Here");
        page.stroke({{0, 0}});
        QCOMPARE(page.dots(), "#.");
        studio.clickItem("Sprite types", "Imp");
        QCOMPARE(page.dots(), "..");
    }

    void aJpegBecomesAPngOnlyWhenItIsPainted()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = openOn(studio, noise({16, 16}).convertToFormat(QImage::Format_RGB32), "photo.jpg");
        const auto format = [&] { return formatOf(*studio.game().images.back().file.bytes); };
        VERIFY_CONTAINS(studio.labels(&page.window()), "makes this image a PNG");
        QImage wanted = page.sheet();
        page.stroke({{1, 1}}, Qt::LeftButton, Qt::ControlModifier);
        page.stroke({{1, 1}});
        QCOMPARE(format(), ImageFormat::Jpeg);
        page.stroke({{2, 2}});
        QCOMPARE(format(), ImageFormat::Png);
        wanted.setPixel(2, 2, wanted.pixel(1, 1));
        QCOMPARE(page.sheet(), wanted);
    }

    void anSvgMustBeTurnedIntoPixelsFirst()
    {
        Studio studio(templateGame("blank"));
        must(writeFile(
            studio.scratch("bar.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'><rect width='4' height='1'/></svg>"));
        const PixelPage page = openOn(studio, {}, "bar.svg");
        const std::string before = studio.json();
        studio.click(&page.canvas());
        page.press(Qt::Key_D);
        QCOMPARE(studio.json(), before);
        studio.clickButton("Turn It Into Pixels");
        page.stroke({{0, 1}});
        QCOMPARE(page.dots(), "#### #...");
    }

    void refusesAHugeImageAndSurvivesTheRemovalOfItsSprite()
    {
        Studio studio(templateGame("blank"));
        QImage huge(5000, 4000, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(studio.scratch("huge.png")));
        VERIFY_CONTAINS(errorOf(editablePixels(
                            {"huge", AssetFile::fromContent("", "", must(readFile(studio.scratch("huge.png"))))})),
                        "too large to edit");
        const PixelPage page = newSprite(studio, 2, 1);
        page.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_CONTAINS(studio.labels(&page.window()), "no longer in the game");
        studio.click(&page.canvas());
        page.press(Qt::CTRL | Qt::Key_Y);
        page.stroke({{1, 0}});
        QCOMPARE(page.dots(), ".#");
    }

    void scalingIsSetFromTheTypeAndFromThePart()
    {
        Studio studio(templateGame("blank"));
        PixelPage::import(studio, noise({16, 16}), "noise.png");
        studio.choose("scaling", "crisp");
        QCOMPARE(studio.game().images.back().scaling, Image::Scaling::Crisp);
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickAt({0, 0});
        studio.choose("scaling", "smooth");
        QCOMPARE(studio.game().images.back().scaling, Image::Scaling::Smooth);
        doubleClickAt(studio, {3, 3});
        QCOMPARE(PixelPage(studio).window().session().target().drawing, "noise");
    }
};

BRICKLOOP_SUITE(PixelToolsTest)

} // namespace brickloop

#include "PixelToolsTest.moc"
