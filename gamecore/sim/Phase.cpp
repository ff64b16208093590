#include "gamecore/sim/Phase.h"

#include <array>

namespace brickloop {

namespace {

struct PhaseText {
    std::string_view name;
    std::string_view code;
};

constexpr std::array<PhaseText, tickPhaseCount> phaseTexts{{
    {"Input", "read the keys and the pointer"},
    {"Timers", "advance the clock and the timers"},
    {"Behaviours", "for each sprite: steer, fall, spin"},
    {"Movement", "for each sprite: move and bounce"},
    {"Following", "attach, shoot, move the camera"},
    {"Rules", "for each event: run its rules"},
    {"Cleanup", "remove the destroyed, change level"},
}};

} // namespace

std::string_view phaseName(TickPhase phase)
{
    return phaseTexts.at(static_cast<std::size_t>(phase)).name;
}

std::string_view phaseCode(TickPhase phase)
{
    return phaseTexts.at(static_cast<std::size_t>(phase)).code;
}

} // namespace brickloop
