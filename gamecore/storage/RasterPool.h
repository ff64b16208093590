#pragma once

#include "gamecore/model/Asset.h"

#include <QImage>

#include <list>
#include <map>
#include <optional>

namespace brickloop {

/// The pixels of an area of an image, which is stretched over `whole` pixels. Only an SVG has a fraction there.
struct Raster {
    QImage pixels;
    QSizeF whole;
    QPoint corner;

    QRect area() const { return {corner, pixels.size()}; }
};

/// The pixels that an image touches.
inline QRect pixelsOf(QSizeF whole)
{
    return QRectF({}, whole).toAlignedRect();
}
/// The pixels that hold a part of an image. The part is given in fractions of its width and height.
QRect pixelsOfPart(const QRectF& part, QSizeF whole);

/// Keeps the rasters that were used last.
class RasterPool {
public:
    /// The last few are kept even when they are larger than this.
    explicit RasterPool(qsizetype mostBytes) : m_mostBytes(mostBytes) {}

    /// Of the rasters that hold the part, the one nearest in size to `whole`.
    std::optional<Raster> nearest(const Bytes& file, QSizeF whole, const QRectF& part);
    /// When room runs out, large rasters are first cut down to the surroundings of the parts that were asked for.
    void add(const Bytes& file, Raster raster, const QRectF& part);

private:
    struct Kept {
        std::weak_ptr<const std::string> file;
        const std::string* address = nullptr;
        Raster raster;
        QRectF used;
    };
    using Place = std::list<Kept>::iterator;

    void drop(Place kept);
    void makeRoom();

    qsizetype m_mostBytes;
    qsizetype m_bytes = 0;
    /// The latest first.
    std::list<Kept> m_kept;
    std::multimap<const std::string*, Place> m_places;
};

} // namespace brickloop
