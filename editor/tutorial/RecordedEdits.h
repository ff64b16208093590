#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// The edits that turn one game's JSON into another's. They find items by what they are and not by their index, so that
/// they also fit a pupil's game. Throws FormatError.
Json editsBetween(const Json& before, const Json& after);

} // namespace brickloop
