#pragma once

#include "editor/document/Painting.h"

#include <QImage>

namespace brickloop {

/// Letters three cells wide and five high, each in the next of the types.
Result<Stamp> stampOfWord(const QString& word, const Names& types);

/// The picture, so many cells wide, with each cell the type nearest in colour. Clear parts stay empty. Given only one
/// type, it uses all that have the same size.
Stamp stampOfPicture(const Game& game, const QImage& picture, int columns, Vec2 cellSize, Names types);

} // namespace brickloop
