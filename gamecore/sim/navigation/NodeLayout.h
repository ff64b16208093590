#pragma once

#include "gamecore/sim/navigation/Walls.h"

namespace brickloop {

/// The steps from a node to its neighbours, the four straight ones first. A *direction* is an index into these.
constexpr std::array<Cell, 8> nodeSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

inline Vec2 vectorOf(int direction)
{
    return {1.0 * nodeSteps[direction].column, 1.0 * nodeSteps[direction].row};
}

/// The places, or *nodes*, between which a way runs, and what must fit there. They are numbered from (0, 0).
struct NodeLayout {
    /// The position of node (0, 0).
    Vec2 origin;
    Vec2 spacing;
    int columns = 0;
    int rows = 0;
    /// How many nodes lie along a cell of the level.
    int nodesPerCell = 1;
    /// Half the size of the box that goes from node to node.
    Vec2 half;
    bool wrapsAcross = false;
    bool wrapsDown = false;
    bool hasDiagonals = false;

    Vec2 placeOf(Cell node) const { return origin + Vec2{node.column * spacing.x, node.row * spacing.y}; }
    /// The nearest node, which may lie outside the layout.
    Cell nodeAt(Vec2 point) const { return Lattice{origin - spacing / 2, spacing}.cellAt(point); }
    bool contains(Cell node) const { return CellRect{0, 0, columns, rows}.contains(node); }
    Cell clamped(Cell node) const
    {
        return {std::clamp(node.column, 0, columns - 1), std::clamp(node.row, 0, rows - 1)};
    }
    bool operator==(const NodeLayout&) const = default;
};

/// How a sprite takes part in a search.
struct Footprint {
    explicit Footprint(const Context& context);

    ProbeShape probe;
    /// From the sprite's position to the middle of the probe.
    Vec2 offset;
};

/// The nodes for `self`, of which there is at least one. Throws Fault for a level of more than limits::searchedCells.
NodeLayout layOutNodes(const Context& context, const Walls& walls, const ProbeShape& probe, bool wantsDiagonals);

} // namespace brickloop
