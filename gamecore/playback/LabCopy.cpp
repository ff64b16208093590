#include "gamecore/playback/LabCopy.h"

#include <algorithm>
#include <utility>

namespace brickloop {

namespace {

std::vector<Vec2> tracedPlaces(const World& world, int type, double fraction)
{
    constexpr std::size_t most = 8;
    std::vector<Vec2> places;
    for (const Sprite& sprite : world.sprites)
        if (sprite.type == type && places.size() < most)
            places.push_back(blend(sprite.previousPosition, sprite.position, fraction));
    return places;
}

} // namespace

LabCopy::LabCopy(const ScriptedPlay& play, const CopySetup& setup, int jitterSeed)
    : m_random(static_cast<std::uint64_t>(jitterSeed)), m_play(play), m_exact(play), m_shown(play.world())
{
    setSetup(setup);
}

void LabCopy::setSetup(const CopySetup& setup)
{
    m_setup = setup;
    m_pacer.loop = setup.loop;
    m_play.setSweeps(setup.sweeps);
}

void LabCopy::advanceTo(double now)
{
    m_now = now;
    while (m_due <= now && !isFinished()) {
        switch (m_phase) {
        case Phase::Waiting: beginFrame(); break;
        case Phase::Stepping: takeStep(); break;
        case Phase::Drawing: showFrame(); break;
        }
    }
}

void LabCopy::beginFrame()
{
    const double elapsed = m_due - m_frame.begun;
    m_stepsLeft = m_pacer.plan(elapsed);
    m_frame = {.begun = m_due, .elapsed = elapsed, .steps = m_stepsLeft.count, .leftOver = m_pacer.accumulator()};
    m_phase = Phase::Stepping;
}

// One step at a time, so that a frame of thousands of steps does not hold up the real machine too.
void LabCopy::takeStep()
{
    if (m_stepsLeft.count == 0 || m_play.isFinished()) {
        m_due += pictureCost / m_setup.machineSpeed;
        m_phase = Phase::Drawing;
        return;
    }
    --m_stepsLeft.count;
    m_due += stepCost / m_setup.machineSpeed;
    const std::uint32_t tap = simulatesPlayer ? Input::bitOf(0) : 0;
    m_play.step(m_stepsLeft.seconds, std::exchange(m_isTapDue, false) ? tap : 0);
    while (!m_exact.isFinished() && ticksIn(m_exact.seconds()) < ticksIn(m_play.seconds()))
        m_exact.step(tickSeconds, tap);
}

void LabCopy::showFrame()
{
    m_shown = m_play.world();
    m_blend = m_play.isFinished() ? 1 : m_pacer.blend();
    m_frame.shown = m_due;
    m_frame.gameSeconds = std::max(0.0, m_play.seconds() - (1 - m_blend) * tickSeconds);
    // A variable step ends between two ticks of the exact run.
    const double ahead = std::clamp(ticksIn(m_exact.seconds()) - ticksIn(m_play.seconds()), 0.0, 1.0);
    const Drift drift = measureDrift(m_shown, m_exact.world(), ahead);
    m_frame.drift = drift.pixels;
    m_frame.differences = drift.differences;
    m_frame.traced = tracedPlaces(m_shown, tracedType, m_blend);
    if (!m_frame.traced.empty() && !lastFrame().traced.empty()) {
        const Vec2 motion = m_frame.traced.front() - lastFrame().traced.front();
        m_frame.stride = motion.length();
        m_frame.height = lastFrame().height - motion.y;
    }
    m_isTapDue = true;
    m_frames.push_back(m_frame);
    // One older frame stays, so that a chart's line starts at its edge.
    while (m_frames.size() > 1 && m_frames[1].shown < m_due - historySeconds)
        m_frames.pop_front();

    m_due = std::max(m_due, m_frame.begun + m_setup.loop.framePeriod()) + m_random.between(0, jitter);
    m_phase = Phase::Waiting;
}

const LabFrame& LabCopy::lastFrame() const
{
    static const LabFrame none;
    return m_frames.empty() ? none : m_frames.back();
}

double LabCopy::accumulator() const
{
    if (m_setup.loop.kind != Loop::Kind::Fixed || isFinished())
        return 0;
    return m_frame.leftOver + m_now - m_frame.begun;
}

double LabCopy::framesPerSecond() const
{
    double seconds = 0;
    int count = 0;
    for (auto frame = m_frames.rbegin(); frame != m_frames.rend() && frame->elapsed > 0 && seconds < 1; ++frame) {
        seconds += frame->elapsed;
        ++count;
    }
    return count == 0 ? 0 : count / seconds;
}

} // namespace brickloop
