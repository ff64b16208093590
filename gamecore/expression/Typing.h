#pragma once

#include "gamecore/expression/Function.h"

namespace brickloop {

// The language's rules on types, which the parser applies to what it has read. All throw ExpressionError.

struct ExpressionError {
    std::string message;
    Span span;
};

/// Moves nodes into a list, where braces would copy whole trees.
template <class... Nodes> std::vector<Expression::Node> operandsOf(Nodes... nodes)
{
    std::vector<Expression::Node> operands;
    (operands.push_back(std::move(nodes)), ...);
    return operands;
}

/// The node as that type. A number or a truth becomes a text where one is needed, and `[]` is any list.
Expression::Node converted(Expression::Node node, ValueType type);
/// Converts anything but sprites to the text that shows it.
Expression::Node asText(Expression::Node node);
/// `asStored` converts a sprite's index to its id, and `asLoaded` converts back. Other types pass unchanged.
Expression::Node asStored(Expression::Node node);
Expression::Node asLoaded(Expression::Node node);

Expression::Node typedUnary(Expression::Operation operation, Expression::Node operand);
Expression::Node typedBinary(Expression::Operation operation, Expression::Node left, Expression::Node right);
Expression::Node typedIf(Expression::Node condition, Expression::Node whenTrue, Expression::Node whenFalse);
Expression::Node typedList(std::vector<Expression::Node> items);
Expression::Node typedItem(Expression::Node sequence, Expression::Node position);
/// There must be as many arguments as the function takes, with names resolved.
Expression::Node typedCall(const Function& function, std::vector<Expression::Node> arguments);

} // namespace brickloop
