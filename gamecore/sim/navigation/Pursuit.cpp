#include "gamecore/sim/navigation/Pursuit.h"

#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {
namespace {

// Slot 0 holds the stage.
constexpr int waypointXSlot = 1;
constexpr int waypointYSlot = 2;
/// How far from the waypoint the last tick should have left it.
constexpr int expectedGapSlot = 3;
/// On the grid, which needs no waypoint: whether it has chosen a step yet.
constexpr int hasSteppedSlot = waypointXSlot;

} // namespace

Pursuit::Pursuit(Tick& tick, const Context& context, int firstSlot)
    : m_tick(tick),
      m_context(context),
      m_sprite(tick.sprite(context.self)),
      m_body(bodyOf(tick, context.self)),
      m_firstSlot(firstSlot)
{
}

Vec2 Pursuit::waypoint() const
{
    return {m_tick.state(m_context.self, m_firstSlot + waypointXSlot),
            m_tick.state(m_context.self, m_firstSlot + waypointYSlot)};
}

void Pursuit::setWaypoint(Stage stage, Vec2 place)
{
    setStage(stage);
    m_tick.setState(m_context.self, m_firstSlot + waypointXSlot, place.x);
    m_tick.setState(m_context.self, m_firstSlot + waypointYSlot, place.y);
}

bool Pursuit::isTimeToLookAgain() const
{
    // A few look in the same tick, and so share one search. A crowd takes turns.
    constexpr int ticksApart = 8;
    constexpr int together = 32;
    return (m_tick.world.ticks + m_sprite.id / together) % ticksApart == 0;
}

bool Pursuit::lead(const RequestSource& requestOf, const Expression& speed)
{
    switch (m_body.motionKind) {
    case MotionKind::Character: return leadOnFoot(requestOf);
    case MotionKind::Grid:
    case MotionKind::Route: return false;
    case MotionKind::Free: break;
    }
    return leadFreely(requestOf, std::max(0.0, bounded(speed(m_context))) * m_tick.seconds);
}

void Pursuit::halt()
{
    if (stage() == Stage::Off)
        return;
    forget();
    if (m_body.locomotion)
        m_body.locomotion->steer(m_tick, m_context.self, {});
    else
        m_sprite.speed = 0;
}

void Pursuit::headFor(Vec2 place, double stride)
{
    const Vec2 way = place - m_sprite.position;
    const double length = way.length() < Walls::slack / 100 ? 0 : std::min(stride, way.length());
    m_sprite.heading = length > 0 ? way.unit() : m_sprite.heading;
    m_sprite.speed = length > 0 ? length / m_tick.seconds : 0;
    m_tick.setState(m_context.self, m_firstSlot + expectedGapSlot,
                    (waypoint() - m_sprite.position - m_sprite.heading * length).length());
}

bool Pursuit::leadFreely(const RequestSource& requestOf, double stride)
{
    const Vec2 here = m_sprite.position;
    const Vec2 former = waypoint();
    const double gap = (former - here).length();
    const double lag = std::abs(gap - m_tick.state(m_context.self, m_firstSlot + expectedGapSlot));
    const bool isNew = stage() == Stage::Off || lag > 2 * stride + 1; // It has wrapped, or was put elsewhere.
    const bool arrives = !isNew && stage() != Stage::Idle && gap <= stride + Walls::slack / 100;
    const bool keepsToItsNode = stage() == Stage::NodeToNode && lag <= stride / 2;
    if (!isNew && !arrives && stage() != Stage::InSight && (keepsToItsNode || !isTimeToLookAgain())) {
        headFor(former, stride);
        return true;
    }

    std::optional<NavigationRequest> request = requestOf();
    if (!request)
        return false;
    const NavigationRequest::Aim aim = request->aim;
    const bool cutsAcross = request->usesDiagonals && request->turnsBack && aim != NavigationRequest::Aim::Wander;
    Wayfinder finder(m_context, std::move(*request));
    if (!cutsAcross) {
        const Vec2 from = arrives ? former : here;
        const Vec2 heading = arrives && gap > Walls::slack ? (former - here) / gap : m_sprite.heading;
        const Vec2 next = finder.nextNode(from, isNewborn() ? Vec2() : heading);
        const bool stays = (next - from).length() < Walls::slack;
        setWaypoint(stays ? Stage::Idle : Stage::NodeToNode, next);
        // It lands exactly on a node at which it turns.
        const bool turns = arrives && gap > Walls::slack && (next - from).unit().dot(heading) < 1 - 1e-9;
        headFor(turns ? former : next, stride);
        return true;
    }
    if (const std::optional<Vec2> goal =
            aim == NavigationRequest::Aim::Reach ? finder.straightToGoal(here) : std::nullopt) {
        setWaypoint(Stage::InSight, *goal);
    } else {
        const Vec2 next =
            finder.shortcut(here, !isNew && stage() == Stage::CuttingAcross ? std::optional(former) : std::nullopt);
        setWaypoint((next - here).length() < Walls::slack ? Stage::Idle : Stage::CuttingAcross, next);
    }
    headFor(waypoint(), stride);
    return true;
}

Way Pursuit::leadOnGrid(NavigationRequest request, GridBoard& board, Cell cell, Way came)
{
    setStage(Stage::NodeToNode);
    const GridMotion* motion = gridMotionOf(m_body);
    const bool meetsSprites = !m_body.responses.empty() || motion->settings.pushes >= 0;
    const std::vector<int> targetSprites = meetsSprites ? request.targetSprites : std::vector<int>();
    // Other chasers are no walls, but it cannot step onto one that stops it. It may bump into its target.
    const auto isHeldUp = [&](Way way) {
        const auto obstacle = meetsSprites ? board.tryStep(m_context.self, cell, way).obstacle : std::nullopt;
        return obstacle && std::ranges::find(targetSprites, obstacle->sprite) == targetSprites.end();
    };
    const bool runsOn = motion->settings.mode == GridMotion::Mode::Continuous;
    // Before its first step, however long that waits for the player, no direction counts as turning back.
    const bool stands = runsOn ? glideOf(m_context, m_context.self).left == 0
                               : m_tick.state(m_context.self, m_firstSlot + hasSteppedSlot) == 0;
    if (!runsOn)
        m_tick.setState(m_context.self, m_firstSlot + hasSteppedSlot, 1);
    const Vec2 heading = stands ? Vec2() : vectorOf(came);
    return Wayfinder(m_context, std::move(request)).wayFrom(board.lattice().centerOf(cell), heading, isHeldUp);
}

bool Pursuit::leadOnFoot(const RequestSource& requestOf)
{
    // Nearer than this it stands, since it cannot stop on the spot.
    const double nearEnough = std::max(2.0, std::abs(m_sprite.velocity().x) * m_tick.seconds * 2);
    const Vec2 here = m_sprite.position;
    if (stage() == Stage::Off || isTimeToLookAgain()) {
        std::optional<NavigationRequest> request = requestOf();
        if (!request)
            return false;
        const NavigationRequest::Aim aim = request->aim;
        const Vec2 goal = request->nearestGoal(here);
        if (aim == NavigationRequest::Aim::Wander) {
            constexpr int looksPerTurn = 12;
            const bool turns = m_context.random->below(stage() == Stage::Off ? 2 : looksPerTurn) == 0;
            setWaypoint(Stage::NodeToNode,
                        {(waypoint().x < here.x) != turns ? -limits::magnitude : limits::magnitude, 0});
        } else if (aim == NavigationRequest::Aim::Flee) {
            setWaypoint(Stage::NodeToNode, {goal.x > here.x ? -limits::magnitude : limits::magnitude, 0});
        } else if (goal.y > m_context.boundsOf(m_sprite).bottom) {
            // It can fall, so the way down leads to a ledge. No way leads up.
            request->usesDiagonals = request->turnsBack = true;
            Wayfinder finder(m_context, std::move(*request));
            const std::optional<Vec2> inSight = finder.straightToGoal(here);
            setWaypoint(Stage::CuttingAcross, inSight ? *inSight : finder.shortcut(here, std::nullopt));
        } else {
            setWaypoint(Stage::InSight, goal);
        }
    }
    const double across = waypoint().x - here.x;
    const bool isThere = std::abs(across) < (stage() == Stage::InSight ? nearEnough : Walls::slack);
    m_body.locomotion->steer(m_tick, m_context.self, {isThere ? 0 : std::copysign(1.0, across), 0});
    return true;
}

} // namespace brickloop
