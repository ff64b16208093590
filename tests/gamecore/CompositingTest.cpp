#include "gamecore/geometry/Morph.h"
#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Session.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/Pictures.h"

namespace brickloop {

/// Blend modes, groups, flashes, morphs, fades and freezes.
class CompositingTest : public QObject {
    Q_OBJECT

    /// A sprite at 100, 100 on mid grey.
    static Game showing(const std::string& drawing, const std::string& type = "")
    {
        Game game = playableGame(fmt::format(
            R""("drawings": [{{"name": "D", {}}}], "types": [{{"name": "T", "drawing": "D"{}}}])"", drawing, type));
        game.levels[0].edit().background = {100, 100, 100};
        put(game, {.type = "T", .x = 100, .y = 100});
        return game;
    }

    static bool isNear(const QColor& color, const QColor& wanted)
    {
        return std::max({std::abs(color.red() - wanted.red()), std::abs(color.green() - wanted.green()),
                         std::abs(color.blue() - wanted.blue())}) <= 2;
    }

    /// Where the middle of a white square of 4 pixels shows, along the sprite's row.
    static int dotAfter(const Game& game, int ticks)
    {
        const QImage picture = pictureAfter(game, ticks);
        int x = 0;
        while (x < 300 && picture.pixelColor(x, 100).red() < 200)
            ++x;
        return x + 2 - 100;
    }

    static std::string square(const std::string& fields = R""("x": 0)"")
    {
        return withText(R""("parts": [{"name": "P", "kind": "rectangle", "fill": "#c86400", $}])"", fields);
    }

    static inline const std::string dot =
        R""("parts": [{"name": "P", "kind": "rectangle", "width": 4, "height": 4, "fill": "#ffffff"}])"";

private Q_SLOTS:
    /// The rows make the renderer blend a cached picture upright, warp it, and paint it anew in each frame.
    void blendModesHoldOnEveryWayOfPainting_data()
    {
        QTest::addColumn<std::string>("track");
        QTest::newRow("still") << std::string();
        QTest::newRow("turning") << std::string(
            R""({"part": "P", "property": "rotation", "keys": [{"time": 1, "value": 90}]})"");
        QTest::newRow("repainted") << std::string(
            R""({"part": "P", "property": "width", "keys": [{"time": 1, "value": 90}]})"");
    }

    void blendModesHoldOnEveryWayOfPainting()
    {
        QFETCH(const std::string, track);
        const auto colorWith = [&](const std::string& fields) {
            const std::string drawing =
                fmt::format(R""({}, "storyboards": [{{"name": "S", "tracks": [{}]}}])"", square(fields), track);
            return pictureAfter(showing(drawing, R""(, "storyboard": "S")""), 20).pixelColor(100, 100);
        };
        QVERIFY(isNear(colorWith(R""("blend": "add")""), {255, 200, 100}));
        QVERIFY(isNear(colorWith(R""("blend": "add", "opacity": 0.5)""), {200, 150, 100}));
        QVERIFY(isNear(colorWith(R""("blend": "multiply")""), {78, 39, 0}));
        QVERIFY(isNear(colorWith(R""("blend": "multiply", "opacity": 0.5)""), {89, 70, 50}));
    }

    void aGroupFadesAsAWhole_data()
    {
        QTest::addColumn<std::string>("track");
        QTest::newRow("still") << std::string();
        QTest::newRow("a part moves") << std::string(
            R""({"part": "Front", "property": "x", "keys": [{"time": 9, "value": 9}]})"");
        QTest::newRow("a part is repainted")
            << std::string(R""({"part": "Front", "property": "width", "keys": [{"time": 9, "value": 40}]})"");
    }

    void aGroupFadesAsAWhole()
    {
        QFETCH(const std::string, track);
        Game game = showing(fmt::format(R""("parts": [{{"name": "G", "opacity": 0.5, "children": [
            {{"name": "Back", "kind": "rectangle", "width": 60, "fill": "#ff0000"}}, {{"name": "Front", "kind": "rectangle", "fill": "#0000ff"}}]}}],
            "storyboards": [{{"name": "S", "tracks": [{}]}}])"",
                                        track),
                            R""(, "storyboard": "S")"");
        QVERIFY(isNear(pictureAfter(game, 5).pixelColor(100, 100), {50, 50, 177}));
        QVERIFY(isNear(pictureAfter(game, 5).pixelColor(75, 100), {177, 50, 50}));
        game.drawings[0].edit().parts[0].clip = must(Path::parse("M-40,-40 H40 V40 H-40 Z"));
        QVERIFY(isNear(pictureAfter(game, 5).pixelColor(100, 100), {50, 50, 177}));
        // A sprite fades as a whole too.
        game.drawings[0].edit().parts[0].opacity = 1;
        game.drawings[0].edit().parts[0].clip = {};
        game.levels[0].edit().layers[0].opacity = 0.5;
        QVERIFY(isNear(pictureAfter(game, 5).pixelColor(100, 100), {50, 50, 177}));
    }

    void aFlashTurnsTheShapeWhiteAndFades()
    {
        const Game game = showing(
            square(), R""(, "rules": [{"when": {"kind": "created"}, "do": [{"kind": "flash", "seconds": "0.2"}]}])"");
        QCOMPARE(pictureAfter(game, 5).pixelColor(100, 100), Qt::white);
        QCOMPARE(pictureAfter(game, 5).pixelColor(120, 100), QColor(100, 100, 100));
        QVERIFY(isNear(pictureAfter(game, 9).pixelColor(100, 100), {227, 177, 127}));
        QCOMPARE(pictureAfter(game, 12).pixelColor(100, 100), QColor(200, 100, 0));
    }

    void aGlowingPartFlashesToo()
    {
        const Game game = showing(square(R""("blend": "add")""),
                                  R""(, "rules": [{"when": {"kind": "created"}, "do": [{"kind": "flash"}]}])"");
        QCOMPARE(pictureAfter(game, 1).pixelColor(100, 100), Qt::white);
    }

    void aKeyedPathMorphs()
    {
        const Game game =
            showing(R""("parts": [{"name": "P", "kind": "path", "fill": "#ffffff", "path": "M0,-9 H20 V9 H0 Z"}],
            "storyboards": [{"name": "S", "tracks": [{"part": "P", "property": "path",
                "keys": [{"time": 1, "value": "M40,-9 H90 V9 H40 Z"}]}]}])"",
                    R""(, "storyboard": "S")"");
        QCOMPARE(dotAfter(game, 30), 22);
        QCOMPARE(dotAfter(game, 60), 42);
    }

    void outlinesOfDifferentBuildsMorphWithoutTwisting()
    {
        const Path triangle = must(Path::parse("M0,-20 L20,20 L-20,20 Z"));
        // It runs the other way round, from another corner, and has a hole.
        const Path box = must(Path::parse("M20,20 V-20 H-20 V20 Z M-4,8 H4 V12 H-4 Z"));
        const auto between = [&](double fraction) { return toQt(must(Path::parse(morph(triangle, box, fraction)))); };
        for (int x = -19; x < 20; x += 3) {
            for (int y = -19; y < 20; y += 3) {
                const QPointF point(x + 0.1, y + 0.3);
                QCOMPARE(between(0).contains(point), toQt(triangle).contains(point));
                QCOMPARE(between(1).contains(point), toQt(box).contains(point));
            }
        }
        QVERIFY(between(0.5).contains(QRectF(-8, -6, 16, 12)));
        QVERIFY(Path::parse(morph(triangle, {}, 0.5)) && Path::parse(morph(triangle, box, 1e30)));
    }

    void oneStoryboardFadesIntoTheNext()
    {
        const Game game = showing(
            dot + R""(, "storyboards": [
            {"name": "Left", "tracks": [{"part": "P", "property": "x", "keys": [{"time": 0, "value": -40}]}]},
            {"name": "Right", "fadeIn": 0.5, "tracks": [{"part": "P", "property": "x", "keys": [{"time": 0, "value": 80}]}]}])"",
            R""(, "rules": [{"when": {"kind": "created"}, "do": [{"kind": "play-storyboard", "storyboard": "Left"}]},
            {"when": {"kind": "every", "seconds": "1"}, "do": [{"kind": "play-storyboard", "storyboard": "Right"}]}])"");
        QCOMPARE(dotAfter(game, 60), -40);
        QCOMPARE(dotAfter(game, 75), 20);
        QCOMPARE(dotAfter(game, 90), 80);
    }

    void keyframesVaryFromPlayToPlayOnlyWhenAskedTo()
    {
        Game game = showing(
            dot +
            R""(, "storyboards": [{"name": "S", "tracks": [{"part": "P", "property": "x", "keys": [{"time": 1, "value": 60}]}]}])"");
        const auto at = [&](std::uint32_t seed) {
            return Stills().drawing(game, game.drawings[0], 0, 1, Rect().grown(130), 1, {}, seed);
        };
        const QImage exact = at(0);
        QCOMPARE(at(5), exact);
        game.drawings[0].edit().storyboards[0].variation = 0.5;
        QCOMPARE(at(0), exact);
        QVERIFY(at(5) != exact && at(5) != at(7));
    }

    void levelsFadeAndWipeWithoutChangingPlay()
    {
        Game game = showing(
            square(), R""(, "rules": [{"when": {"kind": "every", "seconds": "1"}, "do": [{"kind": "next-level"}]}])"");
        game.levels.emplace_back(Level{.background = {0, 200, 0}, .layers = {{}}});
        Play cut(game);
        game.transition = Game::Transition::Fade;
        game.transitionSeconds = 1;
        QCOMPARE(pictureAfter(game, 0).pixelColor(100, 100), QColor(200, 100, 0));
        QVERIFY(isNear(pictureAfter(game, 75).pixelColor(100, 100), {100, 50, 0}));
        QCOMPARE(pictureAfter(game, 90).pixelColor(639, 479), Qt::black);
        QVERIFY(isNear(pictureAfter(game, 105).pixelColor(100, 100), {0, 100, 0}));
        game.transition = Game::Transition::Wipe;
        QCOMPARE(pictureAfter(game, 75).pixelColor(300, 9), Qt::black);
        QCOMPARE(pictureAfter(game, 75).pixelColor(340, 9), QColor(100, 100, 100));
        QCOMPARE(pictureAfter(game, 105).pixelColor(300, 9), QColor(0, 200, 0));
        Play wiped(game);
        cut.run(125);
        wiped.run(125);
        QCOMPARE(wiped.world.hash(), cut.world.hash());
    }

    void aCueShakesAndFreezesWithoutChangingTheSimulation()
    {
        const Game game = showing(
            dot +
                R""(, "storyboards": [{"name": "S", "cues": [{"time": 0.1, "shake": 5, "freeze": 0.2}, {"time": 0.2, "freeze": 0.5}]}])"",
            R""(, "storyboard": "S")"");
        Play play(game);
        Session session = must(Session::begin(play.program, {}));
        for (int frame = 0; frame < 30; ++frame)
            session.advance(tickSeconds, [] { return Input(); });
        // The second freeze comes too soon after the first.
        QCOMPARE(session.world().ticks, 18);
        play.run(18);
        QCOMPARE(session.world().hash(), play.world.hash());
        QCOMPARE(play.world.camera.shakeStrength, 5);
    }
};

BRICKLOOP_SUITE(CompositingTest)

} // namespace brickloop

#include "CompositingTest.moc"
