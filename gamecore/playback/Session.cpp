#include "gamecore/playback/Session.h"

#include "gamecore/base/Limits.h"

#include <utility>

namespace brickloop {

Result<Session> Session::begin(std::shared_ptr<const Program> program, const Start& start,
                               std::optional<Shared<Replay>> replay, const Loop& loop)
{
    Session session;
    Result<World> world = startWorld(*program, start, &session.m_startEvents);
    if (!world)
        return failure(world.error());
    session.m_world = std::move(*world);
    session.m_entries = std::move(session.m_startEvents.entries);
    session.m_program = std::move(program);
    session.m_replay = std::move(replay);
    session.m_pacer.loop = loop;
    if (session.m_replay)
        session.m_reader.emplace(session.m_program->game, **session.m_replay);
    return session;
}

std::vector<int> Session::advance(double seconds, const std::function<Input()>& readInput)
{
    std::vector<int> sounds = std::exchange(m_startEvents.sounds, {});
    if (isFinished())
        m_secondsSinceFinish += seconds;
    const Pacer::Steps steps = m_pacer.plan(seconds);
    // A game whose ticks are very slow runs late, so that the window still gets its turn.
    std::int64_t work = 0;
    for (int count = 0; count < steps.count && !isFinished() && work < limits::catchUpSteps; ++count) {
        const Events events = step(*m_program, m_world, m_reader ? m_reader->next() : readInput(), steps.seconds);
        work += events.steps;
        m_pacer.freeze(events.freeze);
        m_entries.insert(m_entries.end(), events.entries.begin(), events.entries.end());
        sounds.insert(sounds.end(), events.sounds.begin(), events.sounds.end());
    }
    return sounds;
}

} // namespace brickloop
