#include "editor/timeline/SheetDialog.h"

#include "editor/document/Translate.h"
#include "editor/export/SpriteSheet.h"
#include "editor/fields/Form.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

void askToExportSheet(QWidget* parent, Document& document)
{
    const Game game = document.game();
    const Shared<Drawing> drawing = document.drawing();
    const int storyboard = document.selection().storyboard;
    SheetSettings settings{.tint = tintFor(game, drawing->name, document.selection().type())};
    const bool isAccepted =
        runFormDialog(parent, document, tr("Export Sprite Sheet"), tr("Export…"), [&](FormContent& content) {
            content.addSettings(settings);
            content.note(
                tr("It writes a PNG of all frames, and beside it their places and durations as Aseprite's JSON."));
        });
    const QString path =
        isAccepted ? askForNewPath(parent, tr("Export Sprite Sheet"), toQt(drawing->name), ".png") : QString();
    if (path.isEmpty() || !mayReplace(parent, path) || !mayReplace(parent, sheetDescriptionPath(path)))
        return;
    Result<> result;
    runInBackground(
        parent, tr("Drawing the frames…"),
        [&](const Progress&) { result = exportSpriteSheet(game, drawing, storyboard, settings, path); }, false);
    if (result)
        Q_EMIT document.remarked(tr("Exported %1").arg(path));
    else
        showError(parent, tr("The sprite sheet was not exported."), result.error());
}

} // namespace brickloop
