#include "editor/fields/FieldEditor.h"

#include "editor/document/ListEdits.h"
#include "editor/fields/ChoiceEditors.h"
#include "editor/fields/RampEditors.h"
#include "editor/fields/TextEditors.h"
#include "editor/widgets/Commands.h"
#include "gamecore/paint/QtTypes.h"

#include <QColorDialog>
#include <QEvent>
#include <QHBoxLayout>
#include <QPointer>

namespace brickloop {

namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

double stepOf(const Field& field)
{
    if (field.kind == FieldKind::Integer)
        return 1;
    return field.unit == "s" || field.max - field.min <= 10 || field.name.starts_with("scale") ? 0.01 : 1;
}

} // namespace

FieldEditor::FieldEditor(Document& document) : m_document(document), m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
}

void FieldEditor::addWidget(QWidget* widget, int stretch)
{
    m_layout->addWidget(widget, stretch);
    if (!focusProxy())
        setFocusProxy(widget);
}

void FieldEditor::showRow(const Row& row)
{
    const bool isNewValue = !m_row.set || row.value != m_row.value || row.isMixed != m_row.isMixed;
    if (row.field.help != m_row.field.help)
        setToolTip(literalTip(toQt(row.field.help)));
    m_row = row;
    focusProxy()->setAccessibleName(row.label.trimmed());
    focusProxy()->setAccessibleDescription(toQt(row.field.help));
    m_isRefusing = m_isRefusing && !isNewValue && hasFocus();
    if (!m_isRefusing)
        Q_EMIT problemChanged(row.problem ? toQt(row.problem->message) : QString());
    display(isNewValue);
}

void FieldEditor::dropRefusedText()
{
    const Row current = m_row;
    detach();
    showRow(current);
}

void FieldEditor::refuse(const std::string& cause)
{
    m_isRefusing = true;
    Q_EMIT problemChanged(toQt(cause));
}

bool FieldEditor::offer(const Value& value, Phase phase)
{
    // Copied, because setting it shows a new row.
    const Row current = m_row;
    if (!current.set)
        return false;
    if (const Result<> valid = current.check(value); !valid) {
        refuse(valid.error());
        return false;
    }
    m_isRefusing = false;
    current.set(value, phase);
    Q_EMIT edited();
    return true;
}

std::optional<double> FieldEditor::number() const
{
    if (const auto* held = std::get_if<double>(&m_row.value))
        return *held;
    return m_row.field.kind == FieldKind::Expression ? parseNumber(std::get<std::string>(m_row.value)) : std::nullopt;
}

void FieldEditor::offerSteps(double start, double steps, Phase phase)
{
    const Field& field = m_row.field;
    const double wanted = std::clamp(roundToThousandths(start + steps * stepOf(field)), field.min, field.max);
    offer(field.kind == FieldKind::Expression ? Value(formatNumber(wanted, 3)) : Value(wanted), phase);
}

void FieldEditor::askForColor(Color start, const std::function<Value(Color)>& valueWith)
{
    const Value before = row().value;
    QColorDialog dialog(toQt(start), window());
    dialog.setOption(QColorDialog::ShowAlphaChannel);
    dialog.setCurrentColor(toQt(start));
    connect(&dialog, &QColorDialog::currentColorChanged, this,
            [&](const QColor& color) { offer(valueWith(fromQt(color)), Phase::Preview); });
    const QPointer<QWidget> alive(this);
    const bool isChosen = dialog.exec() == QDialog::Accepted;
    if (alive)
        offer(isChosen ? valueWith(fromQt(dialog.selectedColor())) : before, isChosen ? Phase::Commit : Phase::Cancel);
}

FieldEditor* makeFieldEditor(Document& document, const Row& row)
{
    switch (row.field.kind) {
    case FieldKind::Flag: return makeFlagEditor(document);
    case FieldKind::Choice: return makeChoiceEditor(document);
    case FieldKind::Reference: return makeReferenceEditor(document, row.field.refers);
    case FieldKind::Integer:
    case FieldKind::Number: return makeNumberEditor(document, row.hasSlider);
    case FieldKind::Color: return makeColorEditor(document);
    case FieldKind::Curve: return makeCurveEditor(document);
    case FieldKind::Gradient: return makeGradientEditor(document);
    case FieldKind::List: return makeListEditor(document);
    default: return row.isMultiline ? makeParagraphEditor(document) : makeTextEditor(document);
    }
}

void ignoreWheelUnlessFocused(QWidget* widget)
{
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

} // namespace brickloop
