#include "gamecore/format/GameJson.h"
#include "gamecore/playback/Overrides.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/SavedJson.h"

namespace brickloop {

/// Variables of every type, and what expressions do with texts and lists.
class VariablesTest : public QObject {
    Q_OBJECT

    static constexpr auto kinds = R""("text": "", "name": "Zoë", "isOn": false, "primes": [2, 3, 5, 7])"";

    static std::string setText(const std::string& expression)
    {
        return withText(R""({"kind": "set", "variable": "text", "value": "$"})"", expression);
    }

private Q_SLOTS:
    void expressionHasItsValue_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expression, const char* expected) {
            QTest::newRow(expression) << expression << expected;
        };
        row("'Wave ' + 2 + '!'", "Wave 2!");
        row("1 + 2 + 'x' + true", "3xyes");
        row("'abc' < 'abd' and 'b' >= 'ab' and name = 'Zoë' and name != 'Zoe'", "yes");
        row("length(name) + name[2] + slice(name, 0, 2) + reversed(name)", "3ëZoëoZ");
        row("find('añb', 'b') + ' ' + contains(name, 'x')", "2 no");
        row("join(split('a,,b', ','), '+') + replace('a-b-c', '-', '')", "a++babc");
        row("digits(7, 3) + ' ' + digits(-1.256, 1, 2) + ' ' + digits(-0.2, 1)", "007 -1.26 0");
        row("power(2, 10) + power(-2, -1) + smallest(primes) + largest(primes)", "1032.5");
        row("replace('aa', '', 'x') + length(newline)", "aa1");
        row("number(' 1.5 ') + number('x')", "1.5");
        row("join(primes + [11], '')", "235711");
        row("primes[1] + last(primes) + sum(range(1, 4)) + find(primes, 4)", "19");
        row("join(sorted([3, -1, 2]), ' ') + join(sorted(['b', 'a']), '')", "-1 2 3ab");
        row("sorted(shuffled(range(1, 50))) = range(1, 50) and shuffled(range(1, 50)) != range(1, 50)", "yes");
        row("first(slice(primes, 9)) + ' ' + (slice(primes, 9) = [])", "0 yes");
        row("contains(primes, pick(primes)) and contains(['a', 'b'], choose('a', 'b'))", "yes");
        row("every('Foe')[1].hp + find(every('Foe'), nearest('Foe'))", "5");
        row("first(every('Shot')) = nobody and choose(self, self) = self", "yes");
        row("typeOf(oldest('#enemy')) + newest('Foe').hp + count('Foe', it.hp > 3)", "Foe51");
        row("count('F' + 'oe') + randomInt(4, 4)", "6");
    }

    void expressionHasItsValue()
    {
        QFETCH(const QString, expression);
        QFETCH(const QString, expected);
        const Play play(ruleGameWith(kinds, setText(expression.toStdString())));
        QCOMPARE(play.world.fault, "");
        QCOMPARE(QString::fromStdString(play.shown("text")), expected);
    }

    void misusesAreNamed_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* expression, const char* message) {
            QTest::newRow(expression) << expression << message;
        };
        row("Hello world", "There is no game variable “Hello”. Put a text in quotes.");
        row("primes[4]", "action 1: There is no item 4: they are numbered from 0 to 3.");
        row("[1, 'a'][0]", "This is a text, but a number is needed.");
        row("'a' < 1", "This is a number, but a text is needed.");
        row("'a' + self", "A sprite cannot be shown.");
        row("length(3)", "This is a number, but a text or a list is needed.");
        row("contains(primes, 'a')", "This is a text, but a number is needed.");
        row("count(name)", "There is no sprite type or tag “Zoë”.");
        row("length(range(1, 10001))", "A list can have at most 10000 items.");
        row("join(range(1, 10000), ' ')", "A text can be at most 10000 bytes long.");
    }

    void misusesAreNamed()
    {
        QFETCH(const QString, expression);
        QFETCH(const QString, message);
        const QString fault = faultOf(ruleGameWith(kinds, setText(expression.toStdString())));
        QVERIFY2(fault.contains(message), qPrintable(fault));
    }

    void actionsChangeAListAndNotItsCopies()
    {
        const Play play(ruleGameWith(std::string(kinds) + R""(, "copy": [])"", R""(
            {"kind": "set", "variable": "copy", "value": "primes"}, {"kind": "add", "variable": "primes", "value": "11"},
            {"kind": "remove-item", "list": "primes"}, {"kind": "remove-value", "list": "primes", "value": "5"},
            {"kind": "insert-item", "list": "primes", "position": "3", "value": "13"},
            {"kind": "set-item", "list": "primes", "position": "1", "value": "-7"},
            {"kind": "add", "variable": "name", "value": "'!'"})""));
        QCOMPARE(play.shown("primes"), "3, -7, 11, 13");
        QCOMPARE(play.shown("copy"), "2, 3, 5, 7");
        QCOMPARE(play.shown("name"), "Zoë!");
    }

    void aCheckpointKeepsItsList()
    {
        Game game = ruleGame(
            R""({"when": {"kind": "tick"}, "do": [{"kind": "add-sprite-value", "variable": "path", "value": "time"}]})"");
        game.types[0].edit().variables["path"] = ValueType::Numbers;
        Play play(game);
        play.run(3);
        const World checkpoint = play.world;
        const std::string hash = checkpoint.hash();
        play.run(100);
        QCOMPARE(play.valueOf(*play.first("Hero"), "path").items().size(), 103U);
        QCOMPARE(checkpoint.hash(), hash);
        QCOMPARE(play.world.bytes() - checkpoint.bytes(), 100 * sizeof(Datum));
    }

    void destroyedSpritesAreDroppedFromVariablesAndLists()
    {
        Play play(ruleGameWith(R""("boss": {"type": "sprite"}, "foes": {"type": "sprites"})"", R""(
            {"kind": "set", "variable": "foes", "value": "every('Foe')"}, {"kind": "set", "variable": "boss", "value": "foes[1]"},
            {"kind": "destroy", "target": {"expression": "foes[0]"}},
            {"kind": "wait", "seconds": "0", "do": [{"kind": "set", "variable": "a", "value": "boss.hp + 10 * length(foes)"},
              {"kind": "destroy", "target": {"expression": "foes"}},
              {"kind": "wait", "seconds": "0", "do": [{"kind": "set", "variable": "b", "value": "if(exists(boss), 1, 2) + length(foes)"}]}]})""));
        play.run(2);
        QCOMPARE(play.variable("a"), 15);
        QCOMPARE(play.variable("b"), 2);
    }

    void aSpriteHoldsOnlyItsOwnTypesVariables()
    {
        const Play play(ruleGame(""));
        QCOMPARE(play.world.slots.size(), 3U);
    }

    void aVariableOutlastsATypeThatLacksIt()
    {
        const Play play(ruleGame(
            atStart(R""({"kind": "add-sprite-value", "variable": "ammo"}, {"kind": "change-type", "type": "Foe"},
            {"kind": "set", "variable": "a", "value": "self.ammo + self.hp"}, {"kind": "change-type", "type": "Hero"},
            {"kind": "set", "variable": "b", "value": "self.ammo + self.hp"})"")));
        QCOMPARE(play.variable("a"), 8 + 3);
        QCOMPARE(play.variable("b"), 7 + 3);
    }

    void aVariableHidesTheBuiltInOfItsName()
    {
        Game game = ruleGameWith(R""("level": 7, "side": "mine")"",
                                 R""({"kind": "set", "variable": "a", "value": "level + length(side)"},
            {"kind": "set", "variable": "b", "value": "self.x + nearest('Foe').x"})"");
        game.types[0].edit().variables["x"] = 1;
        const Play play(game);
        QCOMPARE(play.variable("a"), 11);
        // A Foe has no such variable, and so keeps its position.
        QCOMPARE(play.variable("b"), 201);
    }

    void typesMustAgree()
    {
        Game game = ruleGameWith(
            kinds,
            R""({"kind": "set", "variable": "isOn", "value": "1"}, {"kind": "add", "variable": "isOn", "value": "true"},
                                       {"kind": "remove-item", "list": "name"}, {"kind": "remove-item", "list": "1 + 2"})"");
        game.types[2].edit().variables["hp"] = ValueType::Text;
        game.scoreVariable = "name";
        const QStringList faults = faultOf(game).split('\n');
        const QStringList expected{"High scores need",
                                   "“hp” is a text here, but a number",
                                   "but true or false is needed",
                                   "Nothing can be added to true or false",
                                   "but a list is needed",
                                   "Name a variable"};
        QCOMPARE(faults.size(), expected.size());
        for (qsizetype index = 0; index < faults.size(); ++index)
            QVERIFY2(faults[index].contains(expected[index]), qPrintable(faults[index]));
    }

    void everyTypeSurvivesSavingAndTyping()
    {
        const Game game =
            ruleGameWith(std::string(kinds) + R""(, "flags": [true, false], "lines": ["a, b", "", " c", ""],
            "none": {"type": "texts"}, "who": {"type": "sprite"}, "all": {"type": "sprites"}, "tiny": [1e-9])"",
                         "");
        QVERIFY(savedAndRead(game) == game);
        for (const auto& [name, variable] : game.variables)
            QVERIFY2(variable.type == ValueType::Sprite ||
                         must(Variable::parse(variable.type, variable.typed())) == variable,
                     name.c_str());
        QVERIFY(
            errorOf(readGameJson(R""({"format": 2, "variables": {"a": [1, "x"]}})"", {})).contains("variables.a[1]"));
    }

    void aStartOverridesAVariableOfAnyType()
    {
        Start start;
        for (const char* setting : {"name=007", "isOn=yes", "primes=1,2", "a=2.50"})
            must(addOverride(start.overrides, setting));
        const Play play(ruleGameWith(kinds, ""), start);
        QCOMPARE(play.shown("name") + play.shown("isOn") + play.shown("primes") + play.shown("a"), "007yes1, 22.5");
        must(addOverride(start.overrides, "a=many"));
        QCOMPARE(errorOf(startWorld(*play.program, start)),
                 "The game variable “a” is a number. “many” is not a number.");
    }

    void textsAndListsHaveALimitInAll()
    {
        Game game = ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "spawn", "type": "Shot", "count": "20"},
            {"kind": "set-sprite-value", "variable": "load", "value": "range(1, 10000)", "of": {"every": "Shot", "where": "it.age = 0"}}]})"");
        game.types[2].edit().variables["load"] = ValueType::Numbers;
        QCOMPARE(faultOf(game, 60),
                 "Sprite type “Hero”, rule 1, action 2: Texts and lists can take at most 64 MB in all.");
    }
};

BRICKLOOP_SUITE(VariablesTest)

} // namespace brickloop

#include "VariablesTest.moc"
