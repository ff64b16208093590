#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// The edits that make one game's JSON of another's. They find items by what they are and not by their index, so that
/// they also fit a pupil's game. Throws FormatError.
Json editsBetween(const Json& before, const Json& after);

/// Whether either is a list of objects, and the other too or absent.
bool areItemLists(const Json& before, const Json& after);
/// The keys of both. One that is no object has none.
std::vector<std::string> keysOfBoth(const Json& before, const Json& after);

} // namespace brickloop
