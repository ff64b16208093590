#pragma once

#include <map>
#include <string>

namespace brickloop {

/// Gives any bytes to one of our parsers, and uses what it accepts as the programs would. Returns whether it accepted
/// them. A broken invariant, such as a game that opens but cannot be saved and opened again, aborts.
using FuzzTarget = bool (*)(const std::string& content);

/// By name. They run in the root of the source tree, and need a QGuiApplication.
const std::map<std::string, FuzzTarget>& fuzzTargets();

} // namespace brickloop
