#pragma once

#include "gamecore/autopilot/Pilot.h"

#include <atomic>
#include <barrier>
#include <deque>
#include <thread>

namespace brickloop {

/// Says true once the effort's time is up, counted from now, or it is cancelled.
IsCancelled deadlineOf(const Effort& effort);

/// The threads of a search, each with its Pilot. They work in rounds whose results keep their order, so that their
/// number and their timing change nothing.
class Crew {
public:
    using Task = std::function<void(Pilot& pilot, int index)>;

    Crew(const Briefing& briefing, int threads, const IsCancelled& isStopped);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// The pilot of the calling thread.
    Pilot& captain() { return m_pilots.front(); }
    /// Returns when the task has run for each index below `count`.
    void forEach(int count, const Task& task);
    std::vector<Rollout> play(const std::vector<Sortie>& sorties);
    Survey survey() const;

private:
    void work(Pilot& pilot);

    std::deque<Pilot> m_pilots;
    std::barrier<> m_meeting;
    /// Null tells the threads to end.
    const Task* m_task = nullptr;
    int m_count = 0;
    std::atomic<int> m_next = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace brickloop
