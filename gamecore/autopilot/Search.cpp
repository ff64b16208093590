#include "gamecore/autopilot/Search.h"

#include "gamecore/autopilot/Exhaustiveness.h"
#include "gamecore/autopilot/GoExplore.h"
#include "gamecore/autopilot/Lookahead.h"

namespace brickloop {

Search::Search(const LevelAnalysis& analysis, const Effort& effort, const IsCancelled& isStopped)
    : m_analysis(analysis),
      m_pool(analysis, effort.threads, isStopped),
      m_random(static_cast<std::uint64_t>(effort.seed))
{
    chooseStrategies(effort.bytes);
}

void Search::chooseStrategies(std::size_t bytes)
{
    SearchWorker& worker = m_pool.localWorker();
    if (Turns turns(m_analysis); turns.suitsLevel(worker)) {
        const bool isExhaustive = isTurnSearchExhaustive(m_analysis);
        bytes /= isExhaustive ? 1 : 2;
        auto search = std::make_unique<TurnSearch>(worker, std::move(turns), bytes);
        m_exhaustive = isExhaustive ? search.get() : nullptr;
        m_members.push_back({std::move(search), 16});
        if (isExhaustive)
            return;
    }
    const SnapshotPtr start = worker.snapshotOf(m_analysis.start);
    m_record = start->evaluation.value();
    const bool hasDestination = !m_analysis.goals.destinations.empty();
    const auto goExplore = [&](PlaceDetail detail) {
        return std::make_unique<GoExplore>(m_analysis, start, detail, bytes / 3);
    };
    if (m_analysis.isAboutBuilding())
        m_members.push_back({std::make_unique<Lookahead>(start, Lookahead::Step::Tiles, bytes / 6), 12});
    m_members.push_back(
        {std::make_unique<Lookahead>(start, Lookahead::Step::Time, bytes / 6), hasDestination ? 0.5 : 3});
    m_members.push_back({goExplore(PlaceDetail::Leader), hasDestination ? 4.0 : 1});
    m_members.push_back({goExplore(PlaceDetail::Surroundings), hasDestination ? 1 : 0.25});
}

void Search::noteRollout(const Rollout& rollout, const Member& member)
{
    constexpr std::size_t mostFaults = 20;
    if (rollout.end == Rollout::End::Won && !win)
        win = rollout.trail;
    if (rollout.end == Rollout::End::Fault && faults.size() < mostFaults &&
        std::ranges::none_of(faults, [&](const auto& known) { return known.first == rollout.fault; }))
        faults.emplace_back(rollout.fault, rollout.trail);
    for (const SnapshotPtr& snapshot : safeSnapshots(rollout)) {
        if (snapshot->evaluation.value() > m_record) {
            m_record = snapshot->evaluation.value();
            m_recordHolder = &member;
            m_workAtRecord = work;
        }
    }
    for (const Member& other : m_members)
        if (&other != &member)
            other.strategy->learn(rollout);
}

void Search::run(std::int64_t mostWork)
{
    // The strategy that last got further than all others has a larger share for a while.
    constexpr double bonus = 3;
    constexpr std::int64_t bonusWork = 30'000;
    while (!win && work < mostWork && !m_pool.localWorker().isStopped()) {
        Member& member = *std::ranges::min_element(
            m_members, {}, [](const Member& each) { return std::pair(each.strategy->isSpent(), each.clock); });
        if (member.strategy->isSpent())
            break;
        const std::int64_t before = work;
        for (const Rollout& rollout : member.strategy->playRound(m_pool, m_random)) {
            work += std::max(rollout.ticks, 1);
            noteRollout(rollout, member);
        }
        const bool isAhead = m_recordHolder == &member && work - m_workAtRecord < bonusWork;
        member.clock += static_cast<double>(work - before) / (member.share * (isAhead ? bonus : 1));
    }
    if (!win && m_exhaustive && m_exhaustive->hasTriedAll())
        positionsTried = m_exhaustive->positions();
}

} // namespace brickloop
