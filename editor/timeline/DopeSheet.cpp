#include "editor/timeline/DopeSheet.h"

#include "editor/document/KeyEdits.h"
#include "editor/document/PartEdits.h"
#include "gamecore/paint/QtTypes.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace brickloop {

namespace {

constexpr double leftPadding = 12;
constexpr double grabReach = 6;

QString labelOfTrack(const Track& track)
{
    const Field* property = findField<Part>(track.property);
    return toQt(property ? property->label() : track.property);
}

} // namespace

double shownLength(const Drawing& drawing, const Storyboard& storyboard)
{
    const double overrun = storyboard.isEndless() ? 0 : drawing.effectSeconds(storyboard) - storyboard.playingSeconds();
    return storyboard.passLength() + overrun * storyboard.timing.speed;
}

DopeSheet::DopeSheet(Document& document) : m_document(document), m_ruler(new QWidget(viewport()))
{
    setAccessibleName(tr("Keyframes"));
    m_ruler->setAccessibleName(tr("Ruler"));
    m_ruler->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(rulerHeight + 2 * laneHeight);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(laneHeight);
    connect(&document, &Document::changed, this, &DopeSheet::follow);
    connect(&document, &Document::viewChanged, viewport(), qOverload<>(&QWidget::update));
}

void DopeSheet::addLanes(const std::vector<Part>& parts, int depth)
{
    const std::vector<Track>& tracks = m_document.storyboard()->tracks;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        Lane own{toQt(part->name), part->name, {}, depth, true};
        for (int index = 0; index < std::ssize(tracks); ++index)
            if (tracks[index].part == part->name)
                own.tracks.push_back(index);
        const bool isShown =
            !m_showsAnimatedOnly || !own.tracks.empty() || contains(m_document.selection().parts, part->name);
        if (isShown)
            m_lanes.push_back(own);
        if (!isCollapsed(part->name))
            for (const int index : own.tracks)
                m_lanes.push_back({labelOfTrack(tracks[index]), part->name, {index}, depth + 1});
        addLanes(part->children, depth + (isShown ? 1 : 0));
    }
}

void DopeSheet::listLanes()
{
    m_lanes.clear();
    if (!m_document.storyboard())
        return;
    m_lanes.push_back({tr("Sounds and cues"), {}, {KeyId::cues}});
    addLanes(m_document.drawing()->parts, 0);
}

void DopeSheet::showAnimatedOnly(bool isOn)
{
    m_showsAnimatedOnly = isOn;
    follow();
}

void DopeSheet::collapseAll(bool isCollapsed)
{
    m_collapsesAll = isCollapsed;
    m_toggled.clear();
    follow();
}

void DopeSheet::follow()
{
    const Selection& selection = m_document.selection();
    listLanes();
    if (std::exchange(m_shownStoryboard, {selection.drawing, selection.storyboard}) != m_shownStoryboard &&
        !m_document.isRestoring()) {
        constexpr std::size_t manyLanes = 20;
        m_toggled.clear();
        m_showsAnimatedOnly = m_collapsesAll = false;
        listLanes();
        m_showsAnimatedOnly = m_collapsesAll = m_lanes.size() > manyLanes && !m_document.storyboard()->tracks.empty();
        listLanes();
        Q_EMIT opened(m_collapsesAll);
        fitTime();
        verticalScrollBar()->setValue(0);
    }
    updateScrollBars();
    if (std::exchange(m_shownParts, selection.parts) != m_shownParts && m_shownParts.size() == 1 && !hasFocus())
        if (const auto lane = std::ranges::find(m_lanes, m_shownParts.front(), &Lane::part); lane != m_lanes.end())
            if (const int index = static_cast<int>(lane - m_lanes.begin());
                yOf(index) < rulerHeight || yOf(index + static_cast<int>(lane->tracks.size())) > viewport()->height())
                verticalScrollBar()->setValue(index * laneHeight);
    viewport()->update();
}

double DopeSheet::length() const
{
    return m_document.storyboard() ? shownLength(*m_document.drawing(), *m_document.storyboard()) : 0;
}

void DopeSheet::fitTime()
{
    m_pixelsPerSecond =
        std::max(100.0, viewport()->width() - labelWidth - 2 * leftPadding) / std::max(1.0, length() * 1.25);
    m_staysFitted = true;
    horizontalScrollBar()->setValue(0);
    updateScrollBars();
    viewport()->update();
}

void DopeSheet::updateScrollBars()
{
    const int height = viewport()->height() - rulerHeight;
    const int width = viewport()->width() - labelWidth;
    const double seconds = std::min(length(), longestStoryboard);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_lanes.size()) * laneHeight - height));
    verticalScrollBar()->setPageStep(height);
    horizontalScrollBar()->setRange(0, std::max(0, static_cast<int>(seconds * 1.2 * m_pixelsPerSecond) - width));
    horizontalScrollBar()->setPageStep(width);
}

void DopeSheet::resizeEvent(QResizeEvent*)
{
    m_ruler->setGeometry(labelWidth, 0, viewport()->width() - labelWidth, rulerHeight);
    if (m_staysFitted && m_gesture == Gesture::None)
        fitTime();
    updateScrollBars();
}

double DopeSheet::xOf(double time) const
{
    return labelWidth + leftPadding + time * m_pixelsPerSecond - horizontalScrollBar()->value();
}

double DopeSheet::timeAt(double x) const
{
    return (x - xOf(0)) / m_pixelsPerSecond;
}

double DopeSheet::yOf(int lane) const
{
    return rulerHeight + (lane + 0.5) * laneHeight - verticalScrollBar()->value();
}

int DopeSheet::laneAt(double y) const
{
    const int lane = static_cast<int>(std::lround((y - yOf(0)) / laneHeight));
    return y < rulerHeight || lane >= std::ssize(m_lanes) ? -1 : lane;
}

double DopeSheet::rulerStep() const
{
    constexpr double leastPixels = 48;
    const double decade = std::pow(10, std::floor(std::log10(leastPixels / m_pixelsPerSecond)));
    return decade * (decade * 5 * m_pixelsPerSecond >= leastPixels ? 5 : 10);
}

double DopeSheet::snapped(double time, Qt::KeyboardModifiers modifiers) const
{
    time = std::clamp(time, 0.0, longestStoryboard);
    const Storyboard* storyboard = storyboardOf(m_document.committedGame(), m_document.selection());
    if (snaps == modifiers.testFlag(Qt::ControlModifier) || !storyboard)
        return roundToThousandths(time);
    std::vector<double> magnets;
    if (m_gesture != Gesture::Scrub)
        magnets.push_back(m_document.view().playhead);
    for (const KeyId& key : allKeys(*storyboard))
        magnets.push_back(passTimeOf(*storyboard, key));
    const auto distance = [&](double magnet) { return std::abs(magnet - time) * m_pixelsPerSecond; };
    if (const auto nearest = std::ranges::min_element(magnets, {}, distance);
        nearest != magnets.end() && distance(*nearest) < grabReach)
        return *nearest;
    const double step = rulerStep() / 5;
    return roundToThousandths(std::round(time / step) * step);
}

std::vector<KeyId> DopeSheet::keysOf(const Lane& lane) const
{
    std::vector<KeyId> keys;
    const Storyboard& storyboard = *m_document.storyboard();
    for (const int track : lane.tracks) {
        if (track == KeyId::cues)
            for (const Cue& cue : storyboard.cues)
                keys.push_back({track, cue.time});
        else
            for (const Keyframe& key : storyboard.tracks[track].keys)
                keys.push_back({track, key.time});
    }
    return keys;
}

std::set<KeyId> DopeSheet::keysIn(const QRectF& area) const
{
    std::set<KeyId> keys;
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        for (const KeyId& key : keysOf(m_lanes[lane]))
            if (area.adjusted(-grabReach, -laneHeight / 2.0 + 0.5, grabReach, laneHeight / 2.0 - 0.5)
                    .contains(xOf(passTimeOf(*m_document.storyboard(), key)), yOf(lane)))
                keys.insert(key);
    return keys;
}

void DopeSheet::setPlayhead(double time)
{
    Q_EMIT scrubbed();
    m_document.changeView([&](ViewState& view) { view.playhead = std::clamp(time, 0.0, longestStoryboard); });
}

void DopeSheet::pressLabel(int lane, const QMouseEvent& event)
{
    const Lane pressed = m_lanes[lane];
    if (pressed.isPart && !pressed.tracks.empty() && event.position().x() < 20 + 10 * pressed.depth) {
        if (m_toggled.erase(pressed.part) == 0)
            m_toggled.insert(pressed.part);
        follow();
        return;
    }
    const std::vector<KeyId> keys = keysOf(pressed);
    m_document.select([&](Selection& selection) {
        Names parts = event.modifiers().testFlag(Qt::ShiftModifier) ? selection.parts : Names();
        if (!contains(parts, pressed.part))
            parts.push_back(pressed.part);
        selection.pickParts(parts);
        if (!pressed.isPart)
            selection.pickKeys({keys.begin(), keys.end()});
    });
}

void DopeSheet::pressKeys(const QMouseEvent& event)
{
    const std::set<KeyId> hit = keysIn({event.position(), QSizeF()});
    const bool adds = event.modifiers().testFlag(Qt::ShiftModifier);
    std::set<KeyId> keys = m_document.selection().keys;
    const bool wasSelected = std::ranges::includes(keys, hit);
    if (event.button() == Qt::LeftButton)
        m_gesture = hit.empty() ? Gesture::Marquee : Gesture::Move;
    if (hit.empty())
        return;
    m_grabbedTime = passTimeOf(*m_document.storyboard(), *hit.begin());
    if (!adds && !wasSelected)
        keys.clear();
    for (const KeyId& key : hit)
        if (!keys.insert(key).second && adds && wasSelected)
            keys.erase(key);
    m_document.select([&](Selection& selection) {
        if (!adds && !wasSelected)
            selection.parts = {m_lanes[laneAt(event.position().y())].part};
        selection.pickKeys(keys);
    });
}

void DopeSheet::mousePressEvent(QMouseEvent* event)
{
    if (!m_document.storyboard() || m_gesture != Gesture::None)
        return;
    m_pressedAt = m_pointer = event->position();
    m_hasDragged = false;
    if (m_pointer.x() < labelWidth) {
        if (laneAt(m_pointer.y()) >= 0)
            pressLabel(laneAt(m_pointer.y()), *event);
    } else if (m_pointer.y() >= rulerHeight) {
        pressKeys(*event);
    } else if (event->button() == Qt::LeftButton) {
        m_gesture = Gesture::Scrub;
        if (const std::set<KeyId>& keys = m_document.selection().keys;
            !keys.empty() && std::abs(m_pointer.y() - stretchGripY) <= 5) {
            std::tie(m_anchorTime, m_grabbedTime) = spanOf(*m_document.storyboard(), keys);
            if (std::abs(xOf(m_anchorTime) - m_pointer.x()) < grabReach)
                std::swap(m_anchorTime, m_grabbedTime);
            if (m_anchorTime != m_grabbedTime && std::abs(xOf(m_grabbedTime) - m_pointer.x()) < grabReach)
                m_gesture = Gesture::Stretch;
        }
        mouseMoveEvent(event);
    }
}

void DopeSheet::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_hasDragged = m_hasDragged || (m_pointer - m_pressedAt).manhattanLength() > 3;
    if (m_gesture == Gesture::Scrub)
        setPlayhead(snapped(timeAt(m_pointer.x()), event->modifiers()));
    if ((m_gesture == Gesture::Move || m_gesture == Gesture::Stretch) && m_hasDragged &&
        !m_document.selection().keys.empty()) {
        const double target =
            snapped(m_grabbedTime + (m_pointer.x() - m_pressedAt.x()) / m_pixelsPerSecond, event->modifiers());
        m_document.preview([&](Game& game, Selection& selection) {
            const double shift =
                std::max(target - m_grabbedTime, -spanOf(*storyboardOf(game, selection), selection.keys).first);
            retimeKeys(game, selection, [&](double time) {
                return m_gesture == Gesture::Move
                           ? time + shift
                           : m_anchorTime + (time - m_anchorTime) * std::max(0.05, (target - m_anchorTime) /
                                                                                       (m_grabbedTime - m_anchorTime));
            });
        });
    }
    viewport()->update();
}

void DopeSheet::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton && m_gesture == Gesture::None)
        Q_EMIT menuAsked(event->globalPosition().toPoint());
    if (event->button() != Qt::LeftButton)
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Marquee) {
        std::set<KeyId> keys = m_hasDragged ? keysIn(QRectF(m_pressedAt, m_pointer).normalized()) : std::set<KeyId>();
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            keys.insert(m_document.selection().keys.begin(), m_document.selection().keys.end());
        m_document.select([&](Selection& selection) { selection.pickKeys(keys); });
    } else if (gesture == Gesture::Move && !m_hasDragged && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_document.select([&](Selection& selection) { selection.pickKeys(keysIn({m_pressedAt, QSizeF()})); });
    } else if (gesture == Gesture::Move || gesture == Gesture::Stretch) {
        m_document.commit(gesture == Gesture::Move ? tr("Move keyframes") : tr("Stretch keyframes"));
    }
    viewport()->update();
}

void DopeSheet::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int index = laneAt(event->position().y());
    if (index < 0 || event->position().x() < labelWidth) {
        mousePressEvent(event);
        return;
    }
    const Lane lane = m_lanes[index];
    setPlayhead(snapped(timeAt(event->position().x()), event->modifiers()));
    if (!keysIn({event->position(), QSizeF()}).empty())
        return;
    if (lane.part.empty())
        Q_EMIT cueAsked();
    else
        m_document.edit(tr("Add keyframe"), [&](Game& game, Selection& selection) {
            keyCurrentValues(game, selection, m_document.view().playhead, {lane.part},
                             lane.isPart ? "" : storyboardOf(game, selection)->tracks[lane.tracks.front()].property);
        });
}

void DopeSheet::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier) && event->position().y() >= rulerHeight) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double time = timeAt(event->position().x());
    m_pixelsPerSecond = std::clamp(m_pixelsPerSecond * std::pow(1.25, event->angleDelta().y() / 120.0), 0.1, 20000.0);
    m_staysFitted = false;
    updateScrollBars();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(xOf(time) - event->position().x()));
    viewport()->update();
}

bool DopeSheet::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || m_gesture == Gesture::None)
        return QAbstractScrollArea::event(event);
    // No command may change the game under a gesture.
    event->accept();
    return true;
}

void DopeSheet::keyPressEvent(QKeyEvent* event)
{
    const double step = (event->key() == Qt::Key_Left ? -1 : 1) * rulerStep() / 5;
    if (event->key() == Qt::Key_Escape && std::exchange(m_gesture, Gesture::None) != Gesture::None)
        m_document.cancel();
    else if (event->key() == Qt::Key_Space)
        Q_EMIT playToggled();
    else if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        QAbstractScrollArea::keyPressEvent(event);
    else if (m_document.selection().keys.empty())
        setPlayhead(roundToThousandths(m_document.view().playhead + step));
    else if (spanOf(*m_document.storyboard(), m_document.selection().keys).first + step > -1e-9)
        m_document.edit(
            tr("Move keyframes"),
            [&](Game& game, Selection& selection) {
                retimeKeys(game, selection, [&](double time) { return time + step; });
            },
            "nudge keys");
}

} // namespace brickloop
