#include "gamecore/autopilot/WayMap.h"

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {
namespace {

constexpr int unreachedCost = std::numeric_limits<int>::max();

const Body* travellingBody(const LevelAnalysis& analysis)
{
    for (const TypeMask* types : {&analysis.strikers, &analysis.relevance.avatars})
        if (const auto found = std::find(types->begin(), types->end(), true); found != types->end())
            return &analysis.program.types[found - types->begin()].body;
    return nullptr;
}

} // namespace

WayMap::WayMap(const LevelAnalysis& analysis) : m_analysis(analysis)
{
    const Body* body = travellingBody(analysis);
    if (!body)
        return;
    const auto addWall = [&](const Rect& area, const Response* response) {
        if (!response || response->isOneWay)
            return;
        m_isWall.resize(analysis.squares.count());
        const CellRect cells = analysis.lattice.cellsIn(area).within(analysis.squares);
        for (int row = cells.top; row < cells.bottom; ++row)
            for (int column = cells.left; column < cells.right; ++column)
                if (area.contains(analysis.lattice.centerOf({column, row})))
                    m_isWall[row * analysis.squares.right + column] = true;
    };
    const Context context = analysis.contextOf(analysis.start);
    const Tiles tiles(context);
    tiles.forEachNear(context.level().bounds(), [&](const FoundTile& tile) {
        if (!tile.isOneWay())
            addWall(tiles.authored(*tile.on).lattice().areaOf(tile.cell), tiles.responseTo(*body, tile));
    });
    for (const Sprite& sprite : analysis.start.sprites)
        if (context.collides(sprite) && !analysis.targets.types[sprite.type] &&
            analysis.program.types[sprite.type].behaviours.empty())
            addWall(context.boundsOf(sprite), responseTo(analysis.program, *body, sprite.type));
    m_costs.assign(m_isWall.size(), unreachedCost);
}

double WayMap::distance(const std::vector<Vec2>& from, const std::vector<Vec2>& to)
{
    double least = std::numeric_limits<double>::max();
    if (m_isWall.empty()) {
        for (const Vec2 start : from)
            for (const Vec2 end : to)
                least = std::min(least, (end - start).dot(end - start));
        return std::sqrt(least) / m_analysis.lattice.size.x;
    }
    std::vector<int> goals;
    goals.reserve(to.size());
    for (const Vec2 end : to)
        goals.push_back(m_analysis.squareAt(end));
    if (goals != m_goals) {
        m_goals = std::move(goals);
        restart();
    }
    for (const Vec2 start : from)
        least = std::min<double>(least, costTo(m_analysis.squareAt(start)));
    return least;
}

void WayMap::restart()
{
    for (const int square : m_reached)
        m_costs[square] = unreachedCost;
    m_reached = m_goals;
    m_frontier.clear();
    for (const int square : m_goals) {
        m_costs[square] = 0;
        m_frontier.emplace_back(0, square);
    }
    std::ranges::make_heap(m_frontier, std::greater());
}

/// Goes on with Dijkstra's search only as far as it must. The cost is that of entering a square, so the first to reach
/// one is the cheapest.
int WayMap::costTo(int square)
{
    constexpr int wallCost = 40;
    const int width = m_analysis.squares.right;
    while (m_costs[square] == unreachedCost) {
        std::ranges::pop_heap(m_frontier, std::greater());
        const auto [cost, at] = m_frontier.back();
        m_frontier.pop_back();
        for (const int next :
             {at % width > 0 ? at - 1 : -1, at % width < width - 1 ? at + 1 : -1, at - width, at + width}) {
            if (next < 0 || next >= std::ssize(m_costs) || m_costs[next] != unreachedCost)
                continue;
            m_costs[next] = cost + (m_isWall[next] ? wallCost : 1);
            m_reached.push_back(next);
            m_frontier.emplace_back(m_costs[next], next);
            std::ranges::push_heap(m_frontier, std::greater());
        }
    }
    return m_costs[square];
}

} // namespace brickloop
