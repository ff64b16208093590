#include "gamecore/sim/Tiles.h"

#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

const CompiledTileLayer& Tiles::layerOf(const PlacedTile& tile) const
{
    return *std::ranges::lower_bound(m_layers, tile.layer, std::greater(), &CompiledTileLayer::layer);
}

const CompiledTileLayer& Tiles::layerNamed(int name) const
{
    m_context.spend(std::ssize(m_layers));
    const auto found = std::ranges::find(m_layers, name, &CompiledTileLayer::name);
    if (found == m_layers.end())
        throw Fault(localized("This level has no tile layer “{}”.", m_compiled.layerNames[name]));
    return *found;
}

std::optional<FoundTile> Tiles::at(const CompiledTileLayer& layer, Vec2 point) const
{
    m_context.spend(15);
    const Cell cell = authored(layer).lattice().cellAt(point);
    return describe(layer, cell, cellsOf(layer).at(cell));
}

bool Tiles::selects(int selection, const PlacedTile& tile) const
{
    const std::optional<FoundTile> found = describe(tile);
    return found && selects(selection, *found);
}

const Response* Tiles::responseTo(const Body& body, const FoundTile& tile) const
{
    m_context.spend(std::ssize(body.passedTiles) + std::ssize(body.responses));
    for (const int passed : body.passedTiles)
        if (selects(passed, tile))
            return nullptr;
    for (const Response& response : body.responses)
        if (selects(response.obstacles, tile))
            return &response;
    return body.tileResponse && tile.isSolid() ? &*body.tileResponse : nullptr;
}

int Tiles::countOf(int selection) const
{
    const int tag = m_compiled.tagOf(selection);
    return tag < 0 ? 0 : m_context.world.tileCounts[tag];
}

std::span<const Convex> Tiles::piecesOf(const FoundTile& tile)
{
    const Tileset& tileset = *m_context.program.game.tilesets[tile.tileset];
    const Lattice lattice = authored(*tile.on).lattice();
    const Vec2 corner = lattice.cornerOf(tile.cell);
    if (tile.details->isWhole && staysInCell(tile, lattice.size)) {
        const Vec2 end = lattice.cornerOf({tile.cell.column + 1, tile.cell.row + 1});
        m_box = Convex::box({corner.x, corner.y, end.x, end.y});
        return {&m_box, 1};
    }
    m_context.spend(10 + 5 * std::ssize(tile.details->pieces));
    const Transform placed = Transform::translation(corner) * tileset.toCell(tile.tile, lattice.size);
    m_pieces.clear();
    for (const Convex& piece : tile.details->pieces)
        m_pieces.push_back(piece.transformed(placed));
    return m_pieces;
}

Datum Tiles::valueOf(const PlacedTile& tile, int value) const
{
    m_context.spend(20);
    if (const auto cell = m_context.world.cellValues.find({tile.layer, tile.cell});
        cell != m_context.world.cellValues.end())
        if (const auto changed = cell->second.find(value); changed != cell->second.end())
            return changed->second;
    if (const std::optional<FoundTile> found = describe(tile))
        if (const auto own = found->details->variables.find(value); own != found->details->variables.end())
            return own->second;
    const Rect area = authored(layerOf(tile)).lattice().areaOf(tile.cell);
    switch (value < property::count ? value
                                    : m_context.program.spriteVariables[value - property::count].shadowedProperty) {
    case property::x: return area.center().x;
    case property::y: return area.center().y;
    case property::width: return area.width();
    case property::height: return area.height();
    case property::scaleX:
    case property::scaleY:
    case property::opacity: return 1;
    default: return {};
    }
}

} // namespace brickloop
