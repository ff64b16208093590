#include "editor/timeline/EasingWidgets.h"

#include "editor/document/KeyEdits.h"
#include "editor/widgets/Handles.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

namespace brickloop {

namespace {

QPolygonF curveOf(const Keyframe& key, const QRectF& box)
{
    constexpr int samples = 80;
    QPolygonF points;
    for (int sample = 0; sample <= samples; ++sample)
        points.append({box.left() + box.width() * sample / samples,
                       box.bottom() - box.height() * key.progress(1.0 * sample / samples)});
    return points;
}

class EasingButton : public QAbstractButton {
public:
    EasingButton(Document& document, Easing easing, EasingMode mode)
        : m_document(document), m_curve{.easing = easing, .mode = mode}
    {
        const auto nameOf = [&](const char* field) {
            return toQt(Field::choiceLabel(std::get<std::string>(findField<Keyframe>(field)->get(m_curve))));
        };
        setText(easing > Easing::Spline ? nameOf("easing") + ' ' + nameOf("mode") : nameOf("easing"));
        setToolTip(text());
        setFixedHeight(30);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, [this] {
            m_document.edit(EasingGallery::tr("Change easing"), [&](Game& game, Selection& selection) {
                changeKeys(game, selection, [&](Keyframe& key) {
                    key.easing = m_curve.easing;
                    key.mode = m_curve.mode;
                });
            });
        });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Keyframe* key = firstSelectedKey(m_document);
        const bool isCurrent =
            key && key->easing == m_curve.easing && (key->mode == m_curve.mode || key->easing <= Easing::Spline);
        QPainter painter(this);
        painter.fillRect(rect(), isCurrent                    ? palette().highlight()
                                 : underMouse() || hasFocus() ? palette().mid()
                                                              : palette().base());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isCurrent ? palette().highlightedText() : palette().link(), 1.3));
        painter.drawPolyline(curveOf(m_curve, QRectF(rect()).adjusted(5, 6, -5, -6)));
    }

private:
    Document& m_document;
    Keyframe m_curve;
};

} // namespace

const Keyframe* firstSelectedKey(const Document& document)
{
    for (const KeyId& id : document.selection().keys)
        if (id.track != KeyId::cues)
            return &*std::ranges::find(document.storyboard()->tracks[id.track].keys, id.time, &Keyframe::time);
    return nullptr;
}

EasingGallery::EasingGallery(Document& document)
{
    constexpr int columns = 6;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 4, 4);
    grid->setSpacing(2);
    int place = 0;
    for (int index = 0; index <= static_cast<int>(Easing::Power); ++index) {
        const auto easing = static_cast<Easing>(index);
        for (const EasingMode mode : easing > Easing::Spline
                                         ? std::vector{EasingMode::In, EasingMode::Out, EasingMode::InOut}
                                         : std::vector{EasingMode::Out}) {
            grid->addWidget(new EasingButton(document, easing, mode), place / columns, place % columns);
            ++place;
        }
    }
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

CurveEditor::CurveEditor(Document& document) : m_document(document)
{
    setFixedHeight(140);
    setAccessibleName(tr("Easing curve"));
    setToolTip(tr("Time runs to the right, and the value upwards. Drag to shape a spline."));
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

QPointF CurveEditor::toPixel(QPointF point) const
{
    return box().bottomLeft() + QPointF(point.x() * box().width(), -point.y() * box().height());
}

void CurveEditor::paintEvent(QPaintEvent*)
{
    const Keyframe* key = firstSelectedKey(m_document);
    if (!key)
        return;
    QPainter painter(this);
    painter.fillRect(rect().adjusted(0, 0, -4, 0), palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(box());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().link(), 2));
    painter.drawPolyline(curveOf(*key, box()));
    if (key->easing != Easing::Spline)
        return;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawLine(toPixel({0, 0}), toPixel({key->x1, key->y1}));
    painter.drawLine(toPixel({1, 1}), toPixel({key->x2, key->y2}));
    paintGrip(painter, toPixel({key->x1, key->y1}), true);
    paintGrip(painter, toPixel({key->x2, key->y2}), true);
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    if (const Keyframe* key = firstSelectedKey(m_document))
        m_dragsSecondHandle = QLineF(toPixel({key->x2, key->y2}), event->position()).length() <
                              QLineF(toPixel({key->x1, key->y1}), event->position()).length();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    const auto within = [](const char* field, double number) {
        return std::round(std::clamp(number, findField<Keyframe>(field)->min, findField<Keyframe>(field)->max) * 100) /
               100;
    };
    m_document.preview([&](Game& game, Selection& selection) {
        changeKeys(game, selection, [&](Keyframe& key) {
            key.easing = Easing::Spline;
            (m_dragsSecondHandle ? key.x2 : key.x1) =
                within("x1", (event->position().x() - box().left()) / box().width());
            (m_dragsSecondHandle ? key.y2 : key.y1) =
                within("y1", (box().bottom() - event->position().y()) / box().height());
        });
    });
}

void CurveEditor::mouseReleaseEvent(QMouseEvent*)
{
    m_document.commit(tr("Shape spline"));
}

} // namespace brickloop
