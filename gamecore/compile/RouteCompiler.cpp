#include "gamecore/compile/RouteCompiler.h"

#include "gamecore/compile/Declarations.h"
#include "gamecore/sim/Routes.h"

#include <set>

namespace brickloop {
namespace {

bool isOneLine(const Path& path)
{
    using Kind = Path::Segment::Kind;
    const std::vector<Path::Segment>& segments = path.segments();
    for (std::size_t index = 1; index < segments.size(); ++index)
        if (segments[index].kind == Kind::Move || segments[index - 1].kind == Kind::Close)
            return false;
    return true;
}

} // namespace

void compileRoutes(Program& program, Resolver& resolver)
{
    program.routes.resize(program.game.levels.size());
    std::int64_t points = 0;
    for (int index = 0; index < std::ssize(program.game.levels); ++index) {
        const Level& level = *program.game.levels[index];
        resolver.location = {RefKind::Level, index, level.name};
        std::set<std::string_view> seen;
        for (const Route& route : level.routes) {
            if (const Result<> valid = checkName(RefKind::Route, route.name); !valid)
                resolver.report("routes", valid.error());
            else if (!seen.insert(route.name).second)
                resolver.report("routes", localized("Another route of the level is called “{}” too.", route.name));
            if (!isOneLine(route.path))
                resolver.report("routes",
                                localized("The route “{}” has several lines. Make a route of each.", route.name));

            CompiledRoute& compiled = program.routes[index].emplace_back(flattenRoute(route.path));
            compiled.name = resolver.symbols.reference(RefKind::Route, route.name).value_or(-1);
            points += std::ssize(compiled.points);
            if (points > limits::routePoints) {
                resolver.report("routes", localized("With their curves cut into straight stretches, a game's routes "
                                                    "can have at most {} points. Remove some, or draw fewer curves.",
                                                    limits::routePoints));
                return;
            }
        }
    }
}

} // namespace brickloop
