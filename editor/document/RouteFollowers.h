#pragma once

#include "editor/document/PlacementEdits.h"
#include "gamecore/sim/Routes.h"

namespace brickloop {

/// The behaviour of that kind which acts on a type: its own, a base's, or one inside a custom behaviour. There, a
/// field that is just a parameter has what the type gives it.
std::optional<Block> actingBehaviour(const Game& game, const std::string& type, std::string_view kind);
/// Whether any type or custom behaviour lists one.
bool hasBehaviour(const Game& game, std::string_view kind);

constexpr std::string_view followRouteKind = "follow-route";

std::vector<CompiledRoute> flattenRoutes(const Level& level);

/// What can be told, without playing, of the route that a placed sprite will take.
struct RouteTaken {
    enum class By { Nearness, Name, Expression };

    By by = By::Nearness;
    /// Of the route that it asks for, and of the sprite's variable that holds that name, if one does.
    std::string name;
    std::string variable;
    /// Where it begins. It has no route if the level lacks one, or if only play can tell.
    RoutePlace place;
};

/// Answers for many placements of one level. It must not outlive what it is given.
class RouteFollowers {
public:
    /// `routes` are the level's, flattened.
    RouteFollowers(const Game& game, const Level& level, std::span<const CompiledRoute> routes)
        : m_game(game), m_level(level), m_routes(routes)
    {
    }

    /// Nothing unless its type follows routes.
    std::optional<RouteTaken> takenBy(const Placement& placement) const;
    /// The sprites that will take it.
    std::vector<PlacementInLevel> of(int route) const;

private:
    const std::optional<Block>& behaviourOf(const std::string& type) const;

    const Game& m_game;
    const Level& m_level;
    std::span<const CompiledRoute> m_routes;
    mutable std::map<std::string, std::optional<Block>> m_behaviours;
};

/// The sprite variable that a follower's behaviour takes the route's name from, or nothing.
std::string routeVariableOf(const Block& behaviour);

} // namespace brickloop
