#include "editor/cli/Command.h"
#include "editor/export/Reference.h"
#include "editor/export/SpriteSheet.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Overrides.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace brickloop {

namespace {

using Counts = std::map<std::string, int>;

template <class Map> QJsonObject objectJson(const Map& values)
{
    QJsonObject json;
    for (const auto& [name, value] : values)
        json[toQt(name)] = value;
    return json;
}

template <class Map> std::string listed(const Map& values)
{
    Names entries;
    for (const auto& [name, value] : values)
        entries.push_back(fmt::format("{} {}", name, formatNumber(value)));
    return entries.empty() ? "none" : join(entries, ", ");
}

template <class Items, class Describe> QJsonArray arrayJson(const Items& items, const Describe& describe)
{
    QJsonArray json;
    for (const auto& item : items)
        json.append(describe(unshared(item)));
    return json;
}

Counts placedSprites(const Level& level, bool tiles = false)
{
    Counts counts;
    for (const Layer& layer : level.layers)
        if ((layer.kind == Layer::Kind::Tiles) == tiles)
            for (const Placement& placement : layer.placements)
                ++counts[placement.type];
    return counts;
}

QJsonObject infoJson(const Game& game)
{
    const auto text = [](const std::string& name) { return toQt(name); };
    const auto storyboard = [](const Storyboard& each) {
        return QJsonObject{{"name", toQt(each.name)}, {"seconds", each.passLength()}};
    };
    return {{"title", toQt(game.title)},
            {"levels", arrayJson(game.levels,
                                 [](const Level& level) {
                                     return QJsonObject{{"name", toQt(level.name)},
                                                        {"sprites", objectJson(placedSprites(level))},
                                                        {"tiles", objectJson(placedSprites(level, true))}};
                                 })},
            {"types", arrayJson(game.types,
                                [&](const SpriteType& type) {
                                    return QJsonObject{{"name", toQt(type.name)},
                                                       {"tags", arrayJson(type.tags, text)},
                                                       {"variables", objectJson(type.variables)}};
                                })},
            {"drawings", arrayJson(game.drawings,
                                   [&](const Drawing& drawing) {
                                       return QJsonObject{{"name", toQt(drawing.name)},
                                                          {"width", drawing.width},
                                                          {"height", drawing.height},
                                                          {"storyboards", arrayJson(drawing.storyboards, storyboard)}};
                                   })},
            {"sounds", arrayJson(game.sounds,
                                 [](const Sound& sound) {
                                     const Result<Samples> samples = samplesOf(sound);
                                     return QJsonObject{
                                         {"name", toQt(sound.name)},
                                         {"seconds", samples ? QJsonValue(samples->seconds()) : QJsonValue()}};
                                 })},
            {"replays", arrayJson(namesOf(game.replays), text)}};
}

Result<> showInfo(const Invocation& call)
{
    return loadGame(call.operand()).map([&](const Game& game) {
        if (call.has("json")) {
            call.out << QJsonDocument(infoJson(game)).toJson();
            return;
        }
        call.say(game.title);
        for (std::size_t index = 0; index < game.levels.size(); ++index)
            call.say(fmt::format("Level {} “{}”: {}", index + 1, game.levels[index]->name,
                                 listed(placedSprites(*game.levels[index]))));
        for (const auto& [title, names] :
             {std::pair("Sprite types", namesOf(game.types)), std::pair("Drawings", namesOf(game.drawings)),
              std::pair("Sounds", namesOf(game.sounds)), std::pair("Replays", namesOf(game.replays))})
            call.say(fmt::format("{}: {}", title, names.empty() ? "none" : join(names, ", ")));
    });
}

Result<> check(const Invocation& call)
{
    return loadProgram(call.operand()).and_then([&](const auto& program) -> Result<> {
        Names faults;
        for (const auto& replay : program->game.replays)
            if (const Result<> verdict = verifyReplay(*program, *replay); !verdict)
                faults.push_back(verdict.error());
        if (!faults.empty())
            return fileFailure(call.operand(), join(faults, "\n"));
        call.say(fmt::format("No problems. Levels: {}. Replays that end as recorded: {}.", program->game.levels.size(),
                             program->game.replays.size()));
        return {};
    });
}

QList<QCommandLineOption> playOptions()
{
    return {{"level", "The level to start on, from 1.", "N"},
            {"seed", "Decides the random numbers.", "N"},
            {"replay", "Takes the start and the input from a stored replay.", "NAME"},
            {"set", "Sets a game variable at the start; may be repeated.", "VAR=VALUE"}};
}

/// Plays for as many ticks as an option says. Without it, a replay plays to its end.
Result<World> play(const Invocation& call, const Program& program, const QString& ticksOption, int defaultTicks)
{
    Result<Shared<Replay>> found =
        call.has("replay") ? findReplay(program.game, fromQt(call.text("replay"))) : Replay();
    if (!found)
        return failure(found.error());
    Replay& replay = found->edit();
    replay.start.level = call.integer("level", replay.start.level + 1, 1) - 1;
    replay.start.seed = call.integer("seed", replay.start.seed, std::numeric_limits<int>::min());
    for (const QString& setting : call.parser.values("set"))
        if (const Result<> added = addOverride(replay.start.overrides, fromQt(setting)); !added)
            throw UsageError(added.error());

    const int ticks = call.integer(ticksOption, call.has("replay") ? static_cast<int>(replay.ticks()) : defaultTicks);
    replay.runs.push_back({std::max(1, ticks)});
    return playReplay(program, replay, ticks).and_then([](World world) -> Result<World> {
        if (!world.fault.empty())
            return failure("The game stopped at tick {}. {}", world.ticks, world.fault);
        return world;
    });
}

void report(const Invocation& call, const Program& program, const World& world)
{
    Variables variables;
    for (std::size_t index = 0; index < world.variables.size(); ++index)
        variables[program.gameVariables[index]] = world.variables[index];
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

Result<> run(const Invocation& call)
{
    return loadProgram(call.operand()).and_then([&](const auto& program) {
        return play(call, *program, "ticks", 10 * ticksPerSecond).map([&](const World& world) {
            report(call, *program, world);
        });
    });
}

/// The drawing, and the storyboard or -1.
Result<std::pair<Shared<Drawing>, int>> chosenDrawing(const Invocation& call, const Game& game, bool needsStoryboard)
{
    const std::string name = fromQt(call.text("drawing"));
    const int index = indexByName(game.drawings, name);
    if (index < 0)
        return failure("There is no drawing “{}”.{}", name, didYouMean(name, namesOf(game.drawings)));
    const Names storyboards = namesOf(game.drawings[index]->storyboards);
    if (!call.has("storyboard") && !needsStoryboard)
        return std::pair(game.drawings[index], -1);
    const std::string wanted = fromQt(call.parser.value("storyboard"));
    const int storyboard = call.has("storyboard") || storyboards.empty() ? indexOf(storyboards, wanted) : 0;
    if (storyboard < 0)
        return failure("“{}” has no storyboard “{}”. It has: {}.", name, wanted,
                       storyboards.empty() ? "none" : join(storyboards, ", "));
    return std::pair(game.drawings[index], storyboard);
}

Result<> checkRenderSize(const Rect& area, double scale)
{
    constexpr double mostPixels = 16384.0 * 16384;
    if (area.width() * area.height() * scale * scale > mostPixels ||
        std::max(area.width(), area.height()) * scale > 32000)
        return failure("A picture of {} × {} pixels is too large. Use --scale.", formatNumber(area.width() * scale),
                       formatNumber(area.height() * scale));
    return {};
}

Rect areaOption(const Invocation& call, const Rect& fallback)
{
    if (!call.has("area"))
        return fallback;
    std::vector<double> numbers;
    for (const QString& each : call.text("area").split(','))
        numbers.push_back(parseNumber(fromQt(each.trimmed())).value_or(std::nan("")));
    if (numbers.size() != 4 || std::isnan(numbers[0] + numbers[1]) || !(numbers[2] > 0) || !(numbers[3] > 0))
        throw UsageError("--area needs X,Y,W,H, such as -50,-50,100,100.");
    return {numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]};
}

Result<QImage> picture(const Invocation& call, const Game& game, double scale)
{
    if (call.has("drawing"))
        return chosenDrawing(call, game, call.has("time")).and_then([&](const auto& chosen) {
            const Rect area = areaOption(call, chosen.first->frame());
            return checkRenderSize(area, scale).map([&] {
                return Stills().drawing(game, chosen.first, chosen.second, call.number("time", 0), area, scale);
            });
        });
    if (call.has("layout")) {
        const int level = call.integer("level", 1, 1);
        if (level > std::ssize(game.levels))
            return failure("There is no level {}: the game has {}.", level, game.levels.size());
        return checkRenderSize(game.levels[level - 1]->bounds(), scale).map([&] {
            return Stills().layout(game, *game.levels[level - 1], scale);
        });
    }
    return checkRenderSize(Rect::around({}, game.viewSize()), scale)
        .and_then([&] { return prepareToPlay(game); })
        .and_then([&](const auto& program) {
            return play(call, *program, "tick", 0).map([&](const World& world) {
                return Stills().world(*program, world, scale);
            });
        });
}

Result<> render(const Invocation& call)
{
    const QString path = call.text("output");
    const double scale = call.number("scale", 1);
    if (scale <= 0)
        throw UsageError("--scale needs a number above 0.");
    if (call.has("layout") + call.has("tick") + call.has("drawing") > 1)
        throw UsageError("Choose one of --layout, --tick and --drawing.");
    if (!call.has("drawing") && (call.has("storyboard") || call.has("time") || call.has("area")))
        throw UsageError("--storyboard, --time and --area need --drawing.");
    return loadGame(call.operand())
        .and_then([&](const Game& game) { return picture(call, game, scale); })
        .and_then([&](const QImage& image) { return writeFile(path, encodePng(image)); });
}

Result<> writeSheet(const Invocation& call)
{
    SheetSettings settings;
    call.readFields(settings);
    const QString path = call.text("output");
    for (const QString& written : {path, sheetDescriptionPath(path)})
        if (QFile::exists(written) && !call.has("force"))
            return fileFailure(written, "This exists already. Add --force to replace it.");
    return loadGame(call.operand()).and_then([&](const Game& game) {
        return chosenDrawing(call, game, true).and_then([&](const auto& chosen) {
            return exportSpriteSheet(game, chosen.first, chosen.second, settings, path);
        });
    });
}

QList<QCommandLineOption> drawingOptions()
{
    return {{{"o", "output"}, "The PNG file to write.", "OUT"},
            {"drawing", "The drawing to show.", "NAME"},
            {"storyboard", "One of its storyboards.", "NAME"}};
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
        {"ticks", "Stops after this many; by default 600, or at the replay's end.", "N"}, {"json", "Prints JSON."}};
    return {"run", "GAME", "Plays a game without a window.", playOptions() + own, run};
}

Command renderCommand()
{
    const QList<QCommandLineOption> own{{"tick", "Shows the view after this many ticks.", "N"},
                                        {"layout", "Shows the whole level as authored, without its HUD."},
                                        {"time", "How long the storyboard has played.", "SECONDS"},
                                        {"area", "The part of the drawing to show.", "X,Y,W,H"},
                                        {"scale", "Pixels for each unit.", "FACTOR"}};
    return {"render", "GAME -o OUT.png", "Makes a picture of a level or a drawing.",
            drawingOptions() + own + playOptions(), render};
}

Command sheetCommand()
{
    const QList<QCommandLineOption> own{{"force", "Replaces the files if they exist."}};
    return {"sheet", "GAME -o OUT.png", "Exports a storyboard as a sprite sheet, with OUT.json.",
            drawingOptions() + optionsFor<SheetSettings>() + own, writeSheet};
}

Command referenceCommand()
{
    return {"reference",
            "",
            "Prints the reference of triggers, actions, behaviours and functions.",
            {},
            [](const Invocation& call) -> Result<> {
                if (!call.parser.positionalArguments().isEmpty())
                    throw UsageError("It is the same for every game, and takes none.");
                call.out << toQt(referenceMarkdown());
                return {};
            }};
}

} // namespace brickloop
