#include "gamecore/expression/Expression.h"

#include "gamecore/base/Localized.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace brickloop {

namespace {

using Operation = Expression::Operation;

[[noreturn]] void throwNotFinite()
{
    throw Fault(localized("A calculation gave a number that is too large, or no number at all."));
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
        throw Fault(localized("Division by zero."));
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

bool anyIsRandom(const std::vector<Expression::Node>& operands)
{
    return std::ranges::any_of(operands, &Expression::Node::isRandom);
}

/// Kept out of line, so that `Node::number` needs no stack space for a Datum.
[[gnu::noinline]] double numberOfDatumCall(const Expression::Node& node, const Context& context)
{
    return finite(node.datumNative({context, node.operands}).number());
}

} // namespace

Expression::Node Expression::Node::of(Datum constant, ValueType type)
{
    return {.type = type, .constant = std::move(constant)};
}

Expression::Node Expression::Node::call(ValueType result, Native native, std::vector<Node> operands)
{
    const bool isRandom = anyIsRandom(operands);
    return {.operation = Operation::Call,
            .type = result,
            .native = native,
            .operands = std::move(operands),
            .isRandom = isRandom};
}

Expression::Node Expression::Node::call(ValueType result, DatumNative native, std::vector<Node> operands)
{
    const bool isRandom = anyIsRandom(operands);
    return {.operation = Operation::DatumCall,
            .type = result,
            .datumNative = native,
            .operands = std::move(operands),
            .isRandom = isRandom};
}

double Expression::Node::number(const Context& context) const
{
    const auto operand = [&](std::size_t index) {
        const Node& inner = operands[index];
        return inner.operation == Operation::Constant ? inner.constant.number() : inner.number(context);
    };
    switch (operation) {
    case Operation::Constant: return constant.number();
    case Operation::Call: {
        std::array<double, maxArguments> arguments;
        for (std::size_t index = 0; index < operands.size(); ++index)
            arguments[index] = operand(index);
        return finite(native(context, Arguments(arguments.data(), operands.size())));
    }
    case Operation::DatumCall: return numberOfDatumCall(*this, context);
    case Operation::If: return operand(operand(0) != 0 ? 1 : 2);
    case Operation::And: return operand(0) != 0 && operand(1) != 0;
    case Operation::Or: return operand(0) != 0 || operand(1) != 0;
    case Operation::Not: return operand(0) == 0;
    case Operation::Negate: return -operand(0);
    default: {
        // Named first: the order of arguments is unspecified, and both sides may draw random numbers.
        const double left = operand(0);
        return finite(applyBinary(operation, left, operand(1)));
    }
    }
}

Datum Expression::Node::value(const Context& context) const
{
    if (isScalar(type))
        return number(context);
    if (operation == Operation::If)
        return operands[operands[0].number(context) != 0 ? 1 : 2].value(context);
    return operation == Operation::Constant ? constant : datumNative({context, operands});
}

double Expression::operator()(const Context& context) const
{
    if (m_steps > 0)
        charge(context, m_steps);
    return m_root.number(context);
}

Datum Expression::stored(const Context& context) const
{
    if (m_steps > 0)
        charge(context, m_steps);
    return type() == ValueType::Sprite ? Datum(idOfSprite(context, m_root.number(context))) : m_root.value(context);
}

} // namespace brickloop
