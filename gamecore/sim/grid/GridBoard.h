#pragma once

#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/grid/GridState.h"
#include "gamecore/sim/grid/Occupants.h"

namespace brickloop {

/// The cells that sprites move in: the level's grid, or the cells of its tiles while that grid is as a new level's.
Lattice gridOf(const Context& context);

/// What a step meets: a sprite, a tile, or with neither an edge of the level.
struct GridObstacle {
    int sprite = -1;
    std::optional<FoundTile> tile;
    bool bounces = false;
};

/// What would come of a step.
struct GridStep {
    struct Pushed {
        int sprite;
        Glide glide;
    };

    Glide glide;
    /// When there is one, nothing moves.
    std::optional<GridObstacle> obstacle;
    std::vector<Pushed> pushed;
};

/// The level in play as cells, and what closes them to whom. It is cheap to make, and looks for sprites only when it
/// must. After that, it has to be told of any that moves.
class GridBoard {
public:
    explicit GridBoard(const Context& context);
    GridBoard(const GridBoard&) = delete;
    GridBoard& operator=(const GridBoard&) = delete;

    const Lattice& lattice() const { return m_lattice; }
    /// Those whose centres lie in the level.
    const CellRect& cells() const { return m_cells; }

    /// The cell that a sprite is in, or is gliding to.
    Cell cellOf(int sprite) const;
    /// Those that it closes to whom it stops.
    CellRect cellsOf(int sprite) const;
    /// Across an edge that wraps, the cell on the far side. Nothing at an edge that stops the body.
    std::optional<Cell> neighbour(const Body& body, Cell cell, Way way) const;
    /// A tile in the cell that stops the body.
    std::optional<FoundTile> tileIn(const Body& body, Cell cell) const;

    /// With all that is in the way now, and with pushing.
    GridStep tryStep(int sprite, Cell from, Way way);
    bool isOpen(int sprite, Cell from, Way way) { return !tryStep(sprite, from, way).obstacle; }

    /// Of a sprite on the grid. One that has been put elsewhere is at rest in the cell there.
    Glide settledGlide(int sprite) const;
    Cell startOf(const Glide& glide) const;
    Vec2 positionOf(const Glide& glide) const;
    void noteMoved(int sprite, const Glide& glide);

private:
    struct TileLayer {
        const CompiledTileLayer* layer;
        CellView cells;
        Lattice lattice;
    };

    const Body& bodyOfSprite(int sprite) const;
    const Response* responseToTile(const Body& body, const FoundTile& tile) const;
    CellRect cellsUnder(const Lattice& lattice, const Rect& area) const;
    Occupants::Entry entryOf(int sprite, const Glide& glide) const;
    Occupants& occupants();
    bool enter(int sprite, const Body& body, Cell from, Glide& glide, GridStep& step) const;
    void meetSprites(int sprite, Cell from, GridStep& step);

    Context m_context;
    Tiles m_tiles;
    Lattice m_lattice;
    CellRect m_cells;
    std::vector<TileLayer> m_layers;
    std::optional<Occupants> m_occupants;
    std::vector<int> m_found;
    /// By sprite, once any has: its glide has gone on in this tick, and its position has yet to follow.
    std::vector<bool> m_hasMoved;
};

} // namespace brickloop
