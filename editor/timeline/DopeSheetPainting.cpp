#include "editor/document/KeyEdits.h"
#include "editor/timeline/DopeSheet.h"
#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr QRgb keyColor = 0xf2b33d;
constexpr QRgb playheadColor = 0xf0484f;

/// A diamond for linear easing, a square for discrete, and a disc for any other.
void paintKey(QPainter& painter, QPointF at, Easing easing, double radius)
{
    if (easing == Easing::Linear)
        painter.drawPolygon(QPolygonF(
            {at - QPointF(radius, 0), at - QPointF(0, radius), at + QPointF(radius, 0), at + QPointF(0, radius)}));
    else if (easing == Easing::Discrete)
        painter.drawRect(QRectF(at - QPointF(radius, radius) * 0.7, at + QPointF(radius, radius) * 0.7));
    else
        painter.drawEllipse(at, radius * 0.8, radius * 0.8);
}

QString labelOf(const Cue& cue)
{
    QStringList words{toQt(cue.sound), cue.shake > 0 ? DopeSheet::tr("shake", "of the camera") : QString(),
                      cue.freeze > 0 ? DopeSheet::tr("freeze", "of the game") : QString()};
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace

void DopeSheet::paintLane(QPainter& painter, int index) const
{
    const Lane& lane = m_lanes[index];
    const Storyboard& storyboard = *m_document.storyboard();
    const double y = yOf(index);
    const QRectF row(0, y - laneHeight / 2.0, viewport()->width(), laneHeight);
    QColor wash =
        palette().color(contains(m_document.selection().parts, lane.part) ? QPalette::Highlight : QPalette::Mid);
    wash.setAlpha(lane.isPart ? 80 : contains(m_document.selection().parts, lane.part) ? 30 : 0);
    painter.setClipRect(viewport()->rect());
    painter.fillRect(row.adjusted(0, 0, 0, -1), wash);
    const double indent = 18 + 10.0 * lane.depth;
    painter.setPen(palette().color(lane.isPart ? QPalette::Text : QPalette::PlaceholderText));
    painter.drawText(row.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(lane.label, Qt::ElideRight, labelWidth - static_cast<int>(indent) - 4));
    if (const QPointF arrow(indent - 8, y); lane.isPart && !lane.tracks.empty())
        painter.drawPolyline(isCollapsed(lane.part)
                                 ? QPolygonF({arrow + QPointF(-2, -4), arrow + QPointF(2, 0), arrow + QPointF(-2, 4)})
                                 : QPolygonF({arrow + QPointF(-4, -2), arrow + QPointF(0, 2), arrow + QPointF(4, -2)}));

    painter.setClipRect(viewport()->rect().adjusted(labelWidth, 0, 0, 0));
    const bool isTrack = !lane.isPart && !lane.part.empty();
    if (isTrack) {
        const Track& track = storyboard.tracks[lane.tracks.front()];
        painter.fillRect(QRectF(QPointF(xOf(passTimeOf(track, 0)), y - 1),
                                QPointF(xOf(passTimeOf(track, track.lastKeyTime())), y + 1)),
                         QColor(222, 152, 30, 120));
    }
    const std::vector<KeyId> keys = keysOf(lane);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        const QPointF at(xOf(passTimeOf(storyboard, keys[place])), y);
        const bool isSelected = m_document.selection().keys.contains(keys[place]);
        painter.setPen(QPen(isSelected ? palette().color(QPalette::Text) : QColor(0, 0, 0, 150), isSelected ? 1.5 : 1));
        painter.setBrush(isSelected    ? QColor(selectionColor)
                         : lane.isPart ? palette().color(QPalette::PlaceholderText)
                                       : QColor(keyColor));
        paintKey(painter, at, isTrack ? storyboard.tracks[lane.tracks.front()].keys[place].easing : Easing::Linear, 6);
        painter.setPen(palette().color(QPalette::Text));
        if (lane.part.empty())
            painter.drawText(at + QPointF(10, 4), labelOf(storyboard.cues[place]));
    }
}

void DopeSheet::paintRuler(QPainter& painter) const
{
    const double fine = rulerStep() / 5;
    painter.setClipRect(viewport()->rect());
    painter.fillRect(0, 0, viewport()->width(), rulerHeight, palette().window());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRect(10, 0, labelWidth, rulerHeight), Qt::AlignVCenter,
                     tr("%1 s").arg(m_document.view().playhead, 0, 'f', 2));
    painter.setClipRect(viewport()->rect().adjusted(labelWidth, 0, 0, 0));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int mark = std::max(0, static_cast<int>(timeAt(labelWidth) / fine) - 5);
         xOf(mark * fine) < viewport()->width(); ++mark) {
        const double x = std::round(xOf(mark * fine)) + 0.5;
        painter.drawLine(QLineF(x, rulerHeight - (mark % 5 == 0 ? 14 : 6), x, rulerHeight));
        if (mark % 5 == 0)
            painter.drawText(QPointF(x + 3, 15), toQt(formatNumber(mark * fine, 3)));
    }
    if (const std::set<KeyId>& keys = m_document.selection().keys; !keys.empty()) {
        if (const auto [first, last] = spanOf(*m_document.storyboard(), keys); first < last) {
            painter.fillRect(QRectF(QPointF(xOf(first), stretchGripY - 2), QPointF(xOf(last), stretchGripY + 2)),
                             QColor(selectionColor));
            paintGrip(painter, {xOf(first), stretchGripY});
            paintGrip(painter, {xOf(last), stretchGripY});
        }
    }
    const double x = xOf(m_document.view().playhead);
    painter.setPen(QPen(QColor(playheadColor), 1.5));
    painter.setBrush(QColor(playheadColor));
    painter.drawLine(QLineF(x, 0, x, viewport()->height()));
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 7}}));
}

void DopeSheet::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (!m_document.storyboard()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This is the drawing at rest.\nTo animate it, choose a storyboard or add one, move the "
                            "playhead, and change a part."));
        return;
    }
    painter.fillRect(QRectF(QPointF(std::max<double>(labelWidth, xOf(length())), 0), viewport()->rect().bottomRight())
                         .intersected(viewport()->rect()),
                     palette().alternateBase());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        if (yOf(lane) > 0 && yOf(lane) < viewport()->height() + laneHeight)
            paintLane(painter, lane);
    if (m_gesture == Gesture::Marquee && m_hasDragged)
        paintMarquee(painter, QRectF(m_pressedAt, m_pointer).normalized());
    paintRuler(painter);
}

} // namespace brickloop
