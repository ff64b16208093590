#pragma once

#include "gamecore/paint/FigurePainter.h"

#include <unordered_map>

namespace brickloop {

/// Turns DrawLists into pixels. Antialiased vectors are slow, so it keeps each picture's pixels at the size in use.
class Renderer {
public:
    /// Paints the items, not the background, through the painter's transform.
    void paint(QPainter& painter, const DrawList& list);
    /// The list's whole area on its background.
    QImage render(const DrawList& list, double scale = 1);

private:
    /// Scale across and down, and the offset within a pixel. The last two stand in for the scale in a quarter turn.
    using RasterKey = std::array<float, 6>;
    struct Raster {
        QImage image;
        QPoint corner;
    };
    struct Entry {
        /// Keeps the address that it is found by from being used again.
        std::shared_ptr<const Picture> picture;
        QRectF bounds;
        std::map<RasterKey, Raster> rasters;
    };

    /// False when the item is better painted as vectors.
    bool paintCached(QPainter& painter, const DrawItem& item, const QTransform& toDevice, const QTransform& fromDevice);
    const Raster& raster(Entry& entry, const RasterKey& key, bool isTile = false);

    FigurePainter m_figures;
    std::unordered_map<const Picture*, Entry> m_entries;
    qsizetype m_bytes = 0;
};

} // namespace brickloop
