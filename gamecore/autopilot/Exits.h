#pragma once

#include "gamecore/autopilot/LevelRules.h"
#include "gamecore/sim/World.h"

namespace brickloop {

/// The ways out of a level that count as winning it. Where a rule wins or goes to the next level, only that does: a
/// way back, or to a "game over" level, is then no win.
class Exits {
public:
    explicit Exits(const LevelRules& rules);

    /// The actions that leave the level in those ways.
    const std::vector<const ActionSite*>& sites() const { return m_sites; }
    bool takesDoors() const { return m_takesDoors; }
    bool isWon(const World& world) const;
    /// Seconds until the first wait ends that may lead out.
    std::optional<double> secondsToWait(const World& world) const;

private:
    void findWaits(const Program& program);

    std::vector<const ActionSite*> m_sites;
    bool m_takesDoors = false;
    /// By level: whether arriving there counts as a win.
    std::vector<bool> m_isOnward;
    /// By the Program's delayed actions.
    std::vector<bool> m_mayLeadOut;
};

} // namespace brickloop
