#include "gamecore/geometry/Shards.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Random.h"

namespace brickloop {

namespace {

/// Clips a convex polygon to the points that are nearer to `seed` than to `rival`.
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

std::vector<Shard> cutIntoShards(Vec2 size, int count, std::uint64_t seed)
{
    Random random(seed);
    std::vector<Shard> shards;
    // Of a few random candidates, the one furthest from the other centres is taken, which avoids slivers.
    while (std::ssize(shards) < count) {
        std::pair<double, Vec2> best{-1, {}};
        for (int attempt = 0; attempt < 6; ++attempt) {
            const Vec2 place{size.x * random.between(-0.42, 0.42), size.y * random.between(-0.42, 0.42)};
            double room = limits::magnitude;
            for (const Shard& other : shards)
                room = std::min(room, (other.center - place).length());
            best = room > best.first ? std::pair(room, place) : best;
        }
        shards.push_back({best.second});
    }
    const Rect area = Rect::around({}, size * 1.25);
    for (Shard& shard : shards) {
        shard.corners = {area.topLeft(), {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
        for (const Shard& rival : shards)
            shard.corners = nearerHalf(shard.corners, shard.center, rival.center);
    }
    return shards;
}

} // namespace brickloop
