#include "editor/document/Fixtures.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QComboBox>

namespace brickloop {

class CustomBlocksTest : public QObject {
    Q_OBJECT

    static Game withOneWall(Game game)
    {
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = "Wall", .x = 100, .y = 100});
        return game;
    }

    static double scoreOf(const Game& game)
    {
        Play play(game);
        play.run(1);
        return play.variable("score");
    }

    /// Wall, with Door based on it and Gate on that.
    static Game family()
    {
        Game game = gameWithWallRules({{.trigger = {"created"}, .actions = {addToScore("self.worth")}}});
        game.types[0].edit().variables = {{"worth", 1}};
        game.types[0].edit().behaviours = {{"lifetime", {{"seconds", "5"}}}};
        SpriteType door = *game.types[0];
        door.name = "Door";
        door.base = "Wall";
        door.depth = 2;
        door.variables = {{"worth", 10}, {"key", 7}};
        door.behaviours = {{"follow-pointer", {{"axes", "horizontal"}}}};
        door.rules[0].actions = {addToScore("self.key")};
        SpriteType gate = door;
        gate.name = "Gate";
        gate.base = "Door";
        gate.behaviours.clear();
        gate.rules.clear();
        game.types.insert(game.types.end(), {door, gate});
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = "Gate", .variables = {{"key", 8}}});
        return game;
    }

private Q_SLOTS:
    void makesUsesAndChangesACustomAction()
    {
        Studio studio(withOneWall(gameWithWallRules({{.trigger = {"created"}}})));
        const RulePage page(studio);
        studio.clickButton("Add Custom Action or Behaviour");
        studio.enter("custom action");
        studio.enter("Reward");
        studio.fill("help", "Gives a bonus.");
        QCOMPARE(page.list().lines().front().status, "Gives a bonus.");
        studio.clickButton("Add Parameter");
        studio.enter("points");
        studio.fill("points.default", "5");
        page.add(Qt::Key_A, "add to a game");
        studio.enter("2 * points");
        studio.screenshot("custom-action");

        studio.clickItem("Sprite types", "Wall");
        page.select("When Wall is created:");
        page.add(Qt::Key_A, "bonus");
        studio.enter("21");
        QCOMPARE(scoreOf(studio.game()), 42);

        studio.clickButton("Look Inside");
        studio.rename("points", "coins");
        studio.fill("name", "Pay");
        QCOMPARE(page.text(), "add 2 * coins to score");
        studio.clickItem("Sprite types", "Wall");
        VERIFY_CONTAINS(page.text(), "Pay with coins 21");
        QCOMPARE(scoreOf(studio.game()), 42);

        studio.clickItem("Other rules", "Pay");
        studio.choose("coins", "Sound");
        QVERIFY(studio.game().types[0]->rules[0].actions[0].arguments.empty());
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.clickButton("Duplicate Custom Block");
        QCOMPARE(namesOf(studio.game().customActions), (Names{"Pay", "Pay 2"}));
        studio.clickButton("Delete Custom Block");
        studio.expectQuestion("Delete Anyway");
        studio.click(formRowOf(studio, "coins")->findChild<QWidget*>("remove"));
        QVERIFY(studio.game().types[0]->rules[0].actions[0].arguments.empty());
        studio.expectQuestion("Delete Anyway");
        studio.clickButton("Delete Custom Block");
        VERIFY_CONTAINS(toQt(describe(studio.document().problems())), "There is no custom action “Pay”");
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(must(loadGame(studio.scratch("game"))) == studio.game());
    }

    void aRenamedParameterFollowsIntoARecursiveCall()
    {
        Game game = templateGame("blank");
        const Block again{customKind("Count"), {{"n", "n - 1"}}};
        game.customActions.emplace_back(CustomAction{
            .name = "Count", .parameters = {{"n"}}, .actions = {{"if", {{"condition", "n > 0"}}, {again}}}});
        Studio studio(game);
        const RulePage page(studio);
        studio.clickItem("Other rules", "Count");
        studio.rename("n", "rest");
        QCOMPARE(page.text(), "if rest > 0:\n  Count with rest rest - 1");
    }

    void extractingACustomActionTurnsWhatItUsesIntoParameters()
    {
        const Block inner{"if",
                          {{"condition", "word = \"b\""}},
                          {addToScore("other.x + 1"), {"destroy", {{"target", Target{Target::Who::Other}}}}}};
        const Block loop{"for-each-item", {{"list", "[\"a\", \"b\"]"}, {"name", "word"}}, {inner}};
        Studio studio(withOneWall(gameWithWallRules({{.trigger = {"created"}, .actions = {loop}}})));
        const Game before = studio.game();
        const RulePage page(studio);
        page.select("if word = \"b\":");
        studio.command("Make a Custom Action");
        studio.enter("Check");
        QCOMPARE(page.text(), "if word = \"b\":\n  add target.x + 1 to score\n  destroy target");
        studio.clickItem("Sprite types", "Wall");
        VERIFY_CONTAINS(page.text(), "    Check with word word, target other");
        QCOMPARE(scoreOf(studio.game()), scoreOf(before));

        page.select("When Wall is created:");
        studio.command("Make a Custom Action");
        QCOMPARE(studio.game().types[0]->rules[0].actions.front().kind, customKind("My action"));
        QCOMPARE(scoreOf(studio.game()), scoreOf(before));
        for (int count = 0; count < 3; ++count)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game() == before);
    }

    void aCustomBehaviourTakesParametersAndGoesToAnotherGame()
    {
        Studio studio(templateGame("blank"));
        const RulePage page(studio);
        studio.command("New Custom Behaviour");
        studio.enter("Fragile");
        studio.clickButton("Add Parameter");
        studio.enter("enemy");
        studio.choose("enemy", "Type or tag");
        studio.clickButton("Add Variable");
        studio.enter("hits");
        studio.enter("2");
        page.add(Qt::Key_R, "it hits");
        studio.choose("with", "Parameter “enemy”");
        page.add(Qt::Key_A, "add to a game");
        studio.enter("self.hits");
        QCOMPARE(page.text(), "When it hits (enemy):\n  add self.hits to score");
        studio.clickItem("Other rules", "Fragile");
        studio.screenshot("custom-behaviour");
        studio.press(Qt::CTRL | Qt::Key_C);

        studio.document().reset(templateGame("asteroids"));
        studio.press(Qt::CTRL | Qt::Key_3);
        studio.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(page.allText().startsWith("Custom behaviour “Fragile”, with enemy"));
        studio.clickItem("Sprite types", "Ship");
        studio.clickButton("Add Behaviour");
        studio.enter("fragile");
        studio.choose("enemy", "Ship");
        QCOMPARE(describe(studio.document().problems()), "");
        studio.press(Qt::CTRL | Qt::Key_1);
        studio.clickItem("Sprite types", "Ship");
        VERIFY_CONTAINS(studio.labels(), "Fragile");
        studio.choose("enemy", "Laser");
        QCOMPARE(studio.game().type("Ship")->behaviours.back().text("enemy"), "Laser");
    }

    void aDerivedTypeFollowsItsBaseUntilItIsChanged()
    {
        Studio studio(family());
        studio.clickItem("Sprite types", "Door");
        auto* bases = static_cast<QComboBox*>(studio.field("base"));
        QVERIFY(bases->findText("Wall") >= 0 && bases->findText("Door") < 0 && bases->findText("Gate") < 0);
        studio.clickItem("Sprite types", "Wall", Qt::RightButton);
        studio.clickMenu("New Type Based on This");
        studio.enter("Fence");
        studio.fill("worth", "3");
        studio.screenshot("derived-type");
        studio.clickItem("Sprite types", "Wall");
        studio.fill("depth", "9");
        studio.fill("worth", "2");
        QCOMPARE(studio.game().type("Fence")->depth, 9);
        QCOMPARE(studio.game().type("Fence")->variables.at("worth"), 3);
        studio.clickItem("Sprite types", "Fence");
        studio.clickButton("Revert to the base's");
        QCOMPARE(studio.game().type("Fence")->variables.at("worth"), 2);

        const RulePage page(studio);
        VERIFY_CONTAINS(page.allText(), "From its base “Wall”\nLasts 5 s\nWhen Wall is created:");
        page.select("Lasts 5 s");
        studio.screenshot("derived-rules");
        studio.clickButton("Change for This Type");
        studio.fill("seconds", "6");
        QVERIFY(page.text().startsWith("Lasts 6 s\nWhen Wall"));
        QCOMPARE(studio.game().type("Wall")->behaviours[0].text("seconds"), "5");
        QVERIFY(slidingAxisOf(studio.game(), "Gate") == 0);
    }

    void deletingABaseKeepsWhatADerivedTypeInherited()
    {
        Studio studio(family());
        const double score = scoreOf(studio.game());
        studio.clickItem("Sprite types", "Door");
        studio.expectQuestion("Delete Anyway");
        studio.press(Qt::Key_Delete);
        const SpriteType& gate = *studio.game().type("Gate");
        QCOMPARE(gate.base, "Wall");
        QCOMPARE(gate.depth, 2);
        QCOMPARE(gate.behaviours.size(), 1U);
        QCOMPARE(scoreOf(studio.game()), score);
    }

    void deletingABasesVariableTakesItsOverrides()
    {
        Studio studio(family());
        studio.clickItem("Sprite types", "Door");
        studio.expectQuestion("Delete Anyway");
        studio.click(formRowOf(studio, "key")->findChild<QWidget*>("remove"));
        QVERIFY(!studio.game().type("Gate")->variables.contains("key"));
        QVERIFY(studio.placements("Gate").front().variables.empty());
    }

    void duplicatingATypeOffersItsOwnDrawing()
    {
        Studio studio(templateGame("blank"));
        studio.clickItem("Sprite types", "Wall");
        studio.expectQuestion("Copy the Drawing");
        studio.clickButton("Duplicate Type");
        QCOMPARE(studio.game().type("Wall 2")->drawing, "Wall 2");
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.expectQuestion("Share It");
        studio.clickButton("Duplicate Type");
        QCOMPARE(studio.game().drawings.size(), 1U);
        studio.clickItem("Sprite types", "Wall 2", Qt::RightButton);
        studio.clickMenu("Give It Its Own Drawing");
        QCOMPARE(studio.game().drawing("Wall 2")->parts, studio.game().drawing("Block")->parts);
    }
};

BRICKLOOP_SUITE(CustomBlocksTest)

} // namespace brickloop

#include "CustomBlocksTest.moc"
