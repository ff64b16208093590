#pragma once

#include "gamecore/sim/navigation/NodePages.h"

namespace brickloop {

/// Where a box fits among walls, and which steps it can take from there. A diagonal step needs the whole square that
/// it crosses, so none cuts a corner. Every step can be taken back.
class NodeGraph {
public:
    NodeGraph(const Walls& among, const NodeLayout& nodes);

    const Walls& walls;
    const NodeLayout layout;

    bool isOpen(Cell node)
    {
        return (pageOf(node).open[node.row % Pages::side] >> node.column % Pages::side & 1U) != 0;
    }
    /// A bit for each direction in which a step is possible.
    unsigned exitsOf(Cell node)
    {
        const unsigned exits = ownExitsOf(node);
        return mayWrapFrom(node) ? withoutClosedWraps(node, exits) : exits;
    }
    bool mayWrapFrom(Cell node) const
    {
        return m_wraps && !CellRect{1, 1, layout.columns - 1, layout.rows - 1}.contains(node);
    }
    /// `direction` must be one of the node's exits.
    Cell neighbour(Cell node, int direction) const
    {
        const Cell next{node.column + nodeSteps[direction].column, node.row + nodeSteps[direction].row};
        if (m_wraps && !layout.contains(next)) [[unlikely]]
            return {(next.column + layout.columns) % layout.columns, (next.row + layout.rows) % layout.rows};
        return next;
    }
    /// In pixels. Sums of these are exact, so ways of equal length tie.
    double lengthOf(int direction) const { return m_lengths[direction]; }

    /// Of the nodes around a point, the nearest that the probe gets to in a straight line. Failing that the
    /// nearest open one, and else the nearest. On the grid it is the point's own cell.
    Cell nodeNear(Vec2 point, const ProbeShape& probe);

private:
    struct Page {
        /// A byte for each node, from the lowest.
        std::array<std::uint64_t, 128> exits{};
        /// A bit for each node, by row.
        std::array<std::uint32_t, 32> open{};
    };
    using Pages = NodePages<Page>;

    const Page& pageOf(Cell node)
    {
        std::unique_ptr<Page>& page = m_pages.pageOf(node);
        if (!page) [[unlikely]]
            page = readPage(node);
        return *page;
    }
    unsigned ownExitsOf(Cell node)
    {
        const unsigned index = Pages::indexOf(node);
        return pageOf(node).exits[index / 8] >> (index % 8 * 8) & 0xffU;
    }
    unsigned withoutClosedWraps(Cell node, unsigned exits);
    std::unique_ptr<Page> readPage(Cell node) const;

    Pages m_pages;
    std::array<double, nodeSteps.size()> m_lengths{};
    bool m_wraps;
};

/// Calls `visit(direction)` for each bit.
template <class Visit> void forEachExit(unsigned exits, const Visit& visit)
{
    for (; exits != 0; exits &= exits - 1)
        visit(std::countr_zero(exits));
}

} // namespace brickloop
