#include "editor/document/PlacementEdits.h"
#include "editor/widgets/Handles.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"
#include "tests/workflows/EmptyBreakout.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace brickloop {

class LevelToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
};

BRICKLOOP_SUITE(LevelToolsTest)

} // namespace brickloop

#include "LevelToolsTest.moc"
