#include "gamecore/expression/Expression.h"

#include <cmath>

namespace brickloop {

namespace {

using Operation = Expression::Operation;

[[noreturn]] void throwNotFinite()
{
    throw Fault("A calculation gave a number that is too large, or no number at all.");
}

double finite(double number)
{
    if (!std::isfinite(number))
        throwNotFinite();
    return number;
}

double applyBinary(Operation operation, double left, double right)
{
    if ((operation == Operation::Divide || operation == Operation::Remainder) && right == 0)
        throw Fault("Division by zero.");
    switch (operation) {
    case Operation::Add: return left + right;
    case Operation::Subtract: return left - right;
    case Operation::Multiply: return left * right;
    case Operation::Divide: return left / right;
    case Operation::Remainder: return left - right * std::floor(left / right);
    case Operation::Equal: return left == right;
    case Operation::Unequal: return left != right;
    case Operation::Less: return left < right;
    case Operation::LessOrEqual: return left <= right;
    case Operation::Greater: return left > right;
    default: return left >= right;
    }
}

double evaluate(const Expression::Node& node, const Context& context)
{
    const auto operand = [&](std::size_t index) {
        const Expression::Node& inner = node.operands[index];
        return inner.operation == Operation::Constant ? inner.constant : evaluate(inner, context);
    };
    switch (node.operation) {
    case Operation::Constant: return node.constant;
    case Operation::Call: {
        std::array<double, Expression::maxArguments> arguments;
        for (std::size_t index = 0; index < node.operands.size(); ++index)
            arguments[index] = operand(index);
        return finite(node.native(context, Arguments(arguments.data(), node.operands.size())));
    }
    case Operation::If: return operand(operand(0) != 0 ? 1 : 2);
    case Operation::And: return operand(0) != 0 && operand(1) != 0;
    case Operation::Or: return operand(0) != 0 || operand(1) != 0;
    case Operation::Not: return operand(0) == 0;
    case Operation::Negate: return -operand(0);
    default: {
        // Named first: the order of arguments is unspecified, and both sides may draw random numbers.
        const double left = operand(0);
        return finite(applyBinary(node.operation, left, operand(1)));
    }
    }
}

} // namespace

double Expression::operator()(const Context& context) const
{
    return evaluate(m_root, context);
}

} // namespace brickloop
