#include "gamecore/paint/QtTypes.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QToolButton>

namespace brickloop {

/// What a game tells the player about seats, its title screen and progress, set in the studio from a blank game.
class PlayersWorkflowTest : public QObject {
    Q_OBJECT

    /// The last edit goes with one undo, and comes back.
    static void expectUndoTo(Studio& studio, const std::string& before)
    {
        const std::string after = studio.json();
        QVERIFY(after != before);
        studio.command("Undo");
        QCOMPARE(studio.json(), before);
        studio.command("Redo");
        QCOMPARE(studio.json(), after);
    }

private Q_SLOTS:
    void aSecondPlayerGetsKeysAndASprite()
    {
        Studio studio(templateGame("blank"));
        studio.clickItem("Sprite types", "Wall");
        studio.clickAt({200, 200});
        studio.press(Qt::Key_S);
        studio.clickAt({200, 200});
        QVERIFY(studio.field("rotation"));
        QVERIFY(!studio.labels().split('\n').contains("Player"));

        studio.press(Qt::CTRL | Qt::Key_5);
        std::string before = studio.json();
        studio.fill("players", "2");
        QCOMPARE(studio.game().players, 2);
        expectUndoTo(studio, before);
        before = studio.json();
        studio.fill("2:left", "j");
        QCOMPARE(studio.game().inputs.front().keys2, Names{"J"});
        expectUndoTo(studio, before);
        studio.screenshot("players-settings");

        studio.press(Qt::CTRL | Qt::Key_1);
        studio.clickAt({200, 200});
        QVERIFY(studio.labels().split('\n').contains("Player"));
        before = studio.json();
        studio.fill("player", "2");
        QCOMPARE(studio.placements("Wall").at(0).player, 2);
        expectUndoTo(studio, before);
        QCOMPARE(describe(studio.document().problems()), "");

        studio.press(Qt::Key_F5);
        QVERIFY(studio.machine());
        QCOMPARE(std::ranges::count(studio.machine()->world().sprites, 2, &Sprite::player), 1);
        studio.press(Qt::Key_J);
        QTRY_COMPARE(studio.machine()->world().input.joined, 2);
        // Each play-test begins with empty seats.
        studio.press(Qt::Key_Escape);
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(studio.machine()->world().ticks > 0);
        QCOMPARE(studio.machine()->world().input.joined, 0);
    }

    void aKeyOfTwoPlayersGetsAWarning()
    {
        Studio studio(templateGame("tanks"));
        studio.press(Qt::CTRL | Qt::Key_5);
        // All four have the same gamepad buttons.
        QVERIFY(!studio.labels().contains("has the key"));
        studio.fill("2:right", "a");
        VERIFY_CONTAINS(studio.labels(), "Player 1 has the key “A” too.");
        VERIFY_CONTAINS(studio.labels(), "Player 2 has the key “A” too.");
        studio.fill("left", "q");
        QVERIFY(!studio.labels().contains("has the key"));
    }

    void aDrawingBecomesTheCover()
    {
        Studio studio(templateGame("blank"));
        const std::string drawing = studio.game().drawings.front()->name;
        studio.press(Qt::CTRL | Qt::Key_5);
        const std::string before = studio.json();
        studio.choose("cover", toQt(drawing));
        QCOMPARE(studio.game().cover, drawing);
        expectUndoTo(studio, before);
    }

    void aVariableIsSavedBetweenPlays()
    {
        Studio studio(templateGame("blank"));
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.clickButton("Add Variable");
        studio.enter("coins");
        studio.enter("3");
        for (const bool isSaved : {true, false}) {
            const std::string before = studio.json();
            studio.clickButton("Type of coins");
            studio.clickMenu("Saved Between Plays");
            QCOMPARE(studio.game().variables.at("coins").isSaved, isSaved);
            const auto buttons = studio.window().findChildren<QToolButton*>();
            QCOMPARE(std::ranges::any_of(buttons,
                                         [](const QToolButton* button) {
                                             return button->isVisible() &&
                                                    button->toolTip().contains("Saved Between Plays") &&
                                                    !button->icon().isNull();
                                         }),
                     isSaved);
            expectUndoTo(studio, before);
            studio.fill("coins", isSaved ? "4" : "5");
            QCOMPARE(studio.game().variables.at("coins").isSaved, isSaved);
        }
    }
};

BRICKLOOP_SUITE(PlayersWorkflowTest)

} // namespace brickloop

#include "PlayersWorkflowTest.moc"
