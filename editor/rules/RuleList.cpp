#include "editor/rules/RuleList.h"

#include "editor/document/RuleEdits.h"
#include "editor/widgets/Commands.h"
#include "gamecore/paint/QtTypes.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>
#include <QStyledItemDelegate>

namespace brickloop {

namespace {

constexpr auto zoomKey = "studio/rulesZoom";
constexpr std::array zoomSteps{0.8, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0};

/// Actual size, unless the setting is one of the steps.
double savedZoom()
{
    const double saved = QSettings().value(zoomKey).toDouble();
    return std::ranges::count(zoomSteps, saved) > 0 ? saved : 1;
}

} // namespace

class RuleList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RuleList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const int height = index.row() < std::ssize(m_list.m_lines) ? m_list.layoutOf(index.row()).height() : 0;
        return {100, static_cast<int>(height * m_list.m_zoom)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        painter->translate(option.rect.topLeft());
        painter->scale(m_list.m_zoom, m_list.m_zoom);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        LineLayout layout = m_list.layoutOf(index.row());
        if (isSelected && m_list.m_isEditing)
            layout.hideProblem();
        // The option's palette would grey out the rows that cannot be selected.
        layout.paint(*painter, m_list.palette(), isSelected);
        painter->restore();
    }

private:
    RuleList& m_list;
};

RuleList::RuleList() : m_zoom(savedZoom())
{
    setAccessibleName(tr("Rules"));
    setItemDelegate(new Delegate(*this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMouseTracking(true);
    m_autoScroll.setInterval(30);
    connect(&m_autoScroll, &QTimer::timeout, this, &RuleList::scrollWhileDragging);
}

void RuleList::setLines(std::vector<RuleLine> lines)
{
    while (count() > std::ssize(lines))
        delete item(count() - 1);
    m_lines = std::move(lines);
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        const RuleLine& line = m_lines[row];
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(line.text());
        entry->setToolTip(line.problem ? literalTip(toQt(line.problem->message)) : QString());
        entry->setData(Qt::AccessibleDescriptionRole, line.problem ? toQt(line.problem->message) : line.status);
        entry->setFlags(line.kind == RuleLine::Kind::Heading || line.kind == RuleLine::Kind::Otherwise
                            ? Qt::NoItemFlags
                            : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    doItemsLayout();
}

int RuleList::rowOf(const Location& block) const
{
    const auto found = std::ranges::find_if(
        m_lines, [&](const RuleLine& line) { return line.kind == RuleLine::Kind::Block && line.location == block; });
    return found == m_lines.end() ? -1 : static_cast<int>(found - m_lines.begin());
}

LineLayout RuleList::layoutOf(int row) const
{
    return {m_lines.at(row), font(), static_cast<int>(viewport()->width() / m_zoom)};
}

QRect RuleList::inViewport(int row, const QRect& box) const
{
    return {visualItemRect(item(row)).topLeft() + box.topLeft() * m_zoom, box.size() * m_zoom};
}

QPoint RuleList::inLayout(int row, QPoint point) const
{
    return (point - visualItemRect(item(row)).topLeft()) / m_zoom;
}

void RuleList::setZoom(double zoom)
{
    m_zoom = zoom;
    QSettings().setValue(zoomKey, zoom);
    doItemsLayout();
    scrollToItem(currentItem());
}

void RuleList::zoomBy(int steps)
{
    const auto step = std::ranges::lower_bound(zoomSteps, m_zoom) - zoomSteps.begin() + steps;
    setZoom(zoomSteps.at(std::clamp<std::ptrdiff_t>(step, 0, std::ssize(zoomSteps) - 1)));
}

// A dock that opens below must not cover the current line.
void RuleList::resizeEvent(QResizeEvent* event)
{
    const bool wasInView = visualItemRect(currentItem()).intersects(QRect(QPoint(), event->oldSize()));
    QListWidget::resizeEvent(event);
    if (wasInView && event->size().height() < event->oldSize().height())
        scrollToItem(currentItem());
}

void RuleList::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QListWidget::wheelEvent(event);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void RuleList::setEditing(bool isEditing)
{
    m_isEditing = isEditing;
    viewport()->update();
}

void RuleList::updateGeometries()
{
    QListWidget::updateGeometries();
    Q_EMIT laidOut();
}

void RuleList::mousePressEvent(QMouseEvent* event)
{
    endPress();
    const QPoint point = event->position().toPoint();
    const int row = indexAt(point).row();
    if (row < 0 || !item(row)->flags().testFlag(Qt::ItemIsEnabled))
        return;
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && inViewport(row, layoutOf(row).gutter()).contains(point)) {
        Q_EMIT breakpointToggled(row);
    } else if (isLeft && inViewport(row, layoutOf(row).foldButton()).contains(point)) {
        Q_EMIT foldToggled(row);
    } else {
        if (isLeft)
            m_press = {m_lines[row].location, point, point};
        QListWidget::mousePressEvent(event);
    }
}

void RuleList::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void RuleList::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (!m_press) {
        const int row = indexAt(point).row();
        const QPoint inRow = row < 0 ? QPoint() : inLayout(row, point);
        const bool isClickable =
            row >= 0 && (m_lines[row].kind == RuleLine::Kind::Adder || !layoutOf(row).fieldAt(inRow).empty() ||
                         layoutOf(row).gutter().contains(inRow));
        viewport()->setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    m_press->pointer = point;
    if (!m_press->isDragging && currentRow() >= 0 && m_lines[currentRow()].kind == RuleLine::Kind::Block &&
        (point - m_press->start).manhattanLength() >= QApplication::startDragDistance()) {
        m_press->isDragging = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_autoScroll.start();
    }
    viewport()->update();
}

void RuleList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const std::optional<Press> press = m_press;
    const int target = dropRow();
    endPress();
    // A shortcut may have changed the lines while the button was down.
    const int row = currentRow();
    if (!press || row < 0 || m_lines[row].location != press->place)
        return;
    if (target >= 0)
        Q_EMIT dropped(Location(m_lines[target].location));
    else if (!press->isDragging && indexAt(press->pointer).row() == row)
        Q_EMIT lineClicked(row, layoutOf(row).fieldAt(inLayout(row, press->pointer)));
}

int RuleList::dropRow() const
{
    if (!m_press || !m_press->isDragging)
        return -1;
    const Location& dragged = m_press->place;
    const Role role = roleAt(dragged);
    int last = -1;
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        const RuleLine& line = m_lines[row];
        const bool isAdder = line.kind == RuleLine::Kind::Adder;
        if ((!isAdder && line.kind != RuleLine::Kind::Block) || roleAt(line.location) != role ||
            (role == Role::Action ? isInside(line.location, dragged) : ownerOf(line.location) != ownerOf(dragged)))
            continue;
        const QRect box = visualItemRect(item(row));
        // A rule's whole first line counts as its upper half.
        if (m_press->pointer.y() <= (isAdder || role == Role::Trigger ? box.bottom() : box.center().y()))
            return row;
        last = row;
    }
    return last;
}

void RuleList::scrollWhileDragging()
{
    constexpr int edge = 24;
    const int y = m_press->pointer.y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, y - edge) / 2 +
                                  std::max(0, y + edge - viewport()->height()) / 2);
    viewport()->update();
}

void RuleList::endPress()
{
    m_press.reset();
    m_autoScroll.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void RuleList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    const int row = dropRow();
    if (row < 0)
        return;
    const QRect box = inViewport(row, layoutOf(row).sentence()).adjusted(-4, 0, -4, -1);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Link), 2));
    if (m_lines[row].kind == RuleLine::Kind::Adder)
        painter.drawRoundedRect(box, 4, 4);
    else
        painter.drawLine(box.topLeft(), box.topRight());
}

void RuleList::keyPressEvent(QKeyEvent* event)
{
    const int row = currentRow();
    const int key = event->key();
    const RuleLine::Fold fold = row < 0 ? RuleLine::Fold::None : m_lines[row].fold;
    if (key == Qt::Key_Escape && m_press)
        endPress();
    else if (row >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter))
        Q_EMIT lineEntered(row);
    else if ((key == Qt::Key_Left && fold == RuleLine::Fold::Open) ||
             (key == Qt::Key_Right && fold == RuleLine::Fold::Closed))
        Q_EMIT foldToggled(row);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace brickloop
