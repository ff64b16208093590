#include "gamecore/sim/motion/Edges.h"
#include "gamecore/sim/motion/Resting.h"
#include "gamecore/sim/motion/Solver.h"

namespace brickloop {

/// Changes the sprite's motion for the hits of one instant.
void Solver::respond()
{
    Sprite& sprite = *m_mover.sprite;
    if (m_manifold.hits().empty())
        m_mover.arrival = sprite.velocity();
    const std::size_t firstTouch = m_tick.trace ? m_tick.trace->touches.size() : 0;
    const Surface firstSurface = m_hits.front().surface;
    bool isStop = true;
    m_surfaces.clear();
    for (Hit& hit : m_hits) {
        if (falls())
            applyGravityTo(hit);
        const Surface& surface = hit.surface;
        isStop = isStop && surface.response.bounciness == 0;
        const bool isBounce = surface.response.bounciness > 0 && sprite.velocity().dot(surface.normal) < 0;
        if (hit.obstacle == Hit::tile)
            recordTileHit(hit, isBounce);
        else
            recordHit(hit, isBounce);
        m_surfaces.push_back(surface);
    }
    for (const Hit& hit : m_hits)
        m_manifold.add(hit);
    rebound(sprite, m_surfaces, m_tick.world.random);

    if (isStop && m_manifold.hits().size() > 1) {
        // Sliding down one side of a groove and then along the other would send a falling sprite up that side.
        m_tick.spend(30 * std::ssize(m_manifold.hits()));
        if (const Vec2 allowed = m_manifold.allowedVelocity(falls() ? m_mover.arrival : sprite.velocity());
            allowed != sprite.velocity())
            sprite.setVelocity(allowed);
    }
    if (isStop && falls())
        settle();
    if (!isStop)
        m_mover.arrival = sprite.velocity();
    else if (m_mover.stops++ == 0 && falls())
        resistRolling(sprite, firstSurface.response, firstSurface.normal, m_mover.pull);
    giveWay(isStop);

    if (m_tick.trace)
        for (Trace::Touch& touch : std::span(m_tick.trace->touches).subspan(firstTouch))
            if (touch.sprite == sprite.id)
                touch.after = sprite.velocity();
}

/// Lets a falling sprite ride on a surface that sinks, and turns a bounce that is too weak into a stop.
void Solver::applyGravityTo(Hit& hit)
{
    Surface& surface = hit.surface;
    double& bounciness = surface.response.bounciness;
    const double weight = -m_mover.pull.dot(surface.normal);
    const bool hasMoved = hit.takesTurns && m_scene.progress(hit.obstacle) == Scene::Progress::Done;
    const Vec2 itsMotion = hasMoved ? m_scene.displacement(hit.obstacle) : surface.motion;
    double sinking = weight > 0 ? std::max(0.0, -itsMotion.dot(surface.normal) / m_tick.seconds) : 0;
    // The other may have landed during the tick, so its velocity counts if that is less.
    if (hasMoved && m_tick.sprite(hit.obstacle).shift == Vec2())
        sinking = std::clamp(-m_tick.sprite(hit.obstacle).velocity().dot(surface.normal), 0.0, sinking);

    const double closing = -m_mover.sprite->velocity().dot(surface.normal) - sinking;
    // In a heap, or once it lies on something, gravity can press it against a surface that faces any way.
    const bool isHemmedIn = hit.takesTurns || (m_mover.stops > 0 && bounciness < 1);
    const double pressure = isHemmedIn ? m_mover.pull.length() : weight;
    if ((pressure > 0 && isTooWeakToBounce(closing * bounciness, pressure)) || m_manifold.holds(hit) ||
        !m_pinches.empty())
        bounciness = 0;
    if (bounciness < 1)
        surface.sinking = sinking;
    const bool mayRock = bounciness == 0 && m_mover.stops > 0;
    const bool mayHop = bounciness > 0 && bounciness < 1 && couldHopForEver(closing, bounciness, weight);
    m_mover.limitsEnergy = m_mover.limitsEnergy || hit.takesTurns || mayRock || mayHop;
}

/// Stops a slow sprite in a groove. It would otherwise rock for ever, since each tick takes it past the bottom.
void Solver::settle()
{
    for (const Hit& hit : m_hits)
        m_supports.add(hit);
    m_tick.spend(10 * std::ssize(m_supports.hits()));
    if (isTooWeakToBounce(m_mover.sprite->speed, m_mover.pull.length()) && m_supports.cradles(m_mover.pull)) {
        m_mover.sprite->speed = 0;
        m_mover.arrival = {};
    }
}

/// Bounces the obstacle off the mover too, and returns whether it did. In its own turn the obstacle sees the mover's
/// trajectory only as a straight line, and could miss the contact.
bool Solver::bounceBack(const Hit& hit)
{
    const Response* back = responseTo(m_tick.program, bodyOf(m_tick, hit.obstacle), m_mover.sprite->type);
    if (!back || back->bounciness == 0 || m_scene.isAttached(hit.obstacle) ||
        bodyOf(m_tick, hit.obstacle).isKinematic())
        return false;
    Sprite& obstacle = m_tick.sprite(hit.obstacle);
    const Vec2 before = obstacle.velocity();
    const double closing = before.dot(hit.surface.normal);
    if (closing <= 0 || isTooWeakToBounce(closing * back->bounciness, m_tick.motion.pullOn(hit.obstacle).length()))
        return false;
    rebound(obstacle, std::array{Surface{-hit.surface.normal, {}, *back}}, m_tick.world.random);
    if (m_tick.trace) {
        // The touch of the mover is the last one, and the two share its point.
        const Trace::Touch own = m_tick.trace->touches.back();
        m_tick.trace->touches.push_back({own.other, own.sprite, own.point, -own.normal, Trace::Touch::Result::Bounced,
                                         before, obstacle.velocity(), locationOf(m_tick, hit.obstacle, back->source)});
    }
    return true;
}

void Solver::recordHit(Hit& hit, bool isBounce)
{
    const int index = m_mover.index;
    Surface& surface = hit.surface;
    if (Trace::Touch* touch = m_contacts.trace(index, hit.obstacle, m_mover.offset, surface.normal)) {
        touch->result = isBounce ? Trace::Touch::Result::Bounced : Trace::Touch::Result::Stopped;
        touch->cause = hit.obstacle >= 0 ? locationOf(m_tick, index, surface.response.source)
                                         : &edgeBehaviourOf(m_tick, index, hit.side);
    }
    // A sprite that is being crushed only rattles, which must not raise bounce after bounce.
    const bool isReported = m_pinches.empty();
    if (hit.obstacle < 0) {
        if (isBounce && isReported)
            m_tick.raise({Signal::Kind::Edge, index, -1, hit.side});
        return;
    }

    const Sprite& obstacle = m_tick.sprite(hit.obstacle);
    const CompiledType& type = m_tick.program.types[obstacle.type];
    if (type.body.aimSpread > 0) {
        const Vec2 point =
            m_scene.bounds(index).center() + m_mover.offset - obstacle.position - surface.motion * m_mover.time;
        surface.aim = aimedDirection(obstacle, type.bounds, type.body.aimSpread, point, surface.normal);
    }
    const bool bouncesBack = bounceBack(hit);
    const bool anyBounces = isBounce || (bouncesBack && hit.takesTurns);
    m_contacts.add(anyBounces && isReported ? ContactList::Kind::Bounce : ContactList::Kind::Touch, m_mover.time, index,
                   hit.obstacle, surface.normal);
    if (hit.pushes() && !m_obstacles.isMutual(hit.obstacle))
        m_pusher = pinchBy(hit);
    // In a heap the gaps would add up, and press sprites into their other neighbours.
    if (!m_mover.isInHeap)
        m_mover.offset += surface.normal * tolerance::skin;
}

void Solver::recordTileHit(const Hit& hit, bool isBounce)
{
    const int index = m_mover.index;
    const FoundTile& tile = m_tileHits[hit.side].tile;
    const Surface& surface = hit.surface;
    if (Trace::Touch* touch = m_contacts.trace(index, -1, m_mover.offset, surface.normal)) {
        const Location* behaviour = locationOf(m_tick, index, surface.response.source);
        touch->result = isBounce ? Trace::Touch::Result::Bounced : Trace::Touch::Result::Stopped;
        touch->cause = behaviour ? behaviour : &m_tick.program.tiles.tilesets[tile.tileset].where;
        touch->isWithTile = true;
    }
    m_contacts.withTiles.add(isBounce && m_pinches.empty(), m_mover.time, index, tile, surface.normal);
    // One gap for a surface, however many tiles it is made of.
    const auto facesAlike = [&](const Surface& earlier) { return earlier.normal.dot(surface.normal) > sameFacing; };
    if (!m_mover.isInHeap && std::ranges::none_of(m_surfaces, facesAlike))
        m_mover.offset += surface.normal * tolerance::skin;
}

/// Adds the push that keeps the sprite ahead of the surfaces, or finds that they pinch it.
void Solver::giveWay(bool isStop)
{
    const Vec2 own = m_mover.sprite->velocity() * m_tick.seconds;
    for (const Surface& surface : m_surfaces) {
        const double closing = (surface.motion - own - m_mover.push).dot(surface.normal);
        if (closing > 0)
            m_mover.push += surface.normal * closing;
    }
    const std::span<Hit> touched = m_manifold.hits();
    if (!isStop || touched.size() < 2)
        return;

    const Vec2 wanted = motion();
    std::optional<Vec2> allowed = m_manifold.allowedMotion(wanted);
    if (allowed == wanted)
        return;
    // Sprites that take turns are shoved along afterwards, so a push need not find a way round them.
    if (!allowed || (std::ranges::any_of(touched, &Hit::takesTurns) && std::ranges::any_of(touched, &Hit::pushes))) {
        for (Hit& hit : touched) {
            if (hit.pushes()) {
                addPinch(pinchBy(hit));
                hit.surface.motion = {};
            }
        }
        allowed = m_manifold.allowedMotion(own + m_mover.sprite->shift);
    }
    m_mover.push = allowed.value_or(Vec2()) - own;
}

Pinch Solver::pinchBy(const Hit& hit) const
{
    return {hit.obstacle, responseTo(m_tick.program, *m_mover.body, m_scene.typeOf(hit.obstacle)), hit.surface.normal,
            m_mover.offset - hit.surface.motion * m_mover.time};
}

void Solver::addPinch(const Pinch& pinch)
{
    if (std::ranges::find(m_pinches, pinch.obstacle, &Pinch::obstacle) == m_pinches.end())
        m_pinches.push_back(pinch);
}

} // namespace brickloop
