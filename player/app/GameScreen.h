#pragma once

#include "player/app/DesktopHost.h"
#include "player/app/FrameStats.h"
#include "player/app/Options.h"
#include "player/runtime/FrameClock.h"
#include "player/runtime/GameView.h"
#include "player/runtime/Mixer.h"

namespace brickloop {

/// The desktop's shell around a game's Screens: it gives them input and time, paints them and plays their sounds.
class GameScreen : public GameView {
    Q_OBJECT

public:
    explicit GameScreen(QWidget* parent = nullptr);

    /// Fails, changing nothing, when the options do not fit the game.
    Result<> open(std::shared_ptr<const Program> program, const PlayerOptions& options);
    void stop();
    /// Plays and shows a frame that comes `seconds` after the last. The clock calls it; so may a test.
    void runFrame(double seconds);
    void setLeaveLabel(const QString& label) { m_host.label = label.toStdString(); }

    /// Null until a game has been opened.
    const World* world() const { return m_screens ? &m_screens->world() : nullptr; }
    /// Null during play.
    const Menu* menu() const { return m_screens && m_screens->menu() ? &*m_screens->menu() : nullptr; }
    const Mixer& mixer() const { return m_mixer; }
    const FrameStats& stats() const { return m_stats; }

Q_SIGNALS:
    void leaveRequested();
    /// The time of --quit-after has passed.
    void timeIsUp();

private:
    /// Runs the action, if a game is open, and then calls `syncWithScreens`.
    void act(const std::function<void(Screens&)>& action);
    /// Brings the sound, the clock and the painted menu up to date.
    void syncWithScreens();
    void updateMixer();
    void paintOver(QPainter& painter);
    QImage pictureOf(int picture);

    DesktopHost m_host{*this};
    std::shared_ptr<const Program> m_program;
    PlayerOptions m_options;
    std::unique_ptr<Screens> m_screens;
    /// False from `stop` until the next `open`.
    bool m_isOpen = false;
    std::map<int, QImage> m_pictures;
    Mixer m_mixer;
    FrameClock m_clock;
    FrameStats m_stats;
};

} // namespace brickloop
