#include "gamecore/draw/Artist.h"
#include "gamecore/draw/CellOverview.h"
#include "gamecore/draw/Repeats.h"

#include <numbers>

namespace brickloop {

namespace {

/// What one tile is charged, for its memory as much as for its time.
constexpr int stepsOfATile = 25;

bool hasRepeats(const Layer& layer)
{
    return layer.repeatWidth >= 1 || layer.repeatHeight >= 1;
}

/// The smallest area that holds all tiles, in the layer's coordinates.
Rect boundsOfCells(const CellView& cells, const Lattice& lattice)
{
    CellRect found;
    cells.forEachChunkIn(TileGrid::maxBounds, [&](int key, const Shared<TileChunk>&) {
        if (const CellRect area = TileChunk::areaOf(key); found.united(area) != found)
            cells.forEachTileIn(area, [&](Cell cell, TileRef) { found = found.united(CellRect::at(cell)); });
    });
    return Rect::at(lattice.cornerOf({found.left, found.top}))
        .united(Rect::at(lattice.cornerOf({found.right, found.bottom})));
}

/// Calls `visit(index)` from `first` to just before `end`, or backwards.
template <class Visit> void countThrough(int first, int end, bool isBackwards, const Visit& visit)
{
    for (int index = first; index < end; ++index)
        visit(isBackwards ? first + end - 1 - index : index);
}

} // namespace

struct Artist::CellPass {
    DrawList& list;
    const Layer& layer;
    const CellView& cells;
    std::optional<double> time;
    Rect reach;
    /// The list's area, plus the margin in which tiles are listed as upcoming.
    Rect area;
    /// Each kind of tile is posed once, and then only moved to its cells.
    std::unordered_map<std::uint32_t, TileItems> posed;
    std::vector<std::pair<int, const TileChunk*>> chunks;
};

const Artist::TileExtent& Artist::extentOfTiles(int tileset, Vec2 cellSize)
{
    const auto [entry, isNew] = m_tileExtents.try_emplace({tileset, cellSize.x, cellSize.y});
    TileExtent& extent = entry->second;
    if (!isNew)
        return extent;
    const Tileset& tiles = *m_game.tilesets[tileset];
    const Rect cell = extent.reach = Rect::ofSize(cellSize);
    const auto measure = [&](int number) {
        const Vec2 size = tiles.sizeOf(number);
        const Rect own = Rect::ofSize(size);
        Rect reach = own;
        const auto include = [&](int shown) {
            if (const auto drawing = m_drawings.find(tiles.tile(shown).drawing); drawing != m_drawings.end()) {
                const Vec2 stretch{size.x / tiles.sizeOf(shown).x, size.y / tiles.sizeOf(shown).y};
                const double radius = scaledReach(reachOfDrawing(drawing->second), stretch);
                reach = reach.united(Rect::at(own.center()).grown(std::min(radius, limits::magnitude)));
            }
        };
        include(number);
        for (const TileFrame& frame : tiles.tile(number).frames)
            include(frame.tile);
        for (const int flips : {0, TileRef::flipDiagonal})
            extent.reach = extent.reach.united(tiles.toCell(TileRef::of(0, number, flips), cellSize).mapBounds(reach));
        const Rect placed = tiles.toCell(TileRef::of(0, number), cellSize).mapBounds(own);
        extent.fitsCells = extent.fitsCells && cell.grown(1e-6).encloses(placed);
        extent.longestSide = std::max({extent.longestSide, placed.width(), placed.height()});
    };
    // A number that no tile has stands for the plain ones of the sheet.
    if (!tiles.image.empty())
        measure(-1);
    for (const auto& [number, tile] : tiles.tiles)
        if (tile.hasOwnPicture() || !tile.frames.empty())
            measure(number);
    return extent;
}

Artist::TileExtent Artist::extentOfTiles(const Layer& layer)
{
    TileExtent all;
    for (const std::string& name : layer.cells.tilesets) {
        if (const int tileset = indexByName(m_game.tilesets, name); tileset >= 0) {
            const TileExtent& extent = extentOfTiles(tileset, layer.lattice().size);
            all = {all.reach.united(extent.reach), all.fitsCells && extent.fitsCells,
                   std::max(all.longestSide, extent.longestSide)};
        }
    }
    return all;
}

void Artist::addCell(CellPass& pass, TileRef tile, Vec2 corner)
{
    DrawList& list = pass.list;
    const Layer& layer = pass.layer;
    const auto [entry, isNew] = pass.posed.try_emplace(tile.withMark(0).bits);
    if (isNew && tile.slot() < std::ssize(layer.cells.tilesets))
        if (const int tileset = indexByName(m_game.tilesets, layer.cells.tilesets[tile.slot()]); tileset >= 0)
            entry->second = itemsOfTile(list, *m_game.tilesets[tileset], tile, layer.lattice().size, layer.opacity,
                                        pass.time, layer.tint);
    for (const auto& [item, bounds] : entry->second) {
        list.steps += stepsOfATile;
        if (const Rect placed = bounds.moved(corner); placed.meets(pass.area) && !list.isOverBudget())
            (placed.meets(list.area) ? list.items : list.upcoming).emplace_back(item).transform.offset += corner;
    }
}

void Artist::addCellsAt(CellPass& pass, Vec2 offset)
{
    using enum Layer::DrawOrder;
    const bool goesUp = pass.layer.drawOrder == RightUp || pass.layer.drawOrder == LeftUp;
    const bool goesLeft = pass.layer.drawOrder == LeftDown || pass.layer.drawOrder == LeftUp;
    const Lattice lattice{pass.layer.lattice().origin + offset, pass.layer.lattice().size};
    const CellRect near = lattice
                              .cellsIn({pass.area.left - pass.reach.right + lattice.size.x,
                                        pass.area.top - pass.reach.bottom + lattice.size.y,
                                        pass.area.right - pass.reach.left, pass.area.bottom - pass.reach.top})
                              .within(TileGrid::maxBounds);
    const auto addRow = [&](int row) {
        countThrough(0, static_cast<int>(pass.chunks.size()), goesLeft, [&](int index) {
            const auto [key, chunk] = pass.chunks[index];
            const CellRect part = near.within(TileChunk::areaOf(key));
            pass.list.steps += part.width();
            countThrough(part.left, part.right, goesLeft, [&, chunk = chunk](int column) {
                if (const TileRef tile = chunk->at({column, row}); !tile.isEmpty())
                    addCell(pass, tile, lattice.cornerOf({column, row}));
            });
        });
    };
    // Whole rows in turn, across chunks, since a large tile overlaps its neighbours.
    constexpr int side = TileChunk::side;
    countThrough(near.top / side, near.isEmpty() ? 0 : (near.bottom - 1) / side + 1, goesUp, [&](int band) {
        const CellRect rows = near.within({near.left, band * side, near.right, (band + 1) * side});
        pass.chunks.clear();
        pass.list.steps += stepsOfATile;
        if (!pass.list.isOverBudget())
            pass.cells.forEachChunkIn(
                rows, [&](int key, const Shared<TileChunk>& chunk) { pass.chunks.emplace_back(key, &*chunk); });
        countThrough(rows.top, pass.chunks.empty() ? 0 : rows.bottom, goesUp, addRow);
    });
}

void Artist::addCells(DrawList& list, const Layer& layer, const CellView& cells, Vec2 offset, bool showsCopies,
                      std::optional<double> time)
{
    if (layer.cells.tilesets.empty() || layer.opacity <= 0)
        return;
    const TileExtent extent = extentOfTiles(layer);
    const bool listsUpcoming = time && extent.longestSide >= leastUpcomingReach * std::numbers::sqrt2;
    CellPass pass{list, layer, cells, time, extent.reach, list.area.grown(listsUpcoming ? upcomingMargin : 0)};
    if (showsCopies && hasRepeats(layer)) {
        const Lattice lattice = layer.lattice();
        const Rect box = boundsOfCells(cells, lattice).moved(offset);
        // A drawing's reach may have no bound.
        const Rect area = pass.area.grown(std::min(extent.reach.reach(), 4 * extent.longestSide));
        const Repeats across(layer.repeatWidth, box.left, box.right, area.left, area.right);
        const Repeats down(layer.repeatHeight, box.top, box.bottom, area.top, area.bottom);
        for (int row = 0; row < down.count; ++row)
            for (int column = 0; column < across.count && !list.isOverBudget(); ++column, list.steps += stepsOfATile)
                addCellsAt(pass, offset + Vec2{across.first + column * across.step, down.first + row * down.step});
    } else {
        addCellsAt(pass, offset);
    }
    if (list.isOverBudget() && !std::exchange(list.isCutShort, true))
        list.leftOut.add(LeftOut::Cause::Limit,
                         localized("Tiles of the layer “{}” are left out, with what lies in front of them. The frame "
                                   "takes more than the limit of {} steps.",
                                   layer.name, limits::stepsPerFrame));
}

bool Artist::addOverview(DrawList& list, const Layer& layer, Vec2 offset, bool showsCopies, double scale)
{
    // Up to this many chunks are listed in a millisecond or two.
    constexpr std::size_t fewChunks = 16;
    // An overview cuts large tiles down to their cells, so it waits until they are many and that is hard to see.
    constexpr double largestCellOfLargeTiles = 3;
    constexpr std::int64_t fewLargeTiles = 20'000;
    const bool isRepeated = showsCopies && hasRepeats(layer);
    const double cellPixels = std::max(layer.cellWidth, layer.cellHeight) * scale;
    if (layer.cells.empty() || cellPixels >= CellOverview::largestCell ||
        (cellPixels >= 1 && !isRepeated && layer.cells.chunks().size() <= fewChunks) ||
        (!extentOfTiles(layer).fitsCells &&
         (cellPixels >= largestCellOfLargeTiles || layer.cells.tileCount() <= fewLargeTiles)))
        return false;
    if (!m_overviewArt)
        m_overviewArt = std::make_shared<Game>(
            Game{.images = m_game.images, .drawings = m_game.drawings, .tilesets = m_game.tilesets});
    CellOverview overview{
        m_overviewArt, layer.cells, {layer.lattice().origin + offset, layer.lattice().size}, layer.tint};
    if (isRepeated) {
        overview.period = {layer.repeatWidth >= 1 ? layer.repeatWidth : 0,
                           layer.repeatHeight >= 1 ? layer.repeatHeight : 0};
        overview.periodStart = boundsOfCells(layer.cells, overview.lattice).topLeft();
    }
    list.add(std::make_shared<const Picture>(Picture{.bounds = list.area,
                                                     .isWorthCaching = false,
                                                     .drawing = layer.name,
                                                     .overview = std::make_shared<CellOverview>(std::move(overview))}),
             {}, layer.opacity);
    return true;
}

} // namespace brickloop
