#pragma once

#include "gamecore/geometry/Path.h"

namespace brickloop {

/// Interpolates between two paths, and returns path data. Figures with equal numbers of nodes are matched node by
/// node. Otherwise the simpler one is subdivided, and closed ones are aligned so that their nodes move least.
std::string morph(const Path& from, const Path& to, double fraction);

} // namespace brickloop
