#include "gamecore/autopilot/WorkerPool.h"

#include <chrono>

namespace brickloop {
namespace {

int poolSize(int threads)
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

WorkerPool::WorkerPool(const LevelAnalysis& analysis, int threads, const IsCancelled& isStopped)
    : m_barrier(poolSize(threads))
{
    m_workers.emplace_back(analysis, isStopped);
    for (int index = 1; index < poolSize(threads); ++index) {
        m_threads.emplace_back([this, &worker = m_workers.emplace_back(m_workers.front())] {
            for (m_barrier.arrive_and_wait(); m_task; m_barrier.arrive_and_wait())
                work(worker);
        });
    }
}

WorkerPool::~WorkerPool()
{
    m_task = nullptr;
    m_barrier.arrive_and_wait();
}

void WorkerPool::work(SearchWorker& worker)
{
    for (int index = m_next++; index < m_count; index = m_next++)
        (*m_task)(worker, index);
    m_barrier.arrive_and_wait();
}

void WorkerPool::forEach(int count, const Task& task)
{
    m_task = &task;
    m_count = count;
    m_next = 0;
    m_barrier.arrive_and_wait();
    work(localWorker());
}

std::vector<Rollout> WorkerPool::play(const std::vector<RolloutRequest>& requests)
{
    std::vector<Rollout> rollouts(requests.size());
    forEach(static_cast<int>(requests.size()),
            [&](SearchWorker& worker, int index) { rollouts[index] = worker.play(requests[index]); });
    return rollouts;
}

CoverageTracker WorkerPool::coverageTracker() const
{
    CoverageTracker all = m_workers.front().coverageTracker;
    for (const SearchWorker& worker : m_workers)
        all.add(worker.coverageTracker);
    return all;
}

} // namespace brickloop
