#include "gamecore/draw/Artist.h"
#include "tests/gamecore/TileGame.h"

namespace brickloop {
namespace {

/// A level of 1280 by 720 in a view of 320 by 180. Hero is 8 square; the inputs put it far away and change its type.
Game cameraGame(const std::string& fields, Vec2 start = {480, 270})
{
    Game game = playableGame(withText(R""("viewWidth": 320, "viewHeight": 180,
        "inputs": [{"name": "warp"}, {"name": "grow"}],
        "types": [
          {"name": "Hero", "shape": {"kind": "box", "width": 8, "height": 8},
           "behaviours": [{"kind": "camera-follow", $}], "rules": [
            {"when": {"kind": "pressed", "input": "warp"}, "do": [{"kind": "move-to", "x": "1000", "y": "600"}]},
            {"when": {"kind": "pressed", "input": "grow"}, "do": [{"kind": "change-type", "type": "Giant"}]}]},
          {"name": "Giant", "base": "Hero"},
          {"name": "Room", "shape": {"kind": "box", "width": 1, "height": 1}}],
        "levels": [{"width": 1280, "height": 720, "layers": [{"name": "Sprites"}]}])"",
                                      fields));
    put(game, {.type = "Hero", .x = start.x, .y = start.y});
    return game;
}

Vec2 viewMiddle(const Play& play)
{
    return play.world.camera.position + play.program->game.viewSize() / 2;
}

/// Moves the first sprite by a step in each tick.
void moveHero(Play& play, Vec2 step, int ticks)
{
    play.world.sprites[0].setVelocity(step * 60);
    play.run(ticks);
    play.world.sprites[0].speed = 0;
}

/// A platformer on a floor of 100 tiles, with a step two tiles high from the 70th on.
Game longFloor(const std::string& fields)
{
    Names map(30, std::string(100, ' '));
    map[20] = std::string(100, '#');
    map[19] = map[18] = std::string(70, ' ') + std::string(30, '#');
    map[19][20] = '@';
    Game game = tileGame(map, "",
                         withText(R""({"kind": "platformer", "left": "left", "right": "right", "jump": "jump",
                                             "runSpeed": "6.3"}, {"kind": "camera-follow", $})"",
                                  fields));
    game.inputs = {{"left"}, {"right"}, {"jump"}};
    game.viewWidth = 320;
    game.viewHeight = 180;
    return game;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewStaysStillInsideTheDeadZone()
    {
        Play play(cameraGame(R""("lag": 0, "deadZoneWidth": 40, "deadZoneHeight": 20)""));
        moveHero(play, {1, 0.5}, 19);
        moveHero(play, {-1, -0.5}, 38);
        QCOMPARE(viewMiddle(play), (Vec2{480, 270}));
        moveHero(play, {-1, 0}, 11);
        COMPARE_NEAR(viewMiddle(play).x, 470, 1e-6);
    }

    void theViewGetsAheadOfARunButDoesNotSwingAtATap()
    {
        Play play(cameraGame(R""("lag": 0, "lookAheadX": 48)""));
        moveHero(play, {2, 0}, 60);
        COMPARE_NEAR(viewMiddle(play).x, 600 + 48, 1e-6);
        moveHero(play, {-1, 0}, 3);
        play.run(120);
        QVERIFY(viewMiddle(play).x > 640);
        moveHero(play, {-2, 1}, 100);
        COMPARE_NEAR(viewMiddle(play).x, 397 - 48, 1e-6);
        COMPARE_NEAR(viewMiddle(play).y, 370, 1e-6);
    }

    void screensAreShownOneAtATime()
    {
        Play play(cameraGame(R""("byScreens": true, "roomSlide": 0.5)"", {600, 200}));
        QCOMPARE(play.world.camera.position, (Vec2{320, 180}));
        moveHero(play, {1, 0}, 41);
        play.run(30);
        QCOMPARE(play.world.camera.position, (Vec2{320, 180}));

        moveHero(play, {1, 0}, 3);
        for (int tick = 0; tick < 30; ++tick) {
            play.run(1);
            const double step = play.world.camera.position.x - play.world.camera.previousPosition.x;
            QVERIFY(step >= 0 && step < 17);
        }
        QCOMPARE(play.world.camera.position, (Vec2{640, 180}));
    }

    void aSlideOfNoTimeCuts()
    {
        Play play(cameraGame(R""("byScreens": true, "roomSlide": 0)"", {639, 200}));
        moveHero(play, {6, 0}, 1);
        QCOMPARE(play.world.camera.position, (Vec2{640, 180}));
        QCOMPARE(play.world.camera.previousPosition, play.world.camera.position);
    }

    void theViewScrollsWithinAMarkedRoomAndCentresASmallOne()
    {
        Game game = cameraGame(R""("lag": 0, "rooms": "Room")"");
        put(game, {.type = "Room", .x = 500, .y = 270, .scaleX = 400, .scaleY = 180});
        put(game, {.type = "Room", .x = 800, .y = 250, .scaleX = 200, .scaleY = 100});
        Play play(game);
        moveHero(play, {2, -0.1}, 20);
        COMPARE_NEAR(viewMiddle(play).x, 520, 1e-6);
        moveHero(play, {2, 0}, 85);
        QCOMPARE(viewMiddle(play), (Vec2{540, 270}));
        moveHero(play, {2, 0}, 40);
        QCOMPARE(viewMiddle(play), (Vec2{800, 250}));
        moveHero(play, {2, 0}, 100);
        COMPARE_NEAR(viewMiddle(play).x, 970, 1e-6);
    }

    void theViewCutsToASpriteThatIsPutOutOfIt()
    {
        Play play(cameraGame(R""("deadZoneWidth": 20)""));
        play.run(2, play.holding({"warp"}));
        QCOMPARE(viewMiddle(play), (Vec2{1000, 600}));
        QCOMPARE(play.world.camera.previousPosition, play.world.camera.position);
    }

    void withOnlyALagTheViewGlidesRatherThanCuts()
    {
        Play play(cameraGame(R""("lag": 0.2)""));
        play.run(2, play.holding({"warp"}));
        COMPARE_NEAR(viewMiddle(play).x, 1000 - 520 * std::exp(-1 / 12.0), 1e-6);
    }

    void aPlatformersJumpsLeaveTheViewStillUntilItLandsHigher()
    {
        Play play(longFloor(R""("lag": 0.1, "deadZoneHeight": 60)""));
        play.run(240);
        const double level = viewMiddle(play).y;
        for (int tick = 0; tick < 240; ++tick) {
            play.run(1, play.holding(tick % 60 < 40 ? Names{"jump", "right"} : Names()));
            COMPARE_NEAR(viewMiddle(play).y, level, 0.01);
        }
        play.run(400, play.holding({"right"}));
        play.run(40, play.holding({"right", "jump"}));
        play.run(90);
        COMPARE_NEAR(viewMiddle(play).y, level - 32, 0.01);
    }

    void inPixelArtTheHeroDoesNotJitter_data()
    {
        QTest::addColumn<double>("tilesASecond");
        QTest::addColumn<int>("framesATick");
        for (const double speed : {2.0, 3.75, 6.3, 7.5, 9.1})
            for (const int frames : {1, 3})
                QTest::addRow("%g, %d", speed, frames) << speed << frames;
    }

    void inPixelArtTheHeroDoesNotJitter()
    {
        QFETCH(const double, tilesASecond);
        QFETCH(const int, framesATick);
        Game game = longFloor(R""("lag": 0.1, "deadZoneWidth": 16, "deadZoneHeight": 60, "lookAheadX": 32)"");
        game.types[0].edit().behaviours[0].arguments["runSpeed"] = formatNumber(tilesASecond);
        game.images[0].scaling = Image::Scaling::Crisp;
        game.drawings.emplace_back(Drawing{
            .name = "Hero", .parts = {{.kind = Part::Kind::Image, .width = 10, .height = 10, .image = "Sheet"}}});
        game.types[0].edit().drawing = "Hero";
        Play play(game);
        Artist artist;
        // How often the hero changes its way across the view, and how often it slips back against the ground.
        int turns = 0;
        int slips = 0;
        double way = 0;
        std::optional<Vec2> last;
        for (int frame = 0; frame < 300 * framesATick; ++frame) {
            if (frame % framesATick == 0)
                play.run(1, play.holding(frame < 220 * framesATick ? Names{"right"} : Names()));
            const double between = (frame % framesATick + 1.0) / framesATick;
            const DrawList list = artist.drawWorld(*play.program, play.world, between);
            QVERIFY(list.isPixelArt);
            const Vec2 camera = blend(play.world.camera.previousPosition, play.world.camera.position, between);
            const double inView = list.items.front().transform.offset.x;
            const Vec2 now{inView, inView - nearestPixel(-camera).x};
            const Vec2 step = now - last.value_or(now);
            turns += step.x * way < 0 ? 1 : 0;
            slips += step.y < 0 ? 1 : 0;
            way = step.x == 0 ? way : step.x;
            last = now;
        }
        // Out of the dead zone, and then back as the view gains on it. Between ticks, a change of speed may cost a
        // pixel.
        const int strayPixels = turns / 2 + slips;
        QVERIFY(turns >= 1);
        QVERIFY(strayPixels <= (framesATick == 1 ? 0 : 1));
    }

    void aChangeOfTypeLeavesTheViewWhereItIs()
    {
        Play play(cameraGame(R""("lag": 0, "deadZoneWidth": 30, "lookAheadX": 40)""));
        moveHero(play, {2, 0}, 80);
        const Vec2 before = viewMiddle(play);
        play.run(30, play.holding({"grow"}));
        QCOMPARE(play.world.sprites[0].type, 1);
        COMPARE_NEAR(viewMiddle(play).x, before.x, 1e-6);
    }
};

BRICKLOOP_SUITE(CameraTest)

} // namespace brickloop

#include "CameraTest.moc"
