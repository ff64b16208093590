#include "editor/guide/Highlight.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace brickloop {

namespace {

constexpr int ringWidth = 3;

class Ring : public QWidget {
public:
    explicit Ring(QWidget* window) : QWidget(window)
    {
        setObjectName("highlight");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    /// Masks the inside, so that a canvas there does not repaint the ring with each frame.
    void resizeEvent(QResizeEvent*) override
    {
        constexpr int inset = ringWidth + 2;
        setMask(QRegion(rect()) - QRegion(rect().adjusted(inset, inset, -inset, -inset)));
    }

    void paintEvent(QPaintEvent*) override
    {
        constexpr double half = ringWidth / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // No theme uses it, and it shows on both.
        painter.setPen(QPen(QColor(0xff8a00), ringWidth));
        painter.drawRoundedRect(QRectF(rect()).adjusted(half, half, -half, -half), 5, 5);
    }
};

/// Returns the control's area after scrolling.
QRect scrollToControl(const FoundControl& control)
{
    if (auto* list = qobject_cast<QAbstractItemView*>(control.widget->parentWidget());
        list && list->viewport() == control.widget && !control.widget->rect().contains(control.area)) {
        QScrollBar* bar = list->verticalScrollBar();
        const int before = bar->value();
        bar->setValue(before + control.area.center().y() - control.widget->height() / 2);
        return control.area.translated(0, before - bar->value());
    }
    for (QWidget* parent = control.widget->parentWidget(); parent; parent = parent->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(control.widget, 0, 8);
    return control.area;
}

/// The part of an area of a widget that its parents do not cut off, in its window.
QRect uncutArea(const QWidget* widget, QRect area)
{
    for (; !widget->isWindow(); widget = widget->parentWidget())
        area = (area & widget->rect()).translated(widget->pos());
    return area;
}

} // namespace

// The ring is deleted later, because its window may be in the middle of deleting its children.
Highlight::~Highlight()
{
    if (m_ring)
        m_ring->deleteLater();
}

void Highlight::show(const std::optional<FoundControl>& control)
{
    const std::string name = control ? control->name : "";
    const bool isNew = std::exchange(m_shown, name) != name;
    const QRect area =
        control ? uncutArea(control->widget, isNew ? scrollToControl(*control) : control->area) : QRect();
    if (area.isEmpty() || (m_ring && m_ring->parentWidget() != control->widget->window()))
        delete m_ring;
    if (area.isEmpty())
        return;
    if (!m_ring)
        m_ring = new Ring(control->widget->window());
    const QRect wanted = area.adjusted(-ringWidth, -ringWidth, ringWidth, ringWidth) & m_ring->parentWidget()->rect();
    if (isNew || m_ring->isHidden() || m_ring->geometry() != wanted) {
        m_ring->setGeometry(wanted);
        m_ring->raise();
        m_ring->show();
    }
}

} // namespace brickloop
