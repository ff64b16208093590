#include "gamecore/sim/Routes.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"
#include "tests/gamecore/PlatformGame.h"
#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class RoutesTest : public QObject {
    Q_OBJECT

    static void addRoute(Game& game, const std::string& name, const std::string& path, int level = 0)
    {
        game.levels[level].edit().routes.push_back({name, Path::parse(path).value()});
    }

    /// A Lift of 40 by 8 counts the ends that it reaches. `fields` and `rules` begin with a comma.
    static Game routeGame(const std::string& path, Vec2 lift, const std::string& fields = "",
                          const std::string& rules = "", const std::string& behaviours = "")
    {
        Game game = playableGame(R""("variables": {"ends": 0, "hits": 0, "progress": 0, "name": ""}, "types": [
          {"name": "Lift", "shape": {"kind": "box", "width": 40, "height": 8}, "variables": {"track": ""},
           "behaviours": [{"kind": "follow-route")"" +
                                 fields + R""(})"" + behaviours + R""(], "rules": [
             {"when": {"kind": "route-end"}, "do": [{"kind": "add", "variable": "ends"}]},
             {"when": {"kind": "collision", "with": "Post"}, "do": [{"kind": "add", "variable": "hits"}]},
             {"when": {"kind": "tick"}, "do": [{"kind": "set", "variable": "progress", "value": "routeProgress"},
                                               {"kind": "set", "variable": "name", "value": "routeName"}]})"" +
                                 rules + R""(]},
          {"name": "Wreck", "behaviours": [{"kind": "follow-route"}]},
          {"name": "Post", "shape": {"kind": "box", "width": 2, "height": 8}},
          {"name": "Ball", "shape": {"kind": "circle", "radius": 4},
           "behaviours": [{"kind": "bounce", "off": "Lift", "leastAngle": 0, "variation": 0}]}])"");
        addRoute(game, "Main", path);
        put(game, {.type = "Lift", .x = lift.x, .y = lift.y});
        return game;
    }

    static std::string atTick(int tick, const std::string& actions)
    {
        return fmt::format(R""(, {{"when": {{"kind": "tick"}}, "if": "round(time * 60) = {}", "do": [{}]}})"", tick,
                           actions);
    }

    static bool isAt(const Play& play, Vec2 place, const std::string& type = "Lift")
    {
        const Vec2 real = play.first(type)->position;
        if ((real - place).length() > 1e-6)
            qWarning("It is at %f, %f", real.x, real.y);
        return (real - place).length() <= 1e-6;
    }

private Q_SLOTS:
    void takesTheNearestRouteFromItsNearestPoint()
    {
        Game game = routeGame("M0,0 L600,400", {130, 290});
        addRoute(game, "Near", "M100,300 H220");
        addRoute(game, "Dot", "M130,290");
        Play play(game);
        QVERIFY(isAt(play, {130, 300}));
        play.run(30);
        QVERIFY(isAt(play, {160, 300}));
        COMPARE_NEAR(play.variable("progress"), 0.5, 1e-9);
        QCOMPARE(play.shown("name"), "Near");
    }

    void openRouteGoesBackAndForthWithAnExactPeriod()
    {
        Play play(routeGame("M100,100 H200", {100, 100}, R""(, "speed": "70")""));
        double furthest = 0;
        for (int tick = 0; tick < 1230; ++tick) {
            play.run(1);
            furthest = std::max(furthest, play.first("Lift")->position.x);
        }
        COMPARE_NEAR(furthest, 200, 1e-9);
        QVERIFY(isAt(play, {135, 100}));
        QCOMPARE(play.variable("ends"), 14);
    }

    void followerPlacedAtTheLastPointHeadsBack()
    {
        Play play(routeGame("M100,100 H200", {210, 100}, R""(, "pause": "1")""));
        play.run(10);
        QVERIFY(isAt(play, {190, 100}));
        QCOMPARE(play.variable("ends"), 0);
    }

    void closedRouteLoopsEitherWay()
    {
        for (const auto& [speed, place] : {std::pair("60", Vec2{130, 100}), {"-60", {100, 130}}}) {
            Play play(routeGame("M100,100 h60 v60 h-60 Z", {100, 100}, fmt::format(R""(, "speed": "{}")"", speed)));
            play.run(510);
            QVERIFY(isAt(play, place));
            QCOMPARE(play.variable("ends"), 2);
        }
    }

    void modeOnceStopsAtTheEndAndFiresOnce()
    {
        Play play(routeGame("M100,100 h30 v30", {100, 100}, R""(, "mode": "once")""));
        play.run(200);
        QVERIFY(isAt(play, {130, 130}));
        QCOMPARE(play.variable("ends"), 1);
        QCOMPARE(play.variable("progress"), 1);
        QCOMPARE(play.first("Lift")->speed, 0);
    }

    void loopOnAnOpenRouteJumpsBackWithoutTouchingAnything()
    {
        Game game = routeGame("M100,100 v-60 h200 v60", {100, 100}, R""(, "mode": "loop")"");
        put(game, {.type = "Post", .x = 200, .y = 100});
        Play play(game);
        play.run(330);
        QVERIFY(isAt(play, {100, 90}));
        QCOMPARE(play.variable("hits"), 0);
    }

    void pausesAtTheEnds()
    {
        Play play(routeGame("M100,100 h60", {100, 100}, R""(, "pause": "0.5")""));
        play.run(90);
        QVERIFY(isAt(play, {160, 100}));
        play.run(10);
        QVERIFY(isAt(play, {150, 100}));
    }

    void easingKeepsTheTimeAndThePlaceToStart()
    {
        Play play(routeGame("M100,100 h60", {100, 100}, R""(, "eases": true)""));
        play.run(1);
        QVERIFY(play.first("Lift")->speed < 5);
        play.run(29);
        QVERIFY(isAt(play, {130, 100}));
        QVERIFY(play.first("Lift")->speed > 90);
        play.run(30);
        QVERIFY(isAt(play, {160, 100}));

        Play later(routeGame("M100,100 h60", {115, 90}, R""(, "eases": true)""));
        later.run(10);
        QVERIFY(isAt(later, {130, 100}));
    }

    void speedIsEvenAlongAnyCurve()
    {
        QVERIFY(rc::check([] {
            // It always leads on to the right, so that it has no cusp.
            const std::string path = fmt::format("M0,200 C{:.1f},{:.1f} {:.1f},{:.1f} 600,200", anyNumber(50, 290),
                                                 anyNumber(0, 400), anyNumber(310, 550), anyNumber(0, 400));
            Play play(routeGame(path, {0, 200}, R""(, "speed": "240")"", "", R""(, {"kind": "face-motion"})""));
            for (int tick = 0; tick < 149; ++tick) {
                play.run(1);
                const Sprite& lift = *play.first("Lift");
                const Vec2 moved = lift.position - lift.previousPosition;
                RC_ASSERT(std::abs(moved.length() - 4) < 0.02);
                RC_ASSERT((Vec2::fromAngle(lift.rotation) - moved.unit()).length() < 1e-6);
            }
        }));
    }

    void flattenedCircleHasItsLength()
    {
        const CompiledRoute circle =
            flattenRoute(Path::parse("M100,0 C100,55.2 55.2,100 0,100 C-55.2,100 -100,55.2 -100,0 "
                                     "C-100,-55.2 -55.2,-100 0,-100 C55.2,-100 100,-55.2 100,0")
                             .value());
        QVERIFY(circle.isClosed);
        COMPARE_NEAR(lengthOf(circle), 628.3, 0.2);
    }

    void goStopsAndReversesAFollower()
    {
        Play play(routeGame("M100,100 h300", {100, 100}, "",
                            atTick(30, R""({"kind": "go", "way": "nowhere"})"") +
                                atTick(60, R""({"kind": "go", "way": "back"})"") +
                                atTick(70, R""({"kind": "go", "way": "right"})"")));
        play.run(60);
        QVERIFY(isAt(play, {130, 100}));
        play.run(10);
        QVERIFY(isAt(play, {120, 100}));
        play.run(10);
        QVERIFY(isAt(play, {130, 100}));
    }

    void eachPlacementCanNameItsOwnRoute()
    {
        Game game = routeGame("M100,100 h300", {100, 100}, R""(, "route": {"expression": "self.track"})"");
        addRoute(game, "Low", "M100,400 h300");
        put(game, {.type = "Lift",
                   .x = 200,
                   .y = 100,
                   .variables = {{"track", Variable::parse(ValueType::Text, "Low").value()}}});
        const Play play(game);
        QVERIFY((play.sprites("Lift")[0]->position == Vec2{100, 100}));
        QVERIFY((play.sprites("Lift")[1]->position == Vec2{200, 400}));
    }

    void actionPutsASpawnedSpriteOnARoute()
    {
        Game game = routeGame("M100,100 h300", {100, 100}, "", atTick(1, R""({"kind": "spawn", "type": "Wreck"},
            {"kind": "put-on-route", "target": {"every": "Wreck"}, "route": "Low", "at": "0.5"})""));
        addRoute(game, "Low", "M100,400 h300");
        Play play(game);
        play.run(11);
        QVERIFY(isAt(play, {260, 400}, "Wreck"));
    }

    void followerMovedByARuleGoesOnFromTheNearestPoint()
    {
        Game game =
            routeGame("M100,100 h300", {100, 100}, "", atTick(1, R""({"kind": "move-to", "x": "300", "y": "50"})""));
        put(game, {.type = "Post", .x = 200, .y = 100});
        Play play(game);
        play.run(11);
        QVERIFY(isAt(play, {310, 100}));
        QCOMPARE(play.variable("hits"), 0);
    }

    void changeOfTypeKeepsTheDirection()
    {
        Play play(
            routeGame("M100,100 h60", {160, 100}, "", atTick(10, R""({"kind": "change-type", "type": "Wreck"})"")));
        play.run(20);
        QVERIFY(isAt(play, {140, 100}, "Wreck"));
    }

    void nothingStopsAFollowerButItsCollisionRulesFire()
    {
        Game game = routeGame(
            "M100,100 h600", {100, 100}, R""(, "speed": "6000", "mode": "once")"", "",
            R""(, {"kind": "blocked", "by": "Post"}, {"kind": "gravity"}, {"kind": "edges", "policy": "stop"})"");
        put(game, {.type = "Post", .x = 250, .y = 100});
        Play play(game);
        play.run(20);
        QVERIFY(isAt(play, {700, 100}));
        QCOMPARE(play.variable("hits"), 1);
    }

    void ballBouncesOffAFastFollower()
    {
        Game game = routeGame("M100,400 V100", {100, 400}, R""(, "speed": "600", "mode": "once")"");
        put(game, {.type = "Ball", .x = 100, .y = 200, .direction = 90, .speed = 900});
        Play play(game);
        for (int tick = 0; tick < 20; ++tick) {
            play.run(1);
            QVERIFY(play.first("Ball")->position.y <= play.first("Lift")->position.y - 8 + 1e-3);
        }
        QVERIFY(play.first("Ball")->velocity().y < 0);
    }

    void platformerRidesAnyRoute()
    {
        QVERIFY(rc::check([] {
            Game game = platformGame(Names(30, std::string(40, ' ')));
            const std::string lift = anyInteger(0, 1) == 0 ? "Lift" : "Raft";
            game.types[indexByName(game.types, lift)].edit().behaviours = {
                {"follow-route", {{"speed", formatNumber(anyNumber(20, 300))}, {"eases", anyInteger(0, 1) == 0}}}};
            const auto point = [] { return fmt::format("{:.1f},{:.1f}", anyNumber(60, 580), anyNumber(60, 420)); };
            std::string path = "M300,200";
            for (const char* command : {" C", " ", " ", " L"})
                path += command + point();
            addRoute(game, "Main", path);
            game.levels[0].edit().layers.back().placements = {};
            put(game, {.type = lift, .x = 300, .y = 200});
            put(game, {.type = "Hero", .x = 300, .y = 189});
            PlatformPlay play(game, 30);
            const Vec2 seat = play.hero().position - play.first(lift)->position;
            RC_PRE(play.state().isOnFloor);
            for (int tick = 0; tick < 300; ++tick) {
                play.run(1);
                RC_ASSERT((play.hero().position - play.first(lift)->position - seat).length() < 0.01);
            }
        }));
    }

    void faultsNameTheirCause()
    {
        Game game = routeGame("M100,100 h300", {100, 100}, R""(, "route": "Far")"");
        QVERIFY(faultOf(game).contains("There is no route “Far”"));
        game.levels.push_back(Level{.name = "Two", .layers = {{"Sprites"}}});
        addRoute(game, "Far", "M0,0 h9", 1);
        QVERIFY(faultOf(game).contains("This level has no route “Far”"));
        addRoute(game, "Far", "M0,0 h9 M5,5 h9", 1);
        QVERIFY(faultOf(game).contains("is called “Far” too"));
        QVERIFY(faultOf(game).contains("several lines"));
    }

    void tooManyRoutesOrPointsAreRefused()
    {
        Game many = routeGame("M100,100 h300", {100, 100});
        Game curly = many;
        for (int index = 0; index < limits::routesOfALevel; ++index)
            addRoute(many, std::to_string(index), "M0,0 h9");
        QVERIFY(faultOf(many).contains("1001 routes"));
        std::string curves = "M0,0";
        for (int index = 0; index < 4000; ++index)
            curves += " c90000,0 0,90000 1,1";
        addRoute(curly, "Curly", curves);
        QVERIFY(faultOf(curly).contains("at most 2000000 points"));
    }

    void renamingFollowsEveryUse()
    {
        Game game = routeGame("M100,100 h300", {100, 100}, R""(, "route": "Main")"",
                              R""(, {"when": {"kind": "tick"}, "if": "routeName = \"Main\"",
                                   "do": [{"kind": "add", "variable": "hits"}]})"");
        QCOMPARE(findUses(game, RefKind::Route, "Main").size(), 2U);
        rename(game, RefKind::Route, "Main", "Branch");
        Play play(game);
        play.run(3);
        QCOMPARE(play.shown("name"), "Branch");
        QCOMPARE(play.variable("hits"), 3);
    }

    void exportingSomeLevelsKeepsTheNamesOfOthersRoutes()
    {
        Game whole =
            routeGame("M100,100 h300", {0, 0}, "", atTick(999, R""({"kind": "put-on-route", "route": "Far"})""));
        whole.levels.push_back(Level{.name = "Two", .layers = {{"Sprites"}}});
        addRoute(whole, "Far", "M0,0 h9", 1);
        Game part = whole;
        part.levels.pop_back();
        removeUnused(part, whole);
        QVERIFY(isAt(Play(part), {100, 100}));
    }
};

BRICKLOOP_SUITE(RoutesTest)

} // namespace brickloop

#include "RoutesTest.moc"
