#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

// The inspector's pages for the selected tileset, tiles and terrain.

void describeTileset(FormContent& content);
void describeTiles(FormContent& content);
void describeTerrain(FormContent& content);

} // namespace brickloop
