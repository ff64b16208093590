#include "player/app/PlayerWindow.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "player/app/Launcher.h"
#include "player/runtime/RecentFiles.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QScreen>

namespace brickloop {

PlayerWindow::PlayerWindow() : m_screen(new GameScreen)
{
    addWidget(m_screen);
    setAcceptDrops(true);
    m_screen->viewport()->setAcceptDrops(false);
    connect(m_screen, &GameScreen::timeIsUp, this, &QWidget::close);
    connect(m_screen, &GameScreen::leaveRequested, this, [this] {
        if (m_launcher)
            showLauncher();
        else
            close();
    });
}

Result<> PlayerWindow::start(const PlayerOptions& options)
{
    m_loop = options.loop;
    m_screen->setLeaveLabel(options.game.isEmpty() ? tr("Other games") : tr("Quit"));
    if (!options.game.isEmpty())
        return play(options).map([this] { resize(m_screen->windowSizeWithin(screen()->availableSize())); });
    resize(QSize(960, 664).boundedTo(screen()->availableSize()));
    showLauncher();
    if (options.quitAfter)
        QTimer::singleShot(qRound(*options.quitAfter * 1000), this, &QWidget::close);
    return {};
}

Result<> PlayerWindow::play(const PlayerOptions& options)
{
    return loadProgram(options.game).and_then([&](const auto& program) {
        return m_screen->open(program, options).map([&] {
            if (!options.game.startsWith(':') && !options.quitAfter)
                rememberGame(gamePath(options.game));
            setWindowTitle(toQt(program->game.title).replace("[*]", "[*][*]"));
            setCurrentWidget(m_screen);
            m_screen->setFocus();
        });
    });
}

void PlayerWindow::playChosen(const QString& path)
{
    if (const Result<> started = play({{.loop = m_loop}, path}); !started) {
        QMessageBox box(QMessageBox::Warning, tr("Cannot Play This Game"), toQt(started.error()), QMessageBox::Ok,
                        this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void PlayerWindow::showLauncher()
{
    if (!m_launcher) {
        m_launcher = new Launcher;
        addWidget(m_launcher);
        connect(m_launcher, &Launcher::chosen, this, &PlayerWindow::playChosen);
    }
    m_screen->stop();
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    setWindowTitle(tr("Brickloop Player"));
    setCurrentWidget(m_launcher);
    m_launcher->setFocus();
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void PlayerWindow::dropEvent(QDropEvent* event)
{
    playChosen(droppedFiles(*event->mimeData()).value(0));
}

void PlayerWindow::closeEvent(QCloseEvent*)
{
    m_screen->stop();
}

} // namespace brickloop
