#pragma once

#include "editor/fields/FormContent.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace brickloop {

class RowWidget;

/// Shows a page, and keeps it in step with the document. A row keeps its widget, and so the focus, for as long as
/// the page has it. The rows' problems stand below the last row, so that no row moves as they come and go.
class Form : public QScrollArea {
    Q_OBJECT
public:
    /// Widgets with the keys of the items that they show.
    using KeyedWidgets = std::vector<std::pair<QString, QWidget*>>;

    Form(Document& document, Page page);

    /// Rebuilds the form unless it is hidden. Showing it refreshes it.
    void refresh();
    void rebuild();
    /// Starts typing in the row of that field, if there is one.
    void focusField(const std::string& name, bool prefersName = true);
    std::vector<RowWidget*> rows() const;
    /// The height at which it need not scroll.
    int heightOfContent(int width) const;

Q_SIGNALS:
    /// The user is done with a row.
    void finished();
    void contentResized();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeWidget(const FormContent::Item& item);
    void arrange(const KeyedWidgets& unused);
    void showProblems();
    void placeProblems();
    int heightOfRows(int width) const;
    int heightOfProblems(int width) const;

    Document& m_document;
    Page m_page;
    QVBoxLayout* m_layout;
    QLabel* m_problems;
    KeyedWidgets m_widgets;
    /// Hidden rows of earlier pages. Making one takes far longer than showing it again.
    KeyedWidgets m_spares;
};

/// Shows the page in a dialog. True when the user accepts it.
bool runFormDialog(QWidget* parent, Document& document, const QString& title, const QString& verb, const Page& page);

} // namespace brickloop
