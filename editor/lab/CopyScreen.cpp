#include "editor/lab/CopyScreen.h"

#include "editor/lab/CopyStyle.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

#include <QPainter>

namespace brickloop {

CopyScreen::CopyScreen(int index, QWidget* parent) : QWidget(parent), m_index(index)
{
    setAccessibleName(tr("Screen of copy %1").arg(copyLetter(index)));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CopyScreen::display(const LabCopy& copy, const QString& scoreFormat)
{
    const World& world = copy.world();
    m_frame = m_artist.drawWorld(copy.program(), world, copy.blend());
    m_frame.background.alpha = 255;
    collectDots(copy);
    m_ending = !world.fault.empty()             ? toQt(world.fault)
               : world.outcome == Outcome::Won  ? tr("Won")
               : world.outcome == Outcome::Lost ? tr("Lost")
               : copy.isFinished()              ? tr("End of the recorded input")
                                                : QString();
    const double points = scoreFormat.isEmpty() ? -1 : world.variables.at(0).number();
    m_score = points < 0 ? QString() : scoreFormat.arg(points);
    setAccessibleDescription(m_ending.isEmpty() ? m_score : m_ending);
    update();
}

void CopyScreen::collectDots(const LabCopy& copy)
{
    constexpr std::size_t mostDots = 400;
    const Camera& camera = copy.world().camera;
    const Vec2 middle = copy.program().game.viewSize() / 2;
    const Vec2 center = blend(camera.previousPosition, camera.position, copy.blend()) + middle;
    const double zoom = std::lerp(camera.previousZoom, camera.zoom, copy.blend());
    m_dots.clear();
    // Dots that would cover each other are left out, so that a slow sprite's trail reaches as far as a fast one's.
    std::vector<Vec2> latest = copy.lastFrame().traced;
    for (auto frame = copy.frames().rbegin(); frame != copy.frames().rend() && m_dots.size() < mostDots; ++frame) {
        for (std::size_t sprite = 0; sprite < std::min(latest.size(), frame->traced.size()); ++sprite) {
            if ((frame->traced[sprite] - latest[sprite]).length() * zoom < 1.5)
                continue;
            latest[sprite] = frame->traced[sprite];
            m_dots.push_back((latest[sprite] - center) * zoom + middle);
        }
    }
}

void CopyScreen::paintDots(QPainter& painter, const QTransform& toScreen) const
{
    // Stamping one image is several times faster than filling each circle.
    const double size = std::max(5.0, toScreen.mapRect(toQt(m_frame.area)).width() / 64);
    QImage dot(24, 24, QImage::Format_ARGB32_Premultiplied);
    dot.fill(Qt::transparent);
    QPainter stamp(&dot);
    stamp.setRenderHint(QPainter::Antialiasing);
    stamp.setPen(Qt::NoPen);
    stamp.setBrush(copyColor(m_index, isDarkBackground(toQt(m_frame.background))));
    stamp.drawEllipse(dot.rect());
    stamp.end();
    const int pixels = qRound(size * devicePixelRatioF());
    dot = dot.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    dot.setDevicePixelRatio(devicePixelRatioF());
    for (const Vec2 place : m_dots)
        painter.drawImage(toScreen.map(toQt(place)) - QPointF(size, size) / 2, dot);
}

void CopyScreen::paintScore(QPainter& painter, const QRect& box) const
{
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(std::max(8, box.height() / 11));
    painter.save();
    painter.setFont(large);
    painter.setPen(Qt::white);
    painter.drawText(box.adjusted(8, box.height() / 60, -8, 0), int{Qt::AlignRight} | Qt::TextWordWrap, m_score);
    painter.restore();
}

void CopyScreen::paintEvent(QPaintEvent*)
{
    const double scale = scaleToFit(m_frame.area, size());
    QRect box(QPoint(), (toQt(m_frame.area).size() * scale).toSize());
    box.moveCenter(rect().center());
    const QTransform toScreen = QTransform::fromTranslate(box.left(), box.top()).scale(scale, scale);

    QPainter painter(this);
    painter.setClipRect(box);
    painter.fillRect(box, toQt(m_frame.background));
    painter.setTransform(toScreen);
    m_renderer.paint(painter, m_frame);
    painter.resetTransform();
    paintDots(painter, toScreen);
    paintScore(painter, box);
    if (m_ending.isEmpty())
        return;
    constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap;
    const QRect words = painter.boundingRect(box.adjusted(12, 0, -12, 0), flags, m_ending);
    painter.fillRect(words.adjusted(-10, -6, 10, 6), QColor(0, 0, 0, 200));
    painter.setPen(Qt::white);
    painter.drawText(words, flags, m_ending);
}

} // namespace brickloop
