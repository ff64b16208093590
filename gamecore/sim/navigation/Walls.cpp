#include "gamecore/sim/navigation/Walls.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {
namespace {

/// The share of its travel after which a point is inside the box, or 1. One that begins inside gives less than 0.
double shareOutside(const Rect& box, Vec2 from, Vec2 travel)
{
    double enters = -1;
    double leaves = 1;
    const auto clip = [&](double low, double high, double start, double motion) {
        if (motion == 0) {
            leaves = start > low && start < high ? leaves : -1;
            return;
        }
        enters = std::max(enters, ((motion > 0 ? low : high) - start) / motion);
        leaves = std::min(leaves, ((motion > 0 ? high : low) - start) / motion);
    };
    clip(box.left, box.right, from.x, travel.x);
    clip(box.top, box.bottom, from.y, travel.y);
    return enters < leaves && leaves > 0 ? enters : 1;
}

} // namespace

WallPiece::WallPiece(const Convex& piece)
    : shape(piece),
      bounds(piece.bounds()),
      fillsBounds(piece.count == 4 && std::ranges::all_of(std::span(piece.points).first(4), [&](Vec2 point) {
                      return (point.x == bounds.left || point.x == bounds.right) &&
                             (point.y == bounds.top || point.y == bounds.bottom);
                  }))
{
}

bool WallPiece::overlaps(const Rect& box) const
{
    if (box.left >= bounds.right || box.right <= bounds.left || box.top >= bounds.bottom || box.bottom <= bounds.top)
        return false;
    if (shape.count == 1) {
        const Vec2 center = shape.points[0];
        const Vec2 nearest{std::clamp(center.x, box.left, box.right), std::clamp(center.y, box.top, box.bottom)};
        return (nearest - center).length() < shape.radius;
    }
    for (int index = 0; index < shape.count; ++index) {
        const Vec2 along = shape.points[index + 1 == shape.count ? 0 : index + 1] - shape.points[index];
        const Vec2 deepest{along.y > 0 ? box.left : box.right, along.x > 0 ? box.bottom : box.top};
        if (along != Vec2() && along.cross(deepest - shape.points[index]) <= 0)
            return false;
    }
    return true;
}

bool Walls::includesType(const Context& context, const Body& body, int type)
{
    const CompiledType& compiled = context.program.types[type];
    context.spend(1 + std::ssize(body.responses));
    if ((compiled.pieces.empty() && body.motionKind != MotionKind::Grid) || !responseTo(context.program, body, type))
        return false;
    context.spend(10 * std::ssize(compiled.behavioursBeforeMovement));
    return std::ranges::none_of(compiled.behavioursBeforeMovement, [](const Located<Behaviour>& each) {
        return dynamic_cast<const Chaser*>(each.block.get()) != nullptr;
    });
}

Walls::Walls(const Context& context, const Body& body, std::vector<int> ignored)
    : m_context(context), m_body(body), m_ignored(std::move(ignored))
{
    for (int type = 0; type < std::ssize(context.program.types) && !body.responses.empty(); ++type) {
        if (includesType(context, body, type)) {
            m_types.resize(context.program.types.size());
            m_types[type] = true;
        }
    }
    m_sprites = findSprites();
    if (m_sprites.empty())
        return;
    m_pieces.reserve(m_sprites.size());
    if (isOnGrid())
        addCells();
    else
        addShapes();
    std::vector<Grid::Entry> entries;
    entries.reserve(m_pieces.size());
    for (const WallPiece& piece : m_pieces)
        entries.push_back({static_cast<int>(entries.size()), piece.bounds});
    m_index = Grid(std::move(entries));
}

void Walls::addShapes()
{
    for (const Pose& pose : m_sprites) {
        const std::vector<Convex>& pieces = m_context.program.types[pose.type].pieces;
        const Transform transform = Transform::pose(pose.position, pose.rotation, pose.scale);
        m_context.spend(100 * std::ssize(pieces));
        for (const Convex& piece : pieces)
            m_pieces.emplace_back(piece.transformed(transform));
    }
}

void Walls::addCells()
{
    const GridBoard board(m_context);
    m_context.spend(100 * std::ssize(m_sprites));
    for (const Pose& pose : m_sprites) {
        const CellRect cells = board.cellsOf(pose.sprite);
        m_pieces.emplace_back(
            Convex::box(Rect::at(board.lattice().cornerOf({cells.left, cells.top}))
                            .united(Rect::at(board.lattice().cornerOf({cells.right, cells.bottom})))));
    }
}

std::vector<Walls::Pose> Walls::findSprites() const
{
    std::vector<Pose> poses;
    const int count = m_types.empty() ? 0 : m_context.world.spriteCount();
    m_context.spend(std::int64_t{4} * count);
    for (int index = 0; index < count; ++index) {
        const Sprite& sprite = m_context.world.sprites[index];
        if (m_types[sprite.type] && sprite.alive && m_context.layerOf(sprite).kind == Layer::Kind::Sprites &&
            !std::ranges::binary_search(m_ignored, index))
            poses.push_back({index, sprite.type, sprite.position, sprite.rotation, sprite.scale});
    }
    return poses;
}

bool Walls::isFor(const Body& body, const std::vector<int>& ignored) const
{
    m_context.spend(2 + std::ssize(ignored) + std::ssize(body.responses));
    return ignored == m_ignored && (body.motionKind == MotionKind::Grid) == isOnGrid() &&
           body.tileResponse.has_value() == m_body.tileResponse.has_value() && body.passedTiles == m_body.passedTiles &&
           std::ranges::equal(body.responses, m_body.responses, {}, &Response::obstacles, &Response::obstacles);
}

bool Walls::includes(const FoundTile& tile) const
{
    return !(isOnGrid() && tile.isOneWay()) && Tiles(m_context).responseTo(m_body, tile);
}

bool Walls::fitsCells(const Lattice& lattice) const
{
    if (m_fit && m_fit->first == lattice.size)
        return m_fit->second;
    m_context.spend(4 * std::ssize(m_pieces));
    const auto isCorner = [&](Vec2 point) {
        return (lattice.cornerOf(lattice.cellAt(point + lattice.size / 2)) - point).length() < slack;
    };
    m_fit = {lattice.size, std::ranges::all_of(m_pieces, [&](const WallPiece& piece) {
                 return piece.fillsBounds && isCorner(piece.bounds.topLeft()) &&
                        isCorner({piece.bounds.right, piece.bounds.bottom});
             })};
    return m_fit->second;
}

bool Walls::hasRoom(const ProbeShape& probe, Vec2 place) const
{
    const Rect box = Rect::around(place, probe.half * 2);
    const Convex own = probe.isRound ? Convex::circle(place, probe.half.x) : Convex::box(box);
    bool isFree = true;
    const auto test = [&](std::span<const Convex> pieces) {
        m_context.spend(60 * std::ssize(pieces));
        isFree = isFree && (pieces.empty() || separation({&own, 1}, pieces, {}).distance > -slack);
    };
    Tiles tiles(m_context);
    tiles.forEachNear(box, [&](const FoundTile& tile) {
        if (isFree && includes(tile))
            test(tiles.piecesOf(tile));
    });
    forEachSpritePieceIn(box, [&](const WallPiece& piece) { test({&piece.shape, 1}); });
    return isFree;
}

double Walls::clearShare(const ProbeShape& probe, Vec2 from, Vec2 to) const
{
    const Vec2 travel = to - from;
    const Vec2 half = probe.half - Vec2{slack, slack};
    const Rect start = Rect::around(from, half * 2);
    double share = 1;
    // The boxes decide most cases, and far sooner than the shapes.
    const auto shareByBoxes = [&](const Rect& box) {
        return shareOutside({box.left - half.x, box.top - half.y, box.right + half.x, box.bottom + half.y}, from,
                            travel);
    };
    const auto meet = [&](const WallPiece& piece, double byBoxes) {
        if (piece.fillsBounds && !probe.isRound && byBoxes >= 0) {
            share = byBoxes;
            return;
        }
        m_context.spend(60);
        const Convex own = probe.isRound ? Convex::circle(from, half.x) : Convex::box(start);
        if (const std::optional<Impact> impact = sweep({&own, 1}, {&piece.shape, 1}, {}, travel))
            share = std::min(share, impact->time);
    };

    Tiles tiles(m_context);
    const auto meetTile = [&](const FoundTile& tile) {
        if (!includes(tile))
            return;
        for (const Convex& piece : tiles.piecesOf(tile)) {
            m_context.spend(10);
            if (const double byBoxes = shareByBoxes(piece.bounds()); byBoxes < share)
                meet(WallPiece(piece), byBoxes);
        }
    };
    if (tiles.anyCollides())
        tiles.forEachAlong(start, travel, meetTile, [&](double covered) { return share <= covered; });
    forEachSpritePieceIn(start.united(start.moved(travel * share)), [&](const WallPiece& piece) {
        if (const double byBoxes = shareByBoxes(piece.bounds); byBoxes < share)
            meet(piece, byBoxes);
    });
    return share;
}

} // namespace brickloop
