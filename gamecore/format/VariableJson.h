#pragma once

#include "gamecore/format/JsonNode.h"
#include "gamecore/model/Variable.h"

namespace brickloop {

// A variable is its starting value: 0, true, "text" or a list. One whose value cannot show its type is {"type": …}.

/// Empty when the key is absent.
Variables readVariables(const JsonNode& owner, const char* key = "variables");
/// Adds nothing when there are none.
void writeVariables(Json& owner, const Variables& variables, const char* key = "variables");

} // namespace brickloop
