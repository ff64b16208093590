#pragma once

#include "gamecore/paint/Renderer.h"
#include "gamecore/screens/Devices.h"
#include "player/runtime/Keyboard.h"

#include <QElapsedTimer>
#include <QGraphicsView>
#include <QTimer>

#include <deque>

namespace brickloop {

/// Shows a game's frames, scaled to fit, and collects its input. F3 shows the frame rate.
class GameView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GameView(QWidget* parent = nullptr);

    /// Paints at once. `beforeShowing` is called when the pixels are ready, just before they go to the screen.
    void present(DrawList frame, std::function<void()> beforeShowing = {});
    /// False until the window has come up and been painted.
    bool hasShown() const { return m_hasShown; }
    /// What is left out of the frame. It shows across the top.
    QString notice() const;
    /// For a window that shows the frame: a small game, or pixel art, is enlarged by a whole number.
    QSize windowSizeWithin(QSize screen) const;
    Devices& devices() { return m_devices; }
    /// A point of the viewport in the game's view, and the reverse.
    QPointF toGame(QPointF point) const { return viewportTransform().inverted().map(point); }
    QPoint fromGame(QPointF point) const { return viewportTransform().map(point).toPoint(); }

    /// Paints over each frame, in the coordinates of the game's view.
    std::function<void(QPainter&)> overlay;
    /// While true, no key reaches the window's shortcuts.
    bool grabsKeys = true;
    /// Whether `notice` also names the drawing limits that were hit, as designers need. Missing images always show.
    bool reportsLimits = false;

Q_SIGNALS:
    /// Not for repeats.
    void keyPressed(int key);
    /// A key, a mouse button or a gamepad button, as Screens takes it.
    void pressed(const std::string& name, const std::string& typed);
    void pointerMoved(QPointF place);
    void clicked(QPointF place);
    void focusLost();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent*) override {}
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override { return !grabsKeys && QGraphicsView::focusNextPrevChild(next); }
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    class FrameItem;

    void fit();
    void handlePad(int id, PadState state, double seconds);

    FrameItem* m_item;
    Devices m_devices;
    Keyboard m_keyboard;
    QElapsedTimer m_time;
    /// Paints a paused frame again when its images are ready.
    QTimer m_retry;
    /// When the frames of the last second were presented.
    std::deque<qint64> m_recentFrames;
    std::function<void()> m_beforeShowing;
    bool m_hasShown = false;
    bool m_showsRate = false;
};

} // namespace brickloop
