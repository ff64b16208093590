#pragma once

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/PixelArt.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace brickloop {

/// The mouse, in the scene's coordinates.
struct Pointer {
    Vec2 at;
    /// Where the button went down.
    Vec2 start;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    /// The pointer has moved too far since the press for that to be a click.
    bool hasDragged = false;

    bool withShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool withControl() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// One step to the left, right, up or down. Nothing for any other key.
std::optional<Vec2> directionOfArrowKey(int key);

/// What the mouse does on a canvas.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void hover(const Pointer&) {}
    virtual void press(const Pointer&) {}
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// True when the tool used the key.
    virtual bool takeKey(int /*key*/) { return false; }
    /// Drops whatever is half done.
    virtual void cancel() {}
    /// In pixels of the canvas.
    virtual void paint(QPainter&) {}
};

/// A scene to pan and zoom, worked on by one tool at a time.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas();

    /// The canvas does not own the tool, which may be null.
    void setTool(Tool* tool);
    double zoom() const { return m_zoom; }
    void setZoom(double zoom) { zoomAt(QRectF(rect()).center(), zoom); }
    /// In by so many steps, or out below 0.
    void zoomBy(int steps) { setZoom(steppedZoom(steps)); }
    /// Shows the whole extent, and goes on doing so through resizes until the user pans or zooms.
    void fit();
    bool staysFitted() const { return m_fitted.has_value(); }
    void centerOn(Vec2 point);
    QTransform toPixels() const { return {m_zoom, 0, 0, m_zoom, m_offset.x(), m_offset.y()}; }
    QPointF toPixel(Vec2 point) const { return toPixels().map(toQt(point)); }
    Rect visibleArea() const { return fromQt(toPixels().inverted().mapRect(QRectF(rect()))); }
    /// Nothing while the pointer is elsewhere.
    std::optional<Pointer> pointer() const
    {
        return m_isHovered || m_pointer.button != Qt::NoButton ? std::optional(m_pointer) : std::nullopt;
    }
    /// Call it when the scene has changed. `update` alone repaints only what lies over it.
    void invalidate();
    /// The same when nothing outside an area of the scene has changed.
    void invalidateOnly(const Rect& area);
    /// What a limit or a damaged image keeps out of the scene. It shows across the top.
    const QString& notice() const { return m_notice; }

Q_SIGNALS:
    void viewMoved();
    void pointerMoved();
    void nudged(brickloop::Vec2 direction, bool isFar);
    /// Esc, with nothing to cancel.
    void escaped();
    void tabPressed();

protected:
    virtual Rect extent() const = 0;
    /// Fitting and zooming then enlarge only by whole numbers of the screen's pixels.
    virtual bool showsPixelArt() const { return false; }
    /// Both in pixels of the canvas. The first painter is clipped to what is stale.
    virtual void paintScene(QPainter& painter) = 0;
    virtual void paintOverlay(QPainter&) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitTo(const Rect& area);
    double steppedZoom(double steps) const;
    void zoomAt(QPointF pixel, double zoom);
    void moveView(QPointF offset);
    void track(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void sendPointerToTool();
    void cancelGesture();

    Tool* m_tool = nullptr;
    double m_zoom = 1;
    /// What a touchpad has turned towards the next whole step of zoom.
    double m_wheelSteps = 0;
    QPointF m_offset;
    /// What a resize keeps in view.
    std::optional<Rect> m_fitted;
    Pointer m_pointer;
    QPointF m_pixel;
    bool m_isHovered = false;
    bool m_isSpaceHeld = false;
    bool m_isPanning = false;
    QPixmap m_scene;
    /// The pixels of the canvas where `m_scene` is out of date.
    QRect m_stale;
    QString m_notice;
    /// Runs while images are being got ready on other threads.
    QTimer m_retry;
};

} // namespace brickloop
