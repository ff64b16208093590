#pragma once

#include "gamecore/base/Result.h"

#include <nlohmann/json.hpp>

namespace brickloop {

using Json = nlohmann::ordered_json;

/// Besides bad syntax, refuses duplicate keys and whatever checkJsonLimits refuses.
Result<Json> parseJson(std::string_view text);

/// Gives each object in a list a line of its own, so that one edit changes one line.
std::string printJson(const Json& json);

} // namespace brickloop
