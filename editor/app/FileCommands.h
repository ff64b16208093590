#pragma once

#include "editor/document/Autosave.h"

#include <QWidget>

namespace brickloop {

/// Opening, saving and recovering, with every question that keeps work from being lost.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document& document, QWidget& window);

    /// Empty for a game that was never saved.
    const QString& path() const { return m_file.path(); }

    /// Offers any work that a studio left unsaved. Failing that, opens the game, or with no path the first example.
    void start(const QString& path);
    // Each returns false when the user cancels or it fails.
    bool askForNew();
    /// Replaces the open game with this one, which counts as never saved.
    bool startAnew(Game game);
    bool askToOpen();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Takes in what other programs have written to the game. This also happens by itself, a moment after they do.
    void syncFromDisk();
    /// Asks about unsaved changes. False when the user wants to keep the game open.
    bool mayClose();
    /// Deletes the autosave. Call it only after `mayClose`.
    void close() { m_autosave.discard(); }

Q_SIGNALS:
    void pathChanged();

private:
    bool recover();
    bool load(const QString& path);
    bool saveTo(const QString& path);
    void setGame(Game game, const GameFile::Origin& origin);
    void syncWhenIdle(bool includesAssets);
    void reloadChangedGame();
    void reloadAssets();

    Document& m_document;
    QWidget& m_window;
    GameFile m_file;
    Autosave m_autosave;
    bool m_isBusy = false;
};

} // namespace brickloop
