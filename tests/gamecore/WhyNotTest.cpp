#include "gamecore/playback/WhyNot.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/playback/EventLines.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/TimeMachines.h"

namespace brickloop {

/// Explaining why a rule did or did not fire.
class WhyNotTest : public QObject {
    Q_OBJECT

    /// Each press of fire takes one of the brick's three hits.
    static Game brickGame()
    {
        Game game =
            playableGame(R""("variables": {"score": 0, "lives": 3, "word": "cat", "open": true, "primes": [2, 3]},
        "inputs": [{"name": "fire"}, {"name": "quit"}],
        "types": [
          {"name": "Brick", "variables": {"hits": 3},
           "rules": [{"when": {"kind": "pressed", "input": "fire"},
                      "do": [{"kind": "add-sprite-value", "variable": "hits", "value": -1}]},
                     {"when": {"kind": "pressed", "input": "fire"}, "if": "self.hits <= 0",
                      "do": [{"kind": "add", "variable": "score", "value": 10}, {"kind": "destroy"}]}]},
          {"name": "Ghost", "rules": [{"when": {"kind": "tick"}}]}],
        "rules": [{"when": {"kind": "tick"}},
                  {"when": {"kind": "becomes-true", "condition": "score >= 10"}},
                  {"when": {"kind": "pressed", "input": "quit"}}])"");
        put(game, {.type = "Brick", .x = 100, .y = 100});
        return game;
    }

    static Location gameRule(int rule) { return {.rule = rule}; }
    static Location typeRule(int type, int rule) { return {.owner = RefKind::Type, .index = type, .rule = rule}; }

    /// Fire is pressed in ticks 50, 100 and so on.
    static TimeMachine played(const Game& game, int ticks)
    {
        return recordTicks(game, ticks, [](int tick) { return Input{.held = tick % 50 == 0 ? 1U : 0U}; });
    }

    static QString status(const TimeMachine& machine, const Location& rule)
    {
        return QString::fromStdString(RuleReport(machine).describe(rule));
    }

    static QString linesOf(const TimeMachine& machine)
    {
        constexpr std::array marks{"", "? ", "+ ", "- ", "  ", "! "};
        Names lines;
        for (const EventLine& line : eventLines(machine))
            lines.push_back(marks.at(static_cast<std::size_t>(line.kind)) + line.text);
        return QString::fromStdString(join(lines, "\n"));
    }

private Q_SLOTS:
    void countsUpToTheMomentShown()
    {
        TimeMachine machine = played(brickGame(), 200);
        QCOMPARE(status(machine, typeRule(0, 0)), "Fired 3 times, last in tick 150.");
        QCOMPARE(status(machine, typeRule(0, 1)), "Fired once, in tick 150.");
        for (const int tick : {0, 1, 59, 60, 61, 120, 199}) {
            machine.seek(tick);
            QCOMPARE(RuleReport(machine).timesFired(gameRule(0)), tick);
        }
        machine.seek(70);
        machine.resume();
        for (int tick = 0; tick < 100; ++tick)
            machine.advance({});
        QCOMPARE(status(machine, typeRule(0, 0)), "Fired once, in tick 50.");
        machine.seek(130);
        QCOMPARE(RuleReport(machine).timesFired(gameRule(0)), 130);
    }

    void countsTheTickUnderWayOnceItsRulesHaveRun()
    {
        TimeMachine machine = played(brickGame(), 10);
        while (machine.nextPhase() != TickPhase::Rules)
            machine.stepPhase({.held = 1});
        QCOMPARE(status(machine, typeRule(0, 1)), "Has not fired: its trigger never came.");
        VERIFY_CONTAINS(status(machine, gameRule(1)), "In tick 10");
        QCOMPARE(linesOf(machine), "");
        machine.stepPhase({});
        QCOMPARE(RuleReport(machine).timesFired(gameRule(0)), 11);
        VERIFY_CONTAINS(status(machine, typeRule(0, 1)), "Refused in tick 11");
        VERIFY_CONTAINS(linesOf(machine), "fire is pressed");
    }

    void namesTheLastRefusalAndFollowsAnEdit()
    {
        TimeMachine machine = played(brickGame(), 200);
        machine.seek(99);
        QCOMPARE(status(machine, typeRule(0, 1)),
                 "Has not fired. Refused in tick 50 for Brick: “self.hits <= 0” was false: self.hits is 2.");
        Game game = brickGame();
        game.types[0].edit().rules[1].condition = "self.hits = 2";
        game.types[0].edit().rules[1].actions.clear();
        must(machine.setProgram(must(compileShared(game))));
        machine.work();
        QCOMPARE(status(machine, typeRule(0, 1)), "Fired once, in tick 50.");
        machine.seek(100);
        QCOMPARE(status(machine, typeRule(0, 1)), "Fired once, in tick 50. Refused in tick 100 for Brick: "
                                                  "“self.hits = 2” was false: self.hits is 1.");
    }

    void namesThePartThatWasFalse_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* condition, const char* said) { QTest::newRow(condition) << condition << said; };
        add("lives > 0 and score > 5 and lives > 9", "“score > 5” was false: score is 0");
        add("lives = 1 or score > 5", "“lives = 1” was false: lives is 3; “score > 5” was false: score is 0");
        add("not open", "“open” was true");
        add("not (score = 1 or lives = 3)", "“lives = 3” was true: lives is 3");
        add("score + 2 * lives < -lives", "“score + 2 * lives < -lives” was false: score is 0, lives is 3");
        add("word = \"dog\"", "“word = \"dog\"” was false: word is “cat”");
        add("held(\"fire\")", "“held(\"fire\")” was false");
        add("contains(primes, score)", "“contains(primes, score)” was false: primes is [2, 3], score is 0");
        add("count(\"Brick\", it.x > 0) = 0",
            "“count(\"Brick\", it.x > 0) = 0” was false: count(\"Brick\", it.x > 0) is 1");
        add("score != 0 and 1 / score > 1", "“score != 0” was false: score is 0");
        add("self != self", "“self != self” was false: self is Brick");
        add("false", "“false” was false");
    }

    void namesThePartThatWasFalse()
    {
        QFETCH(const QString, condition);
        QFETCH(const QString, said);
        Game game = brickGame();
        game.rules[0].subject = "Brick";
        game.rules[0].condition = condition.toStdString();
        QCOMPARE(status(played(game, 3), gameRule(0)), "Has not fired. Refused in tick 3 for Brick: " + said + ".");
    }

    void explainsAnIfWithinARuleThatFired()
    {
        const Game game = playableGame(R""("variables": {"score": 0},
        "actions": [{"name": "Check", "forSprites": false, "do": [{"kind": "if", "condition": "score > 9"}]}],
        "rules": [{"when": {"kind": "tick"}, "do": [
          {"kind": "add", "variable": "score"},
          {"kind": "repeat", "count": 50, "name": "n", "do": [{"kind": "if", "condition": "n < score"}]},
          {"kind": "custom:Check"},
          {"kind": "wait", "seconds": 0, "do": [{"kind": "if", "condition": "score < 0"}]}]}])"");
        const TimeMachine machine = played(game, 2);
        QCOMPARE(status(machine, gameRule(0)),
                 "Fired 2 times, last in tick 2. That time, in action 2.1, “n < score” was false: n is 2, score is 2.");
        QCOMPARE(linesOf(machine), "A wait ends\nA tick passes\n+ Game, rule 1: add 1 to score…\n"
                                   "  but in action 2.1, “n < score” was false: n is 2, score is 2\n"
                                   "  but in action 1 of “Check”, “score > 9” was false: score is 2");
        QCOMPARE(eventLines(machine).back().place.value().describe(), "Custom action “Check”, action 1");
    }

    void explainsWhatATriggerWaitsFor()
    {
        TimeMachine machine = played(brickGame(), 200);
        QCOMPARE(status(machine, gameRule(1)), "Fired once, in tick 150. In tick 200, “score >= 10” was still true.");
        machine.seek(150);
        QCOMPARE(status(machine, gameRule(1)), "Fired once, in tick 150.");
        machine.seek(149);
        QCOMPARE(status(machine, gameRule(1)), "Has not fired. In tick 149, “score >= 10” was false: score is 0.");
    }

    void saysWhyATriggerNeverCame()
    {
        Game game = brickGame();
        game.rules[0].enabled = false;
        game.types[0].edit().rules.push_back({.trigger = {"collision", {{"with", "Ghost"}}}});
        game.levels.emplace_back(Level{.name = "Next", .layers = {{"Sprites"}}});
        game.levels[1].edit().rules.push_back({.trigger = {"tick"}});
        game.customBehaviours.emplace_back(CustomBehaviour{.name = "Spare", .rules = {{.trigger = {"tick"}}}});
        const TimeMachine machine = played(game, 5);
        QCOMPARE(status(machine, gameRule(0)), "Has not fired: it is disabled.");
        QCOMPARE(status(machine, gameRule(2)), "Has not fired: its trigger never came.");
        QCOMPARE(status(machine, typeRule(1, 0)), "Has not fired: no Ghost has been alive.");
        QCOMPARE(status(machine, typeRule(0, 2)), "Has not fired: no Ghost has been alive.");
        QCOMPARE(status(machine, {.owner = RefKind::Level, .index = 1, .rule = 0}),
                 "Has not fired: it belongs to another level.");
        QCOMPARE(status(machine, {.owner = RefKind::CustomBehaviour, .index = 0, .rule = 0}),
                 "Has not fired: no sprite type has this behaviour.");
        QCOMPARE(status(machine, gameRule(99)), "");
        QCOMPARE(status(machine, typeRule(99, 0)), "");
    }

    void aCustomBehavioursRuleCountsForAllItsTypes()
    {
        Game game =
            playableGame(R""("behaviours": [{"name": "Ages", "parameters": [{"name": "limit"}], "variables": {"n": 0},
          "rules": [{"when": {"kind": "tick"}, "if": "self.n < limit",
                     "do": [{"kind": "add-sprite-value", "variable": "n"}]}]}],
        "types": [{"name": "A", "behaviours": [{"kind": "custom:Ages", "limit": 2}]},
                  {"name": "B", "behaviours": [{"kind": "custom:Ages", "limit": 5}]}])"");
        put(game, {.type = "A"});
        put(game, {.type = "B"});
        TimeMachine machine = played(game, 9);
        const Location rule{.owner = RefKind::CustomBehaviour, .index = 0, .rule = 0};
        QCOMPARE(status(machine, rule), "Fired 7 times, last in tick 5. Refused in tick 9 for B: “self.n < limit” was "
                                        "false: self.n is 5, limit is 5.");
        machine.follow(1);
        VERIFY_CONTAINS(status(machine, rule), "for A: “self.n < limit” was false: self.n is 2, limit is 2.");
    }

    void explainingSeesTheRandomNumbersOfThePlayAndLeavesThemAlone()
    {
        Game game = brickGame();
        game.rules[0].condition = "random(0, 1) < 0.7 and (random(0, 1) < 0.3 or random(0, 1) < 0.3)";
        game.rules[1].trigger.arguments["condition"] = "random(0, 1) < 0.5";
        game.rules[0].actions = {{"if", {{"condition", "random(0, 1) < 0.5"}}}};
        Play plain(game);
        World traced = plain.world;
        int refusals = 0;
        for (int tick = 0; tick < 200; ++tick) {
            Random random = traced.random;
            const std::array drawn{random.fraction(), random.fraction(), random.fraction()};
            Trace trace{{true, 1}};
            QCOMPARE(step(*plain.program, traced, {}, tickSeconds, &trace).steps,
                     step(*plain.program, plain.world, {}).steps);
            QCOMPARE(traced.hash(), plain.world.hash());
            std::size_t next = drawn[0] < 0.7 ? 1 : 0;
            for (const Finding& finding : trace.events.at(0).turns.at(0).findings) {
                QCOMPARE(finding.readings.at(0).value.number(), drawn.at(next++));
                ++refusals;
            }
        }
        QVERIFY(refusals > 100);
    }

    void listsEachEventWithItsRules()
    {
        TimeMachine machine = played(brickGame(), 50);
        QCOMPARE(linesOf(machine), "fire is pressed\n"
                                   "+ Brick, rule 1: add -1 to hits of self\n"
                                   "- Brick, rule 2: “self.hits <= 0” was false: self.hits is 2\n"
                                   "A tick passes\n"
                                   "+ Game, rule 1\n"
                                   "Conditions are tested\n"
                                   "- Game, rule 2: “score >= 10” was false: score is 0");
        QCOMPARE(eventLines(machine)[2].place.value().describe(), "Sprite type “Brick”, rule 2");
        QCOMPARE(eventLines(machine)[2].sprite, 1U);
    }

    void aWaitThatEndsLeadsToItsAction()
    {
        const Game game = playableGame(R""("rules": [{"when": {"kind": "level-start"},
          "do": [{"kind": "wait", "seconds": 0, "do": [{"kind": "win"}]}]}])"");
        QCOMPARE(linesOf(played(game, 0)), "The level starts\n+ Game, rule 1: wait 0 s, then…");
        QCOMPARE(eventLines(played(game, 1)).at(0).place.value().describe(), "Game, rule 1, action 1");
    }

    void aCrowdedTickIsCutShortButEveryRuleIsExplained()
    {
        Game game = brickGame();
        for (int index = 0; index < 2000; ++index)
            put(game, {.type = "Brick", .variables = {{"hits", 7 + index}}});
        TimeMachine machine = played(game, 50);
        QVERIFY(eventLines(machine).size() < Trace::mostListed + 10);
        VERIFY_CONTAINS(linesOf(machine), "more are left out.");
        QCOMPARE(RuleReport(machine).timesFired(typeRule(0, 0)), 2001);
        VERIFY_CONTAINS(status(machine, gameRule(1)), "score is 0");
        machine.follow(1001);
        VERIFY_CONTAINS(status(machine, typeRule(0, 1)), "self.hits is 1005");
    }

    void talliesOfManyRulesKeepToTheCap()
    {
        constexpr std::size_t cap = 200'000;
        Game game = brickGame();
        game.rules.resize(1000, game.rules[0]);
        TimeMachine machine = must(TimeMachine::begin(must(compileShared(game)), {}, cap));
        for (int tick = 0; tick < 1000; ++tick)
            machine.advance({});
        QVERIFY(machine.history().bytes() < cap);
        QVERIFY(machine.history().checkpoint(60).ticks < 60);
        machine.seek(777);
        QCOMPARE(RuleReport(machine).timesFired(gameRule(999)), 777);
    }
};

BRICKLOOP_SUITE(WhyNotTest)

} // namespace brickloop

#include "WhyNotTest.moc"
