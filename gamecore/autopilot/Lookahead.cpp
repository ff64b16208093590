#include "gamecore/autopilot/Lookahead.h"

namespace brickloop {
namespace {

constexpr int shortestAdvance = 80;
constexpr int longestAdvance = 480;

} // namespace

Lookahead::Lookahead(SnapshotPtr start, Step step, std::size_t bytes)
    : m_step(step),
      m_bytes(bytes),
      m_line{std::move(start)},
      m_advance(shortestAdvance),
      m_record(m_line.front()->evaluation.progress)
{
}

int Lookahead::ticksOf(const SnapshotPtr& snapshot) const
{
    return snapshot->world.ticks - m_line.front()->world.ticks;
}

std::vector<RolloutRequest> Lookahead::plan(const Controls& controls, Random& random) const
{
    constexpr int failuresBeforeRisk = 8;
    const bool isTimed = m_step == Step::Time;
    const int count = (isTimed ? 6 : 128) * (1 + std::min(m_failures, 4));
    const int now = ticksOf(m_line.back());
    std::vector<RolloutRequest> requests;
    for (int index = 0; index < count; ++index) {
        // The longest first, so that the threads end together.
        const int branchTime = isTimed ? now - m_advance * 3 * std::max(0, count - 2 - index) / (2 * count) : now;
        const SnapshotPtr& from =
            *std::ranges::lower_bound(m_line, branchTime, {}, [&](const SnapshotPtr& each) { return ticksOf(each); });
        RolloutRequest request{.from = from,
                               .style = isTimed ? controls.varyStyle(m_line.back()->style, from->world, random)
                                                : controls.inventTapping(from->world, random),
                               .seed = drawSeed(random),
                               .ticks = now + m_advance - ticksOf(from),
                               .stride = isTimed ? 24 : longestPlay,
                               .ignoresSetbacks = m_failures % failuresBeforeRisk == failuresBeforeRisk - 1,
                               .endsAtTiles = !isTimed};
        requests.push_back(std::move(request));
    }
    fitToMemory(requests, m_bytes / 2);
    return requests;
}

std::vector<Rollout> Lookahead::playRound(WorkerPool& pool, Random& random)
{
    const std::vector<RolloutRequest> requests = plan(pool.localWorker().controls, random);
    std::vector<Rollout> rollouts = pool.play(requests);
    int best = -1;
    for (int index = 0; index < std::ssize(rollouts); ++index)
        if (const Rollout& rollout = rollouts[index];
            rollout.end == Rollout::End::Open && !rollout.snapshots.empty() &&
            (best < 0 || !rollouts[best].snapshots.back()->evaluation.isAheadOf(rollout.snapshots.back()->evaluation)))
            best = index;
    if (best < 0)
        retreat();
    else
        follow(requests[best], rollouts[best]);
    return rollouts;
}

void Lookahead::follow(const RolloutRequest& request, const Rollout& rollout)
{
    const double progress = rollout.snapshots.back()->evaluation.progress;
    const bool hasGained = progress > m_line.back()->evaluation.progress;
    m_advance = std::clamp(hasGained ? m_advance * 2 / 3 : m_advance * 9 / 8, shortestAdvance, longestAdvance);
    m_record = std::max(m_record, progress);
    while (m_line.back() != request.from)
        m_line.pop_back();
    m_line.insert(m_line.end(), rollout.snapshots.begin(), rollout.snapshots.end());
    if (ticksOf(m_line.back()) > m_furthest + 2 * shortestAdvance)
        m_failures = 0;
    if (ticksOf(m_line.back()) > longestPlay)
        m_line.resize(1);
    thinOut();
}

void Lookahead::retreat()
{
    constexpr int mostDoublings = 12;
    m_furthest = m_failures == 0 ? ticksOf(m_line.back()) : std::max(m_furthest, ticksOf(m_line.back()));
    // Short steps back come up again and again, and longer ones ever more rarely.
    const int doublings = std::min(std::countr_zero(static_cast<unsigned>(++m_failures)) * 2, mostDoublings);
    const int goal = ticksOf(m_line.back()) - (shortestAdvance / 2 << doublings);
    while (m_line.size() > 1 && ticksOf(m_line.back()) > goal)
        m_line.pop_back();
    m_advance = std::max(shortestAdvance, m_advance / 2);
}

/// Drops every other snapshot of the older half, when the line takes too much memory.
void Lookahead::thinOut()
{
    if (m_line.size() * m_line.back()->bytes <= m_bytes / 2)
        return;
    for (std::size_t index = 1; index + 1 < m_line.size() && index <= m_line.size() / 2 + 1; index += 2)
        m_line[index] = nullptr;
    std::erase(m_line, nullptr);
}

void Lookahead::learn(const Rollout& rollout)
{
    if (m_step != Step::Time)
        return;
    for (const SnapshotPtr& snapshot : safeSnapshots(rollout)) {
        if (snapshot->evaluation.progress <= m_record)
            continue;
        m_record = snapshot->evaluation.progress;
        while (m_line.size() > 1 && ticksOf(m_line.back()) >= ticksOf(snapshot))
            m_line.pop_back();
        m_line.push_back(snapshot);
        m_failures = 0;
        thinOut();
    }
}

} // namespace brickloop
