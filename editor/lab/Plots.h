#pragma once

#include "editor/lab/Chart.h"
#include "editor/lab/Lessons.h"

namespace brickloop {

/// The game time on each screen. A copy that keeps time follows the diagonal.
Plot gameTimePlot(const Lab& lab);
/// The last few frames of each fixed loop's accumulator: it fills with real time, and each frame drains whole ticks.
Plot accumulatorPlot(const Lab& lab);
Plot framePlot(const Lab& lab, FrameMeasure measure);

} // namespace brickloop
