#include "editor/autopilot/ReportOverlay.h"

#include "editor/widgets/Colors.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr QRgb reachedColor = 0x46e6ff;
constexpr QRgb missedColor = 0xffe14d;
constexpr QRgb outlineColor = 0x14161e;

/// A pixel for each block of `step` squares each way, which is 1 where any of them was reached.
QImage reachedBlocks(const std::vector<Cell>& squares, const CellRect& blocks, int step)
{
    QImage image(blocks.width(), blocks.height(), QImage::Format_Indexed8);
    image.setColorTable({0, withAlpha(reachedColor, 52).rgba()});
    image.fill(0);
    const CellRect shown{blocks.left * step, blocks.top * step, blocks.right * step, blocks.bottom * step};
    uchar* const pixels = image.bits();
    const qsizetype stride = image.bytesPerLine();
    for (auto square = std::ranges::lower_bound(squares, Cell{shown.left, shown.top});
         square != squares.end() && square->column < shown.right; ++square)
        if (shown.contains(*square))
            pixels[(square->row - shown.top) / step * stride + (square->column - shown.left) / step] = 1;
    return image;
}

void paintReached(QPainter& painter, const Canvas& canvas, const Rect& level, const Coverage& coverage)
{
    // Far out, squares merge into blocks of a few pixels, so that a thin trail still shows.
    constexpr double leastPixels = 3;
    const int step = static_cast<int>(std::ceil(leastPixels / (coverage.squareSize * canvas.zoom())));
    const Lattice lattice{{}, Vec2{1, 1} * (coverage.squareSize * step)};
    const Rect stale = fromQt(canvas.toPixels().inverted().mapRect(painter.clipBoundingRect()));
    const CellRect blocks = lattice.cellsIn(stale).within(lattice.cellsIn(level)).grown(2);
    if (blocks.isEmpty())
        return;
    const QImage image = reachedBlocks(coverage.squares, blocks, step);
    const auto corner = [&](int x, int y) {
        return canvas.toPixel(lattice.cornerOf({blocks.left + x, blocks.top + y})).toPoint();
    };
    const auto isReached = [&](int x, int y) { return image.constScanLine(y)[x] != 0; };
    QList<QLine> edges;
    for (int y = 1; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            if (isReached(x, y) != isReached(x - 1, y))
                edges.append({corner(x, y), corner(x, y + 1)});
            if (isReached(x, y) != isReached(x, y - 1))
                edges.append({corner(x, y), corner(x + 1, y)});
        }
    }
    painter.save();
    painter.setClipRect(canvas.toPixels().mapRect(toQt(level)).toRect(), Qt::IntersectClip);
    painter.drawImage(QRectF(QPointF(corner(0, 0)), QPointF(corner(image.width(), image.height()))), image);
    painter.setPen(QColor(reachedColor));
    painter.drawLines(edges);
    painter.restore();
}

void paintMissed(QPainter& painter, const Canvas& canvas, const std::vector<Coverage::Missed>& missed, int highlighted)
{
    const auto boxOf = [&](const Coverage::Missed& each) { return canvas.toPixels().mapRect(toQt(each.bounds)); };
    // Rings would hide a crowd, and are slow to draw.
    constexpr std::size_t mostRings = 24;
    if (missed.size() > mostRings) {
        const QRectF stale = painter.clipBoundingRect().adjusted(-2, -2, 2, 2);
        QList<QRect> boxes;
        for (const Coverage::Missed& each : missed)
            if (const QRectF box = boxOf(each).adjusted(-1, -1, 0, 0); box.intersects(stale))
                boxes.append(box.toRect());
        for (const QPen& pen : {QPen(QColor(outlineColor), 0), QPen(QColor(missedColor), 0)}) {
            painter.setPen(pen);
            painter.drawRects(boxes);
            for (QRect& box : boxes)
                box.adjust(1, 1, -1, -1);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(missed); ++index) {
        if (missed.size() > mostRings && index != highlighted)
            continue;
        const QRectF box = boxOf(missed[index]);
        const auto radius = [](double side) { return std::max(9.0, side * 0.71 + 3); };
        const double width = index == highlighted ? 5 : 3;
        for (const QPen& pen : {QPen(QColor(outlineColor), width + 3),
                                QPen(index == highlighted ? Qt::white : QColor(missedColor), width)}) {
            painter.setPen(pen);
            painter.drawEllipse(box.center(), radius(box.width()), radius(box.height()));
        }
    }
}

void paintFailures(QPainter& painter, const Canvas& canvas, const Rect& level, const std::vector<Vec2>& failures)
{
    constexpr double radius = 30;
    const QRect stale = painter.clipBoundingRect().toAlignedRect();
    QImage heat(stale.size(), QImage::Format_Alpha8);
    if (failures.empty() || heat.isNull())
        return;
    heat.fill(0);
    // Each counts for less among many, so that the glow does not saturate.
    const int weight = std::clamp(1000 / static_cast<int>(failures.size()), 24, 90);
    QList<QLineF> crosses;
    QPainter heatPainter(&heat);
    heatPainter.translate(-stale.topLeft());
    for (const Vec2 failure : failures) {
        // What fell out of the level is marked at its edge.
        const QPointF place = canvas.toPixel(
            {std::clamp(failure.x, level.left, level.right), std::clamp(failure.y, level.top, level.bottom)});
        QRadialGradient glow(place, radius);
        glow.setStops({{0, QColor(0, 0, 0, weight)}, {0.4, QColor(0, 0, 0, weight * 2 / 3)}, {1, Qt::transparent}});
        heatPainter.fillRect(QRectF(place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), glow);
        crosses.append(
            {{place - QPointF(3, 3), place + QPointF(3, 3)}, {place - QPointF(3, -3), place + QPointF(3, -3)}});
    }
    heatPainter.end();
    // From clear through red to yellow.
    QList<QRgb> ramp;
    for (int amount = 0; amount < 256; ++amount)
        ramp.append(qRgba(255, std::max(40, 2 * amount - 260), 40, std::min(215, 2 * amount)));
    heat.reinterpretAsFormat(QImage::Format_Indexed8);
    heat.setColorTable(ramp);
    painter.drawImage(stale.topLeft(), heat);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(outlineColor), 3), QPen(Qt::white, 1.25)}) {
        painter.setPen(pen);
        painter.drawLines(crosses);
    }
}

} // namespace

void paintReport(QPainter& painter, const Canvas& canvas, const Rect& level, const LevelReport& report, int highlighted)
{
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (report.test.verdict != Verdict::Won) {
        paintReached(painter, canvas, level, report.test.coverage);
        paintMissed(painter, canvas, report.test.coverage.missed, highlighted);
    } else if (report.difficulty) {
        paintFailures(painter, canvas, level, report.difficulty->failures);
    }
    painter.restore();
}

} // namespace brickloop
