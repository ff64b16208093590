#pragma once

#include "gamecore/expression/Expression.h"

namespace brickloop {

/// How a type depends on the first argument that has a pattern other than Fixed.
enum class Pattern {
    Fixed,
    /// A single value, or an item of that list. Within a text, a text.
    Item,
    /// A text or a list.
    Sequence,
    /// Of a parameter: a list of anything but sprites.
    Showable,
};

struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    /// When set, the argument is a name, and the function receives what it resolves to.
    RefKind refers = RefKind::None;
    Pattern pattern = Pattern::Fixed;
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
    Pattern resultPattern = Pattern::Fixed;
    /// The result is a name of this kind, so a text that it is compared with is one too.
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
