#include "editor/tutorial/Pattern.h"

#include "gamecore/base/Limits.h"
#include "gamecore/format/JsonNode.h"

#include <set>
#include <sstream>

namespace brickloop {

void checkPattern(const JsonNode& pattern)
{
    if (pattern.json().is_array())
        pattern.forEachItem(checkPattern);
    if (!pattern.json().is_object())
        return;
    pattern.forEachMember([](const std::string& key, const JsonNode& operand) {
        if (key == "$min" || key == "$max")
            operand.number();
        else if (key == "$atLeast" || key == "$atMost" || key == "$nth" || key == "$tiles")
            operand.integer(key == "$nth" ? 1 : 0, static_cast<int>(limits::magnitude));
        else if (key == "$has" || key == "$distinct")
            operand.text();
        else if (key == "$oneOf")
            operand.forEachItem(checkPattern);
        else if (key == "$not" || !key.starts_with('$'))
            checkPattern(operand);
        else if (key != "$same")
            operand.fail(localized("A pattern has no such operator."));
    });
}

std::optional<double> numberIn(const Json& value)
{
    constexpr std::size_t longestNumber = 40;
    if (value.is_number())
        return value.get<double>();
    if (value.is_string() && value.get_ref<const std::string&>().size() <= longestNumber)
        return parseNumber(value.get_ref<const std::string&>());
    return std::nullopt;
}

double countTiles(const Json& rows)
{
    double count = 0;
    for (const Json& row : rows) {
        std::istringstream words(row.is_string() ? row.get<std::string>() : "");
        for (std::string word; words >> word;) {
            const std::size_t star = word.find('*');
            if (word.find('.') == std::string::npos)
                count += star == std::string::npos ? 1 : parseNumber(word.substr(0, star)).value_or(1);
        }
    }
    return count;
}

void Matcher::charge(std::size_t work)
{
    m_workLeft -= static_cast<std::int64_t>(work);
    if (m_workLeft < 0)
        throw FormatError(localized("This step takes too much work in a game of this size."));
}

const Json& Matcher::member(const Json& owner, const std::string& key)
{
    static const Json absent;
    if (!owner.is_object())
        return absent;
    charge(1 + owner.size() / 4);
    const auto found = owner.find(key);
    return found == owner.end() ? absent : *found;
}

bool Matcher::matches(const Json& pattern, const Json& value)
{
    charge(1);
    if (pattern.is_array())
        return std::ranges::all_of(pattern, [&](const Json& each) { return matchesCount(each, value); });
    if (!pattern.is_object())
        return matchesScalar(pattern, value);
    for (auto item = pattern.begin(); item != pattern.end(); ++item)
        if (item.key().starts_with('$') ? !matchesOperator(item.key(), *item, value)
                                        : !matches(*item, member(value, item.key())))
            return false;
    return true;
}

std::vector<std::size_t> Matcher::find(const Json& pattern, const Json& list)
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; list.is_array() && index < list.size(); ++index)
        if (matches(pattern, list[index]))
            found.push_back(index);
    return found;
}

bool Matcher::matchesCount(const Json& pattern, const Json& list)
{
    charge(1);
    const std::vector<std::size_t> found = find(pattern, list);
    const Json& key = member(pattern, "$distinct");
    const auto count = static_cast<double>(key.is_null() ? found.size() : countDistinct(list, found, key));
    const std::optional<double> most = numberIn(member(pattern, "$atMost"));
    return count <= most.value_or(count) &&
           isEnough(count, numberIn(member(pattern, "$atLeast")).value_or(most ? 0 : 1));
}

std::size_t Matcher::countDistinct(const Json& list, const std::vector<std::size_t>& indexes, const std::string& key)
{
    std::set<std::string> values;
    for (const std::size_t index : indexes) {
        std::string value = member(list[index], key).dump();
        charge(16 + value.size());
        values.insert(std::move(value));
    }
    return values.size();
}

bool Matcher::isEnough(double found, double wanted)
{
    if (found < wanted && wanted > 1 && (!shortfall || found > shortfall->found))
        shortfall = {static_cast<int>(std::max(found, 0.0)), static_cast<int>(wanted)};
    return found >= wanted;
}

bool Matcher::matchesOperator(const std::string& name, const Json& operand, const Json& value)
{
    if (name == "$not")
        return !matches(operand, value);
    if (name == "$oneOf")
        return std::ranges::any_of(operand, [&](const Json& each) { return matches(each, value); });
    if (name == "$same")
        return isSame(operand, value);
    if (name == "$has") {
        if (!value.is_string())
            return false;
        const std::string whole = withoutSpaces(value);
        const std::string part = withoutSpaces(operand);
        charge(whole.size() * part.size() / 16);
        return whole.find(part) != std::string::npos;
    }
    if (name == "$tiles") {
        for (const Json& row : value)
            charge(16 + (row.is_string() ? row.get_ref<const std::string&>().size() : 0));
        return isEnough(countTiles(value), operand.get<double>());
    }
    if (name == "$min" || name == "$max") {
        const std::optional<double> number = numberIn(value);
        return number && (name == "$min" ? *number >= operand.get<double>() : *number <= operand.get<double>());
    }
    // The others are about the list that the value is in.
    return true;
}

bool Matcher::matchesScalar(const Json& pattern, const Json& value)
{
    if (pattern.is_number())
        return numberIn(value) == pattern.get<double>();
    if (!pattern.is_string())
        return pattern == value;
    if (pattern.get_ref<const std::string&>() == "$any")
        return !value.is_null();
    return value.is_string() && withoutSpaces(pattern) == withoutSpaces(value);
}

bool Matcher::isSame(const Json& one, const Json& other)
{
    charge(1 + (one.is_string() ? one.get_ref<const std::string&>().size() / 16 : 0));
    if (!one.is_structured() || one.type() != other.type() || one.size() != other.size())
        return !one.is_structured() && one == other;
    for (auto mine = one.begin(), theirs = other.begin(); mine != one.end(); ++mine, ++theirs)
        if (!isSame(*mine, one.is_object() ? member(other, mine.key()) : *theirs))
            return false;
    return true;
}

std::string Matcher::withoutSpaces(const Json& text)
{
    auto letters = text.get<std::string>();
    charge(1 + letters.size() / 4);
    std::erase(letters, ' ');
    return letters;
}

} // namespace brickloop
