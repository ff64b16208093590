#include "tests/gamecore/TileGame.h"

namespace brickloop {
namespace {

constexpr auto mirrorBounces = R""({"kind": "bounce", "off": "#solid", "leastAngle": 0, "variation": 0})"";

Sprite& heroOf(Play& play)
{
    return play.world.sprites.front();
}

void makeRound(Game& game, double radius)
{
    game.types[0].edit().shape = {.kind = Shape::Kind::Circle, .radius = radius};
}

/// How far the deepest sprite is inside a solid tile.
double deepestInTiles(const Play& play)
{
    double deepest = 0;
    for (const Sprite& sprite : play.world.sprites)
        deepest = std::max(deepest, depthInTiles(play, sprite));
    return deepest;
}

/// A closed room with some of those letters and that many heroes scattered in it.
Names anyCave(std::string_view letters, int heroes)
{
    Names map(12, std::string(16, '#'));
    for (int row = 1; row < 11; ++row)
        for (int column = 1; column < 15; ++column)
            map[row][column] = anyInteger(0, 3) == 0 ? anyOf(letters) : ' ';
    for (int hero = 0; hero < heroes; ++hero)
        map[anyInteger(1, 10)][anyInteger(1, 14)] = '@';
    return map;
}

void flipAtRandom(Game& game)
{
    game.levels[0].edit().layers[1].cells.replaceAll(
        [](TileRef tile) { return TileRef::of(0, tile.tile(), anyInteger(0, 7)); });
}

} // namespace

class TileCollisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void solidTilesStopASpriteWithNoRuleAtAll()
    {
        Play play(tileGame({" @ ", "   ", "###"}, "", falling));
        play.run(120);
        COMPARE_NEAR(heroOf(play).position.y, 27, 1e-4);
        QCOMPARE(heroOf(play).speed, 0.0);
    }

    void onlyALayerThatLiesStillAndCollidesStopsAnything()
    {
        const auto restsOn = [](const Names& map, const std::function<void(Layer&)>& change) {
            Game game = tileGame(map, "", falling);
            change(game.levels[0].edit().layers[1]);
            Play play(game);
            play.run(60);
            return heroOf(play).position.y < 16;
        };
        QVERIFY(restsOn({"@", "#"}, [](Layer&) {}));
        QVERIFY(!restsOn({"@", ","}, [](Layer&) {}));
        QVERIFY(restsOn({"@", ","}, [](Layer& layer) { layer.collision = Layer::Collision::Solid; }));
        QVERIFY(!restsOn({"@", "#"}, [](Layer& layer) { layer.collision = Layer::Collision::None; }));
        QVERIFY(!restsOn({"@", "#"}, [](Layer& layer) { layer.parallax = 0.5; }));
        QVERIFY(!restsOn({"@", "#"}, [](Layer& layer) { layer.driftX = 1; }));
    }

    void behavioursChooseWhichTilesStopASprite()
    {
        const auto restingRow = [](const std::string& behaviours) {
            Play play(tileGame({"@", "~", "b", "#", " "}, "", std::string(falling) + behaviours));
            play.run(90);
            return std::min(4, static_cast<int>(heroOf(play).position.y / 16));
        };
        QCOMPARE(restingRow(""), 1);
        QCOMPARE(restingRow(R""(, {"kind": "blocked", "by": "#water"})""), 0);
        QCOMPARE(restingRow(R""(, {"kind": "pass-tiles", "only": "#brick"})""), 2);
        QCOMPARE(restingRow(R""(, {"kind": "pass-tiles"})""), 4);
        QCOMPARE(restingRow(R""(, {"kind": "pass-tiles"}, {"kind": "blocked", "by": "#brick"})""), 1);
    }

    void whatBouncesOffAnythingBouncesOffTiles()
    {
        for (const char* behaviour :
             {R""({"kind": "bounce", "off": "Spark"})"", R""({"kind": "edges", "policy": "bounce"})""}) {
            Play play(tileGame({"    ", "  @#", "    "}, "", behaviour));
            heroOf(play).setVelocity({60, 0});
            play.run(10);
            QVERIFY(heroOf(play).velocity().x < -50);
        }
    }

    void aOneWayTileCarriesOnlyFromAbove()
    {
        for (const bool isRound : {false, true}) {
            Game game = tileGame({"      ", "      ", "      ", "======", "      ", "  @   "}, "", falling);
            if (isRound)
                makeRound(game, 5);
            Play play(game);
            heroOf(play).setVelocity({20, -290});
            play.run(90);
            COMPARE_NEAR(heroOf(play).position.y, 43, 1e-4);
            COMPARE_NEAR(heroOf(play).velocity().x, 20, 1e-9);
        }
        Play sideways(tileGame({"@ == "}));
        heroOf(sideways).setVelocity({60, 1});
        sideways.run(60);
        COMPARE_NEAR(heroOf(sideways).position.x, 68, 1e-9);
    }

    void aLineStopsASpriteFromEitherSide()
    {
        Game game = tileGame({"@", ",", "@"});
        game.tilesets[0].edit().setTile(tileOfLetter(','), {Tile::Collision::Solid, must(Path::parse("M0 8L16 8"))});
        Play play(game);
        play.world.sprites[0].setVelocity({0, 5000});
        play.world.sprites[1].setVelocity({0, -5000});
        play.run(2);
        COMPARE_NEAR(play.world.sprites[0].position.y, 19, 1e-4);
        COMPARE_NEAR(play.world.sprites[1].position.y, 29, 1e-4);
    }

    void aTileLargerThanItsCellCollidesWhereItShows()
    {
        Game game = tileGame({" @", "  ", "  ", ", "}, "", falling);
        game.tilesets[0].edit().setTile(
            tileOfLetter(','), {.collision = Tile::Collision::Solid, .image = "Sheet", .width = 32, .height = 40});
        Play play(game);
        play.run(60);
        COMPARE_NEAR(heroOf(play).position.y, 64 - 40 - 5, 1e-4);
    }

    void aSpriteThatStandsStillStaysInsideATile()
    {
        Game game = tileGame({"@", "#"});
        put(game, {.type = "Hero", .x = 8, .y = 20});
        Play play(game);
        play.run(5);
        QCOMPARE(play.world.sprites[1].position, Vec2(8, 20));
    }

    void aMovingSpritePutIntoTheGroundComesOutOnTop()
    {
        for (const double x : {30.0, 32.0, 36.5}) {
            Play play(tileGame({"  @  ", "#####", "#####", "#####"}, "", falling));
            heroOf(play).jumpTo({x, 29});
            play.run(1);
            COMPARE_NEAR(heroOf(play).position.x, x, 1e-9);
            COMPARE_NEAR(heroOf(play).position.y, 11, 1e-4);
        }
    }

    void aRuleThatAddsToXCannotTakeASpriteThroughAWall()
    {
        for (const char* step : {"2", "16"}) {
            Play play(tileGame({"     ", "@  # ", "     "}, withText(R""({"when": {"kind": "every", "seconds": "0.1"},
                "do": [{"kind": "add-sprite-value", "variable": "x", "value": "$"}]})"",
                                                                     step)));
            play.run(303);
            QVERIFY((heroOf(play).position - Vec2(43, 24)).length() < 1e-3);
        }
    }

    void aBuriedSpriteDoesNotSinkThroughTheGround()
    {
        Names map(20, std::string(20, '#'));
        map[0][0] = '@';
        Play play(tileGame(map, "", falling));
        heroOf(play).jumpTo({163, 165});
        play.run(300);
        QVERIFY((heroOf(play).position - Vec2(163, 165)).length() < 16);
    }

    void aPusherCrushesASpriteAgainstATile()
    {
        Game game = tileGame({"   @#"}, R""({"when": {"kind": "crushed"}, "do": [{"kind": "add", "variable": "a"}]})"",
                             R""({"kind": "blocked", "by": "Spark"})"");
        game.types[1].edit().shape = {.kind = Shape::Kind::Box, .width = 14, .height = 14};
        put(game, {.type = "Spark", .x = 20, .y = 8, .speed = 60});
        Play play(game);
        play.run(60);
        QCOMPARE(play.variable("a"), 1.0);
        COMPARE_NEAR(heroOf(play).position.x, 59, 1e-3);
    }

    void nothingCatchesOnASeam()
    {
        QVERIFY(rc::check([] {
            Game game = tileGame(
                {"@" + std::string(59, ' '), std::string(60, ' '), std::string(60, anyInteger(0, 1) == 0 ? '#' : '=')},
                "", falling);
            flipAtRandom(game);
            if (anyInteger(0, 1) == 0)
                makeRound(game, 5);
            Play play(game);
            // Whole numbers land corner on corner.
            const double speed = anyInteger(0, 1) == 0 ? 60.0 * anyInteger(1, 7) : anyNumber(1, 420);
            heroOf(play).jumpTo({1.0 * anyInteger(5, 40), anyInteger(0, 1) == 0 ? 27 : 1.0 * anyInteger(5, 27)});
            heroOf(play).setVelocity({speed, 0});
            const double start = heroOf(play).position.x;
            play.run(120);
            RC_ASSERT(std::abs(heroOf(play).position.x - start - 2 * speed) < 1e-3);
            RC_ASSERT(std::abs(heroOf(play).position.y - 27) < 1e-3);
        }));
    }

    void aBallComesOffAWallOfTilesAsOffOneWall()
    {
        QVERIFY(rc::check([] {
            Names map(9, "#       #");
            map.front() = map.back() = "#########";
            map[4][4] = '@';
            Game game = tileGame(map, "", mirrorBounces);
            if (anyInteger(0, 1) == 0)
                makeRound(game, 5);
            Play play(game);
            const Vec2 start{1.0 * anyInteger(22, 122), 1.0 * anyInteger(22, 122)};
            const Vec2 step{1.0 * anyInteger(-4, 4), 1.0 * anyInteger(-4, 4)};
            heroOf(play).jumpTo(start);
            heroOf(play).setVelocity(step * 60);
            play.run(200);
            const auto folded = [](double place) { return 123 - std::abs(std::fmod(std::abs(place - 21), 204) - 102); };
            RC_ASSERT(std::abs(heroOf(play).position.x - folded(start.x + 200 * step.x)) < 1e-2);
            RC_ASSERT(std::abs(heroOf(play).position.y - folded(start.y + 200 * step.y)) < 1e-2);
        }));
    }

    void aSpriteGetsOverEveryHill()
    {
        QVERIFY(rc::check([] {
            Names map(14, std::string(40, ' '));
            int height = 2;
            const auto raise = [&](int column, char top) {
                for (int row = 0; row < height; ++row)
                    map[13 - row][column] = '#';
                map[13 - height][column] = top;
            };
            for (int column = 0; column < 40; ++column) {
                const int choice = column < 2 || column > 36 ? 0 : anyInteger(0, 3);
                if (choice == 1 && height > 1) {
                    --height;
                    raise(column, '\\');
                } else if (choice >= 2 && height < 11) {
                    if (choice == 3)
                        raise(column++, '<');
                    raise(column, choice == 3 ? '>' : '/');
                    ++height;
                } else {
                    raise(column, ' ');
                }
            }
            map[11][0] = '@';
            const int speed = 60 * anyInteger(1, 3);
            Game game = tileGame(
                map,
                R""({"when": {"kind": "tick"}, "do": [{"kind": "set-sprite-value", "variable": "vx", "value": "a"}]})"",
                falling);
            game.variables["a"] = speed;
            if (anyInteger(0, 1) == 0)
                makeRound(game, 5);
            Play play(game);
            heroOf(play).jumpTo({1.0 * anyInteger(6, 12), 187});
            play.run(2);
            while (heroOf(play).position.x < 620) {
                const double before = heroOf(play).position.x;
                // Only a fall onto a slope can set it back.
                const bool falls = heroOf(play).velocity().y > 1;
                play.run(1);
                RC_ASSERT(falls || heroOf(play).position.x > before + speed / 60.0 / 4);
                RC_ASSERT(play.world.ticks < 3 * 620 * 60 / speed);
                RC_ASSERT(deepestInTiles(play) < 1e-3);
            }
        }));
    }

    void nothingEntersOrPassesThroughTiles()
    {
        QVERIFY(rc::check([] {
            const std::array<std::string, 5> kinds{
                "", falling, mirrorBounces, std::string(falling) + R""(, {"kind": "blocked", "by": "Hero"})"",
                std::string(falling) + R""(, {"kind": "bounce", "off": "Hero", "bounciness": 0.7})""};
            Game game = tileGame(anyCave("##=/\\<>", 5), "", kinds.at(anyInteger(0, 4)));
            flipAtRandom(game);
            if (const int shape = anyInteger(0, 2); shape == 0)
                makeRound(game, anyNumber(0.5, 7.9));
            else if (shape == 1)
                game.types[0].edit().shape = {.kind = Shape::Kind::Polygon,
                                              .outline = must(Path::parse("M-6 -6L7 0L-6 6L-2 0Z"))};
            Play play(game);
            for (int tick = 0; tick < 120; ++tick) {
                for (Sprite& sprite : play.world.sprites)
                    if (tick % 30 == 0)
                        sprite.setVelocity(
                            Vec2::fromAngle(45 * anyInteger(0, 7) + (tick == 0 ? 0 : anyNumber(-20, 20))) *
                            std::pow(10, anyInteger(1, 5)));
                play.run(1);
                RC_ASSERT(play.world.fault.empty());
                RC_ASSERT(deepestInTiles(play) < 2e-3);
                for (const Sprite& sprite : play.world.sprites)
                    RC_ASSERT((Rect{16, 16, 240, 176}.contains(sprite.position)));
            }
        }));
    }

    void aTickCostsTheSameOnAnyNumberOfTiles()
    {
        const auto stepsOn = [](int side) {
            Game game = tileGame({"@"}, "", falling);
            game.tilesets[0].edit().setTile(100, {.image = "Sheet", .width = 1.0 * side, .height = 16});
            Level& level = game.levels[0].edit();
            level.width = level.height = 16.0 * side;
            paintCells(level.layers[1].cells, CellSet({0, 1, side, side}),
                       [](Cell, TileRef) { return TileRef::of(0, 0); });
            Play play(game);
            play.run(30);
            return step(*play.program, play.world, {}).steps;
        };
        QCOMPARE(stepsOn(2000), stepsOn(32));
    }
};

BRICKLOOP_SUITE(TileCollisionTest)

} // namespace brickloop

#include "TileCollisionTest.moc"
