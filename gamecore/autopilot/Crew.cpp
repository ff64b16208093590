#include "gamecore/autopilot/Crew.h"

#include <chrono>

namespace brickloop {
namespace {

int crewSize(int threads)
{
    constexpr int most = 64;
    return std::clamp(threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency()), 1, most);
}

} // namespace

IsCancelled deadlineOf(const Effort& effort)
{
    return [began = std::chrono::steady_clock::now(), seconds = effort.seconds, isCancelled = effort.isCancelled] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() >= seconds ||
               (isCancelled && isCancelled());
    };
}

Crew::Crew(const Briefing& briefing, int threads, const IsCancelled& isStopped) : m_meeting(crewSize(threads))
{
    m_pilots.emplace_back(briefing, isStopped);
    for (int index = 1; index < crewSize(threads); ++index) {
        m_threads.emplace_back([this, &pilot = m_pilots.emplace_back(m_pilots.front())] {
            for (m_meeting.arrive_and_wait(); m_task; m_meeting.arrive_and_wait())
                work(pilot);
        });
    }
}

Crew::~Crew()
{
    m_task = nullptr;
    m_meeting.arrive_and_wait();
}

void Crew::work(Pilot& pilot)
{
    for (int index = m_next++; index < m_count; index = m_next++)
        (*m_task)(pilot, index);
    m_meeting.arrive_and_wait();
}

void Crew::forEach(int count, const Task& task)
{
    m_task = &task;
    m_count = count;
    m_next = 0;
    m_meeting.arrive_and_wait();
    work(captain());
}

std::vector<Rollout> Crew::play(const std::vector<Sortie>& sorties)
{
    std::vector<Rollout> rollouts(sorties.size());
    forEach(static_cast<int>(sorties.size()),
            [&](Pilot& pilot, int index) { rollouts[index] = pilot.play(sorties[index]); });
    return rollouts;
}

Survey Crew::survey() const
{
    Survey all = m_pilots.front().survey;
    for (const Pilot& pilot : m_pilots)
        all.add(pilot.survey);
    return all;
}

} // namespace brickloop
