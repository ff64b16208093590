#include "gamecore/compile/Compile.h"
#include "gamecore/playback/Narration.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/TimeMachines.h"

namespace brickloop {

/// Tracing a value back to what last changed it.
class WhyTest : public QObject {
    Q_OBJECT

    static constexpr SpriteId ball = 1;

    /// The ball flies right from 100, 100 at a pixel a tick, toward a wall whose face is at 205.5. Both arguments are
    /// the inside of a JSON list, and the actions run when fire is pressed.
    static Game ballAndWall(const std::string& behaviours, const std::string& actions = "")
    {
        Game game = playableGame(R""("inputs": [{"name": "fire"}],
        "variables": {"word": "cat", "open": false, "queue": [1], "target": {"type": "sprite"}},
        "actions": [{"name": "Shout", "do": [{"kind": "repeat", "count": 1,
                                              "do": [{"kind": "set", "variable": "word", "value": "\"hey\""}]}]}],
        "behaviours": [{"name": "Heavy", "variables": {"mass": 1}, "behaviours": [{"kind": "gravity", "strength": 60}]}],
        "types": [
          {"name": "Ball", "shape": {"kind": "circle", "radius": 5}, "behaviours": [)"" +
                                 behaviours + R""(],
           "rules": [{"when": {"kind": "pressed", "input": "fire"}, "do": [)"" +
                                 actions + R""(]}]},
          {"name": "Wall", "shape": {"kind": "box", "width": 20, "height": 200}},
          {"name": "Rubble"}])"");
        put(game, {.type = "Ball", .x = 100, .y = 100, .speed = 60});
        put(game, {.type = "Wall", .x = 215.5, .y = 100});
        return game;
    }

    /// Fire is pressed in tick 10.
    static TimeMachine played(const Game& game, int ticks)
    {
        return recordTicks(game, ticks, [](int tick) { return Input{.held = tick == 10 ? 1U : 0U}; });
    }

    static QString why(const TimeMachine& machine, const std::string& name, SpriteId sprite = ball)
    {
        const Cause cause = whyValue(machine, name, sprite).value();
        const std::string block = describeBlockAt(machine.program().game, cause.location);
        return QString::fromStdString(fmt::format("{}: {} {}", cause.tick, describeCause(machine, cause, sprite),
                                                  block.empty() ? cause.location.describe() : block));
    }

private Q_SLOTS:
    void plainTravelComesFromTheStart()
    {
        const TimeMachine machine = played(ballAndWall(""), 200);
        QCOMPARE(why(machine, "x"), "0: Ball started with x at 100. Level 1 “Arena”, placement 1");
        QCOMPARE(why(machine, "speed"), "0: Ball started with speed at 60. Level 1 “Arena”, placement 1");
    }

    void aBounceNamesWhatWasHitAsItWasThen()
    {
        Game game = ballAndWall(R""({"kind": "bounce", "off": "Wall", "leastAngle": 0, "variation": 0})"");
        game.types[1].edit().rules.push_back(
            {.trigger = {"collision", {{"with", "Ball"}}}, .actions = {{"change-type", {{"type", "Rubble"}}}}});
        TimeMachine machine = played(game, 200);
        QCOMPARE(why(machine, "direction"),
                 "101: Ball bounced off Wall, and direction went from 0 to 180. Bounces off Wall");
        QCOMPARE(why(machine, "x"),
                 "101: Ball bounced off Wall, and its speed to the right went from 60 to -60. Bounces off Wall");
        VERIFY_CONTAINS(why(machine, "speed"), "0: Ball started");
        VERIFY_CONTAINS(why(machine, "y"), "0: Ball started");
        machine.seek(100);
        VERIFY_CONTAINS(why(machine, "direction"), "0: Ball started");
        while (machine.nextPhase() != TickPhase::Following)
            machine.stepPhase({});
        VERIFY_CONTAINS(why(machine, "direction"), "101: Ball bounced off Wall");
    }

    void stopsPushesAndEdgesAreNamed()
    {
        const std::string blocked = R""({"kind": "blocked", "by": "Wall"})"";
        QCOMPARE(why(played(ballAndWall(blocked), 200), "speed"),
                 "101: Ball was stopped by Wall, and speed went from 60 to 0. Is stopped by Wall");
        Game pushing = ballAndWall(blocked);
        pushing.levels[0].edit().layers[0].placements = {};
        put(pushing, {.type = "Ball", .x = 100, .y = 100});
        put(pushing, {.type = "Wall", .x = 50, .y = 100, .speed = 60});
        VERIFY_CONTAINS(why(played(pushing, 100), "x"), "100: Ball was pushed by Wall, and x went from 164 to 165.");

        VERIFY_CONTAINS(why(played(ballAndWall(R""({"kind": "edges", "policy": "bounce"})""), 600), "direction"),
                        "Ball bounced off the right edge");
        const QString wrapped = why(played(ballAndWall(R""({"kind": "edges", "policy": "wrap"})""), 600), "x");
        VERIFY_CONTAINS(wrapped, "x went from 64");
        VERIFY_CONTAINS(wrapped, "edges: wrap");
    }

    void behavioursAreNamed()
    {
        const TimeMachine machine =
            played(ballAndWall(R""({"kind": "custom:Heavy"}, {"kind": "spin", "speed": 60})""), 20);
        QCOMPARE(why(machine, "y"), "20: its speed downwards went from 19 to 20. Falls at 60 px/s²");
        QCOMPARE(whyValue(machine, "y", ball).value().location.describe(), "Custom behaviour “Heavy”, behaviour 1");
        QCOMPARE(why(machine, "rotation"), "20: rotation went from 19 to 20. Spins at 60°/s");
        VERIFY_CONTAINS(why(machine, "x"), "0: Ball started");

        const Game steered = ballAndWall(R""({"kind": "move-with-keys", "right": "fire"})"");
        VERIFY_CONTAINS(why(played(steered, 90), "x"), "11: its speed to the right went from 300 to 0. Moves at 300");
    }

    void actionsAreNamed()
    {
        TimeMachine machine = played(ballAndWall("", R""({"kind": "set-motion", "speed": 120})""), 90);
        QCOMPARE(why(machine, "speed"), "10: speed went from 60 to 120. When fire is pressed: move self at 120 px/s");
        VERIFY_CONTAINS(why(machine, "x"), "10: its speed to the right went from 60 to 120.");
        machine.seek(10);
        VERIFY_CONTAINS(why(machine, "x"), "0: Ball started");

        QCOMPARE(why(played(ballAndWall("", R""({"kind": "move-to", "x": 7, "y": 8})""), 90), "y"),
                 "10: y went from 100 to 8. When fire is pressed: put self at 7, 8");
        const QString glided =
            why(played(ballAndWall("", R""({"kind": "glide-to", "x": 0, "y": 300, "seconds": 1})""), 90), "y");
        VERIFY_CONTAINS(glided, "70: y went from");
        VERIFY_CONTAINS(glided, "to 300. When fire is pressed: glide self");
        VERIFY_CONTAINS(
            why(played(ballAndWall("", R""({"kind": "spawn", "type": "Rubble", "speed": 9})""), 90), "speed", 3),
            "10: Rubble started with speed at 9. When fire is pressed: spawn Rubble");
    }

    void aLongSearchSaysHowFarItGot()
    {
        TimeMachine machine = played(ballAndWall(""), 200);
        const Cause cause = whyValue(machine, "speed", ball, 1).value();
        QVERIFY(cause.kind == Cause::Kind::Unchanged);
        QCOMPARE(cause.tick, 180);
        machine.seek(cause.tick);
        QCOMPARE(whyValue(machine, "speed", ball, 1).value().tick, 120);
    }

    void aVariableHidesThePropertyOfItsName()
    {
        Game game = ballAndWall("", R""({"kind": "set-sprite-value", "variable": "speed", "value": 5})"");
        game.types[0].edit().variables["speed"] = 1;
        const TimeMachine machine = played(game, 20);
        VERIFY_CONTAINS(why(machine, "speed"), "10: speed went from 1 to 5.");
        VERIFY_CONTAINS(why(machine, "speed", 2), "0: Wall started with speed at 0.");
    }

    void variablesOfEveryTypeLeadToNestedAndCustomActions()
    {
        const TimeMachine machine = played(ballAndWall(R""({"kind": "custom:Heavy"})"", R""({"kind": "custom:Shout"},
          {"kind": "if", "condition": "open", "else": [{"kind": "set", "variable": "open", "value": "true"}]},
          {"kind": "add", "variable": "queue", "value": 4}, {"kind": "set", "variable": "target", "value": "self"},
          {"kind": "add-sprite-value", "variable": "mass"})""),
                                           90);
        VERIFY_CONTAINS(why(machine, "word", 0), "10: word went from “cat” to “hey”. In “Shout”: repeat 1 times");
        VERIFY_CONTAINS(why(machine, "word", 0), ": set word to \"hey\"");
        QCOMPARE(why(machine, "open", 0),
                 "10: open went from no to yes. When fire is pressed: if open, otherwise: set open to true");
        VERIFY_CONTAINS(why(machine, "queue", 0), "10: queue went from 1 to 2 items.");
        VERIFY_CONTAINS(why(machine, "target", 0), "10: target went from nobody to Ball.");
        VERIFY_CONTAINS(why(machine, "mass"), "10: mass went from 1 to 2.");
    }

    void longValuesAreCutShortBetweenCharacters()
    {
        const TimeMachine machine = played(ballAndWall(""), 0);
        const QString text = QString(100, QChar(0x20ac));
        QCOMPARE(QString::fromStdString(describeDatum(machine, Datum(text.toStdString()), ValueType::Text)),
                 "“" + text.left(26) + "…”");
        QCOMPARE(describeDatum(machine, Datum(std::vector<Datum>(10, 1.0)), ValueType::Numbers),
                 "[1, 1, 1, 1, 1, 1, 1, 1, and 2 more]");
    }
};

BRICKLOOP_SUITE(WhyTest)

} // namespace brickloop

#include "WhyTest.moc"
