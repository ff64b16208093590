#include "player/runtime/GameView.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/Notice.h"
#include "gamecore/paint/QtTypes.h"
#include "player/runtime/Gamepads.h"

#include <QGraphicsItem>
#include <QKeyEvent>

namespace brickloop {

/// The whole frame as one item: an item for each sprite is several times slower.
class GameView::FrameItem : public QGraphicsItem {
public:
    void setFrame(DrawList frame)
    {
        if (frame.area != m_frame.area)
            prepareGeometryChange();
        m_frame = std::move(frame);
    }

    const PaintReport& report() const { return m_renderer.report(); }
    bool isPixelArt() const { return m_frame.isPixelArt; }
    QRectF boundingRect() const override { return toQt(m_frame.area); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override
    {
        painter->setClipRect(boundingRect());
        m_renderer.paintFrame(*painter, m_frame);
    }

private:
    DrawList m_frame;
    Renderer m_renderer;
};

GameView::GameView(QWidget* parent) : QGraphicsView(parent), m_item(new FrameItem)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_item);
    setViewportUpdateMode(FullViewportUpdate);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Game"));
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    m_time.start();
    m_retry.setSingleShot(true);
    m_retry.setInterval(PaintReport::retryMilliseconds);
    connect(&m_retry, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&Gamepads::shared(), &Gamepads::polled, this, &GameView::handlePad);
    connect(&Gamepads::shared(), &Gamepads::removed, this, [this](int id) { m_devices.removePad(id); });
}

void GameView::present(DrawList frame, std::function<void()> beforeShowing)
{
    // Not sceneRect(): until that has been set, it grows with the item by itself.
    const QRectF before = m_item->boundingRect();
    m_item->setFrame(std::move(frame));
    if (m_item->boundingRect() != before)
        setSceneRect(m_item->boundingRect());
    // Each time, since the window may have moved to a screen of another density.
    fit();
    m_recentFrames.push_back(m_time.elapsed());
    while (m_recentFrames.front() <= m_recentFrames.back() - 1000)
        m_recentFrames.pop_front();
    m_beforeShowing = std::move(beforeShowing);
    viewport()->repaint();
    m_beforeShowing = nullptr;
}

QString GameView::notice() const
{
    const LeftOut& leftOut = m_item->report().leftOut;
    return toQt(reportsLimits ? leftOut.text() : leftOut.only(LeftOut::Cause::Image).text());
}

void GameView::fit()
{
    if (sceneRect().isEmpty())
        return;
    const double density = devicePixelRatioF();
    const Vec2 window = Vec2{1.0 * viewport()->width(), 1.0 * viewport()->height()} * density;
    const double scale = scaleInWindow(fromQt(sceneRect()).size(), window, m_item->isPixelArt()) / density;
    if (scale != transform().m11())
        setTransform(QTransform::fromScale(scale, scale));
}

QSize GameView::windowSizeWithin(QSize screen) const
{
    const QSizeF view = sceneRect().size();
    if (!m_item->isPixelArt() && (view.width() >= 640 || view.height() >= 480))
        return view.toSize().boundedTo(screen);
    // The rest is for the window's frame.
    constexpr double share = 0.9;
    const double density = devicePixelRatioF();
    const Vec2 room = Vec2{1.0 * screen.width(), 1.0 * screen.height()} * (share * density);
    const QSizeF size = view * std::max(1.0, scaleInWindow(fromQt(sceneRect()).size(), room, true)) / density;
    return QSize(qCeil(size.width()), qCeil(size.height())).boundedTo(screen);
}

void GameView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fit();
}

void GameView::drawBackground(QPainter* painter, const QRectF&)
{
    painter->save();
    painter->resetTransform();
    for (const QRect& bar : QRegion(viewport()->rect()) -
                                viewportTransform().mapRect(m_item->boundingRect()).toRect().adjusted(1, 1, -1, -1))
        painter->fillRect(bar, Qt::black);
    painter->restore();
}

void GameView::drawForeground(QPainter* painter, const QRectF&)
{
    painter->setRenderHint(QPainter::Antialiasing);
    if (overlay) {
        painter->save();
        overlay(*painter);
        painter->restore();
    }
    if (const std::optional<Vec2> stickCursor = m_devices.stickCursor()) {
        painter->setPen(QPen(QColor(255, 255, 255, 150), 2));
        painter->drawEllipse(toQt(*stickCursor), 6, 6);
    }
    if (m_showsRate) {
        painter->resetTransform();
        const QRect box(8, viewport()->height() - 34, 78, 26);
        painter->fillRect(box, QColor(0, 0, 0, 190));
        painter->setPen(QColor(140, 255, 170));
        painter->setFont(bundledFont(15, true));
        painter->drawText(box, Qt::AlignCenter, tr("%1 fps").arg(m_recentFrames.size()));
    }
    paintNotice(*painter, viewport()->rect(), notice());
    if (m_item->report().isPending)
        m_retry.start();
    else
        m_retry.stop();
    m_hasShown = true;
    if (m_beforeShowing)
        m_beforeShowing();
}

bool GameView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !grabsKeys)
        return QGraphicsView::event(event);
    // No game can use a function key, so those stay the window's.
    const int key = static_cast<QKeyEvent*>(event)->key();
    event->setAccepted(key < Qt::Key_F1 || key > Qt::Key_F12);
    return true;
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    const auto [name, typed, isRepeat] = m_keyboard.press(*event);
    m_devices.lastUsedKind = Devices::Kind::Keyboard;
    m_devices.set(name, true);
    if (isRepeat)
        return;
    if (event->key() == Qt::Key_F3) {
        m_showsRate = !m_showsRate;
        viewport()->update();
    }
    Q_EMIT keyPressed(event->key());
    Q_EMIT pressed(name, typed);
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    m_devices.set(m_keyboard.release(*event), false);
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_devices.lastUsedKind = Devices::Kind::Keyboard;
    m_devices.set(buttonName(event->button()), true);
    Q_EMIT pressed(buttonName(event->button()), {});
    if (event->button() == Qt::LeftButton)
        Q_EMIT clicked(toGame(event->position()));
}

void GameView::mouseReleaseEvent(QMouseEvent* event)
{
    m_devices.set(buttonName(event->button()), false);
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    m_devices.movePointer(fromQt(toGame(event->position())));
    Q_EMIT pointerMoved(toGame(event->position()));
}

void GameView::focusOutEvent(QFocusEvent* event)
{
    QGraphicsView::focusOutEvent(event);
    m_devices.releaseAll();
    m_keyboard.releaseAll();
    Q_EMIT focusLost();
}

void GameView::handlePad(int id, PadState state, double seconds)
{
    // Pads are tracked without the focus too, so that a button held while the focus arrives is not a press.
    state.stick = hasFocus() ? state.stick : Vec2();
    const Names buttons = m_devices.setPad(id, state, seconds);
    if (!hasFocus())
        m_devices.releaseAll();
    else
        for (const std::string& button : buttons)
            Q_EMIT pressed(button, {});
}

} // namespace brickloop
