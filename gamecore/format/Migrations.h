#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// Brings a game's JSON from any earlier format to the newest, one version at a time. Throws FormatError for a newer
/// one. A step leaves alone whatever is malformed, so that the loader can name it.
void migrate(Json& game);

} // namespace brickloop
