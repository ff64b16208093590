#pragma once

#include "gamecore/sim/navigation/NodeLayout.h"

namespace brickloop {

/// What the walls close in a block of nodes and a border of one around it, as rows of bits. Bit 0 of row 0 is the node
/// above and to the left of the block's first.
class WallRaster {
public:
    static constexpr int side = 34;
    using Rows = std::array<std::uint64_t, side>;

    WallRaster(const Walls& walls, const NodeLayout& layout, Cell first);

    Rows nodes{};
    /// The steps from each node to the right and down, and the square between those.
    Rows rightSteps{};
    Rows downSteps{};
    Rows squares{};

private:
    /// Along one axis, a wall closes the steps from `first` up to `end`, and the nodes between those.
    struct Extent {
        int first;
        int end;

        /// Of a wall that is grown by the box, in nodes from the first.
        static Extent between(double low, double high);
        std::uint64_t stepBits() const { return bitsOf(first, end); }
        std::uint64_t nodeBits() const { return bitsOf(first + 1, end); }
    };

    static std::uint64_t bitsOf(int first, int end);
    Extent across(double left, double right) const;
    Extent down(double top, double bottom) const;
    void close(std::uint64_t nodeBits, std::uint64_t stepBits, Extent rows);
    void addPiece(const WallPiece& piece);
    void addLayer(const CompiledTileLayer& layer);
    void closeEdges(Cell corner);

    const Walls& m_walls;
    const NodeLayout& m_layout;
    Vec2 m_origin;
    Vec2 m_nodesPerPixel;
    Vec2 m_half;
    /// All that the box covers from any of the nodes.
    Rect m_area;
};

} // namespace brickloop
