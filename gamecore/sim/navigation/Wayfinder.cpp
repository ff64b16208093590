#include "gamecore/sim/navigation/Wayfinder.h"

namespace brickloop {
namespace {

/// The exit with the greatest merit. Of equal ones, that nearest to the heading.
template <class Merit> std::optional<int> bestExit(unsigned exits, Vec2 heading, const Merit& meritOf)
{
    std::optional<int> best;
    std::pair<decltype(meritOf(0)), double> most{};
    forEachExit(exits, [&](int direction) {
        if (const std::pair merit(meritOf(direction), vectorOf(direction).unit().dot(heading)); !best || merit > most) {
            best = direction;
            most = merit;
        }
    });
    return best;
}

unsigned withoutTurningBack(unsigned exits, Vec2 heading)
{
    constexpr double rightAngleSlack = 0.1;
    unsigned onward = 0;
    forEachExit(exits, [&](int direction) {
        if (vectorOf(direction).dot(heading) > -rightAngleSlack)
            onward |= 1U << static_cast<unsigned>(direction);
    });
    return onward != 0 ? onward : exits;
}

} // namespace

Wayfinder::Wayfinder(const Context& context, NavigationRequest request)
    : m_context(context),
      m_request(std::move(request)),
      m_footprint(context),
      m_navigation(Navigation::of(context)),
      m_walls(m_navigation->wallsFor(context.program.types[context.world.sprites[context.self].type].body,
                                     m_request.targetSprites)),
      m_graph(m_navigation->graphOf(m_walls, layOutNodes(context, m_walls, m_footprint.probe, m_request.usesDiagonals)))
{
    context.spend(100);
}

DistanceField& Wayfinder::field()
{
    if (!m_field) {
        std::vector<Vec2> centers = m_request.goals;
        for (Vec2& center : centers)
            center += m_footprint.offset;
        m_field = &m_navigation->fieldTo(m_graph, centers);
    }
    return *m_field;
}

bool Wayfinder::isClear(Vec2 from, Vec2 to) const
{
    return m_walls.isClear(m_footprint.probe, from + m_footprint.offset, to + m_footprint.offset);
}

bool Wayfinder::wraps(Cell node, int direction) const
{
    return !m_graph.layout.contains({node.column + nodeSteps[direction].column, node.row + nodeSteps[direction].row});
}

Vec2 Wayfinder::beyond(Cell node, int direction) const
{
    const Vec2 far = (m_graph.layout.spacing + m_graph.layout.half) * 4;
    return placeOf(node) + vectorOf(direction) * std::max(far.x, far.y);
}

std::optional<double> Wayfinder::wayLength(Vec2 from)
{
    const Cell node = nodeNear(from);
    return m_graph.isOpen(node) ? field().wayFrom(node) : std::nullopt;
}

std::optional<int> Wayfinder::directionFrom(Cell node, Vec2 heading, unsigned heldUp)
{
    m_context.spend(40);
    const bool keepsOn = !m_request.turnsBack || m_request.aim == NavigationRequest::Aim::Wander;
    const unsigned open = m_graph.exitsOf(node) & ~heldUp;
    const unsigned exits = keepsOn ? withoutTurningBack(open, heading) : open;
    if (exits == 0)
        return std::nullopt;
    switch (m_request.aim) {
    case NavigationRequest::Aim::Reach: return towardGoal(node, exits, heading);
    case NavigationRequest::Aim::Flee: return awayFromGoal(node, exits, heading);
    case NavigationRequest::Aim::Wander: break;
    }
    return atRandom(exits, heading);
}

std::optional<int> Wayfinder::towardGoal(Cell node, unsigned exits, Vec2 heading)
{
    DistanceField& distances = field();
    const auto lengthBy = [&](int direction) {
        return m_graph.lengthOf(direction) + distances.distanceAt(m_graph.neighbour(node, direction));
    };
    const std::optional<int> best = bestExit(exits, heading, [&](int direction) { return -lengthBy(direction); });
    return m_request.turnsBack && lengthBy(*best) > distances.distanceAt(node) ? std::nullopt : best;
}

std::optional<int> Wayfinder::awayFromGoal(Cell node, unsigned exits, Vec2 heading)
{
    DistanceField& distances = field();
    const std::optional<int> best = bestExit(exits, heading, [&](int direction) {
        const Cell next = m_graph.neighbour(node, direction);
        const double gain = distances.distanceAt(next) - distances.distanceAt(node);
        return std::pair(distances.leadsAway(node, direction) ? distances.furthestFrom(next, node) : 0,
                         gain / m_graph.lengthOf(direction));
    });
    return m_request.turnsBack && !distances.leadsAway(node, *best) ? std::nullopt : best;
}

std::optional<int> Wayfinder::atRandom(unsigned exits, Vec2 heading) const
{
    // Straight on is as likely as all turns together, or a stroll in the open would look like shivering.
    const int ahead = *bestExit(exits, heading, [](int) { return 0; });
    const unsigned turns = exits & ~(1U << static_cast<unsigned>(ahead));
    const bool isStraight = vectorOf(ahead).unit().dot(heading) > 0.9;
    if (turns == 0 || (isStraight && m_context.random->below(2) == 0))
        return ahead;
    unsigned choices = isStraight ? turns : exits;
    for (int skipped = m_context.random->below(std::popcount(choices)); skipped > 0; --skipped)
        choices &= choices - 1;
    return std::countr_zero(choices);
}

Way Wayfinder::wayFrom(Vec2 place, Vec2 heading, const std::function<bool(Way)>& isHeldUp)
{
    const Cell node = nodeNear(place);
    if (const Vec2 inward = placeOf(node) - place; inward.length() > Walls::slack)
        return wayAlong(inward); // It is outside the level.
    unsigned heldUp = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const Way way = wayAlong(vectorOf(direction));
        // A wall has closed over it.
        if (!m_graph.isOpen(node) && !wraps(node, direction) && m_graph.isOpen(m_graph.neighbour(node, direction)))
            return way;
        heldUp |= isHeldUp(way) ? 1U << static_cast<unsigned>(direction) : 0;
    }
    const std::optional<int> direction = directionFrom(node, heading, heldUp);
    return direction ? wayAlong(vectorOf(*direction)) : Way::None;
}

Vec2 Wayfinder::nextNode(Vec2 place, Vec2 heading)
{
    const Cell node = nodeNear(place);
    if (!m_graph.isOpen(node))
        return place;
    const std::optional<int> direction = directionFrom(node, heading);
    if (!direction)
        return m_request.aim == NavigationRequest::Aim::Reach ? straightToGoal(place).value_or(placeOf(node))
                                                              : placeOf(node);
    if ((placeOf(node) - place).length() > Walls::slack)
        return placeOf(node);
    // A stroll takes whole cells between its turns.
    Cell end = node;
    const int count = m_request.aim == NavigationRequest::Aim::Wander ? m_graph.layout.nodesPerCell : 1;
    for (int done = 0; done < count && (m_graph.exitsOf(end) >> static_cast<unsigned>(*direction) & 1U) != 0; ++done) {
        if (wraps(end, *direction))
            return beyond(end, *direction);
        end = m_graph.neighbour(end, *direction);
    }
    return placeOf(end);
}

std::optional<Vec2> Wayfinder::straightToGoal(Vec2 place) const
{
    m_context.spend(std::ssize(m_request.goals));
    const Vec2 goal = m_request.nearestGoal(place);
    const Vec2 way = goal - place;
    const Level& level = m_context.level();
    if ((m_graph.layout.wrapsAcross && std::abs(way.x) > level.width / 2) ||
        (m_graph.layout.wrapsDown && std::abs(way.y) > level.height / 2))
        return std::nullopt;
    // In a maze the line nearly always ends at once, which a short one tells for less.
    const double glance = m_footprint.probe.half.length() + m_graph.lengthOf(0) / 2;
    if (way.length() > 4 * glance && !isClear(place, place + way.unit() * glance))
        return std::nullopt;
    const double share = m_walls.clearShare(m_footprint.probe, place + m_footprint.offset, goal + m_footprint.offset);
    if (share == 1)
        return goal;
    const Vec2 end = place + way * share;
    const ProbeShape& probe = m_footprint.probe;
    const bool coversGoal =
        probe.isRound ? (goal - end).length() <= probe.half.x : Rect::around(end, probe.half * 2).contains(goal);
    return coversGoal && !m_walls.hasRoom(probe, goal + m_footprint.offset) ? std::optional(end) : std::nullopt;
}

Vec2 Wayfinder::shortcut(Vec2 place, std::optional<Vec2> former)
{
    constexpr int cellsAhead = 8;
    const NodeLayout& layout = m_graph.layout;
    std::vector<Cell> way{nodeNear(place)};
    if (!m_graph.isOpen(way.front()))
        return place;

    // Lines to ever further nodes are tried, each twice as far as the last.
    Cell best = way.front();
    Vec2 heading = m_context.world.sprites[m_context.self].heading;
    for (std::size_t wanted = 1; std::cmp_less_equal(wanted, cellsAhead * layout.nodesPerCell); wanted *= 2) {
        std::optional<int> direction;
        while (way.size() <= wanted && (direction = directionFrom(way.back(), heading)) &&
               !wraps(way.back(), *direction)) {
            way.push_back(m_graph.neighbour(way.back(), *direction));
            heading = vectorOf(*direction);
        }
        const Vec2 toLast = placeOf(way.back()) - place;
        // It leaves in line with its node, so as to come back in line with the other.
        if (way.size() <= wanted && direction && std::abs(toLast.cross(vectorOf(*direction))) < Walls::slack &&
            isClear(place, placeOf(way.back())))
            return beyond(way.back(), *direction);
        if (way.back() == best || !isClear(place, placeOf(way.back())))
            break;
        best = way.back();
    }

    // What is left of the way then only ever shrinks, so it cannot dither between two ways round a wall.
    const Cell before = former ? layout.nodeAt(*former + m_footprint.offset) : Cell{-1, -1};
    const auto leftBy = [&](Cell node) { return (placeOf(node) - place).length() + field().distanceAt(node); };
    if (m_request.aim == NavigationRequest::Aim::Reach && layout.contains(before) && m_graph.isOpen(before) &&
        leftBy(before) < leftBy(best) - Walls::slack && isClear(place, placeOf(before)))
        best = before;
    return placeOf(best);
}

} // namespace brickloop
