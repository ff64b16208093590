#include "gamecore/sim/navigation/NodeGraph.h"

#include "gamecore/sim/navigation/WallRaster.h"

namespace brickloop {
namespace {

/// Each of the lowest eight bits becomes the lowest bit of a byte.
std::uint64_t bitsToBytes(std::uint64_t bits)
{
    return ((bits & 0x7fU) * 0x0002040810204081U & 0x0101010101010101U) | (bits & 0x80U) << 49U;
}

} // namespace

NodeGraph::NodeGraph(const Walls& among, const NodeLayout& nodes)
    : walls(among), layout(nodes), m_pages(among.context(), nodes), m_wraps(nodes.wrapsAcross || nodes.wrapsDown)
{
    constexpr double grain = 0x1p-22;
    for (int direction = 0; direction < std::ssize(nodeSteps); ++direction) {
        const Vec2 step{nodeSteps[direction].column * layout.spacing.x, nodeSteps[direction].row * layout.spacing.y};
        m_lengths[direction] = std::round(step.length() / grain) * grain;
    }
}

std::unique_ptr<NodeGraph::Page> NodeGraph::readPage(Cell node) const
{
    constexpr int side = Pages::side;
    static_assert(WallRaster::side == side + 2);
    walls.context().spend(1000);
    const WallRaster closed(walls, layout, {node.column / side * side, node.row / side * side});
    auto page = std::make_unique<Page>();
    for (unsigned row = 0; row < side; ++row) {
        page->open[row] = static_cast<std::uint32_t>(~closed.nodes[row + 1] >> 1U);
        const std::array<std::uint64_t, nodeSteps.size()> byDirection{closed.rightSteps[row + 1] >> 1U,
                                                                      closed.downSteps[row + 1] >> 1U,
                                                                      closed.rightSteps[row + 1],
                                                                      closed.downSteps[row] >> 1U,
                                                                      closed.squares[row + 1] >> 1U,
                                                                      closed.squares[row + 1],
                                                                      closed.squares[row],
                                                                      closed.squares[row] >> 1U};
        for (unsigned direction = 0; direction < byDirection.size(); ++direction) {
            auto open = static_cast<std::uint32_t>(~byDirection[direction]);
            for (unsigned word = row * side / 8; open != 0; ++word, open >>= 8U)
                page->exits[word] |= bitsToBytes(open) << direction;
        }
    }
    return page;
}

unsigned NodeGraph::withoutClosedWraps(Cell node, unsigned exits)
{
    forEachExit(exits & 0xfU, [&](int direction) {
        const auto own = static_cast<unsigned>(direction);
        if ((ownExitsOf(neighbour(node, direction)) >> (own ^ 2U) & 1U) == 0)
            exits &= ~(1U << own);
    });
    return exits;
}

Cell NodeGraph::nodeNear(Vec2 point, const ProbeShape& probe)
{
    const Cell nearest = layout.clamped(layout.nodeAt(point));
    if (walls.isOnGrid() || ((point - layout.placeOf(nearest)).length() < Walls::slack && isOpen(nearest)))
        return nearest;
    const auto isReached = [&](Cell node) { return isOpen(node) && walls.isClear(probe, point, layout.placeOf(node)); };
    if (isReached(nearest))
        return nearest;
    // A circle gets further into a corner than the box for which nodes are open.
    constexpr double mostNodesAway = 8;
    const double cornerDepth = std::max(layout.half.x / layout.spacing.x, layout.half.y / layout.spacing.y);
    const CellRect around = CellRect::at(nearest)
                                .grown(static_cast<int>(std::min(cornerDepth + 1, mostNodesAway)))
                                .within({0, 0, layout.columns, layout.rows});
    walls.context().spend(20 * around.count());
    std::vector<std::pair<double, Cell>> open;
    for (int row = around.top; row < around.bottom; ++row)
        for (int column = around.left; column < around.right; ++column)
            if (const Cell node{column, row}; isOpen(node))
                open.emplace_back((layout.placeOf(node) - point).length(), node);
    std::ranges::sort(open);
    const auto reached = std::ranges::find_if(open, isReached, &std::pair<double, Cell>::second);
    return reached != open.end() ? reached->second : open.empty() ? nearest : open.front().second;
}

} // namespace brickloop
