#include "gamecore/playback/Pacer.h"

#include "gamecore/sim/Step.h"

namespace brickloop {

const Schema<Loop>& Loop::schema()
{
    static const Schema<Loop> fields{
        field("loop", &Loop::kind,
              "Fixed catches up in equal ticks. Variable takes one step of the elapsed time. Sleep takes one tick and "
              "waits; flat-out never waits.",
              {.choices = {"fixed", "variable", "sleep", "flat-out"}}),
        field("maxFps", &Loop::maxFps, "The most frames a second.", {.min = 1, .max = 1000})
            .onlyIf([](const Loop& loop) { return loop.kind != Kind::FlatOut; }),
        field("interpolate", &Loop::interpolates, "Draws between the last two ticks.").onlyIf([](const Loop& loop) {
            return loop.kind == Kind::Fixed;
        }),
        field("limitCatchUp", &Loop::limitsCatchUp, "Counts at most a quarter of a second for one frame.")
            .onlyIf([](const Loop& loop) { return loop.kind == Kind::Fixed || loop.kind == Kind::Variable; }),
    };
    return fields;
}

Pacer::Steps Pacer::plan(double elapsed)
{
    const double counted = loop.limitsCatchUp ? std::min(elapsed, catchUpSeconds) : elapsed;
    if (loop.kind == Loop::Kind::Variable)
        return {counted > 0 ? 1 : 0, counted};
    if (loop.kind != Loop::Kind::Fixed)
        return {1, tickSeconds};
    const double held = std::min(m_frozen, counted);
    m_frozen -= held;
    m_recovery -= counted - held;
    m_accumulator += counted - held;
    // The slack keeps frames of exactly one tick from alternating between none and two.
    const double ticks = std::floor(m_accumulator / tickSeconds + 1e-6);
    m_accumulator = std::max(0.0, m_accumulator - ticks * tickSeconds);
    return {static_cast<int>(ticks), tickSeconds};
}

void Pacer::freeze(double seconds)
{
    constexpr double recoverySeconds = 0.4;
    if (seconds > 0 && m_recovery <= 0)
        std::tie(m_frozen, m_recovery) = std::pair(seconds, recoverySeconds);
}

double Pacer::blend() const
{
    return loop.kind == Loop::Kind::Fixed && loop.interpolates ? m_accumulator / tickSeconds : 1;
}

} // namespace brickloop
