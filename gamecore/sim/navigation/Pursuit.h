#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/navigation/Wayfinder.h"

namespace brickloop {

/// One behaviour's leading of `self` in one tick, for any way of moving. Between its decisions, it keeps the waypoint
/// in state slots and searches nothing.
class Pursuit {
public:
    static constexpr int slotCount = 4;
    /// Asked only when there is something to decide.
    using ErrandSource = std::function<std::optional<Errand>()>;

    Pursuit(Tick& tick, const Context& context, int firstSlot);

    /// Before movement. False when it turns out that there is no errand. The speed is that of a free sprite.
    bool lead(const ErrandSource& errandOf, const Expression& speed);
    /// As a GridPilot.
    Way leadOnGrid(Errand errand, GridBoard& board, Cell cell, Way came);
    /// Stops the sprite, if this led it until now. On the grid it stops in the next cell, unless a pilot leads on.
    void halt();
    /// Something else leads it.
    void forget() { setStage(Stage::Off); }

private:
    enum class Stage {
        Off,
        /// It has nowhere to go, and looks again now and then.
        Idle,
        /// To a waypoint that it may give up for a better one.
        CuttingAcross,
        /// To a waypoint at which it decides again.
        NodeToNode,
        /// Straight to the goal, which it follows in every tick.
        InSight,
    };

    Stage stage() const { return static_cast<Stage>(m_tick.state(m_context.self, m_firstSlot)); }
    void setStage(Stage stage) { m_tick.setState(m_context.self, m_firstSlot, static_cast<int>(stage)); }
    Vec2 waypoint() const;
    void setWaypoint(Stage stage, Vec2 place);
    bool isTimeToLookAgain() const;
    /// It has come from nowhere yet, so no way is back.
    bool isNewborn() const { return m_tick.world.time - m_sprite.born < 1.5 * m_tick.seconds && m_sprite.speed == 0; }

    bool leadFreely(const ErrandSource& errandOf, double stride);
    bool leadOnFoot(const ErrandSource& errandOf);
    void headFor(Vec2 place, double stride);

    Tick& m_tick;
    const Context& m_context;
    Sprite& m_sprite;
    const Body& m_body;
    int m_firstSlot;
};

} // namespace brickloop
