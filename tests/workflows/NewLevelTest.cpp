#include "editor/document/Templates.h"
#include "editor/import/lbreakout/BrickSet.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

namespace brickloop {

class NewLevelTest : public QObject {
    Q_OBJECT

    static Game releasedExample(const QString& name)
    {
        return must(loadGame(sourcePath("tests/safety/format-1-examples/" + name)));
    }

    static Game brickSet()
    {
        Game game;
        Names notes;
        BrickSet::Board board{.bricks = Names(BrickSet::rows, ".............."), .bonuses = board.bricks};
        board.bricks[3] = "..dddd........";
        board.bonuses[3] = "..l...........";
        must(addBrickSet(game, {.boards = {board, board}}, notes));
        return game;
    }

    static Game savedAndLoaded(Studio& studio)
    {
        studio.press(Qt::CTRL | Qt::Key_S);
        return must(loadGame(studio.scratch("game")));
    }

private Q_SLOTS:
    void isReadyToPaintAndPlay_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<QString>("brush");
        QTest::addColumn<QStringList>("kept");
        const QStringList breakout{"Paddle", "Ceiling", "Dusk sky", "Status"};
        const QStringList clown{"Clown", "Red wall", "Marquee", "Violet floor", "Status"};
        const QStringList asteroids{"Ship", "Star field", "Scoreboard"};
        QTest::newRow("breakout") << templateGame("breakout") << "Red brick" << breakout;
        QTest::newRow("clown") << templateGame("clown") << "Gold wall" << clown;
        QTest::newRow("asteroids") << templateGame("asteroids") << "Large rock" << asteroids;
        QTest::newRow("invaders") << templateGame("invaders") << "Scout" << QStringList{"Helicopter", "Sea", "Radar"};
        QTest::newRow("blank") << templateGame("blank") << "Wall" << QStringList();
        QTest::newRow("imported set") << brickSet() << "LB red"
                                      << QStringList{"LB paddle", "LB side", "LB backdrop", "LB status"};
        QTest::newRow("format 1 breakout") << releasedExample("breakout") << "Red brick" << breakout;
        QTest::newRow("format 1 clown") << releasedExample("clown") << "Gold wall" << clown;
        QTest::newRow("format 1 asteroids") << releasedExample("asteroids") << "Large rock" << asteroids;
    }

    void isReadyToPaintAndPlay()
    {
        QFETCH(const Game, game);
        QFETCH(const QString, brush);
        QFETCH(const QStringList, kept);
        Studio studio(game);
        studio.clickButton("Add Level");
        QCOMPARE(studio.selection().level, 1);
        QCOMPARE(studio.document().level().name, game.levels[0]->name == "New level" ? "New level B" : "New level");
        QVERIFY(studio.placements().empty());
        studio.clickItem("Sprite types", brush);
        studio.clickAt({140, 150});
        QCOMPARE(studio.placements().size(), 1);
        QVERIFY(savedAndLoaded(studio) == studio.game());

        Play play(studio.game(), {1});
        play.run(20);
        QVERIFY(play.world.level == 1 && !play.world.isOver());
        QVERIFY(play.count(fromQt(brush)) > 0);
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.placements(fromQt(brush)).empty());
        for (const QString& type : kept)
            QVERIFY2(!studio.placements(fromQt(type)).empty(), qPrintable(type));
        QVERIFY(*studio.game().levels[0] == *game.levels[0] || game.levels.size() == 1);
    }

    void theWavesOfAShooterLeadOnToTheNewLevel()
    {
        for (const char* name : {"asteroids", "invaders"}) {
            Studio studio(must(loadGame(examplePath(name))));
            studio.clickButton("Add Level");
            const auto program = must(prepareToPlay(studio.game()));
            const World world = must(playReplay(*program, *program->game.replays.front()));
            QVERIFY(world.level == 1 && !world.isOver());
            QCOMPARE(world.variables[indexByName(program->gameVariables, "wave")].number(), 0);
        }
    }

    void clearingALevelSparesThePaddle()
    {
        Studio studio(templateGame("breakout"));
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.placements("Red brick").empty());
        QCOMPARE(studio.placements("Paddle").size(), 1);
        studio.dragFrom({-5, 485}, {645, -5});
        QVERIFY(studio.selection().placements.empty());
    }

    void selectingAllSparesAPaddleAmongTheBricks()
    {
        Studio studio(releasedExample("breakout"));
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::CTRL | Qt::Key_A);
        QCOMPARE(studio.selection().placements.size(), 71);
        studio.press(Qt::Key_Escape);
        for (int round = 0; round < 2; ++round) {
            studio.press(Qt::CTRL | Qt::Key_A);
            studio.press(Qt::Key_Delete);
            QCOMPARE(studio.placements().size(), 1);
            QCOMPARE(studio.placements("Paddle").size(), 1);
        }
    }

    void aNewLevelHasNoBricksEvenIfAllOthersHaveThem()
    {
        Studio studio(brickSet());
        studio.clickButton("Duplicate Level");
        studio.clickButton("Add Level");
        QVERIFY(studio.placements("LB red").empty() && studio.placements("LB bonus: extra life").empty());
    }

    void aSharedLayerChangesInEveryLevelUntilALevelTakesItsOwn()
    {
        Studio studio(templateGame("breakout"));
        const auto paddleIn = [&](int level) {
            return Play(savedAndLoaded(studio), {level}).first("Paddle")->position.y;
        };
        studio.press(Qt::Key_S);
        studio.clickItem("Layers", "Paddle  (shared)");
        studio.screenshot("shared-layer");
        studio.dragFrom({320, 450}, {320, 430});
        VERIFY_CONTAINS(studio.labels(), "8 levels share the layer “Paddle”");
        QCOMPARE(paddleIn(7), 430);

        studio.clickItem("Layers", "Paddle  (shared)");
        toggleField(studio, "shared");
        studio.dragFrom({320, 430}, {320, 410});
        QCOMPARE(paddleIn(0), 410);
        QCOMPARE(paddleIn(7), 430);
        for (int step = 0; step < 3; ++step)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game() == templateGame("breakout"));
    }

    void sharedLayersAreRenamedAddedAndDeleted()
    {
        Studio studio(templateGame("breakout"));
        studio.clickItem("Layers", "Dusk sky  (shared)");
        studio.fill("name", "Evening");
        QCOMPARE(levelsSharing(studio.game(), "Evening"), 3);
        studio.clickButton("Add Layer");
        studio.clickMenu("Shared: Ocean sky");
        QCOMPARE(studio.document().level().layers[1].name, "Ocean sky");
        studio.clickButton("Use in Every Level");
        QCOMPARE(levelsSharing(studio.game(), "Ocean sky"), 8);
        studio.clickButton("Delete Layer");
        QCOMPARE(levelsSharing(studio.game(), "Ocean sky"), 7);
        QVERIFY(savedAndLoaded(studio) == studio.game());
    }

    void aHudTextShowsInEveryLevel()
    {
        Studio studio(templateGame("blank"));
        studio.clickButton("Add Level");
        studio.command("Add HUD Text");
        QCOMPARE(Play(savedAndLoaded(studio), {0}).count("HUD text"), 1);
    }

    void aSecondBrickSetSharesTheLayersOfTheFirst()
    {
        Game game = templateGame("breakout");
        Names notes;
        const BrickSet set{.boards = {{.bricks = Names(BrickSet::rows, "d............."),
                                       .bonuses = Names(BrickSet::rows, "..............")}}};
        must(addBrickSet(game, set, notes));
        editLayersIf(
            game, [](const Layer& layer) { return layer.name == "LB paddle"; },
            [](Layer& layer) { layer.opacity = 0.5; });
        must(addBrickSet(game, set, notes));
        QCOMPARE(levelsSharing(game, "LB paddle"), 2);
        QVERIFY(Studio(game).game() == game);
    }
};

BRICKLOOP_SUITE(NewLevelTest)

} // namespace brickloop

#include "NewLevelTest.moc"
