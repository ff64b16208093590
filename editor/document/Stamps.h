#pragma once

#include "editor/document/TileStamp.h"

#include <QImage>

namespace brickloop {

/// Letters three cells wide and five high, each painted with the next of the chosen types or tiles.
Result<Motif> motifOfWord(const QString& word);

// The picture, `columns` cells wide. Each cell gets the type or tile that is nearest to it in colour.

/// Given only one type, it uses all that have the same size.
Stamp stampOfPicture(const Game& game, const QImage& picture, int columns, Vec2 cellSize, Names types);
/// Given only one tile, it uses the first thousand of the tileset.
TileStamp stampOfPicture(const Game& game, const QImage& picture, int columns, Vec2 cellSize,
                         const Shared<Tileset>& tileset, std::vector<int> tiles);

} // namespace brickloop
