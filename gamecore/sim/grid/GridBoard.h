#pragma once

#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/grid/GridState.h"
#include "gamecore/sim/grid/Occupants.h"

namespace brickloop {

/// The cells that sprites move in: the level's grid or, while that is still the default one, the cells of the front
/// tile layer that collides and is not empty.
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
    /// If set, the step is blocked and nothing moves.
    std::optional<GridObstacle> obstacle;
    std::vector<Pushed> pushed;
};

/// The level in play as a board of cells, and what blocks each. It is cheap to make, and indexes the sprites only when
/// first needed. After that, call `noteMoved` for any that moves.
class GridBoard {
public:
    explicit GridBoard(const Context& context);
    GridBoard(const GridBoard&) = delete;
    GridBoard& operator=(const GridBoard&) = delete;

    const Lattice& lattice() const { return m_lattice; }
    /// The cells whose centres lie in the level.
    const CellRect& cells() const { return m_cells; }

    /// The cell that a sprite is in, or is gliding to.
    Cell cellOf(int sprite) const;
    /// The cells that a sprite blocks.
    CellRect cellsOf(int sprite) const;
    /// Across an edge that wraps, the cell on the far side. Nothing at an edge that stops the body.
    std::optional<Cell> neighbour(const Body& body, Cell cell, Way way) const;
    /// A tile in the cell that stops the body.
    std::optional<FoundTile> tileIn(const Body& body, Cell cell) const;

    /// Works out a step without taking it, from the present obstacles and with any pushing.
    GridStep tryStep(int sprite, Cell from, Way way);
    bool isOpen(int sprite, Cell from, Way way) { return !tryStep(sprite, from, way).obstacle; }

    /// The sprite's glide or, if a rule has put it elsewhere, one that rests in the cell there.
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
    /// By sprite: its glide has advanced in this tick, and its position has yet to follow. Empty until one has.
    std::vector<bool> m_hasMoved;
};

} // namespace brickloop
