#pragma once

#include "editor/fields/FieldEditor.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace brickloop {

/// A row's label, editor and buttons. Dragging the label of a number changes it.
class RowWidget : public QWidget {
    Q_OBJECT
public:
    RowWidget(Document& document, const Row& row);

    void showRow(const Row& row);
    const Row& row() const { return m_editor->row(); }
    void startTyping(bool prefersName);
    bool holdsRefusedText() const { return m_editor->isRefusing(); }
    /// Empty when there is none. The row only marks it, so that it keeps its size; the form has the words.
    const QString& problem() const { return m_problem; }
    /// Drops what is typed but not applied. Call it when the page no longer has the row.
    void detach();

Q_SIGNALS:
    void edited();
    void problemChanged();
    void renamed(const QString& name);
    /// By Enter on a value that has no problem, or by Esc with nothing typed.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showProblem(const QString& text);
    void showLabel();
    void showButton();
    void showMenuButton();
    /// Labels line up in one column, but a short one gives up room that its editor needs.
    void fitLabel();
    void showMenu();
    void applyName();

    FieldEditor* m_editor;
    /// Beside a name that can be edited, it is only a grip to drag.
    QLabel* m_label;
    QLineEdit* m_name = nullptr;
    QToolButton* m_button;
    QToolButton* m_menuButton = nullptr;
    QString m_problem;
    /// Where on the screen the drag began, and the number then.
    std::optional<std::pair<double, double>> m_drag;
    bool m_hasDragged = false;
};

} // namespace brickloop
