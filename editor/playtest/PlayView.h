#pragma once

#include "editor/playtest/Overlays.h"
#include "editor/playtest/PlayTest.h"
#include "editor/widgets/WorkspaceView.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/storage/PixelArt.h"

class QCheckBox;
class QLabel;

namespace brickloop {

class GameView;

/// The embedded player, with the controls of the time machine.
class PlayView : public WorkspaceView {
    Q_OBJECT
public:
    PlayView(Document& document, PlayTest& test);

    /// Checked while the loop's panel is wanted. Stepping within a tick and stopping at a breakpoint check it.
    QAction* loopToggle() const { return m_loop; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTimeRow();
    void addTimeCommands();
    void addLoopToggle();
    void addOverlayCommands();
    void updateRoutesToggle();
    void showMode();
    /// Tells the user what can be done now. There must be a play-test.
    QString hint() const;
    void redraw();
    void paintOverGame(QPainter& painter) const;
    void askToKeepReplay();
    void askToExportAsGif();

    PlayTest& m_test;
    GameView* m_view;
    QLabel* m_clock;
    QLabel* m_notice;
    QCheckBox* m_seed;
    QAction* m_routes = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_loop = nullptr;
    Overlays m_overlays;
    Artist m_artist{isPixelArt};
};

} // namespace brickloop
