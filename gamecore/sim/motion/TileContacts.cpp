#include "gamecore/sim/motion/TileContacts.h"

#include "gamecore/sim/motion/Attachments.h"
#include "gamecore/sim/motion/CharacterState.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {
namespace {

bool isHeld(const Tick& tick, int sprite)
{
    const Attachment* attachment = bodyOf(tick, sprite).attachment;
    // The behaviour asks again later, and only then uses up random numbers.
    Random random = tick.world.random;
    Context context = tick.context(sprite);
    context.random = &random;
    return attachment && attachment->anchorOf(context) >= 0;
}

auto placeOf(const TileContact& contact)
{
    return std::tuple(contact.sprite, contact.with.layer, contact.with.cell);
}

} // namespace

void TileContacts::pushOutOfTiles()
{
    const Context context = m_tick.context();
    if (!Tiles(context).anyCollides())
        return;
    TileCollider collider(context);
    const std::map<SpriteId, Vec2> teleports = std::exchange(m_tick.world.teleports, {});
    std::vector<Convex> pieces;
    for (int index = 0; index < m_tick.world.spriteCount(); ++index) {
        Sprite& sprite = m_tick.sprite(index);
        const Body& body = bodyOf(m_tick, index);
        const auto from = teleports.find(sprite.id);
        const Vec2 jump = from == teleports.end() ? Vec2() : sprite.position - from->second;
        const Vec2 ahead = sprite.velocity() + sprite.shift;
        if (!body.meetsTiles || body.isKinematic() ||
            (body.motionKind == MotionKind::Free && jump == Vec2() && ahead == Vec2()) ||
            !isAmongTiles(context, sprite))
            continue;
        pieces = m_tick.program.types[sprite.type].pieces;
        for (const Transform placed = sprite.transform(); Convex & piece : pieces)
            piece = piece.transformed(placed);
        collider.select(body, pieces);
        const std::vector<FoundTile> overlaps = collider.overlapsAt({}, tolerance::overlap);
        if (overlaps.empty() || isHeld(m_tick, index))
            continue;
        const bool isNewCharacter =
            body.motionKind == MotionKind::Character && !characterState(context, index).hasMoved;
        std::optional<Vec2> exit = isNewCharacter ? collider.findWayUp(overlaps) : std::nullopt;
        if (!exit)
            exit = collider.findExit(overlaps, jump, ahead);
        for (const FoundTile& tile : overlaps)
            add(false, 0, index, tile, exit ? exit->unit() : Vec2{0, -1});
        sprite.position += exit.value_or(Vec2());
    }
}

bool TileContacts::listensFor(int sprite, const FoundTile& tile) const
{
    const Body& body = bodyOf(m_tick, sprite);
    m_tick.spend(body.sensesTiles ? std::ssize(body.senses) : 0);
    return body.sensesTiles && std::ranges::any_of(body.senses, [&](int selection) {
               return tile.hasTag(m_tick.program.tiles.tagOf(selection));
           });
}

void TileContacts::add(bool isBounce, double time, int sprite, const FoundTile& tile, Vec2 normal)
{
    if (!listensFor(sprite, tile))
        return;
    if (std::ssize(m_entries) >= limits::contactsPerTick)
        throw Fault(localized("Sprite type “{}”: its collision rules met more than {} tiles in one tick.",
                              m_tick.program.game.types[m_tick.sprite(sprite).type]->name, limits::contactsPerTick));
    m_entries.push_back({sprite, tile, !isBounce, time, normal});
}

void TileContacts::sense(Scene& scene)
{
    const Context context = m_tick.context();
    Tiles tiles(context);
    if (!tiles.anyCollides())
        return;
    TileCollider collider(context);
    for (int sprite = 0; sprite < m_tick.world.spriteCount(); ++sprite)
        if (bodyOf(m_tick, sprite).sensesTiles && isAmongTiles(context, m_tick.sprite(sprite)))
            senseAlong(scene, tiles, collider, sprite);
    keepResting(scene, tiles);
}

void TileContacts::senseAlong(Scene& scene, Tiles& tiles, TileCollider& collider, int sprite)
{
    const std::span<const Convex> own = scene.pieces(sprite);
    collider.select(bodyOf(m_tick, sprite), own);
    const bool isSolved = bodyOf(m_tick, sprite).motionKind == MotionKind::Grid ||
                          (scene.meetsTiles(sprite) && scene.displacement(sprite) != Vec2());
    for (const Segment& segment : scene.trajectory(sprite)) {
        // A little short, so that a sprite that lands on the floor does not touch the pool that is level with it.
        const Vec2 whole = segment.motion * (segment.end - segment.start);
        const Vec2 travel = whole.unit() * std::max(0.0, whole.length() - 10 * tolerance::overlap);
        const auto test = [&](const FoundTile& tile) {
            if (!listensFor(sprite, tile) || ((isSolved || tile.isOneWay()) && collider.responseTo(tile)))
                return;
            const std::span<const Convex> pieces = tiles.piecesOf(tile);
            if (pieces.empty())
                return;
            m_tick.spend(60 * std::ssize(pieces) * std::ssize(own));
            if (const Separation gap = separation(own, pieces, segment.offset); gap.distance < -tolerance::overlap)
                add(false, segment.start, sprite, tile, gap.normal);
            else if (const std::optional<Impact> impact = sweep(own, pieces, segment.offset, travel))
                add(false, segment.start + (segment.end - segment.start) * impact->time, sprite, tile, impact->normal);
        };
        tiles.forEachAlong(scene.bounds(sprite).moved(segment.offset), travel, test, [](double) { return false; });
    }
}

/// A falling sprite does not press on each tile that it lies against in every tick, but it goes on touching them.
void TileContacts::keepResting(Scene& scene, Tiles& tiles)
{
    for (const TileContact& contact : m_tick.world.tileContacts) {
        const int sprite = m_tick.world.indexOf(contact.sprite);
        if (sprite < 0 || !scene.falls(sprite) || !scene.meetsTiles(sprite))
            continue;
        const CompiledTileLayer& layer = tiles.layerOf(contact.with);
        const std::optional<FoundTile> tile =
            tiles.describe(layer, contact.with.cell, tiles.cellsOf(layer).at(contact.with.cell));
        const std::span<const Convex> pieces = tile ? tiles.piecesOf(*tile) : std::span<const Convex>();
        if (pieces.empty())
            continue;
        m_tick.spend(30 * std::ssize(pieces) * std::ssize(scene.pieces(sprite)));
        if (const Separation gap = separation(scene.pieces(sprite), pieces, scene.displacement(sprite));
            std::abs(gap.distance) < tolerance::resting)
            add(false, 1, sprite, *tile, gap.normal);
    }
}

void TileContacts::publish()
{
    World& world = m_tick.world;
    std::ranges::stable_sort(m_entries, {},
                             [](const Entry& entry) { return std::tuple(entry.place(), entry.isTouch, entry.time); });
    m_entries.erase(std::ranges::unique(m_entries, {}, &Entry::place).begin(), m_entries.end());
    const std::vector<TileContact> before = std::exchange(world.tileContacts, {});
    world.tileContacts.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        world.tileContacts.push_back({world.idOf(entry.sprite), entry.tile, m_tick.sprite(entry.sprite).type});

    std::ranges::stable_sort(m_entries, {}, &Entry::time);
    for (const Entry& entry : m_entries) {
        const TileContact now{world.idOf(entry.sprite), entry.tile, m_tick.sprite(entry.sprite).type};
        const auto former = std::ranges::lower_bound(before, placeOf(now), {}, placeOf);
        Signal signal{
            .kind = Signal::Kind::Collision, .sprite = entry.sprite, .normal = entry.normal, .tile = entry.tile};
        // As between sprites, a touch raises a signal only when it begins or one side has changed.
        if (entry.isTouch && former != before.end() && placeOf(*former) == placeOf(now)) {
            if (former->type == now.type && former->with.tile == now.with.tile)
                continue;
            signal.formerTypes[0] = former->type;
            signal.formerTile = former->with.tile;
        } else if (m_tick.trace) {
            ++m_tick.trace->collisions;
        }
        m_tick.raise(signal);
    }
}

} // namespace brickloop
