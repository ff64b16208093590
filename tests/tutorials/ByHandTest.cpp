#include "editor/timeline/DopeSheet.h"
#include "gamecore/paint/QtTypes.h"
#include "player/runtime/GameView.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"
#include "tests/tutorials/Pupil.h"

#include <QSlider>

namespace brickloop {

/// Does what each step's text says, with the mouse and the keys.
class ByHandTest : public QObject {
    Q_OBJECT

    static void finish(Pupil& pupil, const std::string& tutorial, const QString& lastStep)
    {
        pupil.press(Qt::Key_Escape);
        pupil.read(lastStep);
        QVERIFY(!QTest::currentTestFailed());
        QVERIFY(!pupil.panel() && pupil.ring().isEmpty());
        QCOMPARE(describe(pupil.document().problems()), "");
        verifyFinishedGame(tutorial, pupil.game());
    }

    static void watch(Pupil& pupil)
    {
        pupil.play();
        QVERIFY(pupil.noticesDone());
        pupil.press(Qt::Key_Escape);
    }

    static void serve(Pupil& pupil)
    {
        pupil.play();
        QTRY_VERIFY(pupil.machine()->tick() > 2);
        pupil.press(Qt::Key_Space);
    }

    static void buildTheClownsRoom(Pupil& pupil)
    {
        pupil.follow("Build a room", [&] {
            pupil.dragFrom({16, 16}, {624, 16});
            QTRY_VERIFY(pupil.labels().contains("So far: 20 of 66"));
            pupil.dragFrom({624, 16}, {624, 464});
            pupil.dragFrom({624, 464}, {16, 464});
            pupil.dragFrom({16, 464}, {16, 16});
        });
        pupil.follow("Add the clown", [&] { pupil.add("Add Sprite Type", "Clown"); });
        pupil.follow("Put it in the room", [&] { pupil.clickAt({300, 250}); });
        pupil.follow("Make it move", [&] {
            pupil.clickTab("Rules");
            pupil.add("Add Behaviour", "Move, with drag and a top speed", "120");
            pupil.fill("direction", "30");
        });
        pupil.follow("Make it bounce", [&] {
            pupil.add("Add Behaviour", "Bounce off things");
            pupil.choose("off", "Wall");
        });
        pupil.follow("Watch it go", [&] { watch(pupil); });
        pupil.follow("Make a sound", [&] {
            pupil.clickTab("Sounds");
            pupil.clickButton("Pickup");
            pupil.fill("name", "Honk");
        });
    }

    static void writeTheClownsRules(Pupil& pupil)
    {
        pupil.follow("Your first rule", [&] {
            pupil.clickTab("Rules");
            pupil.add("Add Rule", "It is clicked");
        });
        pupil.follow("Score points", [&] { pupil.add("Add Action", "Add to a game variable", "10"); });
        pupil.follow("Honk!", [&] { pupil.add("Add Action", "Play a sound"); });
        pupil.follow("Let it escape", [&] { pupil.add("Add Action", "Move to a free random place"); });
        pupil.follow("Faster each time", [&] {
            pupil.add("Add Action", "Add to a sprite's value");
            pupil.choose("variable", "speed");
            pupil.fill("value", "20");
        });
        pupil.follow("Add a clock", [&] {
            pupil.clickTab("Game");
            pupil.add("Add Variable", "clock", "30");
        });
        pupil.follow("Once a second", [&] {
            pupil.clickTab("Rules");
            pupil.add("Add Rule", "Every few seconds");
            pupil.press(Qt::Key_Return);
        });
        pupil.follow("Count down", [&] {
            pupil.add("Add Action", "Add to a game variable");
            pupil.choose("variable", "clock");
            pupil.fill("value", "-1");
        });
        pupil.follow("When time is up", [&] { pupil.add("Add Rule", "A condition becomes true", "clock = 0"); });
        pupil.follow("…you lose", [&] { pupil.add("Add Action", "Lose the game"); });
        pupil.follow("When you have caught it enough",
                     [&] { pupil.add("Add Rule", "A condition becomes true", "score >= 50"); });
        pupil.follow("…you win", [&] { pupil.add("Add Action", "Win the game"); });
    }

    static void addHudText(Pupil& pupil)
    {
        pupil.clickTab("Level");
        pupil.press(Qt::ALT | Qt::Key_L);
        pupil.clickMenu("Add HUD Text");
    }

    static Vec2 cell(int column, int row) { return {16.0 * column + 6, 16.0 * row + 6}; }

private Q_SLOTS:
    void aBreakoutLevel()
    {
        Pupil pupil(std::string("breakout"));
        pupil.follow("Try the game", [&] { watch(pupil); });
        pupil.follow("Add a level", [&] { pupil.clickButton("Add Level"); });
        pupil.follow("Paint some bricks", [&] {
            pupil.clickItem("Sprite types", "Pink brick");
            pupil.dragFrom({100, 110}, {540, 110});
        });
        pupil.follow("Paint a whole block", [&] {
            pupil.clickItem("Sprite types", "Blue brick");
            pupil.clickButton("Rectangle");
            pupil.dragFrom({180, 150}, {460, 190});
        });
        pupil.follow("Hide a bomb", [&] {
            pupil.clickItem("Sprite types", "Bomb brick");
            pupil.clickAt({300, 170});
        });
        pupil.follow("Make a tough brick", [&] {
            pupil.clickButton("Select");
            QVERIFY(pupil.pointsAt(&pupil.canvas()));
            pupil.clickAt({140, 110});
            QVERIFY(pupil.pointsAtField("hits"));
            pupil.fill("hits", "3");
        });
        pupil.follow("Name your level", [&] {
            pupil.clickItem("Levels", "New level");
            pupil.fill("name", "Anything");
        });
        pupil.follow("Play your level", [&] { serve(pupil); });
        finish(pupil, "breakout", "Keep it");
    }

    void catchTheClown()
    {
        Pupil pupil(std::string("clown"));
        buildTheClownsRoom(pupil);
        writeTheClownsRules(pupil);
        pupil.follow("Show the score", [&] { addHudText(pupil); });
        pupil.follow("Move it off the wall", [&] {
            QVERIFY(pupil.pointsAtField("x"));
            pupil.fill("x", "144");
            QVERIFY(pupil.pointsAtField("y"));
            pupil.fill("y", "54");
        });
        pupil.follow("Show the clock too", [&] {
            pupil.click(pupil.field("text"));
            pupil.press(Qt::Key_End);
            pupil.type(" Time {clock}");
            pupil.press(Qt::Key_Return);
        });
        pupil.follow("Catch the clown!", [&] {
            pupil.clickButton("Play");
            const TimeMachine& machine = *pupil.machine();
            auto* view = pupil.find<GameView>();
            while (!pupil.panel()->isStepDone() && !machine.isFinished()) {
                const auto clown = std::ranges::find(machine.world().sprites, machine.program().typeIndexes.at("Clown"),
                                                     &Sprite::type);
                pupil.click(view->viewport(), view->fromGame(toQt(clown->position)));
                QTest::qWait(300);
            }
        });
        finish(pupil, "clown", "Make it yours");
    }

    void anExplosion()
    {
        Pupil pupil(std::string("explosion"));
        pupil.follow("Pick an explosion", [&] {
            pupil.clickItem("Sprite types", "Blue brick");
            pupil.clickButton("Explode");
            pupil.clickButton("Fire");
        });
        pupil.follow("Make it bigger", [&] {
            pupil.field("force");
            auto* slider = pupil.find<QSlider>("Force");
            QTRY_VERIFY(pupil.find<QSlider>("Gravity")->width() >= 80);
            pupil.drag(slider, {{slider->width() * 0.27, 8}, {slider->width() * 0.5, 8}, {slider->width() * 0.7, 8}});
        });
        pupil.follow("See it in the game", [&] {
            serve(pupil);
            QVERIFY(pupil.noticesDone());
            pupil.press(Qt::Key_Escape);
        });
        pupil.follow("Start your own", [&] {
            pupil.clickTab("Drawing");
            pupil.add("Add Drawing", "Crumble");
        });
        pupil.follow("Draw three pieces", [&] {
            for (const double left : {-18.0, -6.0, 6.0}) {
                pupil.clickButton("Rectangle");
                pupil.dragFrom({left, -8}, {left + 12, 8});
            }
        });
        pupil.follow("Start recording", [&] { pupil.clickButton("Record"); });
        pupil.follow("Jump ahead in time", [&] {
            QVERIFY(pupil.pointsAt(pupil.find<QWidget>("Ruler")));
            auto* sheet = pupil.find<DopeSheet>();
            pupil.click(sheet->viewport(), QPointF(sheet->xOf(0.5), 8));
        });
        pupil.follow("Make them fly", [&] {
            QVERIFY(pupil.pointsAt(&pupil.canvas()));
            pupil.clickAt({-28, 28});
            pupil.dragFrom({-12, 0}, {-30, -14});
            QTRY_VERIFY(pupil.labels().contains("So far: 1 of 3"));
            pupil.dragFrom({0, 0}, {0, 22});
            pupil.dragFrom({12, 0}, {30, -14});
        });
        pupil.follow("Fade them out", [&] {
            pupil.clickAt({-28, 28});
            pupil.press(Qt::CTRL | Qt::Key_A);
            pupil.fill("opacity", "0");
            auto* sheet = pupil.find<DopeSheet>();
            pupil.drag(sheet->viewport(), {{sheet->xOf(0.4), 8}, {sheet->xOf(0.2), 8}});
        });
        pupil.follow("Stop recording", [&] { pupil.clickButton("Record"); });
        pupil.follow("Give it to a brick", [&] {
            QVERIFY(pupil.pointsAtItem("Drawings", "Crumble"));
            pupil.clickItem("Drawings", "Crumble");
            pupil.add("Use as the Explosion of", "Green brick");
        });
        pupil.follow("Break them all", [&] { serve(pupil); });
        finish(pupil, "explosion", "Keep it");
    }

    void aPlatformer()
    {
        Pupil pupil(std::string("platformer"));
        const auto addType = [&](const QString& name, Vec2 from, Vec2 to) {
            pupil.add("Add Sprite Type", name);
            pupil.dragFrom(from, to);
        };
        pupil.follow("Paint the ground", [&] {
            pupil.clickItem("Terrains", "Grass");
            pupil.clickButton("Rectangle");
            pupil.dragFrom(cell(0, 10), cell(3, 11));
            pupil.dragFrom(cell(7, 10), cell(15, 11));
        });
        pupil.follow("Add a hill", [&] { pupil.dragFrom(cell(13, 8), cell(15, 9)); });
        pupil.follow("Add the hero", [&] { addType("Hero", cell(1, 8), cell(1, 8)); });
        pupil.follow("Run and jump", [&] {
            pupil.clickTab("Rules");
            pupil.add("Add Behaviour", "Platformer");
        });
        pupil.follow("Try it", [&] { watch(pupil); });
        pupil.follow("Mind the pit", [&] { pupil.add("Add Rule", "Fall out of the level"); });
        pupil.follow("Add coins", [&] {
            pupil.clickTab("Level");
            addType("Coin", cell(4, 7), cell(6, 7));
        });
        pupil.follow("Add an enemy", [&] { addType("Beetle", cell(10, 9), cell(10, 9)); });
        pupil.follow("Add a goal", [&] { addType("Lantern", cell(14, 7), cell(14, 7)); });
        pupil.follow("Collect the coins", [&] {
            pupil.clickTab("Rules");
            pupil.clickItem("Sprite types", "Hero");
            pupil.add("Add Rule", "Collect something", "Coin");
        });
        pupil.follow("Squash the beetle", [&] { pupil.add("Add Rule", "Squash an enemy", "Beetle"); });
        pupil.follow("Let it bite back", [&] { pupil.add("Add Rule", "Be caught by something", "Beetle"); });
        pupil.follow("Reach the lantern", [&] { pupil.add("Add Rule", "Reach a goal", "Lantern"); });
        pupil.follow("Make the beetle walk", [&] {
            pupil.clickItem("Sprite types", "Beetle");
            pupil.add("Add Behaviour", "Patrol");
        });
        pupil.follow("Show the score", [&] { addHudText(pupil); });
        pupil.follow("Play your game", [&] { pupil.play(); });
        finish(pupil, "platformer", "Make it yours");
    }

    void aBugHunt()
    {
        Pupil pupil(std::string("bug-hunt"));
        const auto statuses = [&] {
            QStringList all;
            for (const RuleLine& line : pupil.find<RuleList>()->lines())
                if (!line.status.isEmpty())
                    all.append(line.status);
            return all;
        };
        const auto lineWith = [&](const QString& part) {
            const auto& lines = pupil.find<RuleList>()->lines();
            return std::ranges::find_if(lines, [&](const RuleLine& line) { return line.text().contains(part); })
                ->text();
        };
        pupil.follow("See what is wrong", [&] { pupil.play(); });
        pupil.follow("Ask “Why not?”", [&] {
            pupil.press(Qt::Key_F6);
            pupil.clickTab("Rules");
            pupil.clickItem("Sprite types", "Clown");
        });
        QVERIFY(!QTest::currentTestFailed());
        VERIFY_CONTAINS(statuses().value(0), "“lives < 0” was false: lives is 3");
        VERIFY_CONTAINS(statuses().value(1), "no Wall has been alive");
        VERIFY_CONTAINS(statuses().value(2), "disabled");
        const RulePage page(pupil);
        pupil.follow("Bug 1: the wrong question", [&] {
            QVERIFY(pupil.pointsAtItem("Rules", lineWith("lives < 0")));
            page.clickValue(lineWith("lives < 0"), "if");
            pupil.enter("lives > 0");
        });
        QTRY_VERIFY(statuses().value(0).startsWith("Fired"));
        pupil.read("Look again");
        pupil.follow("Bug 2: the wrong thing", [&] {
            QVERIFY(pupil.pointsAtItem("Rules", lineWith("Wall")));
            page.clickValue(lineWith("Wall"), "with");
            pupil.enter("Bomb brick");
        });
        pupil.follow("Bug 3: find it yourself", [&] {
            QVERIFY(pupil.pointsAt(pupil.find<RuleList>()));
            page.select(lineWith("score >= 50"));
            pupil.clickButton("Rule Is Enabled");
        });
        pupil.follow("Test your work", [&] { pupil.play(); });
        finish(pupil, "bug-hunt", "Case closed");
    }
};

BRICKLOOP_SUITE(ByHandTest)

} // namespace brickloop

#include "ByHandTest.moc"
