#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/expression/Typing.h"

namespace brickloop {

/// Gives names their meaning. Errors say what is wrong with the name.
class Scope {
public:
    virtual ~Scope() = default;
    /// `isInFilter`: the name stands in a condition that a function asks of each candidate.
    virtual Result<Expression::Node> value(const std::string& name, bool isInFilter) = 0;
    virtual Result<Expression::Node> member(Expression::Node sprite, const std::string& name) = 0;
    virtual Result<const Function*> function(const std::string& name) = 0;
    /// Gives the index of what a text names: a constant for a constant.
    virtual Result<Expression::Node> lookUp(RefKind kind, Expression::Node name) = 0;
};

/// Parses and checks in one pass. With no `expected` type, any will do.
tl::expected<Expression, ExpressionError> parseExpression(std::string_view source, std::optional<ValueType> expected,
                                                          Scope& scope);

} // namespace brickloop
