#include "gamecore/format/JsonNode.h"

#include <cmath>

namespace brickloop {

std::string JsonNode::path() const
{
    if (!m_parent)
        return "";
    const std::string above = m_parent->path();
    return m_key ? above + (above.empty() ? "" : ".") + m_key : fmt::format("{}[{}]", above, m_index);
}

void JsonNode::fail(const std::string& message) const
{
    throw FormatError(m_parent ? path() + ": " + message : message);
}

double JsonNode::number() const
{
    if (!m_json.is_number())
        fail(localized("Expected a number."));
    return m_json.get<double>();
}

int JsonNode::integer(int min, int max) const
{
    const double value = number();
    if (value < min || value > max || value != std::floor(value))
        fail(localized("Expected a whole number from {} to {}.", min, max));
    return static_cast<int>(value);
}

bool JsonNode::flag() const
{
    if (!m_json.is_boolean())
        fail(localized("Expected true or false."));
    return m_json.get<bool>();
}

std::string JsonNode::text() const
{
    if (!m_json.is_string())
        fail(localized("Expected a text in quotes."));
    return m_json.get<std::string>();
}

std::optional<JsonNode> JsonNode::find(const char* key) const
{
    if (!m_json.is_object())
        fail(localized("Expected an object in { }."));
    constexpr std::size_t usualKeys = 16;
    m_known.reserve(usualKeys);
    m_known.push_back(key);
    const auto found = m_json.find(key);
    return found == m_json.end() ? std::nullopt : std::optional(JsonNode(*found, this, key, 0));
}

JsonNode JsonNode::at(const char* key) const
{
    const std::optional<JsonNode> found = find(key);
    if (!found)
        fail(localized("The key “{}” is missing.", key));
    return *found;
}

void JsonNode::refuseUnknownKeys() const
{
    for (auto item = m_json.begin(); item != m_json.end(); ++item)
        if (std::ranges::find(m_known, item.key()) == m_known.end())
            fail(localized("Unknown key “{}”.{}", item.key(),
                           didYouMean(item.key(), Names(m_known.begin(), m_known.end()))));
}

} // namespace brickloop
