#include "editor/document/TilePainting.h"
#include "gamecore/tiles/TerrainRules.h"

namespace brickloop {

namespace {

/// Gives cells that a fill takes to be alike the same number.
class CellLikeness {
public:
    CellLikeness(const TileGrid& grid, const Game& game, bool ofCorners) : m_ofCorners(ofCorners)
    {
        for (const std::string& name : grid.tilesets)
            m_rules.push_back(game.tileset(name) ? TerrainRules(*game.tileset(name)) : TerrainRules());
        m_rules.resize(TileRef::mostSlots);
    }

    std::uint32_t of(TileRef held)
    {
        Known& known = m_known[held.bits * 0x9e3779b1U >> 20U];
        if (known.tile != held)
            known = {held, likenessOf(held)};
        return known.likeness;
    }

private:
    struct Known {
        TileRef tile;
        std::uint32_t likeness = 0;
    };

    std::uint32_t likenessOf(TileRef held) const
    {
        const TerrainRules& rules = m_rules[held.slot()];
        const auto ofTerrain = [&](int terrain) {
            return terrain == 0 ? 0 : TileRef::of(held.slot(), -1, 0, terrain).bits;
        };
        if (m_ofCorners && (rules.liesOnCorners(held.mark()) || held.mark() == TileRef::markOfNoTerrain))
            return ofTerrain(held.mark() == TileRef::markOfNoTerrain ? 0 : held.mark());
        if (const CornerTerrains corners = rules.cornersOf(held);
            rules.showsCorners(held) && (m_ofCorners || std::ranges::count(corners, corners.back()) == 4))
            return ofTerrain(corners.back());
        if (rules.terrainIn(held) != 0)
            return ofTerrain(rules.terrainIn(held));
        return held.isEmpty() ? 0 : TileRef::of(held.slot(), held.tile()).bits;
    }

    bool m_ofCorners;
    std::vector<TerrainRules> m_rules;
    std::vector<Known> m_known{4096};
};

/// Works on whole rows of a chunk at a time, as bits.
class TileFlood {
public:
    TileFlood(const TileGrid& grid, CellLikeness likeness, const CellRect& bounds)
        : m_grid(grid), m_likeness(std::move(likeness)), m_bounds(bounds)
    {
    }

    CellSet from(Cell first)
    {
        m_wanted = m_likeness.of(m_grid.at(first));
        reach(first, CellSet(CellRect::at(first)).chunks().begin()->second);
        while (!m_open.empty()) {
            // A few more chunks than the cells need, for an area that does not end at their edges.
            if (std::ssize(m_chunks) * side * side > mostPaintedTiles + mostPaintedTiles / 16)
                return {};
            spread(m_open.extract(m_open.begin()).value());
        }
        CellSet cells;
        for (const auto& [key, chunk] : m_chunks)
            cells.add(key, chunk.filled);
        return cells;
    }

private:
    static constexpr int side = TileChunk::side;
    static constexpr unsigned lastBit = side - 1;

    struct Chunk {
        CellSet::Bits alike{};
        CellSet::Bits filled{};
    };

    CellSet::Bits alikeIn(int key)
    {
        const CellRect area = TileChunk::areaOf(key);
        CellSet::Bits bits = CellSet(area.within(m_bounds)).chunks().at(key);
        const TileChunk* tiles = m_grid.chunk(key);
        if (!tiles)
            return m_wanted == 0 ? bits : CellSet::Bits();
        for (int row = 0; row < side; ++row) {
            std::uint32_t alike = 0;
            for (int column = 0; column < side; ++column)
                alike |= static_cast<std::uint32_t>(m_likeness.of(tiles->cells[row * side + column]) == m_wanted)
                         << static_cast<unsigned>(column);
            bits[row] &= alike;
        }
        return bits;
    }

    /// Fills those of the seeds that are alike, in the chunk that holds a cell.
    void reach(Cell cell, const CellSet::Bits& seeds)
    {
        if (!m_bounds.contains(cell) || seeds == CellSet::Bits())
            return;
        const int key = TileChunk::keyOf(cell);
        const auto [entry, isNew] = m_chunks.try_emplace(key);
        Chunk& chunk = entry->second;
        if (isNew)
            chunk.alike = alikeIn(key);
        const CellSet::Bits before = chunk.filled;
        for (int row = 0; row < side; ++row)
            chunk.filled[row] |= seeds[row] & chunk.alike[row];
        if (chunk.filled != before)
            m_open.insert(key);
    }

    static std::uint32_t spreadAlong(std::uint32_t filled, std::uint32_t alike)
    {
        std::uint32_t rightwards = alike;
        std::uint32_t leftwards = alike;
        for (unsigned step = 1; step < side; step *= 2) {
            filled |= (filled << step & rightwards) | (filled >> step & leftwards);
            rightwards &= rightwards << step;
            leftwards &= leftwards >> step;
        }
        return filled;
    }

    void spread(int key)
    {
        auto& [alike, filled] = m_chunks.at(key);
        for (CellSet::Bits before{}; std::exchange(before, filled) != filled;) {
            for (int row = 0; row < side; ++row)
                filled[row] = spreadAlong(filled[row] | (filled[std::max(0, row - 1)] & alike[row]), alike[row]);
            for (int row = side - 2; row >= 0; --row)
                filled[row] = spreadAlong(filled[row] | (filled[row + 1] & alike[row]), alike[row]);
        }
        CellSet::Bits left{};
        CellSet::Bits right{};
        CellSet::Bits above{};
        CellSet::Bits below{};
        for (int row = 0; row < side; ++row) {
            left[row] = filled[row] << lastBit;
            right[row] = filled[row] >> lastBit;
        }
        above.back() = filled.front();
        below.front() = filled.back();
        const CellRect area = TileChunk::areaOf(key).within(m_bounds);
        reach({area.left - 1, area.top}, left);
        reach({area.right, area.top}, right);
        reach({area.left, area.top - 1}, above);
        reach({area.left, area.bottom}, below);
    }

    const TileGrid& m_grid;
    CellLikeness m_likeness;
    CellRect m_bounds;
    std::uint32_t m_wanted = 0;
    std::map<int, Chunk> m_chunks;
    std::set<int> m_open;
};

} // namespace

CellSet floodTiles(const TileGrid& grid, const Game& game, Cell first, const CellRect& bounds, bool ofCorners)
{
    // The corners along the right and the bottom belong to no cell, and go with those beside them.
    if (ofCorners)
        first = {first.column - (first.column == bounds.right ? 1 : 0),
                 first.row - (first.row == bounds.bottom ? 1 : 0)};
    if (!bounds.contains(first))
        return {};
    CellSet cells = TileFlood(grid, {grid, game, ofCorners}, bounds).from(first);
    const CellRect reached = ofCorners ? cells.bounds() : CellRect();
    for (int row = reached.top; row < reached.bottom; ++row)
        if (cells.contains({bounds.right - 1, row}))
            cells.add(Cell{bounds.right, row});
    for (int column = reached.left; column <= reached.right && ofCorners; ++column)
        if (cells.contains({column, bounds.bottom - 1}))
            cells.add(Cell{column, bounds.bottom});
    return cells;
}

} // namespace brickloop
