#pragma once

#include "gamecore/autopilot/Places.h"
#include "gamecore/autopilot/Strategy.h"

#include <unordered_map>

namespace brickloop {

/// The Go-Explore algorithm: keeps one snapshot for each distinct place that any play has reached, returns to those
/// that are new or promising, and explores from there. This suits games where the way has to be found.
class GoExplore : public Strategy {
public:
    GoExplore(const LevelAnalysis& analysis, const SnapshotPtr& start, PlaceDetail detail, std::size_t bytes);

    std::vector<Rollout> playRound(WorkerPool& pool, Random& random) override;
    void learn(const Rollout& rollout) override;

private:
    /// Which places a round prefers, beside those that have been little tried.
    enum class Favour { None, Promise, Remoteness };

    struct Place {
        std::uint64_t key = 0;
        SnapshotPtr snapshot;
        double value = 0;
        double progress = 0;
        std::uint64_t situation = 0;
        int square = 0;
        bool isAirborne = false;
        /// The ticks that the quickest play took to get here.
        int soonest = std::numeric_limits<int>::max();
        /// Plays that started here, in all and from this snapshot, and those that came by.
        int tries = 0;
        int recentTries = 0;
        int visits = 0;
    };

    int ticksTo(const PlaySnapshot& snapshot) const;
    int squareOf(const PlaySnapshot& snapshot) const;
    void offer(const SnapshotPtr& snapshot, std::uint64_t key);
    /// By place; higher is more favoured.
    std::vector<double> merits(Favour favour) const;
    /// Running sums of each place's chance to be chosen.
    std::vector<double> chances(Favour favour) const;
    void makeRoom();

    const LevelAnalysis& m_analysis;
    PlaceDetail m_detail;
    std::size_t m_bytes;
    std::size_t m_bytesHeld = 0;
    std::vector<Place> m_places;
    std::unordered_map<std::uint64_t, int> m_indexes;
    /// By square: the fewest ticks that get the leader there, if the best stretches of all plays are pieced together.
    std::vector<int> m_travelTicks;
    int m_rounds = 0;
};

} // namespace brickloop
