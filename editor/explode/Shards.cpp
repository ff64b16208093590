#include "editor/explode/Shards.h"

namespace brickloop {

namespace {

std::vector<Vec2> nearerHalf(const std::vector<Vec2>& polygon, Vec2 seed, Vec2 rival)
{
    const auto beyond = [&](Vec2 point) { return (point - blend(seed, rival, 0.5)).dot(rival - seed); };
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        if (beyond(from) <= 0)
            kept.push_back(from);
        if ((beyond(from) <= 0) != (beyond(to) <= 0))
            kept.push_back(blend(from, to, beyond(from) / (beyond(from) - beyond(to))));
    }
    return kept;
}

} // namespace

std::vector<std::vector<Vec2>> cutIntoShards(const Rect& area, const std::vector<Vec2>& seeds)
{
    std::vector<std::vector<Vec2>> shards;
    for (const Vec2 seed : seeds) {
        std::vector<Vec2> cell{
            area.topLeft(), {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
        for (const Vec2 rival : seeds)
            cell = nearerHalf(cell, seed, rival);
        shards.push_back(std::move(cell));
    }
    return shards;
}

} // namespace brickloop
