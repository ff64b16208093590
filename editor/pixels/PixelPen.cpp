#include "editor/pixels/PixelPen.h"

#include <array>
#include <cmath>

namespace brickloop {

std::vector<QPoint> PixelBrush::tip() const
{
    const double middle = (size - 1) / 2.0;
    std::vector<QPoint> offsets;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            if (std::hypot(x - middle, y - middle) <= size / 2.0 - 0.1)
                offsets.emplace_back(x - size / 2, y - size / 2);
    return offsets;
}

QVarLengthArray<QPoint, 4> PixelBrush::paintedPixels(QPoint point, QSize picture) const
{
    const auto wrapped = [](int place, int length) { return (place % length + length) % length; };
    if (wraps)
        point = {wrapped(point.x(), picture.width()), wrapped(point.y(), picture.height())};
    if (!QRect({}, picture).contains(point))
        return {};
    const QPoint opposite(picture.width() - 1 - point.x(), picture.height() - 1 - point.y());
    QVarLengthArray<QPoint, 4> points{point};
    if (mirrorsLeftRight)
        points.append({opposite.x(), point.y()});
    if (mirrorsTopBottom)
        points.append({point.x(), opposite.y()});
    if (mirrorsLeftRight && mirrorsTopBottom)
        points.append(opposite);
    return points;
}

PixelPen::PixelPen(QImage& picture, const PixelBrush& brush, QRgb color)
    : m_brush(brush),
      m_color(color),
      m_size(picture.size()),
      m_pixels(reinterpret_cast<QRgb*>(picture.bits())),
      m_tip(brush.tip())
{
}

void PixelPen::plot(QPoint point)
{
    for (const QPoint target : m_brush.paintedPixels(point, m_size))
        if (QRgb& pixel = m_pixels[target.y() * m_size.width() + target.x()]; qAlpha(pixel) + qAlpha(m_color) > 0)
            pixel = m_color;
}

void PixelPen::dab(QPoint point)
{
    for (const QPoint offset : m_tip)
        plot(point + offset);
}

void PixelPen::span(int y, int left, int right)
{
    if (!m_brush.wraps && (y < 0 || y >= m_size.height()))
        return;
    const int first = m_brush.wraps ? left : std::max(left, 0);
    for (int x = first; x <= std::min(right, first + m_size.width() - 1); ++x)
        plot({x, y});
}

void PixelPen::line(QPoint from, QPoint to)
{
    // Each axis is cut into equal runs, so that a line of two pixels to one has no stray step at its ends.
    const QPoint delta = to - from;
    const int steps = std::max(std::abs(delta.x()), std::abs(delta.y())) + 1;
    const auto along = [steps](int length, int step) {
        return (2 * step + 1) * (std::abs(length) + 1) / (2 * steps) * (length < 0 ? -1 : 1);
    };
    for (int step = 0; step < steps; ++step)
        dab(from + QPoint(along(delta.x(), step), along(delta.y(), step)));
}

void PixelPen::rectangle(const QRect& box)
{
    const int side = m_brush.size;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        if (m_brush.fillsShapes || y < box.top() + side || y > box.bottom() - side || box.width() <= 2 * side) {
            span(y, box.left(), box.right());
        } else {
            span(y, box.left(), box.left() + side - 1);
            span(y, box.right() - side + 1, box.right());
        }
    }
}

void PixelPen::ellipse(const QRect& box)
{
    // How many pixels at each end of a row of the box lie outside the ellipse.
    const int half = (box.width() - 1) / 2;
    const auto inset = [&](int row) {
        if (row < 0 || row >= box.height())
            return half + 1;
        const double height = (2.0 * row + 1) / box.height() - 1;
        return std::min(half, static_cast<int>(box.width() / 2.0 * (1 - std::sqrt(1 - height * height)) + 0.62));
    };
    const int side = m_brush.size;
    for (int row = 0; row < box.height(); ++row) {
        const int outer = inset(row);
        const int inner = std::max({outer + side, inset(row - side), inset(row + side),
                                    inset(row - side / 2) + side / 2, inset(row + side / 2) + side / 2});
        const int last = m_brush.fillsShapes ? half : std::min(inner - 1, half);
        span(box.top() + row, box.left() + outer, box.left() + last);
        span(box.top() + row, box.right() - last, box.right() - outer);
    }
}

void PixelPen::fill(QPoint point, bool isContiguous)
{
    // Clear pixels are all alike, whatever colour they hide.
    const auto visibleColor = [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; };
    const int width = m_size.width();
    const int height = m_size.height();
    for (const QPoint seed : m_brush.paintedPixels(point, m_size)) {
        const QRgb old = visibleColor(m_pixels[seed.y() * width + seed.x()]);
        if (old == visibleColor(m_color))
            continue;
        if (!isContiguous) {
            std::replace_if(
                m_pixels, m_pixels + qsizetype{width} * height, [&](QRgb pixel) { return visibleColor(pixel) == old; },
                m_color);
            continue;
        }
        std::vector<QPoint> pending;
        const auto visit = [&](int x, int y) {
            if (x < 0 || x >= width || y < 0 || y >= height) {
                if (!m_brush.wraps)
                    return;
                x = (x + width) % width;
                y = (y + height) % height;
            }
            if (QRgb& pixel = m_pixels[y * width + x]; visibleColor(pixel) == old) {
                pixel = m_color;
                pending.emplace_back(x, y);
            }
        };
        visit(seed.x(), seed.y());
        while (!pending.empty()) {
            const QPoint at = pending.back();
            pending.pop_back();
            visit(at.x(), at.y() - 1);
            visit(at.x(), at.y() + 1);
            visit(at.x() - 1, at.y());
            visit(at.x() + 1, at.y());
        }
    }
}

QPoint snapLineEnd(QPoint from, QPoint to)
{
    const QPoint delta = to - from;
    const int longer = std::max(std::abs(delta.x()), std::abs(delta.y()));
    const int shorter = std::min(std::abs(delta.x()), std::abs(delta.y()));
    const std::array<QPoint, 3> ends{{{longer, 0}, {longer / 2 * 2 + 1, longer / 2}, {longer, longer}}};
    QPoint end = ends.at(4 * shorter <= longer ? 0 : 4 * shorter < 3 * longer ? 1 : 2);
    if (std::abs(delta.y()) > std::abs(delta.x()))
        end = end.transposed();
    return from + QPoint(delta.x() < 0 ? -end.x() : end.x(), delta.y() < 0 ? -end.y() : end.y());
}

} // namespace brickloop
