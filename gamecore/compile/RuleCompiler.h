#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// What the copies of a custom behaviour's rules have in common. See Trigger::family.
struct RuleFamily {
    int types = -1;
    /// The number of the first copy's first rule.
    int firstRule = 0;
};

/// Compiles rules and adds them to the Program. The caller sets `Symbols::bindings` first, with any parameters.
/// `subjects` is the selection that a type's or a behaviour's rules are for; otherwise each rule says.
void compileRules(Program& program, Resolver& resolver, const std::vector<Rule>& rules, Location owner,
                  std::optional<int> subjects = {}, std::optional<RuleFamily> family = {});

/// Reports faults in the names of a custom block's parameters.
void checkParameters(const std::vector<CustomParameter>& parameters, Resolver& resolver);

/// Custom actions must come in order.
void compileCustomAction(Program& program, int index, Resolver& resolver);

} // namespace brickloop
