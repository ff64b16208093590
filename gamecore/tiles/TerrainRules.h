#pragma once

#include "gamecore/model/Tileset.h"

#include <array>

namespace brickloop {

/// The terrains at a tile's top right, bottom right, bottom left and top left. Each is a number from 1, or 0.
using CornerTerrains = std::array<std::uint8_t, 4>;

/// The joins of a tile after it is flipped.
Joins flipJoins(Joins joins, int flips);

/// A number from 0 up to 1 that depends only on the cell and the seed.
double noiseAt(Cell cell, std::uint32_t seed = 0);

/// What the tiles of one tileset say about terrains, and which tiles suit a place. Terrains are numbered from 1.
class TerrainRules {
public:
    /// Tiles that differ only in looks.
    struct Variants {
        /// Joins, or CornerTerrains with a byte each.
        std::uint32_t pattern = 0;
        /// Each tile, in slot 0, with its cumulative weight.
        std::vector<std::pair<TileRef, double>> tiles;

        /// Depends only on the cell. Empty when there are none.
        TileRef pick(Cell cell, int slot) const;
    };

    TerrainRules() = default;
    explicit TerrainRules(const Tileset& tileset);

    int terrainCount() const { return static_cast<int>(m_terrains.size()); }
    /// False for a number that is no terrain's.
    bool liesInCells(int terrain) const { return has(terrain) && kindOf(terrain) != Terrain::Kind::Corners; }
    bool liesOnCorners(int terrain) const { return has(terrain) && kindOf(terrain) == Terrain::Kind::Corners; }

    /// The blob or edge terrain that a tile shows, leaving any mark aside; 0 is none.
    int terrainShownBy(TileRef held) const { return roleOf(held).terrain; }
    /// The blob or edge terrain that was painted in a cell: by its mark, or else by its tile.
    int terrainIn(TileRef held) const { return liesInCells(held.mark()) ? held.mark() : terrainShownBy(held); }
    bool showsCorners(TileRef held) const { return roleOf(held).corners != CornerTerrains(); }
    CornerTerrains cornersOf(TileRef held) const;
    /// Nothing when the tile is not of that terrain.
    std::optional<Joins> joinsOf(TileRef held, int terrain) const;
    bool isPlacedByHand(TileRef held) const { return roleOf(held).isPlacedByHand; }

    /// The nearest match among the tiles that there are.
    Variants bestFor(int terrain, Joins neighbours) const;
    Variants bestFor(CornerTerrains corners) const;
    /// The most tiles that `bestFor` examines.
    std::int64_t candidateCount() const { return m_candidateCount; }

private:
    struct Role {
        CornerTerrains corners{};
        std::uint8_t terrain = 0;
        bool isPlacedByHand = false;
    };
    struct Candidate {
        TileRef tile;
        std::uint32_t pattern = 0;
        double weight = 1;
    };

    bool has(int terrain) const { return terrain >= 1 && terrain <= terrainCount(); }
    Terrain::Kind kindOf(int terrain) const { return m_terrains[terrain - 1].kind; }
    const Role& roleOf(TileRef held) const
    {
        static const Role none;
        return held.isEmpty() || held.tile() >= std::ssize(m_roles) ? none : m_roles[held.tile()];
    }
    void assignRoles(const Tileset& tileset);
    template <class Cost> static Variants cheapest(const std::vector<Candidate>& candidates, const Cost& cost);

    std::vector<Terrain> m_terrains;
    /// By tile number.
    std::vector<Role> m_roles;
    /// By terrain number. Index 0 holds the candidates of all corner terrains.
    std::vector<std::vector<Candidate>> m_candidates;
    std::int64_t m_candidateCount = 0;
};

} // namespace brickloop
