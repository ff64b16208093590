#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/model/Game.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace brickloop {

/// Where a document is saved, and whether anything else has written there since.
class GameFile : public QObject {
    Q_OBJECT
public:
    /// A path, and a digest of what was there when it was last read or written.
    struct Origin {
        QString path;
        QByteArray stamp;
    };

    struct Opened {
        Game game;
        Origin origin;
    };

    GameFile();

    // These two are safe on any thread.
    static Result<Opened> read(const QString& path);
    static Result<Origin> write(const Game& game, const QString& path, bool isOtherGame);

    void setOrigin(const Origin& origin);
    const Origin& origin() const { return m_origin; }
    /// Empty for a game that was never saved.
    const QString& path() const { return m_origin.path; }

    bool hasChangedOnDisk() const;
    /// Whether saving to the path would replace something other than what this last read or wrote.
    bool wouldOverwrite(const QString& path) const;

Q_SIGNALS:
    /// Once for each new content. It may be gone too.
    void changedOnDisk();

private:
    void watch();

    Origin m_origin;
    QByteArray m_reportedStamp;
    QFileSystemWatcher m_watcher;
    /// Lets a program that writes in several steps finish.
    QTimer m_settling;
};

} // namespace brickloop
