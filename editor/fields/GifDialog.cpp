#include "editor/fields/GifDialog.h"

#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"

namespace brickloop {

void askToExportGif(QWidget* parent, Document& document, const std::string& name, GifSettings settings,
                    const Names& skipped, const std::function<Result<std::string>(const GifSettings&)>& make)
{
    const bool isAccepted = runFormDialog(parent, document, tr("Export GIF"), tr("Export…"),
                                          [&](FormContent& content) { content.addSettings(settings, skipped); });
    const QString path = isAccepted ? askForNewPath(parent, tr("Export GIF"), toQt(name), ".gif") : QString();
    if (path.isEmpty() || !mayReplace(parent, path))
        return;
    Result<std::string> gif;
    if (!runInBackground(parent, tr("Drawing the frames…"), [&](const Progress& progress) {
            settings.progress = progress;
            gif = make(settings);
        }))
        return;
    if (const Result<> written = gif.and_then([&](const std::string& content) { return writeFile(path, content); }))
        Q_EMIT document.remarked(tr("Exported %1").arg(path));
    else
        showError(parent, tr("The GIF was not exported."), written.error());
}

} // namespace brickloop
