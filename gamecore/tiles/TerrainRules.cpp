#include "gamecore/tiles/TerrainRules.h"

#include <bit>
#include <set>

namespace brickloop {
namespace {

constexpr Joins cornerBit(std::size_t corner)
{
    return static_cast<Joins>(joins::topRight << (2 * corner));
}

std::uint32_t packed(CornerTerrains corners)
{
    std::uint32_t pattern = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        pattern |= std::uint32_t{corners[corner]} << (8 * corner);
    return pattern;
}

std::set<int> flipsAllowed(const Terrain& terrain)
{
    std::set<int> allowed{0};
    for (std::size_t known = 0; std::exchange(known, allowed.size()) != allowed.size();) {
        for (const int flips : std::set(allowed)) {
            const TileRef tile = TileRef::of(0, 0, flips);
            allowed.insert({tile.mirrored(terrain.flipsAcross, false).flips(),
                            tile.mirrored(false, terrain.flipsDown).flips(),
                            terrain.turns ? tile.turned().flips() : 0});
        }
    }
    return allowed;
}

} // namespace

Joins flipJoins(Joins joins, int flips)
{
    const TileRef tile = TileRef::of(0, 0, flips);
    unsigned flipped = 0;
    for (unsigned from = 0; from < 8 && flips != 0; ++from) {
        unsigned to = tile.has(TileRef::flipDiagonal) ? (14 - from) % 8 : from;
        to = tile.has(TileRef::flipAcross) ? (8 - to) % 8 : to;
        to = tile.has(TileRef::flipDown) ? (12 - to) % 8 : to;
        flipped |= (unsigned{joins} >> from & 1U) << to;
    }
    return flips == 0 ? joins : static_cast<Joins>(flipped);
}

double noiseAt(Cell cell, std::uint32_t seed)
{
    std::uint32_t bits = static_cast<std::uint32_t>(cell.column) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(cell.row) * 0x85ebca77U + (seed + 1) * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 16U) * 0x7feb352dU;
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
    return (bits ^ bits >> 16U) / 4294967296.0;
}

TileRef TerrainRules::Variants::pick(Cell cell, int slot) const
{
    if (tiles.empty())
        return {};
    const auto found = tiles.size() == 1 ? tiles.begin()
                                         : std::ranges::lower_bound(tiles, noiseAt(cell) * tiles.back().second, {},
                                                                    &std::pair<TileRef, double>::second);
    return TileRef::of(slot, found->first.tile(), found->first.flips());
}

TerrainRules::TerrainRules(const Tileset& tileset)
    : m_terrains(tileset.terrains.begin(),
                 tileset.terrains.begin() +
                     std::min<std::ptrdiff_t>(std::ssize(tileset.terrains), TileRef::mostTerrains)),
      m_candidates(m_terrains.size() + 1)
{
    assignRoles(tileset);
    std::set<TileRef> cornerTiles;
    for (int number = 1; number <= terrainCount(); ++number) {
        const Terrain& terrain = m_terrains[number - 1];
        for (const int flips : flipsAllowed(terrain)) {
            for (const auto& [tile, joins] : terrain.tiles) {
                const TileRef held = TileRef::of(0, tile, flips);
                const double weight = tileset.tile(tile).weight;
                if (weight <= 0 || !tileset.has(tile))
                    continue;
                ++m_candidateCount;
                if (liesInCells(number))
                    m_candidates[number].push_back({held, flipJoins(terrain.relevantJoins(joins), flips), weight});
                else if (showsCorners(held) && cornerTiles.insert(held).second)
                    m_candidates[0].push_back({held, packed(cornersOf(held)), weight});
            }
        }
    }
}

void TerrainRules::assignRoles(const Tileset& tileset)
{
    for (int number = 1; number <= terrainCount(); ++number) {
        const Terrain& terrain = m_terrains[number - 1];
        for (const auto& [tile, all] : terrain.tiles) {
            m_roles.resize(std::max<std::size_t>(m_roles.size(), tile + 1));
            Role& role = m_roles[tile];
            const Joins joins = terrain.relevantJoins(all);
            role.isPlacedByHand = tileset.tile(tile).weight <= 0;
            for (std::size_t corner = 0; corner < role.corners.size() && liesOnCorners(number); ++corner)
                if ((joins & cornerBit(corner)) != 0 && role.corners[corner] == 0)
                    role.corners[corner] = static_cast<std::uint8_t>(number);
            // A tile of several terrains shows the one that takes most of it.
            const std::optional<Joins> rival = joinsOf(TileRef::of(0, tile), role.terrain);
            if (liesInCells(number) && (!rival || std::popcount(joins) > std::popcount(*rival)))
                role.terrain = static_cast<std::uint8_t>(number);
        }
    }
}

CornerTerrains TerrainRules::cornersOf(TileRef held) const
{
    const CornerTerrains& own = roleOf(held).corners;
    CornerTerrains flipped = own;
    for (std::size_t corner = 0; corner < own.size() && held.flips() != 0; ++corner)
        flipped[std::countr_zero(flipJoins(cornerBit(corner), held.flips())) / 2] = own[corner];
    return flipped;
}

std::optional<Joins> TerrainRules::joinsOf(TileRef held, int terrain) const
{
    if (!has(terrain))
        return std::nullopt;
    const Terrain& own = m_terrains[terrain - 1];
    const auto found = own.tiles.find(held.tile());
    return found == own.tiles.end() ? std::nullopt
                                    : std::optional(flipJoins(own.relevantJoins(found->second), held.flips()));
}

/// Ties are broken by pattern, so that the result holds the variants of a single pattern.
template <class Cost>
TerrainRules::Variants TerrainRules::cheapest(const std::vector<Candidate>& candidates, const Cost& cost)
{
    Variants best;
    std::tuple<int, bool, std::uint32_t> least;
    for (const Candidate& candidate : candidates) {
        const std::tuple rank(cost(candidate.pattern), candidate.tile.flips() != 0, candidate.pattern);
        if (best.tiles.empty() || rank < least) {
            least = rank;
            best = {candidate.pattern};
        }
        if (rank == least)
            best.tiles.emplace_back(candidate.tile,
                                    candidate.weight + (best.tiles.empty() ? 0 : best.tiles.back().second));
    }
    return best;
}

TerrainRules::Variants TerrainRules::bestFor(int terrain, Joins neighbours) const
{
    // Any edge counts for more than all corners, and the top for most, since that is what sprites stand on.
    constexpr std::array<int, 8> costs{19, 1, 18, 1, 16, 1, 17, 1};
    const unsigned wanted = m_terrains[terrain - 1].relevantJoins(neighbours);
    return cheapest(m_candidates[terrain], [&](std::uint32_t pattern) {
        int cost = 0;
        for (unsigned wrong = pattern ^ wanted; wrong != 0; wrong &= wrong - 1)
            cost += costs.at(std::countr_zero(wrong));
        return cost;
    });
}

TerrainRules::Variants TerrainRules::bestFor(CornerTerrains corners) const
{
    return cheapest(m_candidates[0], [&](std::uint32_t pattern) {
        int cost = 0;
        for (const std::uint8_t wanted : corners) {
            const auto shown = static_cast<std::uint8_t>(pattern);
            pattern >>= 8U;
            // Where nothing is painted, any other terrain at least leaves the painted ones their outline.
            const bool isPainted = shown != 0 && std::ranges::count(corners, shown) > 0;
            cost += shown == wanted ? 0 : wanted != 0 ? 12 : isPainted ? 5 : 1;
        }
        return cost;
    });
}

} // namespace brickloop
