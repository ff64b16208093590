#pragma once

#include "gamecore/storage/Media.h"
#include "tests/studio/Studio.h"

namespace brickloop {

/// Tiles of 16 px, each of its own colour. Tile 1 is a slope, 2 is empty and 3 is shaped like an L.
inline QImage sampleSheet(int columns = 8, int rows = 6)
{
    QImage image(columns * 16, rows * 16, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const bool isClear =
                y < 16 && ((x / 16 == 1 && x % 16 > y) || x / 16 == 2 || (x / 16 == 3 && x % 16 >= 4 && y < 10));
            image.setPixel(x, y, isClear ? 0 : qRgb(x / 16 * 20, y / 16 * 20, 200));
        }
    }
    return image;
}

/// A blank game with that sheet as the tileset "Ground", which the last layer of its level uses.
inline Game sampleSheetGame(int columns = 8, int rows = 6)
{
    Game game = templateGame("blank");
    game.images.push_back({"Sheet", AssetFile::fromContent("sheet", "png", encodePng(sampleSheet(columns, rows)))});
    game.tilesets.emplace_back(Tileset{.name = "Ground", .image = "Sheet", .columns = columns, .rows = rows});
    Layer layer{.name = "Tiles", .kind = Layer::Kind::Tiles};
    layer.cells.slotFor("Ground");
    game.levels.front().edit().layers.push_back(layer);
    return game;
}

inline TileGrid& sampleCells(Game& game)
{
    return game.levels.front().edit().layers.back().cells;
}

inline const TileGrid& sampleCells(Studio& studio)
{
    return studio.game().levels.front()->layers.back().cells;
}

inline const Tileset& shownSheet(Studio& studio)
{
    return *tilesetOf(studio.game(), studio.selection());
}

/// The tiles that a tile's animation shows.
inline std::vector<int> sampleFramesOf(Studio& studio, int number)
{
    std::vector<int> shown;
    for (const TileFrame& frame : shownSheet(studio).tile(number).frames)
        shown.push_back(frame.tile);
    return shown;
}

inline void openTilesWorkspace(Studio& studio)
{
    studio.press(Qt::CTRL | Qt::Key_7);
}

/// A point of the Tiles workspace's canvas, in pixels from a tile's top left corner.
inline Vec2 onSampleTile(int number, Vec2 point = {8, 8})
{
    const Cell cell{number % 8, number / 8};
    return Vec2{cell.column * 16.0, cell.row * 16.0} + point;
}

} // namespace brickloop
