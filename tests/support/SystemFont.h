#pragma once

#include <QProcess>

namespace brickloop {

/// The path of the installed font that best fits a fontconfig pattern, such as "DejaVu Serif:bold".
inline QString systemFont(const QString& pattern)
{
    QProcess match;
    match.start("fc-match", {"--format=%{file}", pattern});
    match.waitForFinished();
    return match.readAllStandardOutput();
}

} // namespace brickloop
