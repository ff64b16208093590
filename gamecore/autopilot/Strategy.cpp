#include "gamecore/autopilot/Strategy.h"

namespace brickloop {

void fitToMemory(std::vector<Sortie>& sorties, std::size_t bytes)
{
    const std::size_t worlds = std::max<std::size_t>(2, bytes / sorties.front().from->bytes);
    sorties.resize(std::min(sorties.size(), worlds));
    const std::size_t each = std::min<std::size_t>(worlds / sorties.size(), longestPlay);
    for (Sortie& sortie : sorties)
        sortie.stride = std::max(sortie.stride, sortie.ticks / static_cast<int>(each));
}

std::span<const WaypointPtr> safeWaypoints(const Rollout& rollout)
{
    constexpr int margin = 24;
    std::span<const WaypointPtr> safe = rollout.waypoints;
    while (rollout.end != Rollout::End::Open && !safe.empty() && safe.back()->trail.ticks > rollout.ticks - margin)
        safe = safe.first(safe.size() - 1);
    return safe;
}

std::uint64_t drawSeed(Random& random)
{
    return static_cast<std::uint64_t>(random.fraction() * 0x1p53);
}

} // namespace brickloop
