#pragma once

#include "gamecore/autopilot/PushMap.h"
#include "gamecore/autopilot/Strategy.h"
#include "gamecore/autopilot/Turns.h"

#include <unordered_set>

namespace brickloop {

/// Tries every move from every position, the most promising first, and none twice. This suits puzzles.
class TurnSearch : public Strategy {
public:
    TurnSearch(SearchWorker& worker, Turns turns, std::size_t bytes);

    std::vector<Rollout> playRound(WorkerPool& pool, Random& random) override;
    bool isSpent() const override { return m_open.empty() || m_isOutOfMemory; }

    /// Whether every move from every position was played to its end.
    bool hasTriedAll() const { return m_open.empty() && !m_hasGaps; }
    std::size_t positions() const { return m_seen.size(); }

private:
    struct Position {
        /// Among the positions; -1 for the start, whose move is to wait.
        int parent = -1;
        /// Among the parent's moves.
        int move = 0;
        int depth = 0;
    };
    struct Candidate {
        double cost = 0;
        int position = 0;
        /// Null when memory is short, or it is unlikely to be needed. It is then played up to again.
        std::unique_ptr<World> world;
        std::size_t bytes = 0;

        bool operator<(const Candidate& other) const
        {
            return std::pair(cost, position) > std::pair(other.cost, other.position);
        }
    };
    struct Expansion {
        struct Child {
            std::uint64_t key;
            Position position;
            Candidate candidate;
        };
        std::vector<Child> children;
        /// Its ticks are those of all the moves.
        Rollout rollout;
        bool hasGaps = false;
    };

    World replay(SearchWorker& worker, int position, std::vector<Input>& inputs) const;
    Expansion expand(SearchWorker& worker, Candidate& candidate) const;
    void add(Expansion::Child child);

    Turns m_turns;
    PushMap m_pushMap;
    std::size_t m_bytes;
    std::size_t m_bytesOfWorlds = 0;
    std::vector<Position> m_positions{Position()};
    /// A heap.
    std::vector<Candidate> m_open;
    std::unordered_set<std::uint64_t> m_seen;
    bool m_hasGaps = false;
    bool m_isOutOfMemory = false;
};

} // namespace brickloop
