#pragma once

#include "editor/document/Selection.h"

#include <QSize>

namespace brickloop {

void changeTile(Tileset& tileset, int number, const std::function<void(Tile&)>& change);
void changeSelectedTiles(Game& game, Selection& selection, const std::function<void(Tile&)>& change);
/// Replaces each cell that has the tileset's slot, in all levels. Empty cells are among them for slot 0.
void replaceCellsOfTileset(Game& game, const std::string& tileset, const std::function<TileRef(TileRef)>& replace);
/// By tag, the numbers of the tiles that have it.
std::map<std::string, std::vector<int>> tilesByTag(const Tileset& tileset);
void duplicateTileset(Game& game, Selection& selection);

/// Makes the selected tiles the frames of the first, and selects that.
Result<> animateSelectedTiles(Game& game, Selection& selection);
/// Adds a frame to the first selected tile. A new animation begins with that tile itself.
Result<> addTileFrame(Game& game, Selection& selection, int shown);

/// From the header of the sheet's file. Nothing for a missing file, an SVG or a set of pictures.
std::optional<QSize> sheetSizeOf(const Game& game, const Tileset& tileset);
/// Cuts a sheet anew after a change of its tile size, margin or spacing. Tiles keep their numbers, so that changing
/// the value back loses nothing. Fails if that gives no tile, or too many.
Result<> recutSheet(const Game& game, Tileset& tileset);
/// Cuts a sheet anew after its image changed size, and renumbers every use of its tiles, which keep their columns and
/// rows. Those that the image no longer holds are dropped: true when one of them had a use or a setting.
/// In rules, only an action's plain number beside the tileset's name is known for a tile.
Result<bool> fitSheetToImage(Game& game, const std::string& tileset);
/// The same with another file. Anything else that shows the old image keeps it.
Result<bool> replaceSheetImage(Game& game, const std::string& tileset, const std::string& imageName,
                               const AssetFile& file);
/// Fits each sheet whose image an edit made larger.
void followGrownSheets(Game& game, const Game& before);

} // namespace brickloop
