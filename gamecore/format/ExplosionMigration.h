#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// Format 1 kept an explosion's settings in the name of its storyboard, played it by a rule of the type, and left the
/// type out of shared effects by a piece of their condition. All three become fields.
void migrateExplosions(Json& game);

} // namespace brickloop
