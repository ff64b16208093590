#pragma once

#include <QStringList>
class QMimeData;

namespace brickloop {

/// The games that this program opened lately and that are still there, newest first.
QStringList recentGames();
void rememberGame(const QString& path);

/// The local files of a drag.
QStringList droppedFiles(const QMimeData& data);

} // namespace brickloop
