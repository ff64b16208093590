#pragma once

#include "gamecore/autopilot/LevelRules.h"

namespace brickloop {

/// Who plays a level whose rules ask who has joined.
enum class Seating { Alone, Everybody };

/// What in a level can bear on how it ends. Sounds, looks, and variables that only those read, cannot.
struct Relevance {
    Relevance(const LevelRules& rules, Seating seating);

    /// The actions that can bear on the ending.
    std::vector<const ActionSite*> sites;
    /// What those actions, all that leads up to them, and the behaviours mention.
    Mentions mentions;
    /// The variables that decide what happens to sprites and tiles, such as a count of keys.
    std::set<std::string> switches;
    /// The types that inputs act on.
    TypeMask avatars;
    /// As in Input, for the whole level. Only those who play press anything.
    std::uint8_t joined = 0;
    /// It would make a difference if more players joined.
    bool hasEmptySeats = false;
    /// The buttons that are worth pressing. One that only undoes or restarts is not, as a search goes back by itself.
    std::vector<int> inputs;
    bool needsUndo = false;
};

} // namespace brickloop
