#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// The manual's reference, from the descriptors. docs/reference.md is its output for a game with no custom blocks.
std::string referenceMarkdown(const Catalog& catalog);

} // namespace brickloop
