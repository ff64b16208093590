#pragma once

#include "gamecore/sim/navigation/NodeLayout.h"

namespace brickloop {

/// A Page for each square block of nodes, made when it is first asked for. So a short search costs little on any map.
template <class Page> class NodePages {
public:
    static constexpr unsigned side = 32;
    static constexpr std::size_t nodeCount = std::size_t{side} * side;

    NodePages(const Context& context, const NodeLayout& layout)
        : m_across((layout.columns + side - 1) / side),
          m_pages(std::size_t{m_across} * ((layout.rows + side - 1) / side))
    {
        context.spend(20 + 2 * std::ssize(m_pages));
    }

    /// Null until it is given one.
    std::unique_ptr<Page>& pageOf(Cell node)
    {
        return m_pages[static_cast<unsigned>(node.row) / side * m_across + static_cast<unsigned>(node.column) / side];
    }
    static unsigned indexOf(Cell node)
    {
        return static_cast<unsigned>(node.row) % side * side + static_cast<unsigned>(node.column) % side;
    }
    /// Whether all its neighbours are on its page.
    static bool isInside(Cell node)
    {
        return static_cast<unsigned>(node.column + 1) % side > 1 && static_cast<unsigned>(node.row + 1) % side > 1;
    }

private:
    unsigned m_across;
    std::vector<std::unique_ptr<Page>> m_pages;
};

} // namespace brickloop
