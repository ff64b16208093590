#include "editor/app/ImportCommands.h"

#include "editor/app/TilesetImport.h"
#include "editor/document/PlayLimits.h"
#include "editor/document/TileLayers.h"
#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/import/aerial/Aerial.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/SaveLimits.h"

#include <QFileDialog>

namespace brickloop {

namespace {

/// Refuses what would leave a game that cannot be played or saved.
Result<Imported> importWithinLimits(Game& game, const Importer& import, const Progress& progress)
{
    const Game before = game;
    Result<Imported> imported = import(game, progress);
    if (!imported || !progress(0, 0))
        return imported;
    if (const Result<> fits = checkNoLimitNewlyPassed(before, game); !fits)
        return failure(fits.error());
    if (const std::optional<Diagnostic> unsavable = checkSaveLimits(game))
        return failure("With this, the game could not be saved.\n{}", unsavable->message);
    return imported;
}

void runImport(QWidget* parent, Document& document, FileCommands& files, const Importer& import)
{
    commitTyping();
    Game result;
    Result<Imported> imported;
    // If the game is reloaded meanwhile, the import goes into the new one.
    for (std::optional<Game> before; before != document.game(); files.syncFromDisk()) {
        before = result = document.game();
        if (!runInBackground(parent, tr("Importing…"), [&](const Progress& progress) {
                imported = importWithinLimits(result, import, progress);
            }))
            return;
    }
    if (!imported) {
        showError(parent, tr("Nothing was imported."), imported.error());
        return;
    }
    document.edit(tr("Import"), [&](Game& game, Selection& selection) {
        const bool hadTilesets = !game.tilesets.empty();
        game = result;
        const Tileset* tileset = game.tileset(imported->tileset);
        if (tileset && !hadTilesets && imported->firstLevel < 0)
            fitBlankLevelsToTiles(game, *tileset);
        if (imported->firstLevel >= 0) {
            selection.workspace = Workspace::Level;
            selection.pickLevel(imported->firstLevel);
            selection.layer = layerToPaint(levelOf(game, selection));
            // The brush takes something that belongs in the new level.
            if (const Layer& layer = layerOf(game, selection); !layer.placements.empty())
                selection.types = {layer.placements.begin()->type};
            if (tileset)
                selection.tileset = tileset->name;
            // In a map, that is a tile of its largest layer.
            const std::vector<Layer>& layers = levelOf(game, selection).layers;
            const auto largest =
                std::ranges::max_element(layers, {}, [](const Layer& layer) { return layer.cells.chunks().size(); });
            if (largest != layers.end() && hasCells(*largest)) {
                selection.layer = static_cast<int>(largest - layers.begin());
                pickFirstTile(game, selection, largest->cells.tilesets.front());
                selection.subject = Subject::Level;
            }
        } else if (tileset) {
            if (selection.workspace != Workspace::Tiles)
                selection.workspace = Workspace::Level;
            selection.placements.clear();
            pickFirstTile(game, selection, tileset->name);
        } else if (!imported->type.empty()) {
            selection.workspace = Workspace::Level;
            selection.pickType(game, imported->type);
        } else if (!imported->drawing.empty()) {
            selection.pickDrawing(imported->drawing, 0);
        } else if (!imported->sound.empty()) {
            selection.pickSound(imported->sound);
        }
    });
    if (!imported->type.empty() || !imported->tileset.empty())
        Q_EMIT document.brushChosen();
    // The first note says what was imported. Further ones tell of losses, so they get a dialog.
    if (imported->notes.size() > 1)
        showMessage(parent, tr("Imported."), imported->notes);
    else
        Q_EMIT document.remarked(toQt(join(imported->notes, " ")));
}

} // namespace

void importIntoDocument(QWidget* parent, Document& document, FileCommands& files, const QStringList& paths, bool asNew)
{
    if (const auto import = paths.isEmpty()
                                ? std::nullopt
                                : askAboutTilesets(parent, Game(document.game()), paths, {files.path(), asNew}))
        runImport(parent, document, files, *import);
}

void askToAddTileset(QWidget* parent, Document& document, FileCommands& files)
{
    const QStringList paths = askForFiles(
        parent, tr("Add Tileset: one sheet, or several pictures"),
        {tr("Images and tilesets (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg *.tsx *.tsj)"), tr("All files (*)")},
        true);
    if (const auto import =
            paths.isEmpty() ? std::nullopt : askAboutNewTileset(parent, Game(document.game()), paths, {files.path()}))
        runImport(parent, document, files, *import);
}

void askToImport(QWidget* parent, Document& document, FileCommands& files, bool asNew)
{
    importIntoDocument(parent, document, files, askForFiles(parent, tr("Import"), importNameFilters(), true), asNew);
}

void askToImportAerialMap(QWidget* parent, Document& document, FileCommands& files)
{
    AerialOptions options;
    Value isOnThisLevel = !document.game().levels.empty();
    const bool isAccepted =
        runFormDialog(parent, document, tr("Import Aerial Map"), tr("Import"), [&](FormContent& content) {
            if (options.source == AerialOptions::Source::Server)
                content.note(toQt(tileServerNotice()));
            content.addSettings(options);
            if (!document.game().levels.empty())
                content.add({.field = formField("level", {}, tr("Otherwise the map gets a level of its own."),
                                                FieldKind::Flag, false),
                             .label = tr("In this level"),
                             .value = isOnThisLevel,
                             .set = [&](const Value& value, Phase) { isOnThisLevel = value; }});
            if (options.source != AerialOptions::Source::Server)
                content.buttons({{tr("Browse…"), "open", [&options, form = static_cast<Form*>(content.form)] {
                                      const QString path =
                                          options.source == AerialOptions::Source::Photo
                                              ? askForFiles(form, tr("Aerial Photo"), {tr("All files (*)")}).value(0)
                                              : QFileDialog::getExistingDirectory(form, tr("Folder of Tiles"));
                                      options.path = path.isEmpty() ? options.path : fromQt(path);
                                      form->refresh();
                                  }}});
        });
    options.level = std::get<bool>(isOnThisLevel) ? document.selection().level : -1;
    if (isAccepted)
        runImport(parent, document, files,
                  [&](Game& game, const Progress& progress) { return importAerial(game, options, progress); });
}

} // namespace brickloop
