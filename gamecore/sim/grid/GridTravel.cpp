#include "gamecore/sim/grid/GridTravel.h"

#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {

GridTravel::Trip& GridTravel::tripOf(int sprite)
{
    if (m_tripOf[sprite] < 0) {
        m_tripOf[sprite] = static_cast<int>(m_trips.size());
        m_trips.push_back({.sprite = sprite, .firstSegment = m_segments.size()});
    }
    return m_trips[m_tripOf[sprite]];
}

void GridTravel::setOff(int sprite, const GridStep& step)
{
    m_tick.raiseMotion(MotionEvent::LeftCell, sprite);
    for (const auto& [pushed, glide] : step.pushed) {
        Glide begun = glide;
        advanceGlide(pushed, begun, 1);
        m_pushed.push_back(pushed);
        m_tick.raiseMotion(MotionEvent::LeftCell, pushed);
    }
}

/// Stores the glide with only `left` to go, and returns how far that takes the sprite.
Vec2 GridTravel::advanceGlide(int sprite, Glide& glide, double left)
{
    m_tick.spend(10);
    const Vec2 way = vectorOf(glide.way);
    const Vec2 size = m_board.lattice().size;
    const Vec2 stretch = Vec2{way.x * size.x, way.y * size.y} * (glide.left - left);
    glide.left = left;
    if (left == 0) {
        glide = {glide.cell, glide.way};
        m_tick.raiseMotion(MotionEvent::EnteredCell, sprite);
    }
    GridState(m_tick, sprite).set(glide);
    m_board.noteMoved(sprite, glide);

    Trip& trip = tripOf(sprite);
    trip.displacement += stretch;
    trip.end = m_board.positionOf(glide);
    m_tick.sprite(sprite).heading = way;
    return stretch;
}

void GridTravel::advance(int sprite, Glide& glide, double cells, double time, bool isPushing)
{
    constexpr double rounding = 1e-9;
    const double left = glide.left - cells < rounding ? 0 : glide.left - cells;
    // Pushed sprites arrive first, so that the pusher's rules find them counted.
    if (isPushing) {
        m_tick.spend(std::ssize(m_pushed));
        std::erase_if(m_pushed, [&](int pushed) {
            Glide own = GridState(m_tick, pushed).glide();
            if (own.pusher != m_tick.sprite(sprite).id || own.way != glide.way)
                return false;
            advanceGlide(pushed, own, left);
            tripOf(pushed).segments = 0;
            return left == 0;
        });
    }
    const Vec2 stretch = advanceGlide(sprite, glide, left);
    if (time <= rounding)
        return;
    Trip& trip = tripOf(sprite);
    m_segments.push_back({trip.time, trip.time + time, trip.displacement - stretch, stretch / time});
    ++trip.segments;
    trip.time += time;
    trip.speed = stretch.length() / (time * m_tick.seconds);
}

void GridTravel::bump(int sprite, Way way, const GridObstacle& obstacle)
{
    m_bumps.push_back({sprite, way, obstacle});
}

void GridTravel::finishPushed(bool isHurried)
{
    constexpr double cellsPerSecond = 8;
    for (const int sprite : m_pushed) {
        if (hasTravelled(sprite))
            continue;
        Glide glide = GridState(m_tick, sprite).glide();
        const int pusher = m_tick.world.indexOf(glide.pusher);
        const bool isHeld = pusher >= 0 && gridMotionOf(bodyOf(m_tick, pusher)) &&
                            GridState(m_tick, pusher).drive().isPushing &&
                            GridState(m_tick, pusher).glide().left == glide.left;
        if (!isHeld)
            advanceGlide(sprite, glide, isHurried ? 0 : std::max(0.0, glide.left - cellsPerSecond * m_tick.seconds));
    }
}

void GridTravel::setMotions()
{
    for (const Trip& trip : m_trips) {
        Sprite& sprite = m_tick.sprite(trip.sprite);
        // Going round an edge of the level is neither swept nor drawn as a streak.
        const Vec2 jump = trip.end - trip.displacement - sprite.position;
        if (std::abs(jump.x) + std::abs(jump.y) > 1e-6) {
            sprite.position += jump;
            sprite.previousPosition += jump;
        }
        sprite.speed = std::min(trip.speed, limits::magnitude);
        sprite.shift = trip.displacement - sprite.velocity() * m_tick.seconds;
    }
}

void GridTravel::addTo(Scene& scene, ContactList& contacts)
{
    std::vector<Segment> bent;
    for (const Trip& trip : m_trips) {
        const auto own = std::span(m_segments).subspan(trip.firstSegment, trip.segments);
        if (own.size() < 2)
            continue;
        bent.assign(own.begin(), own.end());
        if (trip.time < 1)
            bent.push_back({trip.time, 1, trip.displacement, {}});
        bent.back().end = 1;
        scene.setTrajectory(trip.sprite, bent, scene.displacement(trip.sprite));
    }
    for (const auto& [sprite, way, obstacle] : m_bumps) {
        const Vec2 normal = -vectorOf(way);
        if (obstacle.tile)
            contacts.withTiles.add(true, 1, sprite, *obstacle.tile, normal);
        else if (obstacle.sprite >= 0)
            contacts.add(ContactList::Kind::Bounce, 1, sprite, obstacle.sprite, normal);
        if (Trace::Touch* touch = contacts.trace(sprite, obstacle.sprite, scene.displacement(sprite), normal)) {
            touch->result = obstacle.bounces ? Trace::Touch::Result::Bounced : Trace::Touch::Result::Stopped;
            touch->cause = locationOf(m_tick, sprite, bodyOf(m_tick, sprite).locomotion);
            touch->isWithTile = obstacle.tile.has_value();
        }
    }
}

void GridTravel::land()
{
    // The sum of a position and a displacement can miss by a rounding error.
    for (const Trip& trip : m_trips)
        m_tick.sprite(trip.sprite).position = trip.end;
    // A sprite that is smaller than its cell never touches the edge that stops it.
    for (const auto& [sprite, way, obstacle] : m_bumps)
        if (!obstacle.tile && obstacle.sprite < 0 &&
            (m_tick.sprite(sprite).sidesTouched >> static_cast<unsigned>(sideAhead(way)) & 1U) == 0)
            m_tick.raise({Signal::Kind::Edge, sprite, -1, sideAhead(way)});
}

} // namespace brickloop
