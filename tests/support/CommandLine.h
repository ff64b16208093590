#pragma once

#include "editor/cli/Command.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace brickloop {

struct CommandOutput {
    int status = 0;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs `brickloop` with these arguments, in this process.
inline CommandOutput runBrickloop(const QStringList& arguments)
{
    CommandOutput output;
    QTextStream out(&output.out);
    QTextStream err(&output.err);
    output.status = runCommandLine(QStringList{"brickloop"} + arguments, out, err);
    return output;
}

/// Splits the line into arguments first. One that begins with @ names a file in `folder`.
inline CommandOutput runBrickloopIn(const QDir& folder, const QString& line)
{
    QStringList arguments = QProcess::splitCommand(line);
    for (QString& argument : arguments)
        if (argument.startsWith('@'))
            argument = folder.filePath(argument.mid(1));
    return runBrickloop(arguments);
}

} // namespace brickloop
