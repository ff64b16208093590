#include "editor/document/PlacementEdits.h"
#include "editor/level/Minimap.h"
#include "editor/level/StartingTexts.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"
#include "tests/workflows/EmptyBreakout.h"

#include <QWheelEvent>

namespace brickloop {

/// What the level canvas shows, and what a click on it picks.
class LevelCanvasTest : public QObject {
    Q_OBJECT

    static void editWithoutStalePixels(const Game& start)
    {
        Studio studio(start);
        const auto isUpToDate = [&] {
            const QImage shown = studio.canvas().grab().toImage();
            studio.canvas().invalidate();
            return shown == studio.canvas().grab().toImage();
        };
        studio.dragFrom(cell(2, 5), cell(9, 14));
        QVERIFY(isUpToDate());
        studio.press(Qt::Key_S);
        studio.dragFrom(cell(12, 16), cell(7, 6));
        QVERIFY(studio.selection().placements.size() > 5);
        QVERIFY(isUpToDate());
        const int before = studio.document().history().index();
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Left), Qt::CTRL | Qt::Key_D,
                                           QKeyCombination(Qt::Key_Delete), Qt::CTRL | Qt::Key_Z}) {
            studio.press(keys);
            QVERIFY(isUpToDate());
        }
        QCOMPARE(studio.document().history().index(), before + 2);
        studio.document().edit("Turn", [](Game& game, Selection& selection) {
            changePlacements(game, selection, [](Placement& placement) { placement.rotation = 30; });
        });
        QVERIFY(isUpToDate());
        studio.document().edit("Order",
                               [](Game& game, Selection& selection) { orderPlacements(game, selection, Order::Back); });
        QVERIFY(isUpToDate());
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.selection().placements.empty());
        QVERIFY(isUpToDate());
    }

private Q_SLOTS:
    void picksHudTextOverBricksButNotATint()
    {
        Game game = templateGame("breakout");
        const auto addToHud = [&](const std::string& name, int id, const Part& part, Vec2 place) {
            game.drawings.emplace_back(
                Drawing{.name = name, .width = part.width, .height = part.height, .parts = {part}});
            game.types.emplace_back(SpriteType{.name = name, .drawing = name});
            Layer hud{name, Layer::Kind::Hud};
            hud.placements.append({.id = id, .type = name, .x = place.x, .y = place.y});
            game.levels.front().edit().layers.push_back(hud);
        };
        addToHud("Notice", 9001,
                 {.name = "Text",
                  .kind = Part::Kind::Text,
                  .width = 400,
                  .height = 28,
                  .fill = Paint::solid({}),
                  .text = "MMMMMM",
                  .fontSize = 20},
                 {320, 130});
        addToHud("Tint", 9002,
                 {.name = "Box",
                  .kind = Part::Kind::Rectangle,
                  .width = 640,
                  .height = 480,
                  .fill = Paint::solid({0, 0, 0, 120})},
                 {320, 240});
        Studio studio(game);
        studio.press(Qt::Key_S);
        const auto typeAt = [&](Vec2 point) {
            studio.press(Qt::Key_Escape);
            studio.clickAt(point);
            return selectedPlacements(studio.game(), studio.selection()).at(0).placement->type;
        };
        QCOMPARE(typeAt({305, 130}), "Notice");
        // In the text's frame, beside its letters.
        QCOMPARE(typeAt({140, 130}), "Yellow brick");
    }

    void textsKeepTheGamesFonts()
    {
        Game game = templateGame("breakout");
        game.fonts.push_back({"Serif"});
        QVERIFY(StartingTexts().filledIn(game, 0).fonts == game.fonts);
    }

    void aLargeSpriteIsPickedOnlyWhereItIsDrawn()
    {
        Game game = emptyBreakout();
        game.drawings.emplace_back(Drawing{.name = "Fence",
                                           .width = 400,
                                           .height = 300,
                                           .parts = {{.name = "Rail",
                                                      .kind = Part::Kind::Rectangle,
                                                      .width = 396,
                                                      .height = 296,
                                                      .fill = {},
                                                      .stroke = Paint::solid({255, 255, 255})}}});
        game.types.emplace_back(SpriteType{.name = "Fence", .drawing = "Fence"});
        PlacementList& placements = game.levels.front().edit().layers[2].placements;
        placements.append({.id = 901, .type = "Fence", .x = 320, .y = 250});
        placements.append({.id = 902, .type = "Red brick", .x = 300, .y = 250});
        Studio studio(game);
        studio.press(Qt::Key_S);
        studio.dragFrom({200, 200}, {400, 300});
        QCOMPARE(studio.selection().placements, std::vector{902});
        studio.clickAt({200, 200});
        QVERIFY(studio.selection().placements.empty());
        studio.clickAt({123, 200});
        QCOMPARE(studio.selection().placements, std::vector{901});
        studio.press(Qt::Key_E);
        studio.dragFrom({200, 250}, {400, 250});
        QVERIFY(studio.placements("Red brick").empty());
        QCOMPARE(studio.placements("Fence").size(), 1);
        studio.document().edit("Hide", [](Game& edited, Selection&) { edited.drawings.back().edit().parts.clear(); });
        studio.clickAt({200, 250});
        QVERIFY(studio.placements("Fence").empty());
    }

    void repaintingOnlyWhatChangedMissesNothing()
    {
        Game cloudy = templateGame("breakout");
        cloudy.drawings.emplace_back(Drawing{.name = "Cloud",
                                             .width = 8,
                                             .height = 8,
                                             .parts = {{.name = "Puff",
                                                        .kind = Part::Kind::Ellipse,
                                                        .width = 300,
                                                        .height = 300,
                                                        .fill = Paint::solid({255, 255, 255, 40})}}});
        cloudy.types.emplace_back(SpriteType{.name = "Cloud", .drawing = "Cloud"});
        Layer& sky = cloudy.levels.front().edit().layers.emplace_back(
            Layer{.name = "Sky", .kind = Layer::Kind::Tiles, .repeatWidth = 600});
        sky.placements.append({.id = 900, .type = "Cloud", .x = 20, .y = 150});
        for (const Game& game : {templateGame("breakout"), cloudy})
            editWithoutStalePixels(game);
    }

    void pansZoomsAndShowsAMinimap()
    {
        Studio studio(templateGame("invaders"));
        Canvas& canvas = studio.canvas();
        QVERIFY(!studio.find<Minimap>());
        const QPointF pixel(200, 150);
        const auto under = [&] { return canvas.toPixels().inverted().map(pixel); };
        const QPointF point = under();
        QWheelEvent wheel(pixel, canvas.mapToGlobal(pixel), {}, {0, 600}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(QLineF(point, under()).length() * canvas.zoom() < 1);
        studio.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(canvas.zoom(), 1);
        const QPointF before = under();
        studio.drag(&canvas, {{300, 300}, {340, 310}}, Qt::MiddleButton);
        QTest::keyPress(studio.window().windowHandle(), Qt::Key_Space);
        studio.drag(&canvas, {{300, 300}, {310, 300}});
        QTest::keyRelease(studio.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(before - under(), QPointF(50, 10));
        studio.click(studio.find<Minimap>(), QPointF(2, 2));
        QVERIFY(canvas.visibleArea().contains({0, 0}));
        studio.press(Qt::Key_0);
        QVERIFY(!studio.find<Minimap>());
        QVERIFY(!studio.document().isModified());
    }
};

BRICKLOOP_SUITE(LevelCanvasTest)

} // namespace brickloop

#include "LevelCanvasTest.moc"
