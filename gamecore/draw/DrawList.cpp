#include "gamecore/draw/DrawList.h"

#include <utility>

namespace brickloop {

void DrawList::cutShortAt(const std::string& drawing)
{
    if (!std::exchange(isCutShort, true))
        leftOut.addForDrawing(drawing, localized("It is left out, with what lies in front of it. The frame takes "
                                                 "more than the limit of {} steps.",
                                                 limits::stepsPerFrame));
}

} // namespace brickloop
