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
    // Each returns whether it happened.
    bool askForNew();
    /// As a game that was never saved.
    bool startAnew(Game game);
    bool askToOpen();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Takes in what other programs have written to the game. This also happens by itself, a moment after they do.
    void catchUp();
    /// Asks about unsaved changes.
    bool mayClose();
    /// Gives up the copy of unsaved work, when `mayClose` has allowed that.
    void close() { m_autosave.discard(); }

Q_SIGNALS:
    void pathChanged();

private:
    bool recover();
    bool load(const QString& path);
    bool saveTo(const QString& path);
    void take(Game game, const GameFile::Origin& origin);
    void catchUpWhenIdle(bool includesAssets);
    void meetChangeOnDisk();
    void reloadAssets();

    Document& m_document;
    QWidget& m_window;
    GameFile m_file;
    Autosave m_autosave;
    bool m_isBusy = false;
};

} // namespace brickloop
