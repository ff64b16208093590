#include "editor/document/PixelAnimation.h"
#include "editor/import/common/Flipbook.h"
#include "editor/pixels/ColorWidgets.h"
#include "editor/pixels/FramePreview.h"
#include "editor/pixels/FrameStrip.h"
#include "editor/pixels/PixelEditors.h"
#include "editor/pixels/SheetView.h"
#include "gamecore/base/Random.h"
#include "tests/studio/PixelPage.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QPainter>
#include <QSpinBox>

namespace brickloop {

class PixelFramesTest : public QObject {
    Q_OBJECT

    static PixelPage newSprite(Studio& studio, int frames)
    {
        return PixelPage::create(
            studio, "New Pixel Sprite",
            {{"name", "Imp"}, {"width", "3"}, {"height", "1"}, {"frames", QString::number(frames)}});
    }

    static PixelPage newTileset(Studio& studio)
    {
        return PixelPage::create(studio, "New Pixel Tileset",
                                 {{"tileWidth", "2"}, {"tileHeight", "1"}, {"columns", "2"}, {"rows", "2"}});
    }

    /// What the drawing's storyboard shows, frame after frame.
    static QString played(const PixelPage& page, const Drawing& drawing, int storyboard = 0)
    {
        QStringList frames;
        for (const FrameStep& step : frameStepsOf(drawing.storyboards.at(storyboard), "Image"))
            frames.append(page.dots(step.frame));
        return frames.join(' ');
    }

    /// The first `count` cells each have a disc.
    static QImage sheetOfDiscs(QSize cell, int columns, int rows, int count, QColor background = Qt::transparent)
    {
        QImage sheet(cell.width() * columns, cell.height() * rows, QImage::Format_ARGB32);
        sheet.fill(background);
        QPainter painter(&sheet);
        painter.setBrush(Qt::red);
        for (int index = 0; index < count; ++index)
            painter.drawEllipse(FrameGrid{columns, rows, cell}.areaOf(index).adjusted(2, 2, -3, -3));
        return sheet;
    }

    static std::vector<int> framesOf(const Storyboard& storyboard)
    {
        std::vector<int> frames;
        for (const FrameStep& step : frameStepsOf(storyboard, "Image"))
            frames.push_back(step.frame);
        return frames;
    }

private Q_SLOTS:
    void drawsAHoppingSpriteFromNothing()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = PixelPage::create(studio, "New Pixel Sprite", {{"name", "Imp"}});
        auto* colors = studio.find<Swatches>("Standard colours");
        const auto draw = [&](Qt::Key tool, int color, const QList<QPoint>& way) {
            page.press(tool);
            studio.click(colors, colors->areaOf(color).center());
            page.stroke(way);
        };
        page.press(Qt::Key_M);
        draw(Qt::Key_C, 3, {{2, 5}, {13, 14}});
        draw(Qt::Key_F, 23, {{7, 9}});
        draw(Qt::Key_B, 35, {{4, 5}, {3, 4}, {3, 2}});
        draw(Qt::Key_R, 31, {{5, 8}, {6, 9}});
        draw(Qt::Key_B, 0, {{6, 9}});
        draw(Qt::Key_L, 0, {{6, 12}, {7, 12}});
        draw(Qt::Key_L, 3, {{4, 15}, {5, 15}});
        draw(Qt::Key_B, 33, {{5, 6}, {7, 6}});
        for (int frame = 1; frame <= 2; ++frame) {
            page.press(Qt::Key_D);
            page.press(Qt::CTRL | Qt::Key_A);
            page.press(Qt::Key_Up);
            QCOMPARE(page.stored(frame), page.stored(0).copy(0, frame, 16, 16));
        }
        page.press(Qt::Key_B);
        page.press(Qt::Key_O);
        studio.dragFrom({80, 240}, {176, 240});
        studio.screenshot("pixel-editor", &page.window());

        studio.expect([&](QDialog& dialog) {
            auto* sheet = studio.find<SheetView>("Sheet");
            studio.drag(sheet, {sheet->middleOf(2), sheet->middleOf(1)});
            studio.type("Land");
            studio.screenshot("frame-picker", &dialog);
            studio.clickButton("Add Storyboard");
            studio.clickButton("Close");
        });
        page.press(Qt::Key_A);
        QCOMPARE(framesOf(studio.game().drawing("Imp")->storyboards.at(0)), (std::vector{0, 1, 2}));
        QCOMPARE(framesOf(studio.game().drawing("Imp")->storyboards.at(1)), (std::vector{2, 1}));
        QCOMPARE(studio.game().type("Imp")->storyboard, "Loop");
    }

    void resizingPadsOrCropsEveryFrame()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 2);
        page.stroke({{0, 0}});
        page.press(Qt::Key_Right);
        page.stroke({{1, 0}, {2, 0}});
        studio.expect([&](QDialog& dialog) {
            studio.click(studio.field("height"), QPointF(8, 8));
            studio.press(Qt::CTRL | Qt::Key_A);
            studio.type("3");
            studio.choose("anchor", "bottom");
            if (dialog.isVisible())
                studio.clickButton("Resize");
        });
        page.press(Qt::SHIFT | Qt::Key_S);
        QCOMPARE(page.dots(0), "... ... #..");
        QCOMPARE(page.dots(1), "... ... .##");
        QCOMPARE(studio.game().drawing("Imp")->frame().size(), (Vec2{3, 3}));
        page.press(Qt::Key_Z);
        QCOMPARE(page.dots(1), "... #.. #..");
        studio.expect([&](QDialog&) { studio.fill("width", "8000"); });
        page.press(Qt::SHIFT | Qt::Key_S);
        VERIFY_CONTAINS(studio.labels(&page.window()), "too large to edit");
        studio.expect([&](QDialog&) { studio.fill("width", "1"); });
        page.press(Qt::SHIFT | Qt::Key_S);
        QCOMPARE(page.sheet().size(), QSize(2, 3));
    }

    void aSecondFrameMakesTheSpriteLoop()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 1);
        const auto drawing = [&] { return *studio.game().drawing("Imp"); };
        page.press(Qt::CTRL | Qt::Key_Delete);
        VERIFY_CONTAINS(studio.labels(&page.window()), "only frame cannot be deleted");
        page.stroke({{0, 0}});
        page.press(Qt::Key_D);
        page.stroke({{1, 0}});
        page.press(Qt::Key_N);
        page.stroke({{2, 0}});
        QCOMPARE(played(page, drawing()), "#.. ##. ..#");
        QCOMPARE(studio.game().type("Imp")->storyboard, "Loop");
        QVERIFY(drawing().storyboards[0].isEndless());
        QCOMPARE(drawing().frame().size(), (Vec2{3, 1}));

        auto* strip = studio.find<FrameStrip>();
        studio.drag(strip->viewport(), {strip->areaOf(2).center(), strip->areaOf(0).center()});
        QCOMPARE(played(page, drawing()), "..# #.. ##.");
        page.press(Qt::Key_Period);
        page.press(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(played(page, drawing()), "..# ##.");
        page.enter("Frames a second", "4");
        QCOMPARE(drawing().storyboards[0].playingSeconds(), 0.5);
        QVERIFY(studio.document().problems().empty());
    }

    void previewsFramesShowsOnionSkinsAndUndoReturnsToTheEditedFrame()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newSprite(studio, 2);
        QCOMPARE(studio.game().type("Imp")->storyboard, "Loop");
        page.enter("Colour", "ff0000");
        page.stroke({{0, 0}});
        page.press(Qt::Key_Right);
        studio.moveMouse(&page.canvas(), {1, 1});
        const auto redness = [&] { return qRed(page.canvas().grab().toImage().pixel(page.placeOf({0, 0}).toPoint())); };
        const int plain = redness();
        page.press(Qt::Key_O);
        QVERIFY(redness() > plain + 30);
        page.press(Qt::Key_P);
        QTRY_COMPARE(studio.find<FramePreview>()->shownFrame(), 0);
        QTRY_COMPARE(studio.find<FramePreview>()->shownFrame(), 1);
        page.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(page.window().session().frame(), 0);
    }

    void changingFramesKeepsOtherStoryboardsAndOtherDrawingsAsTheyLook()
    {
        Random random(qEnvironmentVariableIntValue("BRICKLOOP_SEED"));
        const PixelTarget target{"Imp", "Image"};
        for (int round = 0; round < 40; ++round) {
            // Frames of one pixel, each of its own colour.
            const int columns = 2 + random.below(3);
            const int rows = 1 + random.below(3);
            QImage sheet = blankPixels({columns, rows});
            for (int frame = 0; frame < columns * rows; ++frame)
                sheet.setPixel(frame % columns, frame / columns, qRgb(frame, 0, 0));
            Game game;
            Drawing drawing = drawImage(addPixelImage(game, "sheet", sheet), {1, 1});
            drawing.parts[0].columns = columns;
            drawing.parts[0].rows = rows;
            drawing.parts[0].frame = random.below(columns * rows);
            const double keyed = random.below(columns * rows);
            drawing.storyboards = {
                {.name = "Hit",
                 .tracks = {{.part = "Image", .property = "frame", .keys = {{.time = 1, .value = keyed}}}}}};
            for (const char* name : {"Imp", "Twin"}) {
                drawing.name = name;
                game.drawings.emplace_back(drawing);
            }
            const auto colorOf = [&](double frame) {
                const PixelFrame place = must(pixelFramesOf(game, target)).at(static_cast<int>(frame));
                return must(editablePixels(game.images[indexByName(game.images, place.image)]))
                    .pixel(place.area.topLeft());
            };
            const auto named = [&] {
                return std::array{game.drawings[0]->parts[0].frame,
                                  std::get<double>(game.drawings[0]->storyboards[0].tracks[0].keys[0].value)};
            };
            const std::array colors{colorOf(named()[0]), colorOf(named()[1])};
            for (int step = 0; step < 12; ++step) {
                const int count = static_cast<int>(must(pixelFramesOf(game, target)).size());
                FrameChange change{static_cast<FrameChange::Kind>(random.below(4)), random.below(count)};
                change.to = change.kind == FrameChange::Kind::Move ? random.below(count) : 0;
                if (change.kind == FrameChange::Kind::Remove && std::ranges::count(named(), change.frame) > 0)
                    continue;
                must(changeFrames(game, target, change));
                QCOMPARE((std::array{colorOf(named()[0]), colorOf(named()[1])}), colors);
            }
            QVERIFY(*game.drawings[1] == drawing);
            QCOMPARE(must(editablePixels(game.images[0])), sheet);
        }
    }

    void aNewFrameJoinsOnlyTheAnimationsThatShowItsNeighbour()
    {
        const PixelTarget target{"Imp", "Image"};
        Game game;
        Drawing drawing = drawImage(addPixelImage(game, "sheet", blankPixels({5, 1})), {1, 1});
        drawing.name = "Imp";
        drawing.parts[0].columns = 5;
        game.drawings.emplace_back(drawing);
        setFrameStoryboard(game, target, "Swing", {{0}, {1, 0.3}, {2}, {1}}, true);
        setFrameStoryboard(game, target, "Fall", {{3}, {4}}, false);
        must(changeFrames(game, target, {FrameChange::Kind::Add, 1}));
        const std::vector<Storyboard> storyboards = game.drawings[0]->storyboards;
        QCOMPARE(framesOf(storyboards[0]), (std::vector{0, 1, 2, 3, 2, 1}));
        QCOMPARE(storyboards[0].timing.duration, 1.0);
        QCOMPARE(framesOf(storyboards[1]), (std::vector{4, 5}));
    }

    void stepsThroughTheTilesOfANewTileset()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newTileset(studio);
        QCOMPARE(studio.game().images.back().scaling, Image::Scaling::Crisp);
        // A stroke stays within its tile.
        page.stroke({{1, 0}, {2, 0}});
        page.press(Qt::Key_Right);
        page.press(Qt::Key_Down);
        page.press(Qt::Key_Down);
        QCOMPARE(studio.selection().tiles, std::vector{3});
        page.stroke({{0, 0}});
        auto* sheet = studio.find<SheetView>();
        studio.drag(sheet, {sheet->middleOf(0), sheet->middleOf(3)});
        QCOMPARE(page.dots(), ".#.. ..#.");
        page.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(page.window().session().target().tiles, std::vector{3});
        QCOMPARE(page.dots(), "..");
    }

    void editsATileOfASpacedSheet()
    {
        Game game = templateGame("blank");
        QImage sheet = blankPixels({7, 4});
        sheet.fill(Qt::blue);
        game.tilesets.emplace_back(Tileset{.name = "Cave",
                                           .image = addPixelImage(game, "cave", sheet),
                                           .tileWidth = 2,
                                           .tileHeight = 2,
                                           .margin = 1,
                                           .spacing = 1,
                                           .columns = 2,
                                           .rows = 1});
        Studio studio(game);
        studio.document().select([](Selection& selection) { selection.pickTiles({1}); });
        editTilePixels(&studio.canvas(), studio.document());
        const PixelPage page(studio);
        page.press(Qt::Key_F);
        page.stroke({{0, 0}}, Qt::RightButton);
        putPixels(sheet, blankPixels({2, 2}), {4, 1});
        QCOMPARE(page.sheet(), sheet);
    }

    void aTilesNewFramesTakeOnlyUnusedTiles()
    {
        Studio studio(templateGame("blank"));
        const PixelPage page = newTileset(studio);
        page.press(Qt::Key_Right);
        page.stroke({{1, 0}});
        page.press(Qt::Key_Left);
        page.stroke({{0, 0}});
        // Tile 2 is blank, but it lies in the level.
        studio.document().edit("Place", [](Game& game, Selection& selection) {
            TileGrid& cells = editLayer(game, selection).cells;
            cells.set({0, 0}, TileRef::of(cells.slotFor("Tiles"), 2));
        });
        page.press(Qt::Key_D);
        page.stroke({{1, 0}});
        page.press(Qt::Key_N);
        const auto tileset = [&] { return *studio.game().tileset("Tiles"); };
        QCOMPARE(tileset().tile(0).frames, (std::vector<TileFrame>{{0}, {3}, {4}}));
        QCOMPARE(tileset().rows, 3);
        QCOMPARE(page.dots(0) + page.dots(1) + page.dots(2), "#.##..");
        page.press(Qt::CTRL | Qt::Key_Comma);
        page.enter("Frames a second", "5");
        QCOMPARE(tileset().tile(0).frames, (std::vector<TileFrame>{{0, 0.2}, {4, 0.2}, {3, 0.2}}));
        page.press(Qt::CTRL | Qt::Key_Delete);
        page.press(Qt::CTRL | Qt::Key_Delete);
        QVERIFY(tileset().tiles.empty());
    }

    void picksSeveralStoryboardsFromAnImportedSheet()
    {
        Studio studio(templateGame("blank"));
        PixelPage::import(studio, sheetOfDiscs({16, 24}, 4, 2, 7), "hero.png");
        studio.expect([&](QDialog&) {
            auto* sheet = studio.find<SheetView>();
            QCOMPARE(studio.find<QSpinBox>("Frame height")->value(), 24);
            studio.drag(sheet, {sheet->middleOf(2), sheet->middleOf(5)});
            QTRY_COMPARE(studio.find<FramePreview>()->shownFrame(), 4);
            studio.enter("Walk");

            studio.drag(sheet, {sheet->middleOf(1), sheet->middleOf(0)});
            studio.click(sheet, sheet->middleOf(4), Qt::LeftButton, Qt::ControlModifier);
            studio.click(sheet, sheet->middleOf(6), Qt::LeftButton, Qt::ShiftModifier);
            studio.click(sheet, sheet->middleOf(5), Qt::RightButton);
            studio.type("Fall");
            studio.click(studio.find<QAbstractButton>("Loop"), QPointF(6, 8));
            studio.click(studio.find<QWidget>("Speed"), QPointF(8, 8));
            studio.enter("8");

            studio.clickItem("Storyboards", "Walk");
            studio.click(sheet, sheet->middleOf(4), Qt::LeftButton, Qt::ShiftModifier);
            studio.clickButton("Replace Storyboard");
            studio.clickButton("Close");
        });
        studio.clickButton("Animate Frames");
        const Drawing drawing = *studio.game().drawing("hero");
        QCOMPARE(drawing.frame().size(), (Vec2{16, 24}));
        QCOMPARE(namesOf(drawing.storyboards), (Names{"Walk", "Fall"}));
        QCOMPARE(framesOf(drawing.storyboards[0]), (std::vector{2, 3, 4}));
        QVERIFY(drawing.storyboards[0].isEndless());
        QCOMPARE(framesOf(drawing.storyboards[1]), (std::vector{1, 0, 4, 6}));
        QCOMPARE(drawing.storyboards[1].timing, Timing{.duration = 0.5});
        QCOMPARE(studio.game().type("hero")->storyboard, "Walk");
    }

    void thePickerTakesATypedFrameSizeAndSparesOtherStoryboards()
    {
        Studio studio(templateGame("blank"));
        QImage sheet(60, 20, QImage::Format_RGB32);
        sheet.fill(Qt::green);
        PixelPage::import(studio, sheet, "slab.png");
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickButton("Add Storyboard");
        studio.expect([&](QDialog& dialog) {
            studio.click(studio.find<QWidget>("Frame width"), QPointF(8, 8));
            studio.enter("10");
            auto* view = studio.find<SheetView>();
            studio.drag(view, {view->middleOf(0), view->middleOf(5)});
            studio.click(studio.find<QWidget>("Storyboard name"));
            studio.enter("Storyboard");
            VERIFY_CONTAINS(studio.labels(&dialog), "does more than show frames");
            studio.enter("Spin");
            studio.press(Qt::Key_Escape);
        });
        studio.command("Animate Frames");
        QTRY_VERIFY(studio.document().storyboard()->name == "Spin");
        QCOMPARE(framesOf(*studio.document().storyboard()).size(), 6);
        QCOMPARE(studio.document().drawing()->frame().size(), (Vec2{10, 20}));
    }

    void guessesTheGridOfASheet()
    {
        QCOMPARE(guessSheetGrid(sheetOfDiscs({32, 32}, 6, 1, 6)), QSize(6, 1));
        QCOMPARE(guessSheetGrid(sheetOfDiscs({24, 40}, 5, 3, 12)), QSize(5, 3));
        QCOMPARE(guessSheetGrid(sheetOfDiscs({16, 32}, 4, 1, 3)), QSize(4, 1));
        QCOMPARE(guessSheetGrid(sheetOfDiscs({20, 20}, 3, 2, 6, Qt::magenta)), QSize(3, 2));
        QCOMPARE(guessSheetGrid(sheetOfDiscs({64, 48}, 1, 1, 1)), QSize(1, 1));
        // One figure across the whole strip leaves only its proportions to go by.
        QCOMPARE(guessSheetGrid(sheetOfDiscs({64, 16}, 1, 1, 1)), QSize(4, 1));
    }
};

BRICKLOOP_SUITE(PixelFramesTest)

} // namespace brickloop

#include "PixelFramesTest.moc"
