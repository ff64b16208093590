#include "gamecore/compile/Compile.h"
#include "gamecore/playback/TimeMachine.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/TileGame.h"
#include "tests/gamecore/TimeMachines.h"

namespace brickloop {
namespace {

/// Each text is a level with a letter for every 40 px of a row: @ Hero, F a flag, D a door, G a gate that takes "up",
/// L a locked door, 1 to 9 a door with that pair value, o a coin, c a chest, x a coin that is not remembered.
Game doorGame(const Names& rows)
{
    Game game = playableGame(R""("viewWidth": 160, "viewHeight": 100, "variables": {"keys": 0, "lit": 0},
      "inputs": [{"name": "up"}, {"name": "die"}, {"name": "next"}, {"name": "round"}, {"name": "retry"},
                 {"name": "grow"}],
      "sounds": [{"name": "Ding", "recipe": {}}],
      "types": [
        {"name": "Hero", "shape": {"kind": "box", "width": 10, "height": 10}, "variables": {"hp": 3},
         "behaviours": [{"kind": "camera-follow"}], "rules": [
          {"when": {"kind": "pressed", "input": "grow"}, "do": [{"kind": "change-type", "type": "Giant"},
            {"kind": "set-sprite-value", "variable": "hp", "value": "9"}]},
          {"when": {"kind": "collision", "with": "#coin"}, "do": [{"kind": "destroy", "target": "other"}]},
          {"when": {"kind": "collision", "with": "Chest"}, "do": [{"kind": "change-type", "type": "Open", "target": "other"}]}]},
        {"name": "Giant", "base": "Hero"},
        {"name": "Flag", "shape": {"kind": "box", "width": 16, "height": 16},
         "behaviours": [{"kind": "checkpoint", "for": "Hero", "sound": "Ding"}],
         "rules": [{"when": {"kind": "tick"}, "if": "checkpoint == self", "do": [{"kind": "set", "variable": "lit", "value": "self.x"}]}]},
        {"name": "Door", "shape": {"kind": "box", "width": 16, "height": 16}, "variables": {"pair": 0},
         "behaviours": [{"kind": "door", "for": "Hero", "pair": "pair"}]},
        {"name": "Gate", "shape": {"kind": "box", "width": 16, "height": 16},
         "behaviours": [{"kind": "door", "for": "Hero", "input": "up"}]},
        {"name": "Lock", "shape": {"kind": "box", "width": 16, "height": 16},
         "behaviours": [{"kind": "door", "for": "Hero", "while": "keys > 0"}]},
        {"name": "Coin", "tags": ["coin"], "shape": {"kind": "box", "width": 8, "height": 8},
         "behaviours": [{"kind": "remembered"}]},
        {"name": "Crumb", "tags": ["coin"], "shape": {"kind": "box", "width": 8, "height": 8}},
        {"name": "Chest", "shape": {"kind": "box", "width": 8, "height": 8}, "variables": {"gold": 5},
         "behaviours": [{"kind": "remembered"}]},
        {"name": "Open", "variables": {"gold": 0}}],
      "rules": [
        {"when": {"kind": "pressed", "input": "die"}, "do": [{"kind": "restart-level"}]},
        {"when": {"kind": "pressed", "input": "next"}, "do": [{"kind": "go-to-level", "level": {"expression": "level % levelCount + 1"}}]},
        {"when": {"kind": "pressed", "input": "round"}, "do": [{"kind": "start-afresh"}]},
        {"when": {"kind": "pressed", "input": "retry"}, "do": [{"kind": "start-afresh", "forget": "level"}]}])"");
    const std::map<char, std::string> types{{'@', "Hero"}, {'F', "Flag"},  {'G', "Gate"}, {'L', "Lock"},
                                            {'o', "Coin"}, {'x', "Crumb"}, {'c', "Chest"}};
    game.levels.clear();
    for (const std::string& row : rows) {
        Level level{.width = 800, .height = 100, .layers = {{"Sprites"}}};
        // From the right, so that nothing can depend on the order of placing.
        for (int column = static_cast<int>(row.size()) - 1; column >= 0; --column) {
            const char letter = row[column];
            Placement placement{column + 1, types.contains(letter) ? types.at(letter) : "Door", 20.0 + 40 * column, 50};
            if (letter >= '1' && letter <= '9')
                placement.variables["pair"] = letter - '0';
            if (letter != ' ')
                level.layers[0].placements.append(placement);
        }
        game.levels.emplace_back(level);
    }
    return game;
}

int heroColumn(const Play& play)
{
    return static_cast<int>(play.first("Hero")->position.x / 40);
}

/// Walks Hero by some columns, or until it has gone through a door.
Names walkColumns(Play& play, int columns)
{
    Names sounds;
    for (int tick = 0; tick < 10 * std::abs(columns) && !play.world.isOver(); ++tick) {
        Sprite& hero = play.edit("Hero");
        const SpriteId id = hero.id;
        const double from = hero.position.x;
        hero.shift = {columns > 0 ? 4.0 : -4.0, 0};
        std::ranges::copy(play.run(1), std::back_inserter(sounds));
        if (play.first("Hero")->id != id || std::abs(play.first("Hero")->position.x - from) > 5)
            break;
    }
    return sounds;
}

} // namespace

/// Doors, checkpoints and what levels remember.
class DoorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelRestartsAtTheLastCheckpointTouched()
    {
        Play play(doorGame({"@ F    F  ", " @"}));
        QCOMPARE(walkColumns(play, 9), (Names{"Ding", "Ding"}));
        play.run(1, play.holding({"die"}));
        QCOMPARE(play.first("Hero")->position, (Vec2{300, 50}));
        QCOMPARE(play.world.camera.position.x, 220);
        QCOMPARE(play.world.camera.previousPosition.x, 220);
        QCOMPARE(play.run(5), Names());
        QCOMPARE(play.variable("lit"), 300);

        walkColumns(play, -6);
        play.tap("die", 3);
        QCOMPARE(heroColumn(play), 2);
        QCOMPARE(play.count("Hero"), 1);
    }

    void aPlatformerStandsOnTheFloorOfATallCheckpoint()
    {
        Game game = tileGame({"      ", "      ", "@     ", "######"},
                             R""({"when": {"kind": "pressed", "input": "die"}, "do": [{"kind": "restart-level"}]})"",
                             R""({"kind": "platformer", "right": "right"})"");
        game.inputs = {{"right"}, {"die"}};
        game.types.push_back(
            playableGame(
                R""("types": [{"name": "Hero"}, {"name": "Flag", "shape": {"kind": "box", "width": 8, "height": 40},
            "behaviours": [{"kind": "checkpoint", "for": "Hero"}]}])"")
                .types[1]);
        // The flag is sunk a little into the ground.
        put(game, {.type = "Flag", .x = 50, .y = 31});
        Play play(game);
        play.run(40, play.holding({"right"}));
        play.tap("die", 3);
        COMPARE_NEAR(play.first("Hero")->position.x, 50, 0.01);
        COMPARE_NEAR(play.first("Hero")->position.y, 43, 0.1);
    }

    void anotherLevelClearsTheCheckpoint()
    {
        Play play(doorGame({"@ F", " @"}));
        walkColumns(play, 3);
        play.tap("next", 3);
        QCOMPARE(heroColumn(play), 1);
        play.tap("next", 3);
        QCOMPARE(heroColumn(play), 0);
    }

    void aHeroThatARuleMakesIsPutAtTheCheckpoint()
    {
        Game game = doorGame({"  F"});
        const std::vector<Rule> spawning = rulesFromJson(
            R""({"when": {"kind": "level-start"}, "do": [{"kind": "spawn", "type": "Hero", "x": "20", "y": "50"}]})"");
        game.rules.push_back(spawning[0]);
        Play play(game);
        walkColumns(play, 4);
        play.tap("die", 3);
        QCOMPARE(play.count("Hero"), 1);
        QCOMPARE(heroColumn(play), 2);
    }

    void doorsLeadToEachOtherAndNotStraightBack()
    {
        Play play(doorGame({"@ D", "@    D  D", " D"}));
        walkColumns(play, 2);
        play.run(30);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(heroColumn(play), 5);
        QCOMPARE(play.count("Hero"), 1);

        walkColumns(play, 3);
        QCOMPARE(play.world.level, 2);
        QCOMPARE(heroColumn(play), 1);
        walkColumns(play, 1);
        QCOMPARE(play.world.level, 2);
        walkColumns(play, -1);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(heroColumn(play), 8);
    }

    void doorsWithOnePairValueGoTogether()
    {
        Play play(doorGame({"2 @ 1", "  2", "    1"}));
        walkColumns(play, 2);
        QCOMPARE(play.world.level, 2);
        QCOMPARE(heroColumn(play), 4);
    }

    void theTravellerKeepsItsTypeAndVariablesAndRestartsAtTheDoor()
    {
        for (const char* second : {"@  D", "   D"}) {
            Play play(doorGame({"@ D", second}));
            play.tap("grow", 3);
            walkColumns(play, 2);
            walkColumns(play, 2);
            play.tap("die", 3);
            QCOMPARE(play.world.level, 1);
            QCOMPARE(heroColumn(play), 3);
            QCOMPARE(play.count("Hero"), 1);
            QCOMPARE(play.count("Giant"), 1);
            QCOMPARE(play.variableOf(*play.first("Hero"), "hp"), 9);
        }
    }

    void aDoorWithinALevelCutsTheCamera()
    {
        Play play(doorGame({"@ D         D"}));
        walkColumns(play, 2);
        QCOMPARE(heroColumn(play), 12);
        QCOMPARE(play.world.camera.position.x, 420);
        QCOMPARE(play.world.camera.previousPosition.x, 420);
        play.run(30);
        QCOMPARE(heroColumn(play), 12);
    }

    void aDoorWithAnInputTakesOnePressEachWay()
    {
        for (const Names& rows : {Names{"@ G  G"}, Names{"@ G", "     G"}}) {
            Play play(doorGame(rows));
            walkColumns(play, 2);
            QCOMPARE(heroColumn(play), 2);
            play.tap("up", 3);
            QCOMPARE(heroColumn(play), 5);
            play.tap("up", 3);
            QCOMPARE(heroColumn(play), 2);
        }
    }

    void onAGridOneStepOffADoorAndBackGoesThroughAgain()
    {
        for (const Names& rows : {Names{"@ D  D"}, Names{"@ D", "     D"}}) {
            Game game = doorGame(rows);
            game.inputs.insert(game.inputs.end(), {{"left"}, {"right"}});
            game.types[0].edit().behaviours.push_back(
                {"grid", {{"left", std::string("left")}, {"right", std::string("right")}}});
            for (const char* type : {"Hero", "Door"})
                game.types[indexByName(game.types, type)].edit().shape = {
                    .kind = Shape::Kind::Box, .width = 40, .height = 40};
            for (Shared<Level>& level : game.levels) {
                level.edit().gridWidth = level.edit().gridHeight = 40;
                level.edit().gridY = 30;
            }
            Play play(game);
            for (const auto& [input, column] : {std::pair("right", 1), {"right", 5}, {"right", 6}, {"left", 2}}) {
                play.tap(input, 3);
                play.run(40);
                QCOMPARE(play.first("Hero")->position, (Vec2{20.0 + 40 * column, 50}));
            }
        }
    }

    void aLockedDoorOpensWhenItsConditionHolds()
    {
        Play play(doorGame({"@ L", "L"}));
        walkColumns(play, 2);
        QCOMPARE(play.world.level, 0);
        play.world.variables[indexByName(play.program->gameVariables, "keys")] = 1;
        play.run(1);
        QCOMPARE(play.world.level, 1);
    }

    void playCanStartInALevelThatHoldsOnlyDoors()
    {
        Play play(doorGame({"@ D", "   D  D", "D"}), {.level = 1});
        play.run(10);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(play.count("Hero"), 1);
        QCOMPARE(heroColumn(play), 3);
    }

    void aHeroKeepsItsScaleInALevelThatPlacesNone()
    {
        Game game = doorGame({" D", "D"});
        game.levels[0].edit().layers[0].placements.append(
            {.id = 9, .type = "Hero", .x = 20, .y = 50, .scaleX = 2, .scaleY = 2});
        Play play(game);
        walkColumns(play, 1);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(play.first("Hero")->scale, (Vec2{2, 2}));
    }

    void aDoorWithNoMatchOrNoShapeSaysSo()
    {
        Game game = doorGame({"@ D", "3"});
        Play play(game);
        walkColumns(play, 2);
        VERIFY_CONTAINS(play.world.fault.c_str(), "The door at 100, 50 leads nowhere");
        game.types[indexByName(game.types, "Door")].edit().shape = {};
        VERIFY_CONTAINS(faultOf(game), "has no shape");
    }

    void rememberedSpritesStayDestroyedOrChanged()
    {
        Play play(doorGame({"@oxc o", "@o"}));
        walkColumns(play, 4);
        for (const char* input : {"die", "die", "next", "next"})
            play.tap(input, 3);
        QCOMPARE(play.count("Coin"), 1);
        QCOMPARE(play.first("Coin")->position.x, 220);
        QCOMPARE(play.count("Crumb"), 1);
        QCOMPARE(play.count("Chest"), 0);
        QCOMPARE(play.variableOf(*play.first("Open"), "gold"), 5);
    }

    void eachVisitAddsToWhatIsRemembered()
    {
        Play play(doorGame({"o@oFo o F o"}));
        for (const auto& [columns, coins, column] : {std::tuple(3, 3, 3), {-3, 2, 3}, {5, 1, 8}, {2, 0, 8}}) {
            walkColumns(play, columns);
            play.tap("die", 3);
            QCOMPARE(play.count("Coin"), coins);
            QCOMPARE(heroColumn(play), column);
            QCOMPARE(play.variable("lit"), 20 + 40 * column);
        }
    }

    void theTimeMachineKnowsEachSpriteOfALevelThatRemembers()
    {
        Game game = doorGame({"@x o"});
        put(game, {.type = "Coin", .x = 20, .y = 50});
        put(game, {.type = "Chest", .x = 300, .y = 50});
        const Input restart = Play(game).holding({"die"});
        TimeMachine machine = recordTicks(game, 20, [&](int tick) { return tick % 5 == 0 ? restart : Input(); });
        QCOMPARE(machine.world().spriteCount(), 4);
        QCOMPARE(machine.history().lastSprite(), machine.world().lastId);
        for (const Sprite& sprite : machine.world().sprites)
            QCOMPARE(machine.life(sprite.id).firstType, sprite.type);
    }

    void startingAfreshForgetsOneLevelOrAll()
    {
        Play play(doorGame({"@oF", "@oF"}));
        walkColumns(play, 3);
        play.tap("next", 3);
        walkColumns(play, 3);
        Play retried = play;
        retried.tap("retry", 3);
        QCOMPARE(retried.count("Coin"), 1);
        QCOMPARE(heroColumn(retried), 0);
        retried.tap("next", 3);
        QCOMPARE(retried.count("Coin"), 0);

        play.tap("round", 3);
        QCOMPARE(play.count("Coin"), 1);
        play.tap("next", 3);
        QCOMPARE(play.count("Coin"), 1);
    }

    void aCopyOfTheWorldKeepsItsOwnMemory()
    {
        Play play(doorGame({"@oF D", "D"}));
        const World before = play.world;
        const std::string hash = before.hash();
        walkColumns(play, 4);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(before.hash(), hash);
        play.world = before;
        play.tap("die", 3);
        QCOMPARE(play.count("Coin"), 1);
        QCOMPARE(heroColumn(play), 0);
    }

    void aGameThatNeedsNoMemoryHasNone() { QVERIFY(!Play(ruleGame("")).world.memory); }

    void aRememberedLayerKeepsItsBrokenTiles()
    {
        for (const bool isRemembered : {false, true}) {
            Game game = tileGame({"@o o"}, R""(
                {"when": {"kind": "collision", "with": "#gem"}, "do": [{"kind": "destroy", "target": "other"},
                    {"kind": "restart-level"}]},
                {"when": {"kind": "created"}, "do": [{"kind": "set", "variable": "a", "value": "count(\"#gem\")"}]})"");
            game.levels[0].edit().layers[1].isRemembered = isRemembered;
            Play play(game);
            play.world.sprites[0].shift = {12, 0};
            play.run(2);
            QCOMPARE(play.first("Hero")->position.x, 8);
            QCOMPARE(groundAt(play, {1, 0}).isEmpty(), isRemembered);
            QCOMPARE(play.variable("a"), isRemembered ? 1 : 2);
        }
    }
};

BRICKLOOP_SUITE(DoorsTest)

} // namespace brickloop

#include "DoorsTest.moc"
