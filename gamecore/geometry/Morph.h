#pragma once

#include "gamecore/geometry/Path.h"

namespace brickloop {

/// Path data for the outline at a fraction of the way from one to another. With equal numbers of nodes, each node goes
/// to its counterpart. Otherwise the simpler outline gets more, and closed ones are turned to match.
std::string morph(const Path& from, const Path& to, double fraction);

} // namespace brickloop
