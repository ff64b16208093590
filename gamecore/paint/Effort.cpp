#include "gamecore/paint/Effort.h"

#include <QPaintDevice>

#include <cmath>

namespace brickloop {

void PaintClock::start(double allowedSeconds)
{
    m_start = std::clock();
    m_allowedSeconds = allowedSeconds;
}

double PaintClock::overtime() const
{
    return static_cast<double>(std::clock() - m_start) / CLOCKS_PER_SEC - m_allowedSeconds;
}

double edgePixels(const QPainterPath& outline, double strokeWidth, const QTransform& toDevice,
                  const QPaintDevice& device)
{
    const double width =
        strokeWidth * std::max(std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22()));
    const QSizeF size = QSizeF(device.width(), device.height()) * device.devicePixelRatioF();
    // What lies outside the device is cut off first, and then costs next to nothing.
    const auto within = [&](QPointF point) {
        const QPointF mapped = toDevice.map(point);
        return QPointF(std::clamp(mapped.x(), -width, size.width() + width),
                       std::clamp(mapped.y(), -width, size.height() + width));
    };
    const double longest = 2 * (size.width() + size.height());
    double pixels = 0;
    QPointF previous;
    for (int index = 0; index < outline.elementCount(); ++index) {
        const QPainterPath::Element element = outline.elementAt(index);
        const QPointF point = within(element);
        if (!element.isMoveTo() && point != previous)
            pixels += std::min(longest, (point - previous).manhattanLength() * (width > 0 ? 2 : 1) + 3 * width);
        previous = point;
    }
    return pixels;
}

double roughLength(const QPainterPath& outline)
{
    double length = 0;
    for (int index = 1; index < outline.elementCount(); ++index)
        if (!outline.elementAt(index).isMoveTo())
            length += QLineF(outline.elementAt(index - 1), outline.elementAt(index)).length();
    return length;
}

} // namespace brickloop
