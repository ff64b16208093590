#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/sim/Program.h"

namespace brickloop {

/// The Program, or every fault that keeps the game from playing.
tl::expected<Program, Diagnostics> compile(const Game& game, const Catalog& catalog = standardCatalog());

/// As `compile`, with the faults joined into one message.
Result<std::shared_ptr<const Program>> compileShared(const Game& game);

} // namespace brickloop
