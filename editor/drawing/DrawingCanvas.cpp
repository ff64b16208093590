#include "editor/drawing/DrawingCanvas.h"

#include "editor/widgets/Colors.h"
#include "editor/widgets/Icons.h"
#include "gamecore/draw/Grouping.h"
#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/Stills.h"

#include <QPainter>

namespace brickloop {

namespace {

/// A part with no more opacity than this counts as unseen.
constexpr double unseenOpacity = 0.05;

struct PartHit {
    std::string name;
    bool isSeen = false;
};

/// Later parts lie in front and replace `best`, but an unseen one never replaces one that is seen.
void findPartAt(const std::vector<Part>& parts, Vec2 point, double reach, double opacity, PartHit& best)
{
    for (const Part& part : parts) {
        const std::optional<Transform> toLocal = part.transform().inverse();
        if (!toLocal)
            continue;
        const Vec2 local = toLocal->map(point);
        const double localReach = reach * toLocal->xAxis.length();
        const double shown = part.visible ? opacity * part.opacity : 0;
        const QRectF tip = toQt(
            Rect::at(local).grown(localReach + (part.stroke.kind == Paint::Kind::None ? 0 : part.strokeWidth / 2)));
        const bool isHit = part.kind == Part::Kind::Text || part.kind == Part::Kind::Emitter
                               ? part.bounds().contains(local)
                               : outlineOf(part).intersects(tip);
        const bool isClipped = !part.clip.segments().empty() && !toQt(part.clip).contains(toQt(local));
        if (const bool isSeen = shown > unseenOpacity; isHit && !isClipped && (isSeen || !best.isSeen))
            best = {part.name, isSeen};
        if (!isClipped)
            findPartAt(part.children, local, localReach, shown, best);
    }
}

/// Emitters, and parts that have faded out or are hidden, can still be picked, so their outlines show.
void paintUnseenParts(QPainter& painter, const std::vector<Part>& parts, const QTransform& toPixels, double opacity)
{
    for (const Part& part : parts) {
        const QTransform inner = toQt(part.transform()) * toPixels;
        const double shown = part.visible ? opacity * part.opacity : 0;
        if (part.kind == Part::Kind::Emitter)
            painter.drawPolygon(inner.map(QPolygonF(toQt(part.bounds()))));
        else if (shown <= unseenOpacity)
            painter.drawPath(inner.map(part.clip.segments().empty() ? outlineOf(part) : toQt(part.clip)));
        if (shown > unseenOpacity || part.clip.segments().empty())
            paintUnseenParts(painter, part.children, inner, shown);
    }
}

} // namespace

Transform drawingTransform(const std::vector<Part>& parts, const Part& part)
{
    return parentTransform(parts, part.name) * part.transform();
}

Rect extentOfAll(std::vector<Part> parts)
{
    Part group;
    group.children = std::move(parts);
    return extentOf(group);
}

DrawingCanvas::DrawingCanvas(Document& document) : m_document(document)
{
    setAccessibleName(tr("Drawing canvas"));
    m_emitterPreviewTimer.setInterval(16);
    connect(&m_emitterPreviewTimer, &QTimer::timeout, this, &Canvas::invalidate);
    connect(&document, &Document::changed, this, &DrawingCanvas::follow);
    connect(&document, &Document::viewChanged, this, &Canvas::invalidate);
    connect(&document, &Document::wasReset, this, &Canvas::fit);
}

void DrawingCanvas::follow()
{
    const Selection& selection = m_document.selection();
    const auto before = std::exchange(m_shownStoryboard, {selection.drawing, selection.storyboard});
    // Within a drawing the view stays as it is, unless a storyboard's parts would fly out of it.
    const auto fliesOut = [&] {
        return staysFitted() &&
               !visibleArea().encloses(Stills().reach(m_document.game(), m_document.drawing(), selection.storyboard));
    };
    if (!m_document.isRestoring() && before != m_shownStoryboard &&
        (before.first != m_shownStoryboard.first || fliesOut()))
        fit();
    else
        invalidate();

    const bool previewsEmitter =
        selection.workspace == Workspace::Drawing && selection.storyboard < 0 &&
        std::ranges::any_of(
            selection.parts,
            [&](const std::string& name) {
                return findPart(m_document.drawing()->parts, name)->kind == Part::Kind::Emitter;
            });
    if (!previewsEmitter) {
        m_emitterPreviewTimer.stop();
    } else if (!m_emitterPreviewTimer.isActive()) {
        m_emitterPreviewClock.start();
        m_emitterPreviewTimer.start();
    }
}

std::optional<double> DrawingCanvas::emitterPreviewAge() const
{
    if (!m_emitterPreviewTimer.isActive())
        return std::nullopt;
    const double seconds = static_cast<double>(m_emitterPreviewClock.elapsed()) / 1000;
    bool streams = false;
    forEachPart(m_document.drawing()->parts, [&](const Part& part) { streams = streams || part.emitter->rate > 0; });
    return std::fmod(seconds, m_document.drawing()->particleSeconds() * (streams ? 4 : 1) + 0.3);
}

Rect DrawingCanvas::extent() const
{
    const Rect frame = m_document.drawing()->frame();
    // A storyboard needs room for its parts to fly into.
    const double room = std::max(frame.width(), frame.height()) * (m_document.storyboard() ? 0.6 : 0.15);
    return frame.grown(std::min(room, 80.0))
        .united(Stills().reach(m_document.game(), m_document.drawing(), m_document.selection().storyboard));
}

std::string DrawingCanvas::partAt(Vec2 point) const
{
    PartHit best;
    findPartAt(posed(), point, 2 / zoom(), 1, best);
    return best.name;
}

Vec2 DrawingCanvas::snapped(Vec2 point, const Pointer& pointer) const
{
    const double step = pointer.withControl() ? 0.01 : zoom() > 12 ? 0.5 : 1;
    return {roundToThousandths(std::round(point.x / step) * step),
            roundToThousandths(std::round(point.y / step) * step)};
}

void DrawingCanvas::paintScene(QPainter& painter)
{
    const Game& game = m_document.game();
    const Drawing& drawing = *m_document.drawing();
    // The level's colour is what the drawing will be seen on.
    QColor ground = toQt(m_document.level().background);
    ground.setAlpha(255);
    const QColor ink = isDarkBackground(ground) ? Qt::white : Qt::black;
    const auto faint = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
    painter.fillRect(rect(), ground);
    painter.fillRect(rect(), faint(14));
    painter.fillRect(toPixels().mapRect(toQt(drawing.frame())), faint(16));
    const QPointF middle = toPixel(drawing.frame().center());
    painter.setPen(faint(28));
    painter.drawLine(QLineF(middle.x(), 0, middle.x(), height()));
    painter.drawLine(QLineF(0, middle.y(), width(), middle.y()));

    painter.setPen(QPen(faint(120), 1, Qt::DotLine));
    paintUnseenParts(painter, posed(), toPixels(), 1);

    DrawList list{visibleArea()};
    const int storyboard = m_document.selection().storyboard;
    const auto addAt = [&](double time) {
        m_artist.addDrawing(list, game, m_document.drawing(), storyboard, {.times = {time}, .age = emitterPreviewAge()},
                            tintFor(game, drawing.name, m_document.selection().type()));
    };
    for (const int step : {-2, 2, -1, 1}) {
        constexpr Color past{255, 70, 70, 200};
        constexpr Color future{40, 215, 120, 200};
        const double time = m_document.view().playhead + step * onionSpacing;
        if (storyboard < 0 || onionSpacing == 0 || time < -1e-9 ||
            time > std::max(m_document.storyboard()->passLength(), secondsToShow(drawing, storyboard)) + 1e-9)
            continue;
        const std::size_t first = list.items.size();
        addAt(std::max(0.0, time));
        groupItems(list, first, 0.45 / std::abs(step), BlendMode::Normal, step < 0 ? past : future);
    }
    addAt(m_document.view().playhead);
    painter.setTransform(toPixels());
    m_renderer.paint(painter, list);
    painter.resetTransform();
    painter.setPen(QPen(faint(110), 1, Qt::DashLine));
    painter.drawRect(toPixels().mapRect(toQt(drawing.frame())));
}

void DrawingCanvas::paintOverlay(QPainter& painter)
{
    if (!m_document.isRecording())
        return;
    const QColor red(240, 72, 79);
    painter.setPen(QPen(red, 3));
    painter.drawRect(rect());
    const QString hint = editsNodes
                             ? tr("● Recording: moving a node sets a keyframe, and the outline morphs")
                             : tr("● Recording: moving, turning, sizing or colouring a part sets a keyframe at %1 s")
                                   .arg(toQt(formatNumber(m_document.view().playhead)));
    const QRect box = painter.boundingRect(rect().adjusted(12, 8, -12, 0), Qt::TextWordWrap, hint);
    // Red cannot be read on every level's colour.
    painter.fillRect(box.adjusted(-4, -2, 4, 2), QColor(14, 17, 30, 230));
    painter.drawText(box, Qt::TextWordWrap, hint);
}

} // namespace brickloop
