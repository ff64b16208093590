#include "editor/document/ItemEdits.h"
#include "editor/explode/Explosion.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

namespace brickloop {

class SafePaintingTest : public QObject {
    Q_OBJECT

    static Rect spreadOf(const std::vector<Placement>& placements)
    {
        Rect spread = Rect::at(placements.at(0).position());
        for (const Placement& placement : placements)
            spread = spread.united(Rect::at(placement.position()));
        return spread;
    }

    static void selectTypes(Studio& studio, const QStringList& names)
    {
        for (const QString& name : names)
            studio.clickItem("Sprite types", name, Qt::LeftButton,
                             name == names[0] ? Qt::NoModifier : Qt::ControlModifier);
    }

private Q_SLOTS:
    void nothingIsPaintedWhereItCannotBeCleared()
    {
        Studio studio(templateGame("breakout"));
        studio.clickButton("Add Level");
        studio.dragFrom({100, 110}, {100, 110});
        studio.expect([&](QDialog&) { studio.enter("HELLO THERE"); });
        studio.press(Qt::Key_T);
        studio.clickAt({300, 50});
        QCOMPARE(spreadOf(studio.placements()), (Rect{20, 50, 620, 110}));

        studio.clickItem("Sprite types", "Blue brick");
        studio.press(Qt::Key_P);
        studio.dragFrom({-10, 490}, {650, 410});
        QCOMPARE(spreadOf(studio.placements("Blue brick")), (Rect{20, 410, 620, 470}));
        // All but the two cells of the paddle.
        QCOMPARE(studio.placements("Blue brick").size(), 4 * 16 - 2);
    }

    void copiesStayInsideTheLevel()
    {
        Studio studio(templateGame("breakout"));
        studio.clickButton("Add Level");
        studio.dragFrom({500, 210}, {620, 210});
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.press(Qt::CTRL | Qt::Key_D);
        studio.moveMouse(&studio.canvas(), studio.canvas().toPixel({5, 310}));
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(studio.placements().size(), 12);
        QCOMPARE(spreadOf(studio.placements()), (Rect{20, 210, 620, 310}));
    }

    void fillStopsAtTheHudStripAndAboveThePaddle()
    {
        for (const QString& path : {examplePath("breakout"), sourcePath("tests/safety/format-1-examples/breakout")}) {
            Studio studio(must(loadGame(path)));
            studio.clickItem("Sprite types", "Pink brick");
            studio.press(Qt::Key_F);
            studio.clickAt({300, 300});
            QCOMPARE(spreadOf(studio.placements("Pink brick")), (Rect{20, 50, 620, 410}));
        }
    }

    void aCoinLiesOnATileAndReplacesACoin()
    {
        Game game = templateGame("blank");
        Selection selection;
        for (const auto& [name, side] : {std::pair("Tile", 16.0), {"Coin", 8.0}, {"Gem", 8.0}})
            addType(game, selection, {.name = name, .width = side, .height = side});
        game.levels[0].edit().gridWidth = game.levels[0].edit().gridHeight = 16;
        Studio studio(game);
        for (const char* type : {"Tile", "Gem", "Coin"}) {
            studio.clickItem("Sprite types", type);
            studio.clickAt({104, 104});
        }
        QCOMPARE(studio.placements().size(), 2);
        QVERIFY(studio.placements("Tile").size() == 1 && studio.placements("Coin").size() == 1);
    }

    void anEditReachesEverySelectedType()
    {
        Studio studio(templateGame("breakout"));
        const Names both{"Silver brick", "Gold brick"};
        const auto holdsForBoth = [&](const std::function<bool(const SpriteType&)>& test) {
            return std::ranges::all_of(both, [&](const std::string& name) { return test(*studio.game().type(name)); });
        };
        selectTypes(studio, {"Silver brick", "Gold brick"});
        VERIFY_CONTAINS(studio.labels(), "2 sprite types");
        studio.screenshot("several-types");
        studio.fill("depth", "4");
        studio.fill("hits", "7");
        studio.fill("width", "30");
        QVERIFY(holdsForBoth([](const SpriteType& type) {
            return type.depth == 4 && type.variables.at("hits") == 7 && type.shape.width == 30;
        }));
        studio.clickButton("Explode");
        studio.clickButton("Smoke");
        QVERIFY(
            holdsForBoth([&](const SpriteType& type) { return explosionSettingsOf(studio.game(), type).has_value(); }));
        studio.clickButton("Duplicate Type");
        QCOMPARE(studio.selection().types, (Names{"Silver brick 2", "Gold brick 2"}));
        studio.otherwise = [&](QDialog&) { studio.clickButton("Delete Anyway"); };
        studio.clickButton("Delete Type");
        QCOMPARE(namesOf(studio.game().types), namesOf(templateGame("breakout").types));
    }

    void typesKeepTheTagsThatTheyDoNotShare()
    {
        Studio studio(templateGame("breakout"));
        selectTypes(studio, {"Red brick", "Gold brick"});
        studio.fill("tags", "brick, solid, mine");
        QCOMPARE(studio.game().type("Red brick")->tags, (Names{"brick", "solid", "plain", "mine"}));
        QCOMPARE(studio.game().type("Gold brick")->tags, (Names{"brick", "solid", "tough", "mine"}));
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
};

BRICKLOOP_SUITE(SafePaintingTest)

} // namespace brickloop

#include "SafePaintingTest.moc"
