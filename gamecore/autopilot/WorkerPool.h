#pragma once

#include "gamecore/autopilot/SearchWorker.h"

#include <atomic>
#include <barrier>
#include <deque>
#include <thread>

namespace brickloop {

/// Says true once the effort's time is up, counted from now, or it is cancelled.
IsCancelled deadlineOf(const Effort& effort);

/// The threads of a search, each with its SearchWorker. They work in rounds whose results keep their order, so that
/// their number and their timing change nothing.
class WorkerPool {
public:
    using Task = std::function<void(SearchWorker& worker, int index)>;

    WorkerPool(const LevelAnalysis& analysis, int threads, const IsCancelled& isStopped);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    /// The worker of the calling thread.
    SearchWorker& localWorker() { return m_workers.front(); }
    /// Returns when the task has run for each index below `count`.
    void forEach(int count, const Task& task);
    std::vector<Rollout> play(const std::vector<RolloutRequest>& requests);
    CoverageTracker coverageTracker() const;

private:
    void work(SearchWorker& worker);

    std::deque<SearchWorker> m_workers;
    std::barrier<> m_barrier;
    /// Null tells the threads to end.
    const Task* m_task = nullptr;
    int m_count = 0;
    std::atomic<int> m_next = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace brickloop
