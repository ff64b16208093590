#pragma once

#include <QImage>
#include <QVarLengthArray>

#include <vector>

namespace brickloop {

struct PixelBrush {
    static constexpr int largest = 32;

    QRgb color = 0xfff59638;
    int size = 1;
    bool fillsShapes = false;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;
    /// What leaves the picture at one edge comes in at the other.
    bool wraps = false;

    /// The pixels that one dab covers, as offsets.
    std::vector<QPoint> tip() const;
    /// The pixels that a point paints in a picture of that size, once it is wrapped and mirrored. Empty if it misses.
    QVarLengthArray<QPoint, 4> paintedPixels(QPoint point, QSize picture) const;
};

/// Draws on an ARGB32 picture. Pixels take the colour as it is, with no blending.
class PixelPen {
public:
    PixelPen(QImage& picture, const PixelBrush& brush, QRgb color);

    void line(QPoint from, QPoint to);
    void rectangle(const QRect& box);
    void ellipse(const QRect& box);
    /// Recolours the pixels that have the point's colour: those connected to it by their sides, or else all.
    void fill(QPoint point, bool isContiguous);

private:
    void plot(QPoint point);
    void dab(QPoint point);
    void span(int y, int left, int right);

    const PixelBrush& m_brush;
    QRgb m_color;
    QSize m_size;
    QRgb* m_pixels;
    std::vector<QPoint> m_tip;
};

/// The nearest end of a line that is horizontal, vertical, diagonal, or two pixels to one.
QPoint snapLineEnd(QPoint from, QPoint to);

} // namespace brickloop
