#pragma once

#include "gamecore/sim/Targets.h"
#include "gamecore/sim/navigation/DistanceField.h"

#include <list>

namespace brickloop {

/// What the searches for ways share within one tick: walls, their graphs, and the distances to goals. Nothing of it
/// outlasts the tick, so a copy of the World plays the same and is charged the same.
class Navigation {
public:
    /// The tick's Navigation, or outside a tick a new one.
    static std::shared_ptr<Navigation> of(const Context& context);

    explicit Navigation(const Context& context);
    Navigation(const Navigation&) = delete;
    Navigation& operator=(const Navigation&) = delete;

    /// Drops the caches if tiles or walls have changed. Behaviours need not call it before movement, as they are the
    /// first to ask and change neither.
    void refresh();

    // What these three give lasts until the next call of `refresh` or `wallsFor`.

    /// The walls of a body, leaving out the sprites that it is heading for.
    const Walls& wallsFor(const Body& body, std::vector<int> targetSprites);
    NodeGraph& graphOf(const Walls& walls, const NodeLayout& layout);
    DistanceField& fieldTo(NodeGraph& graph, const std::vector<Vec2>& goals);

    /// As `targets.find`. A crowd that is after the only sprite of a type looks for it once.
    std::vector<int> find(const Targets& targets, const Context& context);

    /// The last sprite that a behaviour has led in this tick, so that its later behaviours leave it alone.
    int ledSprite = -1;

private:
    struct Graph {
        Graph(const Walls& walls, const NodeLayout& layout) : graph(walls, layout) {}

        NodeGraph graph;
        std::map<std::vector<Cell>, DistanceField> fields;
        /// The last goals that were asked for, and their field.
        std::vector<Vec2> goals;
        DistanceField* field = nullptr;
    };

    void forget();

    const Context m_context;
    int m_level = -1;
    std::map<int, ChangedChunks> m_changedCells;
    std::list<Walls> m_walls;
    std::list<Graph> m_graphs;
    int m_heldPages = 0;
    int m_lastFound = -1;
};

} // namespace brickloop
