#pragma once

#include "gamecore/geometry/Cell.h"
#include "gamecore/geometry/Path.h"
#include "gamecore/geometry/Transform.h"
#include "gamecore/model/Terrain.h"
#include "gamecore/model/TileRef.h"
#include "gamecore/model/Variable.h"

namespace brickloop {

/// The implicit tag of every tile that stops sprites.
constexpr std::string_view solidTag = "solid";

struct TileFrame {
    int tile = 0;
    double seconds = 0.1;

    static const Schema<TileFrame>& schema();
    bool operator==(const TileFrame&) const = default;
};

/// The settings of one tile.
struct Tile {
    enum class Collision { None, Solid, OneWay };

    Collision collision = Collision::None;
    /// From the tile's top left corner; empty is the whole tile. Each subpath is a polygon or, unless closed, a line.
    Path outline;
    Names tags;
    Variables variables;
    /// Tiles of the same tileset that show in turn, each stretched to this one's size.
    std::vector<TileFrame> frames;
    double weight = 1;
    /// A tile of a set of pictures shows an area of an image, or a drawing around its middle.
    std::string image;
    int x = 0;
    int y = 0;
    /// 0 is the tileset's.
    double width = 0;
    double height = 0;
    std::string drawing;
    std::string storyboard;
    Color tint;

    /// As SpriteType::matches.
    bool matches(std::string_view selector) const;
    bool hasOwnPicture() const { return !image.empty() || !drawing.empty(); }

    static const Schema<Tile>& schema();
    bool operator==(const Tile&) const = default;
};

/// An image cut into tiles, numbered row by row from 0. With no image, it is a set of pictures.
struct Tileset {
    /// How a tile lies in a cell of another size. At its own size, it stands on the cell's bottom left corner.
    enum class Fit { OwnSize, Stretch, Contain };

    std::string name;
    std::string image;
    int tileWidth = 16;
    int tileHeight = 16;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int rows = 0;
    double offsetX = 0;
    double offsetY = 0;
    Fit fit = Fit::OwnSize;
    /// By number: the tiles whose settings are not the defaults.
    std::map<int, Tile> tiles;
    std::vector<Terrain> terrains;

    int sheetTiles() const { return image.empty() ? 0 : std::min(columns * rows, TileRef::mostTiles); }
    bool has(int number) const { return number >= 0 && (number < sheetTiles() || tile(number).hasOwnPicture()); }
    /// The numbers of all its tiles, ascending.
    std::vector<int> numbers() const;
    /// The default settings for a number that is not in `tiles`.
    const Tile& tile(int number) const;
    /// Default settings erase the entry from `tiles`.
    void setTile(int number, const Tile& details);
    Vec2 sizeOf(int number) const;
    /// The image that a tile shows, and its pixels there. The name is empty for a drawing.
    const std::string& imageOf(int number) const;
    Rect sourceOf(int number) const;
    /// The tile whose picture shows at a time of the level's clock.
    int shownAt(int number, double seconds) const;
    /// From a tile's own coordinates, as its outline has them, to those of a cell's top left corner.
    Transform toCell(TileRef held, Vec2 cellSize) const;
    /// Sets `columns` and `rows` to what an image of that size holds.
    void cut(int imageWidth, int imageHeight);

    /// For showing all tiles side by side: a sheet as it is laid out, and a set of pictures in rows, by number.
    int paletteColumns() const;
    Cell paletteCellOf(int number) const { return {number % paletteColumns(), number / paletteColumns()}; }

    static const Schema<Tileset>& schema();
    bool operator==(const Tileset&) const = default;
};

} // namespace brickloop
