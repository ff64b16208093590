#include "gamecore/catalog/Entries.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/Context.h"
#include "gamecore/sim/LevelMemory.h"
#include "gamecore/sim/Players.h"

namespace brickloop {

namespace {

double timeLeft(const Context& context, Arguments arguments)
{
    const SpriteId self = context.self >= 0 ? context.world.sprites[context.self].id : 0;
    for (const SpriteId owner : {self, SpriteId{0}})
        for (const Timer& timer : std::ranges::equal_range(context.world.timers, owner, {}, &Timer::owner))
            if (timer.name == static_cast<int>(arguments[0]) && !timer.hasRunOut)
                return std::max(0.0, timer.due - context.world.time);
    return 0;
}

double checkpointSprite(const Context& context, Arguments)
{
    const LevelMemory* memory = context.world.memory.get();
    return memory && memory->entrance ? context.world.indexOf(memory->entrance->sprite) : -1;
}

Vec2 pointerOrCenter(const Context& context)
{
    return context.pointer().value_or(context.world.camera.position + context.program.game.viewSize() / 2);
}

} // namespace

void addGameFunctions(Catalog& catalog)
{
    const auto addValue = [&](const char* name, const std::string& help, Native call,
                              ValueType type = ValueType::Number) {
        catalog.functions.push_back({name, help, {}, type, call});
    };
    catalog.functions.push_back(
        {"held",
         localized("Whether a named input is down: for the sprite's player or, with no sprite, for any."),
         {{"input", ValueType::Text, RefKind::Input}},
         ValueType::Truth,
         [](const Context& c, Arguments a) -> double {
             return holdsInput(c, c.world.input, c.self, static_cast<int>(a[0]));
         }});
    catalog.functions.push_back(
        {"joined",
         localized("Whether somebody is that player, by a gamepad or by their keys. Player 1 always is."),
         {{"player", ValueType::Number}},
         ValueType::Truth,
         [](const Context& c, Arguments a) -> double {
             return a[0] == 1 || (a[0] > 1 && a[0] <= limits::players &&
                                  Input{c.world.input.joined}.holds(static_cast<int>(a[0]) - 1));
         }});
    catalog.functions.push_back(
        {"timeLeft",
         localized("Seconds until the sprite's timer, or else the game's, runs out; 0 if neither is running."),
         {{"timer", ValueType::Text, RefKind::Timer}},
         ValueType::Number,
         timeLeft});
    addValue("time", localized("Seconds since the level began."),
             [](const Context& c, Arguments) { return c.world.time; });
    addValue("level", localized("The level's number, from 1."),
             [](const Context& c, Arguments) { return c.world.level + 1.0; });
    addValue("levelCount", localized("How many levels there are."),
             [](const Context& c, Arguments) { return static_cast<double>(c.program.game.levels.size()); });
    catalog.functions.push_back(
        {.name = "levelName",
         .help = localized("The level's name."),
         .result = ValueType::Text,
         .datumCall = [](const Operands& o) { return makeText(o.context, o.context.level().name); },
         .names = RefKind::Level});
    addValue("levelWidth", localized("In pixels."), [](const Context& c, Arguments) { return c.level().width; });
    addValue("levelHeight", localized("In pixels."), [](const Context& c, Arguments) { return c.level().height; });
    addValue("checkpoint", localized("The checkpoint or door at which the level would restart, if any."),
             checkpointSprite, ValueType::Sprite);
    addValue("viewWidth", localized("In pixels, leaving zoom aside."),
             [](const Context& c, Arguments) { return c.program.game.viewSize().x; });
    addValue("viewHeight", localized("In pixels, leaving zoom aside."),
             [](const Context& c, Arguments) { return c.program.game.viewSize().y; });
    addValue("cameraX", localized("The left edge of the view, in the level."),
             [](const Context& c, Arguments) { return c.viewCorner().x; });
    addValue("cameraY", localized("The top edge of the view, in the level."),
             [](const Context& c, Arguments) { return c.viewCorner().y; });
    addValue("zoom", localized("The camera's: 2 shows everything twice as large."),
             [](const Context& c, Arguments) { return c.world.camera.zoom; });
    addValue("pointerX", localized("The pointer, in the level."),
             [](const Context& c, Arguments) { return pointerOrCenter(c).x; });
    addValue("pointerY", localized("The pointer, in the level."),
             [](const Context& c, Arguments) { return pointerOrCenter(c).y; });
}

} // namespace brickloop
