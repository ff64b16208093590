#include "editor/document/LevelEdits.h"
#include "editor/document/RouteFollowers.h"
#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QClipboard>
#include <QToolButton>

#include <random>

namespace brickloop {

class RouteEditorTest : public QObject {
    Q_OBJECT

    /// A level of 640 by 480 with cells of 32. `follow` is more members of the Lift's behaviour, each after a comma.
    static Game liftGame(const std::string& routes = "", const std::string& placements = "",
                         const std::string& follow = "")
    {
        return gameFromJson(R""("drawings": [{"name": "Lift", "width": 64, "height": 16, "parts": [
                {"name": "Deck", "kind": "rectangle", "width": 64, "height": 16, "fill": "#88aacc"}]}],
            "types": [{"name": "Lift", "drawing": "Lift", "variables": {"track": ""},
                       "behaviours": [{"kind": "follow-route")"" +
                            follow + R""(}]}], "levels": [{"name": "One", "routes": [)"" + routes +
                            R""(], "layers": [{"name": "Sprites", "placements": [)"" + placements + R""(]}]}])"");
    }

    static Game withLift(const std::string& follow = "", const std::string& variables = "")
    {
        return liftGame(R""({"name": "Main", "path": "M96,96 L416,96 L416,320"})"",
                        R""({"id": 1, "type": "Lift", "x": 160, "y": 96, "variables": {)"" + variables + R""(}})"",
                        follow);
    }

    static Names pathsIn(Studio& studio)
    {
        Names paths;
        for (const Route& route : studio.document().level().routes)
            paths.push_back(route.path.text());
        return paths;
    }

    static void selectMain(Studio& studio)
    {
        studio.canvas().setFocus();
        studio.press(Qt::Key_S);
        studio.clickAt({300, 96});
    }

    static bool offers(Studio& studio, const QString& command)
    {
        return std::ranges::any_of(studio.window().findChildren<QToolButton*>(), [&](const QToolButton* button) {
            return button->isVisible() && button->toolTip().startsWith(command);
        });
    }

private Q_SLOTS:
    void aLiftFollowsTheNearestRouteWithNoSetUp()
    {
        Studio studio(liftGame());
        studio.clickButton("Draw a Route");
        studio.clickAt({99, 94});
        doubleClickAt(studio, {413, 98});
        QCOMPARE(pathsIn(studio), Names{"M96,96 L416,96"});
        VERIFY_CONTAINS(studio.labels(), "Length: 320 px");
        studio.press(Qt::Key_B);
        studio.clickAt({200, 110});
        studio.press(Qt::Key_S);
        const Vec2 placed = studio.placements("Lift").at(0).position();
        studio.clickAt(placed);
        VERIFY_CONTAINS(studio.labels(), "It takes the nearest route, “Route”.");
        Play play(studio.game());
        play.run(60);
        QVERIFY((play.first("Lift")->position - Vec2{placed.x + 60, 96}).length() < 1e-6);
    }

    void drawsACurveAndClosesIt()
    {
        Studio studio(liftGame());
        studio.press(Qt::Key_W);
        studio.clickAt({96, 320});
        studio.dragFrom({256, 96}, {320, 96});
        studio.clickAt({500, 400});
        studio.press(Qt::Key_Backspace);
        studio.clickAt({416, 320});
        studio.clickAt({98, 321});
        QCOMPARE(pathsIn(studio), Names{"M96,320 C96,320 192,96 256,96 C320,96 416,320 416,320 Z"});
        QCOMPARE(studio.selection().route, 0);
        studio.clickButton("Reverse");
        QCOMPARE(pathsIn(studio), Names{"M96,320 L416,320 C416,320 320,96 256,96 C192,96 96,320 96,320 Z"});
        toggleField(studio, "closed");
        QCOMPARE(pathsIn(studio), Names{"M96,320 L416,320 C416,320 320,96 256,96"});
        for (int step = 0; step < 3; ++step)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(pathsIn(studio).empty());
        QCOMPARE(studio.selection().route, -1);
    }

    void escapeDropsALineAndAnotherToolKeepsIt()
    {
        Studio studio(liftGame());
        for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_B}) {
            QVERIFY(pathsIn(studio).empty());
            studio.press(Qt::Key_W);
            studio.clickAt({96, 96});
            studio.clickAt({96, 320});
            studio.press(ending);
        }
        QCOMPARE(pathsIn(studio), Names{"M96,96 L96,320"});
        studio.clickAt({300, 300});
        QCOMPARE(studio.placements("Lift").size(), 1U);
    }

    void movesAddsAndDeletesPoints()
    {
        Studio studio(withLift());
        selectMain(studio);
        studio.dragFrom({416, 320}, {482, 349});
        QCOMPARE(pathsIn(studio), Names{"M96,96 L416,96 L480,352"});
        studio.press(Qt::Key_Left);
        QCOMPARE(pathsIn(studio), Names{"M96,96 L416,96 L479,352"});
        doubleClickAt(studio, {290, 96});
        studio.dragFrom({290, 96}, {288, 34});
        QCOMPARE(pathsIn(studio), Names{"M96,96 L288,32 L416,96 L479,352"});
        studio.clickAt({416, 96});
        studio.press(Qt::Key_Delete);
        QCOMPARE(pathsIn(studio), Names{"M96,96 L288,32 L479,352"});
        doubleClickAt(studio, {288, 32});
        QCOMPARE(std::ranges::count(pathsIn(studio).front(), 'C'), 2);
        studio.press(Qt::Key_Delete);
        QVERIFY(pathsIn(studio).empty());
        QCOMPARE(studio.document().history().count(), 7);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.selection().route, 0);
    }

    void aRouteCannotBeDraggedToNothing()
    {
        Studio studio(liftGame(R""({"name": "Main", "path": "M96,96 L416,96"})""));
        selectMain(studio);
        studio.dragFrom({416, 96}, {96, 96});
        QVERIFY(lengthOf(flattenRoutes(studio.document().level()).at(0)) > 0);
    }

    void followersAreMovedCopiedAndFlippedWithTheirRoute()
    {
        Studio studio(withLift());
        selectMain(studio);
        studio.dragFrom({300, 96}, {335, 160});
        QCOMPARE(pathsIn(studio), Names{"M128,160 L448,160 L448,384"});
        QVERIFY((studio.placements("Lift").at(0).position() == Vec2{192, 160}));
        studio.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(namesOf(studio.document().level().routes), (Names{"Main", "Main 2"}));
        QVERIFY((studio.placements("Lift").at(1).position() == Vec2{224, 192}));
        studio.press(Qt::Key_X);
        QCOMPARE(pathsIn(studio).at(1), "M480,192 L160,192 L160,416");
        QVERIFY((studio.placements("Lift").at(1).position() == Vec2{416, 192}));

        // The sprite is picked where it covers the line.
        studio.clickAt({192, 160});
        QCOMPARE(studio.selection().placements, std::vector{1});
        QCOMPARE(studio.selection().route, -1);
        studio.clickButton("Select Route");
        QCOMPARE(studio.selection().route, 0);
    }

    void renamingFollowsBehavioursAndPlacements()
    {
        for (const Game& game : {withLift(R""(, "route": "Main")""),
                                 withLift(R""(, "route": {"expression": "self.track"})"", R""("track": "Main")"")}) {
            Studio studio(game);
            selectMain(studio);
            studio.fill("name", "<b>Up & away");
            studio.clickButton("Select Followers");
            VERIFY_CONTAINS(studio.labels(), "It takes the route “<b>Up & away”.");
            QVERIFY(Play(studio.game()).world.fault.empty());
        }
    }

    void aNameStaysUniqueAndOtherLevelsKeepTheirs()
    {
        Game game = liftGame(R""({"name": "Main", "path": "M96,96 L416,96"}, {"name": "Low", "path": "M96,400 h99"})"");
        game.levels.push_back(game.levels.front());
        Studio studio(game);
        selectMain(studio);
        studio.fill("name", "Low");
        VERIFY_CONTAINS(studio.labels(), "called “Low” already");
        studio.fill("name", "High");
        QCOMPARE(namesOf(studio.game().levels[0]->routes), (Names{"High", "Low"}));
        QCOMPARE(namesOf(studio.game().levels[1]->routes), (Names{"Main", "Low"}));
    }

    void deletingANamedRouteAsksFirst()
    {
        Studio studio(withLift(R""(, "route": "Main")""));
        selectMain(studio);
        studio.expectQuestion("Cancel");
        studio.press(Qt::Key_Delete);
        VERIFY_CONTAINS(studio.lastMessage, "Lift");
        QCOMPARE(pathsIn(studio).size(), 1U);
    }

    void pastesARouteAndWhatAFollowerNamesIntoAnotherGame()
    {
        for (const bool copiesLift : {false, true}) {
            {
                Studio source(withLift(R""(, "route": "Main")""));
                selectMain(source);
                if (copiesLift)
                    source.clickAt({160, 96});
                source.press(Qt::CTRL | Qt::Key_C);
            }
            Studio studio(templateGame("breakout"));
            studio.moveMouse(&studio.canvas(), studio.canvas().toPixel({300, 250}));
            studio.press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(namesOf(studio.document().level().routes), Names{"Main"});
            QCOMPARE(studio.game().type("Lift") != nullptr, copiesLift);
            QVERIFY(studio.document().problems().empty());
        }
    }

    void aDuplicatedLevelKeepsItsRoutesAndANewOneHasNone()
    {
        Studio studio(withLift());
        studio.clickItem("Levels", "One");
        studio.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(studio.selection().level, 1);
        QCOMPARE(pathsIn(studio).size(), 1U);
        studio.document().edit("Add", addLevel);
        QVERIFY(pathsIn(studio).empty());
    }

    void hiddenRoutesCannotBePicked()
    {
        Studio studio(withLift());
        for (const int picked : {-1, 0}) {
            studio.press(Qt::SHIFT | Qt::Key_W);
            selectMain(studio);
            QCOMPARE(studio.selection().route, picked);
        }
    }

    void randomEditsLeaveAGameThatPlaysAndAreAllUndone()
    {
        const QList<QKeyCombination> keys{Qt::Key_W,
                                          Qt::Key_W,
                                          Qt::Key_S,
                                          Qt::Key_Return,
                                          Qt::Key_Escape,
                                          Qt::Key_Delete,
                                          Qt::Key_Left,
                                          Qt::Key_Z,
                                          Qt::Key_Backspace,
                                          Qt::CTRL | Qt::Key_D,
                                          Qt::CTRL | Qt::Key_Z,
                                          Qt::CTRL | Qt::Key_X,
                                          Qt::CTRL | Qt::Key_V};
        std::mt19937 random(qEnvironmentVariableIntValue("BRICKLOOP_SEED"));
        Studio studio(withLift(R""(, "route": {"expression": "self.track"})""));
        const Game before = studio.game();
        QGuiApplication::clipboard()->clear();
        // Few places, so that points and lines are often hit.
        const auto place = [&] {
            return Vec2{96.0 + 160 * static_cast<int>(random() % 3), 96.0 + 112 * static_cast<int>(random() % 3)};
        };
        studio.canvas().setFocus();
        studio.press(Qt::Key_S);
        for (int step = 0; step < 150; ++step) {
            const Vec2 point = place();
            switch (random() % 5) {
            case 0: studio.clickAt(point); break;
            case 1: studio.dragFrom(point, place()); break;
            case 2: doubleClickAt(studio, point); break;
            default: studio.press(keys[static_cast<int>(random() % keys.size())]);
            }
            QVERIFY(studio.document().problems().empty());
        }
        studio.press(Qt::Key_S);
        QVERIFY(studio.document().history().count() > 10);
        studio.document().history().setIndex(0);
        QVERIFY(studio.game() == before);
    }

    void thePlayTestCanShowRoutes()
    {
        Studio studio(withLift(R""(, "speed": "0")""));
        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_F6);
        const QImage before = studio.find<GameView>()->grab().toImage();
        studio.clickButton("Routes");
        QVERIFY(studio.find<GameView>()->grab().toImage() != before);
    }

    void aGameOfBricksShowsNoButtonForRoutesOrJumps()
    {
        Studio studio(templateGame("breakout"));
        QVERIFY(offers(studio, "Brush"));
        QVERIFY(!offers(studio, "Draw a Route"));
        QVERIFY(!offers(studio, "Show Jump Arc"));
        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_F6);
        QVERIFY(offers(studio, "Velocities"));
        QVERIFY(!offers(studio, "Routes"));
    }
};

BRICKLOOP_SUITE(RouteEditorTest)

} // namespace brickloop

#include "RouteEditorTest.moc"
