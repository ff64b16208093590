#include "gamecore/compile/Compile.h"
#include "tests/gamecore/RuleGame.h"

#include <set>

namespace brickloop {

class ExpressionTest : public QObject {
    Q_OBJECT

    /// Hero sets a to the expression in each tick.
    static Game setting(const std::string& expression)
    {
        static const Game base = ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "set", "variable": "a"}]})"");
        Game game = base;
        game.variables["b"] = 4;
        game.types[0].edit().rules[0].actions[0].arguments["value"] = expression;
        return game;
    }

    using Cases = std::vector<std::pair<std::string, double>>;

    static void verifyValues(const Cases& cases)
    {
        for (const auto& [expression, expected] : cases) {
            Play play(setting(expression));
            play.run(30, {.held = 16, .pointer = Vec2{12, 34}});
            QVERIFY2(play.world.fault.empty() && std::abs(play.variable("a") - expected) < 1e-9,
                     fmt::format("{} gave {} {}", expression, play.variable("a"), play.world.fault).c_str());
        }
    }

    static void verifyTruths(const std::vector<std::pair<std::string, bool>>& truths)
    {
        Cases cases;
        for (const auto& [condition, holds] : truths)
            cases.emplace_back("if(" + condition + ", 1, 2)", holds ? 1 : 2);
        verifyValues(cases);
    }

private Q_SLOTS:
    void arithmeticHasSchoolPrecedence()
    {
        verifyValues({{"1 + 2 * 3", 7},
                      {"(1 + 2) * 3", 9},
                      {"10 - 3 - 2", 5},
                      {"24 / 4 / 2", 3},
                      {"-b * -2", 8},
                      {"- - 1", 1},
                      {"7 % 4", 3},
                      {"-1 % 4", 3},
                      {".5 + 1.25", 1.75},
                      {"1e3 + 5e-1", 1000.5}});
    }

    void logicComparesAndStopsEarly()
    {
        verifyTruths({{"1 < 2 and 2 <= 2", true},
                      {"2 > 2 or 1 >= 2", false},
                      {"b = 4 && b == 4 && b != 5", true},
                      {"true or false and false", true},
                      {"not 1 = 2", true},
                      {"!true || false", false},
                      {"true or 1 / 0 = 1", true},
                      {"false and 1 / 0 = 1", false},
                      {"if(true, true, 1 / 0 = 1)", true},
                      {"'x' = \"x\"", true},
                      {"self = nearest('Foe')", false}});
    }

    void mathFunctionsGiveTheirValues()
    {
        verifyValues({{"min(3, 1, 2)", 1},
                      {"max(3, 9, 2)", 9},
                      {"clamp(7, 0, 5)", 5},
                      {"clamp(-7, 0, 5)", 0},
                      {"abs(-3)", 3},
                      {"sign(-3)", -1},
                      {"sign(0)", 0},
                      {"round(2.5)", 3},
                      {"floor(-1.5)", -2},
                      {"ceil(1.1)", 2},
                      {"sqrt(81)", 9},
                      {"sin(30)", 0.5},
                      {"cos(-240)", -0.5},
                      {"angle(-1, 1)", 135}});
    }

    void gameFunctionsReadTheWorld()
    {
        verifyValues({{"time", 0.5},
                      {"level", 1},
                      {"levelCount", 2},
                      {"levelWidth", 640},
                      {"viewWidth - viewHeight", 160},
                      {"levelHeight", 480},
                      {"pointerX", 12},
                      {"pointerY", 34},
                      {"timeLeft('none')", 0}});
        verifyTruths({{"held('fire')", true},
                      {"held('left')", false},
                      {"levelName = 'One'", true},
                      {"levelName = 'Two'", false}});

        Game scrolled = setting("cameraX * 1000 + cameraY + pointerY");
        scrolled.levels[0].edit().cameraX = 5;
        scrolled.levels[0].edit().cameraY = 7;
        Play play(scrolled);
        play.run(1, {.pointer = Vec2{0, 100}});
        QCOMPARE(play.variable("a"), 5000 + 7 + 107);
    }

    void spriteFunctionsReadSprites()
    {
        verifyValues({{"count('#enemy')", 2},
                      {"count('Shot')", 0},
                      {"nearest('Foe').x", 200},
                      {"nearest('Shot').x", 0},
                      {"distanceTo(nearest('Foe'))", 100},
                      {"distanceTo(creator)", 1e9},
                      {"angleTo(nearest('Foe'))", 0},
                      {"self.ammo + self.hp", 7},
                      {"self.width * self.height", 400},
                      {"self.age", 0.5}});
        verifyTruths({{"onScreen(self)", true},
                      {"onScreen(creator)", false},
                      {"exists(self)", true},
                      {"exists(nearest('Hero'))", false},
                      {"is(nearest('Foe'), '#enemy')", true},
                      {"is(self, 'Foe')", false}});

        Game game = setting("angleTo(nearest('Shot')) + if(onScreen(nearest('Shot')), 1000, 0)");
        put(game, {.type = "Shot", .x = 100, .y = -500});
        Play play(game);
        play.run(1);
        QCOMPARE(play.variable("a"), -90);
    }

    void writtenSpritePropertiesReadBack()
    {
        for (const std::string name :
             {"x", "y", "rotation", "direction", "speed", "vx", "vy", "scaleX", "scaleY", "opacity"}) {
            Game game = setting("self." + name);
            std::vector<Block>& actions = game.types[0].edit().rules[0].actions;
            actions.insert(actions.begin(), {"set-sprite-value", {{"variable", name}, {"value", std::string("0.25")}}});
            Play play(game);
            play.run(1);
            COMPARE_NEAR(play.variable("a"), 0.25, 1e-9);
        }
    }

    void chanceCoversItsRangeAndFollowsTheSeed()
    {
        const auto draws = [](const std::string& expression, int seed) {
            Play play(setting(expression), {.seed = seed});
            std::set<double> seen;
            for (int tick = 0; tick < 200; ++tick) {
                play.run(1);
                seen.insert(play.variable("a"));
            }
            return seen;
        };
        QCOMPARE(draws("choose(2, 4, 8)", 1), (std::set{2.0, 4.0, 8.0}));
        QCOMPARE(draws("floor(random(-1, 3))", 1), (std::set{-1.0, 0.0, 1.0, 2.0}));
        QVERIFY(draws("random(0, 1)", 1) == draws("random(0, 1)", 1));
        QVERIFY(draws("random(0, 1)", 1) != draws("random(0, 1)", 2));
    }

    void errorUnderlinesItsPlaceAndSaysWhatIsWrong()
    {
        const std::vector<std::array<std::string, 3>> cases{
            {"1 + levelCuont", "levelCuont", "Did you mean “levelCount”?"},
            {"self.amo + 1", "amo", "Did you mean “ammo”?"},
            {"2 * ammo", "ammo", "Did you mean “self.ammo”?"},
            {"count('Foo')", "'Foo'", "Did you mean “Foe”?"},
            {"count(Foe)", "Foe", "in quotes"},
            {"flor(1)", "flor", "Did you mean “floor”?"},
            {"clamp(1, 2)", "clamp(1, 2", "clamp(value, low, high)"},
            {"1 + (2 > 1)", "(2 > 1)", "a number is needed"},
            {"if(b, 1, 2)", "b", "Compare it"},
            {"1,5", ",", "Decimals take a point"},
            {"1 2", "2", "operator is missing"},
            {"(1 + 2", "", "“)” is missing"},
            {"1 +", "", "value is missing"},
            {"1.2.3", "1.2.3", "not a number"},
            {"count('Foe", "'Foe", "no closing quote"},
            {"other.x", "other", "Only a collision"},
            {"index", "index", "copies of a spawn"},
            {std::string(5000, '('), "(", "nests at most"},
        };
        for (const auto& [expression, underlined, message] : cases) {
            const auto program = compile(setting(expression));
            QVERIFY2(!program && program.error().size() == 1, expression.c_str());
            const Diagnostic& fault = program.error().front();
            QCOMPARE(fault.location.describe(), "Sprite type “Hero”, rule 1, action 1, value");
            QCOMPARE(expression.substr(fault.location.span.start, fault.location.span.length), underlined);
            VERIFY_CONTAINS(fault.message.c_str(), message.c_str());
        }
    }

    void anyTextEitherFailsWithinItselfOrGivesAFiniteNumber()
    {
        QVERIFY(rc::check([] {
            const Names words{"1", "0", "1e308", "b", "self", ".",    "x", "+", "*",
                              "/", "-", "(",     ")", ",",    "max(", "'", "é"};
            std::string text;
            for (int count = anyInteger(1, 5); count > 0; --count)
                text += words[anyInteger(0, static_cast<int>(words.size()) - 1)];
            if (const auto program = compile(setting(text)); !program) {
                RC_ASSERT(program.error().front().location.span.end() <= std::ssize(text));
                return;
            }
            Play play(setting(text));
            play.run(1);
            RC_ASSERT(std::isfinite(play.variable("a")));
        }));
    }
};

BRICKLOOP_SUITE(ExpressionTest)

} // namespace brickloop

#include "ExpressionTest.moc"
