#include "editor/pixels/FrameStrip.h"

#include "editor/pixels/PixelPainting.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace brickloop {

namespace {
constexpr int stripPitch = 56;
}

FrameStrip::FrameStrip(PixelSession& session) : m_session(session)
{
    setAccessibleName(tr("Frames"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setFixedHeight(stripPitch + horizontalScrollBar()->sizeHint().height());
    horizontalScrollBar()->setSingleStep(stripPitch / 3);
    connect(&session, &PixelSession::changed, this, &FrameStrip::follow);
    connect(&session, &PixelSession::pictureChanged, viewport(), qOverload<>(&QWidget::update));
}

QRect FrameStrip::areaOf(int frame) const
{
    return {frame * stripPitch - horizontalScrollBar()->value(), 0, stripPitch, stripPitch};
}

int FrameStrip::frameAt(int x) const
{
    return std::clamp((x + horizontalScrollBar()->value()) / stripPitch, 0, std::max(0, m_session.frameCount() - 1));
}

void FrameStrip::follow()
{
    horizontalScrollBar()->setRange(0, std::max(0, m_session.frameCount() * stripPitch - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    scrollTo(m_session.frame());
}

void FrameStrip::scrollTo(int frame)
{
    QScrollBar& bar = *horizontalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), (frame + 1) * stripPitch - viewport()->width()), frame * stripPitch));
    viewport()->update();
}

void FrameStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (int frame = frameAt(0); frame <= frameAt(width()) && frame < m_session.frameCount(); ++frame) {
        const QRect cell = areaOf(frame);
        if (frame == m_session.frame())
            painter.fillRect(cell, palette().highlight());
        const QRect pictureArea = cell.adjusted(3, 3, -3, -3);
        const QImage picture = m_session.pictureOf(frame);
        paintCheckers(painter, pictureArea);
        paintPixels(painter, fitPixels(picture.size(), pictureArea), picture);
        const QString number = QString::number(frame);
        const QRect badge(pictureArea.topLeft(), painter.fontMetrics().size(0, number) + QSize(4, 0));
        painter.fillRect(badge, QColor(0, 0, 0, 140));
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, number);
    }
    if (m_destination >= 0 && m_destination != m_session.frame()) {
        const QRect cell = areaOf(m_destination);
        painter.fillRect(m_destination > m_session.frame() ? cell.right() - 1 : cell.left(), 0, 3, stripPitch,
                         palette().text());
    }
}

void FrameStrip::resizeEvent(QResizeEvent*)
{
    follow();
}

void FrameStrip::mousePressEvent(QMouseEvent* event)
{
    if (const int frame = frameAt(event->pos().x()); event->pos().x() <= areaOf(frame).right()) {
        m_destination = frame;
        m_session.showFrame(frame);
    }
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (m_destination < 0)
        return;
    m_destination = frameAt(event->pos().x());
    scrollTo(m_destination);
}

void FrameStrip::mouseReleaseEvent(QMouseEvent*)
{
    m_session.changeFrames(tr("Move frame"),
                           {FrameChange::Kind::Move, m_session.frame(), std::exchange(m_destination, -1)});
    viewport()->update();
}

void FrameStrip::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

} // namespace brickloop
