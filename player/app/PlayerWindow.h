#pragma once

#include "player/app/GameScreen.h"

#include <QStackedWidget>

namespace brickloop {

class Launcher;

class PlayerWindow : public QStackedWidget {
    Q_OBJECT

public:
    PlayerWindow();

    /// Plays the game that the options name, or offers a choice when they name none.
    Result<> start(const PlayerOptions& options);
    GameScreen& gameScreen() { return *m_screen; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Result<> play(const PlayerOptions& options);
    /// Shows a failure in a message.
    void playChosen(const QString& path);
    void showLauncher();

    GameScreen* m_screen;
    Launcher* m_launcher = nullptr;
    Loop m_loop;
};

} // namespace brickloop
