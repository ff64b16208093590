#include "editor/document/RouteEdits.h"

#include "editor/document/PartEdits.h"
#include "editor/document/RouteFollowers.h"
#include "editor/document/Translate.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Walker.h"

namespace brickloop {

namespace {

using RouteSegments = std::vector<Path::Segment>;

/// The path's segments, with a line in place of a Close.
RouteSegments sidesOf(const Path& path)
{
    RouteSegments sides = path.segments();
    if (sides.size() > 1 && sides.back().kind == Path::Segment::Kind::Close) {
        sides.back().kind = Path::Segment::Kind::Line;
        if (sides[sides.size() - 2].end == sides.back().end)
            sides.pop_back();
    }
    return sides;
}

void setSides(Route& route, RouteSegments sides, bool isClosed)
{
    if (isClosed && sides.back().kind == Path::Segment::Kind::Line && sides.back().end == sides.front().end)
        sides.pop_back();
    if (isClosed)
        sides.push_back({Path::Segment::Kind::Close});
    route.path = Path::parse(pathText(sides)).value_or(route.path);
}

/// The ids of the followers that stand on the selected route, ascending.
std::vector<int> ridersOf(const Game& game, const Selection& selection)
{
    const Level& level = levelOf(game, selection);
    const std::vector<CompiledRoute> routes = flattenRoutes(level);
    const CompiledRoute& route = routes[selection.route];
    const TypeFrames frames(game);
    std::vector<int> ids;
    for (const PlacementInLevel& placed : RouteFollowers(game, level, routes).of(selection.route)) {
        const Vec2 nearest = pointAlong(route, nearestAlong(route, placed.placement->position()));
        if (!level.layers[placed.layer].isShared &&
            frames.boundsOf(*placed.placement).grown(std::min(level.gridWidth, level.gridHeight) / 2).contains(nearest))
            ids.push_back(placed.placement->id);
    }
    std::ranges::sort(ids);
    return ids;
}

/// By type: the variable that holds the name of its route.
using RouteVariables = std::map<std::string, std::string>;

RouteVariables routeVariablesOf(const Game& game)
{
    RouteVariables variables;
    for (const Shared<SpriteType>& type : game.types)
        if (const std::optional<Block> behaviour = actingBehaviour(game, type->name, followRouteKind))
            if (std::string variable = routeVariableOf(*behaviour); !variable.empty())
                variables[type->name] = std::move(variable);
    return variables;
}

Variable routeNameValue(const std::string& name)
{
    return {ValueType::Text, Datum(name)};
}

bool namesRoute(const RouteVariables& variables, const std::string& type, const Variables& values,
                const std::string& route)
{
    const auto variable = variables.find(type);
    const auto value = variable == variables.end() ? values.end() : values.find(variable->second);
    return value != values.end() && value->second == routeNameValue(route);
}

/// Whether the route is named by something that all levels share: a rule, a type or a shared layer.
bool isNamedByGame(const Game& game, const std::string& route)
{
    const RouteVariables variables = routeVariablesOf(game);
    const auto namesIt = [&](const Placement& each) { return namesRoute(variables, each.type, each.variables, route); };
    for (const Shared<Level>& level : game.levels)
        for (const Layer& layer : level->layers)
            if (layer.isShared && std::ranges::any_of(layer.placements, namesIt))
                return true;
    return !findUses(game, RefKind::Route, route).empty() ||
           std::ranges::any_of(game.types, [&](const Shared<SpriteType>& type) {
               return namesRoute(variables, type->name, type->variables, route);
           });
}

} // namespace

bool usesRoutes(const Game& game)
{
    return hasBehaviour(game, followRouteKind) ||
           std::ranges::any_of(game.levels, [](const Shared<Level>& level) { return !level->routes.empty(); });
}

const Route* routeOf(const Game& game, const Selection& selection)
{
    return selection.route < 0 ? nullptr : &levelOf(game, selection).routes[selection.route];
}

std::vector<Route> routesNamedIn(Game content, const Game& game, int level)
{
    std::vector<Route> named;
    const auto takeFrom = [&](const Level& source, const std::string& name) {
        if (const int index = indexByName(source.routes, name); index >= 0 && indexByName(named, name) < 0)
            named.push_back(source.routes[index]);
    };
    const auto take = [&](const std::string& name) {
        takeFrom(levelOf(game, {.level = level}), name);
        for (const Shared<Level>& each : game.levels)
            takeFrom(*each, name);
    };
    if (!usesRoutes(game))
        return named;
    walkReferences(content, [&](RefKind kind, const std::string& name, const Location&) {
        if (kind == RefKind::Route)
            take(name);
    });
    const Level& copied = levelOf(content, {});
    const std::vector<CompiledRoute> routes = flattenRoutes(copied);
    const RouteFollowers followers(content, copied, routes);
    for (const Placement& placement : layerOf(content, {}).placements)
        if (const std::optional<RouteTaken> taken = followers.takenBy(placement))
            take(taken->name);
    return named;
}

Result<> addRoute(Game& game, Selection& selection, Route route)
{
    if (std::ssize(levelOf(game, selection).routes) >= limits::routesOfALevel)
        return failure(fromQt(tr("A level can have at most %L1 routes.").arg(limits::routesOfALevel)));
    std::vector<Route>& routes = editLevel(game, selection).routes;
    route.name = unusedNameIn(routes, route.name);
    selection.pickRoute(insertAfter(routes, -1, std::move(route)));
    return {};
}

Route& editRoute(Game& game, Selection& selection)
{
    return editLevel(game, selection).routes.at(selection.route);
}

Path transformedPath(const Path& path, const Transform& transform)
{
    RouteSegments segments = path.segments();
    for (Path::Segment& segment : segments)
        segment = {segment.kind,
                   transform.map(segment.end),
                   {transform.map(segment.controls[0]), transform.map(segment.controls[1])}};
    return Path::parse(pathText(segments)).value_or(path);
}

void reshapeRoute(Game& game, Selection& selection, const Reshape& reshape)
{
    Selection riders = selection;
    riders.placements = ridersOf(game, selection);
    changePlacements(game, riders, [&](Placement& rider) {
        const Vec2 place = reshape.map.map(rider.position());
        rider.x = roundToThousandths(place.x);
        rider.y = roundToThousandths(place.y);
    });
    Path& path = editRoute(game, selection).path;
    path = transformedPath(path, reshape.map);
}

Result<> duplicateRoute(Game& game, Selection& selection)
{
    const Route original = *routeOf(game, selection);
    const Vec2 offset = levelOf(game, selection).grid().size;
    Selection riders = selection;
    riders.placements = ridersOf(game, selection);
    const Result<> added =
        addRoute(game, selection, {original.name, transformedPath(original.path, Transform::translation(offset))});
    if (!added || riders.placements.empty())
        return added;

    // Copies that would still take the original, because their type names it, are of no use.
    const RouteVariables variables = routeVariablesOf(game);
    std::vector<std::pair<int, Placement>> copies;
    for (const PlacementInLevel& placed : selectedPlacements(game, riders))
        if (actingBehaviour(game, placed.placement->type, followRouteKind)->text("route").empty())
            copies.emplace_back(placed.layer, *placed.placement);
    for (auto& [layer, copy] : copies) {
        copy.x += offset.x;
        copy.y += offset.y;
        if (const auto variable = variables.find(copy.type); variable != variables.end())
            copy.variables[variable->second] = routeNameValue(routeOf(game, selection)->name);
        riders.layer = layer;
        addPlacements(game, riders, {copy});
    }
    return added;
}

void removeRoute(Game& game, Selection& selection)
{
    eraseAt(editLevel(game, selection).routes, std::exchange(selection.route, -1));
}

void reverseRoute(Game& game, Selection& selection)
{
    Route& route = editRoute(game, selection);
    const RouteSegments sides = sidesOf(route.path);
    if (sides.size() < 2)
        return;
    RouteSegments reversed{{Path::Segment::Kind::Move, sides.back().end}};
    for (std::size_t index = sides.size() - 1; index > 0; --index)
        reversed.push_back(
            {sides[index].kind, sides[index - 1].end, {sides[index].controls[1], sides[index].controls[0]}});
    setSides(route, reversed, sides.front().end == sides.back().end);
}

void setRouteClosed(Game& game, Selection& selection, bool isClosed)
{
    Route& route = editRoute(game, selection);
    RouteSegments sides = sidesOf(route.path);
    if (!isClosed && sides.size() > 2 && sides.back().end == sides.front().end)
        sides.pop_back();
    if (sides.size() > 1)
        setSides(route, sides, isClosed);
}

Result<> checkRouteName(const Game& game, const Selection& selection, const std::string& name)
{
    const std::string& old = routeOf(game, selection)->name;
    if (indexByName(levelOf(game, selection).routes, name) >= 0)
        return failure(fromQt(tr("Another route of this level is called “%1” already.").arg(toQt(name))));
    for (const Shared<Level>& level : game.levels)
        if (indexByName(level->routes, old) >= 0 && indexByName(level->routes, name) >= 0 && isNamedByGame(game, old))
            return failure(fromQt(tr("The name changes in every level, and “%1” has a route called “%2” already.")
                                      .arg(toQt(level->name), toQt(name))));
    return checkName(RefKind::Route, name);
}

void renameRoute(Game& game, Selection& selection, const std::string& name)
{
    const std::string old = routeOf(game, selection)->name;
    const RouteVariables variables = routeVariablesOf(game);
    const auto namesIt = [&](const Placement& each) { return namesRoute(variables, each.type, each.variables, old); };
    const auto renameIn = [&](Layer& layer) {
        layer.placements.editIf(
            namesIt, [&](Placement& each) { each.variables[variables.at(each.type)] = routeNameValue(name); });
    };
    if (!isNamedByGame(game, old)) {
        editRoute(game, selection).name = name;
        std::ranges::for_each(editLevel(game, selection).layers, renameIn);
        return;
    }
    rename(game, RefKind::Route, old, name);
    for (Shared<SpriteType>& type : game.types)
        if (namesRoute(variables, type->name, type->variables, old))
            type.edit().variables[variables.at(type->name)] = routeNameValue(name);
    editLayersIf(game, [&](const Layer& layer) { return std::ranges::any_of(layer.placements, namesIt); }, renameIn);
}

} // namespace brickloop
