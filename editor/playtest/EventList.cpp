#include "editor/playtest/EventList.h"

#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QEvent>
#include <QGuiApplication>

namespace brickloop {

EventList::EventList(PlayTest& test, QWidget* parent) : QListWidget(parent), m_test(test)
{
    setAccessibleName(tr("Events of the tick"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setResizeMode(Adjust);
    setSpacing(1);
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    hide();
    connect(&test, &PlayTest::moved, this, &EventList::follow);
    const auto choose = [this](const QListWidgetItem* item) {
        // A copy, since choosing may fill the list anew.
        if (const EventLine line = m_lines.at(row(item)); line.place)
            m_test.showRule(*line.place, line.sprite);
        else if (line.sprite != 0)
            m_test.followSprite(line.sprite);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, [choose](const QListWidgetItem* item) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            choose(item);
    });
}

void EventList::follow()
{
    setVisible(m_test.showsEvents());
    // Background work changes no event, and listing the events plays the tick again.
    if (!m_test.showsEvents() || !m_test.machine()->isReady() || m_test.isBackgroundUpdate())
        return;
    std::vector<EventLine> lines = eventLines(*m_test.machine());
    if (lines.empty())
        lines.push_back({EventLine::Kind::Remark, fromQt(tr("No rule has heard an event in this tick."))});
    if (lines == m_lines)
        return;
    m_lines = std::move(lines);
    fill();
}

void EventList::fill()
{
    using Kind = EventLine::Kind;
    clear();
    for (const EventLine& line : m_lines) {
        auto* item = new QListWidgetItem(toQt(line.text), this);
        QFont style = font();
        style.setBold(line.kind == Kind::Event);
        item->setFont(style);
        if (line.kind == Kind::Fired || line.kind == Kind::Refused) {
            item->setIcon(symbol(line.kind == Kind::Fired ? "play" : "stop"));
            item->setToolTip(line.kind == Kind::Fired ? tr("It fired") : tr("It did not fire"));
            item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
        } else if (line.kind == Kind::Branch) {
            // Indents the branch as far as its rule.
            QPixmap blank(iconSize());
            blank.fill(Qt::transparent);
            item->setIcon(blank);
        }
        if (line.kind != Kind::Event && line.kind != Kind::Fired)
            item->setForeground(palette().placeholderText());
    }
}

void EventList::changeEvent(QEvent* event)
{
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

} // namespace brickloop
