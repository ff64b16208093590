#include "editor/widgets/Canvas.h"

#include "gamecore/paint/Notice.h"
#include "gamecore/paint/Stills.h"

#include <QMouseEvent>
#include <QPainter>

namespace brickloop {

namespace {
constexpr double leastZoom = 0.001;
constexpr double mostZoom = 64;

/// In pixels of the screen. Below 1 the steps are 1/1.5, 1/2, 1/3 and so on; above it, 2, 3, 4, 6, 8, 12 and so on.
double nextPixelZoom(double zoom, bool isIn)
{
    double best = isIn ? std::numeric_limits<double>::infinity() : 0;
    for (int power = -12; power <= 10; ++power)
        for (const double step : {std::exp2(power), std::exp2(power) * (power < 0 ? 4.0 / 3 : power > 0 ? 1.5 : 1)})
            if (isIn ? step > zoom * 1.001 && step < best : step < zoom / 1.001 && step > best)
                best = step;
    return best;
}

} // namespace

std::optional<Vec2> directionOfArrowKey(int key)
{
    switch (key) {
    case Qt::Key_Left: return Vec2{-1, 0};
    case Qt::Key_Right: return Vec2{1, 0};
    case Qt::Key_Up: return Vec2{0, -1};
    case Qt::Key_Down: return Vec2{0, 1};
    default: return std::nullopt;
    }
}

Canvas::Canvas()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 120);
    m_retry.setSingleShot(true);
    m_retry.setInterval(PaintReport::retryMilliseconds);
    connect(&m_retry, &QTimer::timeout, this, &Canvas::invalidate);
}

void Canvas::setTool(Tool* tool)
{
    if (tool == m_tool)
        return;
    cancelGesture();
    m_tool = tool;
    unsetCursor();
    sendPointerToTool();
}

void Canvas::fit()
{
    fitTo(extent());
}

void Canvas::fitTo(const Rect& area)
{
    constexpr int margin = 16;
    m_zoom = std::clamp(scaleToFit(area, size().shrunkBy({margin, margin, margin, margin})), leastZoom, mostZoom);
    if (const double pixels = m_zoom * devicePixelRatioF(); pixels > 1 && showsPixelArt())
        m_zoom = std::floor(pixels) / devicePixelRatioF();
    centerOn(area.center());
    m_fitted = area;
}

void Canvas::centerOn(Vec2 point)
{
    moveView(QRectF(rect()).center() - toQt(point) * m_zoom);
}

double Canvas::steppedZoom(double steps) const
{
    if (!showsPixelArt())
        return m_zoom * std::pow(1.25, steps);
    double pixels = m_zoom * devicePixelRatioF();
    for (int step = 1; step <= std::abs(steps); ++step)
        pixels = nextPixelZoom(pixels, steps > 0);
    return pixels / devicePixelRatioF();
}

void Canvas::zoomAt(QPointF pixel, double zoom)
{
    const QPointF point = (pixel - m_offset) / m_zoom;
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    moveView(pixel - point * m_zoom);
}

void Canvas::moveView(QPointF offset)
{
    m_offset = {std::round(offset.x()), std::round(offset.y())};
    m_fitted.reset();
    invalidate();
    Q_EMIT viewMoved();
}

void Canvas::invalidate()
{
    m_stale = rect();
    update();
}

void Canvas::invalidateOnly(const Rect& area)
{
    // Outlines and smoothing reach a little further.
    constexpr int margin = 3;
    const QRectF pixels = toPixels().mapRect(toQt(area)).adjusted(-margin, -margin, margin, margin);
    // Only painting the whole scene tells whether the notice still holds.
    m_stale |= m_notice.isEmpty() ? (pixels & rect()).toAlignedRect() : rect();
    update();
}

bool Canvas::event(QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride && m_pointer.button != Qt::NoButton) {
        // No command may change the game under a gesture.
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && key->modifiers() == Qt::NoModifier) {
        Q_EMIT tabPressed();
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_isHovered = false;
        update();
    } else if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*)
{
    if (m_scene.size() != size() * devicePixelRatioF()) {
        m_scene = QPixmap(size() * devicePixelRatioF());
        m_scene.setDevicePixelRatio(devicePixelRatioF());
        m_stale = rect();
    }
    if (const QRect stale = std::exchange(m_stale, {}); !stale.isEmpty()) {
        QPainter scene(&m_scene);
        scene.setClipRect(stale);
        scene.fillRect(stale, palette().color(QPalette::Dark));
        PaintWatch watch;
        paintScene(scene);
        m_notice = toQt(watch.report.leftOut.text());
        if (watch.report.isPending && !m_retry.isActive())
            m_retry.start();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_scene);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paintOverlay(painter);
    painter.restore();
    if (m_tool && !m_isPanning)
        m_tool->paint(painter);
    paintNotice(painter, rect(), m_notice);
}

void Canvas::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fitTo(Rect(*m_fitted));
    else
        moveView(m_offset);
}

void Canvas::track(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    m_pixel = pixel;
    m_isHovered = true;
    m_pointer.at = fromQt((pixel - m_offset) / m_zoom);
    m_pointer.modifiers = modifiers;
    m_pointer.hasDragged = m_pointer.button != Qt::NoButton &&
                           (m_pointer.hasDragged || (m_pointer.at - m_pointer.start).length() * m_zoom > 3);
}

void Canvas::sendPointerToTool()
{
    if (m_tool && m_pointer.button != Qt::NoButton)
        m_tool->drag(m_pointer);
    else if (m_tool && m_isHovered && !m_isSpaceHeld)
        m_tool->hover(m_pointer);
    update();
}

void Canvas::cancelGesture()
{
    m_pointer.button = Qt::NoButton;
    if (m_tool)
        m_tool->cancel();
    update();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_pointer.button != Qt::NoButton || m_isPanning)
        return;
    track(event->position(), event->modifiers());
    m_isPanning = event->button() == Qt::MiddleButton || m_isSpaceHeld;
    if (m_isPanning) {
        setCursor(Qt::ClosedHandCursor);
        return;
    }
    if (!m_tool || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_pointer.button = event->button();
    m_pointer.start = m_pointer.at;
    if (event->type() == QEvent::MouseButtonDblClick)
        m_tool->doubleClick(m_pointer);
    else
        m_tool->press(m_pointer);
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isPanning)
        moveView(m_offset + event->position() - m_pixel);
    track(event->position(), event->modifiers());
    if (!m_isPanning)
        sendPointerToTool();
    Q_EMIT pointerMoved();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_isPanning, false))
        unsetCursor();
    if (event->button() != m_pointer.button)
        return;
    if (event->position() != m_pixel)
        mouseMoveEvent(event);
    const Pointer released = m_pointer;
    m_pointer.button = Qt::NoButton;
    m_tool->release(released);
    sendPointerToTool();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPointF delta = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double steps = m_wheelSteps + event->angleDelta().y() / 120.0;
        m_wheelSteps = showsPixelArt() ? steps - std::trunc(steps) : 0;
        zoomAt(event->position(), steppedZoom(steps));
    } else {
        moveView(m_offset + (event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta));
    }
    track(event->position(), event->modifiers());
    sendPointerToTool();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{

    const bool isPressed = m_pointer.button != Qt::NoButton;
    if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control) {
        m_pointer.modifiers.setFlag(event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier);
        sendPointerToTool();
    } else if (isPressed) {
        if (event->key() == Qt::Key_Escape)
            cancelGesture();
    } else if (m_tool && m_tool->takeKey(event->key())) {
        update();
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT escaped();
    } else if (const std::optional<Vec2> direction = directionOfArrowKey(event->key())) {
        Q_EMIT nudged(*direction, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        unsetCursor();
    } else if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control) {
        m_pointer.modifiers.setFlag(event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, false);
        // Letting go of the key a moment before the button must not change the result.
        if (m_pointer.button == Qt::NoButton)
            sendPointerToTool();
    }
}

void Canvas::focusOutEvent(QFocusEvent*)
{
    m_isSpaceHeld = false;
    m_isPanning = false;
    if (m_pointer.button != Qt::NoButton)
        cancelGesture();
}

} // namespace brickloop
