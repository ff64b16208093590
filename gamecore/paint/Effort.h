#pragma once

#include <QPainterPath>
#include <QTransform>

#include <ctime>
#include <limits>

class QPaintDevice;

namespace brickloop {

/// Counts the processor time of the program, so that a busy or sleeping machine never cuts a picture short.
class PaintClock {
public:
    void start(double allowedSeconds);
    /// Below 0 while there is time left.
    double overtime() const;

private:
    std::clock_t m_start = std::clock();
    double m_allowedSeconds = std::numeric_limits<double>::infinity();
};

/// Roughly how many pixels of edge Qt works through to paint the outline, which it does in one call that nothing can
/// interrupt. The stroke's width is in the outline's coordinates, and 0 for a fill.
double edgePixels(const QPainterPath& outline, double strokeWidth, const QTransform& toDevice,
                  const QPaintDevice& device);

/// No less than the outline's length, and far quicker to find.
double roughLength(const QPainterPath& outline);

} // namespace brickloop
