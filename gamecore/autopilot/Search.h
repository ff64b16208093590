#pragma once

#include "gamecore/autopilot/TurnSearch.h"

namespace brickloop {

/// Searches one level from one World, with the strategies that suit it.
class Search {
public:
    /// Ignores the effort's `seconds` and `work`: `isStopped` and `run` set those limits.
    Search(const LevelAnalysis& analysis, const Effort& effort, const IsCancelled& isStopped);

    /// Until it has won, has tried all that can be tried, is stopped, or has played so many ticks.
    void run(std::int64_t mostWork);

    /// The winning inputs, from LevelAnalysis::start on.
    std::optional<InputChain> win;
    /// Each distinct fault's message, with the first inputs that caused it.
    std::vector<std::pair<std::string, InputChain>> faults;
    /// How many positions a player can bring about, once all were tried and none wins.
    std::optional<std::size_t> positionsTried;
    std::int64_t work = 0;

    CoverageTracker coverageTracker() const { return m_pool.coverageTracker(); }

private:
    struct Member {
        std::unique_ptr<Strategy> strategy;
        double share = 1;
        /// The work that it has had, weighed by its share. The lowest is next.
        double clock = 0;
    };

    void chooseStrategies(std::size_t bytes);
    void noteRollout(const Rollout& rollout, const Member& member);

    const LevelAnalysis& m_analysis;
    WorkerPool m_pool;
    Random m_random;
    std::vector<Member> m_members;
    /// Set when the turn search is exhaustive, and so is the only strategy.
    const TurnSearch* m_exhaustive = nullptr;
    double m_record = 0;
    const Member* m_recordHolder = nullptr;
    std::int64_t m_workAtRecord = 0;
};

} // namespace brickloop
