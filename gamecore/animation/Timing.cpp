#include "gamecore/animation/Timing.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace brickloop {

namespace {

/// Lets a clock that adds up sixtieths begin, repeat and end at the same tick as a seek to that time does.
constexpr double timingSlack = 1e-9;

/// Which there-and-back cycle a clock is in, and how far into it.
struct Phase {
    double cycle = 0;
    double time = 0;
};

Phase phaseAt(const Timing& timing, double seconds, double natural)
{
    const double length = timing.passLength(natural) * (timing.reverse ? 2 : 1);
    const double end = timing.end(natural);
    const bool hasEnded = seconds + timingSlack >= end;
    const double elapsed = std::max(0.0, (hasEnded ? end : seconds) - timing.begin) * timing.speed;
    if (length == 0 || std::isinf(length))
        return {0, length == 0 ? 0 : elapsed};
    // Ending exactly on a cycle's boundary holds the end of that cycle, not the start of the next.
    const double whole = std::round(elapsed / length);
    if (hasEnded && whole >= 1 && std::abs(elapsed / length - whole) < 1e-9)
        return {whole - 1, length};
    const double cycle = std::floor((elapsed + timingSlack * timing.speed / 2) / length);
    return {cycle, std::clamp(elapsed - cycle * length, 0.0, length)};
}

/// The rate rises evenly from rest, stays level, and falls evenly to rest.
double accelerated(const Timing& timing, double time, double pass)
{
    const double rising = timing.acceleration;
    const double falling = std::min(timing.deceleration, 1 - rising);
    if (rising + falling == 0 || pass == 0 || std::isinf(pass))
        return time;
    const double fraction = time / pass;
    const double rate = 2 / (2 - rising - falling);
    if (fraction < rising)
        return pass * rate * fraction * fraction / (2 * rising);
    if (fraction > 1 - falling)
        return pass * (1 - rate * (1 - fraction) * (1 - fraction) / (2 * falling));
    return pass * rate * (fraction - rising / 2);
}

} // namespace

double Timing::end(double natural) const
{
    if (forever)
        return std::numeric_limits<double>::infinity();
    return begin + (repeatSeconds > 0 ? repeatSeconds : passLength(natural) * (reverse ? 2 : 1) * repeat / speed);
}

std::optional<double> Timing::passTime(double seconds, double natural) const
{
    if (seconds + timingSlack < begin || (!hold && seconds + timingSlack >= end(natural)))
        return std::nullopt;
    const double pass = passLength(natural);
    const double time = phaseAt(*this, seconds, natural).time;
    return accelerated(*this, time > pass ? 2 * pass - time : time, pass);
}

int Timing::timesReached(double moment, double seconds, double natural) const
{
    const double pass = passLength(natural);
    if (seconds < begin || moment > pass)
        return 0;
    const Phase phase = phaseAt(*this, seconds, natural);
    const bool isReached = phase.time >= pass || accelerated(*this, phase.time, pass) >= moment;
    return static_cast<int>(std::min(phase.cycle, limits::magnitude)) + (isReached ? 1 : 0);
}

const Schema<Timing>& Timing::schema()
{
    const auto seconds = [] { return FieldOptions{.unit = "s", .min = 0, .max = longestStoryboard}; };
    static const Schema<Timing> fields{
        field("begin", &Timing::begin, "How long it waits before it starts. Below 0 it starts part way through.",
              {.unit = "s", .min = -longestStoryboard, .max = longestStoryboard}),
        field("duration", &Timing::duration, "The length of one pass; 0 ends it at the last keyframe.", seconds()),
        field("speed", &Timing::speed, "2 plays twice as fast.", {.min = 0.01, .max = 100}),
        field("repeat", &Timing::repeat, "How many times it plays.", {.min = 0.01, .max = 10000})
            .onlyIf([](const Timing& timing) { return !timing.forever && timing.repeatSeconds == 0; }),
        field("repeatSeconds", &Timing::repeatSeconds, "Repeats for this long; 0 goes by the count.", seconds())
            .onlyIf([](const Timing& timing) { return !timing.forever; }),
        field("forever", &Timing::forever, "Repeats without end."),
        field("reverse", &Timing::reverse, "Plays backwards after each pass."),
        field("hold", &Timing::hold, "Keeps the last values when it ends."),
        field("acceleration", &Timing::acceleration, "The share of a pass spent speeding up.", {.min = 0, .max = 1}),
        field("deceleration", &Timing::deceleration, "The share of a pass spent slowing down.", {.min = 0, .max = 1}),
    };
    return fields;
}

} // namespace brickloop
