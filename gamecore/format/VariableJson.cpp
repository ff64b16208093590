#include "gamecore/format/VariableJson.h"

namespace brickloop {
namespace {

Variable readSingle(const JsonNode& node)
{
    if (node.json().is_boolean())
        return {ValueType::Truth, node.flag() ? 1.0 : 0.0};
    return node.json().is_string() ? Variable(ValueType::Text, Datum(node.text())) : Variable(node.number());
}

Variable readVariable(const JsonNode& node)
{
    if (node.json().is_object()) {
        const int type = indexOf(valueTypeNames(), node.at("type").text());
        if (type < 0)
            node.fail(localized("Expected one of the types: {}.", join(valueTypeNames(), ", ")));
        node.refuseUnknownKeys();
        return static_cast<ValueType>(type);
    }
    if (!node.json().is_array())
        return readSingle(node);

    std::optional<ValueType> type;
    std::vector<Datum> items;
    node.forEachItem([&](const JsonNode& each) {
        const Variable item = readSingle(each);
        if (type && item.type != *type)
            each.fail(localized("Expected {}, like the list's first item.", describe(*type)));
        type = item.type;
        items.push_back(item.start);
    });
    return {listType(type.value_or(ValueType::Number)), Datum(std::move(items))};
}

Json variableJson(ValueType type, const Datum& value)
{
    switch (type) {
    case ValueType::Number: return value.number();
    case ValueType::Truth: return value.number() != 0;
    case ValueType::Text: return std::string(value.text());
    default: break;
    }
    if (value.items().empty())
        return {{"type", valueTypeNames().at(static_cast<std::size_t>(type))}};
    Json items = Json::array();
    for (const Datum& item : value.items())
        items.push_back(variableJson(itemType(type), item));
    return items;
}

} // namespace

Variables readVariables(const JsonNode& owner, const char* key)
{
    Variables variables;
    if (const auto found = owner.find(key))
        found->forEachMember(
            [&](const std::string& name, const JsonNode& item) { variables[name] = readVariable(item); });
    return variables;
}

void writeVariables(Json& owner, const Variables& variables, const char* key)
{
    for (const auto& [name, variable] : variables)
        owner[key][name] = variableJson(variable.type, variable.start);
}

} // namespace brickloop
