#include "tests/fuzz/Targets.h"

#include "editor/document/Templates.h"
#include "editor/import/aerial/AerialTiles.h"
#include "editor/import/update/Records.h"
#include "editor/import/xaml/XamlPathData.h"
#include "editor/marking/Submissions.h"
#include "editor/tutorial/Drafting.h"
#include "editor/tutorial/Following.h"
#include "editor/tutorial/Prose.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "tests/fuzz/PlayTargets.h"
#include "tests/support/Must.h"

#include <QDir>
#include <QTemporaryDir>

namespace brickloop {

namespace {

constexpr QSizeF thumbnail(96, 96);

const Game& everyFeatureGame()
{
    static const Game game = must(loadGame("tests/safety/format-1"));
    return game;
}

Bytes fixtureAsset(const std::string& path)
{
    const auto image =
        std::ranges::find(everyFeatureGame().images, path, [](const Image& each) { return each.file.path; });
    return image == everyFeatureGame().images.end() ? everyFeatureGame().images.front().file.bytes : image->file.bytes;
}

void requireReopens(const Game& game)
{
    const std::string text = writeGameJson(game);
    if (writeGameJson(must(readGameJson(text, fixtureAsset))) != text)
        qFatal("The game changed when it was saved and opened again.");
}

void drawAll(const Game& game)
{
    constexpr std::size_t mostDrawn = 8;
    Stills stills;
    for (const Shared<Drawing>& drawing : std::span(game.drawings).last(std::min(mostDrawn, game.drawings.size())))
        stills.drawing(game, drawing, static_cast<int>(drawing->storyboards.size()) - 1, 0.3, drawing->frame(),
                       scaleToFit(drawing->frame(), thumbnail));
    if (!game.levels.empty())
        stills.layout(game, *game.levels.back(), scaleToFit(game.levels.back()->bounds(), thumbnail));
}

/// False when it does not compile.
bool playFor(const Game& game, int ticks)
{
    const auto program = compile(game);
    if (!program)
        return false;
    World world = must(startWorld(*program, {}));
    Random random(1);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto bits = static_cast<std::uint32_t>(random.below(256));
        step(*program, world, {bits, Vec2{tick * 6.0, 100}, tick % 2 == 0});
    }
    for (const Sprite& sprite : world.sprites)
        if (!std::isfinite(sprite.position.x + sprite.position.y + sprite.rotation + sprite.speed))
            qFatal("A sprite holds a value that is no number.");
    Stills().world(*program, world, scaleToFit(Rect::around({}, game.viewSize()), thumbnail));
    return true;
}

bool fuzzGame(const std::string& content)
{
    const Result<Game> game = readGameJson(content, fixtureAsset);
    if (!game)
        return false;
    requireReopens(*game);
    // The studio draws a game that does not compile too.
    drawAll(*game);
    return playFor(*game, 100);
}

/// Follows it in a blank game by "Do it for me", and ends any recording that it holds.
bool fuzzTutorial(const std::string& content)
{
    constexpr int mostSteps = 8;
    const Result<Tutorial> tutorial = readTutorial(content);
    if (!tutorial)
        return false;
    const std::string text = must(writeTutorial(*tutorial));
    if (must(readTutorial(text).and_then(writeTutorial)) != text)
        qFatal("The tutorial changed when it was written and read again.");
    tutorialAsMarkdown(*tutorial);
    Game game = must(gameFromTemplate("blank"));
    game.tutorial = text;
    for (int step = 0; step < std::min<int>(mostSteps, static_cast<int>(tutorial->steps.size())); ++step) {
        const TutorialStep& each = tutorial->steps[step];
        proseAsHtml(each.text);
        Selection selection;
        if (doStep(*tutorial, step, game, selection) && !checkResultOf(game, each).value_or(CheckResult{true}).isMet)
            qFatal("A step that was done does not count as done.");
        selection.fitTo(game);
    }
    stepToResume(game, *tutorial);
    std::ignore = keepDraft(game, {}, false);
    return true;
}

/// A game whose last drawing is shown at several ages, since particles are worked out from their age.
bool fuzzParticles(const std::string& content)
{
    const Result<Game> game = readGameJson(content, fixtureAsset);
    if (!game || game->drawings.empty())
        return false;
    requireReopens(*game);
    const Shared<Drawing>& drawing = game->drawings.back();
    const int storyboard = static_cast<int>(drawing->storyboards.size()) - 1;
    Stills stills;
    for (const double age : {0.0, 0.4, secondsToShow(*drawing, storyboard), 1e5})
        stills.drawing(*game, drawing, storyboard, age, Rect::around({}, {thumbnail.width(), thumbnail.height()}));
    return playFor(*game, 20);
}

bool fuzzExpression(const std::string& content)
{
    static const Game stage = must(readGameJson(R"({"format": 1, "variables": {"score": 3},
        "inputs": [{"name": "fire"}],
        "types": [{"name": "Hero", "tags": ["hero"], "variables": {"hp": 2}}],
        "levels": [{"name": "One", "layers": [{"placements": [{"id": 1, "type": "Hero"}, {"id": 2, "type": "Hero"}]}]}]})",
                                                fixtureAsset));
    const auto plays = [](const std::string& condition, const std::string& value, const std::string& text) {
        Game game = stage;
        Block action{"set-sprite-value"};
        const BlockInfo& info = *standardCatalog().find(Role::Action, action.kind);
        action.set(info.fields.at(0), std::string("x"));
        action.set(info.fields.at(1), value);
        Rule& rule = game.types.front().edit().rules.emplace_back();
        rule.trigger = {"created"};
        rule.condition = condition;
        rule.actions = {action};
        game.drawings.emplace_back(Drawing{.name = "Label", .parts = {{.kind = Part::Kind::Text, .text = text}}});
        const auto program = compile(game);
        if (program)
            return startWorld(*program, {}).has_value();
        for (const Diagnostic& fault : program.error())
            if (fault.location.span.start < 0 ||
                fault.location.span.end() > std::ssize(condition) + std::ssize(value) + std::ssize(text))
                qFatal("A fault lies outside the expression.");
        return false;
    };
    const std::array accepted{plays(content, "0", ""), plays("", content, ""), plays("", "0", content)};
    return accepted[0] || accepted[1];
}

bool fuzzPath(const std::string& content)
{
    try {
        parsePathData({.text = toQt(content)});
    } catch (const ImportFault& fault) {
        if (!std::string_view(fault.what()).ends_with('.'))
            qFatal("A refusal gives no cause.");
    }
    const Result<Path> path = Path::parse(content);
    if (!path)
        return false;
    std::ignore = convexPieces({.kind = Shape::Kind::Polygon, .outline = *path});
    Part part{.kind = Part::Kind::Path};
    part.path = part.clip = *path;
    part.fill = part.stroke = Paint::solid({});
    part.dashes = content.size() % 2 == 0 ? "" : "2 1";
    Game game;
    game.drawings.emplace_back(Drawing{.parts = {part}});
    drawAll(game);
    return true;
}

/// Where imported files are written, beside the files that they may name.
const QTemporaryDir& importFolder()
{
    static const QTemporaryDir folder;
    if (const QString linked = qEnvironmentVariable("BRICKLOOP_LINKED");
        !linked.isEmpty() && QDir(folder.path()).isEmpty())
        for (const QFileInfo& file : QDir(linked).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder.filePath(file.fileName()));
    return folder;
}

/// Not through writeFile, which waits for the disk.
bool writeQuickly(const QString& path, const std::string& content)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content.data(), std::ssize(content)) == std::ssize(content);
}

QString inputFile(const QString& name, const std::string& content)
{
    QString path = importFolder().filePath(name);
    if (!writeQuickly(path, content))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

/// False if the import is refused. What it accepts must save, open, compile and draw.
bool checkedImport(const std::function<Result<Imported>(Game&)>& runImport)
{
    Game game;
    if (!runImport(game))
        return false;
    if (game.levels.empty())
        game.levels.emplace_back(blankLevel(game));
    requireReopens(game);
    must(compileShared(game));
    drawAll(game);
    return true;
}

bool fuzzImport(const QString& name, const std::string& content)
{
    const QString path = inputFile(name, content);
    // The second time is an update.
    return checkedImport([&](Game& game) {
        return importFiles(game, {path}).and_then([&](const Imported&) { return importFiles(game, {path}); });
    });
}

bool fuzzImage(const QString& name, const std::string& content)
{
    // An export meets files that were never imported.
    if (formatOf(withoutMetadata(content)) != formatOf(content) && decodeImage(content))
        qFatal("An image lost its format with its metadata.");
    return fuzzImport(name, content);
}

bool fuzzFont(const std::string& content)
{
    Game game;
    const bool isAccepted = importFiles(game, {inputFile("Input.ttf", content)}).has_value() && !game.fonts.empty();
    // The studio draws with a damaged font too, since a game may hold one that was never imported.
    game.fonts = {{"Own", AssetFile::fromContent("own", "ttf", content)}};
    Part part{.kind = Part::Kind::Text, .text = "HAB O\u00c4 \u05e1\u2605"};
    part.font = "Own";
    part.wrap = content.size() % 2 == 0;
    part.fill = part.stroke = Paint::solid({});
    game.drawings.emplace_back(Drawing{.parts = {part}});
    drawAll(game);
    return isAccepted;
}

/// The import records of a game replace those of a real import, and the files that they name are imported again.
bool fuzzRecords(const std::string& content)
{
    static const std::string project = must(readFile("tests/fuzz/seeds/ldtk.json"));
    static const QStringList paths{inputFile("World.ldtk", project),
                                   inputFile("Hero.ase", must(readFile("tests/fuzz/seeds/aseprite.ase")))};
    static const Game imported = [] {
        Game game;
        must(importFiles(game, paths));
        inputFile("World.ldtk", fromQt(toQt(project).replace("life", "lives").replace("0, 0, 1, 1", "1, 0, 1, 0")));
        return game;
    }();
    const Result<Game> holder = readGameJson(content, fixtureAsset);
    if (!holder)
        return false;
    return checkedImport([&](Game& game) {
        game = imported;
        game.imports = holder->imports;
        for (qsizetype index = 0; index < std::min<qsizetype>(paths.size(), std::ssize(game.imports)); ++index)
            game.imports[index].edit().place = recordFor(paths[index], {}).place;
        return importFiles(game, paths);
    });
}

/// Each line is the path of a small game in a zip. One that ends in ".zip" holds the lines after it instead.
std::string zipOfPaths(QStringList paths)
{
    FileTree files;
    while (!paths.isEmpty()) {
        const QString path = paths.takeFirst();
        files[fromQt(path)] = std::make_shared<const std::string>(
            path.endsWith(".zip") ? zipOfPaths(std::exchange(paths, {})) : R"({"format": 2})");
    }
    return zipFiles(files, {.isQuick = true}).value_or("");
}

/// What a class hands in: a zip, or the paths in one, since few changed bytes pass a zip's checksums.
bool fuzzZip(const std::string& content)
{
    constexpr int mostLines = 64;
    const std::string zip = content.starts_with("PK")
                                ? content
                                : zipOfPaths(toQt(content).split('\n', Qt::SkipEmptyParts).mid(0, mostLines));
    bool hasGame = false;
    forEachGameIn({"Class.zip", "Class.zip", inputFile("Class.zip", zip)},
                  [&](const Submission&, const Result<Game>& game) {
                      hasGame = hasGame || game.has_value();
                      return true;
                  });
    return hasGame;
}

bool fuzzPhoto(const std::string& content)
{
    return checkedImport([&](Game& game) { return importAerial(game, {.path = fromQt(inputFile("Photo", content))}); });
}

/// A value that its field does not take is ignored, as neither the dialog nor the command passes one on.
void setAerialOption(AerialOptions& options, const std::string& name, const std::string& text)
{
    const BoundField<AerialOptions>* option = findField<AerialOptions>(name);
    if (!option)
        return;
    const Value value = option->kind == FieldKind::Text   ? Value(text)
                        : option->kind == FieldKind::Flag ? Value(text == "1")
                                                          : Value(parseNumber(text).value_or(0));
    if (option->check(value))
        option->set(options, value);
}

bool givesAddresses(const AerialOptions& options)
{
    if (options.columns * options.rows > AerialOptions::mostTiles)
        return false;
    const TileBlock block = TileBlock::around(options);
    const QRect world(0, 0, 1 << block.zoom, 1 << block.zoom);
    if (!std::ranges::all_of(block.numbers(), [&](QPoint number) { return world.contains(number); }))
        qFatal("A tile lies outside the world.");
    try {
        for (const QUrl& address : tileAddresses(options.url, block))
            if (address.isValid() && address.scheme() != "http" && address.scheme() != "https")
                qFatal("An address is not one of the web.");
    } catch (const ImportFault&) {
        return false;
    }
    return true;
}

/// Each line is an option, as in "zoom=4", or the path of a tile in a folder. The folder is imported. The address is
/// only filled in: the source is never a server, so nothing reaches the network.
bool fuzzAerial(const std::string& content)
{
    constexpr int mostLines = 64;
    const QTemporaryDir folder;
    AerialOptions options;
    for (const QString& line : toQt(content).split('\n').mid(0, mostLines)) {
        if (line.contains('=')) {
            setAerialOption(options, fromQt(line.section('=', 0, 0)), fromQt(line.section('=', 1)));
        } else if (!line.contains("..") && !line.contains(QChar::Null) && line.size() < 100) {
            const QFileInfo tile(folder.path() + '/' + line);
            QDir().mkpath(tile.path());
            writeQuickly(tile.filePath(), tile.suffix() == "png" ? *fixtureAsset("assets/sheet.png") : "Rubbish");
        }
    }
    options.source = AerialOptions::Source::Folder;
    options.path = fromQt(folder.path());
    const bool hasAddresses = givesAddresses(options);
    return checkedImport([&](Game& game) { return importAerial(game, options); }) || hasAddresses;
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets()
{
    using Text = const std::string&;
    static const std::map<std::string, FuzzTarget> targets{
        {"game", fuzzGame},
        {"tutorial", fuzzTutorial},
        {"particles", fuzzParticles},
        {"records", fuzzRecords},
        {"zip", fuzzZip},
        {"store", fuzzStore},
        {"typed", fuzzTyped},
        {"expression", fuzzExpression},
        {"path", fuzzPath},
        {"xaml", [](Text content) { return fuzzImport("Input.xaml", content); }},
        {"tiled",
         [](Text content) { return fuzzImport(content.starts_with('{') ? "Input.tmj" : "Input.tmx", content); }},
        {"sheet", [](Text content) { return fuzzImport("Input.json", content); }},
        {"aseprite", [](Text content) { return fuzzImport("Input.aseprite", content); }},
        {"ldtk", [](Text content) { return fuzzImport("Input.ldtk", content); }},
        {"svg", [](Text content) { return fuzzImage("Input.svg", content); }},
        {"lbreakout", [](Text content) { return fuzzImport("Input", content); }},
        {"sokoban", [](Text content) { return fuzzImport("Input.sok", content); }},
        {"aerial", fuzzAerial},
        {"photo", fuzzPhoto},
        {"font", fuzzFont},
        // With no suffix, a picture or a sound is known by its content.
        {"media", [](Text content) { return fuzzImage("Input", content); }},
    };
    return targets;
}

} // namespace brickloop
