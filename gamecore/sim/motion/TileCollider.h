#pragma once

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Tiles.h"

namespace brickloop {

struct TileHit {
    Impact impact;
    FoundTile tile;
    const Response* response = nullptr;
    /// It is on a corner that has other tiles on both sides.
    bool isCovered = false;
};

/// Finds where one sprite meets the tiles that stop it. Nothing is built for that: the grid is its own index.
/// Offsets are from where the sprite's pieces are.
class TileCollider {
public:
    explicit TileCollider(const Context& context) : m_context(context), m_tiles(m_context), m_others(m_context) {}
    TileCollider(const TileCollider&) = delete;
    TileCollider& operator=(const TileCollider&) = delete;

    /// The pieces must last until the next call.
    void select(const Body& body, std::span<const Convex> pieces);

    /// Null when the sprite passes through it.
    const Response* responseTo(const FoundTile& tile) const;
    /// The hits at the first instant of a move, and perhaps later ones. No face between two tiles is ever hit. The list
    /// is valid until the next call.
    std::span<const TileHit> firstHits(Vec2 offset, Vec2 travel);
    /// The tiles that the sprite is inside. One-way tiles never count.
    std::vector<FoundTile> overlapsAt(Vec2 offset, double depth);
    /// A nearby step out of the overlaps that ends in no other tile: back along `jump` if that is short, or else the
    /// shortest. A step towards `ahead` counts double.
    std::optional<Vec2> findExit(std::span<const FoundTile> overlaps, Vec2 jump, Vec2 ahead);
    /// The same, upwards and by at most half the sprite's size. For one that was placed on a corner of the grid, the
    /// shortest way out would be off a ledge or through a wall.
    std::optional<Vec2> findWayUp(std::span<const FoundTile> overlaps);

private:
    std::optional<TileHit> hitOn(const Convex& moving, const Convex& fixed, const FoundTile& tile, Vec2 offset,
                                 Vec2 travel);
    std::optional<double> distanceToClear(Vec2 direction, std::vector<FoundTile> overlaps, double reach);

    Context m_context;
    Tiles m_tiles;
    /// For a search in the middle of another, which would overwrite the pieces that `m_tiles` has handed out.
    Tiles m_others;
    const Body* m_body = nullptr;
    std::span<const Convex> m_pieces;
    Rect m_bounds;
    std::vector<TileHit> m_hits;
};

/// Whether a sprite is where tiles are, with a shape.
inline bool isAmongTiles(const Context& context, const Sprite& sprite)
{
    return context.collides(sprite) && context.layerOf(sprite).isStationary();
}

} // namespace brickloop
