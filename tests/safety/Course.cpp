#include "tests/safety/Course.h"

namespace brickloop {

namespace {

std::string describeMoment(const Program& program, const World& world)
{
    std::string text = fmt::format("tick {}, level {}, {}", world.ticks, world.level + 1, outcomeName(world.outcome));
    for (std::size_t index = 0; index < world.variables.size(); ++index)
        text +=
            fmt::format(", {} {}", program.gameVariables[index].name, formatNumber(world.variables[index].number(), 6));
    std::map<std::string, std::vector<Vec2>> positions;
    for (const Sprite& sprite : world.sprites)
        positions[program.game.types[sprite.type]->name].push_back(sprite.position);
    const auto place = [](Vec2 point) { return formatNumber(point.x, 3) + " " + formatNumber(point.y, 3); };
    for (const auto& [type, all] : positions) {
        text += fmt::format("\n  {}: {}", type, place(all.front()));
        Vec2 sum;
        for (const Vec2 position : all)
            sum += position;
        if (all.size() > 1)
            text += fmt::format(", {} about {}", all.size(), place(sum / static_cast<double>(all.size())));
    }
    return text + "\n";
}

} // namespace

std::string describeCourses(const Program& program)
{
    constexpr int moments = 20;
    std::string text;
    for (const Shared<Replay>& replay : program.game.replays) {
        text += fmt::format("replay {}\n", replay->name);
        World world = startWorld(program, replay->start).value();
        const std::int64_t interval = std::max<std::int64_t>(1, replay->ticks() / moments);
        for (ReplayReader reader(program.game, *replay); !reader.atEnd() && !world.isOver();) {
            if (world.ticks % interval == 0)
                text += describeMoment(program, world);
            step(program, world, reader.next());
        }
        text += describeMoment(program, world);
    }
    return text;
}

} // namespace brickloop
