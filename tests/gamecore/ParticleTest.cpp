#include "gamecore/compile/Compile.h"
#include "gamecore/draw/Reach.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/TimeMachine.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/Pictures.h"
#include "tests/gamecore/SavedJson.h"

namespace brickloop {

class ParticleTest : public QObject {
    Q_OBJECT

    /// A sprite at 300, 200 whose drawing is one emitter. Its particles all live and fly alike, unless `settings` say.
    static Game emitting(const std::string& settings, const std::string& tracks = "", const std::string& rules = "")
    {
        Game game = playableGame(fmt::format(R""("drawings": [
            {{"name": "Jet", "parts": [{{"name": "E", "kind": "emitter", "speedVariation": 0, "lifeVariation": 0,
                "sizeVariation": 0, "opacityCurve": "0 1", {}}}], "storyboards": [{{"name": "Run", "tracks": [{}]}}]}},
            {{"name": "Brick", "width": 40, "height": 20,
              "parts": [{{"name": "Face", "kind": "rectangle", "width": 40, "height": 20, "fill": "#ff0000"}}]}}],
            "types": [{{"name": "Jet", "drawing": "Jet", "storyboard": "Run", "rules": [{}]}}])"",
                                             settings, tracks, rules));
        put(game, {.type = "Jet", .x = 300, .y = 200});
        return game;
    }

    static std::vector<Particle> particlesOf(const Play& play)
    {
        std::vector<Particle> all;
        const DrawList list = Artist().drawWorld(*play.program, play.world);
        for (const DrawItem& item : list.items)
            std::ranges::copy(list.pictureOf(item)->particles, std::back_inserter(all));
        return all;
    }

    static std::vector<Particle> particlesAfter(const Game& game, int ticks)
    {
        Play play(game);
        play.run(ticks);
        return particlesOf(play);
    }

    static Vec2 middleOf(const std::vector<Particle>& particles)
    {
        Vec2 sum;
        for (const Particle& particle : particles)
            sum += {particle.x, particle.y};
        return sum / static_cast<double>(particles.size());
    }

    /// A ball that breaks a brick from a side. The brick's explosion is "Jet".
    static Game brickHitFrom(Vec2 side, const std::string& settings)
    {
        Game game = emitting(settings);
        game.types = playableGame(R""("types": [{"name": "Ball", "shape": {"kind": "circle", "radius": 4}},
            {"name": "Brick", "drawing": "Brick", "explosion": "Jet", "shape": {"kind": "box", "width": 40, "height": 20},
             "rules": [{"when": {"kind": "collision", "with": "Ball"}, "do": [{"kind": "destroy"}]}]}])"")
                         .types;
        game.levels[0].edit().layers[0].placements = {};
        put(game, {.type = "Brick", .x = 300, .y = 200});
        put(game, {.type = "Ball",
                   .x = 300 + 30 * side.x,
                   .y = 200 + 20 * side.y,
                   .direction = (-side).angle(),
                   .speed = 600});
        return game;
    }

private Q_SLOTS:
    void aBurstAndARateGiveTheirNumbers()
    {
        const Game burst = emitting(R""("burst": 25, "life": 0.5)"");
        QCOMPARE(particlesAfter(burst, 0).size(), 25U);
        QCOMPARE(particlesAfter(burst, 29).size(), 25U);
        QCOMPARE(particlesAfter(burst, 31).size(), 0U);
        for (const int rate : {7, 100, 1234})
            for (const int ticks : {60, 200})
                COMPARE_NEAR(std::ssize(particlesAfter(emitting(fmt::format(R""("rate": {})"", rate)), ticks)), rate,
                             2);
    }

    void particlesFlyAsTheirSettingsSay()
    {
        const Particle thrown =
            particlesAfter(emitting(R""("burst": 1, "direction": 0, "spread": 0, "speed": 100, "gravity": 200)""), 30)
                .at(0);
        COMPARE_NEAR(thrown.x, 350, 0.01);
        COMPARE_NEAR(thrown.y, 225, 0.01);
        const Particle braked =
            particlesAfter(emitting(R""("burst": 1, "spread": 0, "speed": 100, "drag": 2)""), 30).at(0);
        COMPARE_NEAR(braked.y, 200 - 50 * (1 - std::exp(-1.0)), 0.01);
        for (const Particle& each : particlesAfter(emitting(R""("burst": 50, "direction": 90, "spread": 40)""), 30))
            COMPARE_NEAR(Vec2(each.x - 300, each.y - 200).angle(), 90, 20.1);
        for (const Particle& each :
             particlesAfter(emitting(R""("burst": 50, "shape": "ring", "width": 60, "height": 60)""), 0))
            COMPARE_NEAR(Vec2(each.x - 300, each.y - 200).length(), 30, 0.01);
        const Transform streak =
            particlesAfter(emitting(R""("burst": 1, "spread": 0, "size": 4, "stretch": 0.2)""), 10).at(0).transform();
        COMPARE_NEAR(streak.xAxis.angle(), -90, 0.1);
        COMPARE_NEAR(streak.xAxis.length() / streak.yAxis.length(), (4 + 100 * 0.2) / 4, 0.01);
    }

    void curvesAndColoursRunOverALife()
    {
        Game game = emitting(R""("burst": 1, "size": 32, "sizeCurve": "0 1, 1 0", "colors": "0 #ff0000, 1 #0000ff")"");
        game.drawings[0].edit().parts[0].emitter.edit().opacityCurve = must(Curve::parse("1 0.2, 0 1"));
        const Particle halfway = particlesAfter(game, 30).at(0);
        COMPARE_NEAR(halfway.axes[0], 0.5, 0.01);
        COMPARE_NEAR(halfway.color.red, 128, 2);
        COMPARE_NEAR(halfway.color.blue, 127, 2);
        COMPARE_NEAR(halfway.color.alpha, 153, 2);
        QVERIFY(savedAndRead(game) == game);
        for (const char* wrong : {"", "0", "0 1,", "0 2", "2 0", "0 1 1", "a b", "0 nan"})
            VERIFY_CONTAINS(errorOf(Curve::parse(wrong)), "Each point is");
        VERIFY_CONTAINS(errorOf(Gradient::parse("0 red")), "a colour");
    }

    void aCurveNeverPassesItsPoints()
    {
        QVERIFY(rc::check([] {
            const Curve curve{{{0, anyNumber(0, 1)},
                               {anyNumber(0, 0.5), anyNumber(0, 1)},
                               {anyNumber(0.5, 1), anyNumber(0, 1)},
                               {1, anyNumber(0, 1)}}};
            const auto& [from, to] = std::pair(curve.points[1], curve.points[2]);
            const double value = curve.at(std::lerp(from.at, to.at, anyNumber(0.01, 0.99)));
            RC_ASSERT(from.at == to.at || (value >= std::min(from.value, to.value) - 1e-9 &&
                                           value <= std::max(from.value, to.value) + 1e-9));
            RC_ASSERT(must(Curve::parse(curve.text())) == curve);
        }));
    }

    void aParticleKeepsTheEmittersSettingsAtItsBirth()
    {
        const Game moved = emitting(R""("rate": 60, "speed": 0)"",
                                    R""({"part": "E", "property": "x", "keys": [{"time": 1, "value": 120}]})"");
        const std::vector<Particle> line = particlesAfter(moved, 60);
        COMPARE_NEAR(std::ranges::min(line, {}, &Particle::x).x, 301, 1.01);
        COMPARE_NEAR(std::ranges::max(line, {}, &Particle::x).x, 419, 1.01);
        const Game stopped = emitting(
            R""("rate": 60)"",
            R""({"part": "E", "property": "rate", "keys": [{"time": 0.5, "value": 0, "easing": "discrete"}]})"");
        QCOMPARE(particlesAfter(stopped, 45).size(), 30U);
        const Game bursts = emitting(
            R""("burst": 3)"",
            R""({"part": "E", "property": "burst", "keys": [{"time": 0.25, "value": 10}, {"time": 0.5, "value": 20}]})"");
        QCOMPARE(particlesAfter(bursts, 14).size(), 3U);
        QCOMPARE(particlesAfter(bursts, 15).size(), 13U);
        QCOMPARE(particlesAfter(bursts, 50).size(), 33U);
    }

    void aMovingSpriteLeavesATrailThatOutlivesIt()
    {
        Game game = emitting(R""("rate": 60, "speed": 0)"", "",
                             R""({"when": {"kind": "every", "seconds": "1"}, "do": [{"kind": "destroy"}]})"");
        Play play(game);
        play.world.sprites[0].setVelocity({120, 0});
        play.run(30);
        COMPARE_NEAR(middleOf(particlesOf(play)).x, 330, 1);
        QCOMPARE(play.world.poseHistories.at(1).points.size(), 2U);
        // Nothing lies along a jump.
        play.world.sprites[0].jumpTo({100, 400});
        play.run(20);
        QVERIFY(std::ranges::all_of(particlesOf(play),
                                    [](const Particle& each) { return each.y == 200 || each.y == 400; }));
        play.run(40);
        QCOMPARE(play.count("Jet"), 0);
        COMPARE_NEAR(std::ssize(particlesOf(play)), 30, 1);
        play.run(40);
        QVERIFY(play.world.poseHistories.empty());

        game.drawings[0].edit().parts[0].emitter.edit().follows = true;
        Play followed(game);
        followed.world.sprites[0].setVelocity({120, 0});
        followed.run(30);
        COMPARE_NEAR(middleOf(particlesOf(followed)).x, 360, 0.01);
    }

    void aChangingRateGivesItsNumberEvenly()
    {
        for (const auto& [from, to] : {std::pair(10, 0), {0, 10}, {9, 3}, {200, 0}}) {
            const Game game = emitting(
                fmt::format(R""("rate": {}, "life": 9, "speed": 0)"", from),
                fmt::format(R""({{"part": "E", "property": "rate", "keys": [{{"time": 4, "value": {}}}]}})"", to));
            for (const int seconds : {1, 2, 3, 4})
                COMPARE_NEAR(std::ssize(particlesAfter(game, 60 * seconds)),
                             from * seconds + (to - from) * seconds * seconds / 8.0, 3);
        }
    }

    void aBurstFollowsTheTimingOfItsTrack()
    {
        const auto keyed = [](const std::string& timing) {
            return emitting(
                R""("life": 9, "speed": 0)"",
                withText(R""({"part": "E", "property": "burst", "keys": [{"time": 0.5, "value": 10}], $})"", timing));
        };
        QCOMPARE(particlesAfter(keyed(R""("repeat": 4)""), 200).size(), 40U);
        QCOMPARE(particlesAfter(keyed(R""("groups": [{"begin": 1}])""), 89).size(), 0U);
        QCOMPARE(particlesAfter(keyed(R""("groups": [{"begin": 1}])""), 90).size(), 10U);
        Game looped = keyed(R""("hold": true)"");
        looped.drawings[0].edit().storyboards[0].timing.forever = true;
        QCOMPARE(particlesAfter(looped, 100).size(), 30U);
        looped.drawings[0].edit().storyboards[0].timing.reverse = true;
        QCOMPARE(particlesAfter(looped, 100).size(), 20U);
    }

    void aConditionSwitchesEmissionAndSparesLivingParticles()
    {
        Play play(emitting(R""("burst": 100, "rate": 60, "shownIf": "self.x > 350")""));
        play.run(120);
        QCOMPARE(particlesOf(play).size(), 0U);
        play.world.sprites[0].jumpTo({400, 200});
        play.run(10);
        COMPARE_NEAR(std::ssize(particlesOf(play)), 110, 1);
        play.world.sprites[0].jumpTo({300, 200});
        play.run(20);
        COMPARE_NEAR(std::ssize(particlesOf(play)), 110, 1);
        play.run(60);
        QCOMPARE(particlesOf(play).size(), 0U);
    }

    void particlesBeginWhenASpriteChangesToTheirDrawing()
    {
        Play play(emitting(R""("burst": 100, "rate": 60)""));
        play.world.sprites[0].drawing = 1;
        play.run(120);
        play.world.sprites[0].drawing = 0;
        play.run(10);
        COMPARE_NEAR(std::ssize(particlesOf(play)), 110, 1);
    }

    void aTrailStaysAsItWasWhenItsSpriteGoes()
    {
        const std::string dies = R""({"when": {"kind": "every", "seconds": "0.5"}, "do": [{"kind": "destroy"}]})"";
        const Game conditional = emitting(R""("rate": 60, "shownIf": "self.x > 0")"", "", dies);
        COMPARE_NEAR(std::ssize(particlesAfter(conditional, 40)), 30, 1);
        Game played = emitting(
            R""("burst": 0)"", R""({"part": "E", "property": "burst", "keys": [{"time": 0.1, "value": 9}]})"",
            dies + R""(, {"when": {"kind": "created"}, "do": [{"kind": "play-storyboard", "storyboard": "Run"}]})"");
        played.types[0].edit().storyboard.clear();
        QCOMPARE(particlesAfter(played, 40).size(), 9U);
        Play faded(conditional);
        faded.world.sprites[0].opacity = 0;
        faded.run(40);
        QCOMPARE(particlesOf(faded).size(), 0U);
    }

    void particlesAddNothingToACheckpoint()
    {
        Play few(emitting(R""("rate": 1)""));
        Play many(emitting(R""("rate": 50000)""));
        few.run(90);
        many.run(90);
        COMPARE_NEAR(std::ssize(particlesOf(many)), 50'000, 50);
        QCOMPARE(many.world.bytes(), few.world.bytes());
        QCOMPARE(many.world.hash(), few.world.hash());
    }

    void seekingEqualsPlaying()
    {
        Game game = emitting(
            R""("rate": 200, "particle": "star", "spin": 300, "gravity": 90, "blend": "add")"",
            R""({"part": "E", "property": "direction", "forever": true, "keys": [{"time": 0.7, "value": 270}]})"",
            R""({"when": {"kind": "every", "seconds": "0.4"}, "do": [{"kind": "play-effect", "effect": "Jet"}]})"");
        game.types[0].edit().behaviours = {{"gravity"}, {"edges", {{"policy", "bounce"}}}};
        Play play(game);
        TimeMachine machine = must(TimeMachine::fromReplay(play.program, {.runs = {{200}}}));
        machine.work();
        Stills playing;
        std::vector<QImage> frames;
        for (int tick = 0; tick < 200; ++tick, play.run(1))
            frames.push_back(playing.world(*play.program, play.world, 0.5));
        for (const int tick : {199, 3, 150, 61, 60}) {
            machine.seek(tick);
            machine.work();
            QCOMPARE(Stills().world(machine.program(), machine.world(), 0.5), frames[tick]);
        }
        QVERIFY(frames[60] != frames[61]);
    }

    void aSpriteShowsWhatItsDrawingDoesAtThatTime()
    {
        const Game game = emitting(R""("burst": 30, "rate": 90, "particle": "puff", "spin": 90)"",
                                   R""({"part": "E", "property": "y", "keys": [{"time": 2, "value": 50}]})"");
        Play play(game);
        play.run(42);
        Stills alone;
        alone.background = game.levels[0]->background;
        const QImage drawn = alone.drawing(game, game.drawings[0], 0, 0.7, {-300, -200, 340, 280});
        COMPARE_NEAR(largestDifference(drawn, pictureOf(play)), 0, 2);
    }

    void eachEffectDiffersWithoutUsingTheGamesRandomNumbers()
    {
        const std::string rule =
            R""({"when": {"kind": "every", "seconds": "1"}, "do": [{"kind": "play-effect", "effect": "Jet"}]})"";
        Game game = emitting(R""("burst": 4, "life": 0.5)"", "", rule);
        Play play(game);
        play.run(75);
        const std::vector<Particle> first = particlesOf(play);
        QCOMPARE(first.size(), 4U);
        play.run(60);
        QVERIFY((middleOf(particlesOf(play)) - middleOf(first)).length() > 0.1);
        Play without(emitting(R""("burst": 4)""));
        without.run(135);
        QCOMPARE(play.world.random.state(), without.world.random.state());
    }

    void anEffectLastsUntilItsLastParticleIsGone()
    {
        Game game = brickHitFrom({0, 1}, R""("rate": 60, "life": 0.5)"");
        game.drawings[0].edit().storyboards[0].timing.duration = 0.25;
        Play play(game);
        play.run(31);
        QCOMPARE(particlesOf(play).size(), 15U);
        play.run(14);
        QCOMPARE(play.world.effects.size(), 1U);
        play.run(2);
        QVERIFY(play.world.effects.empty());
    }

    void shardsBeginAsTheWholeAndGoTheWayOfTheHit()
    {
        const std::string shards =
            R""("particle": "shards", "drawing": "Brick", "width": 40, "height": 20, "burst": 12, "push": 1)"";
        const Game game = emitting(shards);
        const QImage whole = Stills().drawing(game, game.drawings[0], 0, 0, Rect::around({}, {60, 40}));
        QVERIFY(whole.pixelColor(12, 12).red() > 250 && whole.pixelColor(47, 27).alpha() > 180);
        QCOMPARE(whole.pixelColor(5, 20).alpha(), 0);
        for (const Vec2 side : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
            const Vec2 drift = middleOf(particlesAfter(brickHitFrom(side, shards), 31)) - Vec2{300, 200};
            COMPARE_NEAR((drift + side * 50).length(), 0, 15);
        }
    }

    void aParticleIsAnyDrawingAndPlaysItsStoryboard()
    {
        Game game = emitting(R""("particle": "drawing", "drawing": "Brick", "burst": 1, "speed": 0, "size": 80)"");
        game.drawings[1].edit().storyboards = {
            {"Cool",
             {},
             {{"Face",
               "fill",
               {},
               {{.time = 0.5, .easing = Easing::Discrete, .value = Paint::solid({0, 0, 255})},
                {.time = 1, .value = Paint::solid({0, 0, 255})}}}}}};
        const auto colorAt = [&](double time) {
            return Stills().drawing(game, game.drawings[0], -1, time, Rect::around({}, {100, 60})).pixelColor(14, 14);
        };
        QCOMPARE(colorAt(0.2), Qt::red);
        QCOMPARE(colorAt(0.8), Qt::blue);
        game.drawings[0].edit().parts[0].emitter.edit().drawing = "Jet";
        QCOMPARE(colorAt(0.2).alpha(), 0);
        game.drawings[0].edit().parts[0].emitter.edit().drawing = "Gone";
        VERIFY_CONTAINS(errorOf(compileShared(game)), "no drawing “Gone”");
    }

    void nothingFliesBeyondTheDrawingsReach()
    {
        QVERIFY(rc::check([] {
            const Game game = emitting(fmt::format(
                R""("burst": 20, "rate": 30, "shape": "box", "speed": {}, "gravity": {}, "drag": {}, "stretch": {}, "size": {})"",
                anyNumber(-90, 90), anyNumber(-90, 90), anyNumber(0, 5), anyNumber(0, 0.3), anyNumber(1, 30)));
            for (const Particle& each : particlesAfter(game, anyInteger(0, 70)))
                RC_ASSERT(Vec2(each.x - 300, each.y - 200).length() + 16 * each.transform().xAxis.length() <=
                          furthestReach(*game.drawings[0]));
        }));
    }
};

BRICKLOOP_SUITE(ParticleTest)

} // namespace brickloop

#include "ParticleTest.moc"
