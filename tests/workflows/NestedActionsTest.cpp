#include "tests/studio/RulePage.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QStatusBar>

namespace brickloop {

class NestedActionsTest : public QObject {
    Q_OBJECT

    static Game branchingGame()
    {
        const Block branch{"if", {{"condition", "score > 0"}}, {addToScore("2")}, {addToScore("3")}};
        return gameWithWallRules({{.trigger = {"tick"}, .actions = {branch, addToScore("4")}},
                                  {.trigger = {"clicked"}, .actions = {{"win"}}}});
    }

    static constexpr auto branching = "When a tick passes:\n"
                                      "  if score > 0:\n"
                                      "    add 2 to score\n"
                                      "  otherwise:\n"
                                      "    add 3 to score\n"
                                      "  add 4 to score\n"
                                      "When Wall is clicked:\n"
                                      "  win the game";

    static void undoAll(Studio& studio)
    {
        while (studio.document().history().canUndo())
            studio.press(Qt::CTRL | Qt::Key_Z);
    }

private Q_SLOTS:
    void buildsBranchesAndLoopsFromTheKeyboard()
    {
        Studio studio(templateGame("blank"));
        const RulePage page(studio);
        studio.press(Qt::Key_G);
        page.add(Qt::Key_R, "level starts");
        studio.press(Qt::Key_Escape);
        page.add(Qt::Key_A, "repeat");
        QCOMPARE(page.fieldInPlace(), "count");
        studio.enter("4");
        page.add(Qt::Key_A, "if");
        studio.enter("turn < 3");
        page.add(Qt::Key_A, "add to a game");
        studio.enter("10");
        page.select("+ Otherwise");
        studio.enter("add to a game");
        studio.enter("turn");
        QCOMPARE(page.text(), "When the level starts:\n"
                              "  repeat 4 times, counting turn:\n"
                              "    if turn < 3:\n"
                              "      add 10 to score\n"
                              "    otherwise:\n"
                              "      add turn to score");
        studio.screenshot("rules-nested");
        Play play(studio.game());
        play.run(1);
        QCOMPARE(play.variable("score"), 33);
    }

    void dragsActionsIntoAndOutOfBranchesAndRules()
    {
        Studio studio(branchingGame());
        const RulePage page(studio);
        page.drag("add 4 to score", "add 3 to score");
        page.drag("add 2 to score", "win the game", 1);
        page.drag("win the game", "if score > 0:", 1);
        QCOMPARE(page.text(), "When a tick passes:\n"
                              "  if score > 0:\n"
                              "    win the game\n"
                              "  otherwise:\n"
                              "    add 4 to score\n"
                              "    add 3 to score\n"
                              "When Wall is clicked:\n"
                              "  add 2 to score");
        QCOMPARE(studio.document().history().count(), 3);
        // An action cannot be dropped inside itself.
        page.drag("if score > 0:", "add 3 to score");
        QCOMPARE(studio.document().history().count(), 3);
        page.drag("When Wall is clicked:", "When a tick passes:");
        QVERIFY(page.text().startsWith("When Wall is clicked:\n  add 2 to score\nWhen a tick"));
        undoAll(studio);
        QCOMPARE(page.text(), branching);
    }

    void dragsAnActionIntoABranchBelowItAndReordersBehaviours()
    {
        Game game = branchingGame();
        std::ranges::reverse(game.types[0].edit().rules[0].actions);
        game.types[0].edit().behaviours = {{"follow-pointer"}, {"lifetime"}};
        Studio studio(game);
        const RulePage page(studio);
        page.drag("add 4 to score", "add 2 to score");
        VERIFY_CONTAINS(page.text(), "passes:\n  if score > 0:\n    add 4 to score\n    add 2 to score\n");
        page.drag("Follows the pointer", "+ Add behaviour");
        QCOMPARE(studio.game().types[0]->behaviours.back().kind, "follow-pointer");
    }

    void keysMoveAnActionThroughBranches()
    {
        Studio studio(branchingGame());
        const RulePage page(studio);
        page.select("add 4 to score");
        studio.press(Qt::ALT | Qt::Key_Right);
        VERIFY_CONTAINS(page.text(), "    add 3 to score\n    add 4 to score");
        studio.press(Qt::ALT | Qt::Key_Up);
        studio.press(Qt::ALT | Qt::Key_Up);
        VERIFY_CONTAINS(page.text(), "    add 2 to score\n    add 4 to score\n  otherwise:");
        studio.press(Qt::ALT | Qt::Key_Down);
        VERIFY_CONTAINS(page.text(), "otherwise:\n    add 4 to score");
        studio.press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(page.text(), branching);
    }

    void copiesDuplicatesAndDeletesAtAnyDepth()
    {
        Studio studio(branchingGame());
        const RulePage page(studio);
        page.select("if score > 0:");
        studio.press(Qt::CTRL | Qt::Key_C);
        page.select("add 3 to score");
        studio.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(page.text(), "    add 3 to score\n    if score > 0:\n      add 2 to score\n    otherwise:");
        studio.press(Qt::Key_Down);
        studio.press(Qt::CTRL | Qt::Key_D);
        VERIFY_CONTAINS(page.text(), "      add 2 to score\n      add 2 to score");
        // Deleting selects the previous action, or the enclosing one when there is none.
        for (int count = 0; count < 3; ++count)
            studio.press(Qt::Key_Delete);
        QCOMPARE(page.text(), branching);
    }

    void foldsStayWithTheirActionsAndOpenForAProblem()
    {
        Game game = branchingGame();
        game.types[0].edit().rules[0].actions[0].otherwise[0] = addToScore("3 +");
        Studio studio(game);
        const RulePage page(studio);
        page.clickFold("if score > 0:");
        QVERIFY(page.line("if score > 0:  2 actions").problem);
        page.drag("add 4 to score", "if score > 0:  2 actions");
        page.select("When Wall is clicked:");
        studio.press(Qt::Key_Left);
        studio.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(page.text(), "When Wall is clicked:  1 action\n"
                              "When a tick passes:\n"
                              "  add 4 to score\n"
                              "  if score > 0:  2 actions");
        studio.press(Qt::Key_F5);
        QCOMPARE(page.list().currentItem()->text(), "add 3 + to score");
        QVERIFY(studio.field("value")->hasFocus());
    }

    void changingAnActionsKindKeepsItsNestedActions()
    {
        Studio studio(branchingGame());
        const RulePage page(studio);
        page.select("if score > 0:");
        studio.clickButton("Change To");
        studio.enter("wait");
        VERIFY_CONTAINS(page.text(), "  wait 1 s, then:\n    add 2 to score\n  add 3 to score\n  add 4 to score");
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "now come after it");
        studio.clickButton("Change To");
        studio.enter("lose");
        VERIFY_CONTAINS(page.text(), "  lose the game\n  add 2 to score\n  add 3 to score");
        undoAll(studio);
        QCOMPARE(page.text(), branching);
    }

    void nothingGoesPastTheNestingLimit()
    {
        Block deep{"wait", {{"seconds", "7"}}};
        for (int depth = 1; depth < limits::nestedActions; ++depth)
            deep = {"wait", {}, {deep}};
        Studio studio(gameWithWallRules({{.trigger = {"tick"}, .actions = {{"repeat"}, deep}}}));
        const RulePage page(studio);
        page.select("wait 7 s, then:");
        page.add(Qt::Key_A, "win");
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "at most 30 deep");
        page.select("wait 1 s, then:");
        studio.press(Qt::ALT | Qt::Key_Right);
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.press(Qt::Key_Down);
        studio.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(!studio.document().isModified());
        QCOMPARE(describe(studio.document().problems()), "");
    }

    void breakpointsStayOnTheirRulesAndAreNotSaved()
    {
        Studio studio(branchingGame());
        const RulePage page(studio);
        page.clickGutter("When Wall is clicked:");
        QVERIFY(!studio.document().isModified());
        page.drag("When Wall is clicked:", "When a tick passes:");
        page.select("add 2 to score");
        studio.press(Qt::Key_F9);
        studio.fill("value", "5");
        QVERIFY(page.line("When a tick passes:").hasBreakpoint);
        studio.press(Qt::Key_F9);
        page.select("When a tick passes:");
        studio.press(Qt::ALT | Qt::Key_Up);
        studio.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(studio.document().view().breakpoints == (std::vector{Location{RefKind::Type, 0, {}, -1, 2}}));
        studio.press(Qt::Key_Delete);
        QVERIFY(page.line("When Wall is clicked:").hasBreakpoint);

        studio.document().changeView([](ViewState& view) {
            view.ruleStatus = [](const Location& rule) { return rule.rule == 1 ? "Fired 3 times" : QString(); };
        });
        QCOMPARE(page.line("When Wall is clicked:").status, "Fired 3 times");
        studio.screenshot("rules-status");
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.document().view().breakpoints.empty());
    }
};

BRICKLOOP_SUITE(NestedActionsTest)

} // namespace brickloop

#include "NestedActionsTest.moc"
