#include "editor/import/common/Levels.h"

#include <cmath>

namespace brickloop {

bool isEmptyLevel(const Level& level)
{
    return std::ranges::all_of(level.layers,
                               [](const Layer& layer) { return layer.placements.empty() && layer.cells.empty(); });
}

void checkLayerCount(std::size_t count, const Origin& origin)
{
    if (count > limits::layers)
        origin.fail(localized("The level would have {} layers; the limit is {}.", count, limits::layers));
}

void aimCameraAt(Level& level, Vec2 point, Vec2 viewSize)
{
    const auto start = [](double middle, double view, double length) {
        return std::round(std::clamp(middle - view / 2, 0.0, std::max(0.0, length - view)));
    };
    level.cameraX = start(point.x, viewSize.x, level.width);
    level.cameraY = start(point.y, viewSize.y, level.height);
}

} // namespace brickloop
