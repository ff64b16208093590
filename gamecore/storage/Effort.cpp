#include "gamecore/storage/Effort.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace brickloop {

namespace {

constexpr double mostEdgePixels = 2e6;

double largestScale(const QTransform& map)
{
    return std::max(std::hypot(map.m11(), map.m12()), std::hypot(map.m21(), map.m22()));
}

QSizeF pixelSizeOf(const QPainter& painter)
{
    const QPaintDevice& device = *painter.device();
    return QSizeF(device.width(), device.height()) * device.devicePixelRatioF();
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
/// square of the width: 1 is a few seconds.
double effortOfDashedCurves(const QPainterPath& outline, const QPen& pen, const QTransform& toDevice, QSizeF size)
{
    if (pen.style() == Qt::NoPen || pen.style() == Qt::SolidLine || pen.joinStyle() == Qt::RoundJoin)
        return 0;
    const double width = std::min(pen.widthF() * largestScale(toDevice), size.width() + size.height());
    int curves = 0;
    for (int index = 0; index < outline.elementCount(); ++index)
        curves += outline.elementAt(index).isCurveTo() ? 1 : 0;
    return curves * width * width / mostEdgePixels;
}

class MeasuringEngine : public QPaintEngine {
public:
    explicit MeasuringEngine(QSize size) : QPaintEngine(AllFeatures), m_size(size) {}

    /// In units of what one outline may cost. Many short outlines are quicker than one as long as all of them.
    double effort = 0;

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& outline) override
    {
        const QPen pen = state->pen();
        const double width = pen.style() == Qt::NoPen ? 0 : std::max(pen.widthF(), 1e-3);
        double pixels = edgePixels(outline, width, state->transform(), m_size);
        constexpr double pixelsOfADash = 10;
        if (const QList<qreal> dashes = pen.dashPattern(); width > 0 && !dashes.isEmpty())
            pixels += pixelsOfADash * static_cast<double>(dashes.size()) * roughLength(outline) /
                      std::max(std::accumulate(dashes.begin(), dashes.end(), 0.0) * width, 1e-9);
        const double share = pixels / mostEdgePixels;
        effort += share * std::max(share, 0.1) + effortOfDashedCurves(outline, pen, state->transform(), m_size);

        const QRectF box = outline.controlPointRect();
        if (const QBrush brush = state->brush(); brush.style() != Qt::NoBrush)
            cover(box, brush.gradient() ? 8 : 1);
        // The edges of a thin stroke cost more than its area.
        if (width * std::sqrt(std::abs(state->transform().determinant())) > 16)
            cover(box.adjusted(-width, -width, width, width), pen.brush().gradient() ? 8 : 1);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode) override
    {
        QPainterPath outline;
        outline.addPolygon(QList<QPointF>(points, points + count));
        drawPath(outline);
    }

    void drawPixmap(const QRectF& box, const QPixmap&, const QRectF&) override { cover(box, 50); }
    void drawImage(const QRectF& box, const QImage&, const QRectF&, Qt::ImageConversionFlags) override
    {
        cover(box, 50);
    }

private:
    /// `weight` is how many pixels of one colour take as long as one of these.
    void cover(const QRectF& box, int weight)
    {
        constexpr double mostCoveredPixels = 4e9;
        const QRectF shown = state->transform().mapRect(box) & QRectF({}, m_size);
        effort += shown.width() * shown.height() * weight / mostCoveredPixels;
    }

    QSize m_size;
};

class MeasuringDevice : public QImage {
public:
    explicit MeasuringDevice(QSize size) : QImage(1, 1, Format_ARGB32_Premultiplied), engine(size) {}

    QPaintEngine* paintEngine() const override { return &engine; }
    int devType() const override { return QInternal::UnknownDevice; }

    mutable MeasuringEngine engine;
};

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
    return effortOfDashedCurves(outline, pen, painter.deviceTransform(), pixelSizeOf(painter)) <= 0.1;
}

bool isQuickToPaint(QSize size, const std::function<void(QPainter&)>& paint)
{
    MeasuringDevice device(size);
    QPainter painter(&device);
    paint(painter);
    return device.engine.effort <= 1;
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
