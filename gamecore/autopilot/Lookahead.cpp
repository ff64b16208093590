#include "gamecore/autopilot/Lookahead.h"

namespace brickloop {
namespace {

constexpr int shortestAdvance = 80;
constexpr int longestAdvance = 480;

} // namespace

Lookahead::Lookahead(WaypointPtr start, Step step, std::size_t bytes)
    : m_step(step),
      m_bytes(bytes),
      m_line{std::move(start)},
      m_advance(shortestAdvance),
      m_record(m_line.front()->standing.progress)
{
}

int Lookahead::ticksOf(const WaypointPtr& waypoint) const
{
    return waypoint->world.ticks - m_line.front()->world.ticks;
}

std::vector<Sortie> Lookahead::plan(const Controls& controls, Random& random) const
{
    constexpr int failuresBeforeRisk = 8;
    const bool isTimed = m_step == Step::Time;
    const int count = (isTimed ? 6 : 128) * (1 + std::min(m_failures, 4));
    const int now = ticksOf(m_line.back());
    std::vector<Sortie> sorties;
    for (int index = 0; index < count; ++index) {
        // The longest first, so that the threads end together.
        const int branchTime = isTimed ? now - m_advance * 3 * std::max(0, count - 2 - index) / (2 * count) : now;
        const WaypointPtr& from =
            *std::ranges::lower_bound(m_line, branchTime, {}, [&](const WaypointPtr& each) { return ticksOf(each); });
        Sortie sortie{.from = from,
                      .style = isTimed ? controls.varyStyle(m_line.back()->style, from->world, random)
                                       : controls.inventTapping(from->world, random),
                      .seed = drawSeed(random),
                      .ticks = now + m_advance - ticksOf(from),
                      .stride = isTimed ? 24 : longestPlay,
                      .isReckless = m_failures % failuresBeforeRisk == failuresBeforeRisk - 1,
                      .endsAtTiles = !isTimed};
        sorties.push_back(std::move(sortie));
    }
    fitToMemory(sorties, m_bytes / 2);
    return sorties;
}

std::vector<Rollout> Lookahead::playRound(Crew& crew, Random& random)
{
    const std::vector<Sortie> sorties = plan(crew.captain().controls, random);
    std::vector<Rollout> rollouts = crew.play(sorties);
    int best = -1;
    for (int index = 0; index < std::ssize(rollouts); ++index)
        if (const Rollout& rollout = rollouts[index];
            rollout.end == Rollout::End::Open && !rollout.waypoints.empty() &&
            (best < 0 || !rollouts[best].waypoints.back()->standing.isAheadOf(rollout.waypoints.back()->standing)))
            best = index;
    if (best < 0)
        retreat();
    else
        follow(sorties[best], rollouts[best]);
    return rollouts;
}

void Lookahead::follow(const Sortie& sortie, const Rollout& rollout)
{
    const double progress = rollout.waypoints.back()->standing.progress;
    const bool hasGained = progress > m_line.back()->standing.progress;
    m_advance = std::clamp(hasGained ? m_advance * 2 / 3 : m_advance * 9 / 8, shortestAdvance, longestAdvance);
    m_record = std::max(m_record, progress);
    while (m_line.back() != sortie.from)
        m_line.pop_back();
    m_line.insert(m_line.end(), rollout.waypoints.begin(), rollout.waypoints.end());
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

/// Drops every other waypoint of the older half, when the line takes too much memory.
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
    for (const WaypointPtr& waypoint : safeWaypoints(rollout)) {
        if (waypoint->standing.progress <= m_record)
            continue;
        m_record = waypoint->standing.progress;
        while (m_line.size() > 1 && ticksOf(m_line.back()) >= ticksOf(waypoint))
            m_line.pop_back();
        m_line.push_back(waypoint);
        m_failures = 0;
        thinOut();
    }
}

} // namespace brickloop
