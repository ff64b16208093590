#include "gamecore/compile/Compile.h"

#include "gamecore/catalog/Sentence.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/SavedJson.h"

#include <set>

namespace brickloop {

class CompileTest : public QObject {
    Q_OBJECT

    /// A value that the field takes and that is not its default.
    static Value unusual(const Field& field)
    {
        if (const auto* flag = std::get_if<bool>(&field.initial))
            return !*flag;
        if (const auto* number = std::get_if<double>(&field.initial))
            return *number == field.max ? field.min : field.max;
        if (field.kind == FieldKind::Color)
            return Color{1, 2, 3};
        if (field.isComputable)
            return ComputedName{"choose(\"a\", \"b\")"};
        if (field.kind == FieldKind::Target)
            return Target{Target::Who::Nearest, "#enemy", 50, "it.hp > 1"};
        if (field.kind == FieldKind::Choice)
            return field.choices[Value(field.choices[0]) == field.initial ? 1 : 0];
        return std::string("“odd” \\ \"text\"");
    }

private Q_SLOTS:
    void everyBlockIsDescribedAndSurvivesSaving()
    {
        std::set<std::pair<Role, std::string>> kinds;
        for (const BlockInfo& info : standardCatalog().blocks) {
            QVERIFY2(kinds.emplace(info.role, info.kind).second && !info.title.empty() && info.help.ends_with('.'),
                     info.kind.c_str());
            Block block{info.kind};
            for (const Field& field : info.fields) {
                QVERIFY2(field.help.ends_with('.') && field.check(field.initial), field.name.c_str());
                block.set(field, unusual(field));
            }
            QCOMPARE(block.arguments.size(), info.fields.size());
            QCOMPARE(sentence(info, block).find_first_of("{}[]"), std::string::npos);

            Game game = ruleGame(atStart(""));
            SpriteType& hero = game.types[0].edit();
            (info.role == Role::Trigger  ? hero.rules[0].trigger
             : info.role == Role::Action ? hero.rules[0].actions.emplace_back()
                                         : hero.behaviours.emplace_back()) = block;
            QVERIFY2(savedAndRead(game) == game, info.kind.c_str());
        }
    }

    void sentenceLeavesOutWhatIsAtItsDefault()
    {
        const BlockInfo& spawn = *standardCatalog().find(Role::Action, "spawn");
        QCOMPARE(sentence(spawn, {"spawn"}), "spawn …");
        QCOMPARE(sentence(spawn, {"spawn", {{"type", std::string("Rock")}, {"count", std::string("3")}}}),
                 "spawn 3 × Rock");
    }

    void everyFaultIsReportedAtItsPlace()
    {
        Game game =
            ruleGame(atStart(R""({"kind": "play-sound", "sound": "Bep"}, {"kind": "play-effect", "effect": "Plain"},
                                     {"kind": "set-sprite-value", "variable": "age"}, {"kind": "destroy", "target": "self"})""),
                     R""({"kind": "bounce"})"");
        game.rules.push_back({.trigger = {"clicked"}});
        game.rules.push_back({.trigger = {"tick"}, .actions = {{"destroy"}}});
        game.rules.push_back({.trigger = {"tick"}, .condition = "broken (", .enabled = false});
        game.types[2].edit().name = "Foe";
        game.variables["self"] = 0;
        put(game, {.type = "Ghost"});
        QCOMPARE(
            errorOf(compileShared(game)).split('\n'),
            (QStringList{
                "Sprite type “Foe”, name: Another sprite type is called “Foe” too.",
                "Game, variables: “self” is built in. Give the variable another name.",
                "Level 1 “One”, placement 4, type: There is no sprite type “Ghost”.",
                "Sprite type “Hero”, behaviour 1, off: Choose the sprite type or tag.",
                "Sprite type “Hero”, rule 1, action 1, sound: There is no sound “Bep”. Did you mean “Beep”?",
                "Sprite type “Hero”, rule 1, action 2, effect: This drawing has no storyboard to play.",
                "Sprite type “Hero”, rule 1, action 3, variable: “age” can only be read.",
                "Game, rule 1, for: This happens to a sprite. Say which sprites the rule is for.",
                "Game, rule 2, action 1, target: This has no sprite of its own. Say which sprites the rule is for."}));
    }
};

BRICKLOOP_SUITE(CompileTest)

} // namespace brickloop

#include "CompileTest.moc"
