#include "editor/document/GameFile.h"

#include "gamecore/storage/GameStore.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace brickloop {

namespace {

/// Empty when there is no file.
QByteArray stampOf(const QString& path)
{
    QFile file(mainFileOf(path));
    if (!file.exists())
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return hash.result();
}

} // namespace

GameFile::GameFile()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (path().isEmpty())
            return;
        watch();
        const QByteArray stamp = stampOf(path());
        if (std::exchange(m_reportedStamp, stamp) != stamp && stamp != m_origin.stamp)
            Q_EMIT changedOnDisk();
    });
}

Result<GameFile::Opened> GameFile::read(const QString& path)
{
    // Stamped first, so that a write in between counts as a change.
    const Origin origin{gamePath(path), stampOf(gamePath(path))};
    return loadGame(path).map([&](Game game) { return Opened{std::move(game), origin}; });
}

Result<GameFile::Origin> GameFile::write(const Game& game, const QString& path, bool isOtherGame)
{
    return saveGame(game, path, isOtherGame).map([&] { return Origin{path, stampOf(path)}; });
}

bool GameFile::hasChangedOnDisk() const
{
    return !path().isEmpty() && stampOf(path()) != m_origin.stamp;
}

void GameFile::setOrigin(const Origin& origin)
{
    m_origin = origin;
    m_reportedStamp = origin.stamp;
    watch();
}

bool GameFile::wouldOverwrite(const QString& path) const
{
    const QByteArray stamp = stampOf(path);
    return !stamp.isEmpty() && (path != m_origin.path || stamp != m_origin.stamp);
}

void GameFile::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (path().isEmpty())
        return;
    // A file that is replaced stops being watched, so the folders above it are watched too.
    const QString file = mainFileOf(path());
    for (const QString& place : {file, QFileInfo(file).path(), QFileInfo(path()).path()})
        if (QFileInfo::exists(place))
            m_watcher.addPath(place);
}

} // namespace brickloop
