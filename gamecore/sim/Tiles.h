#pragma once

#include "gamecore/sim/Context.h"

namespace brickloop {

/// A tile of the level in play, with all that is known of it.
struct FoundTile : PlacedTile {
    const CompiledTileLayer* on = nullptr;
    int tileset = 0;
    const CompiledTile* details = nullptr;

    bool isOneWay() const { return details->collision == Tile::Collision::OneWay; }
    bool isSolid() const { return on->collides && (on->isAllSolid || details->collision != Tile::Collision::None); }
    /// -1 is no tag.
    bool hasTag(int tag) const
    {
        return tag == CompiledTiles::solid ? isSolid() : std::ranges::binary_search(details->tags, tag);
    }
};

/// Reads the tiles of the level in play. The Context must outlive it.
class Tiles {
public:
    explicit Tiles(const Context& context)
        : m_context(context), m_compiled(context.program.tiles), m_layers(m_compiled.layers[context.world.level])
    {
    }

    /// Front to back.
    std::span<const CompiledTileLayer> layers() const { return m_layers; }
    const CompiledTileLayer& layerOf(const PlacedTile& tile) const;
    /// By its number among the Program's names of tile layers. Throws Fault when this level has none so called.
    const CompiledTileLayer& layerNamed(int name) const;
    const Layer& authored(const CompiledTileLayer& layer) const { return m_context.level().layers[layer.layer]; }
    CellView cellsOf(const CompiledTileLayer& layer) const
    {
        return m_context.world.cellsOf(layer.layer, authored(layer).cells);
    }
    bool anyCollides() const { return std::ranges::any_of(m_layers, &CompiledTileLayer::collides); }

    /// Nothing for an empty cell, and for a tile that its tileset lacks.
    std::optional<FoundTile> describe(const CompiledTileLayer& layer, Cell cell, TileRef tile) const
    {
        const int tileset = tile.isEmpty() ? -1 : layer.tilesets[tile.slot()];
        const CompiledTile* details = tileset < 0 ? nullptr : m_compiled.tilesets[tileset].find(tile.tile());
        return details ? std::optional(FoundTile{{layer.layer, cell, tile}, &layer, tileset, details}) : std::nullopt;
    }
    std::optional<FoundTile> describe(const PlacedTile& tile) const
    {
        return describe(layerOf(tile), tile.cell, tile.tile);
    }
    /// The tile at a point of the level.
    std::optional<FoundTile> at(const CompiledTileLayer& layer, Vec2 point) const;

    bool selects(int selection, const FoundTile& tile) const { return tile.hasTag(m_compiled.tagOf(selection)); }
    bool selects(int selection, const PlacedTile& tile) const;
    /// Null when the body passes through it.
    const Response* responseTo(const Body& body, const FoundTile& tile) const;
    /// The number of tiles in a selection, on layers that collide.
    int countOf(int selection) const;

    /// Calls `visit(tile)` for each on a layer that collides whose shape may touch the area.
    template <class Visit> void forEachNear(const Rect& area, const Visit& visit) const
    {
        constexpr double slack = 1e-3;
        for (const CompiledTileLayer& layer : m_layers) {
            m_context.spend(2);
            if (!layer.collides)
                continue;
            const Lattice lattice = authored(layer).lattice();
            const CellRect under = lattice.cellsIn(area.grown(slack));
            const CellRect cells = lattice.cellsIn(area.grown(layer.overhang + slack));
            m_context.spend(10 + cells.within(TileGrid::maxBounds).count() / 8);
            cellsOf(layer).forEachTileIn(cells, [&](Cell cell, TileRef tile) {
                m_context.spend(1);
                if (const std::optional<FoundTile> found = describe(layer, cell, tile);
                    found && (under.contains(cell) || !staysInCell(*found, lattice.size)))
                    visit(*found);
            });
        }
    }
    /// The same for a box that moves. It goes a stretch at a time, so that a long slanting way stays cheap, and ends
    /// once `isSettled(fraction)` holds for the part of the way that it has covered. A tile may come more than once.
    template <class Visit, class IsSettled>
    void forEachAlong(const Rect& box, Vec2 travel, const Visit& visit, const IsSettled& isSettled) const
    {
        constexpr double stretch = 64;
        constexpr double mostStretches = 256;
        const double count =
            std::clamp(std::ceil((std::abs(travel.x) + std::abs(travel.y)) / stretch), 1.0, mostStretches);
        for (int done = 0; done < count; ++done) {
            forEachNear(box.moved(travel * (done / count)).united(box.moved(travel * ((done + 1) / count))), visit);
            if (isSettled((done + 1) / count))
                return;
        }
    }
    /// The tile's shape, in the level's coordinates. Valid until the next call.
    std::span<const Convex> piecesOf(const FoundTile& tile);

    /// A tile has a place, a size and its variables. Its other values are blank.
    Datum valueOf(const PlacedTile& tile, int value) const;

private:
    bool staysInCell(const FoundTile& tile, Vec2 cellSize) const
    {
        const Tileset& tileset = *m_context.program.game.tilesets[tile.tileset];
        return tile.details->staysInTile && cellSize == Vec2{1.0 * tileset.tileWidth, 1.0 * tileset.tileHeight} &&
               tileset.offsetX == 0 && tileset.offsetY == 0 &&
               (cellSize.x == cellSize.y || !tile.tile.has(TileRef::flipDiagonal));
    }

    const Context& m_context;
    const CompiledTiles& m_compiled;
    std::span<const CompiledTileLayer> m_layers;
    Convex m_box;
    std::vector<Convex> m_pieces;
};

} // namespace brickloop
