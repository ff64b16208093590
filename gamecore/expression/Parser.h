#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/base/Result.h"
#include "gamecore/expression/Expression.h"

namespace brickloop {

struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    /// When set, the argument is a name in quotes, and the function receives what it resolves to.
    RefKind refers = RefKind::None;
};

/// A function, or a built-in value when it has no parameters.
struct Function {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    ValueType result = ValueType::Number;
    Native call = nullptr;
    /// The last parameter may be repeated.
    bool isVariadic = false;
    bool isRandom = false;
    bool needsSelf = false;

    /// "clamp(value, low, high)"
    std::string signature() const;
};

/// Gives names their meaning. Errors say what is wrong with the name.
class Scope {
public:
    struct Symbol {
        Expression::Node node;
        ValueType type = ValueType::Number;
    };

    virtual ~Scope() = default;
    virtual Result<Symbol> value(const std::string& name) = 0;
    virtual Result<Symbol> member(Expression::Node sprite, const std::string& name) = 0;
    virtual Result<const Function*> function(const std::string& name) = 0;
    virtual Result<int> reference(RefKind kind, const std::string& name) = 0;
    virtual int intern(const std::string& text) = 0;
};

struct ExpressionError {
    std::string message;
    Span span;
};

/// Parses and checks in one pass. With no `expected` type, anything but a sprite will do.
tl::expected<Expression, ExpressionError> parseExpression(std::string_view source, std::optional<ValueType> expected,
                                                          Scope& scope);

} // namespace brickloop
