#include "gamecore/sim/Scene.h"

namespace brickloop {

Scene::Scene(const Tick& tick) : m_context(tick.context()), m_trace(tick.trace), m_pieces(tick.world.sprites.size())
{
    std::vector<Grid::Entry> entries;
    m_straight.reserve(tick.world.sprites.size());
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        const Sprite& sprite = tick.sprite(index);
        const Vec2 motion = sprite.velocity() * tick.seconds + sprite.shift;
        m_straight.push_back({.motion = motion});
        const Body& body = tick.program.types[sprite.type].body;
        if ((!body.isObstacle && !body.isSensed) || !collides(index))
            continue;
        const Rect start = bounds(index);
        const bool mayTurn = !body.responses.empty() || body.watchesEdges;
        entries.push_back({index, mayTurn ? start.grown(motion.length()) : start.united(start.moved(motion))});
    }
    m_grid = Grid(std::move(entries));
}

const std::vector<Convex>& Scene::pieces(int sprite)
{
    if (m_pieces[sprite].empty())
        m_pieces[sprite] = m_context.piecesOf(m_context.world.sprites[sprite]);
    return m_pieces[sprite];
}

Rect Scene::bounds(int sprite)
{
    const Sprite& source = m_context.world.sprites[sprite];
    const CompiledType& type = m_context.program.types[source.type];
    const bool keepsItsBox =
        source.rotation == 0 && (source.scale.x == source.scale.y || type.pieces.empty() || type.pieces[0].radius == 0);
    if (keepsItsBox || type.pieces.empty())
        return m_context.boundsOf(source);
    Rect area = pieces(sprite).front().bounds();
    for (const Convex& piece : pieces(sprite))
        area = area.united(piece.bounds());
    return area;
}

std::span<const Leg> Scene::legs(int sprite) const
{
    const auto bent = m_bent.find(sprite);
    return bent == m_bent.end() ? std::span(&m_straight[sprite], 1) : std::span(bent->second);
}

void Scene::setWay(int sprite, const std::vector<Leg>& legs, Vec2 displacement)
{
    m_straight[sprite].motion = displacement;
    if (legs.size() > 1)
        m_bent[sprite] = legs;
}

void Scene::addContact(double time, int one, int another, bool isBounce)
{
    if (std::ssize(m_contacts) >= limits::contactsPerTick) {
        const Sprite& sprite = m_context.world.sprites[one];
        throw Fault(
            fmt::format("Sprite type “{}”: its collision rules and behaviours met more than {} contacts in one tick.",
                        m_context.program.game.types[sprite.type]->name, limits::contactsPerTick));
    }
    m_contacts.push_back({time, std::min(one, another), std::max(one, another), isBounce});
}

void Scene::traceTouch(int sprite, int other, Vec2 offset, Vec2 normal)
{
    if (!m_trace)
        return;
    const Rect box = bounds(sprite);
    double reach = pieces(sprite).empty() ? std::abs(box.size().dot(normal)) / 2 : 0;
    for (const Convex& piece : pieces(sprite))
        for (int index = 0; index < piece.count; ++index)
            reach = std::max(reach, (box.center() - piece.points[index]).dot(normal) + piece.radius);
    const std::vector<Sprite>& sprites = m_context.world.sprites;
    m_trace->touches.push_back(
        {sprites[sprite].id, other >= 0 ? sprites[other].id : 0, box.center() + offset - normal * reach, normal});
}

void Scene::traceWays() const
{
    if (!m_trace)
        return;
    m_trace->gridArea = m_grid.area();
    m_trace->gridCellSize = m_grid.cellSize();
    for (int index = 0; index < m_context.world.spriteCount(); ++index) {
        const Sprite& sprite = m_context.world.sprites[index];
        for (const Leg& leg : legs(index))
            if (leg.motion != Vec2() && leg.end > leg.start)
                m_trace->stretches.push_back(
                    {sprite.id, sprite.position + leg.offset, sprite.position + leg.offsetAt(leg.end)});
    }
}

} // namespace brickloop
