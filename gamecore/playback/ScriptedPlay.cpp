#include "gamecore/playback/ScriptedPlay.h"

#include <cmath>

namespace brickloop {

double ticksIn(double seconds)
{
    const double ticks = seconds * ticksPerSecond;
    return std::abs(ticks - std::round(ticks)) < 1e-3 ? std::round(ticks) : ticks;
}

ScriptedPlay::ScriptedPlay(std::shared_ptr<const Program> program, World start, std::optional<Shared<Replay>> replay)
    : m_program(std::move(program)), m_world(std::move(start)), m_replay(std::move(replay))
{
    if (m_replay)
        m_reader.emplace(m_program->game, **m_replay);
}

void ScriptedPlay::step(double seconds, std::uint32_t alsoHeld)
{
    for (; m_reader && !m_reader->atEnd() && m_ticksRead <= ticksIn(m_seconds); ++m_ticksRead)
        m_input.add(m_reader->next());
    Input input = m_input.take();
    input.held |= alsoHeld;
    brickloop::step(m_unswept ? *m_unswept : *m_program, m_world, input, seconds);
    m_seconds += seconds;
}

void ScriptedPlay::setSweeps(bool sweeps)
{
    if (sweeps) {
        m_unswept.reset();
    } else if (!m_unswept) {
        Program program = *m_program;
        program.stepping = Stepping::OverlapOnly;
        m_unswept = std::make_shared<const Program>(std::move(program));
    }
}

bool ScriptedPlay::isFinished() const
{
    return m_world.isOver() ||
           (m_reader && m_reader->atEnd() && !m_input.isWaiting() && ticksIn(m_seconds) >= m_ticksRead);
}

} // namespace brickloop
