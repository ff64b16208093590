#pragma once

#include "gamecore/model/PlacementList.h"
#include "gamecore/model/Route.h"
#include "gamecore/model/TileGrid.h"

namespace brickloop {

/// Identifies a layer in the editor across renames and moves. It is neither saved nor compared.
struct LayerHandle {
    int number = 0;
    bool operator==(const LayerHandle&) const { return true; }
};

struct Layer {
    /// Placements on a tile layer are scenery: they are drawn, and never become sprites. HUD sprites are placed in
    /// the view rather than the level, and do not collide.
    enum class Kind { Sprites, Tiles, Hud };
    enum class Collision { ByTile, Solid, None };
    enum class DrawOrder { RightDown, RightUp, LeftDown, LeftUp };

    std::string name;
    Kind kind = Kind::Sprites;
    double opacity = 1;
    double parallax = 1;
    PlacementList placements;
    bool splitParallax = false;
    double parallaxY = 1;
    double anchorX = 0;
    double anchorY = 0;
    double driftX = 0;
    double driftY = 0;
    double repeatWidth = 0;
    double repeatHeight = 0;
    /// Each level that has a shared layer of this name has the same layer. See SharedLayers.h.
    bool isShared = false;
    LayerHandle handle;
    /// Drawn behind the placements.
    TileGrid cells;
    double cellWidth = 16;
    double cellHeight = 16;
    double cellX = 0;
    double cellY = 0;
    Collision collision = Collision::ByTile;
    Color tint;
    DrawOrder drawOrder = DrawOrder::RightDown;
    /// What play does to its cells lasts when the level is entered again.
    bool isRemembered = false;

    Lattice lattice() const { return {{cellX, cellY}, {cellWidth, cellHeight}}; }
    /// Whether its coordinates are the level's: it is no HUD, and has no parallax, drift or repeats.
    bool isStationary() const;
    /// Whether sprites meet its tiles.
    bool collides() const { return collision != Collision::None && isStationary(); }
    /// The point of this layer that lies at the view's top left corner, leaving drift aside.
    Vec2 scroll(Vec2 camera) const;

    static const Schema<Layer>& schema();
    bool operator==(const Layer&) const = default;
};

struct Level {
    /// May be empty, or the same as another's.
    std::string name;
    std::string author;
    double width = 640;
    double height = 480;
    Color background{16, 20, 36};
    std::string music;
    double cameraX = 0;
    double cameraY = 0;
    double gridWidth = 32;
    double gridHeight = 32;
    double gridX = 0;
    double gridY = 0;
    /// Back to front.
    std::vector<Layer> layers;
    std::vector<Rule> rules;
    std::vector<Route> routes;

    Rect bounds() const { return {0, 0, width, height}; }
    /// The grid that sprites are painted in.
    Lattice grid() const { return {{gridX, gridY}, {gridWidth, gridHeight}}; }
    /// The cells of a layer that lie in the level.
    CellRect cellsOf(const Layer& layer) const { return layer.lattice().cellsIn(bounds()).within(TileGrid::maxBounds); }
    /// Where a layer's corner lies in the level as authored: the HUD covers the camera's starting frame.
    Vec2 originOf(const Layer& layer) const { return layer.kind == Layer::Kind::Hud ? Vec2{cameraX, cameraY} : Vec2(); }
    int unusedPlacementId() const;

    static const Schema<Level>& schema();
    bool operator==(const Level&) const = default;
};

} // namespace brickloop
