#include "gamecore/sim/Phase.h"

#include "gamecore/base/Localized.h"

#include <array>

namespace brickloop {

std::string_view phaseCode(TickPhase phase)
{
    static const std::array<std::string, tickPhaseCount> phaseCodes{
        localized("read the keys and the pointer"),      localized("advance the clock and the timers"),
        localized("for each sprite: steer, fall, spin"), localized("for each sprite: move and bounce"),
        localized("attach, shoot, move the camera"),     localized("for each event: run its rules"),
        localized("remove the destroyed, change level"),
    };
    return phaseCodes.at(static_cast<std::size_t>(phase));
}

} // namespace brickloop
