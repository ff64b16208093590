#include "gamecore/tiles/TerrainPainting.h"

#include "gamecore/model/Game.h"

#include <unordered_map>

namespace brickloop {
namespace {

/// A terrain of one of a layer's tilesets; 0 is none.
using TerrainId = std::uint16_t;

constexpr int idsPerSlot = 64;

TerrainId terrainId(int slot, int terrain)
{
    return static_cast<TerrainId>(terrain == 0 ? 0 : slot * idsPerSlot + terrain);
}

/// How far from a painted cell another can change, and how far around that one it must look.
constexpr int strokeReach = 2;
constexpr int windowMargin = 3;

/// Works out one chunk at a time, from the cells as they were before the stroke.
class TerrainPainter {
public:
    TerrainPainter(const CellView& view, std::span<const TerrainRules* const> rules, const TerrainBrush& brush,
                   const CellSet& cells, const CellRect& bounds)
        : m_view(view),
          m_brush(brush),
          m_cells(cells),
          m_bounds(bounds),
          m_painted(brush.erases ? 0 : terrainId(brush.slot, brush.terrain))
    {
        static const TerrainRules none;
        m_rules.fill(&none);
        for (std::size_t slot = 0; slot < std::min(rules.size(), m_rules.size()); ++slot)
            m_rules.at(slot) = rules[slot] ? rules[slot] : &none;
        m_paintsCorners = m_rules.at(brush.slot)->liesOnCorners(brush.terrain);
    }

    std::int64_t steps = 0;

    ChangedChunks paint()
    {
        ChangedChunks changes;
        for (const auto& [key, area] : dirtyAreas()) {
            const TileChunk* before = m_view.chunk(key);
            TileChunk after = before ? *before : TileChunk();
            steps += 300;
            if (isInsideStroke(key))
                fillInside(area, after);
            else
                repaint(area, after);
            if (before ? after != *before : !after.isBlank())
                changes.emplace_hint(changes.end(), key, after);
        }
        return changes;
    }

private:
    struct WindowCell {
        TileRef tile;
        TerrainId fill = 0;
        /// The terrain at the cell's top left corner.
        TerrainId corner = 0;
        bool isInStroke = false;
        bool hasNewFill = false;
        bool hasNewCorner = false;
    };

    const TerrainRules& rulesOf(TileRef held) const { return *m_rules[held.slot()]; }
    WindowCell& windowCell(int column, int row)
    {
        return m_windowCells[(row - m_window.top) * m_window.width() + column - m_window.left];
    }
    /// Clockwise from the top right, as in CornerTerrains.
    std::array<WindowCell*, 4> cornersOf(Cell cell)
    {
        const auto [x, y] = cell;
        return {&windowCell(x + 1, y), &windowCell(x + 1, y + 1), &windowCell(x, y + 1), &windowCell(x, y)};
    }
    template <class Visit> void forEachWindowCell(const CellRect& area, const Visit& visit)
    {
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                visit(Cell{column, row}, windowCell(column, row));
    }
    std::map<int, CellRect> dirtyAreas() const
    {
        std::map<int, CellRect> areas;
        for (const auto& [key, bits] : m_cells.chunks()) {
            const CellRect reached = CellSet::boundsOf(key, bits).grown(strokeReach);
            TileGrid::forEachKeyIn(reached, [&](int near) {
                CellRect& area = areas[near];
                area = area.united(reached.within(TileChunk::areaOf(near)));
            });
        }
        return areas;
    }

    CellRect paintable() const
    {
        const int more = m_paintsCorners ? 1 : 0;
        return {m_bounds.left, m_bounds.top, m_bounds.right + more, m_bounds.bottom + more};
    }

    /// Whether the stroke covers the chunk and its margin, so that `fillInside` will do, as in most of a large fill.
    bool isInsideStroke(int key)
    {
        const CellRect area = TileChunk::areaOf(key);
        if (area.within(m_bounds) != area)
            return false;
        if (!m_cells.containsAll(area.grown(windowMargin).within(paintable())))
            return false;
        if (m_painted == 0)
            return !m_paintsCorners;
        // With no tile that is all of the terrain, cells need marks.
        const TerrainRules& rules = *m_rules.at(m_brush.slot);
        const TileRef sample = inside().pick({}, 0);
        return m_paintsCorners ? std::ranges::count(rules.cornersOf(sample), m_brush.terrain) == 4
                               : std::ranges::all_of(inside().tiles,
                                                     [&](const auto& each) {
                                                         return rules.terrainShownBy(each.first) == m_brush.terrain;
                                                     }) &&
                                     !sample.isEmpty();
    }

    const TerrainRules::Variants& inside()
    {
        const auto terrain = static_cast<std::uint8_t>(m_brush.terrain);
        return m_paintsCorners ? variantsFor(m_brush.slot, {terrain, terrain, terrain, terrain})
                               : variantsFor(m_painted, 0xff);
    }

    void fillInside(const CellRect& area, TileChunk& chunk)
    {
        steps += area.count();
        chunk = {};
        if (m_painted == 0)
            return;
        const TerrainRules::Variants& variants = inside();
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                chunk.at({column, row}) = variants.pick({column, row}, m_brush.slot);
    }

    void repaint(const CellRect& area, TileChunk& chunk)
    {
        readWindow(area.grown(windowMargin));
        steps += 10 * m_window.count();
        applyStroke(area.grown(windowMargin - 1));
        forEachWindowCell(area.grown(1).within(m_bounds), [&](Cell cell, WindowCell& own) {
            if (own.fill != 0)
                chooseFill(cell, own);
            else if (m_hasNewCorners)
                chooseCorners(cell, own);
        });
        forEachWindowCell(area, [&](Cell cell, WindowCell& own) {
            chunk.at(cell) = m_hasCorners ? withCornerMark(cell, own) : own.tile;
        });
    }

    void readWindow(const CellRect& window)
    {
        m_window = window;
        m_windowCells.assign(window.count(), {});
        m_hasCorners = m_paintsCorners;
        m_hasNewCorners = false;
        m_view.forEachChunkIn(window, [&](int key, const Shared<TileChunk>& chunk) {
            forEachWindowCell(window.within(TileChunk::areaOf(key)), [&](Cell cell, WindowCell& own) {
                own.tile = chunk->at(cell);
                const TerrainRules& rules = rulesOf(own.tile);
                own.fill = terrainId(own.tile.slot(), rules.terrainIn(own.tile));
                m_hasCorners = m_hasCorners || rules.showsCorners(own.tile) || rules.liesOnCorners(own.tile.mark());
            });
        });
        TileGrid::forEachKeyIn(window, [&](int key) {
            if (const auto found = m_cells.chunks().find(key); found != m_cells.chunks().end())
                forEachWindowCell(
                    window.within(paintable()).within(TileChunk::areaOf(key)),
                    [&](Cell cell, WindowCell& own) { own.isInStroke = CellSet::contains(found->second, cell); });
        });
        if (!m_hasCorners)
            return;
        forEachWindowCell({window.left + 1, window.top + 1, window.right, window.bottom},
                          [&](Cell cell, WindowCell& own) {
                              const int mark = own.tile.mark();
                              own.corner = mark == TileRef::markOfNoTerrain        ? 0
                                           : rulesOf(own.tile).liesOnCorners(mark) ? terrainId(own.tile.slot(), mark)
                                                                                   : cornerShownAt(cell);
                          });
    }

    /// The terrain at a cell's top left corner, as shown by the first of the four tiles there that has corner terrains.
    TerrainId cornerShownAt(Cell cell)
    {
        constexpr std::array<std::array<int, 3>, 4> around{{{0, 0, 3}, {-1, 0, 0}, {0, -1, 2}, {-1, -1, 1}}};
        for (const auto& [across, down, corner] : around)
            if (const TileRef held = windowCell(cell.column + across, cell.row + down).tile;
                rulesOf(held).showsCorners(held))
                return terrainId(held.slot(), rulesOf(held).cornersOf(held).at(corner));
        return 0;
    }

    void setCorner(WindowCell& at, TerrainId terrain)
    {
        at.corner = terrain;
        at.hasNewCorner = m_hasNewCorners = true;
    }

    void applyStroke(const CellRect& area)
    {
        forEachWindowCell(area, [&](Cell cell, WindowCell& own) {
            if (m_paintsCorners) {
                if (own.isInStroke)
                    setCorner(own, m_painted);
                // Corners take over the cells around them.
                if (own.fill != 0 && m_painted != 0 && std::ranges::any_of(cornersOf(cell), &WindowCell::isInStroke))
                    own = {.corner = own.corner,
                           .isInStroke = own.isInStroke,
                           .hasNewFill = true,
                           .hasNewCorner = own.hasNewCorner};
            } else if (own.isInStroke) {
                if (own.fill == 0 && rulesOf(own.tile).showsCorners(own.tile))
                    for (WindowCell* corner : cornersOf(cell))
                        setCorner(*corner, 0);
                if (own.fill != m_painted || m_painted == 0 || rulesOf(own.tile).isPlacedByHand(own.tile))
                    own.tile = {};
                own.fill = m_painted;
                own.hasNewFill = true;
            }
        });
    }

    void chooseFill(Cell cell, WindowCell& own)
    {
        constexpr std::array<Cell, 8> around{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        unsigned neighbours = 0;
        bool isDue = own.hasNewFill;
        for (unsigned side = 0; side < around.size(); ++side) {
            const WindowCell& other =
                windowCell(std::clamp(cell.column + around[side].column, m_bounds.left, m_bounds.right - 1),
                           std::clamp(cell.row + around[side].row, m_bounds.top, m_bounds.bottom - 1));
            neighbours |= (other.fill == own.fill ? 1U : 0U) << side;
            isDue = isDue || other.hasNewFill;
        }
        const int slot = own.fill / idsPerSlot;
        const int terrain = own.fill % idsPerSlot;
        const TerrainRules& rules = *m_rules[slot];
        if (!isDue || rules.isPlacedByHand(own.tile))
            return;
        const TerrainRules::Variants& variants = variantsFor(own.fill, static_cast<Joins>(neighbours));
        // A variant that was chosen by hand stays while it fits.
        if (own.tile.isEmpty() || rules.joinsOf(own.tile, terrain) != variants.pattern)
            own.tile = variants.pick(cell, slot);
        own.tile = TileRef::of(slot, own.tile.tile(), own.tile.flips(),
                               rules.terrainShownBy(own.tile) == terrain ? 0 : terrain);
    }

    void chooseCorners(Cell cell, WindowCell& own)
    {
        const std::array<WindowCell*, 4> corners = cornersOf(cell);
        const auto isPainted = [](const WindowCell* each) { return each->hasNewCorner && each->corner != 0; };
        const bool isOfCorners = own.tile.isEmpty() || rulesOf(own.tile).showsCorners(own.tile);
        if (!std::ranges::any_of(corners, &WindowCell::hasNewCorner) ||
            !(isOfCorners || std::ranges::any_of(corners, isPainted)))
            return;
        const int slot = (*std::ranges::max_element(corners, {}, &WindowCell::corner))->corner / idsPerSlot;
        CornerTerrains wanted{};
        std::ranges::transform(corners, wanted.begin(), [&](const WindowCell* each) {
            return static_cast<std::uint8_t>(each->corner / idsPerSlot == slot ? each->corner % idsPerSlot : 0);
        });
        if (wanted == CornerTerrains()) {
            own.tile = {};
            return;
        }
        const TileRef best = variantsFor(slot, wanted).pick(cell, slot);
        if (own.tile.slot() != slot || m_rules[slot]->cornersOf(own.tile) != m_rules[slot]->cornersOf(best))
            own.tile = best;
    }

    TileRef withCornerMark(Cell cell, const WindowCell& own)
    {
        const TileRef held = own.tile;
        if (rulesOf(held).liesInCells(held.mark()))
            return held;
        if (cornerShownAt(cell) == own.corner)
            return held.isEmpty() ? TileRef() : held.withMark(0);
        if (own.corner == 0)
            return (held.isEmpty() ? TileRef() : held).withMark(TileRef::markOfNoTerrain);
        const int slot = own.corner / idsPerSlot;
        return held.isEmpty() || held.slot() == slot
                   ? TileRef::of(slot, held.tile(), held.flips(), own.corner % idsPerSlot)
                   : held.withMark(0);
    }

    template <class Find> const TerrainRules::Variants& cachedVariants(std::uint64_t key, int slot, const Find& find)
    {
        if (m_last.second && m_last.first == key)
            return *m_last.second;
        const auto [entry, isNew] = m_variants.try_emplace(key);
        if (isNew) {
            entry->second = find(*m_rules[slot]);
            steps += 4 * m_rules[slot]->candidateCount();
        }
        m_last = {key, &entry->second};
        return entry->second;
    }
    const TerrainRules::Variants& variantsFor(TerrainId terrain, Joins neighbours)
    {
        return cachedVariants(
            std::uint64_t{1} << 63U | std::uint64_t{terrain} << 8U | neighbours, terrain / idsPerSlot,
            [&](const TerrainRules& rules) { return rules.bestFor(terrain % idsPerSlot, neighbours); });
    }
    const TerrainRules::Variants& variantsFor(int slot, CornerTerrains corners)
    {
        return cachedVariants(static_cast<std::uint64_t>(slot) << 32U | std::bit_cast<std::uint32_t>(corners), slot,
                              [&](const TerrainRules& rules) { return rules.bestFor(corners); });
    }

    const CellView& m_view;
    std::array<const TerrainRules*, TileRef::mostSlots> m_rules{};
    TerrainBrush m_brush;
    const CellSet& m_cells;
    CellRect m_bounds;
    TerrainId m_painted;
    bool m_paintsCorners = false;

    CellRect m_window;
    std::vector<WindowCell> m_windowCells;
    bool m_hasCorners = false;
    bool m_hasNewCorners = false;

    std::unordered_map<std::uint64_t, TerrainRules::Variants> m_variants;
    std::pair<std::uint64_t, const TerrainRules::Variants*> m_last;
};

} // namespace

ChangedChunks paintTerrain(const CellView& view, std::span<const TerrainRules* const> rules, const TerrainBrush& brush,
                           const CellSet& cells, const CellRect& bounds, std::int64_t* steps)
{
    const TerrainRules* own = brush.slot < std::ssize(rules) ? rules[brush.slot] : nullptr;
    if (brush.terrain > (own ? own->terrainCount() : 0))
        return {};
    TerrainPainter painter(view, rules, brush, cells, bounds.within(TileGrid::maxBounds));
    ChangedChunks changes = painter.paint();
    if (steps)
        *steps += painter.steps;
    return changes;
}

void paintTerrain(TileGrid& grid, const Game& game, const TerrainBrush& brush, const CellSet& cells,
                  const CellRect& bounds)
{
    std::vector<TerrainRules> rules;
    std::vector<const TerrainRules*> bySlot;
    rules.reserve(grid.tilesets.size());
    bySlot.reserve(grid.tilesets.size());
    for (const std::string& name : grid.tilesets) {
        const Tileset* tileset = game.tileset(name);
        bySlot.push_back(tileset ? &rules.emplace_back(*tileset) : nullptr);
    }
    for (const auto& [key, chunk] : paintTerrain(grid, bySlot, brush, cells, bounds))
        grid.setChunk(key, chunk);
}

} // namespace brickloop
