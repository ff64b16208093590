#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/navigation/Wayfinder.h"

namespace brickloop {

/// Steers `self` for one chasing behaviour in one tick, whatever its way of moving. Between decisions, the waypoint is
/// kept in state slots and nothing is searched.
class Pursuit {
public:
    static constexpr int slotCount = 4;
    /// Asked only when there is something to decide.
    using RequestSource = std::function<std::optional<NavigationRequest>()>;

    Pursuit(Tick& tick, const Context& context, int firstSlot);

    /// Steers the sprite before movement. False when the source gives no request. Only a free sprite uses `speed`.
    bool lead(const RequestSource& requestOf, const Expression& speed);
    /// As a GridPilot.
    Way leadOnGrid(NavigationRequest request, GridBoard& board, Cell cell, Way came);
    /// Stops the sprite, if this led it until now. On the grid it stops in the next cell, unless a pilot leads on.
    void halt();
    /// Gives up without stopping the sprite, because something else now steers it.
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
    /// The sprite has not moved yet, so no direction counts as turning back.
    bool isNewborn() const { return m_tick.world.time - m_sprite.born < 1.5 * m_tick.seconds && m_sprite.speed == 0; }

    bool leadFreely(const RequestSource& requestOf, double stride);
    bool leadOnFoot(const RequestSource& requestOf);
    void headFor(Vec2 place, double stride);

    Tick& m_tick;
    const Context& m_context;
    Sprite& m_sprite;
    const Body& m_body;
    int m_firstSlot;
};

} // namespace brickloop
