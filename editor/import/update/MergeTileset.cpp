#include "editor/document/TilesetEdits.h"
#include "editor/import/update/Merge.h"

namespace brickloop {

namespace {

/// A sheet that has grown sideways numbers its tiles anew, though they lie where they did.
bool isRenumbered(const Tileset& before, const Tileset& after)
{
    return !before.image.empty() && !after.image.empty() && before.columns != after.columns && before.columns > 0 &&
           before.tileWidth == after.tileWidth && before.tileHeight == after.tileHeight;
}

/// -1 for a tile that is cut off.
int renumbered(int number, const Tileset& before, const Tileset& after)
{
    const Cell place = before.paletteCellOf(number);
    const std::int64_t moved = std::int64_t{place.row} * after.columns + place.column;
    return place.column < after.columns && moved < TileRef::mostTiles ? static_cast<int>(moved) : -1;
}

template <class T> void renumberKeys(std::map<int, T>& byTile, const Tileset& before, const Tileset& after)
{
    std::map<int, T> moved;
    for (auto& [number, value] : byTile)
        moved[renumbered(number, before, after)] = std::move(value);
    moved.erase(-1);
    byTile = std::move(moved);
}

void renumberTiles(Tileset& tileset, const Tileset& before)
{
    renumberKeys(tileset.tiles, before, tileset);
    for (auto& [number, tile] : tileset.tiles)
        for (TileFrame& frame : tile.frames)
            frame.tile = renumbered(frame.tile, before, tileset);
    for (Terrain& terrain : tileset.terrains)
        renumberKeys(terrain.tiles, before, tileset);
}

Digest keyOfTile(const Tileset& tileset, int number)
{
    const Cell place = placeOfTile(tileset, number);
    return digestOfAll(place.column, place.row);
}

template <class T> std::set<int> tilesOfEither(const std::map<int, T>& ours, const std::map<int, T>& theirs)
{
    std::set<int> numbers;
    for (const auto* side : {&ours, &theirs})
        for (const auto& each : *side)
            numbers.insert(each.first);
    return numbers;
}

Tile mergeTile(const Merge& merge, Tile ours, Tile theirs, const Tileset& tileset)
{
    // Collision and outline are one choice.
    const auto shape = [](const Tile& tile) {
        const bool isPlain = tile.collision == Tile::Collision::None && tile.outline == Path();
        return isPlain ? 0 : digestOfAll(static_cast<int>(tile.collision), tile.outline.text());
    };
    const Tile shaped = merge.takesTheirs("shape", shape(ours), shape(theirs), Winner::Designer,
                                          localizedIn("what was edited", "collision"))
                            ? theirs
                            : ours;
    ours.collision = theirs.collision = Tile::Collision::None;
    ours.outline = theirs.outline = {};
    merge.fields(ours, theirs, {"image", "x", "y", "width", "height"});
    ours.collision = shaped.collision;
    ours.outline = shaped.outline;

    const auto animation = [&](const Tile& tile) {
        Hash hash;
        for (const TileFrame& frame : tile.frames)
            hash.addAll(keyOfTile(tileset, frame.tile), frame.seconds);
        return tile.frames.empty() ? 0 : digestOf(hash);
    };
    if (merge.takesTheirs("frames", animation(ours), animation(theirs), Winner::File,
                          localizedIn("what was edited", "animation")))
        ours.frames = theirs.frames;
    merge.tags(ours.tags, theirs.tags);
    merge.variables(ours.variables, theirs.variables);
    return ours;
}

void mergeTerrain(const Merge& outer, Terrain& ours, const Terrain& theirs, const Tileset& tileset)
{
    const Merge merge = outer.within(digestOfAll("terrain", ours.name), localized("terrain “{}”", ours.name));
    merge.fields(ours, theirs);
    for (const int number : tilesOfEither(ours.tiles, theirs.tiles)) {
        const auto digest = [&](const Terrain& terrain) {
            return terrain.tiles.contains(number) ? Digest{terrain.tiles.at(number)} + 1 : 0;
        };
        if (!merge.within(keyOfTile(tileset, number))
                 .takesTheirs("joins", digest(ours), digest(theirs), Winner::Designer,
                              localizedIn("what was edited", "tiles")))
            continue;
        if (theirs.tiles.contains(number))
            ours.tiles[number] = theirs.tiles.at(number);
        else
            ours.tiles.erase(number);
    }
}

void mergeTerrains(const Merge& merge, Tileset& ours, const Tileset& theirs)
{
    const auto wasInFile = [&](const Terrain& terrain) { return merge.baseHas("terrain", digestOfAll(terrain.name)); };
    std::vector<Terrain> merged;
    for (Terrain terrain : ours.terrains) {
        const bool isDropped = wasInFile(terrain) && indexByName(theirs.terrains, terrain.name) < 0;
        if (isDropped && !merge.isNeeded(RefKind::Terrain, terrain.name)) {
            mergeTerrain(merge, terrain, {.kind = terrain.kind}, theirs);
            if (terrain.tiles.empty())
                continue;
        }
        merged.push_back(std::move(terrain));
    }
    for (const Terrain& terrain : theirs.terrains) {
        merge.addToNextBase("terrain", digestOfAll(terrain.name));
        if (!wasInFile(terrain) && indexByName(merged, terrain.name) < 0 && merged.size() < TileRef::mostTerrains)
            merged.push_back(terrain);
        Terrain deleted = terrain;
        const int index = indexByName(merged, terrain.name);
        mergeTerrain(merge, index < 0 ? deleted : merged[index], terrain, theirs);
    }
    ours.terrains = std::move(merged);
}

} // namespace

Cell placeOfTile(const Tileset& tileset, int number)
{
    return tileset.image.empty() ? Cell{number, -1} : tileset.paletteCellOf(number);
}

void mergeItem(const Merge& merge, Tileset& ours, const Tileset& theirs)
{
    const Tileset before = ours;
    merge.fields(ours, theirs, {"image", "tileWidth", "tileHeight", "margin", "spacing", "columns", "rows"});
    if (isRenumbered(before, ours))
        renumberTiles(ours, before);
    for (const int number : tilesOfEither(ours.tiles, theirs.tiles))
        ours.setTile(number, mergeTile(merge.within(keyOfTile(theirs, number), localized("tile {}", number)),
                                       ours.tile(number), theirs.tile(number), theirs));
    mergeTerrains(merge, ours, theirs);

    // What the designer gave to tiles that are gone goes with them.
    std::erase_if(ours.tiles, [&](const auto& each) { return !ours.has(each.first); });
    for (const int number : tilesOfEither(ours.tiles, {})) {
        Tile tile = ours.tile(number);
        if (std::erase_if(tile.frames, [&](const TileFrame& frame) { return !ours.has(frame.tile); }) > 0)
            ours.setTile(number, tile);
    }
    for (Terrain& terrain : ours.terrains)
        std::erase_if(terrain.tiles, [&](const auto& each) { return !ours.has(each.first); });
}

void followTileset(Game& game, const Tileset& before, const Tileset& after)
{
    const bool isMoved = isRenumbered(before, after);
    const auto follow = [&](TileRef held) {
        const int tile = isMoved && !held.isEmpty() ? renumbered(held.tile(), before, after) : held.tile();
        if (!held.isEmpty() && !after.has(tile))
            return TileRef();
        const bool isMarked = held.mark() > 0 && held.mark() <= std::ssize(before.terrains);
        const int mark =
            isMarked ? indexByName(after.terrains, before.terrains[held.mark() - 1].name) + 1 : held.mark();
        return tile < 0 && mark == 0 ? TileRef() : TileRef::of(held.slot(), tile, held.flips(), mark);
    };
    if (!isMoved && namesOf(before.terrains) == namesOf(after.terrains) &&
        std::ranges::includes(after.numbers(), before.numbers()))
        return;
    replaceCellsOfTileset(game, after.name, follow);
}

} // namespace brickloop
