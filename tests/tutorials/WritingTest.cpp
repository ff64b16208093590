#include "editor/guide/TutorialWriter.h"
#include "editor/tutorial/Library.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/tutorials/Pupil.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace brickloop {

class WritingTest : public QObject {
    Q_OBJECT

    static void describeStep(Pupil& teacher, const QString& title, const QString& text)
    {
        teacher.click(teacher.find<QLineEdit>("Title of the step"));
        teacher.type(title);
        teacher.click(teacher.find<QPlainTextEdit>("What to do"));
        teacher.type(text);
    }

    static void record(Pupil& teacher, const std::function<void()>& work)
    {
        teacher.clickButton("Record the Edit");
        work();
        teacher.clickButton("Keep the Recording");
    }

    static void paintWalls(Pupil& studio, double y, double toX)
    {
        studio.clickTab("Level");
        studio.clickItem("Sprite types", "Wall");
        studio.dragFrom({16, y}, {toX, y});
    }

    static void makeWallsClickable(Pupil& studio, const QString& points)
    {
        studio.clickTab("Rules");
        studio.clickItem("Sprite types", "Wall");
        studio.add("Add Rule", "It is clicked");
        studio.add("Add Action", "Add to a game variable", points);
    }

    static void writeThreeSteps(Pupil& teacher)
    {
        teacher.command("Write a Tutorial");
        teacher.click(teacher.find<QLineEdit>("Title of the tutorial"));
        teacher.type("Clicker");
        describeStep(teacher, "Walls", "Paint some **walls**.");
        record(teacher, [&] { paintWalls(teacher, 80, 304); });
        teacher.clickButton("Add Step");
        describeStep(teacher, "Points", "Add a rule that adds `5` to the score when a wall is clicked.");
        teacher.clickButton("Record the Edit");
        QCOMPARE(teacher.placements("Wall").size(), 10U);
        makeWallsClickable(teacher, "5");
        teacher.screenshot("tutorial-writer");
        teacher.clickButton("Keep the Recording");
        teacher.clickButton("Add Step");
        describeStep(teacher, "Star", "Drop star.png on the window.");
        record(teacher, [&] {
            QImage star(24, 24, QImage::Format_ARGB32);
            star.fill(Qt::cyan);
            QVERIFY(star.save(teacher.scratch("star.png")));
            teacher.drop({teacher.scratch("star.png")});
            QTRY_VERIFY(teacher.game().type("star"));
        });
    }

    static Game withoutTutorial(Game game)
    {
        game.tutorial = {};
        return game;
    }

private Q_SLOTS:
    void aTeacherHandsOutWhatAPupilFollows()
    {
        const QTemporaryDir folder;
        const QString handout = folder.filePath("lesson.brickloop");
        {
            Pupil teacher(templateGame("blank"));
            writeThreeSteps(teacher);
            QVERIFY(withoutTutorial(teacher.game()) == templateGame("blank"));
            teacher.expectPath(handout);
            teacher.clickButton("Hand Out");
        }
        Pupil pupil(handout);
        VERIFY_CONTAINS(pupil.labels(pupil.panel()), "Clicker");
        pupil.follow("Walls", [&] {
            pupil.clickAt({16, 400});
            QTRY_VERIFY(pupil.labels().contains("So far: 1 of 5"));
            paintWalls(pupil, 400, 176);
        });
        pupil.follow("Points", [&] { makeWallsClickable(pupil, "7"); });
        pupil.follow("Star", [&] { pupil.clickButton("Do It for Me"); });
        QVERIFY(pupil.game().images.at(0).file.bytes);
        Play play(pupil.game());
        play.run(1, {.pointer = Vec2{16, 400}, .pointerDown = true});
        QCOMPARE(play.variable("score"), 7);
    }

    void everyChangeIsUndone()
    {
        Pupil teacher(templateGame("blank"));
        writeThreeSteps(teacher);
        teacher.clickButton("Move Step Up");
        QCOMPARE(must(tutorialOf(teacher.game())).steps.at(1).title, "Star");
        teacher.clickButton("Delete Step");
        QCOMPARE(must(tutorialOf(teacher.game())).steps.size(), 2U);
        QVERIFY(must(tutorialOf(teacher.game())).files.empty());
        const std::string written = teacher.json();
        while (teacher.document().history().canUndo())
            teacher.clickButton("Undo " + teacher.document().history().undoText());
        QVERIFY(teacher.game() == templateGame("blank"));
        QVERIFY(!teacher.find<TutorialWriter>());
        while (teacher.document().history().canRedo())
            teacher.clickButton("Redo " + teacher.document().history().redoText());
        QCOMPARE(teacher.json(), written);
        QVERIFY(teacher.find<TutorialWriter>());
    }

    void tryingItLeavesTheStarterAsItWas()
    {
        Pupil teacher(templateGame("blank"));
        writeThreeSteps(teacher);
        const std::string starter = teacher.json();
        teacher.clickButton("Try It");
        teacher.follow("Walls", [&] { teacher.clickButton("Do It for Me"); });
        QCOMPARE(teacher.placements("Wall").size(), 10U);
        teacher.clickButton("Back to Writing");
        QCOMPARE(teacher.json(), starter);
        QVERIFY(teacher.find<TutorialWriter>());
    }

    void aGameThatIsSavedDuringARecordingKeepsItsStarter()
    {
        const QTemporaryDir folder;
        {
            Pupil teacher(templateGame("burrow"));
            teacher.command("Write a Tutorial");
            teacher.clickButton("Record the Edit");
            teacher.clickButton("Keep the Recording");
            VERIFY_CONTAINS(teacher.labels(), "The game has not changed yet.");
            teacher.clickButton("Add Level");
            must(saveGame(teacher.game(), folder.filePath("half")));
        }
        Pupil teacher(folder.filePath("half"));
        teacher.clickButton("Keep the Recording");
        QVERIFY(withoutTutorial(teacher.game()) == templateGame("burrow"));
        QCOMPARE(must(tutorialOf(teacher.game())).steps.at(0).point.size(), 1U);
    }

    void aStepCanWaitForAPlayTest()
    {
        Pupil teacher(templateGame("blank"));
        teacher.command("Write a Tutorial");
        describeStep(teacher, "Play", "Play it.");
        teacher.click(teacher.find<QComboBox>("Also wait for"));
        teacher.press(Qt::Key_Down);
        teacher.press(Qt::Key_Return);
        teacher.clickButton("Try It");
        teacher.follow("Play", [&] { teacher.play(); });
        QVERIFY(teacher.find<TutorialWriter>());
    }

    void openingTheWriterChangesNothing()
    {
        Pupil teacher(templateGame("blank"));
        teacher.command("Write a Tutorial");
        QVERIFY(teacher.find<TutorialWriter>());
        QVERIFY(teacher.game() == templateGame("blank"));
    }

    void aStepThatNoLongerFitsIsNotHandedOut()
    {
        Pupil teacher(templateGame("blank"));
        writeThreeSteps(teacher);
        teacher.clickTab("Level");
        teacher.clickItem("Sprite types", "Wall");
        teacher.fill("name", "Stone");
        teacher.clickButton("Hand Out");
        VERIFY_CONTAINS(teacher.labels(), "Step 2 no longer fits the game.");
    }
};

BRICKLOOP_SUITE(WritingTest)

} // namespace brickloop

#include "WritingTest.moc"
