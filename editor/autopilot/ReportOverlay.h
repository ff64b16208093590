#pragma once

#include "editor/document/LevelReports.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// Paints a report over the level's canvas, in its pixels: for a won level where the estimate's plays failed, and
/// otherwise where the search got to and what it never reached. The cost goes by what the painter's clip shows.
/// `pointedAt` is an index among what was missed, or -1.
void paintReport(QPainter& painter, const Canvas& canvas, const Rect& level, const LevelReport& report, int pointedAt);

} // namespace brickloop
