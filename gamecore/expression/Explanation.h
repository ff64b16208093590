#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/expression/Expression.h"

namespace brickloop {

/// A part of a condition that decided it. Spans are of the condition's source.
struct Finding {
    /// A value that the part depends on. A sprite is its id.
    struct Reading {
        Span span;
        ValueType type = ValueType::Number;
        Datum value;
        /// A literal, or a parameter that was given one.
        bool isConstant = false;
    };

    Span span;
    /// The part's own value. It is true for a part under a `not`.
    bool holds = false;
    std::vector<Reading> readings;
};

/// The parts that make a condition false, or nothing when it holds or faults. `random` is the generator that the
/// context draws from. Parts are worked out more than once, so give the context a generator and a budget of its own.
std::vector<Finding> explainFalse(const Expression& condition, const Context& context, Random& random);

} // namespace brickloop
