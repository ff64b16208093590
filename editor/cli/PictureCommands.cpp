#include "editor/cli/PlayOptions.h"
#include "editor/export/SpriteSheet.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QFile>

namespace brickloop {

namespace {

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
    if (storyboards.empty())
        return failure("“{}” has no storyboards.", name);
    const std::string wanted = fromQt(call.parser.value("storyboard"));
    const int storyboard = call.has("storyboard") ? indexOf(storyboards, wanted) : 0;
    if (storyboard < 0)
        return failure("“{}” has no storyboard “{}”. It has: {}.", name, wanted, join(storyboards, ", "));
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

Result<QImage> picture(const Invocation& call, const Game& game, double scale, Stills& stills)
{
    if (call.has("drawing"))
        return chosenDrawing(call, game, call.has("time")).and_then([&](const auto& chosen) {
            const Rect area = areaOption(call, chosen.first->frame());
            return checkRenderSize(area, scale).map([&] {
                return stills.drawing(game, chosen.first, chosen.second, call.number("time", 0), area, scale);
            });
        });
    if (call.has("layout")) {
        const int level = call.integer("level", 1, 1);
        if (level > std::ssize(game.levels))
            return failure("There is no level {}: the game has {}.", level, game.levels.size());
        return checkRenderSize(game.levels[level - 1]->bounds(), scale).map([&] {
            return stills.layout(game, *game.levels[level - 1], scale);
        });
    }
    return checkRenderSize(Rect::around({}, game.viewSize()), scale)
        .and_then([&] { return prepareToPlay(game); })
        .and_then([&](const auto& program) {
            return playAsAsked(call, *program, "tick", 0).map([&](const World& world) {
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

Result<> render(const Invocation& call)
{
    const QString path = pngOutput(call);
    const double scale = call.number("scale", 1);
    if (scale <= 0)
        throw UsageError("--scale needs a number above 0.");
    if (call.has("layout") + call.has("tick") + call.has("drawing") > 1)
        throw UsageError("Choose one of --layout, --tick and --drawing.");
    if (!call.has("drawing") && (call.has("storyboard") || call.has("time") || call.has("area")))
        throw UsageError("--storyboard, --time and --area need --drawing.");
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

} // namespace brickloop
