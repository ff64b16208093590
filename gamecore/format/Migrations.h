#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// Brings a game's JSON from any earlier format to the newest, one version at a time. Throws FormatError for a newer
/// one. A step leaves alone whatever is malformed, so that the loader can name it.
void migrate(Json& game);

// For the steps.

/// Empty unless the object has a text under that key.
inline std::string textIn(const Json& owner, const char* key)
{
    const auto found = owner.find(key);
    return found != owner.end() && found->is_string() ? found->get<std::string>() : "";
}

/// Visits the objects in a list of an object, if there is such a list.
template <class Visit> void forEachObjectIn(Json& owner, const char* key, const Visit& visit)
{
    if (const auto list = owner.find(key); list != owner.end() && list->is_array())
        for (Json& item : *list)
            if (item.is_object())
                visit(item);
}

} // namespace brickloop
