#include "gamecore/paint/PainterPixels.h"

#include <QPaintEngine>

namespace brickloop {

std::optional<PixelRows> pixelsBehind(const QPainter& painter)
{
    const QPaintEngine* engine = painter.paintEngine();
    if (!engine || engine->type() != QPaintEngine::Raster || engine->paintDevice()->devType() != QInternal::Image)
        return std::nullopt;
    const auto* image = static_cast<const QImage*>(engine->paintDevice());
    if (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied)
        return std::nullopt;
    // `bits` might detach the image from the memory that the painter is using.
    return PixelRows{reinterpret_cast<Pixel*>(const_cast<uchar*>(image->constBits())), image->width(), image->height(),
                     image->bytesPerLine() / static_cast<qsizetype>(sizeof(Pixel))};
}

void useDeviceCoordinates(QPainter& painter)
{
    painter.setTransform({});
    painter.setTransform(painter.deviceTransform().inverted());
}

QPainter::CompositionMode compositionOf(BlendMode blend)
{
    return blend == BlendMode::Add        ? QPainter::CompositionMode_Plus
           : blend == BlendMode::Multiply ? QPainter::CompositionMode_Multiply
                                          : QPainter::CompositionMode_SourceOver;
}

PixelBox boxOf(const QRect& rect)
{
    return {rect.left(), rect.top(), rect.right() + 1, rect.bottom() + 1};
}

std::vector<PixelBox> clipsOf(QPainter& painter, const PixelRows& target)
{
    QRegion region = painter.paintEngine()->systemClip();
    if (region.isEmpty())
        region = QRect(0, 0, target.width, target.height);
    if (painter.hasClipping()) {
        painter.save();
        useDeviceCoordinates(painter);
        region &= painter.clipRegion();
        painter.restore();
    }
    std::vector<PixelBox> boxes;
    std::ranges::transform(region, std::back_inserter(boxes), boxOf);
    return boxes;
}

} // namespace brickloop
