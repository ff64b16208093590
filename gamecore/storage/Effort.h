#pragma once

#include <QPainterPath>
#include <QTransform>

#include <ctime>
#include <functional>
#include <limits>

class QPainter;
class QPen;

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

/// Qt paints an outline in one call that nothing can interrupt, and takes minutes over a dense scribble. The stroke's
/// width is 0 for a fill.
bool isQuickToPaint(const QPainter& painter, const QPainterPath& outline, double strokeWidth = 0);

/// The same for all that a function paints. It is called once, with a painter that only measures.
bool isQuickToPaint(QSize size, const std::function<void(QPainter&)>& paint);

/// False for wide dashes along curves, which can take minutes unless their joins are round.
bool areJoinsQuickToPaint(const QPainter& painter, const QPainterPath& outline, const QPen& pen);

/// No less than the outline's length, and far quicker to find.
double roughLength(const QPainterPath& outline);

} // namespace brickloop
