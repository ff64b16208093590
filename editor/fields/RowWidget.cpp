#include "editor/fields/RowWidget.h"

#include "editor/fields/CodeLine.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/paint/QtTypes.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QToolButton>

namespace brickloop {

namespace {

constexpr int labelWidth = 104;
constexpr int gripWidth = 16;

bool isOverridden(const Row& row)
{
    return row.defaultValue && (row.revert || row.isMixed || row.value != *row.defaultValue);
}

QString withLongWordsElided(const QString& label, const QFont& font)
{
    QStringList words = label.split(' ');
    for (QString& word : words)
        word = QFontMetrics(font).elidedText(word, Qt::ElideRight, labelWidth);
    return words.join(' ');
}

QString labelOfDefault(const Row& row)
{
    const std::string described = describeValue(*row.defaultValue);
    return toQt(row.field.kind == FieldKind::Choice ? Field::choiceLabel(described) : described);
}

} // namespace

RowWidget::RowWidget(Document& document, const Row& row)
    : m_editor(makeFieldEditor(document, row)), m_label(makePlainLabel()), m_button(new QToolButton)
{
    setObjectName(toQt(row.field.name));
    m_label->setWordWrap(false);
    m_label->setFixedWidth(row.rename ? gripWidth : labelWidth);
    m_label->installEventFilter(this);
    auto* front = new QHBoxLayout;
    if (row.rename) {
        m_name = new CodeLine;
        m_name->setParent(this);
        m_name->setAccessibleName(tr("Name"));
        m_name->setFixedWidth(labelWidth - gripWidth - 2);
        connect(m_name, &QLineEdit::editingFinished, this, &RowWidget::applyName);
        front->addWidget(m_name);
    }
    m_label->setParent(this);
    front->addWidget(m_label);
    m_editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_button->setAutoRaise(true);
    m_button->setFixedSize(18, 20);
    m_button->setIconSize({14, 14});
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(front, 0, 0);
    if (row.isWide)
        layout->addWidget(m_editor, 1, 0, 1, 3);
    else
        layout->addWidget(m_editor, 0, 1, 1, row.menu.empty() ? 2 : 1);
    if (!row.menu.empty()) {
        m_menuButton = new QToolButton;
        m_menuButton->setAutoRaise(true);
        m_menuButton->setFixedSize(18, 20);
        m_menuButton->setIconSize({14, 14});
        m_menuButton->setFocusPolicy(Qt::TabFocus);
        connect(m_menuButton, &QToolButton::clicked, this, &RowWidget::showMenu);
        layout->addWidget(m_menuButton, 0, 2);
    }
    layout->addWidget(m_button, row.isWide && !row.rename ? 1 : 0, 3);
    layout->setColumnStretch(1, 1);
    layout->setColumnMinimumWidth(3, row.isBare ? 0 : 18);
    m_label->setHidden(row.isBare);
    connect(m_editor, &FieldEditor::problemChanged, this, &RowWidget::showProblem);
    connect(m_editor, &FieldEditor::finished, this, &RowWidget::finished);
    connect(m_editor, &FieldEditor::edited, this, &RowWidget::edited);
    connect(m_button, &QToolButton::clicked, this, [this] {
        if (const Row current = this->row(); current.remove)
            current.remove();
        else if (current.revert)
            current.revert();
        else if (current.defaultValue)
            m_editor->offer(*current.defaultValue, Phase::Commit);
    });
}

void RowWidget::showRow(const Row& row)
{
    m_editor->showRow(row);
    showLabel();
    showButton();
    if (m_menuButton)
        showMenuButton();
    fitLabel();
}

void RowWidget::showLabel()
{
    const Row& shown = row();
    QFont font = this->font();
    font.setBold(isOverridden(shown));
    font.setItalic(shown.hasBase && !isOverridden(shown));
    m_label->setCursor(m_editor->number() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    m_label->setForegroundRole(m_problem.isEmpty() ? QPalette::WindowText : QPalette::BrightText);
    if (!m_name) {
        m_label->setFont(font);
        const QString elided = QFontMetrics(font).elidedText(shown.label, Qt::ElideRight, labelWidth);
        m_label->setWordWrap(elided != shown.label && shown.label.trimmed().contains(' '));
        m_label->setText(m_label->wordWrap() ? withLongWordsElided(shown.label, font) : elided);
        m_label->setToolTip(literalTip(shown.label.trimmed() + ": " + toQt(shown.field.help)));
        return;
    }
    m_name->setFont(font);
    if (!m_name->isModified())
        m_name->setText(shown.label);
    m_label->setText(!m_problem.isEmpty() ? "!" : m_editor->number() ? "↔" : "");
    m_label->setToolTip(m_editor->number() ? tr("Drag to change the number") : QString());
}

void RowWidget::showButton()
{
    const Row& shown = row();
    const bool canRevert = isOverridden(shown);
    const QString icon = shown.isBare       ? ""
                         : shown.remove     ? "remove"
                         : canRevert        ? "revert"
                         : shown.isAnimated ? "key"
                                            : "";
    if (m_button->objectName() != icon)
        m_button->setIcon(symbol(icon));
    m_button->setObjectName(icon);
    m_button->setText(shown.remove    ? tr("Delete")
                      : !canRevert    ? tr("Animated: a change sets a keyframe")
                      : shown.hasBase ? tr("Revert to the base's")
                                      : tr("Revert to %1").arg(labelOfDefault(shown)));
    m_button->setToolTip(literalTip(m_button->text()));
    m_button->setFocusPolicy(shown.remove || canRevert ? Qt::TabFocus : Qt::NoFocus);
    m_button->setVisible(!icon.isEmpty());
}

void RowWidget::showMenuButton()
{
    QStringList chosen;
    QString badge;
    for (const Row::Option& option : row().menu) {
        if (!option.isChosen)
            continue;
        chosen.append(option.badge.isEmpty() ? tr("Type: %1").arg(option.text) : option.text);
        badge = option.badge.isEmpty() ? badge : option.badge;
    }
    m_menuButton->setText(tr("Type of %1").arg(literalLabel(row().label)));
    m_menuButton->setToolTip(literalTip(chosen.join('\n')));
    m_menuButton->setArrowType(badge.isEmpty() ? Qt::DownArrow : Qt::NoArrow);
    m_menuButton->setIcon(symbol(badge));
}

void RowWidget::fitLabel()
{
    constexpr int buttonColumn = 22;
    constexpr int gap = 6;
    if (m_name)
        return;
    const int text = m_label->wordWrap() ? labelWidth : m_label->fontMetrics().horizontalAdvance(m_label->text()) + gap;
    const int spare = width() - buttonColumn - m_editor->neededWidth();
    m_label->setFixedWidth(std::clamp(spare, std::min(text, labelWidth), labelWidth));
}

void RowWidget::resizeEvent(QResizeEvent*)
{
    fitLabel();
}

void RowWidget::showMenu()
{
    commitTyping();
    // The window's, because a choice replaces this row.
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Row::Option& option : row().menu)
        addToggle(menu, {option.text}, option.isChosen, [choose = option.choose](bool) { choose(); });
    menu->popup(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft()));
}

void RowWidget::showProblem(const QString& text)
{
    if (std::exchange(m_problem, text) == text)
        return;
    showLabel();
    Q_EMIT problemChanged();
}

void RowWidget::startTyping(bool prefersName)
{
    (m_name && prefersName ? static_cast<QWidget*>(m_name) : m_editor)->setFocus(Qt::TabFocusReason);
}

void RowWidget::detach()
{
    for (QLineEdit* line : findChildren<QLineEdit*>())
        line->setModified(false);
    m_editor->detach();
}

void RowWidget::applyName()
{
    const QString name = m_name->text().trimmed();
    const Row current = row();
    if (!m_name->isModified() || name == current.label)
        return;
    m_name->setModified(false);
    if (const Result<> result = current.rename(fromQt(name)); !result)
        showProblem(toQt(result.error()));
    else
        Q_EMIT renamed(name);
}

void RowWidget::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && m_editor->isRefusing())
        m_editor->dropRefusedText();
    if (m_editor->hasFocus() && (event->key() == Qt::Key_Escape || (isEnter && m_problem.isEmpty())))
        Q_EMIT finished();
    // A dialog takes both keys too.
    event->ignore();
}

bool RowWidget::eventFilter(QObject*, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        commitTyping();
        m_hasDragged = false;
        if (const std::optional<double> number = m_editor->number())
            m_drag = {mouse->globalPosition().x(), *number};
    } else if (m_drag && (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease)) {
        const double distance = mouse->globalPosition().x() - m_drag->first;
        const double steps = row().field.kind == FieldKind::Integer ? distance / 6 : distance;
        m_hasDragged = m_hasDragged || std::abs(distance) > 2;
        const bool isLast = event->type() == QEvent::MouseButtonRelease;
        if (m_hasDragged)
            m_editor->offerSteps(m_drag->second,
                                 std::round(steps) * (mouse->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1),
                                 isLast ? Phase::Commit : Phase::Preview);
        if (isLast)
            m_drag.reset();
    }
    return true;
}

} // namespace brickloop
