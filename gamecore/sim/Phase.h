#pragma once

#include <string_view>

namespace brickloop {

/// The parts of a tick, in their order.
enum class TickPhase { Input, Timers, Behaviours, Movement, Following, Rules, Cleanup };
constexpr int tickPhaseCount = static_cast<int>(TickPhase::Cleanup) + 1;

/// What the phase does, as one line of pseudocode.
std::string_view phaseCode(TickPhase phase);

} // namespace brickloop
