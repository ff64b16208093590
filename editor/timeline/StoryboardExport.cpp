#include "editor/timeline/StoryboardExport.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "editor/export/SpriteSheet.h"
#include "editor/fields/Form.h"
#include "editor/fields/GifDialog.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

namespace brickloop {

void askToExportStoryboardGif(QWidget* parent, Document& document)
{
    const Game game = document.game();
    const Shared<Drawing> drawing = document.drawing();
    const int storyboard = document.selection().storyboard;
    askToExportGif(
        parent, document, drawing->name,
        {.seconds =
             roundToThousandths(std::clamp(secondsToShow(*drawing, storyboard), 0.02, GifSettings::longestSeconds)),
         .background = document.level().background,
         .tint = tintFor(game, drawing->name, document.selection().type())},
        {"start"}, [&](const GifSettings& settings) { return gifOfDrawing(game, drawing, storyboard, settings); });
}

void askToExportSheet(QWidget* parent, Document& document)
{
    const Game game = document.game();
    const Shared<Drawing> drawing = document.drawing();
    std::set chosen{document.selection().storyboard};
    SheetSettings settings{.tint = tintFor(game, drawing->name, document.selection().type())};
    const bool isAccepted =
        runFormDialog(parent, document, tr("Export Sprite Sheet"), tr("Export…"), [&](FormContent& content) {
            content.addSettings(settings, {"all"});
            for (int index = 0; index < std::ssize(drawing->storyboards) && drawing->storyboards.size() > 1; ++index)
                content.add({.field = formField("storyboard " + drawing->storyboards[index].name, {},
                                                tr("Whether the sheet holds this storyboard."), FieldKind::Flag, false),
                             .label = toQt(drawing->storyboards[index].name),
                             .value = chosen.contains(index),
                             .set = [&chosen, index](const Value& isOn, Phase) {
                                 if (std::get<bool>(isOn))
                                     chosen.insert(index);
                                 else if (chosen.size() > 1)
                                     chosen.erase(index);
                             }});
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
        [&](const Progress&) {
            result = exportSpriteSheet(game, drawing, {chosen.begin(), chosen.end()}, settings, path);
        },
        false);
    if (result)
        Q_EMIT document.remarked(tr("Exported %1").arg(path));
    else
        showError(parent, tr("The sprite sheet was not exported."), result.error());
}

} // namespace brickloop
