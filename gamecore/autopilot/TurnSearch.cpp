#include "gamecore/autopilot/TurnSearch.h"

namespace brickloop {

TurnSearch::TurnSearch(SearchWorker& worker, Turns turns, std::size_t bytes)
    : m_turns(std::move(turns)), m_pushMap(worker.analysis, worker.evaluator), m_bytes(bytes)
{
    m_open.emplace_back();
}

World TurnSearch::replay(SearchWorker& worker, int position, std::vector<Input>& inputs) const
{
    std::vector<int> moves;
    for (; position > 0; position = m_positions[position].parent)
        moves.push_back(m_positions[position].move);
    World world = worker.analysis.start;
    m_turns.play(worker, world, {}, &inputs);
    for (; !moves.empty() && !worker.isStopped(); moves.pop_back())
        m_turns.play(worker, world, m_turns.movesAt(world, worker.controls).at(moves.back()), &inputs);
    return world;
}

TurnSearch::Expansion TurnSearch::expand(SearchWorker& worker, Candidate& candidate) const
{
    constexpr double costOfAMove = 0.1;
    constexpr double costOfHopelessness = 1e6;
    Expansion expansion;
    std::vector<Input> inputs;
    const std::unique_ptr<World> from = candidate.world
                                            ? std::move(candidate.world)
                                            : std::make_unique<World>(replay(worker, candidate.position, inputs));
    Rollout& rollout = expansion.rollout;
    rollout.ticks = static_cast<int>(inputs.size());
    const int depth = m_positions[candidate.position].depth + 1;

    const std::vector<Input> moves = m_turns.movesAt(*from, worker.controls);
    World world;
    for (int move = 0; move < std::ssize(moves) && rollout.end != Rollout::End::Won; ++move) {
        world = *from;
        const Turns::Played played = m_turns.play(worker, world, moves[move]);
        rollout.ticks += played.ticks;
        if (played.end == Rollout::End::Won || played.end == Rollout::End::Fault) {
            inputs.clear();
            World again = replay(worker, candidate.position, inputs);
            m_turns.play(worker, again, moves[move], &inputs);
            rollout = {played.end, {}, {}, InputChain().followedBy(inputs), rollout.ticks, world.fault};
        }
        expansion.hasGaps = expansion.hasGaps || (!played.key && played.end != Rollout::End::Setback);
        if (!played.key || m_seen.contains(*played.key))
            continue;
        worker.coverageTracker.noteChanges(world);
        const std::optional<int> pushes = m_pushMap.pushesLeft(world);
        Candidate next{costOfAMove * depth + costOfHopelessness};
        if (pushes) {
            next.cost = costOfAMove * depth + *pushes - worker.evaluator.measure(world, 0, world.lastId).value();
            next.world = std::make_unique<World>(world);
            next.bytes = world.bytes();
        }
        expansion.children.push_back({*played.key, {candidate.position, move, depth}, std::move(next)});
    }
    expansion.hasGaps = expansion.hasGaps || worker.isStopped();
    return expansion;
}

void TurnSearch::add(Expansion::Child child)
{
    constexpr std::size_t bytesOfAPosition = 128;
    if (!m_seen.insert(child.key).second)
        return;
    m_isOutOfMemory = m_positions.size() * bytesOfAPosition > m_bytes / 3;
    Candidate& candidate = child.candidate;
    if (m_bytesOfWorlds + candidate.bytes > m_bytes / 2) {
        candidate.world = nullptr;
        candidate.bytes = 0;
    }
    m_bytesOfWorlds += candidate.bytes;
    candidate.position = static_cast<int>(m_positions.size());
    m_positions.push_back(child.position);
    m_open.push_back(std::move(candidate));
    std::push_heap(m_open.begin(), m_open.end());
}

std::vector<Rollout> TurnSearch::playRound(WorkerPool& pool, Random&)
{
    // Small at first, so that the order counts.
    const std::size_t count = std::clamp<std::size_t>(m_positions.size() / 64, 8, 256);
    std::vector<Candidate> batch;
    for (std::size_t bytes = 0; batch.size() < count && !m_open.empty() && bytes <= m_bytes / 32; m_open.pop_back()) {
        std::pop_heap(m_open.begin(), m_open.end());
        m_bytesOfWorlds -= m_open.back().bytes;
        bytes += m_open.back().bytes;
        batch.push_back(std::move(m_open.back()));
    }
    std::vector<Expansion> expansions(batch.size());
    pool.forEach(static_cast<int>(batch.size()),
                 [&](SearchWorker& worker, int index) { expansions[index] = expand(worker, batch[index]); });

    std::vector<Rollout> rollouts;
    for (Expansion& expansion : expansions) {
        m_hasGaps = m_hasGaps || expansion.hasGaps;
        for (Expansion::Child& child : expansion.children)
            add(std::move(child));
        rollouts.push_back(std::move(expansion.rollout));
    }
    return rollouts;
}

} // namespace brickloop
