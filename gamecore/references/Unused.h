#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// Removes the drawings and images that `before` used and `game` does not, as after deleting a type.
void removeOrphanedArt(Game& game, const Game& before);

/// The scenery that `before` used and `game` does not: types with no rule or behaviour, which nothing names.
Names orphanedScenery(const Game& game, const Game& before);

/// Makes `game`, which is `whole` with some or all of its levels, fit to hand out. It loses the types, drawings and
/// rules that only the other levels used, and every image, sound and custom block that nothing uses. Types that no
/// level used stay. A type that rules still name, though it can no longer appear, keeps only its name, tags and
/// variables.
void removeUnused(Game& game, const Game& whole);

} // namespace brickloop
