#include "editor/pixels/FramePreview.h"

#include "editor/pixels/PixelPainting.h"
#include "editor/widgets/Icons.h"

namespace brickloop {

FramePreview::FramePreview(std::function<QImage(int)> pictureOf) : m_pictureOf(std::move(pictureOf))
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(100, 72);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { showStep((m_step + 1) % m_steps.size()); });
}

void FramePreview::play(const FrameSteps& steps)
{
    if (std::exchange(m_steps, steps) != steps)
        showStep(0);
    update();
}

void FramePreview::setTiled(bool isTiled)
{
    m_isTiled = isTiled;
    update();
}

void FramePreview::showStep(std::size_t step)
{
    m_step = step;
    if (m_steps.size() > 1)
        m_timer.start(qRound(1000 * std::clamp(m_steps[step].seconds, 0.008, longestStoryboard)));
    else
        m_timer.stop();
    update();
}

void FramePreview::paintEvent(QPaintEvent*)
{
    constexpr int mostZoom = 4;
    QPainter painter(this);
    painter.fillRect(rect(), QColor(artBackdropColor));
    const QImage picture = m_steps.empty() ? QImage() : m_pictureOf(shownFrame());
    if (picture.isNull())
        return;
    QRect room({}, (picture.size() * mostZoom).boundedTo(m_isTiled ? size() / 2 : size()));
    room.moveCenter(rect().center());
    const QRect area = fitPixels(picture.size(), room);
    if (!m_isTiled) {
        paintPixels(painter, area, picture);
        return;
    }
    painter.setBrushOrigin(area.topLeft());
    painter.fillRect(rect(), QBrush(picture.scaled(area.size())));
}

} // namespace brickloop
