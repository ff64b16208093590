#include "editor/fields/TextEditors.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/CodeLine.h"
#include "editor/fields/Completions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Picker.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/compile/Resolver.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace brickloop {

namespace {

/// A value that is typed, and applied by Enter or by leaving the field.
class LineEditor : public FieldEditor {
protected:
    explicit LineEditor(Document& document) : FieldEditor(document), m_line(new CodeLine)
    {
        addWidget(m_line, 1);
        connect(m_line, &QLineEdit::editingFinished, this, &LineEditor::apply);
        connect(m_line, &CodeLine::escaped, this, [this] {
            m_line->setModified(false);
            offer(row().value, Phase::Cancel);
        });
        connect(m_line, &CodeLine::stepped, this, [this](int steps) {
            apply();
            if (const std::optional<double> start = number())
                offerSteps(*start, steps, Phase::Nudge);
        });
    }

    virtual Result<Value> parse(const QString& text) const = 0;
    virtual QString format(const Value& value) const { return toQt(describeValue(value)); }

    void display(bool isNewValue) override
    {
        m_line->setUnit(toQt(row().field.unitLabel()));
        m_line->setPlaceholderText(row().isMixed ? tr("Mixed", "the values differ") : QString());
        if (!isNewValue && (m_line->isModified() || isRefusing()))
            return;
        m_line->setFault(row().problem ? std::optional(row().problem->location.span) : std::nullopt);
        if (const QString text = row().isMixed ? QString() : format(row().value);
            text != m_line->text() || m_line->isModified()) {
            m_line->setText(text);
            if (!m_line->hasFocus())
                m_line->setCursorPosition(0);
        }
    }

    QToolButton* addButton(const QString& name)
    {
        auto* button = new QToolButton;
        button->setText(name);
        button->setToolTip(name);
        addWidget(button);
        return button;
    }

    CodeLine* m_line;

private:
    void apply()
    {
        if (!m_line->isModified())
            return;
        m_line->setModified(false);
        if (const Result<Value> value = parse(m_line->text()); value)
            offer(*value, Phase::Commit);
        else
            refuse(value.error());
    }
};

class TextEditor : public LineEditor {
public:
    explicit TextEditor(Document& document) : LineEditor(document)
    {
        m_line->setMaxLength(std::numeric_limits<int>::max());
        m_line->completions = [this](const QString& before) {
            const FieldKind kind = row().field.kind;
            const bool isCode = kind == FieldKind::Expression ||
                                (kind == FieldKind::Template && before.lastIndexOf('{') > before.lastIndexOf('}'));
            const QString code = kind == FieldKind::Template ? before.section('{', -1) : before;
            return isCode ? expressionCompletions(m_document.game(), row().locals, row().field.refers, code)
                          : std::pair(QStringList(), 0);
        };
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString& text) {
            const FieldKind kind = row().field.kind;
            if (!row().diagnose || (kind != FieldKind::Expression && kind != FieldKind::Template))
                return;
            const std::optional<Diagnostic> problem = row().diagnose(fromQt(text));
            m_line->setFault(problem ? std::optional(problem->location.span) : std::nullopt);
            Q_EMIT problemChanged(problem ? toQt(problem->message) : QString());
        });
    }

private:
    Result<Value> parse(const QString& text) const override
    {
        return fromQt(row().field.kind == FieldKind::Template ? text : text.trimmed());
    }
};

class NumberEditor : public LineEditor {
public:
    NumberEditor(Document& document, bool hasSlider) : LineEditor(document)
    {
        if (!hasSlider)
            return;
        m_slider = new QSlider(Qt::Horizontal);
        m_slider->setRange(0, notches);
        ignoreWheelUnlessFocused(m_slider);
        addWidget(m_slider, 1);
        const auto slide = [this](Phase phase) {
            const Field& field = row().field;
            const double wanted =
                std::lerp(field.min, field.max, static_cast<double>(m_slider->sliderPosition()) / notches);
            offer(std::clamp(field.kind == FieldKind::Integer || field.max > 50 ? std::round(wanted)
                                                                                : roundToThousandths(wanted),
                             field.min, field.max),
                  phase);
        };
        connect(m_slider, &QSlider::actionTriggered, this,
                [this, slide] { slide(m_slider->isSliderDown() ? Phase::Preview : Phase::Nudge); });
        connect(m_slider, &QSlider::sliderReleased, this, [slide] { slide(Phase::Commit); });
    }

private:
    static constexpr int notches = 400;

    /// In a narrow form the slider goes beneath the number, where it has room to slide.
    void resizeEvent(QResizeEvent*) override
    {
        constexpr int leastWidthForBoth = 130;
        if (auto* box = qobject_cast<QBoxLayout*>(layout()); box && m_slider)
            box->setDirection(width() < leastWidthForBoth ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

    Result<Value> parse(const QString& text) const override
    {
        QString typed = text.trimmed().replace(QChar(0x2212), '-');
        if (const QString unit = toQt(row().field.unitLabel()); typed.endsWith(unit))
            typed = typed.chopped(unit.size()).trimmed();
        static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2},\d{3}$)");
        if (grouped.match(typed).hasMatch())
            return failure(fromQt(tr("“%1” could be %2 or %3. Type one of those.")
                                      .arg(typed, QString(typed).remove(','), QString(typed).replace(',', '.'))));
        if (const std::optional<double> parsed = parseNumber(fromQt(typed.replace(',', '.'))))
            return *parsed;
        return failure(fromQt(tr("“%1” is not a number.").arg(text)));
    }

    void display(bool isNewValue) override
    {
        LineEditor::display(isNewValue);
        if (!m_slider || m_slider->isSliderDown())
            return;
        const Field& field = row().field;
        m_slider->setAccessibleName(row().label);
        m_slider->setSingleStep(field.kind == FieldKind::Integer
                                    ? static_cast<int>(std::ceil(notches / (field.max - field.min)))
                                    : notches / 100);
        m_slider->setPageStep(notches / 10);
        m_slider->setValue(static_cast<int>(std::lround((*number() - field.min) / (field.max - field.min) * notches)));
    }

    QSlider* m_slider = nullptr;
};

class ColorEditor : public LineEditor {
public:
    explicit ColorEditor(Document& document) : LineEditor(document), m_swatch(addButton(tr("Choose a colour")))
    {
        m_swatch->setIconSize({30, 14});
        connect(m_swatch, &QToolButton::clicked, this,
                [this] { askForColor(std::get<Color>(row().value), [](Color color) { return color; }); });
    }

private:
    Result<Value> parse(const QString& text) const override
    {
        const QString typed = text.trimmed();
        if (const std::optional<Color> color = parseColor(fromQt(typed.startsWith('#') ? typed : '#' + typed)))
            return *color;
        if (const QColor named = QColor::fromString(typed); named.isValid())
            return fromQt(named);
        return failure(fromQt(tr("“%1” is not a colour, such as #ff8800 or orange.").arg(text)));
    }

    void display(bool isNewValue) override
    {
        LineEditor::display(isNewValue);
        if (!isNewValue)
            return;
        QPixmap swatch(m_swatch->iconSize());
        swatch.fill(toQt(std::get<Color>(row().value)));
        m_swatch->setIcon(swatch);
    }

    QToolButton* m_swatch;
};

class ListEditor : public LineEditor {
public:
    explicit ListEditor(Document& document) : LineEditor(document)
    {
        QToolButton* add = addButton(tr("Add from a list"));
        add->setIcon(symbol("add"));
        connect(add, &QToolButton::clicked, this, [this] {
            std::vector<Picker::Entry> entries;
            for (const std::string& name : knownNames(m_document.game(), row().field.refers)) {
                Names longer = std::get<Names>(row().value);
                if (contains(longer, name))
                    continue;
                longer.push_back(name);
                entries.push_back({toQt(name), {}, {}, [this, longer] { offer(longer, Phase::Commit); }});
            }
            Picker::offer(this, tr("Search"), entries);
        });
    }

private:
    Result<Value> parse(const QString& text) const override
    {
        const Names known = knownNames(m_document.game(), row().field.refers);
        Names names;
        for (const QString& piece : text.split(',')) {
            const QString typed = piece.trimmed().startsWith('#') ? piece.trimmed().mid(1) : piece.trimmed();
            const auto same = std::ranges::find_if(known, [&](const std::string& name) {
                return toQt(name).compare(typed, row().field.refers == RefKind::Key ? Qt::CaseInsensitive
                                                                                    : Qt::CaseSensitive) == 0;
            });
            if (typed.isEmpty())
                continue;
            if (same == known.end() && row().field.refers == RefKind::Key)
                return failure(fromQt(tr("There is no key “%1”.").arg(typed)) + didYouMean(fromQt(typed), known));
            if (const std::string name = same == known.end() ? fromQt(typed) : *same; !contains(names, name))
                names.push_back(name);
        }
        return names;
    }
};

class ParagraphEditor : public FieldEditor {
public:
    explicit ParagraphEditor(Document& document) : FieldEditor(document), m_text(new QPlainTextEdit)
    {
        addWidget(m_text, 1);
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(leastHeight);
        m_text->installEventFilter(this);
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            const QScopedValueRollback typing(m_isTyping, true);
            offer(fromQt(m_text->toPlainText()), Phase::Nudge);
        });
        // The height of a plain text's layout counts its lines.
        connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) {
                    const int wanted = (static_cast<int>(size.height()) + 1) * m_text->fontMetrics().lineSpacing() + 12;
                    if (isProse())
                        m_text->setFixedHeight(std::clamp(wanted, leastHeight, 3 * leastHeight));
                });
    }

private:
    static constexpr int leastHeight = 84;

    bool isProse() const { return row().field.kind == FieldKind::Template; }

    /// Each letter is an edit already, so undo and redo are the game's.
    bool eventFilter(QObject*, QEvent* event) override
    {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        return event->type() == QEvent::ShortcutOverride &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }

    void display(bool isNewValue) override
    {
        m_text->setPlaceholderText(row().placeholder);
        m_text->setLineWrapMode(isProse() || row().placeholder.isEmpty() ? QPlainTextEdit::WidgetWidth
                                                                         : QPlainTextEdit::NoWrap);
        // A list comes back tidied, which would take away the line that has just been begun.
        if (m_isTyping || (!isNewValue && m_text->hasFocus()))
            return;
        const QSignalBlocker blocker(m_text);
        if (const QString text = toQt(std::get<std::string>(row().value)); text != m_text->toPlainText())
            m_text->setPlainText(text);
    }

    QPlainTextEdit* m_text;
    bool m_isTyping = false;
};

} // namespace

FieldEditor* makeTextEditor(Document& document)
{
    return new TextEditor(document);
}
FieldEditor* makeParagraphEditor(Document& document)
{
    return new ParagraphEditor(document);
}
FieldEditor* makeNumberEditor(Document& document, bool hasSlider)
{
    return new NumberEditor(document, hasSlider);
}
FieldEditor* makeColorEditor(Document& document)
{
    return new ColorEditor(document);
}
FieldEditor* makeListEditor(Document& document)
{
    return new ListEditor(document);
}

} // namespace brickloop
