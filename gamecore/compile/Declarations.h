#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Reports faults in what a game declares: its names, inputs, assets and placements.
void checkDeclarations(const Game& game, Resolver& resolver);

/// Whether something of that kind may have the name. Does not ask whether it is taken.
Result<> checkName(RefKind kind, const std::string& name);
/// Whether a variable of that name would hide a built-in value.
bool isBuiltInName(RefKind kind, const std::string& name);
Result<> checkParameterName(const std::string& name);

} // namespace brickloop
