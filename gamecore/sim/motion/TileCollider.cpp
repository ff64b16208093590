#include "gamecore/sim/motion/TileCollider.h"

#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {
namespace {

/// Two shapes that share less than this along a face meet corner to corner.
constexpr double cornerWidth = 2 * tolerance::overlap;
/// How far a sprite is shifted to see what lies beside such a corner.
constexpr double cornerProbe = 1e-3;
/// The least upward part that a one-way tile's normal needs for it to carry a sprite.
constexpr double leastUpward = 0.1;

std::span<const Vec2> pointsOf(const Convex& piece)
{
    return std::span(piece.points).first(piece.count);
}

double furthestAlong(const Convex& piece, Vec2 direction)
{
    double furthest = piece.points[0].dot(direction);
    for (const Vec2 point : pointsOf(piece))
        furthest = std::max(furthest, point.dot(direction));
    return furthest;
}

double gapAlong(const Convex& moving, const Convex& fixed, Vec2 offset, Vec2 normal)
{
    return offset.dot(normal) - furthestAlong(moving, -normal) - moving.radius - furthestAlong(fixed, normal);
}

/// The stretch along `tangent` of the side or corner that is furthest in a direction.
std::pair<double, double> frontOf(const Convex& piece, Vec2 direction, Vec2 tangent)
{
    const double furthest = furthestAlong(piece, direction);
    std::pair range(std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity());
    for (const Vec2 point : pointsOf(piece))
        if (point.dot(direction) > furthest - tolerance::overlap)
            range = {std::min(range.first, point.dot(tangent)), std::max(range.second, point.dot(tangent))};
    return range;
}

/// For two polygons that meet corner to corner, the way along the face in which they would meet more.
std::optional<Vec2> inwardAtCorner(const Convex& moving, const Convex& fixed, Vec2 offset, Vec2 normal)
{
    if (moving.radius > 0)
        return std::nullopt;
    const Vec2 tangent{-normal.y, normal.x};
    const auto [ownLow, ownHigh] = frontOf(moving, -normal, tangent);
    const auto [low, high] = frontOf(fixed, normal, tangent);
    if (ownHigh + offset.dot(tangent) - low < cornerWidth)
        return tangent;
    return high - ownLow - offset.dot(tangent) < cornerWidth ? std::optional(-tangent) : std::nullopt;
}

/// Only a sprite that is wholly above a one-way tile's top lands on it, and its corners hold nothing back.
bool landsFromAbove(const Convex& moving, const Convex& fixed, Vec2 offset, Vec2 normal)
{
    const double gap = gapAlong(moving, fixed, offset, normal);
    const auto [low, high] = frontOf(fixed, normal, {-normal.y, normal.x});
    return normal.y < -leastUpward && gap > -cornerWidth && (high - low > cornerWidth || std::abs(normal.x) < 1e-9);
}

} // namespace

void TileCollider::select(const Body& body, std::span<const Convex> pieces)
{
    m_body = &body;
    m_pieces = pieces;
    m_bounds = boundsOf(pieces);
}

const Response* TileCollider::responseTo(const FoundTile& tile) const
{
    return m_tiles.responseTo(*m_body, tile);
}

std::optional<TileHit> TileCollider::hitOn(const Convex& moving, const Convex& fixed, const FoundTile& tile,
                                           Vec2 offset, Vec2 travel)
{
    const std::optional<Impact> impact = sweep({&moving, 1}, {&fixed, 1}, offset, travel);
    if (!impact)
        return std::nullopt;
    TileHit hit{*impact, tile};
    // Corner to corner, either of two faces could be the one that is hit. Both may lie against other tiles.
    const Vec2 contact = offset + travel * impact->time;
    const auto inwardIfCovered = [&](Vec2 normal) -> std::optional<Vec2> {
        const std::optional<Vec2> inward = inwardAtCorner(moving, fixed, contact, normal);
        if (!inward || (tile.isOneWay() && normal.y >= -leastUpward))
            return inward;
        const Vec2 beside =
            contact + *inward * cornerProbe + normal * (tolerance::skin - gapAlong(moving, fixed, contact, normal));
        return overlapsAt(beside, tolerance::sameInstant).empty() ? std::nullopt : inward;
    };
    if (const std::optional<Vec2> inward = inwardIfCovered(impact->normal)) {
        const std::optional<Impact> other = sweep({&moving, 1}, {&fixed, 1}, offset - *inward * cornerProbe, travel);
        if (!other)
            return std::nullopt;
        hit.isCovered = inwardIfCovered(other->normal).has_value();
        hit.impact.normal = hit.isCovered ? impact->normal : other->normal;
    }
    return tile.isOneWay() && !landsFromAbove(moving, fixed, offset, hit.impact.normal) ? std::nullopt
                                                                                        : std::optional(hit);
}

std::span<const TileHit> TileCollider::firstHits(Vec2 offset, Vec2 travel)
{
    m_hits.clear();
    if (travel == Vec2())
        return {};
    const auto test = [&](const FoundTile& tile) {
        const Response* response = responseTo(tile);
        const auto isKnown = [&](const TileHit& hit) {
            return hit.tile.cell == tile.cell && hit.tile.layer == tile.layer;
        };
        m_context.spend(std::ssize(m_hits));
        if (!response || std::ranges::any_of(m_hits, isKnown))
            return;
        const std::span<const Convex> pieces = m_tiles.piecesOf(tile);
        m_context.spend(30 * std::ssize(pieces) * std::ssize(m_pieces));
        for (const Convex& fixed : pieces) {
            for (const Convex& moving : m_pieces) {
                if (const std::optional<TileHit> hit = hitOn(moving, fixed, tile, offset, travel))
                    m_hits.emplace_back(*hit).response = response;
            }
        }
    };
    m_tiles.forEachAlong(m_bounds.moved(offset), travel, test, [&](double covered) {
        return std::ranges::any_of(m_hits, [&](const TileHit& hit) { return hit.impact.time <= covered; });
    });
    // What covers a corner is nearly always hit too. In a wedge, all may seem to cover each other.
    double firstBare = std::numeric_limits<double>::infinity();
    for (const TileHit& hit : m_hits)
        firstBare = hit.isCovered ? firstBare : std::min(firstBare, hit.impact.time);
    std::erase_if(m_hits, [&](const TileHit& hit) {
        return hit.isCovered && (firstBare - hit.impact.time) * travel.length() < cornerProbe;
    });
    return m_hits;
}

std::vector<FoundTile> TileCollider::overlapsAt(Vec2 offset, double depth)
{
    std::vector<FoundTile> overlaps;
    const Rect here = m_bounds.moved(offset).grown(-depth / 2);
    m_others.forEachNear(here, [&](const FoundTile& tile) {
        if (tile.isOneWay() || !responseTo(tile))
            return;
        const std::span<const Convex> pieces = m_others.piecesOf(tile);
        if (pieces.empty() || !here.meets(boundsOf(pieces)))
            return;
        m_context.spend(30 * std::ssize(pieces) * std::ssize(m_pieces));
        if (separation(m_pieces, pieces, offset).distance < -depth)
            overlaps.push_back(tile);
    });
    return overlaps;
}

std::optional<double> TileCollider::distanceToClear(Vec2 direction, std::vector<FoundTile> overlaps, double reach)
{
    constexpr int mostRounds = 8;
    double distance = 0;
    for (int round = 0; round < mostRounds && distance <= reach; ++round) {
        // Coming back from beyond each tile finds where the sprite is just clear of it.
        for (const FoundTile& tile : overlaps) {
            const std::span<const Convex> pieces = m_tiles.piecesOf(tile);
            const double beyond = boundsOf(pieces).united(m_bounds).size().length() + 1;
            m_context.spend(30 * std::ssize(pieces) * std::ssize(m_pieces));
            if (const std::optional<Impact> back = sweep(m_pieces, pieces, direction * beyond, direction * -beyond))
                distance = std::max(distance, beyond * (1 - back->time) + tolerance::skin);
        }
        overlaps = overlapsAt(direction * distance, tolerance::overlap);
        if (overlaps.empty())
            return distance <= reach ? std::optional(distance) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<Vec2> TileCollider::findExit(std::span<const FoundTile> overlaps, Vec2 jump, Vec2 ahead)
{
    constexpr double cellsAway = 2;
    const Vec2 cell = m_tiles.authored(*overlaps.front().on).lattice().size;
    double least = std::max(m_bounds.width(), m_bounds.height()) + cellsAway * std::max(cell.x, cell.y);
    if (jump != Vec2() && jump.length() <= least)
        if (const auto back =
                distanceToClear(-jump.unit(), {overlaps.begin(), overlaps.end()}, jump.length() + tolerance::overlap))
            return -jump.unit() * *back;
    const Vec2 across = separation(m_pieces, m_tiles.piecesOf(overlaps.front()), {}).normal;
    std::optional<Vec2> exit;
    for (const Vec2 direction : {Vec2{0, -1}, {-1, 0}, {1, 0}, {0, 1}, across}) {
        const double cost = direction.dot(ahead) > 0 ? 2 : 1;
        const std::optional<double> distance =
            distanceToClear(direction, {overlaps.begin(), overlaps.end()}, least / cost);
        if (distance && (!exit || *distance * cost < least)) {
            least = *distance * cost;
            exit = direction * *distance;
        }
    }
    return exit;
}

std::optional<Vec2> TileCollider::findWayUp(std::span<const FoundTile> overlaps)
{
    for (const double side : {0, 1, -1}) {
        const Vec2 furthest = Vec2{side * m_bounds.width(), -m_bounds.height()} / 2;
        if (const auto distance = distanceToClear(furthest.unit(), {overlaps.begin(), overlaps.end()},
                                                  furthest.length() + tolerance::overlap))
            return furthest.unit() * *distance;
    }
    return std::nullopt;
}

} // namespace brickloop
