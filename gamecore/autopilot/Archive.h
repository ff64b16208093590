#pragma once

#include "gamecore/autopilot/Strategy.h"

#include <unordered_map>

namespace brickloop {

/// Keeps one waypoint for each distinct place that any play has got to, goes back to those that are new or promising,
/// and explores from there, as Go-Explore does. This suits games where the way has to be found.
class Archive : public Strategy {
public:
    /// What makes a place, beside the situation.
    enum class Detail {
        /// The leader's square, and whether it rises or falls.
        Leader,
        /// The leader's region, the tiles that are left, and where crates stand.
        Surroundings,
    };

    Archive(const Briefing& briefing, const WaypointPtr& start, Detail detail, std::size_t bytes);

    std::vector<Rollout> playRound(Crew& crew, Random& random) override;
    void learn(const Rollout& rollout) override;

private:
    struct Place {
        std::uint64_t key = 0;
        WaypointPtr waypoint;
        double value = 0;
        double progress = 0;
        /// Plays that started here, in all and from this waypoint, and those that came by.
        int tries = 0;
        int recentTries = 0;
        int visits = 0;
    };

    std::uint64_t keyOf(const Waypoint& waypoint) const;
    void offer(const WaypointPtr& waypoint, std::uint64_t key);
    /// Running sums of each place's chance to be chosen.
    std::vector<double> chances(bool favoursValue) const;
    void makeRoom();

    const Briefing& m_briefing;
    Detail m_detail;
    std::size_t m_bytes;
    std::size_t m_bytesHeld = 0;
    std::vector<Place> m_places;
    std::unordered_map<std::uint64_t, int> m_indexes;
    int m_rounds = 0;
};

} // namespace brickloop
