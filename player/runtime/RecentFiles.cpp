#include "player/runtime/RecentFiles.h"

#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace brickloop {

QStringList recentGames()
{
    QStringList paths = QSettings().value("recentGames").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberGame(const QString& path)
{
    constexpr int most = 8;
    QStringList paths = QSettings().value("recentGames").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentGames", paths.mid(0, most));
}

QStringList droppedFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace brickloop
