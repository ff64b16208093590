#include "gamecore/expression/Typing.h"

#include "gamecore/base/Localized.h"
#include "gamecore/expression/Sequences.h"

#include <algorithm>

namespace brickloop {
namespace {

using Node = Expression::Node;

[[noreturn]] void refuse(const Node& node, std::string_view needed, const std::string& hint = "")
{
    throw ExpressionError{localized("This is {}, but {} is needed.", describe(node.type), needed) + hint, node.span};
}

bool isEmptyList(const Node& node)
{
    return isList(node.type) && node.operation == Expression::Operation::Constant && node.constant.items().empty();
}

template <class... Nodes> Node operationOn(Expression::Operation operation, ValueType type, Nodes... nodes)
{
    const bool isRandom = (nodes.isRandom || ...);
    return {.operation = operation, .type = type, .operands = operandsOf(std::move(nodes)...), .isRandom = isRandom};
}

/// Passes the node through a function, and keeps its place in the source.
template <class Call> Node wrapped(Node node, ValueType type, Call call)
{
    const Span span = node.span;
    Node outer = Node::call(type, call, operandsOf(std::move(node)));
    outer.span = span;
    return outer;
}

Node requireType(Node node, ValueType type)
{
    if (isEmptyList(node) && isList(type))
        node.type = type;
    if (node.type != type)
        refuse(node, describe(type),
               type == ValueType::Truth && node.type == ValueType::Number
                   ? " " + localized("Compare it with something, as in “> 0”.")
                   : "");
    return node;
}

ValueType commonType(const Node& left, const Node& right)
{
    return isEmptyList(left) && isList(right.type) ? right.type : left.type;
}

/// `bound` is the type of the first argument with a pattern.
Node typedArgument(Node argument, const Parameter& parameter, std::optional<ValueType>& bound)
{
    if (parameter.refers != RefKind::None)
        return argument;
    switch (parameter.pattern) {
    case TypePattern::Fixed: return converted(std::move(argument), parameter.type);
    case TypePattern::Showable:
        if (itemType(argument.type) == ValueType::Sprite)
            return asText(std::move(argument));
        if (!isList(argument.type))
            refuse(argument, localized("a list"));
        break;
    case TypePattern::Item:
        bound = bound.value_or(argument.type);
        return asStored(converted(std::move(argument), itemType(*bound)));
    case TypePattern::Sequence:
        if (isScalar(argument.type))
            refuse(argument, localized("a text or a list"));
    }
    bound = argument.type;
    return argument;
}

} // namespace

Node asText(Node node)
{
    if (itemType(node.type) == ValueType::Sprite)
        throw ExpressionError{localized("A sprite cannot be shown. Name one of its values, such as self.x."),
                              node.span};
    return node.type == ValueType::Text ? node : wrapped(std::move(node), ValueType::Text, shownAsText);
}

Node converted(Node node, ValueType type)
{
    return type == ValueType::Text && isScalar(node.type) ? asText(std::move(node))
                                                          : requireType(std::move(node), type);
}

Node asStored(Node node)
{
    constexpr Native toId = [](const Context& c, Arguments a) { return idOfSprite(c, a[0]); };
    return node.type == ValueType::Sprite ? wrapped(std::move(node), ValueType::Sprite, toId) : node;
}

Node asLoaded(Node node)
{
    constexpr Native toIndex = [](const Context& c, Arguments a) { return indexOfSprite(c, a[0]); };
    return node.type == ValueType::Sprite ? wrapped(std::move(node), ValueType::Sprite, toIndex) : node;
}

Node typedUnary(Expression::Operation operation, Node operand)
{
    const ValueType type = operation == Expression::Operation::Not ? ValueType::Truth : ValueType::Number;
    return operationOn(operation, type, requireType(std::move(operand), type));
}

Node typedBinary(Expression::Operation operation, Node left, Node right)
{
    using enum Expression::Operation;
    if (operation == Add && (left.type == ValueType::Text || right.type == ValueType::Text) && !isList(left.type)) {
        Node first = asText(std::move(left));
        return Node::call(ValueType::Text, concatenate, operandsOf(std::move(first), asText(std::move(right))));
    }
    const bool isLogic = operation == And || operation == Or;
    const bool isComparison = operation >= Equal;
    const bool keepsType = operation == Equal || operation == Unequal || (operation == Add && isList(left.type)) ||
                           (isComparison && left.type == ValueType::Text);
    const ValueType type = isLogic ? ValueType::Truth : keepsType ? commonType(left, right) : ValueType::Number;
    left = requireType(std::move(left), type);
    right = requireType(std::move(right), type);

    if (isScalar(type))
        return operationOn(operation, isComparison ? ValueType::Truth : type, std::move(left), std::move(right));
    std::vector<Node> both = operandsOf(std::move(left), std::move(right));
    return isComparison ? operationOn(operation, ValueType::Truth,
                                      Node::call(ValueType::Number, order, std::move(both)), Node::of(0))
                        : Node::call(type, concatenate, std::move(both));
}

Node typedIf(Node condition, Node whenTrue, Node whenFalse)
{
    const ValueType type = commonType(whenTrue, whenFalse);
    condition = requireType(std::move(condition), ValueType::Truth);
    whenFalse = requireType(std::move(whenFalse), type);
    return operationOn(Expression::Operation::If, type, std::move(condition), requireType(std::move(whenTrue), type),
                       std::move(whenFalse));
}

Node typedList(std::vector<Node> items)
{
    if (items.empty())
        return Node::of({}, ValueType::Numbers);
    const ValueType type = itemType(items.front().type);
    for (Node& item : items)
        item = asStored(requireType(std::move(item), type));
    return Node::call(listType(type), listOfOperands, std::move(items));
}

Node typedItem(Node sequence, Node position)
{
    if (isScalar(sequence.type))
        refuse(sequence, localized("a text or a list"));
    const ValueType type = itemType(sequence.type);
    return asLoaded(
        Node::call(type, itemAt, operandsOf(std::move(sequence), requireType(std::move(position), ValueType::Number))));
}

Node typedCall(const Function& function, std::vector<Node> arguments)
{
    std::optional<ValueType> bound;
    for (std::size_t index = 0; index < arguments.size(); ++index)
        arguments[index] = typedArgument(std::move(arguments[index]),
                                         function.parameters[std::min(index, function.parameters.size() - 1)], bound);
    if (function.resultPattern == TypePattern::Item)
        return asLoaded(function.node(itemType(bound.value()), std::move(arguments)));
    return function.node(function.resultPattern == TypePattern::Fixed ? function.result : bound.value(),
                         std::move(arguments));
}

} // namespace brickloop
