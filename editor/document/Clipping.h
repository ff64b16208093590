#pragma once

#include "editor/document/Document.h"

namespace brickloop {

struct TileStamp;

/// A kind of clipboard content. Each is stored as a small game, so that it brings along all that it uses.
enum class Clipping { Placements, Parts, Keys, Blocks, CustomAction, CustomBehaviour, Tiles, Route };

void copyPlacements(const Document& document, const std::vector<Placement>& placements);
void copyTiles(const Document& document, const TileStamp& stamp);
void copyRoute(const Document& document, const Route& route);
/// Copies parts, or keyframes with their parts. `carrier` is a drawing that holds only them.
void copyDrawing(const Document& document, Clipping kind, Drawing carrier);
/// Copies behaviours and rules. `carrier` is a type that holds only them.
void copyBlocks(const Document& document, SpriteType carrier);
/// A custom action or behaviour.
void copyCustom(const Document& document, const Location& custom);

bool clipboardHolds(Clipping kind);

// Each adds to `game`, which is the document's in an edit, whatever the result needs. Empty when the clipboard holds
// something else.
std::vector<Placement> pastePlacements(const Document& document, Game& game);
TileStamp pasteTiles(const Document& document, Game& game);
std::optional<Route> pasteRoute(const Document& document);
Drawing pasteDrawing(const Document& document, Clipping kind, Game& game);
SpriteType pasteBlocks(const Document& document, Game& game);
/// Returns the custom block's place in the game. If the game has an equal one, nothing is added.
std::optional<Location> pasteCustom(const Document& document, Game& game);

} // namespace brickloop
