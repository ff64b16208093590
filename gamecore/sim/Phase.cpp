#include "gamecore/sim/Phase.h"

#include <array>

namespace brickloop {

namespace {

constexpr std::array<std::string_view, tickPhaseCount> phaseCodes{
    "read the keys and the pointer",      "advance the clock and the timers", "for each sprite: steer, fall, spin",
    "for each sprite: move and bounce",   "attach, shoot, move the camera",   "for each event: run its rules",
    "remove the destroyed, change level",
};

} // namespace

std::string_view phaseCode(TickPhase phase)
{
    return phaseCodes.at(static_cast<std::size_t>(phase));
}

} // namespace brickloop
