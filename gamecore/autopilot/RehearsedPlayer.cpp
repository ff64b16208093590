#include "gamecore/autopilot/RehearsedPlayer.h"

#include "gamecore/autopilot/Strategy.h"

#include <numeric>

namespace brickloop {
namespace {

// In squares from the next stage: how near moves must lead to be learnt, and how near a play must come.
constexpr double reachOfAPlan = 1.5;
constexpr double reachOfAPlay = 3;

/// Tries at one stage.
class Practice {
public:
    struct Attempt {
        /// The stage that it led to. A win leads past the last.
        int stage = 0;
        bool isSetback = false;
        int ticks = 0;
        Vec2 place;
    };

    Practice(SearchWorker& worker, const Stages& stages, int stage, Random& random, std::int64_t& work)
        : m_worker(worker), m_stages(stages), m_stage(stage), m_random(random), m_work(work)
    {
    }

    /// Makes the moves with human error and new random numbers, and then waits for the result.
    Attempt attempt(std::span<const Input> moves, double lapses = usualLapses)
    {
        constexpr int ticksToLand = 72;
        PlaySnapshot start = *m_stages[m_stage].start;
        start.world.random = Random(drawSeed(m_random));
        m_inputs = withHumanError(moves, start.world.input, m_random, lapses);
        m_inputs.resize(m_inputs.size() + ticksToLand,
                        {.pointer = m_inputs.empty() ? std::nullopt : m_inputs.back().pointer});
        m_start = std::make_shared<const PlaySnapshot>(std::move(start));
        const Rollout rollout =
            playOn({.from = m_start, .ticks = static_cast<int>(m_inputs.size()), .opening = m_inputs});

        Attempt attempt{m_stage, rollout.end == Rollout::End::Setback || rollout.end == Rollout::End::Fault,
                        rollout.ticks, m_stages[m_stage].place};
        for (const SnapshotPtr& snapshot : rollout.snapshots)
            attempt.place = snapshot->place().value_or(attempt.place);
        if (!attempt.isSetback)
            attempt.stage = stageAfter(rollout, reachOfAPlay);
        return attempt;
    }

    /// Where play goes on after the last attempt's setback. Nothing when the game is over.
    std::optional<int> stageAfterSetback()
    {
        constexpr int ticksToComeBack = 3 * ticksPerSecond;
        const int ticks = static_cast<int>(m_inputs.size()) + ticksToComeBack;
        // The keys are let go at the setback.
        const Rollout rollout = m_worker.play({.from = m_start,
                                               .ticks = ticks,
                                               .stride = ticks,
                                               .ignoresSetbacks = true,
                                               .opening = std::span(m_inputs).first(m_lastTicks)});
        m_work += rollout.ticks;
        return rollout.end == Rollout::End::Open ? std::optional(stageAfter(rollout, 0)) : std::nullopt;
    }

    /// Begins with what the win did, and tries other ideas until one never fails or the work is spent.
    std::vector<Input> learn(std::int64_t mostWork)
    {
        constexpr int leastIdeas = 4;
        std::vector<Input> best = m_stages[m_stage].inputs;
        int leastPenalty = penaltyOf(best, std::numeric_limits<int>::max());
        for (int idea = 0; idea < leastIdeas || (leastPenalty > 0 && m_work < mostWork && !m_worker.isStopped());
             ++idea) {
            const std::vector<Input> moves = inventMoves(best);
            if (moves.empty() || (leastPenalty == 0 && moves.size() >= best.size()))
                continue;
            if (const int penalty = penaltyOf(moves, leastPenalty);
                std::pair(penalty, moves.size()) < std::pair(leastPenalty, best.size())) {
                leastPenalty = penalty;
                best = moves;
            }
        }
        return best;
    }

private:
    /// Plays until a later stage is reached, or the request ends.
    Rollout playOn(RolloutRequest request)
    {
        request.stride = 8;
        request.hasArrived = [&](const World& world, const Evaluation& evaluation) {
            return m_stages.stageAt(world, evaluation, m_stage, reachOfAPlan) > m_stage;
        };
        Rollout rollout = m_worker.play(request);
        m_work += rollout.ticks;
        m_lastTicks = std::min<std::size_t>(rollout.ticks, m_inputs.size());
        return rollout;
    }

    int stageAfter(const Rollout& rollout, double reach) const
    {
        if (rollout.end == Rollout::End::Won)
            return m_stages.count();
        if (rollout.end != Rollout::End::Open || rollout.snapshots.empty())
            return m_stage;
        const PlaySnapshot& last = *rollout.snapshots.back();
        return m_stages.stageAt(last.world, last.evaluation, m_stage, reach);
    }

    /// How an idea begins. Random moves make up the rest.
    std::vector<Input> openingFrom(const std::vector<Input>& known, int ticks)
    {
        switch (m_random.below(6)) {
        case 0: return {};
        case 1: return {known.begin(), known.begin() + m_random.below(static_cast<int>(known.size()) + 1)};
        case 2: return withHumanError(known, m_stages[m_stage].start->world.input, m_random);
        default: return m_worker.controls.inventDash(m_stages.headingOf(m_stage), ticks, m_random);
        }
    }

    /// Moves that get to a later stage when made exactly, or else none.
    std::vector<Input> inventMoves(const std::vector<Input>& known)
    {
        const SnapshotPtr& start = m_stages[m_stage].start;
        const int ticks = std::clamp(static_cast<int>(known.size()) + 24, 64, 320);
        const std::vector<Input> opening = openingFrom(known, ticks);
        const Rollout rollout = playOn({.from = start,
                                        .style = m_worker.controls.inventStyle(start->world, m_random),
                                        .seed = drawSeed(m_random),
                                        .ticks = ticks,
                                        .opening = opening,
                                        .shortestMove = quickestMoveTicks});
        return stageAfter(rollout, reachOfAPlan) > m_stage ? rollout.trail.inputs() : std::vector<Input>();
    }

    /// The sum of the penalties of twenty attempts. It stops counting past `most`.
    int penaltyOf(std::span<const Input> moves, int most)
    {
        constexpr int attempts = 20;
        // More than in play, so that few attempts show which moves leave the widest margin.
        constexpr double lapses = 0.7;
        constexpr int penaltyOfASetback = 4;
        int penalty = 0;
        for (int done = 0; done < attempts && penalty <= most; ++done) {
            const Attempt made = attempt(moves, lapses);
            penalty += made.isSetback ? penaltyOfASetback : made.stage < m_stage ? 2 : made.stage == m_stage ? 1 : 0;
        }
        return penalty;
    }

    SearchWorker& m_worker;
    const Stages& m_stages;
    int m_stage;
    Random& m_random;
    std::int64_t& m_work;

    // Of the last attempt.
    SnapshotPtr m_start;
    std::vector<Input> m_inputs;
    std::size_t m_lastTicks = 0;
};

} // namespace

RehearsedPlayer::RehearsedPlayer(WorkerPool& pool, Stages stages, Random& random)
    : m_stages(std::move(stages)), m_moves(m_stages.count())
{
    const std::int64_t workForEach = std::max(8'000, 500'000 / m_stages.count());
    const std::uint64_t seed = drawSeed(random);
    std::vector<std::int64_t> work(m_stages.count());
    pool.forEach(m_stages.count(), [&](SearchWorker& worker, int stage) {
        Random own(seed + stage);
        m_moves[stage] = Practice(worker, m_stages, stage, own, work[stage]).learn(workForEach);
    });
    m_work = std::reduce(work.begin(), work.end());
}

std::optional<HumanPlay> RehearsedPlayer::play(SearchWorker& worker, std::uint64_t seed) const
{
    constexpr int patience = 20;
    Random random(seed);
    HumanPlay play;
    const double lives = m_stages[0].start->evaluation.lives;
    std::vector<int> misses(m_stages.count());
    int setbacks = 0;
    int ticks = 0;
    int stage = 0;
    while (stage < m_stages.count() && !worker.isStopped()) {
        Practice practice(worker, m_stages, stage, random, play.work);
        const Practice::Attempt attempt = practice.attempt(m_moves[stage]);
        ticks += attempt.ticks;
        const bool givesUp = attempt.stage <= stage && ++misses[stage] >= patience;
        if (attempt.isSetback || givesUp)
            play.failures.push_back(attempt.place);
        std::optional<int> next = attempt.stage;
        if (attempt.isSetback)
            next = ++setbacks == std::ceil(lives) ? std::nullopt : practice.stageAfterSetback();
        if (!next || givesUp)
            break;
        stage = *next;
    }
    if (stage == m_stages.count())
        play.seconds = ticks * tickSeconds;
    return worker.isStopped() ? std::nullopt : std::optional(play);
}

} // namespace brickloop
