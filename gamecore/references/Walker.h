#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/model/Game.h"

#include <functional>

namespace brickloop {

/// Told of one use of a name. It may change the name. The kind is never Selector: that is a Type or a Tag.
using ReferenceVisitor = std::function<void(RefKind kind, std::string& name, const Location& location)>;

/// Whether to visit the selectors that only pick among sprites that are there.
enum class Selectors { Visit, Skip };

/// Visits every use of a name, inside expressions too, and no declaration. A layer's placements of one type count
/// as one use, and a shared layer counts in its first level. What the visitor leaves alone stays shared with other
/// copies of the game.
void walkReferences(Game& game, const ReferenceVisitor& visit, Selectors selectors = Selectors::Visit,
                    const Catalog& catalog = standardCatalog());

} // namespace brickloop
