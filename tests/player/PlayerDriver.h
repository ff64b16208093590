#pragma once

#include "player/app/PlayerWindow.h"
#include "tests/support/ProbeGame.h"

#include <QTemporaryDir>

namespace brickloop {

/// The player's window, shown and focused. Game time passes only in `frames`, unless the test runs the event loop.
struct PlayerDriver {
    /// Shows the launcher.
    PlayerDriver();
    /// Plays a saved copy of the game, with these command-line options.
    explicit PlayerDriver(const Game& game, const QStringList& options = {});

    void key(Qt::Key pressed);
    void frames(int count);
    /// Clicks the menu item whose label starts so.
    void choose(const QString& label);
    /// The menu's title; empty during play.
    QString title() const { return screen.menu() ? QString::fromStdString(screen.menu()->title) : QString(); }
    /// The menu's labels, text and table in one string.
    QString menuText() const;
    double score() const { return screen.world()->variables.front().number(); }
    double boxX() const { return screen.world()->sprites.front().position.x; }

    QTemporaryDir folder;
    PlayerWindow window;
    GameScreen& screen = window.gameScreen();

private:
    void open(const QStringList& arguments);
};

} // namespace brickloop
