#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/model/Game.h"
#include "gamecore/storage/Archive.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace brickloop {

/// A file in assets/ as it was and as it is.
struct AssetChange {
    AssetFile before;
    AssetFile after;

    void applyTo(Game& game) const;
};

/// Where a document is saved, and whether anything else has written there since.
class GameFile : public QObject {
    Q_OBJECT
public:
    /// A path, and a digest of what was there when it was last read or written.
    struct Origin {
        QString path;
        QByteArray stamp;
        /// Of a folder: the images and sounds as they were then.
        FileTree assets;
    };

    struct Opened {
        Game game;
        Origin origin;
    };

    GameFile();

    // These two are safe on any thread.
    static Result<Opened> read(const QString& path);
    static Result<Origin> write(const Game& game, const QString& path, const Origin& previous);

    void setOrigin(const Origin& origin);
    const Origin& origin() const { return m_origin; }
    /// Empty for a game that was never saved.
    const QString& path() const { return m_origin.path; }

    /// True once each time that something else has changed or deleted game.json or the archive.
    bool noticeChange();
    /// Whether saving to the path would replace something other than what this last read or wrote.
    bool wouldOverwrite(const QString& path) const;

    /// The images and sounds that other programs have written since they were last read. One that is gone is listed
    /// each time.
    std::vector<AssetChange> readAssetChanges();

Q_SIGNALS:
    /// Files in or beside the game have changed, and writing has paused. With `isWithin`, its assets may have changed.
    void touched(bool isWithin);

private:
    void watch();

    Origin m_origin;
    QByteArray m_reportedStamp;
    bool m_isTouchedWithin = false;
    QFileSystemWatcher m_watcher;
    /// Lets a program that writes in several steps finish.
    QTimer m_settling;
};

} // namespace brickloop
