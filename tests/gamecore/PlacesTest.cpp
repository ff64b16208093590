#include "tests/gamecore/RuleGame.h"

namespace brickloop {

/// Questions about places, and dragging.
class PlacesTest : public QObject {
    Q_OBJECT

    static constexpr auto dragRules = R""({"when": {"kind": "picked-up"}, "do": [{"kind": "add", "variable": "a"}]},
        {"when": {"kind": "dropped"}, "do": [{"kind": "add", "variable": "b", "value": "self.x"}]})"";

    /// The expression's value with Hero at that place.
    static std::string answerAt(double x, double y, const std::string& expression)
    {
        Game game =
            ruleGameWith(R""("answer": "")"", R""({"kind": "move-to"}, {"kind": "set", "variable": "answer"})"");
        std::vector<Block>& actions = game.types[0].edit().rules[0].actions;
        actions[0].arguments = {{"x", formatNumber(x)}, {"y", formatNumber(y)}};
        actions[1].arguments["value"] = expression;
        return Play(game).shown("answer");
    }

private Q_SLOTS:
    void touchingKnowsTheSideAndIgnoresCorners()
    {
        const std::string sides = "'' + touching('Foe') + touching('Foe', 'right') + touching('#enemy', 'bottom')";
        QCOMPARE(answerAt(180, 100, sides), "yesyesno");
        QCOMPARE(answerAt(195, 80, sides), "yesnoyes");
        QCOMPARE(answerAt(184, 101, sides), "yesyesno");
        QCOMPARE(answerAt(180, 80, sides), "nonono");
        QCOMPARE(answerAt(179.9, 100, sides), "nonono");
        QCOMPARE(answerAt(100, 290, "touched('Foe').hp"), "5");
        QVERIFY(faultOf(ruleGame(R""({"when": {"kind": "tick"}, "if": "touching('Foe', 'botom')"})""))
                    .contains("Did you mean “bottom”?"));
    }

    void aSpriteThatRestsIsTouchingAndKnowsTheSideThatItLandedOn()
    {
        Game game = ruleGame(
            R""({"when": {"kind": "collision", "with": "Foe"}, "do": [{"kind": "set", "variable": "hit", "value": "side + normalAngle"}]},
                            {"when": {"kind": "tick"}, "if": "time > 1.99 and touching('Foe', 'bottom')", "do": [{"kind": "add", "variable": "a"}]})"",
            R""({"kind": "gravity"}, {"kind": "blocked", "by": "Foe"})"");
        game.variables["hit"] = ValueType::Text;
        Play play(game);
        play.run(179);
        QCOMPARE(play.variable("a"), 60);
        QCOMPARE(play.shown("hit"), "bottom-90");
    }

    void aPointGivesTheSpriteInFront()
    {
        QCOMPARE(
            answerAt(195, 100,
                     "typeOf(spriteAt(200, 100)) + typeOf(spriteAt(200, 100, 'Hero')) + exists(spriteAt(211, 100))"),
            "FoeHerono");
    }

    void sightIsBlockedByShapesBetween()
    {
        const std::string sees = "canSee(newest('Foe'), 'Foe')";
        QCOMPARE(answerAt(250, 0, sees), "no");
        QCOMPARE(answerAt(150, 0, sees), "yes");
        QCOMPARE(answerAt(150, 0, "canSee(nobody, 'Foe')"), "no");
    }

    void aSpriteIsDraggedByWhereItWasGrippedAndSnaps()
    {
        Play play(ruleGame(dragRules, R""({"kind": "drag-and-drop", "snaps": true})""));
        play.run(1, {.pointer = Vec2{105, 95}, .pointerDown = true});
        play.run(3, {.pointer = Vec2{305, 395}, .pointerDown = true});
        QVERIFY(play.first("Hero")->position == (Vec2{300, 400}) && play.variable("a") == 1 && play.variable("b") == 0);
        play.run(1, {.pointer = Vec2{305, 395}});
        play.run(3, {.pointer = Vec2{0, 0}});
        QVERIFY(play.first("Hero")->position == (Vec2{304, 400}));
        QCOMPARE(play.variable("b"), 304);
    }

    void draggingNeedsAPressOnItAndStopsAtWalls()
    {
        Play play(ruleGame(dragRules,
                           R""({"kind": "drag-and-drop", "while": "time > 0.1"}, {"kind": "blocked", "by": "Foe"})""));
        play.run(10, {.pointer = Vec2{100, 100}, .pointerDown = true});
        play.run(1);
        QCOMPARE(play.variable("a"), 0);
        play.run(1, {.pointer = Vec2{100, 100}, .pointerDown = true});
        play.run(2, {.pointer = Vec2{500, 100}, .pointerDown = true});
        COMPARE_NEAR(play.first("Hero")->position.x, 180, 1e-3);
    }
};

BRICKLOOP_SUITE(PlacesTest)

} // namespace brickloop

#include "PlacesTest.moc"
