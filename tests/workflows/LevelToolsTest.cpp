#include "editor/document/PlacementEdits.h"
#include "editor/level/Minimap.h"
#include "editor/level/StartingTexts.h"
#include "editor/widgets/Handles.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>
#include <QWheelEvent>

namespace brickloop {

namespace {

/// Breakout with only the paddle on the first level's layer of bricks.
Game emptyBreakout()
{
    Game game = templateGame("breakout");
    for (Layer& layer : game.levels.front().edit().layers)
        layer.placements.eraseIf([](const Placement& placement) { return placement.type.ends_with("brick"); });
    game.levels.front().edit().layers[2].placements.append({.id = 900, .type = "Steel brick", .x = 620, .y = 70});
    return game;
}

Vec2 cell(int column, int row)
{
    return {20.0 + 40 * column, 10.0 + 20 * row};
}

} // namespace

class LevelToolsTest : public QObject {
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

    void opensReadyToPaint()
    {
        Studio studio;
        QVERIFY(studio.canvas().hasFocus());
        QCOMPARE(studio.document().layer().name, "Bricks");
        QCOMPARE(studio.steps, 0);
        studio.moveMouse(&studio.canvas(), studio.canvas().toPixel(cell(5, 14)));
        studio.screenshot("studio");
        const std::size_t before = studio.placements().size();
        studio.clickAt(cell(5, 14));
        QCOMPARE(studio.placements().size(), before + 1);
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

    void paintsAWallOfThreeTypesInFourSteps()
    {
        Studio studio(emptyBreakout());
        studio.clickItem("Sprite types", "Red brick");
        studio.clickItem("Sprite types", "Yellow brick", Qt::LeftButton, Qt::ShiftModifier);
        studio.press(Qt::Key_P);
        studio.dragFrom(cell(3, 5), cell(12, 10));
        QCOMPARE(studio.steps, 4);
        for (const char* type : {"Red brick", "Orange brick", "Yellow brick"})
            QCOMPARE(studio.placements(type).size(), 20U);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void replacesATypeInThreeSteps()
    {
        Studio studio;
        const std::size_t count = studio.placements("Red brick").size();
        QVERIFY(count > 0);
        studio.clickItem("Sprite types", "Red brick", Qt::RightButton);
        studio.clickMenu("Replace in This Level");
        studio.clickItem("Matches", "Gold brick");
        QCOMPARE(studio.steps, 3);
        QCOMPARE(studio.placements("Gold brick").size(), count);
        QVERIFY(studio.placements("Red brick").empty());
    }

    void brushLeavesNoGapsAndReplaces()
    {
        Studio studio(emptyBreakout());
        studio.dragFrom(cell(0, 5), cell(15, 12));
        QCOMPARE(studio.placements("Red brick").size(), 16U);
        studio.dragFrom(cell(0, 5), cell(15, 12));
        QCOMPARE(studio.document().history().count(), 1);
        studio.clickItem("Sprite types", "Blue brick");
        studio.clickAt(cell(0, 5));
        studio.clickAt(cell(0, 9), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(studio.placements("Blue brick").size(), 5U);
        QCOMPARE(studio.placements("Red brick").size(), 15U);
        studio.press(Qt::Key_E);
        studio.dragFrom(cell(0, 4), cell(0, 14));
        QVERIFY(studio.placements("Blue brick").empty());
    }

    void escapeCancelsAStroke()
    {
        Studio studio(emptyBreakout());
        Canvas& canvas = studio.canvas();
        studio.setButton(&canvas, canvas.toPixel(cell(2, 8)), Qt::LeftButton, true);
        studio.moveMouse(&canvas, canvas.toPixel(cell(6, 8)));
        QCOMPARE(studio.placements("Red brick").size(), 5U);
        studio.press(Qt::Key_Escape);
        studio.setButton(&canvas, canvas.toPixel(cell(6, 8)), Qt::LeftButton, false);
        QVERIFY(studio.placements("Red brick").empty());
        QVERIFY(!studio.document().isModified());
    }

    void paintsEllipsesFloodFillsAndMirrors()
    {
        Studio studio(emptyBreakout());
        studio.press(Qt::Key_C);
        studio.dragFrom(cell(2, 6), cell(8, 12));
        QCOMPARE(studio.placements("Red brick").size(), 37U);
        studio.clickItem("Sprite types", "Teal brick");
        studio.press(Qt::Key_F);
        studio.clickAt(cell(5, 9));
        QCOMPARE(studio.placements("Teal brick").size(), 37U);

        studio.clickItem("Sprite types", "Pink brick");
        studio.press(Qt::Key_B);
        studio.press(Qt::Key_M);
        studio.press(Qt::SHIFT | Qt::Key_M);
        studio.clickAt(cell(1, 4));
        const std::vector<Placement> pink = studio.placements("Pink brick");
        QCOMPARE(pink.size(), 4U);
        QCOMPARE(pink.back().position(), cell(14, 19));
    }

    void controlInvertsSnapping()
    {
        Studio studio(emptyBreakout());
        studio.press(Qt::CTRL | Qt::Key_0);
        studio.clickAt({107, 293}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(studio.placements("Red brick").front().position(), (Vec2{107, 293}));
    }

    void capturesAndMakesStamps()
    {
        Studio studio;
        const std::size_t red = studio.placements("Red brick").size();
        studio.dragFrom(cell(1, 4), cell(3, 6), Qt::RightButton);
        studio.clickAt(cell(5, 15));
        QCOMPARE(studio.placements("Red brick").size(), red + 3);
        QCOMPARE(studio.placements("Yellow brick").back().position(), cell(6, 16));

        studio.clickItem("Sprite types", "Pink brick");
        studio.expect([&](QDialog& dialog) {
            studio.enter("hé");
            VERIFY_CONTAINS(studio.labels(&dialog), "no brick letter for “É”");
            studio.enter("hi");
        });
        studio.press(Qt::Key_T);
        studio.clickAt(cell(11, 15));
        QCOMPARE(studio.placements("Pink brick").size(), 11U + 9U);

        QImage flag(4, 1, QImage::Format_ARGB32);
        flag.fill(Qt::transparent);
        flag.setPixelColor(0, 0, QColor(150, 110, 230));
        flag.setPixelColor(3, 0, QColor(40, 200, 190));
        QVERIFY(flag.save(studio.scratch("flag.png")));
        studio.expectPath(studio.scratch("flag.png"));
        studio.expectQuestion("Take Stamp");
        studio.clickButton("Stamp a Picture");
        studio.clickAt(cell(5, 19));
        QCOMPARE(studio.placements("Violet brick").front().x, cell(4, 19).x);
        QCOMPARE(studio.placements("Teal brick").front().x, cell(7, 19).x);
    }

    void selectsAndReshapes()
    {
        Studio studio;
        studio.press(Qt::Key_S);
        studio.dragFrom({20, 70}, cell(2, 5));
        QCOMPARE(studio.selection().placements.size(), 4U);
        VERIFY_CONTAINS(static_cast<QLineEdit*>(studio.field("x"))->placeholderText(), "Mixed");
        studio.clickAt(cell(8, 8), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(studio.selection().placements.size(), 5U);
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QCOMPARE(studio.selection().placements.size(), 42U);
        studio.press(Qt::CTRL | Qt::Key_A);
        QCOMPARE(studio.selection().placements.size(), studio.placements().size());

        studio.press(Qt::Key_Escape);
        studio.dragFrom(cell(1, 8), cell(1, 15));
        const auto moved = [&] { return studio.placements("Blue brick").back(); };
        const auto grip = [&](Vec2 which) {
            return Handles(moved().transform(), Rect::around({}, {40, 20}), moved().position(), studio.canvas().zoom())
                .placeOf(which);
        };
        studio.dragFrom(grip({1, 0}), grip({1, 0}) + Vec2{38, 0});
        QCOMPARE(moved().scaleX, 2);
        QCOMPARE(moved().x, 80);
        studio.dragFrom(grip({}), moved().position() + Vec2{60, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(moved().rotation, 90);
        studio.press(Qt::Key_X);
        QCOMPARE(moved().rotation, -90);
        const int entries = studio.document().history().count();
        for (int nudge = 0; nudge < 3; ++nudge)
            studio.press(Qt::Key_Right);
        QCOMPARE(moved().x, 83);
        QCOMPARE(studio.document().history().count(), entries + 1);
        studio.press(Qt::Key_End);
        QCOMPARE(studio.document().layer().placements.begin()->id, moved().id);
    }

    void alignsAndDistributes()
    {
        Studio studio(emptyBreakout());
        for (const Vec2 place : {cell(1, 6), cell(2, 9), cell(9, 12)})
            studio.clickAt(place);
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        studio.command("Align Top");
        studio.command("Distribute Horizontally");
        QCOMPARE(studio.placements("Red brick")[1].position(), cell(5, 6));
    }

    void inspectorNumbersAreDraggedRevertedAndValidated()
    {
        Studio studio;
        studio.press(Qt::Key_S);
        studio.dragFrom({20, 70}, cell(2, 4));
        auto* label = formRowOf(studio, "points")->findChild<QLabel*>();
        studio.drag(label, {{10, 5}, {20, 5}, {35, 5}});
        QCOMPARE(studio.placements("Red brick")[1].variables.at("points"), 35);
        QCOMPARE(studio.document().history().count(), 1);
        QVERIFY(label->font().bold());
        studio.clickButton("Revert to 10");
        QVERIFY(studio.placements("Red brick")[1].variables.empty());

        studio.fill("speed", "2,5");
        QCOMPARE(studio.placements("Red brick")[0].speed, 2.5);
        for (const auto& [typed, message] :
             {std::pair("1,000", "could be 1000 or 1.000"), {"fast", "not a number"}, {"-4", "not between"}}) {
            studio.fill("speed", typed);
            VERIFY_CONTAINS(studio.labels(), message);
            QCOMPARE(studio.placements("Red brick")[0].speed, 2.5);
        }
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.labels().contains("not between"));
        QCOMPARE(qobject_cast<QLineEdit*>(studio.field("speed"))->text(), "2.5");
    }

    void aPlacementWithItsOwnValuesHasABadge()
    {
        Studio studio(templateGame("breakout"));
        studio.clickItem("Sprite types", "Silver brick");
        studio.clickAt({300, 310});
        studio.press(Qt::Key_S);
        const auto look = [&] {
            studio.clickAt({300, 380});
            return studio.canvas().grab().toImage();
        };
        const QImage plain = look();
        for (const char* field : {"hits", "speed"}) {
            studio.clickAt({300, 310});
            studio.fill(field, "9");
            QVERIFY(look() != plain);
            studio.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(look() == plain);
        }
    }

    void fillsLocksAndHidesATileLayer()
    {
        Studio studio(templateGame("blank"));
        studio.clickButton("Add Layer");
        studio.clickMenu("Tile Layer");
        studio.press(Qt::Key_F);
        studio.clickAt({100, 100});
        QVERIFY(studio.document().layer().kind == Layer::Kind::Tiles);
        QCOMPARE(studio.placements().size(), 20U * 15U);
        studio.fill("parallax", "0.5");
        studio.clickButton("Move Up");

        auto* layers = studio.find<QListWidget>("Layers");
        const double y = layers->visualItemRect(layers->currentItem()).center().y();
        const QImage shown = studio.canvas().grab().toImage();
        studio.click(layers->viewport(), QPointF(32, y));
        studio.click(&studio.canvas());
        studio.press(Qt::Key_E);
        studio.dragFrom({10, 10}, {300, 300});
        QCOMPARE(studio.placements().size(), 300U);
        studio.click(layers->viewport(), QPointF(12, y));
        QVERIFY(studio.document().view().isHidden(studio.document().layer()));
        QVERIFY(studio.canvas().grab().toImage() != shown);

        studio.press(Qt::Key_F5);
        QVERIFY(studio.machine()->world().sprites.empty());
    }

    void managesLevelsAndKeepsReplays()
    {
        Game game = templateGame("breakout");
        game.replays.emplace_back(Replay{.name = "second", .start = {1}});
        Studio studio(game);
        studio.clickItem("Levels", "Sweetheart");
        studio.press(Qt::CTRL | Qt::Key_D);
        studio.press(Qt::Key_F2);
        studio.enter("Again");
        studio.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(studio.game().levels[1]->name, "Again");
        QCOMPARE(studio.game().replays[0]->start.level, 2);
        studio.clickButton("Add Level");
        QVERIFY(studio.placements().empty());
        studio.clickButton("Delete Level");
        studio.clickItem("Levels", "Again", Qt::RightButton);
        studio.clickMenu("Play From This Level");
        QCOMPARE(studio.machine()->world().level, 1);
        QCOMPARE(studio.game().levels.size(), game.levels.size() + 1);
    }

    void pastesAcrossLevelsAndGames()
    {
        Studio source;
        source.press(Qt::Key_S);
        source.dragFrom({20, 70}, cell(2, 5));
        source.press(Qt::CTRL | Qt::Key_X);
        source.clickItem("Sprite types", "Red brick");
        source.fill("depth", "2");
        const std::size_t types = source.game().types.size();
        source.clickItem("Levels", "Visitor");
        source.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(source.selection().placements.size(), 4U);
        QCOMPARE(source.game().types.size(), types);

        Studio target(templateGame("blank"));
        target.moveMouse(&target.canvas(), target.canvas().toPixel({300, 300}));
        target.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(target.placements("Orange brick").size(), 2U);
        QVERIFY((target.placements().front().position() - Vec2{300, 300}).length() < 50);
        QVERIFY(target.game().drawing("Brick"));
        QVERIFY(target.document().problems().empty());
        target.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(target.game() == templateGame("blank"));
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

BRICKLOOP_SUITE(LevelToolsTest)

} // namespace brickloop

#include "LevelToolsTest.moc"
