#include "gamecore/expression/Sequences.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Localized.h"

#include <cmath>

namespace brickloop {

Datum makeText(const Context& context, std::string text)
{
    if (std::ssize(text) > limits::textLength)
        throw Fault(localized("A text can be at most {} bytes long.", limits::textLength));
    charge(context, 20 + std::ssize(text));
    return Datum(std::move(text));
}

void checkListLength(std::size_t length)
{
    if (length > limits::listLength)
        throw Fault(localized("A list can have at most {} items.", limits::listLength));
}

Datum makeList(const Context& context, std::vector<Datum> items)
{
    checkListLength(items.size());
    Datum list(std::move(items));
    charge(context, 20 + list.bytes());
    return list;
}

std::size_t positionIn(std::size_t length, double position)
{
    if (length == 0)
        throw Fault(localized("There is no item {}: it is empty.", formatNumber(position)));
    if (position < 0 || position >= static_cast<double>(length))
        throw Fault(
            localized("There is no item {}: they are numbered from 0 to {}.", formatNumber(position), length - 1));
    return static_cast<std::size_t>(position);
}

Datum itemsOf(const Context& context, const Datum& sequence, ValueType type)
{
    if (isList(type))
        return sequence;
    std::vector<Datum> characters;
    for (std::string_view rest = sequence.text(); !rest.empty();) {
        std::size_t length = 1;
        while (length < rest.size() && continuesCharacter(rest[length]))
            ++length;
        characters.emplace_back(std::string(rest.substr(0, length)));
        rest.remove_prefix(length);
    }
    return makeList(context, std::move(characters));
}

Datum concatenate(const Operands& operands)
{
    const Datum left = operands[0];
    const Datum right = operands[1];
    if (!isList(operands.node(0).type))
        return makeText(operands.context, std::string(left.text()).append(right.text()));
    std::vector<Datum> items(left.items().begin(), left.items().end());
    items.insert(items.end(), right.items().begin(), right.items().end());
    return makeList(operands.context, std::move(items));
}

Datum order(const Operands& operands)
{
    const Datum left = operands[0];
    const Datum right = operands[1];
    charge(operands.context, std::min(left.bytes(), right.bytes()) / 8);
    return left == right ? 0.0 : left.text() < right.text() ? -1.0 : 1.0;
}

Datum itemAt(const Operands& operands)
{
    const Datum list = itemsOf(operands.context, operands[0], operands.node(0).type);
    return list.items()[positionIn(list.items().size(), operands.number(1))];
}

Datum listOfOperands(const Operands& operands)
{
    std::vector<Datum> items;
    items.reserve(operands.size());
    for (std::size_t index = 0; index < operands.size(); ++index)
        items.push_back(operands[index]);
    return makeList(operands.context, std::move(items));
}

Datum shownAsText(const Operands& operands)
{
    const Datum value = operands[0];
    charge(operands.context, 100 + 4 * value.bytes());
    return makeText(operands.context, show(value, operands.node(0).type));
}

} // namespace brickloop
