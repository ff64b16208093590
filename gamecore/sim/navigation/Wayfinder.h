#pragma once

#include "gamecore/sim/navigation/Navigation.h"

namespace brickloop {

/// What a sprite asks of the pathfinder.
struct NavigationRequest {
    enum class Aim { Reach, Flee, Wander };

    Aim aim = Aim::Reach;
    /// The places that its position is to reach or flee, of which the nearest counts. Empty only for wandering.
    std::vector<Vec2> goals;
    /// The sprites that those places belong to.
    std::vector<int> targetSprites;
    bool usesDiagonals = true;
    /// If false, the sprite goes on at every node, and turns back only in a dead end.
    bool turnsBack = true;

    /// In a straight line. There must be a goal.
    Vec2 nearestGoal(Vec2 from) const
    {
        return *std::ranges::min_element(goals, {}, [&](Vec2 goal) { return (goal - from).length(); });
    }
};

/// Chooses where `self` goes next. It lasts for one decision, and all its places are positions of the sprite.
class Wayfinder {
public:
    Wayfinder(const Context& context, NavigationRequest request);

    /// The length of the shortest way to a goal, from node to node, in pixels. Nothing when there is none.
    std::optional<double> wayLength(Vec2 from);

    /// The step to take from a cell of the grid, for a sprite that came there along `heading`. Never one that
    /// `isHeldUp`.
    Way wayFrom(Vec2 place, Vec2 heading, const std::function<bool(Way)>& isHeldUp);
    /// The node after the one at a place, or else the node to begin at. It stays where it has arrived.
    Vec2 nextNode(Vec2 place, Vec2 heading);

    /// Where a straight line ends on the nearest goal, or as near as the sprite's size lets it. Nothing when a wall is
    /// in the way, or the way across an edge may be shorter.
    std::optional<Vec2> straightToGoal(Vec2 place) const;
    /// A point well along the way that the sprite can reach in a straight line. `former` is kept while it is better.
    Vec2 shortcut(Vec2 place, std::optional<Vec2> former);

private:
    DistanceField& field();
    std::optional<int> directionFrom(Cell node, Vec2 heading, unsigned heldUp = 0);
    std::optional<int> towardGoal(Cell node, unsigned exits, Vec2 heading);
    std::optional<int> awayFromGoal(Cell node, unsigned exits, Vec2 heading);
    std::optional<int> atRandom(unsigned exits, Vec2 heading) const;
    Vec2 placeOf(Cell node) const { return m_graph.layout.placeOf(node) - m_footprint.offset; }
    Cell nodeNear(Vec2 place) { return m_graph.nodeNear(place + m_footprint.offset, m_footprint.probe); }
    bool isClear(Vec2 from, Vec2 to) const;
    bool wraps(Cell node, int direction) const;
    /// Far enough beyond the edge for the sprite to wrap.
    Vec2 beyond(Cell node, int direction) const;

    const Context& m_context;
    const NavigationRequest m_request;
    const Footprint m_footprint;
    const std::shared_ptr<Navigation> m_navigation;
    const Walls& m_walls;
    NodeGraph& m_graph;
    DistanceField* m_field = nullptr;
};

} // namespace brickloop
