#pragma once

#include "editor/cli/Command.h"
#include "gamecore/storage/GameStore.h"
#include "tests/import/Importing.h"

namespace brickloop {

/// What `brickloop import` and then `brickloop render --drawing` make of a picture. A refusal fails the test.
inline QImage importedAndRendered(const QString& path, const QStringList& options = {})
{
    const Scratch scratch;
    const QString game = scratch.folder.filePath("game");
    const QString output = scratch.folder.filePath("out.png");
    const auto run = [](const QStringList& arguments) {
        QString printed;
        QTextStream out(&printed);
        if (runCommandLine(QStringList{"brickloop"} + arguments, out, out) != 0)
            qFatal("%s", qPrintable(printed));
    };
    run({"import", path, "--into", game});
    const QString drawing = QString::fromStdString(must(loadGame(game)).drawings.back()->name);
    run(QStringList{"render", game, "--drawing", drawing, "-o", output} + options);
    return QImage(output);
}

/// The share of the pixels drawn by `rsvg-convert` that an imported SVG agrees on to 2 of 255, or of all if less.
inline double agreementWithLibrsvg(const QString& path)
{
    const QImage expected = QImage::fromData(runReference("rsvg-convert", {path}));
    const QImage shown = importedAndRendered(path);
    const double share = std::min(agreement(shown, expected, 2), agreement(shown, expected, 2, expected));
    qInfo("%.2f%% of the pixels agree", share * 100);
    return share;
}

} // namespace brickloop
