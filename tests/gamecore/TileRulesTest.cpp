#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/TileGame.h"

namespace brickloop {
namespace {

std::string onHitting(const std::string& tag, const std::string& actions)
{
    return withText(withText(R""({"when": {"kind": "collision", "with": "$"}, "do": [$]})"", tag), actions);
}

constexpr auto countInA = R""({"kind": "add", "variable": "a"})"";
constexpr auto destroyTile = R""({"kind": "destroy", "target": "other"})"";

/// What an expression gives for Hero after its first tick.
std::string readOn(const Names& map, const std::string& expression)
{
    Play play(tileGame(
        map,
        withText(R""({"when": {"kind": "tick"}, "do": [{"kind": "set", "variable": "word", "value": "'' + ($)"}]})"",
                 expression)));
    play.run(1);
    return play.shown("word");
}

/// The tile numbers of Ground.
std::vector<int> numbersIn(const Play& play)
{
    const Level& level = *play.program->game.levels[0];
    const CellRect all = level.cellsOf(level.layers[1]);
    std::vector<int> numbers;
    for (int row = 0; row < all.bottom; ++row)
        for (int column = 0; column < all.right; ++column)
            numbers.push_back(groundAt(play, {column, row}).tile());
    return numbers;
}

} // namespace

class TileRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRuleReadsAndBreaksTheTileThatItHit()
    {
        Play play(tileGame({"@ oo o"}, onHitting("#gem", std::string(destroyTile) + R""(,
            {"kind": "add", "variable": "a", "value": "other.worth"},
            {"kind": "set", "variable": "b", "value": "other.x + other.y / 100 + count('#gem') * 1000"},
            {"kind": "set", "variable": "word", "value": "other.colour + (is(other, '#gem')) + (is(other, '#solid'))"})"")));
        play.world.sprites[0].setVelocity({60, 0});
        play.run(50);
        QCOMPARE(play.variable("a"), 10.0);
        QCOMPARE(play.variable("b"), 1056.08);
        QCOMPARE(play.shown("word"), "redyesno");
        QVERIFY(groundAt(play, {3, 0}).isEmpty() && !groundAt(play, {5, 0}).isEmpty());
    }

    void aFastSpriteMissesNoTile()
    {
        Play play(tileGame({"@" + std::string(99, 'o')}, onHitting("#gem", std::string(countInA) + "," + destroyTile)));
        play.world.sprites[0].setVelocity({100'000, 0});
        play.run(1);
        QCOMPARE(play.variable("a"), 99.0);
    }

    void landingAcrossTwoTilesIsOneHitAndLyingThereIsNone()
    {
        for (const auto& [floor, tag] : {std::pair("##", "#solid"), std::pair("^^", "#spike")}) {
            Play play(tileGame({"@ ", "  ", floor, "##"}, onHitting(tag, countInA), falling));
            play.world.sprites[0].jumpTo({16, 8});
            play.run(200);
            QCOMPARE(play.variable("a"), 1.0);
        }
    }

    void aRuleThatChangesItsTileFiresForBothTilesOfASeam()
    {
        const auto hits = [](const std::string& action) {
            Play play(tileGame({"@ ", "bb"}, onHitting("#brick", std::string(countInA) + "," + action), falling));
            play.world.sprites[0].jumpTo({16, 8});
            play.run(20);
            return play.variable("a");
        };
        QCOMPARE(hits(R""({"kind": "wait", "do": [{"kind": "destroy", "target": "other"}]})""), 2.0);
        QCOMPARE(hits(R""({"kind": "wait", "do": [{"kind": "break-tile"}]})""), 2.0);
        QCOMPARE(hits(R""({"kind": "add-sprite-value", "variable": "hp", "of": "other"})""), 2.0);
        QCOMPARE(hits(R""({"kind": "wait", "do": [{"kind": "restart-level"}]})""), 1.0);
    }

    void otherIsTheTileWhereverItIsWritten()
    {
        Play play(tileGame(
            {"@", "b"},
            onHitting("#brick", R""({"kind": "set-sprite-value", "variable": "hp", "value": "7", "of": "other"},
            {"kind": "set", "variable": "word", "value": "'' + exists(other) + canSee(other, '#solid')"},
            {"kind": "destroy", "target": {"expression": "other"}},
            {"kind": "add", "variable": "word", "value": "'' + exists(other) + other.hp"})""),
            falling));
        play.run(20);
        QCOMPARE(play.shown("word"), "yesyesno7");
    }

    void aCustomActionForAnotherSpriteActsWhereThatIs()
    {
        Game game = tileGame({"@b", "# "},
                             onHitting("#solid", R""({"kind": "custom:Dig", "self": {"every": "Spark"}})""), falling);
        game.customActions =
            playableGame(R""("actions": [{"name": "Dig", "do": [{"kind": "break-tile"}]}])"").customActions;
        put(game, {.type = "Spark", .x = 24, .y = 8});
        Play play(game);
        play.run(20);
        QCOMPARE(numbersIn(play), (std::vector{-1, -1, 0, -1}));
    }

    void aFreePlaceIsInNoSolidTile()
    {
        Play play(
            tileGame({"########", "#@   ~~#", "#    ~~#", "########"},
                     R""({"when": {"kind": "tick"}, "do": [{"kind": "move-to-free-place", "avoid": "#water"}]})""));
        for (int tick = 0; tick < 50; ++tick) {
            play.run(1);
            QVERIFY((Rect{21, 21, 75, 43}.contains(play.first("Hero")->position)));
        }
    }

    void aPoolLevelWithTheFloorIsNotTouched()
    {
        Play play(tileGame({"@ ", "  ", "#^"}, onHitting("#spike", countInA), falling));
        play.world.sprites[0].jumpTo({16, 8});
        play.run(100);
        QCOMPARE(play.variable("a"), 0.0);
    }

    void theSideThatWasHitCounts()
    {
        Play play(tileGame({"#", " ", "@", "#"}, R""({"when": {"kind": "collision", "with": "#solid", "side": "top"},
            "do": [{"kind": "add", "variable": "a"}, {"kind": "set", "variable": "b", "value": "normalAngle"}]})"",
                           falling));
        play.world.sprites[0].setVelocity({0, -400});
        play.run(100);
        QCOMPARE(play.variable("a"), 1.0);
        QCOMPARE(play.variable("b"), 90.0);
    }

    void eachCellHasItsOwnVariables()
    {
        Play play(tileGame({"b@bb"}, onHitting("#brick", R""({"kind": "add", "variable": "a"},
            {"kind": "add-sprite-value", "variable": "hp", "value": "-1", "of": "other"},
            {"kind": "if", "condition": "other.hp = 0", "do": [{"kind": "destroy", "target": "other"}]})""),
                           R""({"kind": "bounce", "off": "#brick", "leastAngle": 0, "variation": 0})""));
        play.world.sprites[0].setVelocity({60, 0});
        play.run(200);
        QCOMPARE(play.variable("a"), 5.0);
        QCOMPARE(numbersIn(play), (std::vector{-1, -1, -1, tileOfLetter('b')}));
        QCOMPARE(play.world.cellValues.at({1, {3, 0}}).begin()->second.number(), 1.0);
    }

    void aTileThatChangesUnderASpriteIsHitAnew()
    {
        Play play(tileGame(
            {"@", "#"}, onHitting("#brick", countInA) + "," + onHitting("#solid", R""({"kind": "add", "variable": "b"},
            {"kind": "wait", "do": [{"kind": "set-tile", "tileset": "Stone", "tile": "8"}]})""),
            falling));
        play.run(200);
        QCOMPARE(groundAt(play, {0, 1}).tile(), 8);
        QCOMPARE(play.variable("a"), 1.0);
        QCOMPARE(play.variable("b"), 1.0);
    }

    void aBrokenTileExplodes()
    {
        Play play(tileGame({"@b"}, onHitting("#brick", R""({"kind": "break-tile", "effect": "Burst"},
            {"kind": "play-effect", "effect": "Burst", "at": "other"}, {"kind": "spawn", "type": "Spark", "at": "other", "y": "1"})"")));
        play.world.sprites[0].setVelocity({60, 0});
        play.run(5);
        QCOMPARE(play.world.effects.size(), 2U);
        for (const Effect& effect : play.world.effects)
            QCOMPARE(effect.position, Vec2(24, 8));
        QCOMPARE(play.first("Spark")->position, Vec2(24, 9));
        QCOMPARE(play.world.shatters.size(), 1U);
        play.run(60);
        QVERIFY(play.world.shatters.empty());
    }

    void breakingByPlaceSparesSceneryAndOtherTags()
    {
        const auto left = [](const std::string& more) {
            Play play(tileGame({"#b#b#", "#,@ob", "#b#b#"},
                               atStart(withText(R""({"kind": "break-tile", "radius": "23" $})"", more))));
            return std::ranges::count_if(numbersIn(play), [](int number) { return number >= 0; });
        };
        QCOMPARE(left(""), 8);
        QCOMPARE(left(R""(, "only": "#brick")""), 10);
        QCOMPARE(left(R""(, "layer": "Ground")""), 6);
    }

    void diggingAndPaintingGiveWhatTheStudioWould()
    {
        const Names whole{"@dddd", "ddddd", "ddddd", "dd  d"};
        const Names dug{"@dddd", "dd dd", "ddddd", "dd  d"};
        const auto after = [](const Names& map, const std::string& action) {
            return numbersIn(Play(tileGame(map, atStart(action))));
        };
        QCOMPARE(after(whole, R""({"kind": "break-tile", "x": "40", "y": "20"})""), after(dug, ""));
        QCOMPARE(after(whole, R""({"kind": "set-tile", "tileset": "Stone", "tile": "-1", "x": "40", "y": "20"})""),
                 after(dug, ""));
        QCOMPARE(after(dug, R""({"kind": "paint-terrain", "terrain": "Dirt", "x": "40", "y": "20"})""),
                 after(whole, ""));
        QCOMPARE(after(whole, R""({"kind": "set-tile", "tileset": "Stone", "x": "40", "y": "20"})""),
                 after({"@dddd", "dd#dd", "ddddd", "dd  d"}, ""));
        QVERIFY(after(whole, "") != after(dug, ""));
    }

    void aRuleCanFillALayerThatWasEmpty()
    {
        Game game =
            tileGame({"@", " "}, atStart(R""({"kind": "paint-terrain", "terrain": "Dirt", "y": "20"})""), falling);
        game.levels[0].edit().layers[1].cells = {};
        Play play(game);
        play.run(60);
        COMPARE_NEAR(play.first("Hero")->position.y, 11, 1e-4);
    }

    void expressionsAskAboutCells()
    {
        const Names map{" @ o", "#ddb"};
        QCOMPARE(readOn(map, "tileAt(50, 3)"), "7");
        QCOMPARE(readOn(map, "tileAt(-50, 3, 'Ground')"), "-1");
        QCOMPARE(readOn(map, "tileIs(1, 17, '#solid') and tileIs(50, 17, '#brick') and not tileIs(50, 3, '#solid')"),
                 "yes");
        QCOMPARE(readOn(map, "tileValue(50, 3, 'worth') + tileValue(1, 17, 'worth')"), "5");
        QCOMPARE(readOn(map, "tileText(50, 3, 'colour')"), "red");
        QCOMPARE(readOn(map, "terrainAt(20, 20) + terrainAt(1, 17)"), "Dirt");
        QCOMPARE(readOn(map, "count('#solid') * 10 + count('#dirt')"), "42");
    }

    void touchingAndSightKnowOfTiles()
    {
        Play play(tileGame({"@b  ", "===="},
                           R""({"when": {"kind": "tick"}, "do": [{"kind": "set", "variable": "word", "value":
            "'' + (touching('#solid', 'bottom')) + (touching('#solid', 'right')) + (canSee(nearest('Spark'), '#brick')) + (canSee(nearest('Spark'), '#gem'))"}]},)"" +
                               atStart(R""({"kind": "spawn", "type": "Spark", "x": "56", "y": "8"})""),
                           falling));
        play.run(30);
        QCOMPARE(play.shown("word"), "yesnonoyes");
    }

    void faultsNameTheirCause()
    {
        QVERIFY(faultOf(tileGame({"@"}, atStart(R""({"kind": "set-tile", "tileset": "Stone", "tile": "500"})"")))
                    .contains("has no tile 500"));
        QVERIFY(faultOf(tileGame({"@"}, atStart(R""({"kind": "paint-terrain", "terrain": "Dirk"})"")))
                    .contains("Did you mean “Dirt”"));
        Game game = tileGame({"@#"});
        game.tilesets[0].edit().setTile(3, {.outline = must(Path::parse("M0 0L16 16L16 0L0 16Z"))});
        QVERIFY(faultOf(game).contains("Tile 3: The outline crosses itself."));
        game.tilesets.clear();
        QVERIFY(faultOf(game).contains("has tiles of “Stone”, and there is no such tileset"));
    }

    void aCheckpointHoldsOnlyWhatChangedAndKeepsIt()
    {
        Game game = tileGame(
            {"@"}, R""({"when": {"kind": "every"}, "do": [{"kind": "break-tile", "x": "8000", "y": "8000"}]})"");
        Level& level = game.levels[0].edit();
        level.width = level.height = 16'000;
        paintCells(level.layers[1].cells, CellSet({0, 1, 1000, 1000}), [](Cell, TileRef) { return TileRef::of(0, 0); });
        Play play(game);
        const World start = play.world;
        play.run(61);
        QVERIFY(groundAt(play, {500, 500}).isEmpty());
        QVERIFY(play.world.bytes() > start.bytes() + sizeof(TileChunk) && play.world.bytes() < 8000);
        const std::string hash = play.world.hash();
        play.world = start;
        QVERIFY(!groundAt(play, {500, 500}).isEmpty());
        play.run(61);
        QCOMPARE(play.world.hash(), hash);
        play.world.changedCells[1].begin()->second.edit().cells[0] = {};
        QVERIFY(play.world.hash() != hash);
    }

    void enteringALevelRestoresItsTiles()
    {
        Play play(
            tileGame({"@o"}, R""({"when": {"kind": "every"}, "do": [{"kind": "break-tile", "x": "20", "only": "#gem"},
            {"kind": "set", "variable": "a", "value": "count('#gem') + 10"}, {"kind": "restart-level"}]})""));
        play.run(61);
        QCOMPARE(play.variable("a"), 10.0);
        QCOMPARE(groundAt(play, {1, 0}).tile(), tileOfLetter('o'));
    }

    void renamingFollowsIntoTilesAndRules()
    {
        Game game = tileGame(
            {"@odd"},
            onHitting(
                "#gem",
                R""({"kind": "add", "variable": "a", "value": "other.worth + tileValue(20, 1, 'worth', 'Ground')"},
            {"kind": "paint-terrain", "terrain": "Dirt", "layer": "Ground"}, {"kind": "set-tile", "tileset": "Stone"})""));
        rename(game, RefKind::Tag, "gem", "jewel");
        rename(game, RefKind::SpriteValue, "worth", "price");
        rename(game, RefKind::Terrain, "Dirt", "Soil");
        rename(game, RefKind::Layer, "Ground", "Floor");
        rename(game, RefKind::Tileset, "Stone", "Rock");
        rename(game, RefKind::Image, "Sheet", "Picture");
        Play play(game);
        play.world.sprites[0].setVelocity({60, 0});
        play.run(4);
        QCOMPARE(play.variable("a"), 10.0);
    }

    void pruningKeepsTheTilesetsAndNamesThatRulesNeed()
    {
        const Game whole = tileGame(
            {"@o"},
            onHitting("#gem", R""({"kind": "add", "variable": "a", "value": "other.worth"})"") + "," +
                atStart(
                    R""({"kind": "set", "variable": "b", "value": "count('#solid') + tileValue(1, 1, 'hp') + if(a > 0, tileAt(1, 1, 'Ground'), 0)"})""));
        Game kept = whole;
        removeUnused(kept, whole);
        QVERIFY(kept.tilesets == whole.tilesets && kept.types[0]->rules.size() == 2);

        Game bare = whole;
        bare.levels[0].edit().layers.pop_back();
        removeUnused(bare, whole);
        QVERIFY(bare.images.empty());
        QCOMPARE(faultOf(bare), "");
    }
};

BRICKLOOP_SUITE(TileRulesTest)

} // namespace brickloop

#include "TileRulesTest.moc"
