#include "editor/rules/ValueEditor.h"

#include "editor/fields/RowWidget.h"
#include "editor/rules/BlockPage.h"
#include "editor/rules/RuleList.h"
#include "editor/widgets/Dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLayout>

namespace brickloop {

namespace {

/// Each value that the lines show, in reading order.
std::vector<Location> shownValues(const std::vector<RuleLine>& lines)
{
    std::vector<Location> values;
    for (const RuleLine& line : lines) {
        for (const Word& word : line.words) {
            if (word.field.empty())
                continue;
            values.push_back(line.location);
            values.back().field = word.field;
        }
    }
    return values;
}

} // namespace

ValueEditor::ValueEditor(Document& document, RuleList& list)
    : Form(document, [this](FormContent& content) { describe(content); }), m_document(document), m_list(list)
{
    setParent(list.viewport());
    hide();
    setAccessibleName(tr("Value"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &Form::finished, this, &ValueEditor::finish);
    connect(this, &Form::contentResized, this, &ValueEditor::updatePlacement);
    connect(&list, &RuleList::laidOut, this, &ValueEditor::updatePlacement);
    connect(&document, &Document::changed, this, [this] {
        if (rows().empty())
            dismiss();
    });
    // Its lists and dialogs are windows of their own, and leave it open.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* focused) {
        if (focused && focused->window() == window() && !isAncestorOf(focused))
            dismiss();
    });
}

void ValueEditor::describe(FormContent& content) const
{
    const Selection& selection = m_document.selection();
    if (m_at.field.empty() || selection.subject != Subject::Block || selection.block != placeOf(m_at))
        return;
    describeSelectedBlock(content);
    std::erase_if(content.items, [&](const FormContent::Item& item) {
        const auto* row = std::get_if<Row>(&item);
        return !row || !(row->field.name + '.').starts_with(m_at.field + '.');
    });
    for (FormContent::Item& item : content.items) {
        Row& row = std::get<Row>(item);
        row.label = row.label.trimmed();
        row.isWide = false;
        row.isBare = row.field.name == m_at.field || row.field.name.ends_with(".expression");
    }
}

void ValueEditor::edit(const std::string& field)
{
    dismiss();
    Location wanted = m_document.selection().block;
    const int line = m_list.rowOf(wanted);
    wanted.field = field;
    if (line < 0 || m_list.layoutOf(line).valueBox(field).isEmpty()) {
        Q_EMIT m_document.revealed(wanted);
        return;
    }
    m_at = wanted;
    m_before = m_document.game();
    m_list.setEditing(true);
    show();
    rebuild();
    if (rows().empty())
        dismiss();
    else if (rows().back()->row().field.name.ends_with(".expression"))
        rows().back()->startTyping(false);
    else
        rows().front()->startTyping(false);
}

void ValueEditor::showChoices()
{
    auto* box = qobject_cast<QComboBox*>(QApplication::focusWidget());
    if (box && isAncestorOf(box) && !box->isEditable() && rows().size() == 1)
        box->showPopup();
}

void ValueEditor::followZoom()
{
    QFont large;
    large.setPixelSize(qRound(m_list.fontInfo().pixelSize() * m_list.zoom()));
    // Labels keep their size, since their column has a fixed width.
    for (FieldEditor* editor : findChildren<FieldEditor*>())
        editor->setFont(large);
}

void ValueEditor::updatePlacement()
{
    const int line = m_at.field.empty() ? -1 : m_list.rowOf(placeOf(m_at));
    if (line < 0 || line >= m_list.count() || rows().empty())
        return;
    // A value that has gone back to its default may have left the sentence.
    const QRect shown = m_list.layoutOf(line).valueBox(m_at.field);
    const QRect value = shown.isEmpty() ? QRect(x() + 1, y() + 1, 0, 0) : m_list.inViewport(line, shown);
    const bool needsWidth = rows().size() > 1 || rows().front()->row().field.kind == FieldKind::Expression;
    const int margin = rows().size() > 1 ? 4 : 0;
    widget()->layout()->setContentsMargins(margin, margin, margin, margin);
    const QRect room = m_list.viewport()->rect();
    const int usualWidth = rows().front()->row().isMultiline ? 520 : needsWidth ? 320 : 190;
    const int editorWidth = std::min(std::max(value.width() + 60, qRound(usualWidth * m_list.zoom())), room.width());
    followZoom();
    const int editorHeight =
        std::max(heightOfContent(editorWidth - 2 * frameWidth()) + 2 * frameWidth(), value.height());
    const int top = value.top() - 1;
    setGeometry(std::min(value.left() - 1, room.width() - editorWidth),
                top < room.height() ? std::min(top, room.height() - editorHeight) : top, editorWidth, editorHeight);
    widget()->layout()->activate();
}

void ValueEditor::finish()
{
    const int line = m_list.rowOf(placeOf(m_at));
    // Once something is set, whatever the block still lacks comes next.
    if (line >= 0 && std::exchange(m_before, m_document.game()) != m_document.game()) {
        for (RowWidget* row : rows()) {
            if (!row->isAncestorOf(QApplication::focusWidget()) && !row->problem().isEmpty()) {
                focusField(row->row().field.name);
                return;
            }
        }
        for (const Word& word : m_list.lines()[line].words) {
            if (word.style == Word::Style::Faulty && word.text.endsWith("…") && word.field != m_at.field) {
                edit(std::string(word.field));
                return;
            }
        }
    }
    dismiss();
}

void ValueEditor::dismiss()
{
    if (std::exchange(m_at, {}).field.empty())
        return;
    m_before = {};
    m_list.setEditing(false);
    if (isAncestorOf(window()->focusWidget()))
        m_list.setFocus();
    hide();
    rebuild();
}

bool ValueEditor::focusNextPrevChild(bool isNext)
{
    // Rows that lose the focus as they go come here too.
    if (rows().empty() || !isAncestorOf(QApplication::focusWidget()))
        return false;
    const std::vector<Location> values = shownValues(m_list.lines());
    const int step = isNext ? 1 : -1;
    const auto nextValue = std::ranges::find(values, m_at) - values.begin() + step;
    commitTyping();
    const std::vector<RowWidget*> own = rows();
    const auto current =
        std::ranges::find_if(own, [](const RowWidget* row) { return row->isAncestorOf(QApplication::focusWidget()); });
    if (current == own.end() || (*current)->holdsRefusedText())
        return true;
    if (const auto nextRow = current - own.begin() + step; nextRow >= 0 && nextRow < std::ssize(own)) {
        own[nextRow]->startTyping(false);
        return true;
    }
    dismiss();
    if (nextValue >= 0 && nextValue < std::ssize(values)) {
        m_document.select([&](Selection& selection) { selection.pickBlockOnPage(values[nextValue]); });
        edit(values[nextValue].field);
    }
    return true;
}

void ValueEditor::keyPressEvent(QKeyEvent* event)
{
    // Otherwise the list would take the Enter that has just closed it.
    event->accept();
}

} // namespace brickloop
