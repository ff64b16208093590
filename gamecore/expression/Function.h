#pragma once

#include "gamecore/expression/Expression.h"

namespace brickloop {

/// Makes a parameter or a result generic. The first argument whose pattern is not Fixed binds the type.
enum class TypePattern {
    Fixed,
    /// The item type of the bound list, or else the bound type itself.
    Item,
    /// A text or a list.
    Sequence,
    /// For parameters only: a list of anything but sprites.
    Showable,
};

struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    /// When set, the argument is a name, and the function receives what it resolves to.
    RefKind refers = RefKind::None;
    TypePattern pattern = TypePattern::Fixed;
    bool isOptional = false;
    /// A condition that the function asks of each candidate, `it`.
    bool isFilter = false;
};

/// A function, or a built-in value when it has no parameters.
struct Function {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    ValueType result = ValueType::Number;
    /// One of these two is set.
    Native call = nullptr;
    DatumNative datumCall = nullptr;
    /// Sprites that go in or come out as an Item are ids, as in a list.
    TypePattern resultPattern = TypePattern::Fixed;
    /// The result is a name of this kind, so a literal that is compared with it counts as a reference.
    RefKind names = RefKind::None;
    /// The last parameter may be repeated.
    bool isVariadic = false;
    bool isRandom = false;
    bool needsSelf = false;

    /// "clamp(value, low, high)"
    std::string signature() const;
    Expression::Node node(ValueType type, std::vector<Expression::Node> operands) const;
};

} // namespace brickloop
