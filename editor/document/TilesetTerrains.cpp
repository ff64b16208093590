#include "editor/document/TilesetTerrains.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/ListEdits.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/tiles/TerrainPainting.h"

namespace brickloop {

namespace {

void changeTerrainMarks(Game& game, const std::string& tileset, const std::function<int(int)>& newMark)
{
    replaceCellsOfTileset(game, tileset, [&](TileRef held) {
        if (held.mark() == 0 || held.mark() == TileRef::markOfNoTerrain)
            return held;
        const int mark = newMark(held.mark());
        return mark == 0 && held.isEmpty() ? TileRef() : held.withMark(mark);
    });
}

/// The corner terrain at a cell's top left. As in painting, the first of the four tiles there tells it. But the other
/// three can outvote that, so that a tile whose joins were just corrected does not move the ground.
int votedCorner(const TileGrid& grid, const TerrainRules& rules, int slot, Cell cell)
{
    const TileRef own = grid.at(cell);
    if (own.mark() == TileRef::markOfNoTerrain)
        return 0;
    if (own.slot() == slot && rules.liesOnCorners(own.mark()))
        return own.mark();
    constexpr std::array<std::array<int, 3>, 4> around{{{0, 0, 3}, {-1, 0, 0}, {0, -1, 2}, {-1, -1, 1}}};
    std::vector<int> votes;
    for (const auto& [across, down, corner] : around)
        if (const TileRef held = grid.at({cell.column + across, cell.row + down});
            held.slot() == slot && rules.showsCorners(held))
            votes.push_back(rules.cornersOf(held).at(corner));
    return votes.empty() ? 0 : std::ranges::count(votes, votes.back()) == 3 ? votes.back() : votes.front();
}

/// Paints what the layer holds of a terrain onto an empty grid, and takes the terrain's cells from there.
void repaintTerrainIn(TileGrid& grid, const Game& game, const TerrainRules& rules, int slot, int terrain,
                      const CellRect& bounds)
{
    const bool isOnCorners = rules.liesOnCorners(terrain);
    std::map<int, CellSet> strokes;
    CellSet due;
    CellSet corners;
    for (const TileGrid::Entry& entry : grid.chunks()) {
        const CellRect area = TileChunk::areaOf(entry.key).within(bounds);
        for (int row = area.top; row < area.bottom; ++row) {
            for (int column = area.left; column < area.right; ++column) {
                const TileRef held = entry.chunk->at({column, row});
                const bool isOfIt = isOnCorners ? rules.showsCorners(held) || rules.liesOnCorners(held.mark())
                                                : rules.terrainIn(held) == terrain;
                if (held.slot() != slot || !isOfIt)
                    continue;
                if (!rules.isPlacedByHand(held) && (!isOnCorners || held.isEmpty() || rules.showsCorners(held)))
                    due.add(Cell{column, row});
                if (isOnCorners)
                    corners.add(CellRect{column, row, column + 2, row + 2});
                else
                    strokes[terrain].add(Cell{column, row});
            }
        }
    }
    for (const auto& [key, bits] : corners.chunks())
        CellSet::forEachIn(key, bits, [&](Cell cell) {
            strokes[votedCorner(grid, rules, slot, cell)].add(cell);
            if (grid.at(cell) == TileRef().withMark(TileRef::markOfNoTerrain))
                due.add(cell);
        });
    strokes.erase(0);
    TileGrid fresh;
    fresh.tilesets = grid.tilesets;
    for (const auto& [painted, cells] : strokes)
        paintTerrain(fresh, game, {slot, painted}, cells, bounds);
    paintCells(grid, due, [&](Cell cell, TileRef) { return fresh.at(cell); });
}

bool isTerrainNamedByRules(const Game& game, const Selection& selection)
{
    return !findUses(game, RefKind::Terrain, tilesetOf(game, selection)->terrains.at(selection.terrain).name).empty();
}

} // namespace

Result<> checkRoomForTerrain(const Tileset& tileset)
{
    if (tileset.terrains.size() >= TileRef::mostTerrains)
        return failure(fromQt(tr("A tileset can have at most %1 terrains.").arg(TileRef::mostTerrains)));
    return {};
}

Result<> addEmptyTerrain(Game& game, Selection& selection)
{
    if (const Result<> room = checkRoomForTerrain(*tilesetOf(game, selection)); !room)
        return room;
    const Names taken = game.declared(RefKind::Terrain);
    const Terrain added{unusedName("Terrain", [&](const std::string& name) { return contains(taken, name); })};
    selection.pickTerrain(insertAfter(editTileset(game, selection).terrains, -1, added));
    return {};
}

void removeSelectedTerrain(Game& game, Selection& selection)
{
    const int removed = selection.terrain + 1;
    eraseAt(editTileset(game, selection).terrains, selection.terrain);
    changeTerrainMarks(game, selection.tileset, [removed](int mark) {
        return mark == removed ? 0 : mark > removed ? mark - 1 : mark;
    });
}

Result<> checkTerrainName(const Game& game, const Selection& selection, const std::string& name)
{
    const bool mustBeNew =
        indexByName(tilesetOf(game, selection)->terrains, name) >= 0 || isTerrainNamedByRules(game, selection);
    return mustBeNew ? checkNewName(game, RefKind::Terrain, name) : checkName(RefKind::Terrain, name);
}

void renameSelectedTerrain(Game& game, Selection& selection, const std::string& name)
{
    const std::string old = tilesetOf(game, selection)->terrains.at(selection.terrain).name;
    if (isTerrainNamedByRules(game, selection))
        rename(game, RefKind::Terrain, old, name);
    else
        editTileset(game, selection).terrains[selection.terrain].name = name;
}

void changeTerrainKind(Game& game, Selection& selection, Terrain::Kind kind)
{
    const Terrain::Kind old = std::exchange(editTileset(game, selection).terrains.at(selection.terrain).kind, kind);
    // A mark is of a cell for some kinds, and of its corner for the other.
    if ((old == Terrain::Kind::Corners) != (kind == Terrain::Kind::Corners))
        changeTerrainMarks(game, selection.tileset, [&](int mark) { return mark == selection.terrain + 1 ? 0 : mark; });
}

void repaintSelectedTerrain(Game& game, Selection& selection)
{
    const TerrainRules rules(*tilesetOf(game, selection));
    std::set<std::string> sharedDone;
    for (int index = 0; index < std::ssize(game.levels); ++index) {
        const Shared<Level> level = game.levels[index];
        for (std::size_t place = 0; place < level->layers.size(); ++place) {
            const Layer& layer = level->layers[place];
            const int slot = indexOf(layer.cells.tilesets, selection.tileset);
            if (slot < 0 || (layer.isShared && !sharedDone.insert(layer.name).second))
                continue;
            repaintTerrainIn(game.levels[index].edit().layers[place].cells, game, rules, slot, selection.terrain + 1,
                             level->cellsOf(layer));
        }
        propagateSharedLayers(game, index);
    }
}

void paintJoins(Tileset& tileset, int terrain, int tile, Joins sides, bool withCenter, bool erases)
{
    const auto clear = [tile](Terrain& from, Joins cleared, bool isWhole) {
        const auto found = from.tiles.find(tile);
        if (found == from.tiles.end())
            return;
        found->second = from.relevantJoins(found->second & static_cast<Joins>(~cleared));
        if (from.kind == Terrain::Kind::Corners ? found->second == 0 : isWhole)
            from.tiles.erase(found);
    };
    Terrain& own = tileset.terrains.at(terrain);
    if (erases) {
        clear(own, sides, withCenter);
        return;
    }
    if (const auto corners = static_cast<Joins>(sides & joins::corners); own.kind == Terrain::Kind::Blob)
        sides = static_cast<Joins>(sides | std::rotl(corners, 1) | std::rotr(corners, 1));
    sides = own.relevantJoins(sides);
    for (Terrain& other : tileset.terrains)
        if (own.kind == Terrain::Kind::Corners && other.kind == own.kind)
            clear(other, sides, false);
    if (sides != 0 || (withCenter && own.kind != Terrain::Kind::Corners))
        own.tiles[tile] |= sides;
}

std::vector<TerrainCase> terrainCases(const Tileset& tileset, int terrain)
{
    const Terrain& own = tileset.terrains.at(terrain);
    const TerrainRules rules(tileset);
    const auto number = static_cast<std::uint8_t>(terrain + 1);
    const auto hasTile = [&](Joins sides) {
        if (!rules.liesOnCorners(number))
            return rules.liesInCells(number) &&
                   rules.joinsOf(rules.bestFor(number, sides).pick({}, 0), number) == sides;
        CornerTerrains wanted{};
        for (unsigned corner = 0; corner < wanted.size(); ++corner)
            wanted.at(corner) = (sides >> (2 * corner + 1) & 1U) != 0 ? number : 0;
        return rules.joinsOf(rules.bestFor(wanted).pick({}, 0), number) == sides;
    };
    std::vector<TerrainCase> cases;
    for (int all = own.kind == Terrain::Kind::Corners ? 1 : 0; all <= 0xff; ++all)
        if (const auto sides = static_cast<Joins>(all); own.relevantJoins(sides) == sides)
            cases.push_back({sides, hasTile(sides)});
    return cases;
}

} // namespace brickloop
