#pragma once

#include "editor/lab/Chart.h"
#include "editor/lab/Lessons.h"

namespace brickloop {

Plot plotOf(const Lab& lab, Measure measure);

} // namespace brickloop
