#pragma once

#include "editor/document/Reshape.h"
#include "editor/document/Selection.h"

namespace brickloop {

/// Whether a level has a route, or a type follows one. Until then the studio keeps routes out of the way.
bool usesRoutes(const Game& game);
/// Null when none is selected.
const Route* routeOf(const Game& game, const Selection& selection);
/// One route of `game` for each name that `content` uses; that of `level`, if it has one.
std::vector<Route> routesNamedIn(Game content, const Game& game, int level);

/// Adds it to the selected level under a name that is free there, and selects it.
Result<> addRoute(Game& game, Selection& selection, Route route);

// These need a selected route. A route's riders are the followers that stand on it, outside shared layers.

Route& editRoute(Game& game, Selection& selection);
/// Moves the route's riders with it.
void reshapeRoute(Game& game, Selection& selection, const Reshape& reshape);
/// Copies the route and its riders, one cell down and to the right.
Result<> duplicateRoute(Game& game, Selection& selection);
void removeRoute(Game& game, Selection& selection);
void reverseRoute(Game& game, Selection& selection);
void setRouteClosed(Game& game, Selection& selection, bool isClosed);
Result<> checkRouteName(const Game& game, const Selection& selection, const std::string& name);
/// If a rule, a behaviour or a follower's type names it, the name changes there and in every level. The variables by
/// which placed followers name it change too.
void renameRoute(Game& game, Selection& selection, const std::string& name);

Path transformedPath(const Path& path, const Transform& transform);

} // namespace brickloop
