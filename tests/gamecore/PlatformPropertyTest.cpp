#include "tests/gamecore/PlatformGame.h"

namespace brickloop {
namespace {

/// Ground of flats, slopes and gentle slopes, with no step in it. Hero stands in the second column.
Names anyHills(int columns)
{
    constexpr int rows = 20;
    Names map(rows, std::string(columns, ' '));
    int top = 14;
    const auto fill = [&](int column, char surface, int row) {
        map[row][column] = surface;
        for (int below = row + 1; below < rows; ++below)
            map[below][column] = '#';
    };
    for (int column = 0; column < columns; ++column) {
        const int kind = column < 3 || column > columns - 4 ? 0 : anyInteger(0, 3);
        if (kind == 1 && top > 9) {
            fill(column, '/', --top);
        } else if (kind == 2 && top < rows - 2) {
            fill(column, '\\', top++);
        } else if (kind == 3 && top > 9) {
            fill(column, '<', --top);
            fill(++column, '>', top);
        } else {
            fill(column, '#', top);
        }
    }
    map[13][1] = '@';
    return map;
}

/// A closed room with random tiles, a Walker and a Hero.
Names anyCave()
{
    Names map(14, std::string(20, '#'));
    for (int row = 1; row < 13; ++row)
        for (int column = 1; column < 19; ++column)
            map[row][column] = anyInteger(0, 9) < 6 ? ' ' : anyOf("###/\\<>=HH");
    map[anyInteger(1, 12)][anyInteger(1, 18)] = 'E';
    map[anyInteger(1, 12)][anyInteger(1, 18)] = '@';
    return map;
}

Names anyHeldInputs()
{
    Names keys;
    for (const char* key : {"left", "right", "up", "down", "jump"})
        if (anyInteger(0, 2) == 0)
            keys.emplace_back(key);
    return keys;
}

void resizeHero(Game& game, double width, double height)
{
    game.types[0].edit().shape = {Shape::Kind::Box, 0, 0, width, height};
}

double anySide()
{
    return anyInteger(0, 3) == 0 ? 16 : anyNumber(4, 16);
}

/// Whether the Hero's middle has gone through a whole tile since it was at a place.
bool hasCrossedASolid(PlatformPlay& play, Vec2 from)
{
    for (int part = 1; part < 8; ++part) {
        const Vec2 point = blend(from, play.hero().position, part / 8.0);
        const Vec2 inCell{std::fmod(point.x, 16), std::fmod(point.y, 16)};
        if (groundAt(play, {static_cast<int>(point.x / 16), static_cast<int>(point.y / 16)}) == TileRef::of(0, 0) &&
            Rect{6, 6, 10, 10}.contains(inCell))
            return true;
    }
    return false;
}

} // namespace

/// What holds for a platformer on random maps, with random settings and input.
class PlatformPropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neverEntersOrPassesASolid()
    {
        QVERIFY(rc::check([] {
            Game game = platformGame(anyCave(), fmt::format(R""(, "runSpeed": "{}", "jumpHeight": "{}", "timeToTop": {},
                "extraJumps": "1", "wallJump": true)"",
                                                            anyNumber(2, 60), anyNumber(1, 10), anyNumber(0.1, 0.6)));
            resizeHero(game, anySide(), anySide());
            PlatformPlay play(game, 0);
            for (int round = 0; round < 30; ++round) {
                const Names keys = anyHeldInputs();
                for (int tick = anyInteger(1, 20); tick > 0; --tick) {
                    const Vec2 from = play.hero().position;
                    play.hold(keys, 1);
                    RC_ASSERT(play.world.fault.empty());
                    RC_ASSERT(play.depthInSolids() < 1e-3);
                    RC_ASSERT(Rect({16, 16, 304, 208}).grown(1e-3).encloses(play.box()));
                    RC_ASSERT(!hasCrossedASolid(play, from));
                }
            }
        }));
    }

    void isInsideNoLiftOrCrateUnlessItIsCrushed()
    {
        QVERIFY(rc::check([] {
            Names map = anyHills(24);
            for (int crate = 0; crate < 3; ++crate)
                map[5][4 + 3 * crate + anyInteger(0, 2)] = 'C';
            Game game = platformGame(map);
            put(game, {.type = "Lift",
                       .x = anyNumber(100, 200),
                       .y = 20,
                       .direction = anyNumber(60, 170),
                       .speed = anyNumber(20, 150)});
            PlatformPlay play(game, 0);
            for (int round = 0; round < 20; ++round) {
                const Names keys = anyHeldInputs();
                for (int tick = anyInteger(1, 30); tick > 0; --tick) {
                    play.hold(keys, 1);
                    if (std::ranges::any_of(play.world.contacts, &Contact::crushed))
                        return;
                    RC_ASSERT(play.depthInSolids() < 1e-3);
                }
            }
        }));
    }

    void runsOverHillsWithoutCatchingOrHopping()
    {
        QVERIFY(rc::check([] {
            const double speed = anyNumber(60, 900);
            Game game = platformGame(anyHills(30), fmt::format(R""(, "runSpeed": "{}", "speedUnit": "pixels",
                "timeToRun": "0", "forgiveness": {})"",
                                                               speed, anyInteger(0, 1) * 4));
            resizeHero(game, anySide(), anySide());
            PlatformPlay play(game, 20);
            for (const int way : {1, -1}) {
                while (way > 0 ? play.box().right < 460 : play.box().left > 20) {
                    const double from = play.hero().position.x;
                    play.hold({way > 0 ? "right" : "left"}, 1);
                    RC_ASSERT(std::abs(play.hero().position.x - from - way * speed / 60) < 1e-3);
                    RC_ASSERT(play.state().isOnFloor);
                    RC_ASSERT(play.depthInSolids() < 1e-3);
                }
            }
        }));
    }

    void neverCatchesOnTheSeamsOfAWall()
    {
        QVERIFY(rc::check([] {
            Names shaft(12, "# #");
            shaft.insert(shaft.end(), {"#@#", "###"});
            const double height = anyNumber(20, 150);
            Game game = platformGame(shaft, fmt::format(R""(, "jumpHeight": "{}", "heightUnit": "pixels")"", height));
            resizeHero(game, anySide(), anySide());
            PlatformPlay play(game, 20);
            const double ground = play.hero().position.y;
            const Names keys{anyInteger(0, 1) == 0 ? "left" : "right", "jump"};
            RC_ASSERT(std::abs(play.riseWhile(keys, 50) - height) < 1);
            RC_ASSERT(std::abs(play.hero().position.y - ground) < 1e-3);
        }));
    }

    void standsStillAnywhereAndJumpsTheStatedHeight()
    {
        QVERIFY(rc::check([] {
            const double tiles = anyNumber(0.5, 8);
            PlatformPlay play(platformGame(anyHills(30), fmt::format(R""(, "jumpHeight": "{}", "timeToTop": {})"",
                                                                     tiles, anyNumber(0.15, 1))),
                              20);
            play.hold({"right"}, anyInteger(0, 200));
            play.hold({}, 20);
            const Vec2 place = play.hero().position;
            play.hold({}, 60);
            RC_ASSERT(play.hero().position == place);
            RC_ASSERT(std::abs(play.riseWhile({"jump"}, 130) - 16 * tiles) < 1);
            RC_ASSERT((play.hero().position - place).length() < 1e-3);
        }));
    }

    void staysOnLiftsThatGoAnyWay()
    {
        QVERIFY(rc::check([] {
            Game game = platformGame(Names(4, "    "));
            game.levels[0].edit().width = game.levels[0].edit().height = 8000;
            const std::string type = anyInteger(0, 1) == 0 ? "Lift" : "Raft";
            put(game, {.type = "Hero", .x = 4000 + anyNumber(-25, -5), .y = 3989});
            put(game, {.type = "Crate", .x = 4018, .y = 3972});
            put(game, {.type = "Crate", .x = 4015, .y = 3988});
            put(game, {.type = type, .x = 4000, .y = 4000});
            PlatformPlay play(game);
            const auto apart = [&](const char* rider) {
                return play.first(rider)->position - play.first(type)->position;
            };
            const Vec2 hero = apart("Hero");
            const Vec2 crate = apart("Crate");
            for (int leg = 0; leg < 10; ++leg) {
                play.world.sprites.back().setVelocity(Vec2::fromAngle(anyNumber(0, 360)) * anyNumber(0, 900));
                for (int tick = anyInteger(1, 20); tick > 0; --tick) {
                    play.hold({}, 1);
                    RC_ASSERT(play.state().isOnFloor);
                    RC_ASSERT((apart("Hero") - hero).length() < 1e-3);
                    RC_ASSERT((apart("Crate") - crate).length() < 1e-3);
                }
            }
        }));
    }
};

BRICKLOOP_SUITE(PlatformPropertyTest)

} // namespace brickloop

#include "PlatformPropertyTest.moc"
