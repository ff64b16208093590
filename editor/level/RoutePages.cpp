#include "editor/level/RoutePages.h"

#include "editor/document/RouteEdits.h"
#include "editor/document/RouteFollowers.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

void addRouteStart(FormContent& content, Vec2 start)
{
    for (const auto& [name, part] : {std::pair("x", &Vec2::x), {"y", &Vec2::y}})
        content.add(content.row(formField(name, {}, tr("Of its first point. The whole route moves."), FieldKind::Number,
                                          0.0, {.unit = "px"}),
                                start.*part, [axis = part](Game& game, Selection& selection, const Value& wanted) {
                                    Vec2 offset;
                                    offset.*axis = std::get<double>(wanted) -
                                                   routeOf(game, selection)->path.segments().front().end.*axis;
                                    reshapeRoute(game, selection, Reshape::move(offset));
                                }));
}

void addRouteFollowers(FormContent& content, const std::vector<PlacementInLevel>& followers)
{
    content.heading(tr("Followed by"));
    if (followers.empty()) {
        content.note(tr("Nothing yet. Give a sprite type the behaviour “Follow a route”, and place one on the line."));
        return;
    }
    std::map<std::string, int> counts;
    std::vector<int> ids;
    for (const PlacementInLevel& placed : followers) {
        ++counts[placed.placement->type];
        ids.push_back(placed.placement->id);
    }
    Names lines;
    for (const auto& [type, count] : counts)
        lines.push_back(count == 1 ? type : fmt::format("{} × {}", count, type));
    content.note(shortList(lines));
    content.buttons({{tr("Select Followers"), "select", [&document = content.document, ids] {
                          document.select([&](Selection& selection) { selection.pickPlacements(ids); });
                      }}});
}

} // namespace

void describeRoute(FormContent& content)
{
    const Document& document = content.document;
    const Route& route = *routeOf(document.game(), document.selection());
    const std::vector<CompiledRoute> routes = flattenRoutes(document.level());
    const CompiledRoute& line = routes[document.selection().route];
    content.heading(tr("Route"));
    Row name =
        content.row(*findField<Route>("name"), route.name, [](Game& game, Selection& selection, const Value& wanted) {
            renameRoute(game, selection, std::get<std::string>(wanted));
        });
    name.validate = [&document](const Value& wanted) {
        return document.selection().route < 0
                   ? Result<>()
                   : checkRouteName(document.game(), document.selection(), std::get<std::string>(wanted));
    };
    content.add(name);
    if (!line.points.empty())
        addRouteStart(content, line.points.front());
    content.add(content.row(
        formField("closed", tr("Closed", "route"), tr("It leads back to its first point."), FieldKind::Flag, false),
        line.isClosed, [](Game& game, Selection& selection, const Value& isClosed) {
            setRouteClosed(game, selection, std::get<bool>(isClosed));
        }));
    content.note(tr("Length: %L1 px").arg(std::llround(lengthOf(line))));
    content.buttons({content.editButton(tr("Reverse", "verb"), "flip-horizontal", reverseRoute)});
    addRouteFollowers(content,
                      RouteFollowers(document.game(), document.level(), routes).of(document.selection().route));
    if (const Names uses = describeUses(document.game(), RefKind::Route, route.name); !uses.empty()) {
        content.heading(tr("Named by"));
        content.note(shortList(uses));
    }
}

void describeRouteTaken(FormContent& content, const PlacementInLevel& placed)
{
    Document& document = content.document;
    if (!hasBehaviour(document.game(), followRouteKind))
        return;
    const std::vector<CompiledRoute> routes = flattenRoutes(document.level());
    const std::optional<RouteTaken> taken =
        RouteFollowers(document.game(), document.level(), routes).takenBy(*placed.placement);
    if (!taken)
        return;
    const int route = taken->place.route;
    const bool isNamed = taken->by == RouteTaken::By::Name;
    if (taken->by == RouteTaken::By::Expression) {
        content.note(tr("An expression chooses its route in play."));
    } else if (route < 0) {
        content.note(isNamed
                         ? tr("It needs a route called “%1”, and this level has none.").arg(toQt(taken->name))
                         : tr("It follows routes, and this level has none yet. Draw one with Level > Draw a Route."));
    } else {
        content.note((isNamed ? tr("It takes the route “%1”.") : tr("It takes the nearest route, “%1”."))
                         .arg(toQt(document.level().routes[route].name)));
        content.buttons({{tr("Select Route"), "route", [&document, route] {
                              document.select([&](Selection& selection) { selection.pickRoute(route); });
                          }}});
    }
}

} // namespace brickloop
