#pragma once

#include "editor/timeline/DopeSheet.h"
#include "editor/widgets/WorkspaceView.h"
#include "player/runtime/FrameClock.h"
#include "player/runtime/Mixer.h"

class QComboBox;

namespace brickloop {

/// The dope sheet with its storyboard chooser, record mode and playback.
class Timeline : public WorkspaceView {
    Q_OBJECT
public:
    explicit Timeline(Document& document);

    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;
    void selectAll() override;

protected:
    void hideEvent(QHideEvent*) override { setPlaying(false); }

private:
    void addStoryboardCommands();
    void addPlaybackCommands();
    void addKeyCommands();
    void addRowCommands();
    void follow();
    void setPlaying(bool isPlaying);
    void advancePlayback(double seconds);
    void offerCue();

    DopeSheet* m_sheet;
    QComboBox* m_storyboards;
    QComboBox* m_speed;
    QAction* m_record = nullptr;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_animateFrames = nullptr;
    QList<QAction*> m_storyboardCommands;
    FrameClock m_clock;
    Mixer m_mixer;
    /// Since the storyboard was started.
    double m_playedSeconds = 0;
};

} // namespace brickloop
