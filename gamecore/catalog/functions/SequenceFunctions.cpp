#include "gamecore/catalog/Entries.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/Context.h"

#include <numeric>

namespace brickloop {
namespace {

bool isOfText(const Operands& operands)
{
    return operands.node(0).type == ValueType::Text;
}

/// The items or characters of the first operand.
std::vector<Datum> copyOfItems(const Operands& operands)
{
    const Datum list = itemsOf(operands.context, operands[0], operands.node(0).type);
    operands.context.spend(list.bytes());
    return {list.items().begin(), list.items().end()};
}

/// As a text or a list, whichever the first operand is.
Datum asTypeOfFirst(const Operands& operands, std::vector<Datum> items)
{
    if (!isOfText(operands))
        return makeList(operands.context, std::move(items));
    std::string text;
    for (const Datum& character : items)
        text += character.text();
    return makeText(operands.context, std::move(text));
}

double characterCount(const Context& context, std::string_view text)
{
    context.spend(std::ssize(text) / 4);
    return static_cast<double>(std::ranges::count_if(text, std::not_fn(continuesCharacter)));
}

Datum lengthOf(const Operands& operands)
{
    const Datum sequence = operands[0];
    return isOfText(operands) ? characterCount(operands.context, sequence.text())
                              : static_cast<double>(sequence.items().size());
}

std::size_t findText(const Context& context, std::string_view text, std::string_view wanted, std::size_t from = 0)
{
    const std::size_t found = text.find(wanted, from);
    context.spend(static_cast<std::int64_t>((std::min(found, text.size()) - from) * (1 + wanted.size() / 16)));
    return found;
}

Datum positionOfItem(const Operands& operands)
{
    const Datum sequence = operands[0];
    const Datum wanted = operands[1];
    if (isOfText(operands)) {
        const std::size_t found = findText(operands.context, sequence.text(), wanted.text());
        return found == std::string_view::npos ? -1
                                               : characterCount(operands.context, sequence.text().substr(0, found));
    }
    operands.context.spend(sequence.bytes() / 8);
    const auto found = std::ranges::find(sequence.items(), wanted);
    return found == sequence.items().end() ? -1 : static_cast<double>(found - sequence.items().begin());
}

template <class Position> Datum itemOrBlank(const Operands& operands, const Position& position)
{
    const Datum list = itemsOf(operands.context, operands[0], operands.node(0).type);
    return list.items().empty() ? Datum() : list.items()[position(static_cast<int>(list.items().size()))];
}

Datum sliceOf(const Operands& operands)
{
    const std::vector<Datum> items = copyOfItems(operands);
    const auto upTo = [](double wanted, std::ptrdiff_t most) {
        return static_cast<std::ptrdiff_t>(std::clamp(wanted, 0.0, static_cast<double>(most)));
    };
    const auto first = items.begin() + upTo(operands.number(1), std::ssize(items));
    return asTypeOfFirst(
        operands, {first, operands.size() > 2 ? first + upTo(operands.number(2), items.end() - first) : items.end()});
}

Datum shuffledItems(const Operands& operands)
{
    std::vector<Datum> items = copyOfItems(operands);
    // std::shuffle differs between libraries.
    for (int left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[operands.context.random->below(left)]);
    return asTypeOfFirst(operands, std::move(items));
}

Datum sortedItems(const Operands& operands)
{
    std::vector<Datum> items = copyOfItems(operands);
    operands.context.spend(100 * std::ssize(items));
    std::ranges::sort(items, {}, [](const Datum& item) { return std::pair(item.number(), item.text()); });
    return asTypeOfFirst(operands, std::move(items));
}

Datum reversedItems(const Operands& operands)
{
    std::vector<Datum> items = copyOfItems(operands);
    std::ranges::reverse(items);
    return asTypeOfFirst(operands, std::move(items));
}

Datum sumOfItems(const Operands& operands)
{
    double sum = 0;
    for (const Datum& item : copyOfItems(operands))
        sum += item.number();
    return sum;
}

Datum rangeOfNumbers(const Operands& operands)
{
    const double first = operands.number(0);
    const double count = std::clamp(std::floor(operands.number(1) - first) + 1, 0.0, limits::listLength + 1.0);
    std::vector<Datum> items;
    items.reserve(static_cast<std::size_t>(count));
    for (int step = 0; step < count; ++step)
        items.emplace_back(first + step);
    return makeList(operands.context, std::move(items));
}

Datum piecesOf(const Context& context, const Datum& whole, const Datum& separator)
{
    if (separator.text().empty())
        return itemsOf(context, whole, ValueType::Text);
    const std::string_view text = whole.text();
    std::vector<Datum> pieces;
    for (std::size_t start = 0; start <= text.size() && !text.empty();) {
        const std::size_t end = std::min(findText(context, text, separator.text(), start), text.size());
        pieces.emplace_back(std::string(text.substr(start, end - start)));
        start = end + separator.text().size();
    }
    return makeList(context, std::move(pieces));
}

Datum splitText(const Operands& operands)
{
    const Datum whole = operands[0];
    return piecesOf(operands.context, whole, operands[1]);
}

template <bool IsLargest> Datum extremeOfItems(const Operands& operands)
{
    const std::vector<Datum> items = copyOfItems(operands);
    if (items.empty())
        return 0;
    return IsLargest ? std::ranges::max(items, {}, &Datum::number) : std::ranges::min(items, {}, &Datum::number);
}

Datum joinedWith(const Context& context, const Datum& list, ValueType type, std::string_view separator)
{
    std::string text;
    for (const Datum& item : list.items()) {
        context.spend(100);
        text.append(&item == list.items().data() ? "" : separator).append(show(item, itemType(type)));
        if (std::ssize(text) > limits::textLength)
            break;
    }
    return makeText(context, std::move(text));
}

Datum joinItems(const Operands& operands)
{
    const Datum list = operands[0];
    return joinedWith(operands.context, list, operands.node(0).type, operands[1].text());
}

Datum replaceText(const Operands& operands)
{
    Datum whole = operands[0];
    const Datum old = operands[1];
    if (old.text().empty())
        return whole;
    const Datum pieces = piecesOf(operands.context, whole, old);
    return joinedWith(operands.context, pieces, ValueType::Texts, operands[2].text());
}

Datum withDigits(const Operands& operands)
{
    constexpr double mostDigits = 20;
    const auto digits = [&](std::size_t index) {
        return index < operands.size() ? static_cast<int>(std::clamp(operands.number(index), 0.0, mostDigits)) : 0;
    };
    const double number = operands.number(0);
    const int before = digits(1);
    const int after = digits(2);
    operands.context.spend(100);
    const std::string size =
        fmt::format("{:0{}.{}f}", std::abs(number), std::max(1, before + (after > 0 ? after + 1 : 0)), after);
    const bool isNegative = number < 0 && size.find_first_not_of("0.") != std::string::npos;
    return makeText(operands.context, (isNegative ? "-" : "") + size);
}

Datum numberInText(const Operands& operands)
{
    const Datum text = operands[0];
    operands.context.spend(100 + text.bytes());
    const std::string_view written = text.text();
    const std::size_t first = written.find_first_not_of(' ');
    return first == std::string_view::npos
               ? 0
               : parseNumber(written.substr(first, written.find_last_not_of(' ') + 1 - first)).value_or(0);
}

} // namespace

void addSequenceFunctions(Catalog& catalog)
{
    const Parameter sequence{.name = "list or text", .pattern = TypePattern::Sequence};
    const Parameter item{.name = "item", .pattern = TypePattern::Item};
    const auto text = [](const char* name) { return Parameter{name, ValueType::Text}; };
    const auto optional = [](const char* name) { return Parameter{.name = name, .isOptional = true}; };
    const auto add = [&](const char* name, std::vector<Parameter> parameters, auto result, DatumNative call,
                         const std::string& help) -> Function& {
        Function function{.name = name, .help = help, .parameters = std::move(parameters), .datumCall = call};
        if constexpr (std::is_same_v<decltype(result), TypePattern>)
            function.resultPattern = result;
        else
            function.result = result;
        return catalog.functions.emplace_back(std::move(function));
    };

    add("length", {sequence}, ValueType::Number, lengthOf, localized("How many items or characters it has."));
    add(
        "contains", {sequence, item}, ValueType::Truth,
        [](const Operands& o) { return Datum(positionOfItem(o).number() >= 0); },
        localized("Whether the item, or the piece of text, is in it."));
    add("find", {sequence, item}, ValueType::Number, positionOfItem,
        localized("Where it first is, from 0; -1 if it is not there."));
    add(
        "first", {sequence}, TypePattern::Item, [](const Operands& o) { return itemOrBlank(o, [](int) { return 0; }); },
        localized("Its first item. Of an empty one: 0, false, \"\" or nobody."));
    add(
        "last", {sequence}, TypePattern::Item,
        [](const Operands& o) { return itemOrBlank(o, [](int count) { return count - 1; }); },
        localized("Its last item, likewise."));
    add(
        "pick", {sequence}, TypePattern::Item,
        [](const Operands& o) { return itemOrBlank(o, [&](int count) { return o.context.random->below(count); }); },
        localized("One of its items at random, likewise."))
        .isRandom = true;
    add("slice", {sequence, {"start"}, optional("count")}, TypePattern::Sequence, sliceOf,
        localized("The part from start on, or that many items of it."));
    add("shuffled", {sequence}, TypePattern::Sequence, shuffledItems, localized("In a random order.")).isRandom = true;
    add("sorted", {sequence}, TypePattern::Sequence, sortedItems,
        localized("Smallest first. Texts go by their characters' codes, and sprites by age."));
    add("reversed", {sequence}, TypePattern::Sequence, reversedItems, localized("Back to front."));
    add("sum", {{"numbers", ValueType::Numbers}}, ValueType::Number, sumOfItems, localized("All of them added up."));
    add("smallest", {{"numbers", ValueType::Numbers}}, ValueType::Number, extremeOfItems<false>,
        localized("The smallest of them, or 0."));
    add("largest", {{"numbers", ValueType::Numbers}}, ValueType::Number, extremeOfItems<true>,
        localized("The largest of them, or 0."));
    add("range", {{"first"}, {"last"}}, ValueType::Numbers, rangeOfNumbers,
        localized("The numbers from first to last, in steps of 1."));
    add("split", {text("text"), text("separator")}, ValueType::Texts, splitText,
        localized("The pieces between the separators."));
    add("join", {{.name = "list", .pattern = TypePattern::Showable}, text("separator")}, ValueType::Text, joinItems,
        localized("Its items as one text."));
    add("replace", {text("text"), text("old"), text("new")}, ValueType::Text, replaceText,
        localized("With each old piece replaced."));
    add(
        "newline", {}, ValueType::Text, [](const Operands&) { return Datum(std::string("\n")); },
        localized("A line break."));
    add("digits", {{"number"}, {"before"}, optional("after")}, ValueType::Text, withDigits,
        localized(
            "With at least so many digits before the point, and exactly so many after: digits(7, 3) is \"007\"."));
    add("number", {text("text")}, ValueType::Number, numberInText, localized("The number that a text spells, or 0."));
}

} // namespace brickloop
