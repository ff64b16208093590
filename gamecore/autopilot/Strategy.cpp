#include "gamecore/autopilot/Strategy.h"

namespace brickloop {

void fitToMemory(std::vector<RolloutRequest>& requests, std::size_t bytes)
{
    const std::size_t worlds = std::max<std::size_t>(2, bytes / requests.front().from->bytes);
    requests.resize(std::min(requests.size(), worlds));
    const std::size_t each = std::min<std::size_t>(worlds / requests.size(), longestPlay);
    for (RolloutRequest& request : requests)
        request.stride = std::max(request.stride, request.ticks / static_cast<int>(each));
}

std::span<const SnapshotPtr> safeSnapshots(const Rollout& rollout)
{
    constexpr int margin = 24;
    std::span<const SnapshotPtr> safe = rollout.snapshots;
    while (rollout.end != Rollout::End::Open && !safe.empty() && safe.back()->trail.ticks > rollout.ticks - margin)
        safe = safe.first(safe.size() - 1);
    return safe;
}

std::uint64_t drawSeed(Random& random)
{
    return static_cast<std::uint64_t>(random.fraction() * 0x1p53);
}

} // namespace brickloop
