#include "tests/gamecore/RuleGame.h"

namespace brickloop {

/// Actions within actions, triggers that remember, and names that an expression chooses.
class ControlFlowTest : public QObject {
    Q_OBJECT

    /// The seconds between the firings of "every".
    static std::vector<double> gapsOf(const std::string& seconds, int ticks, int seed = 1)
    {
        Play play(
            ruleGame(withText(
                R""({"do": [{"kind": "add", "variable": "a"}], "when": {"kind": "every", "seconds": "$"}})"", seconds)),
            {.seed = seed});
        std::vector<double> gaps;
        for (int last = 0; play.world.ticks < ticks;) {
            play.run(1);
            if (play.variable("a") > static_cast<double>(gaps.size()))
                gaps.push_back((play.world.ticks - std::exchange(last, play.world.ticks)) / 60.0);
        }
        return gaps;
    }

private Q_SLOTS:
    void loopsNestAndNameTheirItems()
    {
        const Play play(
            ruleGameWith(R""("log": "")"", R""({"kind": "for-each", "among": {"every": "Foe"}, "name": "foe", "do": [
            {"kind": "repeat", "count": "foe.hp", "name": "a", "do": [
              {"kind": "if", "condition": "a % 2 = 0", "do": [{"kind": "add", "variable": "log", "value": "a"}],
               "else": [{"kind": "for-each-item", "list": "['x', 'y']", "do": [{"kind": "add", "variable": "log", "value": "item"}]}]}]},
            {"kind": "add", "variable": "log", "value": "'.'"}]})""));
        QCOMPARE(play.shown("log"), "0xy2.0xy2xy4.");
    }

    void aLoopSkipsWhatItHasDestroyedOrSpawned()
    {
        const Play play(ruleGame(
            atStart(R""({"kind": "for-each", "among": {"every": "Foe"}, "do": [{"kind": "add", "variable": "a"},
            {"kind": "destroy", "target": {"every": "Foe"}}, {"kind": "spawn", "type": "Foe"}]})"")));
        QCOMPARE(play.variable("a"), 1);
    }

    void aWaitKeepsItsSpriteAndLoopItemAndHoldsNothingUp()
    {
        Play play(
            ruleGameWith(R""("log": "")"",
                         R""({"kind": "for-each-item", "list": "[2, 1]", "do": [{"kind": "wait", "seconds": "item",
            "do": [{"kind": "add", "variable": "log", "value": "item + ':' + self.ammo + ' '"}, {"kind": "destroy"}]}]},
            {"kind": "add", "variable": "log", "value": "'now '"})""));
        play.run(59);
        QCOMPARE(play.shown("log"), "now ");
        play.run(1);
        QCOMPARE(play.shown("log"), "now 1:7 ");
        play.run(60);
        QCOMPARE(play.shown("log"), "now 1:7 2:0 ");
    }

    void aNewLevelEndsWaits()
    {
        Play play(ruleGame(
            atStart(R""({"kind": "wait", "do": [{"kind": "add", "variable": "a"}]}, {"kind": "next-level"})"")));
        play.run(120);
        QCOMPARE(play.variable("a"), 0);
    }

    void aLoopStopsAtTheBudgetAndNamesItsPlace()
    {
        QCOMPARE(
            faultOf(ruleGame(atStart(
                R""({"kind": "if", "condition": "false", "else": [{"kind": "repeat", "count": "1e9", "do": [{"kind": "add", "variable": "a"}]}]})""))),
            "Sprite type “Hero”, rule 1, action 1.else.1: More than 1000000 actions ran in one tick.");
        QVERIFY(faultOf(ruleGame(atStart(R""({"kind": "repeat", "count": "1e300"})"")))
                    .contains("action 1: Rules, searches and collisions took more"));
        QVERIFY(
            faultOf(
                ruleGame(
                    R""({"when": {"kind": "tick"}, "do": [{"kind": "repeat", "count": "200000", "do": [{"kind": "wait", "seconds": "9"}]}]})""),
                2)
                .contains("action 1.1: At most 300000 waits"));
    }

    void aConditionFiresEachTimeThatItBecomesTrueForEachSprite()
    {
        Game game = ruleGame("");
        game.rules =
            rulesFromJson(R""({"for": "Foe", "when": {"kind": "becomes-true", "condition": "time % 1 > self.hp / 10"},
                                                "do": [{"kind": "add", "variable": "a", "value": "self.hp"}]})"");
        Play play(game);
        play.run(25);
        QCOMPARE(play.variable("a"), 3);
        play.run(90);
        QCOMPARE(play.variable("a"), 2 * (3 + 5));
    }

    void aConditionIsNotTrueHalfWayThroughATick()
    {
        Game game = ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "destroy", "target": {"every": "Foe"}}]},
                            {"when": {"kind": "becomes-true", "condition": "count('Foe') = 0"}, "do": [{"kind": "add", "variable": "a"}]})"");
        game.types[1].edit().rules =
            rulesFromJson(R""({"when": {"kind": "destroyed"}, "do": [{"kind": "spawn", "type": "Foe"}]})"");
        Play play(game);
        play.run(5);
        QCOMPARE(play.variable("a"), 0);
    }

    void aRandomIntervalStaysInItsRange()
    {
        for (int seed = 1; seed <= 5; ++seed) {
            const std::vector<double> gaps = gapsOf("random(1, 3)", 3600, seed);
            QVERIFY(std::ranges::min(gaps) >= 1 && std::ranges::min(gaps) < 1.5);
            QVERIFY(std::ranges::max(gaps) <= 3 + 1e-9 && std::ranges::max(gaps) > 2.5);
        }
    }

    void aShrinkingIntervalNeverFiresEarly()
    {
        const std::vector<double> gaps = gapsOf("1 - 0.02 * a", 1200);
        QCOMPARE(gaps.size(), 27U);
        for (std::size_t index = 0; index < gaps.size(); ++index)
            COMPARE_NEAR(gaps[index], 1 - 0.02 * static_cast<double>(index), tickSeconds);
    }

    void aComputedIntervalFiresInTheSameTicksAsAFixedOne() { QCOMPARE(gapsOf("0.37 + b", 3600), gapsOf("0.37", 3600)); }

    void aLongIntervalThatIsCutShortFiresOnce()
    {
        const std::vector<double> gaps = gapsOf("if(time < 5, 100, 1)", 7 * 60 + 5);
        QCOMPARE(gaps.size(), 3U);
        COMPARE_NEAR(gaps[1], 1, tickSeconds);
    }

    void aTimerCanBeStoppedOrRestartedInTheTickThatItRunsOut()
    {
        for (const std::string kind : {"stop-timer", "start-timer"}) {
            Play play(ruleGame(
                atStart(R""({"kind": "start-timer", "timer": "p"}, {"kind": "start-timer", "timer": "q"})"") +
                withText(R""(, {"when": {"kind": "timer", "timer": "q"}, "do": [{"kind": "add", "variable": "a"}]},
                                {"when": {"kind": "timer", "timer": "p"}, "do": [{"timer": "q", "kind": "$"}]})"",
                         kind)));
            play.run(119);
            QCOMPARE(play.variable("a"), 0);
            play.run(200);
            QCOMPARE(play.variable("a"), kind == "stop-timer" ? 0 : 1);
        }
    }

    void anExpressionChoosesATypeASoundAStoryboardAndALevel()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"}, "if": "a < 2", "do": [{"kind": "add", "variable": "a"},
            {"kind": "spawn", "type": {"expression": "['Foe', 'Shot'][index]"}, "count": "2"},
            {"kind": "play-sound", "sound": {"expression": "'Be' + 'ep'"}},
            {"kind": "play-storyboard", "storyboard": {"expression": "if(a > 0, 'Blink', '')"}},
            {"kind": "if", "condition": "a = 2", "do": [{"kind": "go-to-level", "level": {"expression": "level + 1"}}]}]})""));
        QCOMPARE(play.run(1), Names{"Beep"});
        QCOMPARE(play.count("Foe") + 10 * play.count("Shot"), 13);
        QCOMPARE(play.first("Hero")->playback.storyboard, 0);
        play.run(1);
        QCOMPARE(play.world.level, 1);
    }

    void aComputedNameThatMatchesNothingIsAFault()
    {
        QCOMPARE(faultOf(ruleGame(atStart(R""({"kind": "go-to-level", "level": {"expression": "'Level ' + 3"}})""))),
                 "Sprite type “Hero”, rule 1, action 1: There is no level “Level 3”.");
        QVERIFY(faultOf(ruleGame(atStart(R""({"kind": "go-to-level", "level": {"expression": "3"}})"")))
                    .endsWith("the game has 2."));
        QVERIFY(faultOf(ruleGame("", R""({"kind": "bounce", "off": {"expression": "typeOf(self)"}})""))
                    .contains("cannot change in play"));
    }

    void aSpawnedSpriteWaitsAWholeInterval()
    {
        for (const char* seconds : {"1 + b", "random(1, 1.01)"}) {
            Game game = ruleGame(
                R""({"when": {"kind": "every", "seconds": "0.7"}, "if": "time < 1", "do": [{"kind": "wait", "seconds": "0", "do": [{"kind": "spawn", "type": "Shot"}]}]})"");
            game.types[2].edit().rules = rulesFromJson(withText(
                R""({"when": {"kind": "every", "seconds": "$"}, "if": "a = 0", "do": [{"kind": "set", "variable": "a", "value": "self.age"}]})"",
                seconds));
            Play play(game);
            play.run(150);
            QVERIFY(play.variable("a") > 0.999 && play.variable("a") < 1.02);
        }
    }

    void aRandomIntervalFollowsWhatItDependsOn()
    {
        const std::vector<double> gaps = gapsOf("if(time < 10, 1e12, random(1, 2))", 1800);
        QCOMPARE(gaps.front(), 10);
        QVERIFY(gaps.size() > 10 && std::ranges::min(gaps) >= 1);
    }

    void aConditionThatItsActionsMakeFalseFiresAgainAtOnce()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "add", "variable": "b", "value": "-3"}]},
            {"when": {"kind": "becomes-true", "condition": "b <= 0"}, "do": [{"kind": "add", "variable": "a"}, {"kind": "set", "variable": "b", "value": "3"}]})""));
        play.run(10);
        QCOMPARE(play.variable("a"), 10);
    }

    void aWaitMeasuresFromWhereItsSpriteWas()
    {
        Play play(ruleGame(atStart(R""({"kind": "move-to", "x": "100", "y": "280"}, {"kind": "destroy"},
            {"kind": "wait", "do": [{"kind": "destroy", "target": {"every": "Foe", "within": 250, "where": "it = nearest('Foe')"}}]})"")));
        play.run(61);
        QCOMPARE(play.count("Foe"), 1);
        QCOMPARE(play.first("Foe")->position.y, 100);
    }

    void aChangeOfTypeFiresTheNewTypesRulesForTheWallOrEdgeAtHand()
    {
        for (const char* side : {"0", "180"}) {
            Game game = ruleGame(
                atStart(withText(
                    R""({"kind": "set-motion", "direction": "$", "speed": "300"}, {"kind": "wait", "do": [{"kind": "change-type", "type": "Shot"}]})"",
                    side)),
                R""({"kind": "blocked", "by": "Foe"}, {"kind": "edges", "policy": "stop"})"");
            game.types[2].edit().shape = game.types[0]->shape;
            game.types[0].edit().tags = game.types[2].edit().tags = {"either"};
            game.rules = rulesFromJson(R""(
                {"for": "Shot", "when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "add", "variable": "a"}]},
                {"for": "Shot", "when": {"kind": "edge"}, "do": [{"kind": "add", "variable": "a"}]},
                {"for": "#either", "when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "add", "variable": "b"}]},
                {"for": "#either", "when": {"kind": "edge"}, "do": [{"kind": "add", "variable": "b"}]})"");
            Play play(game);
            play.run(120);
            QCOMPARE(play.variable("a"), 1);
            QCOMPARE(play.variable("b"), 1);
        }
    }
};

BRICKLOOP_SUITE(ControlFlowTest)

} // namespace brickloop

#include "ControlFlowTest.moc"
