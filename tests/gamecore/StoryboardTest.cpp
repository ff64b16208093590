#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class StoryboardTest : public QObject {
    Q_OBJECT

    /// The progress of a linear track from 0 to 1 over its duration; -1 while it has no effect.
    static double progress(const Timing& timing, double seconds)
    {
        const Track track{.timing = timing,
                          .keys = {{.time = 0, .value = 0.0}, {.time = timing.duration, .value = 1.0}}};
        return std::get<double>(track.sample(-1.0, seconds));
    }

    static void verifyClock(const Timing& timing, const std::map<double, double>& expected)
    {
        for (const auto& [seconds, value] : expected)
            COMPARE_NEAR(progress(timing, seconds), value, 1e-9);
    }

    /// The seconds of a whole number of ticks, where rounding matters most.
    static double anyTicks(int low, int high) { return anyInteger(low, high) / 60.0; }

    static Timing anyTiming()
    {
        return {.begin = anyTicks(0, 1) * anyInteger(0, 30),
                .duration = anyTicks(10, 40),
                .speed = std::array{1.0, 1.0, 0.5, 2.0}.at(anyInteger(0, 3)),
                .repeat = 1.0 * anyInteger(1, 4),
                .reverse = anyInteger(0, 1) == 0,
                .hold = anyInteger(0, 1) == 0};
    }

    static std::optional<Part> posed(const Storyboard& storyboard, double seconds)
    {
        std::vector<Part> parts{{.name = "Dot"}};
        const std::optional<double> time = storyboard.passTime(seconds);
        if (time)
            storyboard.pose(parts, *time);
        return time ? std::optional(parts.front()) : std::nullopt;
    }

private Q_SLOTS:
    // The splines' values are those of Avalonia's KeySplineTests and wpf-test's DoubleKeySpline.
    void splinesGiveXamlValues()
    {
        const Track swing{
            .timing = {.forever = true, .reverse = true},
            .keys = {{.value = -2.5},
                     {5, Easing::Spline, {}, 0.1123555056179775, 0.657303370786517, 0.8370786516853934, 0.5, 2.5}}};
        for (const auto& [time, value] :
             {std::pair(0.0153932, -2.412235), {1.2655407, -0.371532}, {2.6158773, 0.396789}, {4.6495256, 1.801636}})
            COMPARE_NEAR(std::get<double>(swing.sample(0.0, 10 + time)), value, 0.01);

        const Track late{.timing = {.begin = 5, .duration = 2},
                         .keys = {{.value = 0.0}, {1.5, Easing::Spline, {}, 0, 0.5, 0.5, 1, 1.0}}};
        for (const auto& [time, value] : {std::pair(5.0, 0.0), {5.501, 0.708}, {6.001, 0.929}, {6.501, 1}, {7.001, 1}})
            COMPARE_NEAR(std::get<double>(late.sample(0.0, time)), value, 0.001);
    }

    // The values are those of wpf-test's timing tests.
    void clocksGiveXamlValues()
    {
        const Timing twice{.duration = 25, .repeat = 2, .reverse = true};
        verifyClock(twice, {{5, 0.2}, {25, 1}, {30, 0.8}, {50, 0}, {55, 0.2}, {75, 1}, {100, 0}, {110, 0}});
        QCOMPARE(twice.end(0), 100);
        verifyClock({.duration = 10, .repeat = 0.7}, {{6, 0.6}, {7, 0.7}, {9, 0.7}});
        verifyClock({.duration = 4, .repeatSeconds = 2}, {{1, 0.25}, {2, 0.5}, {3, 0.5}});
        verifyClock({.duration = 800, .speed = 2}, {{100, 0.25}, {400, 1}, {500, 1}});
        verifyClock({.duration = 100, .acceleration = 0.4}, {{10, 0.015625}, {20, 0.0625}, {40, 0.25}});
        verifyClock({.duration = 1000}, {{1000, 1}, {1100, 1}, {1200, 1}});
        verifyClock({.duration = 4, .hold = false}, {{3, 0.75}, {4, -1}, {7, -1}});

        const Storyboard parent{.timing = {.begin = 100},
                                .tracks = {{"Dot", "x", {.begin = 100}, {{.time = 400, .value = 1.0}}}}};
        QVERIFY(!posed(parent, 99));
        for (const auto& [time, value] : {std::pair(200, 0.0), {300, 0.25}, {500, 0.75}})
            COMPARE_NEAR(posed(parent, time).value().x, value, 1e-9);
    }

    void coloursBlendInSrgb()
    {
        const Track track{.keys = {{.time = 30, .value = Paint::solid({0, 0, 255})}}};
        const auto at = [&](double seconds) {
            return std::get<Paint>(track.sample(Paint::solid({255, 0, 0}), seconds)).color;
        };
        COMPARE_NEAR(at(15).red, 128, 1);
        COMPARE_NEAR(at(15).blue, 128, 1);
        for (int seconds = 0; seconds <= 30; ++seconds)
            COMPARE_NEAR(at(seconds).red + at(seconds).blue, 255, 1);
    }

    void keysPlayByTimeAndTheBaseShowsBeforeADiscreteOne()
    {
        const Game game =
            gameFromJson(R""("drawings": [{"name": "D", "storyboards": [{"tracks": [{"part": "Dot", "property": "y",
            "keys": [{"time": 2, "easing": "discrete", "value": 20}, {"time": 1, "easing": "discrete", "value": 10}]}]}]}])"");
        for (const auto& [time, value] : {std::pair(0.99, 0), {1, 10}, {1.99, 10}, {2, 20}})
            QCOMPARE(posed(game.drawings[0]->storyboards[0], time).value().y, value);
    }

    // Computed from the formulas of WPF's easing classes: in at 1/4, 1/2 and 3/4, then out and in-out at 1/4.
    void easingsGiveXamlValues()
    {
        const std::map<Easing, std::array<double, 5>> curves{
            {Easing::Quadratic, {0.062500, 0.250000, 0.562500, 0.437500, 0.125000}},
            {Easing::Cubic, {0.015625, 0.125000, 0.421875, 0.578125, 0.062500}},
            {Easing::Quartic, {0.003906, 0.062500, 0.316406, 0.683594, 0.031250}},
            {Easing::Quintic, {0.000977, 0.031250, 0.237305, 0.762695, 0.015625}},
            {Easing::Sine, {0.076120, 0.292893, 0.617317, 0.382683, 0.146447}},
            {Easing::Circle, {0.031754, 0.133975, 0.338562, 0.661438, 0.066987}},
            {Easing::Exponential, {0.101536, 0.268941, 0.544946, 0.455054, 0.134471}},
            {Easing::Back, {-0.161152, -0.375000, -0.108455, 1.108455, -0.187500}},
            {Easing::Elastic, {-0.054071, -0.128994, 0.170187, 0.829813, -0.064497}},
            {Easing::Bounce, {0.109375, 0.468750, 0.527344, 0.472656, 0.234375}}};
        for (const auto& [easing, values] : curves) {
            for (int quarter = 1; quarter <= 3; ++quarter)
                COMPARE_NEAR(ease(easing, EasingMode::In, quarter / 4.0), values.at(quarter - 1), 1e-6);
            COMPARE_NEAR(Keyframe{.easing = easing}.progress(0.25), values[3], 1e-6);
            COMPARE_NEAR(ease(easing, EasingMode::InOut, 0.25), values[4], 1e-6);
            for (const EasingMode mode : {EasingMode::In, EasingMode::Out, EasingMode::InOut})
                for (const double end : {0, 1})
                    COMPARE_NEAR(ease(easing, mode, end), end, 1e-9);
        }
    }

    void seekingEqualsPlaying()
    {
        QVERIFY(rc::check([] {
            Storyboard storyboard{.timing = anyTiming(), .tracks = {{"Dot", "x", anyTiming()}}};
            double time = 0;
            for (int count = anyInteger(1, 4); count > 0; --count) {
                time += anyTicks(1, 12);
                storyboard.tracks[0].keys.push_back(
                    {.time = time,
                     .easing = std::array{Easing::Linear, Easing::Discrete, Easing::Cubic}.at(anyInteger(0, 2)),
                     .value = anyNumber(-100, 100)});
            }
            double clock = 0;
            for (int tick = 1; tick <= 300; ++tick) {
                clock += tickSeconds;
                const std::optional<Part> played = posed(storyboard, clock);
                const std::optional<Part> sought = posed(storyboard, tick / 60.0);
                RC_ASSERT(played.has_value() == sought.has_value());
                RC_ASSERT(std::abs(played.value_or(Part()).x - sought.value_or(Part()).x) < 1e-6);
            }
        }));
    }

    void cueFiresOncePerPassAtAnyFrameRate()
    {
        QVERIFY(rc::check([] {
            Storyboard storyboard{.timing = anyTiming()};
            storyboard.cues = {{storyboard.timing.duration * anyInteger(0, 4) / 4, "Beep"}};
            const bool isSteady = anyInteger(0, 1) == 0;
            Random random(anyInteger(0, 1000));
            std::size_t fired = 0;
            for (double now = 0; now < storyboard.playingSeconds() + 1;) {
                const double next = now + (isSteady ? tickSeconds : random.between(0.001, 0.05));
                fired += storyboard.cuesDue(now, next).size();
                now = next;
            }
            RC_ASSERT(fired == static_cast<std::size_t>(storyboard.timing.repeat));
        }));
    }

    void cuesSoundInPlayForSpritesAndEffects()
    {
        const auto beeps = [](const std::string& action, double cue) {
            Game game = ruleGame(atStart(action));
            Storyboard& blink = game.drawings[1].edit().storyboards[0];
            blink.timing.forever = true;
            blink.cues = {{cue, "Beep"}};
            return Play(game).run(119).size();
        };
        for (const double cue : {0.0, 0.25, 0.5}) {
            QCOMPARE(beeps(R""({"kind": "play-storyboard", "storyboard": "Blink"})"", cue), cue < 0.5 ? 4U : 3U);
            QCOMPARE(beeps(R""({"kind": "play-effect", "effect": "Flash"})"", cue), 1U);
        }
    }
};

BRICKLOOP_SUITE(StoryboardTest)

} // namespace brickloop

#include "StoryboardTest.moc"
