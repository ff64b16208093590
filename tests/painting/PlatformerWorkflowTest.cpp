#include "gamecore/paint/QtTypes.h"
#include "tests/painting/TileStudio.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace brickloop {

class PlatformerWorkflowTest : public QObject {
    Q_OBJECT

    static QStringList artFiles(const QString& pattern)
    {
        QStringList paths;
        for (const QFileInfo& file : QDir("tests/painting/art").entryInfoList({pattern}))
            paths.append(file.absoluteFilePath());
        return paths;
    }

    static void add(Studio& studio, const QString& button, const QString& search, const QString& setting = {})
    {
        studio.clickButton(button);
        studio.enter(search);
        if (!setting.isEmpty())
            studio.enter(setting);
    }

    /// Builds a platformer from two kinds of file: a sheet of tiles and a hero's frames.
    static void buildTheGame(TileStudio& studio)
    {
        studio.expectQuestion("Add Tileset");
        studio.drop(artFiles("ground.png"));
        QTRY_COMPARE(studio.game().tilesets.size(), 1U);
        studio.chooseTiles({0, 0}, Cell{11, 3});
        studio.expectQuestion("Make Terrain");
        studio.clickButton("Make Terrain");
        studio.press(Qt::Key_P);
        studio.paint({0, 12}, Cell{4, 14});
        studio.paint({8, 12}, Cell{19, 14});
        studio.paint({16, 9}, Cell{19, 11});

        add(studio, "Add Sprite Type", "Coin");
        studio.paint({5, 9}, Cell{7, 9});
        add(studio, "Add Sprite Type", "Beetle");
        studio.paint({10, 11});
        add(studio, "Add Sprite Type", "Lantern");
        studio.paint({18, 8});
        studio.drop(artFiles("hero_*.png"));
        QTRY_VERIFY(studio.game().type("hero"));
        studio.paint({1, 11});

        studio.press(Qt::CTRL | Qt::Key_3);
        add(studio, "Add Behaviour", "jump");
        add(studio, "Add Rule", "collect", "Coin");
        add(studio, "Add Rule", "squash", "Beetle");
        add(studio, "Add Rule", "be caught", "Beetle");
        add(studio, "Add Rule", "reach a goal", "Lantern");
        add(studio, "Add Rule", "fall out");
        studio.clickItem("Sprite types", "Beetle");
        add(studio, "Add Behaviour", "patrol");

        studio.press(Qt::CTRL | Qt::Key_1);
        studio.command("Add HUD Text");
        studio.press(Qt::Key_F5);
    }

    static std::string storyboardOfHero(const Play& play)
    {
        const Sprite& hero = *play.first("hero");
        return play.program->game.drawings[hero.drawing]->storyboards.at(hero.playback.storyboard).name;
    }

    /// Runs right, and jumps where the hero passes each of these places.
    static void runAndJump(Play& play, const std::vector<double>& places)
    {
        for (const double place : places) {
            while (play.first("hero")->position.x < place && play.world.ticks < 600)
                play.run(1, play.holding({"right"}));
            play.run(40, play.holding({"right", "jump"}));
            play.run(1, play.holding({"right"}));
        }
    }

private Q_SLOTS:
    void makesAPlatformerFromBlankInFortyFourSteps()
    {
        TileStudio studio(templateGame("blank"));
        buildTheGame(studio);
        QVERIFY(!QTest::currentTestFailed());
        QCOMPARE(studio.steps, 44);
        QCOMPARE(describe(studio.document().problems()), "");
        QVERIFY(studio.machine());
        QTRY_VERIFY(studio.machine()->world().ticks > 10);
        studio.press(Qt::Key_Escape);

        Play play(studio.game());
        play.run(10);
        QCOMPARE(storyboardOfHero(play), "idle");
        play.run(10, play.holding({"right"}));
        QCOMPARE(storyboardOfHero(play), "run");
        Play jumper = play;
        jumper.run(5, play.holding({"jump"}));
        QCOMPARE(storyboardOfHero(jumper), "jump");

        const SpriteId first = play.first("hero")->id;
        Play faller = play;
        faller.run(70, play.holding({"right"}));
        QVERIFY(faller.first("hero")->id != first);

        runAndJump(play, {60});
        QVERIFY(play.variable("score") >= 10);
        Play caught = play;
        caught.run(400);
        QVERIFY(caught.first("hero")->id != first);

        // Tries a jump on the spot in each tick, until one comes down on the beetle.
        for (; play.count("Beetle") > 0 && play.first("hero")->id == first; play.run(1)) {
            Play stomper = play;
            stomper.run(70, play.holding({"jump"}));
            if (stomper.count("Beetle") == 0)
                play = stomper;
        }
        QCOMPARE(play.count("Beetle"), 0);
        runAndJump(play, {225});
        play.run(60, play.holding({"right"}));
        QVERIFY(play.world.outcome == Outcome::Won);
    }

    void aSecondPlatformerStartsWithNoInputs()
    {
        Studio studio(templateGame("platformer"));
        studio.clickItem("Sprite types", "Burr");
        RulePage(studio).add(Qt::Key_B, "platformer");
        const Block& added = studio.game().type("Burr")->behaviours.back();
        QCOMPARE(added.kind, "platformer");
        QVERIFY(added.arguments.empty());
    }

    void theJumpInputTakesSpaceUnlessSomethingUsesIt()
    {
        for (const auto& [name, key] : {std::pair("blank", "Space"), {"invaders", "X"}}) {
            Studio studio(templateGame(name));
            const Game before = studio.game();
            studio.clickItem("Sprite types", toQt(before.types.front()->name));
            RulePage(studio).add(Qt::Key_B, "platformer");
            QCOMPARE(studio.game().inputs.back().name, "jump");
            QCOMPARE(studio.game().inputs.back().keys.front(), key);
            QCOMPARE(std::ranges::count_if(studio.game().inputs,
                                           [](const InputBinding& input) { return contains(input.keys, "Space"); }),
                     1);
            studio.press(Qt::Key_Escape);
            studio.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(studio.game() == before);
        }
    }
};

BRICKLOOP_SUITE(PlatformerWorkflowTest)

} // namespace brickloop

#include "PlatformerWorkflowTest.moc"
