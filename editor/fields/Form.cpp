#include "editor/fields/Form.h"

#include "editor/fields/RowWidget.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace brickloop {

namespace {

class ButtonStrip : public QWidget {
public:
    explicit ButtonStrip(const FormContent::Buttons& buttons)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->setContentsMargins(0, 2, 0, 2);
        m_layout->setSpacing(4);
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            auto* button = new QPushButton(symbol(buttons[index].icon), literalLabel(buttons[index].text));
            button->setAutoDefault(false);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setToolTip(literalTip(buttons[index].text));
            m_layout->addWidget(button, 1);
            // Copied, because running it describes the page anew.
            connect(button, &QPushButton::clicked, this, [this, index] { std::function(current.at(index).run)(); });
        }
    }

    FormContent::Buttons current;

protected:
    /// No label is cut: first the icons go, then the buttons get unequal widths, and then each gets a line.
    void resizeEvent(QResizeEvent*) override
    {
        constexpr int margins = 12;
        constexpr int icon = 18;
        const QList<QPushButton*> buttons = findChildren<QPushButton*>();
        const auto widthOf = [](const QPushButton* button) {
            return button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + margins;
        };
        const int count = static_cast<int>(buttons.size());
        const int room = width() - (count - 1) * m_layout->spacing();
        int total = 0;
        int widest = 0;
        for (const QPushButton* button : buttons) {
            total += widthOf(button);
            widest = std::max(widest, widthOf(button));
        }
        const bool isStacked = total > room;
        const bool showsIcons = isStacked ? widest + icon <= width() : (widest + icon) * count <= room;
        m_layout->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        for (QPushButton* button : buttons) {
            button->setIconSize(showsIcons ? QSize(16, 16) : QSize(0, 0));
            button->setMinimumWidth(isStacked ? 0 : widthOf(button));
        }
    }

private:
    QBoxLayout* m_layout = new QHBoxLayout(this);
};

/// Items of one key can share a widget.
QString keyOf(const FormContent::Item& item)
{
    if (const auto* row = std::get_if<Row>(&item))
        return QString("row %1 %2 %3%4%5%6%7%8 %9")
            .arg(static_cast<int>(row->field.kind))
            .arg(static_cast<int>(row->field.refers))
            .arg(row->hasSlider)
            .arg(row->isMultiline ? 2
                 : row->isWide    ? 1
                                  : 0)
            .arg(row->rename != nullptr)
            .arg(row->remove != nullptr)
            .arg(row->isBare)
            .arg(row->menu.empty())
            .arg(toQt(row->field.name));
    if (const auto* custom = std::get_if<FormContent::Custom>(&item))
        return "custom " + custom->key;
    if (const auto* note = std::get_if<FormContent::Note>(&item); note && note->isWarning)
        return "warning";
    QString key = QString::number(item.index());
    if (const auto* buttons = std::get_if<FormContent::Buttons>(&item))
        for (const FormContent::Button& button : *buttons)
            key += ' ' + button.text;
    return key;
}

void showItem(QWidget* widget, const FormContent::Item& item)
{
    if (const auto* row = std::get_if<Row>(&item))
        static_cast<RowWidget*>(widget)->showRow(*row);
    else if (const auto* buttons = std::get_if<FormContent::Buttons>(&item))
        static_cast<ButtonStrip*>(widget)->current = *buttons;
    else if (const auto* heading = std::get_if<FormContent::Heading>(&item))
        static_cast<QLabel*>(widget)->setText(heading->text);
    else if (const auto* note = std::get_if<FormContent::Note>(&item))
        static_cast<QLabel*>(widget)->setText(note->text);
}

/// Null when there is none.
QWidget* takeByKey(Form::KeyedWidgets& widgets, const QString& key)
{
    const auto found = std::ranges::find(widgets, key, &std::pair<QString, QWidget*>::first);
    if (found == widgets.end())
        return nullptr;
    QWidget* const widget = found->second;
    widgets.erase(found);
    return widget;
}

void collectTabStops(QWidget* widget, QWidgetList& stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
        stops.append(widget);
    else
        for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (!child->isWindow())
                collectTabStops(child, stops);
}

} // namespace

Form::Form(Document& document, Page page)
    : m_document(document), m_page(std::move(page)), m_layout(new QVBoxLayout), m_problems(makePlainLabel())
{
    setWidget(new QWidget);
    widget()->setLayout(m_layout);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layout->setContentsMargins(8, 0, 4, 8);
    m_layout->setSpacing(3);
    m_layout->addStretch(1);
    m_problems->setParent(this);
    m_problems->setForegroundRole(QPalette::BrightText);
    m_problems->setContentsMargins(8, 2, 4, 6);
    m_problems->hide();
    connect(&document, &Document::changed, this, &Form::refresh);
    connect(&document, &Document::viewChanged, this, &Form::refresh);
    connect(&document, &Document::revealed, this, [this](const Location& location) { focusField(location.field); });
}

QWidget* Form::makeWidget(const FormContent::Item& item)
{
    if (const auto* row = std::get_if<Row>(&item)) {
        auto* widget = new RowWidget(m_document, *row);
        connect(widget, &RowWidget::edited, this, &Form::refresh);
        connect(widget, &RowWidget::problemChanged, this, &Form::showProblems);
        connect(widget, &RowWidget::finished, this, &Form::finished);
        connect(widget, &RowWidget::renamed, this, [this](const QString& name) { focusField(fromQt(name), false); });
        return widget;
    }
    if (const auto* buttons = std::get_if<FormContent::Buttons>(&item))
        return new ButtonStrip(*buttons);
    if (const auto* custom = std::get_if<FormContent::Custom>(&item))
        return custom->make();
    QLabel* label = makePlainLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    if (std::holds_alternative<FormContent::Heading>(item)) {
        QFont bold = label->font();
        bold.setBold(true);
        label->setFont(bold);
        label->setContentsMargins(0, 9, 0, 2);
    } else {
        label->setForegroundRole(std::get<FormContent::Note>(item).isWarning ? QPalette::BrightText
                                                                             : QPalette::PlaceholderText);
    }
    return label;
}

void Form::refresh()
{
    if (isVisible())
        rebuild();
}

void Form::rebuild()
{
    FormContent content(m_document, this);
    m_page(content);
    auto unused = std::exchange(m_widgets, {});
    const auto before = unused;
    for (const FormContent::Item& item : content.items) {
        const QString key = keyOf(item);
        QWidget* kept = takeByKey(unused, key);
        kept = kept ? kept : takeByKey(m_spares, key);
        m_widgets.emplace_back(key, kept ? kept : makeWidget(item));
        showItem(m_widgets.back().second, item);
    }
    if (m_widgets != before)
        arrange(unused);
    showProblems();
}

void Form::arrange(const KeyedWidgets& unused)
{
    QWidgetList stops;
    for (int index = 0; index < std::ssize(m_widgets); ++index) {
        QWidget* shown = m_widgets[index].second;
        m_layout->removeWidget(shown);
        m_layout->insertWidget(index, shown);
        shown->show();
        collectTabStops(shown, stops);
    }
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
    for (const auto& [key, old] : unused) {
        constexpr std::size_t mostSpares = 100;
        auto* row = qobject_cast<RowWidget*>(old);
        const bool isSpare = row && !row->holdsRefusedText() && m_spares.size() < mostSpares;
        if (row)
            row->detach();
        m_layout->removeWidget(old);
        old->hide();
        if (isSpare)
            m_spares.emplace_back(key, old);
        else
            old->deleteLater();
    }
}

std::vector<RowWidget*> Form::rows() const
{
    std::vector<RowWidget*> found;
    for (const auto& [key, shown] : m_widgets)
        if (auto* row = qobject_cast<RowWidget*>(shown))
            found.push_back(row);
    return found;
}

void Form::showProblems()
{
    constexpr int mostShown = 3;
    QStringList lines;
    RowWidget* focused = nullptr;
    for (RowWidget* row : rows()) {
        if (row->problem().isEmpty())
            continue;
        focused = row->isAncestorOf(QApplication::focusWidget()) ? row : focused;
        lines.insert(focused == row ? 0 : lines.size(),
                     (row->row().isBare ? QString() : row->row().label.trimmed() + ": ") + row->problem());
    }
    const QString text = lines.mid(0, mostShown).join('\n');
    const bool isNew = text != m_problems->text();
    m_problems->setText(text);
    m_problems->setVisible(!text.isEmpty());
    Q_EMIT contentResized();
    placeProblems();
    if (focused && isNew)
        ensureWidgetVisible(focused, 0, 0);
}

int Form::heightOfRows(int width) const
{
    return m_layout->hasHeightForWidth() ? m_layout->totalHeightForWidth(width) : m_layout->totalSizeHint().height();
}

int Form::heightOfProblems(int width) const
{
    return m_problems->text().isEmpty() ? 0 : m_problems->heightForWidth(width);
}

int Form::heightOfContent(int width) const
{
    return heightOfRows(width) + heightOfProblems(width);
}

void Form::placeProblems()
{
    const QRect area = contentsRect();
    const int needed = heightOfProblems(area.width());
    if (viewportMargins().bottom() != needed)
        setViewportMargins(0, 0, 0, needed);
    if (needed > 0)
        m_problems->setGeometry(area.left(),
                                area.top() + std::min(heightOfRows(viewport()->width()), area.height() - needed),
                                area.width(), needed);
}

void Form::focusField(const std::string& name, bool prefersName)
{
    for (RowWidget* row : rows()) {
        if (isVisible() && row->row().field.name == name) {
            m_layout->activate();
            row->startTyping(prefersName);
            ensureWidgetVisible(row);
            return;
        }
    }
}

void Form::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    placeProblems();
}

void Form::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    refresh();
}

bool runFormDialog(QWidget* parent, Document& document, const QString& title, const QString& verb, const Page& page)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new Form(document, page);
    QDialogButtonBox* buttons = makeDialogButtons(dialog, verb);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);
    // A value that was refused keeps the dialog open.
    QObject::disconnect(buttons, &QDialogButtonBox::accepted, &dialog, nullptr);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        commitTyping();
        if (std::ranges::none_of(form->rows(), &RowWidget::holdsRefusedText))
            dialog.accept();
    });
    form->rebuild();
    constexpr int width = 460;
    constexpr int mostHeight = 640;
    resizeWithinScreen(dialog, {width, std::clamp(form->heightOfContent(width - 30) + 76, 150, mostHeight)});
    // A choice may bring more rows.
    QObject::connect(
        form->verticalScrollBar(), &QScrollBar::rangeChanged, &dialog,
        [&dialog, form] {
            const int hidden = form->verticalScrollBar()->maximum();
            if (dialog.height() < mostHeight)
                resizeWithinScreen(dialog, {dialog.width(), std::min(dialog.height() + hidden, int{mostHeight})});
        },
        Qt::QueuedConnection);
    if (auto* first = form->findChild<RowWidget*>())
        first->startTyping(false);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace brickloop
