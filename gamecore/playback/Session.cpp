#include "gamecore/playback/Session.h"

#include <utility>

namespace brickloop {

Result<Session> Session::begin(std::shared_ptr<const Program> program, const Start& start,
                               std::optional<Shared<Replay>> replay)
{
    Session session;
    Result<World> world = startWorld(*program, start, &session.m_startEvents);
    if (!world)
        return failure(world.error());
    session.m_world = std::move(*world);
    session.m_program = std::move(program);
    session.m_replay = std::move(replay);
    if (session.m_replay)
        session.m_reader.emplace(session.m_program->game, **session.m_replay);
    return session;
}

std::vector<int> Session::advance(double seconds, const std::function<Input()>& readInput)
{
    std::vector<int> sounds = std::exchange(m_startEvents.sounds, {});
    m_unspent += std::min(seconds, catchUpSeconds);
    while (!isFinished() && m_unspent >= tickSeconds) {
        m_unspent -= tickSeconds;
        const Events events = step(*m_program, m_world, m_reader ? m_reader->next() : readInput());
        sounds.insert(sounds.end(), events.sounds.begin(), events.sounds.end());
    }
    return sounds;
}

} // namespace brickloop
