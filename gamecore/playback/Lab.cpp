#include "gamecore/playback/Lab.h"

#include <algorithm>

namespace brickloop {

Result<Lab> Lab::begin(std::shared_ptr<const Program> program, const Start& start, std::optional<Shared<Replay>> input,
                       const LabSetup& setup)
{
    Result<World> world = startWorld(*program, start);
    if (!world)
        return failure(world.error());
    Lab lab(ScriptedPlay(std::move(program), std::move(*world), std::move(input)));
    lab.setSetup(setup);
    return lab;
}

void Lab::setSetup(const LabSetup& setup)
{
    m_setup = setup;
    if (m_copies.size() != m_setup.copies.size()) {
        m_now = 0;
        m_copies.clear();
        for (const CopySetup& copy : m_setup.copies)
            m_copies.emplace_back(m_start, copy, static_cast<int>(m_copies.size()) + 1);
    }
    for (std::size_t index = 0; index < m_copies.size(); ++index) {
        m_copies[index].setSetup(m_setup.copies[index]);
        m_copies[index].jitter = m_setup.jitter;
        m_copies[index].simulatesPlayer = m_setup.simulatesPlayer;
        m_copies[index].tracedType = indexByName(game().types, m_setup.traced);
    }
}

void Lab::restart()
{
    m_copies.clear();
    setSetup(m_setup);
}

void Lab::advance(double seconds)
{
    if (isFinished())
        return;
    m_now = std::min(m_now + seconds, m_setup.seconds);
    for (LabCopy& copy : m_copies)
        copy.advanceTo(m_now);
}

void Lab::stall(double seconds)
{
    for (LabCopy& copy : m_copies)
        copy.stall(seconds);
}

bool Lab::isFinished() const
{
    return m_now >= m_setup.seconds || std::ranges::all_of(m_copies, &LabCopy::isFinished);
}

} // namespace brickloop
