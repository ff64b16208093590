#include "editor/lab/Plots.h"

#include "editor/document/Translate.h"

#include <algorithm>
#include <cmath>

namespace brickloop {

namespace {

constexpr double milliseconds = 1000;

/// A plot of the last `span` seconds, with no lines yet.
Plot recentPlot(const Lab& lab, const QString& title, double span)
{
    const double from = std::max(0.0, lab.now() - span);
    return {.title = title, .from = from, .to = from + span};
}

/// The seconds that a chart spans: the whole run, if it has an end.
double runSpan(const Lab& lab)
{
    return std::isfinite(lab.setup().seconds) ? std::min(lab.setup().seconds, LabCopy::historySeconds) : 10;
}

/// Calls `visit` for the frames in the plot's time, and for the one that was on the screen as that began.
template <class Visit> void forFramesIn(const Plot& plot, const LabCopy& copy, const Visit& visit)
{
    const auto& frames = copy.frames();
    const auto first = std::ranges::lower_bound(frames, plot.from, {}, &LabFrame::shown);
    std::for_each(first == frames.begin() ? first : first - 1, frames.end(), visit);
}

/// Gives each copy a line that holds a frame's value for as long as the frame is on the screen.
template <class Value> void addHeldValues(Plot& plot, const Lab& lab, const Value& valueOf)
{
    for (const LabCopy& copy : lab.copies()) {
        Plot::Line line{static_cast<int>(plot.lines.size())};
        const auto holdUntil = [&](double time) {
            if (!line.points.empty())
                line.points.emplace_back(time, line.points.back().y());
        };
        forFramesIn(plot, copy, [&](const LabFrame& frame) {
            holdUntil(frame.shown);
            line.points.emplace_back(frame.shown, std::invoke(valueOf, frame));
        });
        holdUntil(lab.now());
        plot.lines.push_back(std::move(line));
    }
}

/// Makes room for every point, and for at least `leastTop`.
void fitHeight(Plot& plot, double leastTop)
{
    plot.top = leastTop;
    for (const Plot::Line& line : plot.lines)
        for (const QPointF point : line.points)
            plot.top = std::max(plot.top, point.y() + (point.y() - plot.bottom) * 0.05);
}

void markOneTick(Plot& plot)
{
    plot.guide = QLineF(plot.from, tickSeconds * milliseconds, plot.to, tickSeconds * milliseconds);
    plot.guideName = tr("one tick");
}

/// The game time on each screen. A copy that keeps time follows the diagonal.
Plot gameTimePlot(const Lab& lab)
{
    Plot plot = recentPlot(lab, tr("Game time against real time"), runSpan(lab));
    addHeldValues(plot, lab, &LabFrame::gameSeconds);
    plot.bottom = plot.from;
    for (const Plot::Line& line : plot.lines)
        if (!line.points.empty())
            plot.bottom = std::min(plot.bottom, line.points.front().y());
    fitHeight(plot, plot.to);
    plot.guide = QLineF(plot.from, plot.from, plot.to, plot.to);
    plot.guideName = tr("equal", "game time and real time");
    return plot;
}

/// The last few frames of each fixed loop's accumulator: it fills with real time, and each frame drains whole ticks.
Plot accumulatorPlot(const Lab& lab)
{
    const auto isFixed = [](const LabCopy& copy) { return copy.setup().loop.kind == Loop::Kind::Fixed; };
    // Wide enough for several of the slowest copy's frames. Doubling keeps the scale from changing with each.
    double span = 0.25;
    for (const LabCopy& copy : lab.copies())
        while (isFixed(copy) && span < std::min(5 * copy.lastFrame().elapsed, LabCopy::historySeconds / 2))
            span *= 2;
    Plot plot = recentPlot(lab, tr("Accumulator, ms"), span);
    for (int index = 0; index < std::ssize(lab.copies()); ++index) {
        const LabCopy& copy = lab.copies()[index];
        if (!isFixed(copy))
            continue;
        Plot::Line line{index};
        const auto addSawtooth = [&](const LabFrame& frame) {
            if (!line.points.empty())
                line.points.emplace_back(frame.begun, line.points.back().y() + frame.elapsed * milliseconds);
            line.points.emplace_back(frame.begun, frame.leftOver * milliseconds);
        };
        forFramesIn(plot, copy, addSawtooth);
        if (copy.pendingFrame())
            addSawtooth(*copy.pendingFrame());
        if (!copy.isFinished())
            line.points.emplace_back(lab.now(), copy.accumulator() * milliseconds);
        plot.lines.push_back(std::move(line));
    }
    plot.isFilled = true;
    fitHeight(plot, 2.5 * tickSeconds * milliseconds);
    markOneTick(plot);
    return plot;
}

template <class Value> Plot framePlot(const Lab& lab, const QString& title, const Value& valueOf)
{
    Plot plot = recentPlot(lab, title, runSpan(lab));
    addHeldValues(plot, lab, valueOf);
    fitHeight(plot, 20);
    return plot;
}

Plot frameTimePlot(const Lab& lab)
{
    Plot plot =
        framePlot(lab, tr("Frame time, ms"), [](const LabFrame& frame) { return frame.elapsed * milliseconds; });
    markOneTick(plot);
    return plot;
}

} // namespace

Plot plotOf(const Lab& lab, Measure measure)
{
    switch (measure) {
    case Measure::GameTime: return gameTimePlot(lab);
    case Measure::Accumulator: return accumulatorPlot(lab);
    case Measure::Drift: return framePlot(lab, tr("Drift from an exact run, px"), &LabFrame::drift);
    case Measure::FrameTime: return frameTimePlot(lab);
    case Measure::Stride: return framePlot(lab, tr("Motion in each frame, px"), &LabFrame::stride);
    case Measure::Height: return framePlot(lab, tr("Height, px"), &LabFrame::height);
    }
    return {};
}

} // namespace brickloop
