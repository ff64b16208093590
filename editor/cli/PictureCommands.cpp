#include "editor/cli/PlayOptions.h"
#include "editor/export/GifExport.h"
#include "editor/export/SpriteSheet.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QFile>

namespace brickloop {

namespace {

Result<int> storyboardNamed(const Drawing& drawing, const QString& wanted)
{
    const int index = indexByName(drawing.storyboards, fromQt(wanted));
    if (index < 0)
        return failure("“{}” has no storyboard “{}”. It has: {}.", drawing.name, fromQt(wanted),
                       join(namesOf(drawing.storyboards), ", "));
    return index;
}

/// The drawing, and the storyboard or -1.
Result<std::pair<Shared<Drawing>, int>> chosenDrawing(const Invocation& call, const Game& game, bool needsStoryboard)
{
    const std::string name = fromQt(call.text("drawing"));
    const int index = indexByName(game.drawings, name);
    if (index < 0)
        return failure("There is no drawing “{}”.{}", name, didYouMean(name, namesOf(game.drawings)));
    const Shared<Drawing>& drawing = game.drawings[index];
    if (!call.has("storyboard") &&
        (!needsStoryboard || (drawing->storyboards.empty() && drawing->particleSeconds() > 0)))
        return std::pair(drawing, -1);
    if (drawing->storyboards.empty())
        return failure("“{}” has no storyboards.", name);
    return (call.has("storyboard") ? storyboardNamed(*drawing, call.text("storyboard")) : 0).map([&](int storyboard) {
        return std::pair(drawing, storyboard);
    });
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

/// --seed as a `Pose::seed`. The option counts from 1, as a game's sprites do, and the pose from 0.
std::uint32_t drawingSeedOption(const Invocation& call)
{
    return static_cast<std::uint32_t>(call.seed(1)) - 1;
}

Color colorOption(const Invocation& call, const QString& option, Color fallback)
{
    const std::optional<Color> color = call.has(option) ? parseColor(fromQt(call.text(option))) : fallback;
    if (!color)
        throw UsageError(fmt::format("--{} needs a colour, such as #ff8800.", fromQt(option)));
    return *color;
}

Result<QImage> picture(const Invocation& call, const Game& game, double scale, Stills& stills)
{
    if (call.has("drawing"))
        return chosenDrawing(call, game, call.has("time")).and_then([&](const auto& chosen) {
            const Rect area = areaOption(call, chosen.first->frame());
            return checkRenderSize(area, scale).map([&] {
                return stills.drawing(game, chosen.first, chosen.second, call.number("time", 0), area, scale,
                                      colorOption(call, "tint", {}), drawingSeedOption(call));
            });
        });
    if (call.has("layout")) {
        const int level = call.integer("level", 1, 1);
        if (const Result<> exists = checkLevelIndex(game, level - 1); !exists)
            return failure(exists.error());
        return checkRenderSize(game.levels[level - 1]->bounds(), scale).map([&] {
            return stills.layout(game, *game.levels[level - 1], scale);
        });
    }
    return checkRenderSize(Rect::around({}, game.viewSize()), scale)
        .and_then([&] { return prepareToPlay(game); })
        .and_then([&](const auto& program) {
            return playFromOptions(call, *program, "tick", 0).map([&](const World& world) {
                return stills.world(*program, world, scale);
            });
        });
}

QString pngOutput(const Invocation& call)
{
    QString path = call.text("output");
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError("The picture is a PNG, so --output must end in .png.");
    return path;
}

Result<std::string> animation(const Invocation& call, const Game& game, double scale)
{
    GifSettings settings{.framesPerSecond = call.integer("framesPerSecond", GifSettings().framesPerSecond, 1),
                         .scale = scale};
    if (const Result<> valid = findField<GifSettings>("framesPerSecond")->check(1.0 * settings.framesPerSecond); !valid)
        throw UsageError("--framesPerSecond: " + valid.error());
    settings.seconds = call.seconds(call.has("drawing") ? 0 : 5, GifSettings::longestSeconds);
    if (!call.has("drawing")) {
        settings.start = call.integer("tick", 0) * tickSeconds;
        return prepareToPlay(game).and_then([&](const auto& program) {
            return replayFromOptions(call, game).and_then([&](const Replay& replay) {
                return gifOfPlay(*program, replay, settings);
            });
        });
    }
    settings.start = std::max(0.0, call.number("time", 0));
    settings.background =
        colorOption(call, "background", game.levels.empty() ? Level().background : game.levels[0]->background);
    settings.tint = colorOption(call, "tint", {});
    return chosenDrawing(call, game, true).and_then([&](const auto& chosen) {
        const std::optional<Rect> area = call.has("area") ? std::optional(areaOption(call, {})) : std::nullopt;
        return gifOfDrawing(game, chosen.first, chosen.second, settings, area, drawingSeedOption(call));
    });
}

Result<> render(const Invocation& call)
{
    const QString path = call.text("output");
    const bool isAnimated = path.endsWith(".gif", Qt::CaseInsensitive);
    if (!isAnimated && !path.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError("--output must end in .png or, for an animation, in .gif.");
    if (isAnimated ? call.has("layout") : call.has("seconds") || call.has("framesPerSecond") || call.has("background"))
        throw UsageError(isAnimated ? "--layout needs a PNG."
                                    : "--seconds, --framesPerSecond and --background need a GIF.");
    const double scale = call.number("scale", 1);
    if (scale <= 0)
        throw UsageError("--scale needs a number above 0.");
    if (call.has("layout") + call.has("tick") + call.has("drawing") > 1)
        throw UsageError("Choose one of --layout, --tick and --drawing.");
    for (const char* option : {"storyboard", "time", "area", "tint", "background"})
        if (call.has(option) && !call.has("drawing"))
            throw UsageError(fmt::format("--{} needs --drawing.", option));
    if (isAnimated)
        return loadGame(call.operand())
            .and_then([&](const Game& game) { return animation(call, game, scale); })
            .and_then([&](const std::string& gif) { return writeFile(path, gif); });
    Stills stills;
    return loadGame(call.operand())
        .and_then([&](const Game& game) { return picture(call, game, scale, stills); })
        .and_then([&](const QImage& image) {
            return stills.checkComplete().and_then([&] { return writeFile(path, encodePng(image)); });
        });
}

Result<> writeSheet(const Invocation& call)
{
    SheetSettings settings;
    call.readFields(settings);
    const QString path = pngOutput(call);
    for (const QString& written : {path, sheetDescriptionPath(path)})
        if (QFile::exists(written) && !call.has("force"))
            return fileFailure(written, "This exists already. Add --force to replace it.");
    return loadGame(call.operand()).and_then([&](const Game& game) {
        return chosenDrawing(call, game, true).and_then([&](const auto& chosen) -> Result<> {
            const auto& [drawing, first] = chosen;
            std::vector<int> storyboards;
            for (const QString& name : call.parser.values("storyboard")) {
                const Result<int> index = storyboardNamed(*drawing, name);
                if (!index)
                    return failure(index.error());
                storyboards.push_back(*index);
            }
            if (first < 0)
                return failure("“{}” has no storyboards.", drawing->name);
            return exportSpriteSheet(game, drawing, storyboards.empty() ? std::vector{first} : storyboards, settings,
                                     path);
        });
    });
}

QList<QCommandLineOption> drawingOptions()
{
    return {{{"o", "output"}, "The file to write.", "OUT"},
            {"drawing", "The drawing to show.", "NAME"},
            {"storyboard", "One of its storyboards. A sheet takes several.", "NAME"}};
}

} // namespace

Command renderCommand()
{
    const QList<QCommandLineOption> own{{"tick", "Shows the view after this many ticks, or starts a GIF there.", "N"},
                                        {"seconds", "The length of a GIF: 5, or that of the storyboard.", "S"},
                                        {"framesPerSecond", "Of a GIF: 30, and at most 50.", "N"},
                                        {"background", "Behind a drawing in a GIF; that of level 1.", "COLOUR"},
                                        {"tint", "Colours the drawing's tinted parts.", "COLOUR"},
                                        {"layout", "Shows the whole level as authored, without its HUD."},
                                        {"time", "How long the storyboard has played.", "SECONDS"},
                                        {"area", "The part of the drawing to show.", "X,Y,W,H"},
                                        {"scale", "Pixels for each unit.", "FACTOR"}};
    return {"render", "GAME -o OUT.png|OUT.gif", "Makes a picture or an animation of a level or a drawing.",
            drawingOptions() + own + playOptions(), render};
}

Command sheetCommand()
{
    const QList<QCommandLineOption> own{{"force", "Replaces the files if they exist."}};
    return {"sheet", "GAME -o OUT.png", "Exports storyboards as a sprite sheet, with OUT.json.",
            drawingOptions() + optionsFor<SheetSettings>() + own, writeSheet};
}

} // namespace brickloop
