#include "gamecore/autopilot/Stages.h"

#include "gamecore/autopilot/Places.h"

namespace brickloop {
namespace {

/// Whether doing nothing for a moment is safe. A search often escapes by a tick, which is no place to start from.
bool isCalm(SearchWorker& worker, const SnapshotPtr& snapshot)
{
    constexpr int ticks = 32;
    const Rollout idle = worker.play({.from = snapshot, .ticks = ticks, .stride = ticks});
    return idle.end == Rollout::End::Open && !idle.snapshots.empty() &&
           !isAirborne(worker.analysis, idle.snapshots.back()->world, idle.snapshots.back()->evaluation.leader);
}

} // namespace

bool Stages::suitLevel(const LevelAnalysis& analysis)
{
    return !analysis.goals.destinations.empty() && overlap(analysis.strikers, analysis.relevance.avatars);
}

Stages::Stages(SearchWorker& worker, std::span<const Input> win, std::size_t bytes) : m_analysis(worker.analysis)
{
    constexpr double shortestStage = 3;
    constexpr double samePlace = 1.25;
    constexpr int ticksBetweenTries = 6;
    World world = m_analysis.start;
    const SnapshotPtr first = worker.snapshotOf(world);
    m_stages.push_back({first->place().value_or(Vec2()), first});
    int lastTry = world.ticks;
    for (const Input& input : win) {
        m_stages.back().inputs.push_back(input);
        if (worker.advance(world, input) != Rollout::End::Open)
            break;
        const Evaluation evaluation = worker.evaluator.measure(world, 0, world.lastId);
        if (evaluation.leader < 0)
            continue;
        const Sprite& leader = world.sprites[evaluation.leader];
        m_end = leader.position;
        if (world.dialogue || world.ticks < lastTry + ticksBetweenTries ||
            isAirborne(m_analysis, world, evaluation.leader))
            continue;

        const auto isWithin = [&](int stage, double squares) {
            return m_stages[stage].start->evaluation.situation == evaluation.situation &&
                   squaresTo(stage, leader) < squares;
        };
        // Coming back to a stage's start makes all since then a detour.
        int kept = 0;
        while (kept < count() && !isWithin(kept, samePlace))
            ++kept;
        if (kept == count() && (isWithin(kept - 1, shortestStage) || kept * m_stages.back().start->bytes > bytes))
            continue;
        lastTry = world.ticks;
        if (SnapshotPtr start = worker.snapshotOf(world); isCalm(worker, start)) {
            const Vec2 place = kept < count() ? m_stages[kept].place : leader.position;
            m_stages.resize(kept);
            m_stages.push_back({place, std::move(start)});
        }
    }
}

/// To one who has to jump, what is overhead is further than it looks.
double Stages::squaresTo(int stage, const Sprite& leader) const
{
    Vec2 way = m_stages[stage].place - leader.position;
    if (way.y < 0 && m_analysis.program.bodyOf(leader).motionKind == MotionKind::Character)
        way.y *= 2;
    return way.length() / m_analysis.tileSide;
}

Vec2 Stages::headingOf(int stage) const
{
    return ((stage + 1 < count() ? m_stages[stage + 1].place : m_end) - m_stages[stage].place) / m_analysis.tileSide;
}

int Stages::stageAt(const World& world, const Evaluation& evaluation, int from, double reach) const
{
    constexpr int mostSkipped = 2;
    if (evaluation.leader < 0 || isAirborne(m_analysis, world, evaluation.leader))
        return from;
    const auto situationOf = [&](int stage) { return m_stages[stage].start->evaluation.situation; };
    // Of stages that are about as near, the later one counts.
    constexpr double slack = 0.5;
    double least = std::numeric_limits<double>::max();
    int nearest = from;
    for (int stage = 0; stage < std::min(count(), from + 2 + mostSkipped); ++stage) {
        const double squares = squaresTo(stage, world.sprites[evaluation.leader]);
        const bool isDone = situationOf(stage) == evaluation.situation || situationOf(stage) == situationOf(from);
        if (squares <= least + slack && (stage <= from || (squares <= reach && isDone))) {
            least = std::min(least, squares);
            nearest = stage;
        }
    }
    return nearest;
}

} // namespace brickloop
