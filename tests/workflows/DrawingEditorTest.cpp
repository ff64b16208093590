#include "editor/document/PartEdits.h"
#include "editor/widgets/Handles.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

namespace brickloop {

class DrawingEditorTest : public QObject {
    Q_OBJECT

    static void startDrawing(Studio& studio)
    {
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickButton("Add Drawing");
        // Enter hands the keys back to the canvas.
        studio.enter("Thing");
    }

    static Part partOf(Studio& studio, const std::string& name)
    {
        return *findPart(studio.document().drawing()->parts, name);
    }

private Q_SLOTS:
    void drawsAndReshapesBoxes()
    {
        Studio studio(templateGame("blank"));
        startDrawing(studio);
        studio.press(Qt::Key_R);
        studio.dragFrom({-20, -10}, {0, 10});
        studio.press(Qt::Key_E);
        studio.dragFrom({10, 0}, {20, 4}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(partOf(studio, "Ellipse").height, 10);
        studio.dragFrom({-10, 0}, {-15, 5});
        const auto grip = [&](Vec2 which) {
            return Handles(partOf(studio, "Rectangle").transform(), partOf(studio, "Rectangle").bounds(), {},
                           studio.canvas().zoom())
                .placeOf(which);
        };
        studio.dragFrom(grip({1, 1}), grip({1, 1}) + Vec2{6, -4});
        const Part box = partOf(studio, "Rectangle");
        QCOMPARE(box.transform().mapBounds(box.bounds()), (Rect{-25, -5, 1, 11}));

        studio.press(Qt::Key_O);
        studio.clickAt({-25, -5});
        studio.fill("rotation", "90");
        QCOMPARE(partOf(studio, "Rectangle").transform().map({-13, -8}), (Vec2{-25, -5}));
        studio.choose("fill", "linear gradient");
        studio.fill("fill.color2", "navy");
        studio.choose("stroke", "solid");
        QCOMPARE(partOf(studio, "Rectangle").fill.stops.at(1).color, (Color{0, 0, 128}));
        QVERIFY(partOf(studio, "Rectangle").stroke.kind == Paint::Kind::Solid);

        studio.clickButton("Text");
        studio.dragFrom({-20, 15}, {20, 25});
        studio.enter("Score {score}");
        QCOMPARE(partOf(studio, "Text").text, "Score {score}");
    }

    void drawsAndEditsPaths()
    {
        Studio studio(templateGame("blank"));
        startDrawing(studio);
        studio.press(Qt::Key_G);
        for (const Vec2 corner : {Vec2{-20, -20}, {20, -20}, {0, 20}, {-20, -20}})
            studio.clickAt(corner);
        QCOMPARE(partOf(studio, "Polygon").path.text(), "M-20,-20 L20,-20 L0,20 Z");
        studio.press(Qt::Key_N);
        studio.dragFrom({-20, -20}, {-30, -20});
        doubleClickAt(studio, {10, 0});
        QCOMPARE(partOf(studio, "Polygon").path.corners().size(), 4U);
        studio.clickAt({0, 20});
        studio.press(Qt::Key_Delete);
        QCOMPARE(partOf(studio, "Polygon").path.text(), "M-30,-20 L20,-20 L10,0 Z");
        doubleClickAt(studio, {20, -20});
        QCOMPARE(partOf(studio, "Polygon").path.text(), "M-30,-20 C-30,-20 10,-25 20,-20 C30,-15 10,0 10,0 Z");
        studio.dragFrom({10, -25}, {10, -20});
        QCOMPARE(partOf(studio, "Polygon").path.segments()[2].controls[0].y, -20);

        studio.press(Qt::Key_P);
        studio.clickAt({-20, 20});
        studio.dragFrom({20, 20}, {30, 10});
        studio.press(Qt::Key_Return);
        QCOMPARE(partOf(studio, "Path").path.text(), "M-20,0 C-20,0 10,10 20,0");
    }

    void groupsWithoutMovingAnything()
    {
        Studio studio(templateGame("blank"));
        startDrawing(studio);
        for (const double left : {-20.0, 10.0}) {
            studio.press(Qt::Key_R);
            studio.dragFrom({left, 0}, {left + 10, 6});
        }
        studio.press(Qt::Key_End);
        QCOMPARE(namesOf(studio.document().drawing()->parts), (Names{"Rectangle 2", "Rectangle"}));
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::CTRL | Qt::Key_G);
        studio.fill("rotation", "90");
        studio.clickAt({0, 18});
        QCOMPARE(studio.selection().parts, Names{"Group"});
        doubleClickAt(studio, {0, 18});
        QCOMPARE(studio.selection().parts, Names{"Rectangle 2"});
        studio.clickItem("Parts", "Group");
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        const Part freed = partOf(studio, "Rectangle 2");
        QCOMPARE(freed.rotation, 90);
        QVERIFY((freed.transform().offset - Vec2{0, 18}).length() < 1e-6);
        QVERIFY(!findPart(studio.document().drawing()->parts, "Group"));
    }

    void aNewTypesNameShapeAndStoryboardFollowItsDrawing()
    {
        Studio studio(templateGame("blank"));
        studio.clickButton("Add Sprite Type");
        studio.press(Qt::Key_Return);
        studio.enter("Ship");
        const auto ship = [&] { return *studio.game().type("Ship"); };
        QCOMPARE(ship().drawing, "Ship");
        QVERIFY(ship().shape.kind == Shape::Kind::Circle);
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickAt({0, 0});
        studio.press(Qt::Key_Delete);
        studio.press(Qt::Key_R);
        studio.dragFrom({-10, -4}, {10, 4});
        QVERIFY(ship().shape.kind == Shape::Kind::Box);
        QCOMPARE(ship().shape.height, 8);

        studio.press(Qt::CTRL | Qt::Key_1);
        studio.clickItem("Sprite types", "Ship");
        studio.fill("height", "5");
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickAt({0, 0});
        studio.fill("height", "20");
        QCOMPARE(ship().shape.height, 5);
        studio.clickButton("Add Storyboard");
        toggleField(studio, "always");
        QCOMPARE(ship().storyboard, "Storyboard");
    }

    void cutsASheetIntoAFlipbook()
    {
        Studio studio(templateGame("blank"));
        QImage sheet(64, 32, QImage::Format_ARGB32);
        sheet.fill(Qt::green);
        QVERIFY(sheet.save(studio.scratch("walk.png")));
        studio.drop({studio.scratch("walk.png")});
        QTRY_VERIFY(studio.game().type("walk"));
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickAt({0, 0});
        studio.fill("columns", "4");
        studio.fill("rows", "2");
        QCOMPARE(studio.document().drawing()->frame().size(), (Vec2{16, 16}));
        studio.clickButton("Play Its Frames in Turn");
        QCOMPARE(posedParts(studio.game(), studio.selection(), 0.55).front().frame, 5);
    }

    void copiesFromTheExamplesAndShowsChangesInTheLevel()
    {
        Studio studio(templateGame("blank"));
        studio.clickAt({112, 112});
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickAt({0, 0});
        studio.choose("fill", "solid");
        studio.fill("fill.color", "#00ff00");
        studio.clickButton("Copy From the Examples");
        studio.enter("Balloon");
        QCOMPARE(studio.selection().drawing, "Balloon");
        studio.press(Qt::CTRL | Qt::Key_1);
        studio.moveMouse(&studio.canvas(), {5, 5});
        QCOMPARE(canvasColorAt(studio, {112, 112}), QColor(0, 150, 0));
    }
};

BRICKLOOP_SUITE(DrawingEditorTest)

} // namespace brickloop

#include "DrawingEditorTest.moc"
