#include "editor/fields/CodeLine.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStringListModel>

namespace brickloop {

CodeLine::CodeLine()
{
    connect(this, &QLineEdit::textEdited, this, &CodeLine::complete);
}

void CodeLine::setFault(std::optional<Span> span)
{
    if (std::exchange(m_fault, span) != span)
        update();
}

void CodeLine::setUnit(const QString& unit)
{
    if (std::exchange(m_unit, unit) != unit)
        setTextMargins(0, 0, unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit) + 4, 0);
}

void CodeLine::complete()
{
    if (!completions)
        return;
    if (!m_completer) {
        m_words = new QStringListModel(this);
        m_completer = new QCompleter(m_words, this);
        m_completer->setWidget(this);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
            cursorBackward(true, static_cast<int>(m_completer->completionPrefix().size()));
            insert(word);
            m_completer->popup()->hide();
        });
    }
    const auto [words, typed] = completions(text().left(cursorPosition()));
    m_words->setStringList(words);
    m_completer->setCompletionPrefix(text().left(cursorPosition()).right(typed));
    if (m_completer->completionCount() == 0 || words.contains(m_completer->completionPrefix()))
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

bool CodeLine::event(QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    // With nothing typed to take back, undo and redo are the game's.
    if (event->type() == QEvent::ShortcutOverride && !isModified() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return true;
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && m_completer &&
        m_completer->popup()->isVisible()) {
        const QModelIndex chosen = m_completer->popup()->currentIndex();
        Q_EMIT m_completer->activated(chosen.isValid() ? chosen.data().toString() : m_completer->currentCompletion());
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void CodeLine::keyPressEvent(QKeyEvent* event)
{
    const bool isCompleting = m_completer && m_completer->popup()->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isCompleting && (event->key() == Qt::Key_Escape || (isEnter && m_completer->popup()->currentIndex().isValid())))
        event->ignore();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        Q_EMIT stepped((event->key() == Qt::Key_Up ? 1 : -1) *
                       (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    else if (event->key() == Qt::Key_Escape && isModified())
        Q_EMIT escaped();
    else
        QLineEdit::keyPressEvent(event);
}

void CodeLine::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
    if (!m_fault)
        return;
    const auto xOf = [&](int byte) {
        return cursorRect().center().x() + 1 +
               fontMetrics().horizontalAdvance(QString::fromUtf8(text().toUtf8().left(byte))) -
               fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    };
    const int left = xOf(m_fault->start);
    QPolygonF wave;
    for (int x = left; x <= std::max(left + 6, xOf(m_fault->end())); x += 2)
        wave.append(QPointF(x, height() - ((x - left) % 4 == 0 ? 3 : 5)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::BrightText), 1.2));
    painter.drawPolyline(wave);
}

} // namespace brickloop
