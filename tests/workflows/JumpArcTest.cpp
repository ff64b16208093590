#include "editor/level/LevelCanvas.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class JumpArcTest : public QObject {
    Q_OBJECT

    static constexpr double ground = 320;

    /// The top of a floor of 16 px tiles is at `ground`. `settings` are more JSON members of the Hero's behaviour.
    static Game jumpingGame(const std::string& settings = R""(, "jump": "jump")"")
    {
        Game game = gameFromJson(R""("variables": {"power": 3.5},
            "inputs": [{"name": "right", "keys": ["Right"]}, {"name": "jump", "keys": ["Space"]}],
            "drawings": [{"name": "Block", "width": 16, "height": 16, "parts": [
                {"name": "Body", "kind": "rectangle", "width": 16, "height": 16, "fill": "#88aacc"}]}],
            "tilesets": [{"name": "Stone", "tiles": [{"tile": 0, "drawing": "Block", "collision": "solid"}]}],
            "types": [{"name": "Box", "drawing": "Block", "tags": ["solid"],
                       "shape": {"kind": "box", "width": 16, "height": 16}},
                      {"name": "Hero", "shape": {"kind": "box", "width": 10, "height": 14},
                       "behaviours": [{"kind": "platformer", "right": "right")"" +
                                 settings + R""(}]}],
            "levels": [{"gridWidth": 16, "gridHeight": 16, "layers": [{"name": "Ground", "kind": "tiles"},
                {"name": "Sprites", "placements": [{"id": 1, "type": "Hero", "x": 24, "y": 313}]}]}])"");
        fillWithStone(game, {0, 20, 40, 24});
        return game;
    }

    static void fillWithStone(Game& game, const CellRect& area)
    {
        TileGrid& cells = game.levels[0].edit().layers[0].cells;
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                cells.set({column, row}, TileRef::of(cells.slotFor("Stone"), 0));
    }

    static const JumpArcs* pointAt(Studio& studio, Vec2 point)
    {
        studio.moveMouse(&studio.canvas(), studio.canvas().toPixel(point));
        return studio.find<LevelCanvas>()->jumpArcs();
    }

private Q_SLOTS:
    void theArcIsTheJumpThatAPlayerMakes()
    {
        Game game = jumpingGame();
        fillWithStone(game, {16, 17, 22, 20});
        Play play(game);
        while (play.first("Hero")->position.x < 199.5)
            play.run(1, play.holding({"right"}));
        const double takeOff = play.first("Hero")->position.x;

        const JumpArcs::Arc arc = JumpTrial(game, 0, "Hero").from({takeOff, ground - 20}).value().arcs[1];
        QVERIFY(arc.lands);
        QVERIFY(std::abs(arc.feet.back().y - (ground - 48)) < 0.01);
        for (const Vec2 feet : arc.feet) {
            QVERIFY((play.first("Hero")->position + Vec2{0, 7} - feet).length() < 0.01);
            play.run(1, play.holding({"right", "jump"}));
        }
    }

    void theArcStartsOnNearbyGroundOrElseAtThePointer()
    {
        Game game = jumpingGame();
        fillWithStone(game, {30, 10, 32, 20});
        const JumpTrial trial(game, 0, "Hero");
        for (const auto& [point, feet] : {std::pair(Vec2{200, ground - 30}, ground),
                                          {{200, ground + 10}, ground},
                                          {{478, ground - 5}, ground},
                                          {{200, 150}, 150}}) {
            const JumpArcs::Arc arc = trial.from(point).value().arcs[0];
            QVERIFY(std::abs(arc.feet.front().y - feet) < 0.01);
            QVERIFY(std::abs(arc.feet.front().y - arc.top().y - 56) < 1);
        }
        QVERIFY(!trial.from({200, ground + 40}));
    }

    void theArcReadsVariablesAndIgnoresRulesAndOtherFaults()
    {
        Game game = jumpingGame(R""(, "jump": "jump", "jumpHeight": "power")"");
        game.variables["power"] = 5;
        game.rules.push_back({.trigger = {"tick"}, .actions = {{"lose"}}});
        game.types[0].edit().rules.push_back({.trigger = {"tick"}, .condition = "nonsense("});
        QVERIFY(std::abs(JumpTrial(game, 0, "Hero").from({200, ground}).value().arcs[0].top().y - (ground - 80)) < 1);
        game.variables["power"] = 0;
        QVERIFY(!JumpTrial(game, 0, "Hero").from({200, ground}));
        for (const char* height : {"nonsense(", "1 / (power - 3.5)"})
            QVERIFY(!JumpTrial(jumpingGame(fmt::format(R""(, "jump": "jump", "jumpHeight": "{}")"", height)), 0, "Hero")
                         .from({200, ground}));
    }

    void theArcFollowsThePointerAndWhatIsPainted()
    {
        Studio studio(jumpingGame());
        const JumpArcs* arcs = pointAt(studio, {200, ground - 8});
        QVERIFY(arcs && arcs->arcs[1].lands);
        QVERIFY(std::abs(arcs->arcs[1].feet.front().x - 200) <= 1);
        QVERIFY(arcs->arcs[1].feet.back().x > 275);

        const QPointF top = studio.canvas().toPixel({232, ground - 88});
        studio.moveMouse(&studio.canvas(), top);
        studio.setButton(&studio.canvas(), top, Qt::LeftButton, true);
        QVERIFY(!pointAt(studio, {232, ground - 8}));
        studio.setButton(&studio.canvas(), studio.canvas().toPixel({232, ground - 8}), Qt::LeftButton, false);
        QCOMPARE(studio.placements("Box").size(), 6U);
        QVERIFY(std::abs(pointAt(studio, {200, ground - 8})->arcs[1].feet.back().x - 219) < 0.01);
    }

    void aKeyAndAButtonToggleTheArc()
    {
        Studio studio(jumpingGame());
        QVERIFY(pointAt(studio, {200, ground}));
        const QImage shown = studio.canvas().grab().toImage();
        studio.press(Qt::Key_J);
        QVERIFY(!pointAt(studio, {200, ground}));
        QVERIFY(studio.canvas().grab().toImage() != shown);
        studio.clickButton("Show Jump Arc");
        QVERIFY(pointAt(studio, {200, ground}));
    }

    void aPlatformerWithNoJumpInputHasNoArc()
    {
        Studio studio(jumpingGame(""));
        QVERIFY(!pointAt(studio, {200, ground}));
    }
};

BRICKLOOP_SUITE(JumpArcTest)

} // namespace brickloop

#include "JumpArcTest.moc"
