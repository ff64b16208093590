#include "editor/document/PartEdits.h"
#include "editor/document/RuleEdits.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QStatusBar>

namespace brickloop {

class TypingTest : public QObject {
    Q_OBJECT

    static const Rule& selectedRule(Studio& studio)
    {
        return rulesOf(studio.game(), studio.selection().block).at(studio.selection().block.rule);
    }

    static void addRule(Studio& studio, const QString& trigger)
    {
        studio.press(Qt::CTRL | Qt::Key_3);
        studio.press(Qt::Key_R);
        studio.enter(trigger);
    }

private Q_SLOTS:
    void typingAfterAddRuleChoosesItsSetting()
    {
        Studio studio(templateGame("blank"));
        addRule(studio, "pressed");
        studio.type("down");
        studio.press(Qt::Key_Return);
        QVERIFY(selectedRule(studio).enabled);
        QCOMPARE(selectedRule(studio).trigger.text("input"), "down");
        // The keys are the workspace's again.
        studio.press(Qt::Key_D);
        QVERIFY(!selectedRule(studio).enabled);
    }

    void aWordThatMatchesNothingChoosesNothing()
    {
        Studio studio(templateGame("breakout"));
        addRule(studio, "pressed");
        studio.type("down");
        studio.press(Qt::Key_Return);
        studio.press(Qt::Key_Escape);
        QVERIFY(selectedRule(studio).enabled);
        QCOMPARE(selectedRule(studio).trigger.text("input"), "");
    }

    void typingAfterARuleWithNoSettingIsItsCondition()
    {
        Studio studio(templateGame("blank"));
        addRule(studio, "Every tick");
        studio.enter("held(\"down\")");
        QVERIFY(selectedRule(studio).enabled);
        QCOMPARE(selectedRule(studio).condition, "held(\"down\")");
    }

    void noDropDownLetsAKeyThrough()
    {
        Studio studio(templateGame("breakout"));
        studio.press(Qt::Key_S);
        studio.clickAt({100, 170});
        studio.field("type")->setFocus();
        studio.press(Qt::Key_Delete);
        studio.type("xyzb");
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.document().isModified());

        studio.press(Qt::CTRL | Qt::Key_3);
        studio.clickItem("Rules", "add self.points to score");
        studio.press(Qt::Key_Return);
        studio.press(Qt::Key_Tab);
        studio.press(Qt::Key_Delete);
        studio.type("dgrab");
        studio.press(Qt::Key_Escape);
        QCOMPARE(blockAt(studio.game(), studio.selection().block).kind, "add");
        QVERIFY(!studio.document().isModified() && !QApplication::activePopupWidget());
    }

    void quitWorksInAPlayTest()
    {
        Studio studio;
        studio.press(Qt::Key_F5);
        studio.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(!studio.window().isVisible());
    }

    void recordingNeverChangesAnOutlineAtRest()
    {
        Game game = templateGame("blank");
        game.drawings[0].edit().parts = {{.name = "Wing",
                                          .kind = Part::Kind::Path,
                                          .fill = Paint::solid({}),
                                          .path = must(Path::parse("M-10 -10 L10 -10 L0 10 Z"))}};
        game.drawings[0].edit().storyboards = {{"Flap"}};
        Studio studio(game);
        studio.document().select([](Selection& selection) { selection.pickDrawing("Block", 0); });
        studio.clickAt({0, -4});
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.press(Qt::Key_N);
        studio.dragFrom({0, 10}, {5, 14});
        studio.screenshot("recording-nodes");
        QVERIFY(studio.game().drawings[0]->parts == game.drawings[0]->parts);
        QCOMPARE(posedParts(studio.game(), studio.selection(), 0)[0].path.corners().at(2), (Vec2{5, 14}));
        studio.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_CONTAINS(studio.labels(), "These set no keyframe");
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.dragFrom({0, 10}, {5, 14});
        QCOMPARE(studio.game().drawings[0]->parts[0].path.corners().at(2), (Vec2{5, 14}));
    }
};

BRICKLOOP_SUITE(TypingTest)

} // namespace brickloop

#include "TypingTest.moc"
