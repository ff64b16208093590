#include "gamecore/draw/Artist.h"
#include "gamecore/paint/FigurePainter.h"
#include "tests/gamecore/RuleGame.h"

namespace brickloop {

/// Animation states, facing, tints and wrapped text.
class LookTest : public QObject {
    Q_OBJECT

    static double ageOf(const Play& play) { return play.first("Hero")->playback.ageAt(play.world.time); }

private Q_SLOTS:
    void aStoryboardThatIsAskedForInEveryTickPlaysOnAndAgain()
    {
        Play play(ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "play-storyboard", "storyboard": "Blink"}]},
                          {"when": {"kind": "storyboard-finished", "storyboard": "Blink"}, "do": [{"kind": "add", "variable": "a"}]})""));
        play.run(16);
        COMPARE_NEAR(ageOf(play), 0.25, 1e-9);
        play.run(50);
        QCOMPARE(play.variable("a"), 2);
    }

    void aStoryboardThatIsAskedForAgainLaterRestarts()
    {
        Play play(ruleGame(
            R""({"when": {"kind": "every", "seconds": "0.2"}, "do": [{"kind": "play-storyboard", "storyboard": "Blink"}]})""));
        play.run(30);
        COMPARE_NEAR(ageOf(play), 0.1, 1e-9);
    }

    void speedChangesWithoutAJumpAndStopEndsIt()
    {
        Play play(ruleGame(atStart(R""({"kind": "play-storyboard", "storyboard": "Blink", "speed": "2"},
            {"kind": "wait", "seconds": "0.1", "do": [{"kind": "set-storyboard-speed", "speed": "0"}]},
            {"kind": "wait", "do": [{"kind": "set", "variable": "a", "value": "if(playing('Blink'), 1, 0)"}, {"kind": "stop-storyboard"}]})"")));
        play.run(59);
        COMPARE_NEAR(ageOf(play), 0.2, 1e-9);
        play.run(1);
        QCOMPARE(play.variable("a"), 1);
        QCOMPARE(play.first("Hero")->playback.storyboard, -1);
    }

    void theFirstStateThatHoldsPlaysAndARulesStoryboardGoesFirst()
    {
        Game game = ruleGame(
            R""({"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "play-storyboard", "storyboard": "Blink"}]})"",
            R""({"kind": "move-with-keys", "left": "left"}, {"kind": "face-motion", "by": "mirroring"},
                            {"kind": "animate", "storyboard": "Run", "while": "moving"}, {"kind": "animate", "storyboard": "Idle", "while": "time < 2"})"");
        for (const char* name : {"Run", "Idle"}) {
            game.drawings[1].edit().storyboards.push_back(game.drawings[1]->storyboards[0]);
            game.drawings[1].edit().storyboards.back().name = name;
        }
        Play play(game);
        const auto after = [&](int ticks, const Names& held) {
            play.run(ticks, play.holding(held));
            return play.first("Hero")->playback.storyboard;
        };
        QCOMPARE(after(5, {}), 2);
        QCOMPARE(after(7, {"left"}), 1);
        COMPARE_NEAR(ageOf(play), 0.1, 1e-9);
        QCOMPARE(after(29, {"left", "fire"}), 0);
        QCOMPARE(after(3, {"left"}), 1);
        QCOMPARE(after(1, {}), 2);
        QCOMPARE(after(120, {}), -1);
        QCOMPARE(play.first("Hero")->scale.x, -1);
    }

    void faceMotionFollowsAGlide()
    {
        Play play(ruleGame(atStart(R""({"kind": "glide-to", "y": "0"})""), R""({"kind": "face-motion"})""));
        play.run(90);
        QCOMPARE(play.first("Hero")->rotation, -90);
    }

    void aTintShowsEvenOnADrawingWithNoTintedPart()
    {
        Game game = ruleGame(atStart(
            R""({"kind": "tint", "color": "#ff0000"}, {"kind": "wait", "seconds": "0", "do": [{"kind": "remove-tint"}]})""));
        game.drawings[1].edit().parts[0].fill = Paint::solid({200, 200, 200});
        Play play(game);
        Artist artist;
        const auto shown = [&] {
            return formatColor(
                artist.drawWorld(*play.program, play.world).pictures.at(0)->figures.at(0).part.fill.color);
        };
        QCOMPARE(shown(), "#c80000");
        play.run(1);
        QCOMPARE(shown(), "#c8c8c8");
    }

    void wrappedTextStaysInItsWidthAndWithinItsReach()
    {
        for (const char* text :
             {"A few words that are too long for one line", "Donaudampfschifffahrtsgesellschaft", "W W W W W W W W"}) {
            Part part{.kind = Part::Kind::Text, .width = 60, .text = text, .wrap = true};
            const QRectF ink = outlineOf(part).boundingRect();
            QVERIFY(ink.width() <= 60 && ink.height() > 2 * part.fontSize && ink.bottom() <= reachOf(part).bottom);
            QVERIFY(ink.top() >= -part.height / 2);
            part.wrap = false;
            QVERIFY(outlineOf(part).boundingRect().width() > 120);
        }
    }
};

BRICKLOOP_SUITE(LookTest)

} // namespace brickloop

#include "LookTest.moc"
