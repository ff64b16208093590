#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class TriggersTest : public QObject {
    Q_OBJECT

    /// The trigger begins with the value of "kind".
    static std::string countingInA(const std::string& trigger) { return counting("a", R""("kind": )"" + trigger); }

    static std::string moving(int direction)
    {
        return R""({"kind": "move", "speed": 600, "direction": )"" + std::to_string(direction) + R""(})"";
    }

    /// The ticks in which a counting rule runs.
    static std::vector<int> ticksOf(const Game& game, int ticks, const std::function<Input(int)>& input = {})
    {
        Play play(game);
        std::vector<int> fired(static_cast<int>(play.variable("a")), 0);
        for (int tick = 1; tick <= ticks; ++tick) {
            play.run(1, input ? input(tick) : Input());
            fired.resize(static_cast<int>(play.variable("a")), tick);
        }
        return fired;
    }

    using Ticks = std::vector<int>;

private Q_SLOTS:
    void levelStartsBeforeSpritesAreCreated()
    {
        const Play play(ruleGame(atStart(R""({"kind": "set", "variable": "b", "value": "a"})"") + "," +
                                 countingInA(R""("level-start")"")));
        QCOMPARE(play.variable("a"), 1);
        QCOMPARE(play.variable("b"), 1);
    }

    void tickAndIntervalKeepTime()
    {
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("tick")"")), 3), (Ticks{1, 2, 3}));
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("every", "seconds": 0.5)"")), 100), (Ticks{30, 60, 90}));
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("every", "seconds": 0.1)"")), 6000).size(), 1000U);
    }

    void timerRunsOutOnce()
    {
        const std::string start = atStart(R""({"kind": "start-timer", "timer": "t", "seconds": 0.5},
                                              {"kind": "start-timer", "timer": "another", "seconds": 0.2})"");
        QCOMPARE(ticksOf(ruleGame(start + "," + countingInA(R""("timer", "timer": "t")"")), 100), Ticks{30});
    }

    void inputIsPressedHeldAndReleased()
    {
        const auto fireFromThreeToFive = [](int tick) { return Input{.held = tick >= 3 && tick <= 5 ? 16U : 1U}; };
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("pressed", "input": "fire")"")), 9, fireFromThreeToFive), Ticks{3});
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("held", "input": "fire")"")), 9, fireFromThreeToFive),
                 (Ticks{3, 4, 5}));
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("released", "input": "fire")"")), 9, fireFromThreeToFive), Ticks{6});
    }

    void aHeldInputRepeatsAfterItsDelayAndEachPressStartsAnew()
    {
        const auto fireTwice = [](int tick) { return Input{.held = tick >= 3 && tick != 16 ? 16U : 0U}; };
        const auto ticksWith = [&](const std::string& fields, int ticks) {
            return ticksOf(ruleGame(countingInA(R""("held", "input": "fire", )"" + fields)), ticks, fireTwice);
        };
        QCOMPARE(ticksWith(R""("delay": 0.1, "interval": 0.05)"", 27), (Ticks{9, 12, 15, 23, 26}));
        QCOMPARE(ticksWith(R""("delay": 0.175)"", 29), (Ticks{14, 15, 28, 29}));
        QCOMPARE(ticksWith(R""("interval": 0.1)"", 23), (Ticks{3, 9, 15, 17, 23}));
        QCOMPARE(ticksWith(R""("interval": 0.025)"", 9), (Ticks{3, 5, 6, 8, 9}));
        QCOMPARE(ticksWith(R""("delay": -1, "interval": -1)"", 5), (Ticks{3, 4, 5}));
    }

    void clickCountsOnlyWhenTheButtonGoesDownOnTheShape()
    {
        const auto input = [](int tick) {
            return Input{.pointer = Vec2{tick < 3 ? 112.0 : 108.0, 100}, .pointerDown = tick != 4};
        };
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("clicked")"")), 9, input), Ticks{5});
    }

    void onlyTheSpriteInFrontIsClicked()
    {
        Game game = ruleGame(R""({"when": {"kind": "clicked"}, "do": [{"kind": "destroy"}]})"");
        put(game, {.type = "Hero", .x = 105, .y = 100});
        Play play(game);
        play.run(1, {.pointer = Vec2{100, 100}, .pointerDown = true});
        QCOMPARE(play.count("Hero"), 1);
        QCOMPARE(play.first("Hero")->position.x, 100);
    }

    void collisionFiresOnceAsATouchBegins()
    {
        Game game = ruleGame(countingInA(R""("collision", "with": "#enemy")""), R""({"kind": "move", "speed": 90})"");
        QCOMPARE(ticksOf(game, 120), Ticks{54});
    }

    void fastSpriteStillTouchesWhatItPasses()
    {
        Game game = ruleGame(countingInA(R""("collision", "with": "Foe")""), R""({"kind": "move", "speed": 50000})"");
        QCOMPARE(ticksOf(game, 5), Ticks{1});
    }

    void collisionFiresForBothSpritesThoughOneDestroysItself()
    {
        Game game =
            ruleGame(R""({"when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "destroy"}]})"", moving(0));
        game.rules.push_back(
            {.subject = "Foe",
             .trigger = {"collision", {{"with", std::string("Hero")}}},
             .actions = {{"set", {{"variable", std::string("b")}, {"value", std::string("other.ammo")}}}}});
        Play play(game);
        play.run(20);
        QCOMPARE(play.count("Hero"), 0);
        QCOMPARE(play.variable("b"), 7);
    }

    void destroyedSpriteCanBeReadButIsNotCounted()
    {
        const Play play(ruleGame(atStart(R""({"kind": "destroy"}, {"kind": "destroy"})"") + R""(,
            {"when": {"kind": "destroyed"},
             "do": [{"kind": "add", "variable": "a", "value": "self.ammo + 10 * count('Hero')"}]})""));
        QCOMPARE(play.variable("a"), 7);
    }

    void edgeFiresOnceForItsOwnSide()
    {
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("edge", "side": "left")""), moving(180)), 30), Ticks{9});
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("edge", "side": "top")""), moving(180)), 30), Ticks());
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("edge")""), moving(-90)), 30), Ticks{9});
    }

    void leavingTheViewFiresWhenWhollyOutside()
    {
        QCOMPARE(ticksOf(ruleGame(countingInA(R""("left-view")""), moving(180)), 30), Ticks{12});
    }

    void storyboardFinishesOnce()
    {
        const std::string start = atStart(R""({"kind": "play-storyboard", "storyboard": "Blink"})"");
        QCOMPARE(ticksOf(ruleGame(start + "," + countingInA(R""("storyboard-finished", "storyboard": "Blink")"")), 100),
                 Ticks{30});
    }

    void messageReachesItsTargetsAndNamesTheSender()
    {
        Game game = ruleGame(atStart(R""({"kind": "send-message", "message": "hi", "to": {"nearest": "Foe"}},
                                     {"kind": "send-message", "message": "hi"},
                                     {"kind": "send-message", "message": "unheard"})""));
        game.rules.push_back(
            {.subject = "Foe",
             .trigger = {"message", {{"message", std::string("hi")}}},
             .actions = {{"add", {{"variable", std::string("a")}, {"value", std::string("self.hp * other.ammo")}}}}});
        QCOMPARE(Play(game).variable("a"), (3 + 3 + 5) * 7);
    }

    void disabledFalseAndOtherLevelsRulesDoNotRun()
    {
        Game game = ruleGame(countingInA(R""("tick")""));
        std::vector<Rule>& rules = game.types[0].edit().rules;
        game.levels[1].edit().rules = rules;
        rules.push_back(rules[0]);
        rules[0].enabled = false;
        rules[1].condition = "a < 2";
        QCOMPARE(ticksOf(game, 9), (Ticks{1, 2}));
    }
};

BRICKLOOP_SUITE(TriggersTest)

} // namespace brickloop

#include "TriggersTest.moc"
