#include "editor/fields/CodeLine.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QListWidget>

namespace brickloop {

class RuleValuesTest : public QObject {
    Q_OBJECT

    static Game gameDoing(const std::vector<Block>& actions)
    {
        Game game = gameWithWallRules({{.trigger = {"clicked"}, .actions = actions}});
        game.sounds = {{.name = "Beep", .recipe = Recipe()}, {.name = "Boom", .recipe = Recipe()}};
        return game;
    }

    static QStringList completionsAfter(Studio& studio, const QString& field, const QString& text)
    {
        return static_cast<CodeLine*>(studio.field(field))->completions(text).first;
    }

private Q_SLOTS:
    void valuesAreEditedInTheirSentences()
    {
        Studio studio(gameDoing({{"add", {{"variable", "score"}}}, {"play-sound", {{"sound", "Beep"}}}, {"destroy"}}));
        const RulePage page(studio);
        page.clickValue("add 1 to score", "value");
        QCOMPARE(page.fieldInPlace(), "value");
        studio.type("25");
        studio.screenshot("rules-in-place");
        studio.press(Qt::Key_Tab);
        QCOMPARE(page.fieldInPlace(), "variable");
        studio.press(Qt::Key_Tab);
        QCOMPARE(page.fieldInPlace(), "sound");
        studio.type("bo");
        studio.press(Qt::Key_Return);
        QVERIFY(page.list().hasFocus());

        // After “every”, the editor moves on to the type.
        page.clickValue("destroy self", "target");
        studio.type("ev");
        studio.press(Qt::Key_Return);
        QCOMPARE(page.fieldInPlace(), "target.selector");
        studio.screenshot("rules-target");
        studio.type("wa");
        studio.press(Qt::Key_Return);
        QCOMPARE(page.fieldInPlace(), "");
        QCOMPARE(page.text(), "When Wall is clicked:\n  add 25 to score\n  play sound Boom\n  destroy every Wall");

        page.clickValue("add 25 to score", "value");
        studio.type("7");
        page.select("play sound Boom");
        VERIFY_CONTAINS(page.text(), "add 7 to score");
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.press(Qt::Key_Return);
        studio.type("8");
        studio.press(Qt::Key_Escape);
        studio.press(Qt::Key_Escape);
        VERIFY_CONTAINS(page.text(), "add 25 to score");
        QVERIFY(page.list().hasFocus());
    }

    void theActionSearchKnowsSynonyms()
    {
        Studio studio(gameDoing({}));
        const RulePage page(studio);
        page.select("When Wall is clicked:");
        for (const auto& [typed, best] : {std::pair("anim", "Play a storyboard"),
                                          {"jump", "Jump"},
                                          {"health", "Set a game variable"},
                                          {"wait", "Wait, then"},
                                          {"else", "If … otherwise"}}) {
            studio.press(Qt::Key_A);
            studio.type(typed);
            QCOMPARE(studio.find<QListWidget>("Matches")->item(0)->text(), best);
            studio.press(Qt::Key_Escape);
        }
    }

    void rowsStayWhereTheyAreAsProblemsComeAndGo()
    {
        Studio studio(gameDoing({{"spawn", {{"type", "Wall"}}}, {"win"}}));
        const RulePage page(studio);
        page.select("spawn Wall");
        const auto places = [&] {
            return std::pair(studio.field("y")->mapToGlobal(QPoint()), page.list().visualItemRect(page.list().item(6)));
        };
        const auto before = places();
        studio.fill("x", "nothing_by_this_rather_long_name");
        VERIFY_CONTAINS(studio.labels(), "X: ");
        studio.screenshot("rules-problem");
        QVERIFY(!studio.document().problems().empty());
        QVERIFY(places() == before);
    }

    void aNewVariableIsMadeFromItsListAndItsValueSuitsIt()
    {
        Studio studio(gameDoing({}));
        const RulePage page(studio);
        page.select("When Wall is clicked:");
        page.add(Qt::Key_A, "set a game");
        VERIFY_CONTAINS(page.text(), "set score to 0");
        studio.press(Qt::Key_Escape);
        studio.expect([&](QDialog&) {
            studio.type("player");
            for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Down, Qt::Key_Down})
                studio.press(key);
            studio.clickButton("Add");
        });
        studio.choose("variable", "New variable…");
        VERIFY_CONTAINS(page.text(), "set player to \"\"");
        studio.choose("variable", "score");
        VERIFY_CONTAINS(page.text(), "set score to 0");

        page.add(Qt::Key_A, "insert into");
        studio.expect([&](QDialog&) {
            studio.type("path");
            for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down})
                studio.press(key);
            studio.clickButton("Add");
        });
        studio.choose("list", "New variable…");
        VERIFY_CONTAINS(page.text(), "insert 0 into self.path at 0");
        QCOMPARE(describe(studio.document().problems()), "");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game().type("Wall")->variables.empty());
    }

    void namesAndTargetsComeFromExpressions()
    {
        const Block loop{"for-each",
                         {{"among", Target{Target::Who::Every, "Wall"}}},
                         {{"destroy"}, {"play-sound", {{"sound", "Beep"}}}}};
        Studio studio(gameDoing({loop}));
        const RulePage page(studio);
        page.select("destroy self");
        studio.choose("target", "by an expression…");
        page.select("play sound Beep");
        studio.choose("sound", "By an expression…");
        QCOMPARE(completionsAfter(studio, "sound.expression", "if(score > 0, \""), (QStringList{"Beep\"", "Boom\""}));
        QCOMPARE(completionsAfter(studio, "sound.expression", "count(\"W"), (QStringList{"Wall\"", "#solid\""}));
        QCOMPARE(completionsAfter(studio, "sound.expression", "e").first(), "each");
        studio.fill("sound.expression", "if(each.x > 9, \"Beep\", \"Boom\")");

        page.clickValue("for every Wall, as each:", "name");
        studio.enter("score");
        VERIFY_CONTAINS(studio.labels(), "A game variable is called “score” already.");
        studio.enter("block");
        VERIFY_CONTAINS(page.text(), "as block:\n    destroy block\n    play sound (if(block.x > 9,");
        QCOMPARE(describe(studio.document().problems()), "");

        studio.press(Qt::Key_Down);
        studio.press(Qt::Key_Down);
        studio.choose("sound", "Boom");
        VERIFY_CONTAINS(page.text(), "play sound Boom");

        studio.press(Qt::CTRL | Qt::Key_5);
        studio.rename("score", "block");
        VERIFY_CONTAINS(studio.labels(), "A parameter or a loop uses “block” already.");
        QVERIFY(studio.game().variables.contains("score"));
    }

    void anActionInsideALoopIsForTheLoopsSprite()
    {
        const Block loop{"for-each", {{"among", Target{Target::Who::Every, "Wall"}}, {"name", "wall"}}};
        Studio studio(gameWithWallRules({{.trigger = {"created"}, .actions = {loop}}}));
        const RulePage page(studio);
        studio.document().select([](Selection& selection) {
            selection.pickBlock({.owner = RefKind::Type, .index = 0, .rule = 0, .action = {{0}}});
        });
        studio.press(Qt::Key_A);
        studio.enter("destroy");
        VERIFY_CONTAINS(page.allText(), "destroy wall");
        QVERIFY(studio.document().problems().empty());
    }

    void aTypesPageShowsWhatSpawnsIt()
    {
        Studio studio(templateGame("breakout"));
        const RulePage page(studio);
        studio.clickItem("Sprite types", "Laser");
        VERIFY_CONTAINS(page.allText(), "Spawned by: Sprite type “Paddle”");
        studio.clickItem("Sprite types", "Gun bonus");
        VERIFY_CONTAINS(page.allText(), "Spawned by: The whole game");
        studio.clickItem("Other rules", "The whole game");
        QVERIFY(page.allText().startsWith("The whole game\nRules\n"));
        studio.clickItem("Other rules", "Level 1 only");
        QVERIFY(page.allText().startsWith("Level 1"));
    }

    void variablesTakeEveryType()
    {
        Studio studio(templateGame("blank"));
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.clickButton("Add Variable");
        studio.enter("steps");
        studio.enter("3");
        studio.clickButton("Type of steps");
        studio.clickMenu("List of numbers");
        studio.click(studio.field("steps"));
        studio.press(Qt::CTRL | Qt::Key_End);
        studio.press(Qt::Key_Return);
        studio.type("-4.5");
        studio.press(Qt::Key_Return);
        studio.type("x");
        VERIFY_CONTAINS(studio.labels(), "“x” is not a number.");
        QCOMPARE(studio.game().variables.at("steps").typed(), "3, -4.5");
        studio.screenshot("variables");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.game().variables.at("steps").typed(), "3");
        studio.clickButton("Type of steps");
        studio.clickMenu("Truth (yes or no)");
        toggleField(studio, "steps");
        QVERIFY(studio.game().variables.at("steps") == Variable(ValueType::Truth, 1));
    }

    void changingAVariablesTypeChangesAllOfThatNameAndTheirOverrides()
    {
        Game game = templateGame("blank");
        game.types[0].edit().variables = {{"label", 1}};
        game.types.emplace_back(SpriteType{.name = "Sign", .variables = {{"label", 2}}});
        game.customBehaviours.emplace_back(CustomBehaviour{.name = "Talk", .variables = {{"label", 3}}});
        game.levels[0].edit().layers[0].placements.append(
            {.id = 1, .type = "Wall", .x = 112, .y = 112, .variables = {{"label", 4}}});
        Studio studio(game);
        studio.clickItem("Sprite types", "Wall");
        studio.clickButton("Type of label");
        studio.clickMenu("Text");
        QCOMPARE(describe(studio.document().problems()), "");
        QCOMPARE(studio.game().type("Sign")->variables.at("label").start.text(), "2");
        studio.press(Qt::Key_S);
        studio.clickAt({112, 112});
        studio.fill("label", "Exit");
        QCOMPARE(studio.placements("Wall").front().variables.at("label").start.text(), "Exit");
        studio.clickButton("Revert to 1");
        QVERIFY(studio.placements("Wall").front().variables.empty());
    }
};

BRICKLOOP_SUITE(RuleValuesTest)

} // namespace brickloop

#include "RuleValuesTest.moc"
