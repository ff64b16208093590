#pragma once

#include <compare>
#include <cstdint>

namespace brickloop {

/// What a cell holds: a tile of one of its layer's tilesets, and how it is flipped.
struct TileRef {
    // As in Tiled, the diagonal flip comes first. It swaps x and y.
    static constexpr int flipAcross = 1;
    static constexpr int flipDown = 2;
    static constexpr int flipDiagonal = 4;
    static constexpr int mostTiles = (1 << 17) - 1;
    static constexpr int mostSlots = 64;
    static constexpr int mostTerrains = 62;
    static constexpr int markOfNoTerrain = mostTerrains + 1;

    /// From the lowest bit: the tile's number plus 1 (17 bits), the slot (6), the flips (3) and the mark (6).
    std::uint32_t bits = 0;

    static TileRef of(int slot, int tile, int flips = 0, int mark = 0)
    {
        return {static_cast<std::uint32_t>(tile + 1) | static_cast<std::uint32_t>(slot) << 17U |
                static_cast<std::uint32_t>(flips) << 23U | static_cast<std::uint32_t>(mark) << 26U};
    }
    bool isEmpty() const { return tile() < 0; }
    /// Its number in its tileset, or -1.
    int tile() const { return static_cast<int>(bits & 0x1ffffU) - 1; }
    /// The place of its tileset among the layer's.
    int slot() const { return static_cast<int>(bits >> 17U & 63U); }
    int flips() const { return static_cast<int>(bits >> 23U & 7U); }
    /// Usually 0. Where the tile does not show which terrain was painted, that terrain's number from 1, or
    /// `markOfNoTerrain`. An empty cell may have one.
    int mark() const { return static_cast<int>(bits >> 26U); }

    TileRef withMark(int terrain) const { return of(slot(), tile(), flips(), terrain); }
    /// As it looks when mirrored, or turned a quarter clockwise.
    TileRef mirrored(bool across, bool down) const
    {
        const unsigned change = (across ? 1U : 0U) | (down ? 2U : 0U);
        return isEmpty() ? *this : TileRef{bits ^ change << 23U};
    }
    TileRef turned() const
    {
        const int swapped = (has(flipDown) ? 0 : flipAcross) + (has(flipAcross) ? flipDown : 0);
        return isEmpty() ? *this : of(slot(), tile(), swapped + (has(flipDiagonal) ? 0 : flipDiagonal), mark());
    }
    bool has(int flip) const { return (static_cast<unsigned>(flips()) & static_cast<unsigned>(flip)) != 0; }

    auto operator<=>(const TileRef&) const = default;
};

} // namespace brickloop
