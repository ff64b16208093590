#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// The manual's reference, from the descriptors. docs/reference.md is its output.
std::string referenceMarkdown(const Catalog& catalog = standardCatalog());

} // namespace brickloop
