#pragma once

#include "gamecore/sim/Program.h"

namespace brickloop {

/// An expression that is asked of a World from outside the game's rules.
struct Probe {
    std::string source;
    ValueType type = ValueType::Truth;
    /// Compiling sets these. The expression stays unset if it makes no sense outside its rule.
    Expression expression;
    /// It reads `self` or `other`.
    bool needsSprite = false;
};

/// A Program that plays as the game's own does, and with which the probes can be worked out.
tl::expected<Program, Diagnostics> compileWithProbes(const Game& game, std::span<Probe* const> probes);

} // namespace brickloop
