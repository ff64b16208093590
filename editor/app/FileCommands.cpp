#include "editor/app/FileCommands.h"

#include "editor/document/Templates.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "player/runtime/RecentFiles.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace brickloop {

namespace {

/// Empty when the user cancels.
QString askForTemplate(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(FileCommands::tr("New Game"));
    resizeWithinScreen(dialog, {710, 490});
    auto* gallery = new GameGallery;
    gallery->setAccessibleName(FileCommands::tr("Templates"));
    for (const QString& name : templateNames())
        if (const Result<Game> game = name == "blank" ? gameFromTemplate(name) : loadGame(examplePath(name)))
            gallery->addGame(*game, name == "blank" ? FileCommands::tr("Blank", "an empty game") : toQt(game->title),
                             name);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(gallery);
    layout->addWidget(makeDialogButtons(dialog, FileCommands::tr("Create")));
    gallery->setFocus();

    QObject::connect(gallery, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? gallery->currentKey() : QString();
}

} // namespace

FileCommands::FileCommands(Document& document, QWidget& window)
    : m_document(document), m_window(window), m_autosave(document, m_file)
{
    connect(&m_file, &GameFile::touched, this, &FileCommands::syncWhenIdle);
}

void FileCommands::setGame(Game game, const GameFile::Origin& origin)
{
    m_file.setOrigin(origin);
    m_document.reset(std::move(game));
    Q_EMIT pathChanged();
}

void FileCommands::start(const QString& path)
{
    if (!recover() && (path.isEmpty() || !load(path)))
        setGame(gameFromTemplate(exampleNames().first()).value(), {});
}

bool FileCommands::recover()
{
    for (const Autosave::Orphan& orphan : Autosave::findOrphans()) {
        if (!orphan.game) {
            if (ask(&m_window, tr("Unsaved work was found, but it cannot be opened."), toQt(orphan.game.error()),
                    {tr("Discard"), tr("Keep It")}, 1) == 0)
                Autosave::remove(orphan);
            continue;
        }
        const QString place = orphan.origin.path.isEmpty()
                                  ? tr("It was never saved.")
                                  : tr("It belongs to %1.").arg(QDir::toNativeSeparators(orphan.origin.path));
        const int answer =
            ask(&m_window, tr("Brickloop closed with unsaved work on “%1”.").arg(toQt(orphan.game->title)),
                tr("The copy is from %1.").arg(QLocale().toString(orphan.written, QLocale::ShortFormat)) + ' ' + place,
                {tr("Recover"), tr("Discard"), tr("Decide Later")});
        if (answer == 1)
            Autosave::remove(orphan);
        if (answer != 0)
            continue;
        GameFile::Origin origin = orphan.origin;
        if (!origin.path.isEmpty() && !isArchivePath(origin.path))
            origin.assets = assetsOf(*orphan.game);
        setGame(*orphan.game, origin);
        m_autosave.adopt(orphan);
        m_document.history().resetClean();
        reloadAssets();
        return true;
    }
    return false;
}

bool FileCommands::mayClose()
{
    commitTyping();
    if (!m_document.isModified())
        return true;
    const int answer = ask(&m_window, tr("Save the changes to “%1”?").arg(toQt(m_document.game().title)), {},
                           {tr("Save"), tr("Don't Save"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

bool FileCommands::askForNew()
{
    const QString name = askForTemplate(&m_window);
    return !name.isEmpty() && startAnew(gameFromTemplate(name).value());
}

bool FileCommands::startAnew(Game game)
{
    if (!mayClose())
        return false;
    setGame(std::move(game), {});
    return true;
}

bool FileCommands::askToOpen()
{
    const QString picked =
        askForFiles(&m_window, tr("Open Game"), {tr("Brickloop games (game.json *.brickloop)"), tr("All files (*)")})
            .value(0);
    return !picked.isEmpty() && open(picked);
}

bool FileCommands::open(const QString& path)
{
    return mayClose() && load(path);
}

bool FileCommands::load(const QString& path)
{
    const QScopedValueRollback busy(m_isBusy, true);
    Result<GameFile::Opened> opened;
    if (!runInBackground(&m_window, tr("Opening the game…"), [&](const Progress&) { opened = GameFile::read(path); }))
        return false;
    if (!opened) {
        showError(&m_window, tr("The game cannot be opened."), opened.error());
        return false;
    }
    setGame(std::move(opened->game), opened->origin);
    rememberGame(m_file.path());
    return true;
}

bool FileCommands::save()
{
    commitTyping();
    if (path().isEmpty())
        return saveAs();
    if (!m_file.wouldOverwrite(path()))
        return saveTo(path());
    const int answer =
        ask(&m_window, tr("The game on disk has changed since it was opened here."),
            tr("Saving over it loses those changes."), {tr("Save As…"), tr("Save Over It"), tr("Cancel")});
    return answer == 0 ? saveAs() : answer == 1 && saveTo(path());
}

bool FileCommands::saveAs()
{
    commitTyping();
    const QString picked = askForNewPath(&m_window, tr("Save the Game as a Folder"), toQt(m_document.game().title));
    if (picked.isEmpty())
        return false;
    const QString wanted = gamePath(picked);
    return (!m_file.wouldOverwrite(wanted) || mayReplace(&m_window, mainFileOf(wanted))) && saveTo(wanted);
}

bool FileCommands::saveTo(const QString& path)
{
    reloadAssets();
    const QScopedValueRollback busy(m_isBusy, true);
    Result<GameFile::Origin> written;
    runInBackground(
        &m_window, tr("Saving…"),
        [&, game = m_document.committedGame(), previous = m_file.origin()](const Progress&) {
            written = GameFile::write(game, path, previous);
        },
        false);
    if (!written)
        return ask(&m_window, tr("The game was not saved. Your changes are still here."), toQt(written.error()),
                   {tr("Save As…"), tr("Cancel")}) == 0 &&
               saveAs();
    m_file.setOrigin(*written);
    m_document.history().setClean();
    rememberGame(m_file.path());
    Q_EMIT pathChanged();
    Q_EMIT m_document.remarked(tr("Saved %1").arg(QDir::toNativeSeparators(m_file.path())));
    return true;
}

void FileCommands::syncFromDisk()
{
    reloadChangedGame();
    reloadAssets();
}

void FileCommands::syncWhenIdle(bool includesAssets)
{
    if (m_isBusy || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons() != Qt::NoButton)
        QTimer::singleShot(300, this, [this, includesAssets] { syncWhenIdle(includesAssets); });
    else if (includesAssets)
        syncFromDisk();
    else
        reloadChangedGame();
}

void FileCommands::reloadAssets()
{
    std::vector<AssetChange> written;
    Names reloaded;
    Names lost;
    for (const AssetChange& change : m_file.readAssetChanges()) {
        (change.after.bytes ? reloaded : lost).push_back(change.after.path);
        if (change.after.bytes)
            written.push_back(change);
    }
    if (!written.empty()) {
        // No entry in the history: undoing an earlier edit must not take back what was painted elsewhere.
        m_document.rewriteHistory([&](Game& game) {
            for (const AssetChange& change : written)
                change.applyTo(game);
        });
        Q_EMIT m_document.remarked(tr("Reloaded %1").arg(toQt(join(reloaded, ", "))));
    }
    if (!lost.empty() && !m_document.isModified()) {
        m_document.history().resetClean();
        Q_EMIT m_document.remarked(tr("Gone from the disk: %1. Saving writes it again.").arg(toQt(join(lost, ", "))));
    }
}

void FileCommands::reloadChangedGame()
{
    if (!m_file.noticeChange())
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    commitTyping();
    Result<GameFile::Opened> opened = GameFile::read(path());
    if (!opened) {
        // The open game may now be the only intact copy, so it counts as unsaved.
        m_document.history().resetClean();
        showError(&m_window,
                  tr("The game on disk has changed and cannot be opened. This window keeps its own version."),
                  opened.error());
        return;
    }
    if (m_document.isModified() &&
        ask(&m_window, tr("The game has changed on disk, and you have changes here too."),
            tr("If you reload, Undo brings yours back."), {tr("Keep Mine"), tr("Reload"), tr("Decide Later")}) != 1)
        return;
    m_file.setOrigin(opened->origin);
    m_document.replace(tr("Reload from disk"), std::move(opened->game));
    m_document.history().setClean();
    Q_EMIT m_document.remarked(tr("The game changed on disk, and was reloaded."));
}

} // namespace brickloop
