#pragma once

#include "gamecore/autopilot/SearchWorker.h"

namespace brickloop {

/// What tells one place from another, beside the situation.
enum class PlaceDetail {
    /// The leader's square, whether it rises or falls, and the crates, lifts and broken tiles beside it.
    Leader,
    /// The leader's region, the tiles that are left, and where all crates stand.
    Surroundings,
};

/// A hash that is equal for snapshots that count as the same place.
std::uint64_t placeKeyOf(const LevelAnalysis& analysis, const PlaySnapshot& snapshot, PlaceDetail detail);

/// Whether it is a character that neither stands nor climbs, and so has little choice of where to go. False for -1.
bool isAirborne(const LevelAnalysis& analysis, const World& world, int sprite);

} // namespace brickloop
