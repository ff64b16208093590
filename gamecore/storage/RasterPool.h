#pragma once

#include "gamecore/model/Asset.h"

#include <QImage>

#include <list>
#include <map>
#include <optional>

namespace brickloop {

/// An area of an image that is scaled to the size `whole`. Only for an SVG can that size be fractional.
struct Raster {
    QImage pixels;
    QSizeF whole;
    QPoint corner;

    QRect area() const { return {corner, pixels.size()}; }
};

/// The whole pixels that an image of that size covers, fully or in part.
inline QRect pixelsOf(QSizeF whole)
{
    return QRectF({}, whole).toAlignedRect();
}
/// The pixels that hold a part of an image. The part is given in fractions of its width and height.
QRect pixelsOfPart(const QRectF& part, QSizeF whole);

/// A cache of rasters that drops the least recently used.
class RasterPool {
public:
    /// The latest few rasters are kept even if they exceed `mostBytes`.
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
