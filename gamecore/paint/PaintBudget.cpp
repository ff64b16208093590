#include "gamecore/paint/PaintBudget.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace brickloop {

namespace {

double largestScale(const QTransform& map)
{
    return std::max(std::hypot(map.m11(), map.m12()), std::hypot(map.m21(), map.m22()));
}

/// Roughly how long the edges are that Qt works through.
double edgePixels(const QPainterPath& outline, double strokeWidth, const QTransform& toDevice, QSizeF size)
{
    const double width = strokeWidth * largestScale(toDevice);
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

/// Qt cuts a dashed curve into many short lines. Unless their joins are round, the time that those take grows with the
/// square of the width.
double effortOfDashedCurves(const QPainterPath& outline, const QPen& pen, const QTransform& toDevice, QSizeF size)
{
    if (pen.style() == Qt::NoPen || pen.style() == Qt::SolidLine || pen.joinStyle() == Qt::RoundJoin)
        return 0;
    const double width = std::min(pen.widthF() * largestScale(toDevice), size.width() + size.height());
    int curves = 0;
    for (int index = 0; index < outline.elementCount(); ++index)
        curves += outline.elementAt(index).isCurveTo() ? 1 : 0;
    return curves * width * width;
}

} // namespace

void PaintClock::start(double allowedSeconds)
{
    m_start = std::clock();
    m_allowedSeconds = allowedSeconds;
#if defined(__GNUC__) && !defined(__OPTIMIZE__)
    // A build for debugging is this much slower, and must still paint the same picture.
    m_allowedSeconds *= 20;
#endif
}

double PaintClock::overtime() const
{
    return static_cast<double>(std::clock() - m_start) / CLOCKS_PER_SEC - m_allowedSeconds;
}

bool isQuickToPaint(const QPainter& painter, const QPainterPath& outline, double strokeWidth)
{
    return edgePixels(outline, strokeWidth, painter.deviceTransform(), pixelSizeOf(painter)) <= mostEdgePixels;
}

bool areJoinsQuickToPaint(const QPainter& painter, const QPainterPath& outline, const QPen& pen)
{
    return effortOfDashedCurves(outline, pen, painter.deviceTransform(), pixelSizeOf(painter)) <= mostDashedCurveEffort;
}

QSizeF pixelSizeOf(const QPainter& painter)
{
    const QPaintDevice& device = *painter.paintEngine()->paintDevice();
    return QSizeF(device.width(), device.height()) *
           (device.devType() == QInternal::Widget ? device.devicePixelRatioF() : 1);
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
