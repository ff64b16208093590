#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/geometry/Path.h"

#include <string>

namespace brickloop {

/// A line in a level for sprites to follow. It never shows in play.
struct Route {
    /// Other levels may have a route of the same name.
    std::string name;
    /// In the level's coordinates.
    Path path;

    static const Schema<Route>& schema();
    bool operator==(const Route&) const = default;
};

} // namespace brickloop
