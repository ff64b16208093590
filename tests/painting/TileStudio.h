#pragma once

#include "editor/palette/PaletteSheet.h"
#include "tests/studio/Studio.h"

namespace brickloop {

struct TerrainLayout;

/// Tiles of grass on earth, with an edge wherever the layout's terrain ends.
QImage sheetOfLayout(const TerrainLayout& layout, int tileSize, int spacing = 0);
const TerrainLayout& layoutNamed(const QString& start);

/// A blank game with the tileset "Sheet": 12 by 4 tiles of 16 pixels, in Godot's layout, and no terrain.
Game gameWithTileset();

/// A studio for painting tiles. Its steps take cells of 16 pixels.
class TileStudio : public Studio {
public:
    explicit TileStudio(const Game& game = gameWithTileset()) : Studio(game) {}

    /// Drags over the palette.
    void chooseTiles(Cell from, std::optional<Cell> to = {}, Qt::KeyboardModifiers modifiers = {});
    void paint(Cell from, std::optional<Cell> to = {}, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    const TileGrid& cells() { return document().layer().cells; }
    /// The active layer's cells, as rows such as "1 . 2h", with " / " between them.
    QString text(const CellRect& area);
    /// What the selected terrain says of the tile in a cell, or -1.
    int joinsAt(Cell cell);
};

} // namespace brickloop
