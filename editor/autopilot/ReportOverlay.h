#pragma once

#include "editor/document/LevelReports.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// Paints a report over the level's canvas, in its pixels: for a won level where the estimate's plays failed, and
/// otherwise where the search got to and what it never reached. Only the painter's clip is worked on.
/// `highlighted` is an index into the report's missed things, or -1.
void paintReport(QPainter& painter, const Canvas& canvas, const Rect& level, const LevelReport& report,
                 int highlighted);

} // namespace brickloop
