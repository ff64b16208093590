#pragma once

#include "gamecore/base/Diagnostic.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace brickloop {

/// A line edit that can complete the word being typed, underline a fault and show a unit.
class CodeLine : public QLineEdit {
    Q_OBJECT
public:
    CodeLine();

    void setFault(std::optional<Span> span);
    void setUnit(const QString& unit);

    /// Given the text before the cursor: the words that could end there, and how many letters of them are typed.
    std::function<std::pair<QStringList, int>(const QString&)> completions;

Q_SIGNALS:
    /// Up or Down was pressed: one step, or ten with Shift.
    void stepped(int steps);
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void complete();

    QCompleter* m_completer = nullptr;
    QStringListModel* m_words = nullptr;
    std::optional<Span> m_fault;
    QString m_unit;
};

} // namespace brickloop
