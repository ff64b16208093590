#include "gamecore/sim/navigation/Navigation.h"

namespace brickloop {

std::shared_ptr<Navigation> Navigation::of(const Context& context)
{
    if (!context.navigation)
        return std::make_shared<Navigation>(context);
    if (!*context.navigation)
        *context.navigation = std::make_shared<Navigation>(context);
    return *context.navigation;
}

Navigation::Navigation(const Context& context)
    : m_context{.program = context.program, .world = context.world, .steps = context.steps}
{
}

void Navigation::forget()
{
    m_graphs.clear();
    m_walls.clear();
    m_heldPages = 0;
}

void Navigation::refresh()
{
    const World& world = m_context.world;
    const auto isSameChunk = [&](const auto& one, const auto& another) {
        m_context.spend(2);
        return one.first == another.first && one.second.sharesWith(another.second);
    };
    const auto isSameLayer = [&](const auto& one, const auto& another) {
        return one.first == another.first && std::ranges::equal(one.second, another.second, isSameChunk);
    };
    if (world.level != m_level || !std::ranges::equal(world.changedCells, m_changedCells, isSameLayer) ||
        !std::ranges::all_of(m_walls, &Walls::isCurrent))
        forget();
}

const Walls& Navigation::wallsFor(const Body& body, std::vector<int> targetSprites)
{
    // About 64 MB.
    constexpr int mostPages = 8'000;
    if (m_heldPages > mostPages)
        forget();
    const World& world = m_context.world;
    if (m_walls.empty()) {
        m_level = world.level;
        m_changedCells = world.changedCells;
        for (const auto& [layer, chunks] : m_changedCells)
            m_context.spend(20 * std::ssize(chunks));
    }
    std::erase_if(targetSprites,
                  [&](int sprite) { return !Walls::includesType(m_context, body, world.sprites[sprite].type); });
    std::ranges::sort(targetSprites);
    const auto known =
        std::ranges::find_if(m_walls, [&](const Walls& walls) { return walls.isFor(body, targetSprites); });
    return known != m_walls.end() ? *known : m_walls.emplace_back(m_context, body, std::move(targetSprites));
}

std::vector<int> Navigation::find(const Targets& targets, const Context& context)
{
    const std::vector<Sprite>& sprites = context.world.sprites;
    if (targets.selection >= 0 && targets.within == 0 && !targets.expression.isSet() && m_lastFound >= 0 &&
        m_lastFound != context.self && sprites[m_lastFound].alive &&
        context.program.selects(targets.selection, sprites[m_lastFound].type) &&
        context.countOf(targets.selection) == 1)
        return {m_lastFound};
    std::vector<int> found = targets.find(context);
    m_lastFound = found.empty() ? m_lastFound : found.front();
    return found;
}

NodeGraph& Navigation::graphOf(const Walls& walls, const NodeLayout& layout)
{
    m_context.spend(4 * std::ssize(m_graphs));
    const auto known = std::ranges::find_if(
        m_graphs, [&](const Graph& each) { return &each.graph.walls == &walls && each.graph.layout == layout; });
    return (known != m_graphs.end() ? *known : m_graphs.emplace_back(walls, layout)).graph;
}

DistanceField& Navigation::fieldTo(NodeGraph& graph, const std::vector<Vec2>& goals)
{
    m_context.spend(std::ssize(m_graphs) + std::ssize(goals));
    Graph& owner = *std::ranges::find(m_graphs, &graph, [](Graph& each) { return &each.graph; });
    if (owner.field && owner.goals == goals)
        return *owner.field;
    // A goal's node must be on its own side of a thin wall.
    constexpr ProbeShape point{{0.01, 0.01}};
    std::vector<Cell> nodes;
    nodes.reserve(goals.size());
    for (const Vec2 goal : goals) {
        const Cell own = graph.layout.clamped(graph.layout.nodeAt(goal));
        const Cell seen = graph.nodeNear(goal, point);
        const bool isSeenBetter = seen != own && graph.walls.hasRoom(point, goal) &&
                                  graph.walls.isClear(point, goal, graph.layout.placeOf(seen));
        nodes.push_back(isSeenBetter ? seen : own);
    }
    owner.goals = goals;
    owner.field = &owner.fields.try_emplace(nodes, graph, nodes, m_heldPages).first->second;
    return *owner.field;
}

} // namespace brickloop
