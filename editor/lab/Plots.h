#pragma once

#include "editor/lab/Chart.h"
#include "gamecore/playback/Lab.h"

namespace brickloop {

/// What a chart can show.
enum class Measure { GameTime, Accumulator, Drift, FrameTime, Stride, Height };

/// The measure for each copy, up to the lab's present moment.
Plot plotOf(const Lab& lab, Measure measure);

} // namespace brickloop
