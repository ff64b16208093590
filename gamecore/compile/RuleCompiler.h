#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Compiles rules where the resolver's setting has been made ready, with any parameters, and adds them to the Program.
/// `subjects` is the selection that a type's or a behaviour's rules are for; otherwise each rule says.
void compileRules(Program& program, Resolver& resolver, const std::vector<Rule>& rules, Location owner,
                  std::optional<int> subjects = {});

/// Reports faults in the names of a custom block's parameters.
void checkParameters(const std::vector<CustomParameter>& parameters, Resolver& resolver);

/// Custom actions must come in order.
void compileCustomAction(Program& program, int index, Resolver& resolver);

} // namespace brickloop
