#include "gamecore/compile/Tilesets.h"

#include "gamecore/compile/Declarations.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/tiles/TileShape.h"

#include <unordered_map>

namespace brickloop {
namespace {

void checkPicture(const Game& game, const Tile& tile, int number, Resolver& resolver)
{
    resolver.reference(*findField<Tile>("image"), tile.image);
    const int drawing = resolver.reference(*findField<Tile>("drawing"), tile.drawing);
    if (drawing >= 0 && !tile.storyboard.empty() &&
        indexByName(game.drawings[drawing]->storyboards, tile.storyboard) < 0)
        resolver.report("storyboard", localized("Tile {}: The drawing “{}” has no storyboard “{}”.", number,
                                                tile.drawing, tile.storyboard));
}

CompiledTile compileTile(Program& program, const Tileset& tileset, int number, Resolver& resolver)
{
    const Tile& tile = tileset.tile(number);
    const Vec2 size = tileset.sizeOf(number);
    CompiledTile compiled{.collision = tile.collision,
                          .staysInTile =
                              size == tileset.sizeOf(-1) && Rect::ofSize(size).encloses(tile.outline.bounds()),
                          .isWhole = tile.outline.segments().empty()};
    if (auto pieces = tilePieces(tile.outline, size))
        compiled.pieces = std::move(*pieces);
    else
        resolver.report("outline", localized("Tile {}: {}", number, pieces.error()));
    if (tile.hasOwnPicture())
        checkPicture(program.game, tile, number, resolver);
    for (const std::string& tag : tile.tags) {
        // Tagging a tile "solid" makes it solid.
        if (tag == solidTag && compiled.collision == Tile::Collision::None)
            compiled.collision = Tile::Collision::Solid;
        else if (tag != solidTag)
            compiled.tags.push_back(program.tiles.tags.try_emplace(tag, program.tiles.tags.size()).first->second);
    }
    std::ranges::sort(compiled.tags);
    compiled.tags.erase(std::ranges::unique(compiled.tags).begin(), compiled.tags.end());
    for (const auto& [name, variable] : tile.variables)
        compiled.variables[spriteValueNumber(program, name)] = variable.start;
    return compiled;
}

void growExtent(ShapeExtent& extent, const Tileset& tileset, int number)
{
    const Vec2 size = tileset.sizeOf(number);
    const Rect box = tileset.tile(number).outline.bounds();
    extent = {std::max({extent.longestSide, size.x, size.y}), std::min({extent.shortestSide, size.x, size.y}),
              std::max({extent.spill, -box.left, -box.top, box.right - size.x, box.bottom - size.y})};
}

CompiledTileset compileTileset(Program& program, const Tileset& tileset, Resolver& resolver)
{
    CompiledTileset compiled{.plainEnd = tileset.sheetTiles(),
                             .tiles = {compileTile(program, tileset, -1, resolver)},
                             .terrains = TerrainRules(tileset),
                             .where = resolver.location};
    growExtent(compiled.extent, tileset, -1);
    resolver.reference(*findField<Tileset>("image"), tileset.image);
    for (const auto& [number, tile] : tileset.tiles) {
        while (std::ssize(compiled.indexes) <= number)
            compiled.indexes.push_back(std::ssize(compiled.indexes) < compiled.plainEnd ? 0 : -1);
        if (!tileset.has(number))
            continue;
        compiled.indexes[number] = static_cast<int>(compiled.tiles.size());
        compiled.tiles.push_back(compileTile(program, tileset, number, resolver));
        growExtent(compiled.extent, tileset, number);
        if (tile.collision != Tile::Collision::None || !tile.tags.empty()) {
            growExtent(compiled.activeExtent, tileset, number);
            compiled.isScenery = false;
        }
    }
    std::set<std::string> seen;
    for (const Terrain& terrain : tileset.terrains) {
        if (const Result<> valid = checkName(RefKind::Terrain, terrain.name); !valid)
            resolver.report("terrains", valid.error());
        else if (!seen.insert(terrain.name).second)
            resolver.report("terrains", localized("Another of its terrains is called “{}” too.", terrain.name));
    }
    return compiled;
}

/// How far a tile of that extent can reach outside its cell, however it is flipped.
double overhangOf(const Tileset& tileset, const ShapeExtent& extent, Vec2 cell)
{
    const double narrow = std::min(cell.x, cell.y);
    const double wide = std::max(cell.x, cell.y);
    const double spill = extent.spill + std::max(std::abs(tileset.offsetX), std::abs(tileset.offsetY));
    return tileset.fit == Tileset::Fit::OwnSize ? std::max(0.0, extent.longestSide - narrow) + spill
                                                : wide - narrow + spill * wide / extent.shortestSide;
}

/// Gives a layer a slot for each tileset that actions place. A layer with no tileset and the default cell size takes
/// the tile size of the first.
void addPlaceable(Program& program, int level, int index)
{
    for (const int placed : program.tiles.placeable) {
        const Tileset& tileset = *program.game.tilesets[placed];
        const Names& known = program.game.levels[level]->layers[index].cells.tilesets;
        if (known.size() == TileRef::mostSlots)
            return;
        if (contains(known, tileset.name))
            continue;
        Layer& layer = program.game.levels[level].edit().layers[index];
        if (layer.cells.slotFor(tileset.name) == 0 && layer.lattice().size == Layer().lattice().size) {
            layer.cellWidth = tileset.tileWidth;
            layer.cellHeight = tileset.tileHeight;
        }
    }
}

std::unordered_map<std::string, int> indexesOf(const Names& names)
{
    std::unordered_map<std::string, int> indexes;
    for (int index = 0; const std::string& name : names)
        indexes.try_emplace(name, index++);
    return indexes;
}

} // namespace

void compileTilesets(Program& program, Resolver& resolver)
{
    const Game& game = program.game;
    CompiledTiles& tiles = program.tiles;
    if (!game.tilesets.empty())
        tiles.tags.emplace(solidTag, CompiledTiles::solid);
    const auto terrains = indexesOf(game.declared(RefKind::Terrain));
    tiles.terrains.resize(terrains.size());
    for (int index = 0; index < std::ssize(game.tilesets); ++index) {
        const Tileset& tileset = *game.tilesets[index];
        resolver.location = {RefKind::Tileset, index, tileset.name};
        tiles.tilesets.push_back(compileTileset(program, tileset, resolver));
        for (int number = 1; const Terrain& terrain : tileset.terrains)
            tiles.terrains[terrains.at(terrain.name)].try_emplace(index, number++);
    }
}

void compileTileLayers(Program& program, Resolver& resolver)
{
    CompiledTiles& tiles = program.tiles;
    tiles.layerNames = program.game.declared(RefKind::Layer);
    tiles.layers.resize(program.game.levels.size());
    const auto layerNames = indexesOf(tiles.layerNames);
    const auto tilesets = indexesOf(namesOf(program.game.tilesets));
    std::size_t addedSlots = 0;
    for (int level = 0; level < std::ssize(program.game.levels); ++level) {
        resolver.location = {RefKind::Level, level, program.game.levels[level]->name};
        for (int index = static_cast<int>(program.game.levels[level]->layers.size()) - 1; index >= 0; --index) {
            const auto layer = [&]() -> const Layer& { return program.game.levels[level]->layers[index]; };
            CompiledTileLayer compiled{.layer = index,
                                       .authoredSlots = static_cast<int>(layer().cells.tilesets.size())};
            if (layer().kind != Layer::Kind::Tiles && compiled.authoredSlots == 0)
                continue;
            addedSlots += tiles.placeable.size();
            if (addedSlots > limits::placeableSlots) {
                resolver.report("layers",
                                localized("Tile layers, times the tilesets that rules place, can be at most {}.",
                                          limits::placeableSlots));
                return;
            }
            addPlaceable(program, level, index);
            for (const std::string& name : layer().cells.tilesets) {
                const auto found = tilesets.find(name);
                if (found == tilesets.end()) {
                    resolver.report("tilesets",
                                    localized("The layer “{}” has tiles of “{}”, and there is no such tileset.",
                                              layer().name, name));
                    continue;
                }
                compiled.tilesets.push_back(found->second);
                const CompiledTileset& used = tiles.tilesets[found->second];
                const ShapeExtent& extent =
                    layer().collision == Layer::Collision::Solid ? used.extent : used.activeExtent;
                compiled.overhang = std::max(compiled.overhang, overhangOf(*program.game.tilesets[found->second],
                                                                           extent, layer().lattice().size));
            }
            compiled.name = layerNames.contains(layer().name) ? layerNames.at(layer().name) : -1;
            compiled.isStationary = layer().isStationary();
            compiled.isAllSolid = layer().collision == Layer::Collision::Solid;
            // Mere scenery costs nothing in a tick.
            compiled.collides = layer().collides() && std::ranges::any_of(compiled.tilesets, [&](int each) {
                                    return compiled.isAllSolid || !tiles.tilesets[each].isScenery;
                                });
            tiles.layers[level].push_back(std::move(compiled));
        }
    }
}

} // namespace brickloop
