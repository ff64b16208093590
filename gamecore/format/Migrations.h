#pragma once

#include "gamecore/format/JsonText.h"

#include <span>

namespace brickloop {

/// Brings a game's JSON from any earlier format to the newest, one version at a time. Throws FormatError for a newer
/// one. A step leaves alone whatever is malformed, so that the loader can name it.
void migrate(Json& game);

// Accessors for the steps, which tolerate malformed JSON.

/// Empty unless the object has a text under that key.
inline std::string textIn(const Json& owner, const char* key)
{
    const auto found = owner.find(key);
    return found != owner.end() && found->is_string() ? found->get<std::string>() : "";
}

/// Empty unless the object has a list under that key. `SomeJson` is Json, const or not.
template <class SomeJson> std::span<SomeJson> itemsIn(SomeJson& owner, const char* key)
{
    using Array = std::conditional_t<std::is_const_v<SomeJson>, const Json::array_t, Json::array_t>;
    const auto found = owner.find(key);
    return found != owner.end() && found->is_array() ? std::span<SomeJson>(found->template get_ref<Array&>())
                                                     : std::span<SomeJson>();
}

/// Visits those of `itemsIn` that are objects.
template <class Visit> void forEachObjectIn(Json& owner, const char* key, const Visit& visit)
{
    for (Json& item : itemsIn(owner, key))
        if (item.is_object())
            visit(item);
}

} // namespace brickloop
