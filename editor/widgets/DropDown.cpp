#include "editor/widgets/DropDown.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPointer>
#include <QStandardItemModel>
#include <QStylePainter>

namespace brickloop {

namespace {

/// Typing "gem" finds "#gem" too.
class DropDownModel : public QStandardItemModel {
public:
    explicit DropDownModel(QObject* parent) : QStandardItemModel(0, 1, parent) {}

    QModelIndexList match(const QModelIndex& start, int role, const QVariant& value, int hits,
                          Qt::MatchFlags flags) const override
    {
        const QModelIndexList found = QStandardItemModel::match(start, role, value, hits, flags);
        const bool isTyped = role == Qt::DisplayRole && (flags & Qt::MatchTypeMask) == Qt::MatchStartsWith;
        return found.isEmpty() && isTyped ? QStandardItemModel::match(start, role, "#" + value.toString(), hits, flags)
                                          : found;
    }
};

bool isPlainKey(const QKeyEvent& event)
{
    return (event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier | Qt::GroupSwitchModifier)) == 0 &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

} // namespace

DropDown::DropDown()
{
    setModel(new DropDownModel(this));
    // Queued, so that it follows whatever `activated` sets off.
    connect(
        this, &QComboBox::activated, this,
        [this] {
            if (std::exchange(m_wasOpened, false))
                Q_EMIT picked();
        },
        Qt::QueuedConnection);
}

void DropDown::showPopup()
{
    m_wasOpened = true;
    // A narrow box must not cut its list's entries short.
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 400));
    view()->installEventFilter(this);
    QComboBox::showPopup();
}

bool DropDown::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    // Alt+Down opens the list.
    if (!key || (!isPlainKey(*key) && key->keyCombination() != (Qt::ALT | Qt::Key_Down)))
        return QComboBox::event(event);
    event->accept();
    return true;
}

bool DropDown::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Tab && key != Qt::Key_Backtab)
        return QComboBox::eventFilter(watched, event);
    const QModelIndex entry = view()->currentIndex();
    const QPointer<DropDown> self(this);
    m_wasOpened = false;
    hidePopup();
    if (entry.flags().testFlag(Qt::ItemIsEnabled)) {
        setCurrentIndex(entry.row());
        Q_EMIT activated(entry.row());
    }
    if (self)
        focusNextPrevChild(key == Qt::Key_Tab &&
                           !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

void DropDown::keyPressEvent(QKeyEvent* event)
{
    m_wasOpened = false;
    const QString text = event->text().trimmed();
    if (isEditable() || text.isEmpty() || !text.front().isPrint() || !isPlainKey(*event)) {
        QComboBox::keyPressEvent(event);
        return;
    }
    showPopup();
    // Forgets what was typed when it was last open.
    view()->keyboardSearch({});
    // Otherwise the list starts on its first entry, which Enter would take when nothing matches.
    view()->selectionModel()->setCurrentIndex(model()->index(currentIndex(), 0), QItemSelectionModel::ClearAndSelect);
    view()->keyboardSearch(text);
}

int DropDown::roomForText() const
{
    constexpr int margins = 2;
    constexpr int gapAfterIcon = 4;
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    return field.width() - margins - (option.currentIcon.isNull() ? 0 : iconSize().width() + gapAfterIcon);
}

int DropDown::widthForCurrentText() const
{
    return width() - roomForText() + fontMetrics().horizontalAdvance(currentText()) + 1;
}

void DropDown::paintEvent(QPaintEvent* event)
{
    if (isEditable()) {
        QComboBox::paintEvent(event);
        return;
    }
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const bool isBlank = currentIndex() < 0;
    option.currentText =
        fontMetrics().elidedText(isBlank ? placeholderText() : option.currentText, Qt::ElideRight, roomForText());
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    // A placeholder is in italics, since its usual faint colour cannot be read on a button.
    QFont lettering = font();
    lettering.setItalic(isBlank);
    painter.setFont(lettering);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace brickloop
