#include "editor/document/RouteFollowers.h"

#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/expression/Token.h"
#include "gamecore/model/Inheritance.h"

namespace brickloop {

namespace {

Block withParameters(Block inner, const CustomBehaviour& custom, const Block& use)
{
    for (auto& [field, value] : inner.arguments) {
        const auto* computed = std::get_if<ComputedName>(&value);
        const int index = indexByName(custom.parameters, computed ? computed->expression : inner.text(field));
        if (index < 0)
            continue;
        const auto given = use.arguments.find(custom.parameters[index].name);
        value = given == use.arguments.end() ? custom.parameters[index].preset : given->second;
    }
    return inner;
}

} // namespace

std::optional<Block> actingBehaviour(const Game& game, const std::string& type, std::string_view kind)
{
    const int index = indexByName(game.types, type);
    std::optional<Block> found;
    for (const Location& place : index < 0 ? std::vector<Location>() : actingBehaviours(game, index)) {
        const Block& block = game.types[place.index]->behaviours[place.behaviour];
        if (block.kind == kind)
            found = block;
        const std::optional<std::string> name = customName(block.kind);
        if (const int custom = name ? indexByName(game.customBehaviours, *name) : -1; custom >= 0)
            for (const Block& inner : game.customBehaviours[custom]->behaviours)
                if (inner.kind == kind)
                    found = withParameters(inner, *game.customBehaviours[custom], block);
    }
    return found;
}

bool hasBehaviour(const Game& game, std::string_view kind)
{
    const auto lists = [&](const auto& owner) { return std::ranges::count(owner->behaviours, kind, &Block::kind) > 0; };
    return std::ranges::any_of(game.types, lists) || std::ranges::any_of(game.customBehaviours, lists);
}

std::vector<CompiledRoute> flattenRoutes(const Level& level)
{
    std::vector<CompiledRoute> routes;
    routes.reserve(level.routes.size());
    // Past the limit the game cannot be played, and the studio must not run out of memory on it.
    std::int64_t points = 0;
    for (const Route& route : level.routes)
        points += std::ssize(
            routes.emplace_back(points > limits::routePoints ? CompiledRoute() : flattenRoute(route.path)).points);
    return routes;
}

std::string routeVariableOf(const Block& behaviour)
{
    const auto route = behaviour.arguments.find("route");
    const auto* computed = route == behaviour.arguments.end() ? nullptr : std::get_if<ComputedName>(&route->second);
    if (!computed)
        return {};
    const std::vector<Token> tokens = tokenize(computed->expression);
    return tokens.size() == 4 && tokens[0].is("self") && tokens[1].is(".") ? tokens[2].text : "";
}

const std::optional<Block>& RouteFollowers::behaviourOf(const std::string& type) const
{
    const auto [entry, isNew] = m_behaviours.try_emplace(type);
    if (isNew)
        entry->second = actingBehaviour(m_game, type, followRouteKind);
    return entry->second;
}

std::optional<RouteTaken> RouteFollowers::takenBy(const Placement& placement) const
{
    const std::optional<Block>& behaviour = behaviourOf(placement.type);
    if (!behaviour)
        return std::nullopt;
    RouteTaken taken{.name = behaviour->text("route"), .variable = routeVariableOf(*behaviour)};
    if (const auto route = behaviour->arguments.find("route");
        route != behaviour->arguments.end() && std::holds_alternative<ComputedName>(route->second)) {
        Variables values = placement.variables;
        values.merge(variablesOf(m_game, *m_game.type(placement.type)));
        const auto value = values.find(taken.variable);
        if (value == values.end() || value->second.type != ValueType::Text)
            return RouteTaken{RouteTaken::By::Expression};
        taken.name = value->second.start.text();
    }

    if (std::int64_t work = 0; taken.name.empty()) {
        taken.place = nearestRoute(m_level, m_routes, placement.position(), work);
    } else {
        taken.by = RouteTaken::By::Name;
        if (const int route = indexByName(m_level.routes, taken.name); route >= 0 && !m_routes[route].points.empty())
            taken.place = {route, nearestAlong(m_routes[route], placement.position())};
    }
    if (const std::optional<double> share = parseNumber(behaviour->text("startsAt")); share && taken.place.route >= 0)
        taken.place.distance = distanceAtShare(m_routes[taken.place.route], *share);
    return taken;
}

std::vector<PlacementInLevel> RouteFollowers::of(int route) const
{
    std::vector<PlacementInLevel> followers;
    const auto follows = [&](const std::string& type) { return behaviourOf(type).has_value(); };
    for (int index = 0; index < std::ssize(m_level.layers); ++index) {
        const Layer& layer = m_level.layers[index];
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks()) {
            if (layer.kind == Layer::Kind::Tiles || std::ranges::none_of(chunk->types, follows))
                continue;
            for (const Placement& placement : chunk->items)
                if (const std::optional<RouteTaken> taken = takenBy(placement); taken && taken->place.route == route)
                    followers.push_back({&placement, index, m_level.originOf(layer)});
        }
    }
    return followers;
}

} // namespace brickloop
