#include "editor/cli/PlayOptions.h"
#include "editor/document/Wording.h"
#include "editor/export/Reference.h"
#include "editor/marking/ReplayTrials.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace brickloop {

namespace {

using Counts = std::map<std::string, int>;

QJsonValue valueJson(int count)
{
    return count;
}

QJsonValue valueJson(const Variable& variable)
{
    switch (variable.type) {
    case ValueType::Number:
    case ValueType::Sprite: return variable.start.number();
    case ValueType::Truth: return variable.start.number() != 0;
    case ValueType::Text: return toQt(variable.start.text());
    default: break;
    }
    QJsonArray items;
    for (const Datum& item : variable.start.items())
        items.append(valueJson({itemType(variable.type), item}));
    return items;
}

std::string valueText(int count)
{
    return std::to_string(count);
}

std::string valueText(const Variable& variable)
{
    return variableText(variable);
}

template <class Map> QJsonObject objectJson(const Map& values)
{
    QJsonObject json;
    for (const auto& [name, value] : values)
        json[toQt(name)] = valueJson(value);
    return json;
}

template <class Map> std::string listed(const Map& values)
{
    Names entries;
    for (const auto& [name, value] : values)
        entries.push_back(fmt::format("{} {}", name, valueText(value)));
    return entries.empty() ? "none" : join(entries, ", ");
}

template <class Items, class Describe> QJsonArray arrayJson(const Items& items, const Describe& describe)
{
    QJsonArray json;
    for (const auto& item : items)
        json.append(describe(unshared(item)));
    return json;
}

Counts placedSprites(const Level& level)
{
    Counts counts;
    for (const Layer& layer : level.layers)
        if (layer.kind != Layer::Kind::Tiles)
            for (const Placement& placement : layer.placements)
                ++counts[placement.type];
    return counts;
}

/// Cells by their tileset, and scenery by its type.
Counts placedTiles(const Level& level)
{
    Counts counts;
    for (const Layer& layer : level.layers) {
        std::array<int, TileRef::mostSlots> bySlot{};
        for (const TileGrid::Entry& entry : layer.cells.chunks())
            for (const TileRef held : entry.chunk->cells)
                bySlot[held.slot()] += held.isEmpty() ? 0 : 1;
        for (std::size_t slot = 0; slot < layer.cells.tilesets.size(); ++slot)
            if (bySlot.at(slot) > 0)
                counts[layer.cells.tilesets[slot]] += bySlot[slot];
        if (layer.kind == Layer::Kind::Tiles)
            for (const Placement& placement : layer.placements)
                ++counts[placement.type];
    }
    return counts;
}

QJsonObject tilesetJson(const Tileset& tileset)
{
    const auto stops = [](const auto& each) { return each.second.collision != Tile::Collision::None; };
    return {{"name", toQt(tileset.name)},
            {"tileWidth", tileset.tileWidth},
            {"tileHeight", tileset.tileHeight},
            {"tiles", static_cast<int>(tileset.numbers().size())},
            {"solidTiles", static_cast<int>(std::ranges::count_if(tileset.tiles, stops))},
            {"terrains", arrayJson(tileset.terrains, [](const Terrain& terrain) { return toQt(terrain.name); })}};
}

QJsonObject replayStartJson(const Replay& replay)
{
    return {{"name", toQt(replay.name)},
            {"outcome", toQt(outcomeName(replay.outcome))},
            {"level", replay.start.level + 1},
            {"seed", replay.start.seed},
            {"overrides", objectJson(replay.start.overrides)}};
}

std::string replayLine(const Replay& replay)
{
    return fmt::format("Replay “{}”, recorded as {}, {}.", replay.name, outcomeName(replay.outcome),
                       describeStart(replay.start));
}

QJsonObject infoJson(const Game& game)
{
    const auto text = [](const std::string& name) { return toQt(name); };
    const auto storyboard = [](const Storyboard& each) {
        return QJsonObject{{"name", toQt(each.name)}, {"seconds", each.passLength()}};
    };
    std::int64_t samplesSoFar = 0;
    return {{"title", toQt(game.title)},
            {"author", toQt(game.author)},
            {"template", toQt(game.origin)},
            {"levels", arrayJson(game.levels,
                                 [](const Level& level) {
                                     return QJsonObject{{"name", toQt(level.name)},
                                                        {"sprites", objectJson(placedSprites(level))},
                                                        {"tiles", objectJson(placedTiles(level))}};
                                 })},
            {"types", arrayJson(game.types,
                                [&](const SpriteType& type) {
                                    return QJsonObject{{"name", toQt(type.name)},
                                                       {"tags", arrayJson(type.tags, text)},
                                                       {"variables", objectJson(type.variables)}};
                                })},
            {"tilesets", arrayJson(game.tilesets, tilesetJson)},
            {"drawings", arrayJson(game.drawings,
                                   [&](const Drawing& drawing) {
                                       return QJsonObject{{"name", toQt(drawing.name)},
                                                          {"width", drawing.width},
                                                          {"height", drawing.height},
                                                          {"storyboards", arrayJson(drawing.storyboards, storyboard)}};
                                   })},
            {"sounds",
             arrayJson(game.sounds,
                       [&](const Sound& sound) {
                           const Result<Samples> samples = (samplesSoFar += sampleCount(sound)) <= limits::gameSamples
                                                               ? samplesOf(sound)
                                                               : failure("Past the limit.");
                           return QJsonObject{{"name", toQt(sound.name)},
                                              {"seconds", samples ? QJsonValue(samples->seconds()) : QJsonValue()}};
                       })},
            {"replays", arrayJson(namesOf(game.replays), text)},
            {"replayStarts", arrayJson(game.replays, replayStartJson)}};
}

Result<> showInfo(const Invocation& call)
{
    return loadGame(call.operand()).map([&](const Game& game) {
        if (call.has("json")) {
            call.out << QJsonDocument(infoJson(game)).toJson();
            return;
        }
        call.say(game.title);
        if (!game.author.empty())
            call.say("Author: " + game.author);
        if (!game.origin.empty())
            call.say("Template: " + game.origin);
        for (std::size_t index = 0; index < game.levels.size(); ++index) {
            const Level& level = *game.levels[index];
            const Counts tiles = placedTiles(level);
            call.say(fmt::format("Level {} “{}”: {}{}", index + 1, level.name, listed(placedSprites(level)),
                                 tiles.empty() ? "" : "; tiles: " + listed(tiles)));
        }
        if (!game.tilesets.empty())
            call.say("Tilesets: " + join(namesOf(game.tilesets), ", "));
        for (const auto& [title, names] :
             {std::pair("Sprite types", namesOf(game.types)), std::pair("Drawings", namesOf(game.drawings)),
              std::pair("Sounds", namesOf(game.sounds)), std::pair("Replays", namesOf(game.replays))})
            call.say(fmt::format("{}: {}", title, names.empty() ? "none" : join(names, ", ")));
        for (const auto& replay : game.replays)
            call.say(replayLine(*replay));
    });
}

Result<> check(const Invocation& call)
{
    return loadProgram(call.operand()).and_then([&](const auto& program) -> Result<> {
        Names faults;
        for (const auto& replay : program->game.replays)
            if (const Result<> verdict = verifyReplay(*program, *replay); !verdict)
                faults.push_back(fmt::format("{} It {}.", verdict.error(), describeStart(replay->start)));
        if (!faults.empty())
            return fileFailure(call.operand(), join(faults, "\n"));
        call.say(fmt::format("No problems. Levels: {}. Replays that end as recorded: {}.", program->game.levels.size(),
                             program->game.replays.size()));
        for (const auto& replay : program->game.replays)
            call.say(replayLine(*replay));
        return {};
    });
}

void report(const Invocation& call, const Program& program, const World& world)
{
    Variables variables;
    for (std::size_t index = 0; index < world.variables.size(); ++index)
        variables[program.gameVariables[index].name] = {program.gameVariables[index].type, world.variables[index]};
    Counts sprites;
    for (const Sprite& sprite : world.sprites)
        ++sprites[program.game.types[sprite.type]->name];
    if (call.has("json"))
        call.out << QJsonDocument(QJsonObject{{"ticks", world.ticks},
                                              {"level", world.level + 1},
                                              {"outcome", toQt(outcomeName(world.outcome))},
                                              {"variables", objectJson(variables)},
                                              {"sprites", objectJson(sprites)},
                                              {"hash", toQt(world.hash())}})
                        .toJson();
    else
        call.say(fmt::format("After {} ticks, on level {}: {}\nVariables: {}\nSprites: {}\nHash: {}", world.ticks,
                             world.level + 1, outcomeName(world.outcome), listed(variables), listed(sprites),
                             world.hash()));
}

constexpr int ticksOfARun = 10 * ticksPerSecond;

Result<> traceRun(const Invocation& call, const Program& program)
{
    const Result<int> type = spriteTypeNamed(program.game, fromQt(call.text("trace")));
    if (!type)
        return failure(type.error());
    const auto printLine = [&](const World& world) {
        const auto oldest = std::ranges::find(world.sprites, *type, &Sprite::type);
        if (world.ticks == 0) {
            call.say("tick,x,y,vx,vy");
        } else if (oldest != world.sprites.end()) {
            Names line{std::to_string(world.ticks)};
            for (const Vec2 pair : {oldest->position, oldest->velocity()})
                line.insert(line.end(), {formatNumber(pair.x, 6), formatNumber(pair.y, 6)});
            call.say(join(line, ","));
        }
    };
    return playFromOptions(call, program, "ticks", ticksOfARun, printLine).map([](const World&) {});
}

Result<> run(const Invocation& call)
{
    if (call.has("trace") && call.has("json"))
        throw UsageError("--trace prints CSV. Leave out --json.");
    return loadProgram(call.operand()).and_then([&](const auto& program) {
        if (call.has("trace"))
            return traceRun(call, *program);
        return playFromOptions(call, *program, "ticks", ticksOfARun).map([&](const World& world) {
            report(call, *program, world);
        });
    });
}

Result<> printRules(const Invocation& call)
{
    return loadGame(call.operand()).map([&](const Game& game) {
        for (const QString& line : rulesAsText(game))
            call.say(fromQt(line));
    });
}

Result<> printReference(const Invocation& call)
{
    return (call.parser.positionalArguments().isEmpty() ? Game() : loadGame(call.operand())).map([&](const Game& game) {
        call.sayPage(referenceMarkdown(catalogOf(game)));
    });
}

} // namespace

Command infoCommand()
{
    return {"info", "GAME", "Lists what a game holds.", {{"json", "Prints JSON."}}, showInfo};
}

Command checkCommand()
{
    return {"check", "GAME", "Compiles a game and plays its replays.", {}, check};
}

Command runCommand()
{
    const QList<QCommandLineOption> own{
        {"ticks", "Stops after this many; by default 600, or at the end of the replay or the input.", "N"},
        {"trace", "Prints CSV instead: the place and speed of the oldest sprite of that type after each tick.", "TYPE"},
        {"json", "Prints JSON."}};
    return {"run", "GAME", "Plays a game without a window.", playOptions() + own, run};
}

Command rulesCommand()
{
    return {"rules", "GAME", "Prints every behaviour and rule as a sentence.", {}, printRules};
}

Command referenceCommand()
{
    return {"reference",
            "[GAME]",
            "Prints the reference of triggers, actions, behaviours and functions.",
            {},
            printReference};
}

} // namespace brickloop
