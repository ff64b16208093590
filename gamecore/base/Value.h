#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/base/Datum.h"
#include "gamecore/base/RefKind.h"
#include "gamecore/base/Text.h"

#include <variant>

namespace brickloop {

/// Which sprites an action or a behaviour means.
struct Target {
    enum class Who { None, Self, Other, Creator, Every, Nearest, Computed };

    Who who = Who::None;
    /// The next three apply to Every and Nearest. A type's name, or "#" and a tag.
    std::string selector;
    /// Greatest distance from `self`, centre to centre; 0 is any.
    double within = 0;
    /// A condition on the candidate, `it`; may be empty.
    std::string filter;
    /// For Computed: an expression that gives a sprite or a list of sprites.
    std::string expression;

    bool searches() const { return who == Who::Every || who == Who::Nearest; }
    bool operator==(const Target&) const = default;
};

/// Stands in a reference field for a name that an expression works out.
struct ComputedName {
    std::string expression;

    bool operator==(const ComputedName&) const = default;
};

/// What any field can hold. Choices, references, expressions and path data are text.
using Value = std::variant<bool, double, std::string, Color, Paint, Names, Target, ComputedName>;

} // namespace brickloop
