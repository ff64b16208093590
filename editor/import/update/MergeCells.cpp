#include "editor/import/update/Merge.h"
#include "gamecore/tiles/CellSet.h"

#include <numeric>
#include <utility>

namespace brickloop {

namespace {

// A digest for each cell would be as large as the map. Each row and each column has one instead, and a cell counts as
// changed where a changed row crosses a changed column. That finds every change, and seldom much more.

/// By row or column; 0 for an empty one.
using LineDigests = std::vector<Digest>;

struct GridDigests {
    GridDigests(const Merge& merge, MergeSide side, const TileGrid& grid)
    {
        std::array<Digest, TileRef::mostSlots> tilesets{};
        std::array<const Tileset*, TileRef::mostSlots> sheets{};
        for (std::size_t slot = 0; slot < grid.tilesets.size(); ++slot) {
            tilesets.at(slot) = digestOfAll(grid.tilesets[slot]);
            sheets.at(slot) = merge.tileset(side, grid.tilesets[slot]);
        }
        for (const TileGrid::Entry& entry : grid.chunks()) {
            const CellRect area = TileChunk::areaOf(entry.key);
            rows.resize(std::max<std::size_t>(rows.size(), area.bottom));
            columns.resize(std::max<std::size_t>(columns.size(), area.right));
            const TileRef* held = entry.chunk->cells.data();
            for (int row = area.top; row < area.bottom; ++row) {
                for (int column = area.left; column < area.right; ++column, ++held) {
                    if (held->isEmpty())
                        continue;
                    const Digest place = Digest{1} * row * limits::gridSide + column;
                    const Tileset* sheet = sheets[held->slot()];
                    const Cell tile = sheet ? placeOfTile(*sheet, held->tile()) : Cell{held->tile(), -1};
                    const Digest picture =
                        tilesets[held->slot()] + (static_cast<Digest>(tile.row) << 32U) + tile.column;
                    const Digest cell =
                        mixBits(mixBits(picture) + (place << 32U) + TileRef::of(0, 0, held->flips()).bits);
                    rows[row] += cell;
                    columns[column] += cell;
                }
            }
        }
    }

    Digest whole() const { return std::accumulate(rows.begin(), rows.end(), Digest{1}); }

    LineDigests rows;
    LineDigests columns;
};

void addLinesToNextBase(const Merge& merge, std::string_view key, const LineDigests& lines)
{
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line] != 0) {
            merge.addToNextBase(key, lines[line]);
            merge.addToNextBase(key, line);
        }
    }
}

/// For each line, whether it differs from what the file gave last time.
std::vector<bool> changedLines(const Merge& merge, std::string_view key, const LineDigests& lines, std::size_t count)
{
    std::vector<bool> changed(count);
    for (std::size_t line = 0; line < count; ++line)
        changed[line] =
            line < lines.size() && lines[line] != 0 ? !merge.baseHas(key, lines[line]) : merge.baseHas(key, line);
    return changed;
}

class ChangedCells {
public:
    ChangedCells(const Merge& merge, const GridDigests& grid, const GridDigests& other)
        : m_rows(changedLines(merge, "row", grid.rows, std::max(grid.rows.size(), other.rows.size()))),
          m_columns(changedLines(merge, "column", grid.columns, std::max(grid.columns.size(), other.columns.size())))
    {
    }

    bool contains(Cell cell) const { return m_rows[cell.row] && m_columns[cell.column]; }

private:
    std::vector<bool> m_rows;
    std::vector<bool> m_columns;
};

} // namespace

Digest digestOfCells(const Merge& merge, MergeSide side, const TileGrid& grid)
{
    return GridDigests(merge, side, grid).whole();
}

bool baseHasAnyRow(const Merge& merge, MergeSide side, const TileGrid& grid)
{
    return std::ranges::any_of(GridDigests(merge, side, grid).rows,
                               [&](Digest row) { return row != 0 && merge.baseHas("row", row); });
}

void mergeCells(const Merge& merge, TileGrid& ours, const TileGrid& theirs, bool isNew)
{
    const GridDigests inFile(merge, MergeSide::Theirs, theirs);
    addLinesToNextBase(merge, "row", inFile.rows);
    addLinesToNextBase(merge, "column", inFile.columns);
    for (const std::string& tileset : theirs.tilesets)
        merge.addToNextBase("tileset", digestOfAll(tileset));
    if (ours == theirs)
        return;
    const GridDigests inGame(merge, MergeSide::Ours, ours);
    const ChangedCells byFile(merge, inFile, inGame);
    const ChangedCells byDesigner(merge, inGame, inFile);
    // Deleting a tileset empties its cells. If this import brings the tileset back, its cells come back too.
    const Names tilesetsBefore = ours.tilesets;
    std::vector<int> slots;
    for (const std::string& tileset : theirs.tilesets)
        slots.push_back(ours.slotFor(tileset));

    CellSet occupied;
    for (const TileGrid* grid : {&std::as_const(ours), &theirs})
        for (const TileGrid::Entry& entry : grid->chunks())
            occupied.add(TileChunk::areaOf(entry.key));
    bool hasOverwritten = false;
    paintCells(ours, occupied, [&](Cell cell, TileRef held) {
        const bool isChanged = byFile.contains(cell);
        if (!isChanged && !held.isEmpty())
            return held;
        const TileRef given = theirs.at(cell);
        if (given.isEmpty() ? isNew || !isChanged : slots[given.slot()] < 0)
            return held;
        if (!isChanged && std::cmp_less(slots[given.slot()], tilesetsBefore.size()))
            return held;
        const TileRef wanted =
            given.isEmpty() ? TileRef() : TileRef::of(slots[given.slot()], given.tile(), given.flips(), given.mark());
        if (wanted.withMark(0) == held.withMark(0))
            return held;
        hasOverwritten = hasOverwritten || (isChanged && byDesigner.contains(cell));
        return wanted;
    });
    if (hasOverwritten)
        merge.noteConflict(Winner::File, localizedIn("what was edited", "cells"));

    // Otherwise a tileset that the file has dropped would seem to be in use.
    std::array<bool, TileRef::mostSlots> isUsed{};
    for (const TileGrid::Entry& entry : ours.chunks())
        for (const TileRef held : entry.chunk->cells)
            isUsed[held.slot()] = isUsed[held.slot()] || held != TileRef();
    for (std::size_t slot = 0; slot < tilesetsBefore.size(); ++slot)
        if (const std::string& name = tilesetsBefore[slot];
            !isUsed[slot] && !contains(theirs.tilesets, name) && merge.baseHas("tileset", digestOfAll(name)))
            ours.removeTileset(name);
}

} // namespace brickloop
