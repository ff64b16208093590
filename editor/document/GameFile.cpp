#include "editor/document/GameFile.h"

#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/GameStore.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace brickloop {

namespace {

/// A hash of game.json or of the archive. Empty when there is no file.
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

void AssetChange::applyTo(Game& game) const
{
    // Found by content, because a save may have given it another path than the game has for it.
    bool isUnderItsPath = false;
    forEachAssetFile(game, [&](const AssetFile& file) {
        isUnderItsPath = isUnderItsPath || (file.path == before.path && file == before);
    });
    forEachAssetFile(game, [&](AssetFile& file) {
        if ((file.path == before.path || !isUnderItsPath) && file == before)
            file = after;
    });
}

GameFile::GameFile()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    const auto notice = [this](const QString& place) {
        m_isTouchedWithin = m_isTouchedWithin || place.startsWith(path());
        m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, notice);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, notice);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (path().isEmpty())
            return;
        watch();
        Q_EMIT touched(std::exchange(m_isTouchedWithin, false));
    });
}

Result<GameFile::Opened> GameFile::read(const QString& path)
{
    // Stamped first, so that a write in between counts as a change.
    Origin origin{gamePath(path), stampOf(gamePath(path))};
    return loadGame(path).map([&](Game game) {
        if (!isArchivePath(origin.path))
            origin.assets = assetsOf(game);
        return Opened{std::move(game), origin};
    });
}

Result<GameFile::Origin> GameFile::write(const Game& game, const QString& path, const Origin& previous)
{
    const bool isOtherGame = path != previous.path;
    if (isArchivePath(path))
        return saveGame(game, path, isOtherGame).map([&] { return Origin{path, stampOf(path)}; });
    return saveFolder(game, path, isOtherGame ? FileTree() : previous.assets).map([&](FileTree assets) {
        return Origin{path, stampOf(path), std::move(assets)};
    });
}

std::vector<AssetChange> GameFile::readAssetChanges()
{
    std::vector<AssetChange> changes;
    for (auto& [name, known] : m_origin.assets) {
        const AssetChange change{{name, known}, {name, readAssetFile(QDir(path()), name)}};
        if (change.after == change.before)
            continue;
        changes.push_back(change);
        if (change.after.bytes)
            known = change.after.bytes;
    }
    return changes;
}

bool GameFile::noticeChange()
{
    if (path().isEmpty())
        return false;
    const QByteArray stamp = stampOf(path());
    return std::exchange(m_reportedStamp, stamp) != stamp && stamp != m_origin.stamp;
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
    QStringList places{file, QFileInfo(file).path(), QFileInfo(path()).path()};
    if (!m_origin.assets.empty())
        places.append(path() + "/assets");
    // A folder does not tell of a file that is written in place.
    for (const auto& [name, content] : m_origin.assets)
        places.append(path() + '/' + QString::fromStdString(name));
    places.removeIf([](const QString& place) { return !QFileInfo::exists(place); });
    places.removeDuplicates();
    if (!places.isEmpty())
        m_watcher.addPaths(places);
}

} // namespace brickloop
