#pragma once

#include "gamecore/autopilot/TurnSearch.h"

namespace brickloop {

/// Searches one level from one World, with the strategies that suit it.
class Search {
public:
    /// It does not read the effort's time and work.
    Search(const Briefing& briefing, const Effort& effort, const IsCancelled& isStopped);

    /// Until it has won, has tried all that can be tried, is stopped, or has played so many ticks.
    void run(std::int64_t mostWork);

    /// From the briefing's World on.
    std::optional<InputTrail> win;
    /// The first play for each message.
    std::vector<std::pair<std::string, InputTrail>> faults;
    /// How many positions a player can bring about, once all were tried and none wins.
    std::optional<std::size_t> positionsTried;
    std::int64_t work = 0;

    Survey survey() const { return m_crew.survey(); }

private:
    struct Member {
        std::unique_ptr<Strategy> strategy;
        double share = 1;
        /// The work that it has had, weighed by its share. The lowest is next.
        double clock = 0;
    };

    void chooseStrategies(std::size_t bytes);
    void takeIn(const Rollout& rollout, const Member& member);

    const Briefing& m_briefing;
    Crew m_crew;
    Random m_random;
    std::vector<Member> m_members;
    /// Set when it alone settles the matter.
    const TurnSearch* m_exhaustive = nullptr;
    double m_record = 0;
    const Member* m_recordHolder = nullptr;
    std::int64_t m_workAtRecord = 0;
};

} // namespace brickloop
