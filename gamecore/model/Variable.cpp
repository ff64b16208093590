#include "gamecore/model/Variable.h"

#include "gamecore/base/Limits.h"

#include <algorithm>

namespace brickloop {
namespace {

std::string_view withoutSpaces(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

Result<Datum> parseItem(ValueType type, std::string_view typed)
{
    const std::string_view word = withoutSpaces(typed);
    switch (type) {
    case ValueType::Text: return Datum(std::string(typed));
    case ValueType::Number:
        if (const std::optional<double> number = parseNumber(word))
            return *number;
        return failure("“{}” is not a number.", word);
    case ValueType::Truth:
        if (const int found = indexOf({"no", "yes", "false", "true", "0", "1"}, word); found >= 0)
            return found % 2;
        return failure("“{}” is neither yes nor no.", word);
    default: return failure("Only a rule can put a sprite in a variable.");
    }
}

} // namespace

Result<Variable> Variable::parse(ValueType type, std::string_view typed)
{
    Variable parsed(type);
    if (!isList(type)) {
        const Result<Datum> item = parseItem(type, typed);
        if (!item)
            return failure(item.error());
        parsed.start = *item;
    }
    while (isList(type) && !typed.empty()) {
        const std::size_t end = std::min(typed.find_first_of(type == ValueType::Texts ? "\n" : "\n,"), typed.size());
        std::string_view line = typed.substr(0, end);
        typed.remove_prefix(std::min(end + 1, typed.size()));
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (type != ValueType::Texts && isBlank(line))
            continue;
        const Result<Datum> item = parseItem(itemType(type), line);
        if (!item)
            return failure(item.error());
        parsed.start.splice(parsed.start.items().size(), 0, *item);
    }
    return parsed.check().map([&] { return parsed; });
}

std::string Variable::typed() const
{
    if (itemType(type) == ValueType::Sprite)
        return "";
    if (!isList(type))
        return type == ValueType::Number ? fmt::format("{}", start.number()) : show(start, type);
    Names items;
    for (const Datum& item : start.items())
        items.push_back(Variable(itemType(type), item).typed());
    return join(items, type == ValueType::Texts ? "\n" : ", ") + (!items.empty() && items.back().empty() ? "\n" : "");
}

Result<> Variable::check() const
{
    const auto isTooLong = [](const Datum& value) { return std::ssize(value.text()) > limits::textLength; };
    if (isTooLong(start) || std::ranges::any_of(start.items(), isTooLong))
        return failure("A text can be at most {} bytes long.", limits::textLength);
    if (start.items().size() > limits::listLength)
        return failure("A list can have at most {} items.", limits::listLength);
    return {};
}

} // namespace brickloop
