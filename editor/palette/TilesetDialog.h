#pragma once

#include "gamecore/model/Game.h"

#include <QImage>

class QWidget;

namespace brickloop {

struct TilesetAnswer {
    /// The user wants the image as a sprite, not as a tileset.
    bool isSprite = false;
    /// Has the tile size, margin, spacing, columns and rows.
    Tileset tileset;
    /// What the game's view is to become.
    std::optional<Vec2> view;
};

/// Shows an image with the grid that cuts it into tiles, starting from a guess. Nothing when the user cancels.
std::optional<TilesetAnswer> askHowToCut(QWidget* parent, const Game& game, const QString& fileName,
                                         const QImage& image, const Tileset& guess);

} // namespace brickloop
