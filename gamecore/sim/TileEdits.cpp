#include "gamecore/sim/TileEdits.h"

#include "gamecore/sim/Address.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {
namespace {

void addToCounts(Tick& tick, const Tiles& tiles, const CompiledTileLayer& layer, TileRef tile, int count)
{
    const std::optional<FoundTile> found = layer.collides ? tiles.describe(layer, {}, tile) : std::nullopt;
    if (!found)
        return;
    tick.spend(std::ssize(found->details->tags) / 4);
    tick.world.tileCounts[CompiledTiles::solid] += found->isSolid() ? count : 0;
    for (const int tag : found->details->tags)
        tick.world.tileCounts[tag] += count;
}

} // namespace

void storeChunks(Tick& tick, const CompiledTileLayer& layer, const ChangedChunks& chunks)
{
    static const TileChunk blank;
    const Context context = tick.context();
    const Tiles tiles(context);
    for (const auto& [key, after] : chunks) {
        tick.spend(400);
        const TileChunk* before = tiles.cellsOf(layer).chunk(key);
        for (std::size_t index = 0; index < after->cells.size(); ++index) {
            if (const TileRef old = (before ? *before : blank).cells[index]; old != after->cells[index]) {
                tick.spend(4);
                addToCounts(tick, tiles, layer, old, -1);
                addToCounts(tick, tiles, layer, after->cells[index], 1);
            }
        }
        tick.world.changedCells[layer.layer].insert_or_assign(key, after);
    }
    std::size_t count = 0;
    for (const auto& [number, changed] : tick.world.changedCells)
        count += changed.size();
    if (count > limits::tileChunks)
        throw Fault(localized("Rules can change tiles in at most {} blocks of 32 by 32 cells.", limits::tileChunks));
}

void countTiles(Tick& tick)
{
    const Context context = tick.context();
    const Tiles tiles(context);
    tick.world.tileCounts.assign(tick.program.tiles.tags.size(), 0);
    for (const CompiledTileLayer& layer : tiles.layers()) {
        if (!layer.collides)
            continue;
        for (const TileGrid::Entry& entry : tiles.authored(layer).cells.chunks()) {
            tick.spend(std::ssize(entry.chunk->cells) / 2);
            TileRef current;
            int run = 0;
            for (const TileRef tile : entry.chunk->cells) {
                if (tile != current)
                    addToCounts(tick, tiles, layer, std::exchange(current, tile), std::exchange(run, 0));
                ++run;
            }
            addToCounts(tick, tiles, layer, current, run);
        }
    }
}

void noteTeleport(Tick& tick, int sprite)
{
    if (Tiles(tick.context()).anyCollides())
        tick.world.teleports.try_emplace(tick.sprite(sprite).id, tick.sprite(sprite).position);
}

int slotOn(const Tick& tick, const CompiledTileLayer& layer, int tileset)
{
    const auto found = std::ranges::find(layer.tilesets, tileset);
    if (found == layer.tilesets.end())
        throw Fault(localized("A layer can have at most {} tilesets, so it has no room for “{}”.", TileRef::mostSlots,
                              tick.program.game.tilesets[tileset]->name));
    return static_cast<int>(found - layer.tilesets.begin());
}

void strokeCells(Tick& tick, const CompiledTileLayer& layer, const TerrainBrush& brush, const CellSet& cells)
{
    const Context context = tick.context();
    const Tiles tiles(context);
    std::vector<const TerrainRules*> rules;
    rules.reserve(layer.tilesets.size());
    for (const int tileset : layer.tilesets)
        rules.push_back(&tick.program.tiles.tilesets[tileset].terrains);
    std::int64_t steps = 0;
    const ChangedChunks changes =
        paintTerrain(tiles.cellsOf(layer), rules, brush, cells, context.level().cellsOf(tiles.authored(layer)), &steps);
    tick.spend(steps);
    storeChunks(tick, layer, changes);
    for (const auto& [key, bits] : cells.chunks())
        if (brush.terrain > 0 && !tick.world.cellValues.empty())
            CellSet::forEachIn(key, bits, [&](Cell cell) { tick.world.cellValues.erase({layer.layer, cell}); });
}

void setCell(Tick& tick, const CompiledTileLayer& layer, Cell cell, TileRef tile)
{
    const Context context = tick.context();
    const Tiles tiles(context);
    if (!context.level().cellsOf(tiles.authored(layer)).contains(cell) || tiles.cellsOf(layer).at(cell) == tile)
        return;
    // The neighbours join up with a tile of their terrain, and end at any other.
    const TerrainRules& rules = tick.program.tiles.tilesets[layer.tilesets[tile.slot()]].terrains;
    if (!rules.showsCorners(tile))
        strokeCells(tick, layer, {tile.slot(), rules.terrainShownBy(tile)}, CellSet(CellRect::at(cell)));
    tick.world.cellValues.erase({layer.layer, cell});
    const int key = TileChunk::keyOf(cell);
    const TileChunk* before = tiles.cellsOf(layer).chunk(key);
    TileChunk after = before ? *before : TileChunk();
    after.at(cell) = tile;
    storeChunks(tick, layer, {{key, after}});
}

bool breakTile(Tick& tick, const PlacedTile& tile)
{
    const Context context = tick.context();
    const Tiles tiles(context);
    const CompiledTileLayer& layer = tiles.layerOf(tile);
    if (tiles.cellsOf(layer).at(tile.cell).isEmpty())
        return false;
    strokeCells(tick, layer, {}, CellSet(CellRect::at(tile.cell)));
    return true;
}

void setTileValue(Tick& tick, const PlacedTile& tile, int value, Datum datum)
{
    const Context context = tick.context();
    const Tiles tiles(context);
    if (value < property::count || tiles.cellsOf(tiles.layerOf(tile)).at(tile.cell).isEmpty())
        return;
    checkFinite(datum);
    if (tick.world.cellValues.size() >= limits::pending)
        throw Fault(localized("At most {} tiles can have values of their own.", limits::pending));
    tick.hasEditedHitTile = true;
    tick.store(64 + datum.bytes());
    tick.world.cellValues[{tile.layer, tile.cell}][value] = std::move(datum);
}

} // namespace brickloop
