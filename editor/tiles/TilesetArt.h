#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"

namespace brickloop {

/// Paints the pictures of one tileset's tiles, and keeps their pixels through edits that leave them as they are.
class TilesetArt {
public:
    /// Takes the tileset to paint from now on. True when its pictures differ from those before.
    bool follow(const Game& game, const Shared<Tileset>& tileset);
    /// The tileset with nothing but its pictures, each of which fills the cell that it is put in.
    const Shared<Tileset>& pictures() const { return m_pictures; }

    /// Fills each box with its tile. False while an image is not ready.
    bool paint(QPainter& painter, const Rect& area, const std::vector<std::pair<TileRef, Rect>>& tiles);
    /// The whole image of a sheet. Null when it has none that can be read.
    const QImage& sheet();
    QImage pictureOf(int number);
    /// Whether the tile is a wholly transparent part of the sheet.
    bool isTransparent(int number);

private:
    Game m_game;
    Shared<Tileset> m_source;
    Shared<Tileset> m_pictures;
    Bytes m_sheetFile;
    QImage m_sheet;
    Artist m_artist;
    Renderer m_renderer;
};

/// The largest box with the proportions of `size` in the middle of an area.
Rect boxWithin(const Rect& area, Vec2 size);

} // namespace brickloop
