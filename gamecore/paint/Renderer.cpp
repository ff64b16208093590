#include "gamecore/paint/Renderer.h"

#include "gamecore/paint/QtTypes.h"

#include <QPainter>

#include <cmath>

namespace brickloop {

namespace {

constexpr qsizetype cacheBytes = qsizetype{160} << 20;
constexpr double largestRaster = 6e6;
/// Up to this many pixels, a picture is kept at several offsets within a pixel, so that slow motion looks smooth.
constexpr double largestPhased = 128 * 128;
constexpr double phases = 4;

/// The next of a few sizes, so that something that grows needs few rasters.
float scaleStep(double scale)
{
    return static_cast<float>(std::exp2(std::ceil(std::log2(std::max(scale, 0.125)) * 2 - 1e-6) / 2));
}

} // namespace

const Renderer::Raster& Renderer::raster(Entry& entry, const RasterKey& key, bool isTile)
{
    const auto [found, isNew] = entry.rasters.try_emplace(key);
    Raster& result = found->second;
    if (!isNew)
        return result;
    const QTransform transform(key[0], key[4], key[5], key[1], key[2], key[3]);
    const QRectF exact = transform.mapRect(entry.bounds);
    // The clear margin lets the edges of a turned raster be smoothed.
    const QRect box = isTile ? exact.toRect() : exact.toAlignedRect().adjusted(-1, -1, 1, 1);
    result.corner = box.topLeft();
    result.image = QImage(box.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    result.image.fill(Qt::transparent);
    QPainter painter(&result.image);
    painter.setTransform(transform * QTransform::fromTranslate(-box.left(), -box.top()));
    m_figures.paint(painter, *entry.picture);
    m_bytes += result.image.sizeInBytes();
    return result;
}

bool Renderer::paintCached(QPainter& painter, const DrawItem& item, const QTransform& toDevice,
                           const QTransform& fromDevice)
{
    const auto [found, isNew] = m_entries.try_emplace(item.picture.get());
    Entry& entry = found->second;
    if (isNew)
        entry = {item.picture, FigurePainter::exactBounds(*item.picture)};
    const double across = std::hypot(toDevice.m11(), toDevice.m12());
    const double down = std::hypot(toDevice.m21(), toDevice.m22());
    const double pixels = (entry.bounds.width() * across + 2) * (entry.bounds.height() * down + 2);
    if (pixels > largestRaster || std::abs(toDevice.dx()) + std::abs(toDevice.dy()) > 1e6)
        return false;
    const auto single = [](double number) { return static_cast<float>(number); };

    const bool isTile = item.fit == DrawItem::Fit::Seamless && pixels > 9 && !entry.bounds.isEmpty();
    const bool isTurnedTile = isTile && toDevice.m11() == 0 && toDevice.m22() == 0;

    if (!isTurnedTile && (toDevice.m12() != 0 || toDevice.m21() != 0 || item.fit == DrawItem::Fit::Changing)) {
        const RasterKey key{scaleStep(across), scaleStep(down)};
        if (entry.bounds.width() * key[0] * entry.bounds.height() * key[1] > 2 * largestRaster)
            return false;
        const Raster& cached = raster(entry, key);
        painter.setTransform(QTransform::fromScale(1 / key[0], 1 / key[1]) * toDevice * fromDevice);
        painter.drawImage(cached.corner, cached.image);
        return true;
    }

    painter.setTransform(fromDevice);
    if (isTile) {
        // Stretched to whole pixels, by less than one, so that no background shows between neighbours.
        const QRectF exact = toDevice.mapRect(entry.bounds);
        const auto whole = [](QPointF point) {
            return QPointF(std::floor(point.x() + 0.5001), std::floor(point.y() + 0.5001));
        };
        const QRectF box(whole(exact.topLeft()), whole(exact.bottomRight()));
        const QTransform scale =
            isTurnedTile ? QTransform(0, std::copysign(box.height() / entry.bounds.width(), toDevice.m12()),
                                      std::copysign(box.width() / entry.bounds.height(), toDevice.m21()), 0, 0, 0)
                         : QTransform::fromScale(std::copysign(box.width() / entry.bounds.width(), toDevice.m11()),
                                                 std::copysign(box.height() / entry.bounds.height(), toDevice.m22()));
        const QPointF corner = scale.mapRect(entry.bounds).topLeft();
        painter.drawImage(box.topLeft(), raster(entry,
                                                {single(scale.m11()), single(scale.m22()), single(-corner.x()),
                                                 single(-corner.y()), single(scale.m12()), single(scale.m21())},
                                                true)
                                             .image);
        return true;
    }
    const double steps = pixels <= largestPhased ? phases : 1;
    // An image snaps by its corner: the middle of one with an odd size lies between pixels, and would blur it.
    const bool isImage = item.picture->figures.size() == 1 && item.picture->figures.front().image;
    const QPointF corner =
        isImage ? QPointF(entry.bounds.left() * toDevice.m11(), entry.bounds.top() * toDevice.m22()) : QPointF();
    const QPointF place =
        QPointF(std::round((toDevice.dx() + corner.x()) * steps), std::round((toDevice.dy() + corner.y()) * steps)) /
            steps -
        corner;
    const QPointF pixel(std::floor(place.x()), std::floor(place.y()));
    const Raster& cached = raster(entry, {single(toDevice.m11()), single(toDevice.m22()), single(place.x() - pixel.x()),
                                          single(place.y() - pixel.y())});
    painter.drawImage(pixel + cached.corner, cached.image);
    return true;
}

void Renderer::paint(QPainter& painter, const DrawList& list)
{
    constexpr std::size_t mostPictures = 20'000;
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform view = painter.transform() * QTransform::fromScale(ratio, ratio);
    const QTransform fromDevice = QTransform::fromScale(1 / ratio, 1 / ratio);
    const double opacity = painter.opacity();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const DrawItem& item : list.items) {
        if (m_bytes > cacheBytes || m_entries.size() > mostPictures)
            *this = {};
        const QTransform toDevice = toQt(item.transform) * view;
        painter.setOpacity(opacity * item.opacity);
        if (item.picture->isWorthCaching && paintCached(painter, item, toDevice, fromDevice))
            continue;
        painter.setTransform(toDevice * fromDevice);
        m_figures.paint(painter, *item.picture);
    }
    painter.restore();
}

QImage Renderer::render(const DrawList& list, double scale)
{
    const auto pixels = [&](double length) { return std::max(1, static_cast<int>(std::ceil(length * scale - 1e-6))); };
    QImage image(pixels(list.area.width()), pixels(list.area.height()), QImage::Format_ARGB32_Premultiplied);
    image.fill(toQt(list.background));
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-toQt(list.area.topLeft()));
    paint(painter, list);
    return image;
}

} // namespace brickloop
