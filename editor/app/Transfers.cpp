#include "editor/app/Transfers.h"

#include "editor/document/Translate.h"
#include "editor/export/Export.h"
#include "editor/fields/Form.h"
#include "editor/import/Aerial.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPointer>

namespace brickloop {

namespace {

void runImport(QWidget* parent, Document& document,
               const std::function<Result<Imported>(Game&, const Progress&)>& import)
{
    commitTyping();
    Game result = document.game();
    Result<Imported> imported;
    if (!runInBackground(parent, tr("Importing…"),
                         [&](const Progress& progress) { imported = import(result, progress); }))
        return;
    if (!imported) {
        showError(parent, tr("Nothing was imported."), imported.error());
        return;
    }
    document.edit(tr("Import"), [&](Game& game, Selection& selection) {
        game = result;
        if (imported->firstLevel >= 0) {
            selection.workspace = Workspace::Level;
            selection.pickLevel(imported->firstLevel);
            selection.layer = busiestLayer(levelOf(game, selection));
        } else if (!imported->type.empty()) {
            selection.workspace = Workspace::Level;
            selection.pickType(game, imported->type);
        } else if (!imported->drawing.empty()) {
            selection.pickDrawing(imported->drawing, 0);
        } else if (!imported->sound.empty()) {
            selection.pickSound(imported->sound);
        }
    });
    if (!imported->type.empty())
        Q_EMIT document.brushChosen();
    // One line says what came in. More than that is something left out, which must not pass unseen.
    if (imported->notes.size() > 1)
        showMessage(parent, tr("Imported."), imported->notes);
    else
        Q_EMIT document.remarked(toQt(join(imported->notes, " ")));
}

QListWidget* makeLevelChecklist(const Game& game, std::set<int>& chosen)
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Levels to export"));
    list->setFixedHeight(190);
    for (int index = 0; index < std::ssize(game.levels); ++index)
        (new QListWidgetItem(QString("%1  %2").arg(index + 1).arg(toQt(game.levels[index]->name)), list))
            ->setCheckState(Qt::Checked);
    QObject::connect(list, &QListWidget::itemChanged, list, [list, &chosen](QListWidgetItem* item) {
        if (item->checkState() == Qt::Checked)
            chosen.insert(list->row(item));
        else
            chosen.erase(list->row(item));
    });
    return list;
}

} // namespace

void importIntoDocument(QWidget* parent, Document& document, const QStringList& paths)
{
    if (!paths.isEmpty())
        runImport(parent, document,
                  [&](Game& game, const Progress& progress) { return importFiles(game, paths, progress); });
}

void askToImport(QWidget* parent, Document& document)
{
    importIntoDocument(parent, document, askForFiles(parent, tr("Import"), importNameFilters(), true));
}

void askToImportAerialMap(QWidget* parent, Document& document)
{
    AerialOptions options;
    Value isOnThisLevel = !document.game().levels.empty();
    const bool isAccepted =
        runFormDialog(parent, document, tr("Import Aerial Map"), tr("Import"), [&](FormContent& content) {
            content.addSettings(options);
            if (!document.game().levels.empty())
                content.add({.field = {{},
                                       "level",
                                       fromQt(tr("Otherwise the map gets a level of its own.")),
                                       FieldKind::Flag,
                                       false},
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
        runImport(parent, document,
                  [&](Game& game, const Progress& progress) { return importAerial(game, options, progress); });
}

void askToExport(QWidget* parent, Document& document, const QString& gamePath)
{
    commitTyping();
    const Game game = document.game();
    std::set<int> chosen;
    for (int index = 0; index < std::ssize(game.levels); ++index)
        chosen.insert(index);
    QPointer<QListWidget> list;
    const auto checkOnly = [&](std::optional<int> only) {
        for (int row = 0; row < list->count(); ++row)
            list->item(row)->setCheckState(only.value_or(row) == row ? Qt::Checked : Qt::Unchecked);
    };
    const bool isAccepted = runFormDialog(parent, document, tr("Export"), tr("Export…"), [&](FormContent& content) {
        content.heading(tr("One .brickloop file"));
        content.note(tr("It holds all images and sounds. The player runs it, and the studio opens it again."));
        content.heading(tr("Levels"));
        content.custom("levels", [&] { return list = makeLevelChecklist(game, chosen); });
        content.buttons({{tr("All"), {}, [&] { checkOnly({}); }},
                         {tr("Only the Current Level"), {}, [&] { checkOnly(document.selection().level); }}});
    });
    if (!isAccepted)
        return;
    Names notes;
    Result<Game> exported = failure(fromQt(tr("No level is ticked.")));
    if (!chosen.empty() && !runInBackground(parent, tr("Checking the game…"), [&](const Progress&) {
            exported = gameForExport(game, {chosen.begin(), chosen.end()}, notes);
        }))
        return;
    if (!exported) {
        showError(parent, tr("The game cannot be exported yet."), exported.error());
        return;
    }
    const QString path = askForNewPath(parent, tr("Export"), toQt(game.title), archiveSuffix);
    if (!path.isEmpty() && !gamePath.isEmpty() && QFileInfo(path) == QFileInfo(gamePath)) {
        showError(parent, tr("The game was not exported."),
                  fromQt(tr("That is the file that you are editing. Choose another name.")));
        return;
    }
    if (path.isEmpty() || !mayReplace(parent, path))
        return;
    Result<> result;
    runInBackground(parent, tr("Exporting…"), [&](const Progress&) { result = exportFile(*exported, path); }, false);
    if (!result)
        showError(parent, tr("The game was not exported."), result.error());
    else if (!notes.empty())
        showMessage(parent, tr("Exported %1").arg(path), notes);
    else
        Q_EMIT document.remarked(tr("Exported %1").arg(path));
}

} // namespace brickloop
