#pragma once

#include <QPainterPath>

#include <ctime>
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
    /// Does work whose time is not charged, and returns that time in seconds.
    double exclude(const auto& work)
    {
        const std::clock_t before = std::clock();
        work();
        const std::clock_t spent = std::clock() - before;
        m_start += spent;
        return static_cast<double>(spent) / CLOCKS_PER_SEC;
    }

private:
    std::clock_t m_start = std::clock();
    double m_allowedSeconds = std::numeric_limits<double>::infinity();
};

/// The limits of the next two functions.
constexpr int mostEdgePixels = 2'000'000;
constexpr int mostDashedCurveEffort = 200'000;

/// Qt paints an outline in one call that nothing can interrupt, and takes minutes over a dense scribble. The stroke's
/// width is 0 for a fill.
bool isQuickToPaint(const QPainter& painter, const QPainterPath& outline, double strokeWidth = 0);

/// False for wide dashes along curves, which can take minutes unless their joins are round.
bool areJoinsQuickToPaint(const QPainter& painter, const QPainterPath& outline, const QPen& pen);

/// The size in pixels of what the painter's device transform maps to, which for a widget is its whole window.
QSizeF pixelSizeOf(const QPainter& painter);

/// No less than the outline's length, and far quicker to find.
double roughLength(const QPainterPath& outline);

} // namespace brickloop
