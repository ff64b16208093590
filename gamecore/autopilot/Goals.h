#pragma once

#include "gamecore/autopilot/Exits.h"
#include "gamecore/autopilot/Relevance.h"
#include "gamecore/compile/Probes.h"

namespace brickloop {

/// What a level asks of a player, found by following its rules back from winning and from losing.
struct Goals {
    struct Condition {
        Probe probe;
        bool holds = true;
        /// The sprites that it is asked of, if it needs one.
        TypeMask subjects;
        /// It counts at the moment of a collision, as the speed of a landing does.
        bool isAtCollision = false;
        /// Where it was found. The conditions of one site must hold of one sprite.
        const ActionSite* site = nullptr;
    };

    Goals(const LevelRules& rules, const Exits& exits, const Relevance& relevance);

    std::vector<Condition> wins;
    /// The conditions under which one of the `counted` is destroyed, such as that its hits are used up.
    std::vector<Condition> wear;
    std::vector<Condition> losses;
    /// The game's own measure of progress, if it gives one.
    Probe hint;
    /// Variables that run down whatever the player does, so that there is no use in saving them.
    std::set<std::string> countdowns;

    // Selectors.
    /// What the conditions for winning name.
    std::set<std::string> counted;
    /// Those, and what must be hit or clicked to change the variables in these conditions.
    std::set<std::string> targets;
    /// What must be hit or clicked to leave.
    std::set<std::string> destinations;
    /// What does that hitting: a hero, a ball, a shot.
    std::set<std::string> strikers;
    /// What adds to a game variable when it is hit.
    std::set<std::string> prizes;

    std::vector<Probe*> probes();
};

} // namespace brickloop
