#pragma once

#include "gamecore/format/JsonNode.h"

namespace brickloop {

/// The value has passed the field's check.
Value readValue(const JsonNode& node, const Field& field);
/// As `readValue`, for a block's argument: a reference may be computed, and an expression may be a JSON boolean.
Value readArgument(const JsonNode& node, const Field& field);
Json writeValue(const Value& value);

template <class T> void readFields(const JsonNode& node, T& owner)
{
    for (const BoundField<T>& each : T::schema())
        if (const std::optional<JsonNode> found = node.find(each.name.c_str()))
            each.set(owner, readValue(*found, each));
}

/// Leaves out what is at its default.
template <class T> Json writeFields(const T& owner, Json json = Json::object())
{
    for (const BoundField<T>& each : T::schema())
        if (const Value value = each.get(owner); value != each.initial)
            json[each.name] = writeValue(value);
    return json;
}

} // namespace brickloop
