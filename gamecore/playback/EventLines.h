#pragma once

#include "gamecore/playback/TimeMachine.h"

namespace brickloop {

/// An event of a tick, or beneath it a rule that heard it, or beneath that an "if" that was false.
struct EventLine {
    enum class Kind { Event, Unheard, Fired, Refused, Branch, Remark };

    Kind kind = Kind::Event;
    std::string text;
    /// The rule, the "if", or the "wait" that ended.
    std::optional<Location> place;
    /// The sprite that it happened to, or 0.
    SpriteId sprite = 0;

    bool operator==(const EventLine&) const = default;
};

/// The events of the tick shown, as far as that has run, in the order that the rules heard them. The machine must be
/// ready.
std::vector<EventLine> eventLines(const TimeMachine& machine);

} // namespace brickloop
