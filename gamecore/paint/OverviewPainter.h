#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/draw/CellOverview.h"
#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/blit/Pixels.h"

namespace brickloop {

/// Paints CellOverviews pixel by pixel, so that the time depends on the area painted and not on the number of tiles.
/// It keeps a miniature of each tile and, for cells smaller than a pixel, the mean colours of each chunk.
class OverviewPainter {
public:
    /// Into `box`, with the painter's clip and opacity. The painter's coordinates must be its device's pixels, and
    /// `toDevice` may only scale and move.
    PaintReport paint(QPainter& painter, const CellOverview& overview, const std::string& layer,
                      const Transform& toDevice, const QRect& box, FigurePainter& figures);

private:
    /// The mean colours of squares of 2, 4, 8, 16 and 32 cells, one level after another.
    struct Mipmap {
        Shared<TileChunk> chunk;
        std::vector<Pixel> levels;
    };
    /// What is kept for one layer, with its tiles at one size.
    struct Miniatures {
        int side = 1;
        /// One miniature after another. The first is clear.
        std::vector<Pixel> pixels;
        /// By slot, and then by tile and flips: where in `pixels` it begins, or -1.
        std::array<std::vector<int>, TileRef::mostSlots> starts;
        /// By the chunk's key.
        std::unordered_map<int, Mipmap> mipmaps;
        PaintReport report;
    };
    /// What one call of `paint` works with.
    struct Job {
        const CellOverview& overview;
        Miniatures& miniatures;
        FigurePainter& figures;
    };

    Miniatures& miniaturesFor(const CellOverview& overview, const std::string& layer, int side);
    int startOf(const Job& job, TileRef tile);
    int addMiniature(const Job& job, TileRef tile);
    const Mipmap& mipmapOf(const Job& job, const TileGrid::Entry& entry);

    Artist m_artist;
    std::shared_ptr<const Game> m_art;
    /// By the layer's name, tilesets, tint and size of cell, and by the miniatures' side.
    std::map<std::tuple<std::string, Names, Color, double, double, int>, Miniatures> m_layers;
    /// Scratch space, kept to reuse its allocation.
    std::vector<Pixel> m_pixels;
};

} // namespace brickloop
