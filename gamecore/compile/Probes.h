#pragma once

#include "gamecore/sim/Program.h"

namespace brickloop {

/// An expression that a tool evaluates against a World, outside the game's rules.
struct Probe {
    std::string source;
    ValueType type = ValueType::Truth;
    /// Compiling sets these. The expression stays unset if it makes no sense outside its rule.
    Expression expression;
    /// It reads `self` or `other`.
    bool needsSprite = false;
};

/// As `compile`, and compiles the probes for that Program too. They do not affect play.
tl::expected<Program, Diagnostics> compileWithProbes(const Game& game, std::span<Probe* const> probes);

} // namespace brickloop
