#include "gamecore/catalog/Sentence.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/SavedJson.h"

namespace brickloop {

/// Custom actions and behaviours, and types that are based on others.
class CustomBlocksTest : public QObject {
    Q_OBJECT

    /// A ruleGame with two custom actions and a custom behaviour, and the actions at Hero's start.
    static Game customGame(const std::string& actions)
    {
        const Game custom = gameFromJson(R""("actions": [
          {"name": "Hurt", "parameters": [{"name": "by", "default": "1"}, {"name": "drop", "kind": "type", "default": "Shot"}],
           "do": [{"kind": "add-sprite-value", "variable": "hp", "value": "-by"},
                  {"kind": "if", "condition": "self.hp <= 0", "do": [{"kind": "destroy"}, {"kind": "spawn", "type": {"expression": "drop"}}]}]},
          {"name": "Sum up", "forSprites": false, "parameters": [{"name": "n"}],
           "do": [{"kind": "if", "condition": "n > 0", "do": [{"kind": "custom:Sum up", "n": "n - 1"}, {"kind": "add", "variable": "a", "value": "n"}]}]}],
          "behaviours": [{"name": "Ram", "parameters": [{"name": "prey", "kind": "type-or-tag"}, {"name": "pace", "default": "5"}],
           "variables": {"rammed": 0}, "behaviours": [{"kind": "move", "speed": "pace"}],
           "rules": [{"when": {"kind": "collision", "with": {"expression": "prey"}},
                      "do": [{"kind": "add-sprite-value", "variable": "rammed"}, {"kind": "custom:Hurt", "self": "other"}]}]}])"");
        Game game = ruleGame(atStart(actions));
        game.customActions = custom.customActions;
        game.customBehaviours = custom.customBehaviours;
        return game;
    }

    static Game inheritingGame()
    {
        return playableGame(R""("variables": {"a": 0, "b": 0}, "types": [
          {"name": "Orc", "tags": ["enemy"], "depth": 2, "shape": {"kind": "circle", "radius": 9}, "variables": {"hp": 3},
           "behaviours": [{"kind": "move", "speed": "10"}, {"kind": "blocked", "by": "Orc"}],
           "rules": [{"when": {"kind": "created"}, "do": [{"kind": "add", "variable": "a", "value": "self.hp"},
                                                          {"kind": "set", "variable": "b", "value": "count('Orc')"}]}]},
          {"name": "Troll", "base": "Orc", "variables": {"hp": 30}, "behaviours": [{"kind": "move", "speed": "20"}]},
          {"name": "King", "base": "Troll", "tags": ["royal"], "depth": 0, "behaviours": [{"kind": "bounce", "off": "King"}]}],
          "levels": [{"layers": [{"placements": [{"id": 1, "type": "Orc"}, {"id": 2, "type": "Troll", "y": 100}, {"id": 3, "type": "King", "y": 200}]}]}])"");
    }

private Q_SLOTS:
    void aCustomActionRunsForEachTargetWithItsArguments()
    {
        const Play play(customGame(
            R""({"kind": "custom:Hurt", "by": "it.hp - 1", "self": {"every": "Foe"}}, {"kind": "custom:Hurt", "self": {"nearest": "Foe"}})""));
        QCOMPARE(play.count("Foe"), 1);
        QCOMPARE(play.variableOf(*play.first("Foe"), "hp"), 1);
        QCOMPARE(play.count("Shot"), 1);
    }

    void aCustomActionMayUseItselfButNotWithoutEnd()
    {
        QCOMPARE(Play(customGame(R""({"kind": "custom:Sum up", "n": "10"})"")).variable("a"), 55);
        QVERIFY(faultOf(customGame(R""({"kind": "custom:Sum up", "n": "1000"})""))
                    .startsWith("Custom action “Sum up”, action 1"));
        QVERIFY(faultOf(customGame(R""({"kind": "custom:Sum up", "n": "1000"})"")).contains("more than 200 deep"));
        QVERIFY(faultOf(customGame(R""({"kind": "custom:Sum up", "n": "1000"})""))
                    .endsWith("? It was used by: Sprite type “Hero”, rule 1, action 1."));
    }

    void aCustomBehaviourGivesEachTypeItsOwnSettings()
    {
        Game game = customGame("");
        game.types[0].edit().behaviours = {
            {"custom:Ram", {{"prey", std::string("#enemy")}, {"pace", std::string("60 + b")}}}};
        game.types[2].edit().behaviours = {{"custom:Ram", {{"prey", std::string("Hero")}}}};
        put(game, {.type = "Shot", .y = 400});
        Play play(game);
        play.run(120);
        QCOMPARE(play.variableOf(*play.first("Hero"), "rammed"), 1);
        QCOMPARE(play.first("Hero")->speed, 60);
        QCOMPARE(play.first("Shot")->speed, 5);
        QCOMPARE(play.variableOf(*play.first("Foe"), "hp"), 2);
    }

    void faultsAreListedOnceAndAMissingBlockLosesNothing()
    {
        Game game =
            customGame(R""({"kind": "custom:Gone", "size": 3, "self": "other"}, {"kind": "custom:Sum up", "m": "1"})"");
        game.customBehaviours[0].edit().rules[0].condition = "oops";
        for (Shared<SpriteType>& type : game.types)
            type.edit().behaviours = {{"custom:Ram", {{"prey", std::string("Foe")}}}};
        QCOMPARE(faultOf(game).split('\n'),
                 (QStringList{"Custom behaviour “Ram”, rule 1, if: There is no game variable “oops”.",
                              "Sprite type “Hero”, rule 1, action 1: There is no custom action “Gone”.",
                              "Sprite type “Hero”, rule 1, action 2: “Sum up” has no parameter “m”.",
                              "Sprite type “Hero”, rule 1, action 2, n: This needs a value."}));
        QVERIFY(savedAndRead(game) == game);
    }

    void bracketsInACustomNameStayTextInItsSentence()
    {
        Game game = customGame("");
        game.customActions[0].edit().name = "Hurt {a} [b] \\";
        const Catalog catalog = catalogOf(game);
        const BlockInfo& info = *catalog.find(Role::Action, customKind(game.customActions[0]->name));
        QCOMPARE(sentence(info, {info.kind}), "Hurt {a} [b] \\ with by 1, drop Shot");
    }

    void renamingFollowsIntoAndOutOfCustomBlocks()
    {
        Game game = customGame(
            R""({"kind": "custom:Sum up", "n": "3"}, {"kind": "custom:Hurt", "by": "9", "self": {"every": "Foe"}},
            {"kind": "repeat", "name": "b", "count": "b + 2", "do": [{"kind": "add", "variable": "a", "value": "b"}]},
            {"kind": "spawn", "type": {"expression": "if(typeOf(self) = 'Hero', choose('Shot', 'Shot'), 'Foe')"}})"");
        rename(game, RefKind::CustomAction, "Sum up", "Total");
        renameLocal(game, {RefKind::CustomAction, 1}, "n", "top");
        rename(game, RefKind::GameVariable, "b", "extra");
        renameLocal(game, {.owner = RefKind::Type, .index = 0, .rule = 0, .action = {{2}}}, "b", "step");
        rename(game, RefKind::Type, "Shot", "Coin");
        rename(game, RefKind::Type, "Hero", "Knight");
        const Block& loop = game.types[0]->rules[0].actions[2];
        QCOMPARE(loop.text("name") + loop.text("count") + loop.body[0].text("value"), "stepextra + 2step");
        const Play play(game);
        QCOMPARE(play.variable("a"), 6 + 1);
        QCOMPARE(play.count("Coin"), 3);
    }

    void aCopiedCustomBehaviourBringsAllThatItUses()
    {
        Game other = playableGame(R""("actions": [{"name": "Hurt"}])"");
        QCOMPARE(copyItemsFrom(other, customGame(""), RefKind::CustomBehaviour, {"Ram"}).at("Ram"), "Ram");
        QCOMPARE(namesOf(other.customActions), (Names{"Hurt", "Hurt 2"}));
        QCOMPARE(other.customBehaviours[0]->rules[0].actions[1].kind, "custom:Hurt 2");
        QCOMPARE(namesOf(other.types), Names{"Shot"});
    }

    void anExportKeepsWhatAnExpressionMayChoose()
    {
        const auto soundsKept = [](const std::string& expression) {
            Game game = customGame(withText(R""({"kind": "play-sound", "sound": {"expression": "$"}})"", expression));
            for (const char* name : {"Step 1", "Step 2"})
                game.sounds.push_back({.name = name, .recipe = Recipe()});
            removeUnused(game, Game(game));
            return faultOf(game).toStdString() + join(namesOf(game.sounds), ",") +
                   join(namesOf(game.customActions), ",");
        };
        QCOMPARE(soundsKept("if(a > 0, 'Step 1', 'Step 2')"), "Step 1,Step 2");
        QCOMPARE(soundsKept("if(a = 0, 'Beep', pick('12'))"), "Beep,Step 1,Step 2");
        QCOMPARE(soundsKept("'Step ' + level"), "Beep,Step 1,Step 2");
    }

    void aTypeHasItsBasesRulesAndCountsAsOne()
    {
        Play play(inheritingGame());
        play.run(1);
        QCOMPARE(play.variable("a"), 3 + 30 + 30);
        QCOMPARE(play.variable("b"), 3);
        QCOMPARE(play.first("Troll")->speed, 20);
        QCOMPARE(play.first("King")->speed, 20);
        QCOMPARE(play.program->types[2].body.responses.size(), 2U);
        QCOMPARE(play.program->types[2].body.responses[0].bounciness, 1);
    }

    void onlyOverridesAreSaved()
    {
        const Game game = inheritingGame();
        QCOMPARE(game.types[2]->tags, (Names{"enemy", "royal"}));
        QCOMPARE(game.types[2]->depth, 0);
        QCOMPARE(game.types[1]->shape.radius, 9);
        const std::string text = writeGameJson(game);
        QCOMPARE(QString::fromStdString(text).count("radius") + QString::fromStdString(text).count("enemy"), 2);
        QVERIFY(must(readGameJson(text, {})) == game);
    }

    void anEditOfABaseReachesWhatIsNotOverridden()
    {
        const Game before = inheritingGame();
        Game game = before;
        SpriteType& base = game.types[0].edit();
        base.depth = 7;
        base.tags = {"foe"};
        base.variables = {{"hp", 4}, {"gold", 1}};
        propagateBaseEdits(game, before);
        QCOMPARE(game.types[1]->depth, 7);
        QCOMPARE(game.types[2]->depth, 0);
        QCOMPARE(game.types[2]->tags, (Names{"foe", "royal"}));
        QVERIFY(game.types[2]->variables == (Variables{{"hp", 30}, {"gold", 1}}));
        QVERIFY(savedAndRead(game) == game);
    }

    void basesInACircleAreAFaultThatLosesNothing()
    {
        Game game = inheritingGame();
        game.types[0].edit().base = "King";
        propagateBaseEdits(game, inheritingGame());
        QVERIFY(faultOf(game).contains("Sprite type “Orc”, base: Its bases must exist, must not lead back to it"));
        QVERIFY(savedAndRead(game) == game);
    }

    void aBehaviourThatBothTypesHaveKeepsItsStateAcrossAChangeOfType()
    {
        Game game = customGame(
            R""({"kind": "move-to", "x": "195", "y": "100"}, {"kind": "wait", "seconds": "0.1", "do": [{"kind": "change-type", "type": "Shot"}]})"");
        game.types[2].edit().shape = game.types[0]->shape;
        game.types[0].edit().behaviours =
            game.types[2].edit().behaviours = {{"custom:Ram", {{"prey", std::string("Foe")}}}};
        put(game, {.type = "Shot", .y = 400, .variables = {{"rammed", 9}}});
        Play play(game);
        play.run(20);
        QCOMPARE(play.variableOf(*play.sprites("Shot").at(0), "rammed"), 1);
        QCOMPARE(play.variableOf(*play.sprites("Shot").at(1), "rammed"), 9);
    }

    void aPastedVariableNeverChangesWhatANameMeans()
    {
        const Game source =
            gameFromJson(R""("variables": {"level": 5, "tag": "x"}, "actions": [{"name": "Note", "forSprites": false,
            "do": [{"kind": "set", "variable": "tag", "value": "level"}]}])"");
        Game game = playableGame(
            R""("variables": {"tag": 0}, "rules": [{"when": {"kind": "level-start"}, "do": [{"kind": "set", "variable": "tag", "value": "level"}, {"kind": "custom:Note"}]}])"");
        copyItemsFrom(game, source, RefKind::CustomAction, {"Note"});
        const Play play(game);
        QCOMPARE(play.shown("tag") + play.shown("tag2"), "15");
    }
};

BRICKLOOP_SUITE(CustomBlocksTest)

} // namespace brickloop

#include "CustomBlocksTest.moc"
