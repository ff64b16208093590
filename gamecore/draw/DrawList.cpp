#include "gamecore/draw/DrawList.h"

#include "gamecore/base/Text.h"

#include <sstream>
#include <utility>

namespace brickloop {

std::vector<double> dashLengthsOf(const Part& part)
{
    std::vector<double> lengths;
    if (part.dashes.empty())
        return lengths;
    std::istringstream words(part.dashes.substr(0, limits::textLength));
    for (std::string word; words >> word;)
        lengths.push_back(std::clamp(parseNumber(word).value_or(0), 0.01, 1e6));
    return lengths;
}

void DrawList::cutShortAt(const std::string& drawing)
{
    if (!std::exchange(isCutShort, true))
        leftOut.addForDrawing(drawing, localized("It is left out, with what lies in front of it. The frame takes "
                                                 "more than the limit of {} steps.",
                                                 limits::stepsPerFrame));
}

} // namespace brickloop
