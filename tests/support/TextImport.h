#pragma once

#include "editor/import/Import.h"
#include "gamecore/storage/Files.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace brickloop {

/// Imports a text as if it were a file of that name, which decides its format.
inline Result<Imported> importAsFile(Game& game, const QString& fileName, const QByteArray& text)
{
    const QTemporaryDir folder;
    must(writeFile(folder.filePath(fileName), text.toStdString()));
    return importFiles(game, {folder.filePath(fileName)});
}

/// A new game with only what that import adds. A refusal fails the test.
inline Game gameImportedFrom(const QString& fileName, const QByteArray& text)
{
    Game game;
    must(importAsFile(game, fileName, text));
    return game;
}

/// One note a line.
inline QString notesOf(const Imported& imported)
{
    return QString::fromStdString(join(imported.notes, "\n"));
}

} // namespace brickloop
