#include "editor/document/RuleEdits.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// What is typed into a field or a list never acts as a shortcut.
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
        // After Enter, D is a shortcut again.
        studio.press(Qt::Key_D);
        QVERIFY(!selectedRule(studio).enabled);
    }

    void tabInAnOpenListTakesTheEntryAndGoesOn()
    {
        Studio studio(templateGame("breakout"));
        addRule(studio, "Every tick");
        studio.press(Qt::Key_Escape);
        studio.press(Qt::Key_A);
        studio.enter("Add to a game variable");
        studio.type("lives");
        studio.press(Qt::SHIFT | Qt::Key_Backtab);
        studio.enter("-1");
        QCOMPARE(selectedRule(studio).actions.at(0).text("variable"), "lives");
        QCOMPARE(selectedRule(studio).actions.at(0).text("value"), "-1");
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

    void keysInADropDownNeverActAsShortcuts()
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
};

BRICKLOOP_SUITE(TypingTest)

} // namespace brickloop

#include "TypingTest.moc"
