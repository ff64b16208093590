#include "gamecore/sim/navigation/DistanceField.h"

namespace brickloop {

void NearestNodes::addRing(const std::function<bool(Cell)>& isWanted)
{
    const NodeLayout& layout = m_graph.layout;
    const CellRect all{0, 0, layout.columns, layout.rows};
    const CellRect ring = CellRect::at(m_center).grown(m_rings++);
    const auto add = [&](const CellRect& edge) {
        const CellRect part = edge.within(all);
        m_graph.walls.context().spend(2 + 6 * part.count());
        for (int row = part.top; row < part.bottom && !part.isEmpty(); ++row) {
            for (int column = part.left; column < part.right; ++column) {
                const Vec2 apart{(column - m_center.column) * layout.spacing.x,
                                 (row - m_center.row) * layout.spacing.y};
                if (const Cell node{column, row}; m_graph.isOpen(node) && isWanted(node)) {
                    m_graph.walls.context().spend(40);
                    m_candidates.emplace(apart.length(), node);
                }
            }
        }
    };
    add({ring.left, ring.top, ring.right, ring.top + 1});
    if (m_rings == 1)
        return;
    add({ring.left, ring.bottom - 1, ring.right, ring.bottom});
    add({ring.left, ring.top + 1, ring.left + 1, ring.bottom - 1});
    add({ring.right - 1, ring.top + 1, ring.right, ring.bottom - 1});
}

std::vector<Cell> NearestNodes::next(const std::function<bool(Cell)>& isWanted)
{
    const NodeLayout& layout = m_graph.layout;
    const double spacing = std::min(layout.spacing.x, layout.spacing.y);
    std::vector<Cell> nearest;
    while (nearest.empty()) {
        // A later ring may hold a node that is nearer than the corners of this one.
        while (m_rings < std::max(layout.columns, layout.rows) &&
               (m_candidates.empty() || m_candidates.top().first >= m_rings * spacing))
            addRing(isWanted);
        if (m_candidates.empty())
            break;
        for (const double least = m_candidates.top().first; !m_candidates.empty() && m_candidates.top().first == least;
             m_candidates.pop())
            if (isWanted(m_candidates.top().second))
                nearest.push_back(m_candidates.top().second);
    }
    return nearest;
}

void DistanceField::Queue::grow()
{
    std::ranges::rotate(entries, entries.begin() + (head & mask));
    head = 0;
    tail = mask + 1;
    mask = 2 * mask + 1;
    entries.resize(mask + 1);
}

DistanceField::DistanceField(NodeGraph& graph, const std::vector<Cell>& goals, int& heldPages)
    : m_graph(graph),
      m_heldPages(heldPages),
      m_distances(graph.walls.context(), graph.layout),
      m_nearFirstGoal(graph, goals.front())
{
    graph.walls.context().spend(200 + 10 * std::ssize(goals));
    ++m_heldPages;
    for (std::size_t direction = 0; direction < nodeSteps.size(); ++direction)
        m_queueOf[direction] = direction >= 4 ? 2 : graph.lengthOf(static_cast<int>(direction)) != graph.lengthOf(0);
    for (const Cell goal : goals)
        seed(graph.isOpen(goal) ? std::vector{goal} : NearestNodes(graph, goal).next([](Cell) { return true; }), 0);
}

std::unique_ptr<DistanceField::Page> DistanceField::blankPage()
{
    static_assert(Page().size() == Pages::nodeCount);
    m_graph.walls.context().spend(1000);
    ++m_heldPages;
    std::unique_ptr<Page> page(new Page);
    page->fill(unknown);
    return page;
}

void DistanceField::seed(const std::vector<Cell>& nodes, double distance)
{
    for (const Cell node : nodes)
        m_queues[0].pushIf(std::exchange(valueIn(m_distances, node), distance) == unknown, {node, distance});
}

bool DistanceField::spreadTo(Cell node)
{
    const double& wanted = valueIn(m_distances, node);
    std::int64_t visited = 0;
    while (wanted > m_frontier) {
        Queue* least = nullptr;
        for (Queue& queue : m_queues)
            if (!queue.isEmpty() && (!least || queue.front().distance < least->front().distance))
                least = &queue;
        if (!least)
            break;
        const Cell from = least->front().node;
        const double frontier = m_frontier = least->front().distance;
        ++least->head;
        ++visited;
        const auto relax = [&](int direction, Cell next, double& known) {
            const double distance = frontier + m_graph.lengthOf(direction);
            m_queues[m_queueOf[direction]].pushIf(distance < known, {next, distance});
            known = std::min(known, distance);
        };
        double* const own = &valueIn(m_distances, from);
        const bool staysInPage = Pages::isInside(from) && !m_graph.mayWrapFrom(from);
        forEachExit(m_graph.exitsOf(from), [&](int direction) {
            if (const Cell step = nodeSteps[direction]; staysInPage) {
                relax(direction, {from.column + step.column, from.row + step.row},
                      own[step.row * static_cast<int>(Pages::side) + step.column]);
            } else {
                const Cell next = m_graph.neighbour(from, direction);
                relax(direction, next, valueIn(m_distances, next));
            }
        });
    }
    m_graph.walls.context().spend(2 + visited * (m_graph.layout.hasDiagonals ? 10 : 6));
    return wanted <= m_frontier;
}

double DistanceField::distanceAt(Cell node)
{
    while (!spreadTo(node)) {
        m_longestWay = std::min(m_longestWay, m_frontier);
        const std::vector<Cell> nearest =
            m_nearFirstGoal.next([&](Cell each) { return valueIn(m_distances, each) == unknown; });
        if (nearest.empty())
            break;
        seed(nearest, m_frontier + 1);
    }
    return valueIn(m_distances, node);
}

std::optional<double> DistanceField::wayFrom(Cell node)
{
    if (m_longestWay == unknown)
        spreadTo(node);
    const double distance = valueIn(m_distances, node);
    return distance < unknown && distance <= m_longestWay ? std::optional(distance) : std::nullopt;
}

bool DistanceField::leadsAway(Cell node, int direction)
{
    return distanceAt(m_graph.neighbour(node, direction)) - distanceAt(node) >= m_graph.lengthOf(direction) / 4;
}

double DistanceField::furthestFrom(Cell node, Cell origin)
{
    // Horizons come in bands, so that those who flee from about the same distance share their work.
    constexpr int cellsAhead = 16;
    const NodeLayout& layout = m_graph.layout;
    const double band = cellsAhead * layout.nodesPerCell * std::min(layout.spacing.x, layout.spacing.y);
    const double horizon = (std::floor(distanceAt(origin) / band) + 2) * band;
    return climb(m_furthest.try_emplace(horizon, m_graph.walls.context(), layout).first->second, node, horizon);
}

double DistanceField::climb(Pages& known, Cell node, double horizon)
{
    double& furthest = valueIn(known, node);
    if (furthest != unknown)
        return furthest;
    m_graph.walls.context().spend(20);
    furthest = std::min(distanceAt(node), horizon);
    forEachExit(m_graph.exitsOf(node), [&](int direction) {
        if (furthest < horizon && leadsAway(node, direction))
            furthest = std::max(furthest, climb(known, m_graph.neighbour(node, direction), horizon));
    });
    return furthest;
}

} // namespace brickloop
