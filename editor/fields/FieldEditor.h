#pragma once

#include "editor/fields/Row.h"

#include <QWidget>

class QHBoxLayout;

namespace brickloop {

/// The widget for one kind of field.
class FieldEditor : public QWidget {
    Q_OBJECT
public:
    void showRow(const Row& row);
    const Row& row() const { return m_row; }
    /// Passes the value on, or reports why it cannot be used. True when it was used.
    bool offer(const Value& value, Phase phase);
    bool isRefusing() const { return m_isRefusing; }
    /// Shows the row's own value again.
    void dropRefusedText();
    /// Nothing is offered to the row from now on, until another is shown.
    void detach() { m_row.set = nullptr; }

    /// The width below which its value is cut short. 0 for an editor that scrolls its value.
    virtual int neededWidth() const { return 0; }
    /// The row's value if that is a number, or an expression that is just one.
    std::optional<double> number() const;
    /// Offers the number some steps on from a start. A step suits the field's range.
    void offerSteps(double start, double steps, Phase phase);

    /// Opens a dialog, and offers what `valueWith` makes of each colour that is tried in it.
    void askForColor(Color start, const std::function<Value(Color)>& valueWith);

Q_SIGNALS:
    /// Empty when there is none.
    void problemChanged(const QString& text);
    void edited();
    /// The user is done, so the focus can go elsewhere.
    void finished();

protected:
    explicit FieldEditor(Document& document);

    /// Brings the widgets in line with `row()`. Typing may be left as it is unless the value is new.
    virtual void display(bool isNewValue) = 0;
    /// The first widget that is added takes the focus.
    void addWidget(QWidget* widget, int stretch = 0);
    void refuse(const std::string& cause);

    Document& m_document;

private:
    Row m_row;
    QHBoxLayout* m_layout;
    bool m_isRefusing = false;
};

/// For a row that `simpleRows` has returned.
FieldEditor* makeFieldEditor(Document& document, const Row& row);

/// Makes the wheel scroll the form, not change the value, unless the widget has the focus.
void ignoreWheelUnlessFocused(QWidget* widget);

} // namespace brickloop
