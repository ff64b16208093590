#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/model/Game.h"

#include <functional>

namespace brickloop {

/// Called for each use of a name, which it may change. The kind is never Selector: that is a Type or a Tag.
using ReferenceVisitor = std::function<void(RefKind kind, std::string& name, const Location& location)>;

enum class Uses {
    /// Each name as it is written. A parameter and a loop's name count as Local where they are declared too.
    Written,
    /// What play may need. Selectors that only pick among the sprites that are there do not count. A computed name
    /// counts as every name of its kind, and changes to those are ignored.
    Needed,
};

/// Visits every use of a name, inside expressions too, and no declaration. A layer's placements of one type count
/// as one use, and a shared layer counts in its first level. What the visitor leaves alone stays shared with other
/// copies of the game.
void walkReferences(Game& game, const ReferenceVisitor& visit, Uses uses = Uses::Written);

} // namespace brickloop
