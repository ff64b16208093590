#include "editor/cli/Command.h"
#include "editor/document/PlayLimits.h"
#include "editor/document/Templates.h"
#include "editor/explode/Explosion.h"
#include "editor/export/Export.h"
#include "editor/import/aerial/Aerial.h"
#include "editor/import/ldtk/Ldtk.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QDir>
#include <QRegularExpression>

namespace brickloop {

namespace {

/// Unlike the studio, a command makes the folders above a new game too.
Result<> saveNewGame(const Game& game, const QString& path)
{
    QDir().mkpath(QFileInfo(gamePath(path)).absolutePath());
    return saveGame(game, gamePath(path));
}

Result<> makeNew(const Invocation& call)
{
    const QString path = call.operand();
    const QString name = call.has("template") ? call.text("template") : "blank";
    if (!templateNames().contains(name))
        throw UsageError(gameFromTemplate(name).error());
    return checkFreeForNewGame(gamePath(path))
        .and_then([&] { return gameFromTemplate(name); })
        .and_then([&](const Game& game) { return saveNewGame(game, path); });
}

/// The settings of an aerial map, without those that follow from its source.
QList<QCommandLineOption> aerialOptions()
{
    QList<QCommandLineOption> options = optionsFor<AerialOptions>();
    options.removeIf([](const QCommandLineOption& option) {
        return QStringList{"source", "path", "url", "everything"}.contains(option.names().front());
    });
    options.append({"level", "The level that gets the map; without it, a new one.", "N"});
    return options;
}

ImportOptions importOptions(const Invocation& call)
{
    ImportOptions options{gamePath(call.text("into")), call.has("as-new")};
    if (!call.has("tile-size")) {
        if (call.has("margin") || call.has("spacing"))
            throw UsageError("--margin and --spacing need --tile-size.");
        return options;
    }
    static const QRegularExpression form(R"(^([1-9]\d{0,3})(?:[xX×]([1-9]\d{0,3}))?$)");
    const QRegularExpressionMatch size = form.match(call.text("tile-size"));
    if (!size.hasMatch())
        throw UsageError("--tile-size needs a size in pixels, such as 16 or 16x24.");
    options.grid = {size.captured(1).toInt(), size.captured(size.lastCapturedIndex()).toInt(),
                    call.integer("margin", 0), call.integer("spacing", 0)};
    return options;
}

Result<Imported> importOperands(const Invocation& call, Game& game)
{
    const QStringList operands = call.parser.positionalArguments();
    const ImportOptions ofFiles = importOptions(call);
    const bool isAddress = operands.front().contains("://");
    if (!call.has("aerial") && !isAddress && !QFileInfo(operands.front()).isDir()) {
        for (const QCommandLineOption& option : aerialOptions())
            if (call.parser.isSet(option))
                throw UsageError(fmt::format("--{} needs --aerial.", fromQt(option.names().front())));
        return importFiles(game, operands, {}, ofFiles);
    }
    if (ofFiles.grid)
        throw UsageError("An aerial map has tiles of its own size. Leave out --tile-size.");
    if (operands.size() != 1)
        throw UsageError("An aerial map has one source: a photo, a folder or an address.");
    AerialOptions options{.source = isAddress                             ? AerialOptions::Source::Server
                                    : QFileInfo(operands.front()).isDir() ? AerialOptions::Source::Folder
                                                                          : AerialOptions::Source::Photo,
                          .everything = !call.has("latitude"),
                          .level = call.integer("level", 0, 1) - 1};
    (isAddress ? options.url : options.path) = fromQt(operands.front());
    const bool hasPlace = call.has("latitude") && call.has("longitude");
    for (const char* option : {"latitude", "longitude", "zoom", "columns", "rows"})
        if (!hasPlace && (isAddress || call.has(option)))
            throw UsageError("Give the place, with --latitude and --longitude.");
    call.readFields(options);
    if (isAddress) {
        call.say(tileServerNotice());
        call.out.flush();
    }
    return importAerial(game, options);
}

Result<> importInto(const Invocation& call)
{
    const QString path = call.text("into");
    if (call.parser.positionalArguments().isEmpty())
        throw UsageError("Name a file to import.");
    const auto onDisk = [&] { return readFile(mainFileOf(gamePath(path))); };
    const Result<std::string> found = onDisk();
    Result<Game> game = checkFreeForNewGame(gamePath(path))
                            ? Game{.title = fromQt(QFileInfo(gamePath(path)).completeBaseName())}
                            : loadGame(path);
    if (!game)
        return failure(game.error());
    const Game before = *game;
    const Result<Imported> imported = importOperands(call, *game);
    if (!imported)
        return failure(imported.error());
    if (Result<> solid = makeTagsSolid(*game, call.parser.values("solid")); !solid)
        return solid;
    // Another program has saved the game meanwhile, so the import goes into that one.
    if (onDisk() != found)
        return importInto(call);
    if (Result<> fits = checkNoLimitNewlyPassed(before, *game); !fits)
        return fits;
    if (game->levels.empty())
        game->levels.emplace_back(blankLevel(*game));
    return saveNewGame(*game, path).map([&] { call.say(join(imported->notes, "\n")); });
}

Result<> explode(const Invocation& call)
{
    // Read twice: first for the preset, and then to override that preset's values.
    Explosion settings;
    call.readFields(settings);
    settings = presetExplosion(settings.preset);
    call.readFields(settings);
    const std::string type = fromQt(call.text("type"));
    return loadGame(call.operand()).and_then([&](Game game) -> Result<> {
        if (const Result<int> found = spriteTypeNamed(game, type); !found)
            return failure(found.error());
        if (!settings.sound.empty() && indexByName(game.sounds, settings.sound) < 0)
            return failure("There is no sound “{}”.{}", settings.sound,
                           didYouMean(settings.sound, namesOf(game.sounds)));
        Drawing explosion = generateExplosion(game, *game.type(type), settings);
        if (!call.has("drawing")) {
            explosion.name = attachExplosion(game, type, explosion);
        } else {
            explosion.name = fromQt(call.text("drawing"));
            if (game.drawing(explosion.name))
                return failure("There is a drawing “{}” already.", explosion.name);
            game.drawings.emplace_back(explosion);
        }
        return saveGame(game, gamePath(call.operand())).map([&] {
            call.say(fmt::format("Added the drawing “{}”.", explosion.name));
        });
    });
}

ExportForm formFromOptions(const Invocation& call)
{
    const std::optional<ExportForm> implied = exportFormOf(call.text("output"));
    if (!call.has("as"))
        return implied.value_or(ExportForm::File);
    const int index = indexOf(exportFormNames(), fromQt(call.text("as")));
    if (index < 0)
        throw UsageError(fmt::format("--as needs one of: {}.", join(exportFormNames(), ", ")));
    const auto form = static_cast<ExportForm>(index);
    if (implied && implied != form)
        throw UsageError(fmt::format("That extension is for --as {}. Change it, or leave out --as.",
                                     exportFormNames().at(static_cast<std::size_t>(*implied))));
    return form;
}

Result<> exportGame(const Invocation& call)
{
    const QString path = call.text("output");
    std::vector<int> levels = call.integers("level", 1);
    for (int& level : levels)
        --level;
    const Result<Game> game = loadGame(call.operand());
    if (game && QFileInfo(path) == QFileInfo(mainFileOf(gamePath(call.operand()))))
        return fileFailure(path, "This is the game itself. Choose another name.");
    const ExportForm form = formFromOptions(call);
    if (game && isPathInUse(path) && !call.has("force"))
        return fileFailure(path, "This exists already. Add --force to replace it.");
    Names notes;
    return game.and_then([&](const Game& whole) { return gameForExport(whole, levels, notes); })
        .and_then([&](const Game& chosen) {
            std::ranges::copy(exportWarnings(chosen, form), std::back_inserter(notes));
            return exportAs(chosen, form, path);
        })
        .map([&] { std::ranges::for_each(notes, [&](const std::string& note) { call.say(note); }); });
}

} // namespace

Command newCommand()
{
    return {"new",
            "DIR",
            "Makes a game from a template.",
            {{"template", "One of: " + templateNames().join(", ") + ".", "NAME"}},
            makeNew};
}

Command importCommand()
{
    const QList<QCommandLineOption> own{
        {"into", "The game, which is made if it is not there.", "DIR"},
        {"solid", "Makes the tiles with this tag solid, such as an IntGrid value; may be repeated.", "TAG"},
        {"as-new", "Adds a second copy of a file that was imported before, which would otherwise be updated."},
        {"tile-size", "Makes a tileset of an image, with tiles of this many pixels, such as 16 or 16x24.", "SIZE"},
        {"margin", "With --tile-size: the pixels before the first tile.", "N"},
        {"spacing", "With --tile-size: the pixels between tiles.", "N"},
        {"aerial", "Takes a photo as an aerial map. A z/x/y folder or a tile address always is one."}};
    return {"import", "FILE... --into DIR", "Adds or updates art, sounds, fonts, tilesets, maps or level sets.",
            own + aerialOptions(), importInto};
}

Command explodeCommand()
{
    const QList<QCommandLineOption> own{
        {"type", "The sprite type that explodes.", "NAME"},
        {"drawing", "Only adds the drawing, under this name, and leaves the type alone.", "NAME"}};
    return {"explode", "GAME --type NAME", "Gives a sprite type an explosion from a preset.",
            own + optionsFor<Explosion>(), explode};
}

Command formatCommand()
{
    return {"format",
            "GAME",
            "Lays out a game.json that was edited by hand as the studio would.",
            {},
            [](const Invocation& call) {
                return loadGame(call.operand()).and_then([&](const Game& game) {
                    return saveGame(game, gamePath(call.operand()));
                });
            }};
}

Command exportCommand()
{
    return {"export",
            "GAME -o OUT",
            "Makes a .brickloop file, a Linux app or a web page of a game.",
            {{{"o", "output"}, "What to write. An app or a page is zipped if this ends in .zip.", "OUT"},
             {"as", "The form: file, app or web. Without it, .html gives a page and all else a file.", "FORM"},
             {"level", "Keeps only this level; may be repeated.", "N"},
             {"force", "Replaces OUT if it exists."}},
            exportGame};
}

} // namespace brickloop
