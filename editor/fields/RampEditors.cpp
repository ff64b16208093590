#include "editor/fields/RampEditors.h"

#include "editor/widgets/Handles.h"
#include "gamecore/paint/QtTypes.h"

#include <QMouseEvent>
#include <QPainter>

namespace brickloop {

namespace {

/// A click adds a point, a drag moves one, and the right button removes one.
template <class T> class RampGraph : public QWidget {
public:
    static constexpr bool isGradient = std::is_same_v<T, Color>;

    explicit RampGraph(FieldEditor& editor) : m_editor(editor)
    {
        setFixedHeight(isGradient ? 36 : 58);
        setFocusPolicy(Qt::StrongFocus);
    }

    void showRamp(const std::string& text)
    {
        m_ramp = Ramp<T>::parse(text).value();
        m_current = std::min(m_current, m_ramp.points.size() - 1);
        const QString use =
            isGradient ? tr("Click to add a colour, and double-click one to change it.") : tr("Click to add a point.");
        setToolTip(toQt(m_editor.row().field.help) + '\n' + use + ' ' +
                   tr("Drag to move one; right-click to remove it.") + '\n' +
                   tr("Space picks the next, the arrows move it, and Insert adds one."));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const QRectF area = box();
        painter.fillRect(area, palette().base());
        if constexpr (isGradient) {
            painter.fillRect(area, QBrush(Qt::gray, Qt::Dense4Pattern));
            for (int x = 0; x < area.width(); ++x)
                painter.fillRect(QRectF(area.left() + x, area.top(), 1, area.height()),
                                 toQt(m_ramp.at(x / area.width())));
        }
        painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
        painter.drawRect(area);
        painter.setRenderHint(QPainter::Antialiasing);
        if constexpr (!isGradient) {
            QPolygonF line;
            for (int x = 0; x <= area.width(); ++x)
                line.append(toPixel({x / area.width(), m_ramp.at(x / area.width())}));
            painter.setPen(QPen(palette().link(), 2));
            painter.drawPolyline(line);
        }
        for (std::size_t index = 0; index < m_ramp.points.size(); ++index) {
            const bool isCurrent = hasFocus() && index == m_current;
            const QPointF place = toPixel(m_ramp.points[index]);
            if constexpr (isGradient) {
                painter.setPen(
                    QPen(palette().color(isCurrent ? QPalette::Highlight : QPalette::Text), isCurrent ? 2 : 1));
                painter.setBrush(QColor(toQt(m_ramp.points[index].value).rgb()));
                painter.drawEllipse(place, 5.5, 5.5);
            } else {
                paintGrip(painter, place, true, isCurrent);
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const auto distance = [&](const Point& point) {
            const QPointF way = toPixel(point) - event->position();
            return isGradient ? std::abs(way.x()) : way.manhattanLength();
        };
        const auto nearest = std::ranges::min_element(m_ramp.points, {}, distance);
        const bool isOnPoint = distance(*nearest) < 9;
        m_current = nearest - m_ramp.points.begin();
        if (event->button() == Qt::RightButton && isOnPoint)
            removeCurrent();
        m_isDragging = event->button() == Qt::LeftButton && (isOnPoint || addAt(fromPixel(event->position()).x));
        m_hasChanged = m_isDragging && !isOnPoint;
        if (m_hasChanged)
            mouseMoveEvent(event);
        update();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_hasChanged = m_isDragging;
        if (m_isDragging)
            moveCurrent(fromPixel(event->position()), Phase::Preview);
    }

    void mouseReleaseEvent(QMouseEvent*) override
    {
        if (std::exchange(m_isDragging, false) && m_hasChanged)
            m_editor.offer(m_ramp.text(), Phase::Commit);
    }

    void mouseDoubleClickEvent(QMouseEvent*) override { chooseColor(); }

    bool event(QEvent* event) override
    {
        // Delete would otherwise remove the whole part, and no command may change the game under a drag.
        if (event->type() != QEvent::ShortcutOverride ||
            (!m_isDragging && static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete))
            return QWidget::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (m_isDragging) {
            m_isDragging = event->key() != Qt::Key_Escape;
            if (!m_isDragging)
                m_editor.offer(m_ramp.text(), Phase::Cancel);
            return;
        }
        const Point& point = m_ramp.points[m_current];
        const auto nudge = [&](Vec2 step) { moveCurrent(fromPixel(toPixel(point)) + step, Phase::Nudge); };
        switch (event->key()) {
        case Qt::Key_Left: return nudge({-0.02, 0});
        case Qt::Key_Right: return nudge({0.02, 0});
        case Qt::Key_Up: return nudge({0, 0.05});
        case Qt::Key_Down: return nudge({0, -0.05});
        case Qt::Key_Delete: return removeCurrent();
        case Qt::Key_Return: return chooseColor();
        case Qt::Key_Space: m_current = (m_current + 1) % m_ramp.points.size(); return update();
        case Qt::Key_Insert:
            if (addAt((point.at + (m_current + 1 < m_ramp.points.size() ? m_ramp.points[m_current + 1].at : 1)) / 2))
                m_editor.offer(m_ramp.text(), Phase::Commit);
            return;
        default: QWidget::keyPressEvent(event);
        }
    }

private:
    using Point = typename Ramp<T>::Point;

    static double inHundredths(double number) { return std::round(std::clamp(number, 0.0, 1.0) * 100) / 100; }

    QRectF box() const { return QRectF(rect()).adjusted(7, isGradient ? 2 : 6, -7, isGradient ? -9 : -6); }

    QPointF toPixel(const Point& point) const
    {
        QPointF place = box().bottomLeft() + QPointF(point.at * box().width(), 0);
        if constexpr (!isGradient)
            place.ry() -= point.value * box().height();
        return place;
    }

    Vec2 fromPixel(QPointF pixel) const
    {
        return {(pixel.x() - box().left()) / box().width(), (box().bottom() - pixel.y()) / box().height()};
    }

    /// False when the ramp has the most points that it can.
    bool addAt(double place)
    {
        if (m_ramp.points.size() == limits::rampPoints)
            return false;
        Point point{inHundredths(place), m_ramp.at(place)};
        if constexpr (!isGradient)
            point.value = inHundredths(point.value);
        m_current = std::ranges::upper_bound(m_ramp.points, point.at, {}, &Point::at) - m_ramp.points.begin();
        m_ramp.points.insert(m_ramp.points.begin() + static_cast<std::ptrdiff_t>(m_current), point);
        return true;
    }

    /// The point stays between its neighbours.
    void moveCurrent(Vec2 to, Phase phase)
    {
        std::vector<Point>& points = m_ramp.points;
        points[m_current].at = std::clamp(inHundredths(to.x), m_current > 0 ? points[m_current - 1].at : 0,
                                          m_current + 1 < points.size() ? points[m_current + 1].at : 1);
        if constexpr (!isGradient)
            points[m_current].value = inHundredths(to.y);
        m_editor.offer(m_ramp.text(), phase);
    }

    void removeCurrent()
    {
        if (m_ramp.points.size() == 1)
            return;
        m_ramp.points.erase(m_ramp.points.begin() + static_cast<std::ptrdiff_t>(m_current));
        m_current = std::min(m_current, m_ramp.points.size() - 1);
        m_editor.offer(m_ramp.text(), Phase::Commit);
    }

    void chooseColor()
    {
        if constexpr (isGradient)
            m_editor.askForColor(m_ramp.points[m_current].value,
                                 [ramp = m_ramp, index = m_current](Color color) mutable {
                                     ramp.points[index].value = color;
                                     return ramp.text();
                                 });
    }

    FieldEditor& m_editor;
    Ramp<T> m_ramp{{{}}};
    std::size_t m_current = 0;
    bool m_isDragging = false;
    bool m_hasChanged = false;
};

template <class T> class RampEditor : public FieldEditor {
public:
    explicit RampEditor(Document& document) : FieldEditor(document), m_graph(new RampGraph<T>(*this))
    {
        addWidget(m_graph, 1);
    }

private:
    void display(bool) override { m_graph->showRamp(std::get<std::string>(row().value)); }

    RampGraph<T>* m_graph;
};

} // namespace

FieldEditor* makeCurveEditor(Document& document)
{
    return new RampEditor<double>(document);
}

FieldEditor* makeGradientEditor(Document& document)
{
    return new RampEditor<Color>(document);
}

} // namespace brickloop
